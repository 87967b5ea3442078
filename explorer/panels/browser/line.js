// A view's line to the kernel. Messages get lost when a connection drops, so each is kept until it is answered.

const FIRST_PING = 3000;
const LAST_PING = 15000;

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function savePng({ name, text }) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  saveFile(name, await canvas.convertToBlob());
}

const COMMANDS = {
  download: ({ name, text }) => saveFile(name, new Blob([text], { type: "application/octet-stream" })),
  png: savePng,
  print: () => window.print(),
};

// The second click of a double-click lands on whatever has appeared there. Only a control that repeats takes it.
export function isStray(event, control, repeats) {
  const again = repeats && control === window.rulesExplorerClicked;
  window.rulesExplorerClicked = control;
  return event.detail > 1 && !again;
}

// JupyterLab would take X for cutting the cell. It keeps the keys for saving and for running a cell.
export function keepKeys(el) {
  el.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey || (event.shiftKey && event.key === "Enter")))
      event.stopPropagation();
  });
}

// Gives `send(message, buffers)`. While an answer is due, the element has `data-waiting`.
export function lineTo(model, el, signal) {
  const view = Math.random().toString(36).slice(2);
  let unanswered = [];
  let sent = 0;
  let ping = { number: 0, after: 0 };
  let timer;

  function post({ message, buffers }) {
    // Half of an emoji cannot be sent back.
    const whole = JSON.stringify(message, (_name, value) => value?.toWellFormed?.() ?? value);
    model.send({ ...JSON.parse(whole), view, first: unanswered[0].message.number }, undefined, buffers);
  }

  function askAgain(delay) {
    ping = { number: ping.number + 1, after: sent };
    post({ message: { number: 0, ping: ping.number } });
    watch(Math.min(2 * delay, LAST_PING));
  }

  function watch(delay) {
    clearTimeout(timer);
    if (unanswered.length) timer = setTimeout(askAgain, delay, delay);
    el.toggleAttribute("data-waiting", unanswered.length > 0);
    el.dispatchEvent(new Event("rx-waiting", { bubbles: true }));
  }

  function answered() {
    const answer = model.get("answers")[view];
    if (!answer || !unanswered.length) return;
    const news = unanswered[0].message.number <= answer.number;
    unanswered = unanswered.filter(({ message }) => message.number > answer.number);
    for (const command of news ? (answer.commands ?? []) : []) {
      if (command.kind in COMMANDS) COMMANDS[command.kind](command);
      else el.dispatchEvent(new CustomEvent("rx-command", { bubbles: true, detail: command }));
    }
    // The kernel answers in order, so what was sent before an answered ping never arrived.
    if (answer.ping === ping.number && unanswered[0]?.message.number <= ping.after) {
      ping.after = 0;
      for (const entry of unanswered) post(entry);
    }
    watch(FIRST_PING);
  }

  model.on("change:answers", answered);
  addEventListener("rx-reconnected", () => unanswered.length && askAgain(FIRST_PING), { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    model.off("change:answers", answered);
  });
  return (message, buffers) => {
    sent += 1;
    unanswered.push({ message: { ...message, number: sent }, buffers });
    post(unanswered.at(-1));
    if (unanswered.length === 1) watch(FIRST_PING);
  };
}
