// Part of each game's page, so that it is there whichever other file does not arrive.

window.rulesExplorerFailed = (cause) => {
  const waiting = window.rulesExplorerWaiting;
  if ("failed" in waiting.dataset) return;
  waiting.dataset.failed = "";
  const isFile = location.protocol === "file:";
  const why = isFile ? "It must be served over HTTP, and cannot be opened as a file." : cause;
  const again = Object.assign(document.createElement("button"), {
    textContent: "Try again",
    onclick: () => location.reload(),
  });
  waiting.querySelector("p").textContent = `The page could not start. ${why}`;
  waiting.querySelector("progress").replaceWith(again);
  document.body.append(waiting);
};
window.rulesExplorerWaiting = document.getElementById("rx-waiting");
