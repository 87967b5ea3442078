// A guest's page: the same panes and board as any page, over one websocket that comes back by itself.

import canvas from "../../panels/browser/canvas.js";
import { onKey, showStatus } from "../../panels/browser/frame.js";
import pane from "../../panels/browser/pane.js";

const BEAT = 4000;
const RETRY = 1500;
const TOO_BIG = 1009;
const page = document.querySelector(".rx-page");
const away = document.getElementById("rx-away");
const address = `${location.origin}${location.pathname}/socket`;
const parts = {};
let socket;
let answered;
let status;
let retrying;
let stopped = false;

// What anywidget would give a view.
class Part {
  state = { answers: {}, html: "", key: "guest" };
  listeners = [];

  constructor(name, view, el, state = {}) {
    Object.assign(this, { name, el });
    Object.assign(this.state, state);
    this.remove = view.render({ model: this, el });
  }

  get = (name) => this.state[name];
  on = (event, listener) => this.listeners.push([event, listener]);
  off = () => {};

  set(name, value) {
    this.state[name] = value;
    for (const [event, listener] of this.listeners) if (event === `change:${name}`) listener();
  }

  send(content) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ part: this.name, content }));
  }
}

// The key is who the guest is, and so whose seat they have. Storage may be refused to a framed page.
const code = location.pathname.split("/").pop().toUpperCase().replace(/\W/g, "");
const keyName = `rules-explorer-guest:${code}`;
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
let key = newKey();
try {
  key = sessionStorage[keyName] ?? localStorage[keyName] ?? key;
  localStorage[keyName] ??= key;
} catch {}

function tell(text, { again, elsewhere } = { again: true }) {
  away.hidden = false;
  away.querySelector("p").textContent = text;
  away.querySelector("a").hidden = Boolean(status);
  document.getElementById("rx-again").hidden = again;
  document.getElementById("rx-another").hidden = !elsewhere;
  stopped ||= !again;
}

// The "other" board is the second of a comparison, and comes and goes.
function showBoard(name, scene) {
  const bytes = scene && new TextEncoder().encode(JSON.stringify(scene));
  const stage = page.querySelector(".rx-stage");
  if (parts[name] && scene) parts[name].set("scene", bytes);
  else if (scene) {
    stage.prepend(Object.assign(document.createElement("div"), { className: "rx-board" }));
    parts[name] = new Part(name, canvas, stage.firstElementChild, { scene: bytes });
  } else if (parts[name]) {
    parts[name].remove();
    parts[name].el.remove();
    delete parts[name];
  }
}

// The browser's Back button leads back through the page.
function followDepth(depth) {
  const shown = history.state ?? 0;
  if (depth > shown) history.pushState(depth, "");
  else if (depth < shown) history.replaceState(depth, "");
}

function receive(message) {
  if (message.closed) return tell(message.closed, message);
  // The room was opened anew. What is still unanswered here may have been done already.
  if (message.new && status) return location.reload();
  const back = !away.hidden;
  away.hidden = true;
  for (const name of ["board", "other"]) if (name in message) showBoard(name, message[name]);
  for (const [name, part] of Object.entries(parts)) {
    if (typeof message[name] === "string") part.set("html", message[name]);
  }
  if (message.page) {
    status = message.page;
    document.title = `${status.title} · Rules Explorer`;
    followDepth(status.depth);
  }
  showStatus(page, status, false);
  for (const [name, answers] of Object.entries(message.answers ?? {})) parts[name]?.set("answers", answers);
  if (back) dispatchEvent(new Event("rx-reconnected"));
}

async function lost({ code: why } = {}) {
  const refused = socket.readyState !== WebSocket.OPEN && answered === undefined;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
  if (why === TOO_BIG) tell("That text is too long to send.", { again: false });
  if (stopped) return;
  if (away.hidden) tell("The connection is lost. Trying again…");
  retrying = setTimeout(connect, RETRY + RETRY * Math.random());
  if (!refused) return;
  const reason = await fetch(address)
    .then((reply) => reply.json())
    .catch(() => null);
  if (reason && !socket) tell(status ? "Waiting for the host to open the room again…" : reason.closed);
}

function connect() {
  clearTimeout(retrying);
  answered = undefined;
  socket = new WebSocket(address.replace("http", "ws"));
  socket.onopen = () => socket.send(JSON.stringify({ key }));
  socket.onclose = lost;
  socket.onmessage = ({ data }) => {
    answered = true;
    if (data) receive(JSON.parse(data));
  };
}

// After a sleep or a change of network, a socket can look open for minutes.
let missed = 0;
function beat() {
  if (!socket) return;
  missed = answered ? 0 : missed + 1;
  if (missed > 2) {
    missed = 0;
    return lost();
  }
  answered &&= false;
  if (socket.readyState === WebSocket.OPEN) socket.send("");
}

window.rulesExplorerBokeh = new Promise((onload) => {
  const onerror = () => tell("The board's script did not arrive.", { again: false });
  const script = Object.assign(document.createElement("script"), { onload, onerror });
  document.head.append(Object.assign(script, { src: "assets/bokeh.js" }));
});
for (const el of page.querySelectorAll("[data-part]"))
  parts[el.dataset.part] = new Part(el.dataset.part, pane, el);
parts.board = new Part("board", canvas, page.querySelector(".rx-board"));
page.addEventListener("rx-waiting", () => status && showStatus(page, status, false));
document.addEventListener("keydown", (event) => onKey(page, event), { capture: true });
document.getElementById("rx-again").onclick = () => location.reload();
document.getElementById("rx-another").onclick = () => {
  sessionStorage[keyName] = newKey();
  location.reload();
};
addEventListener("popstate", ({ state }) => {
  if ((state ?? 0) < status?.depth) page.querySelector(".rx-home")?.click();
});
addEventListener("online", () => socket || stopped || connect());
setInterval(beat, BEAT);
connect();
