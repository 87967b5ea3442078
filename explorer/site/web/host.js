// Shows the worker's widgets: a Box as a div, and the others through anywidget's front-end interface.

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const waiting = window.rulesExplorerWaiting;
const fail = window.rulesExplorerFailed;
const models = new Map();
const modules = new Map();

window.rulesExplorerServed = "./";
// Bokeh would hold the worker up, so it waits until that has begun.
window.rulesExplorerBokeh = new Promise((onload) => {
  const src = new URL("bokeh.js", import.meta.url);
  const onerror = () => fail("bokeh.js did not arrive.");
  const script = Object.assign(document.createElement("script"), { src, onload, onerror });
  worker.addEventListener("message", () => document.head.append(script), { once: true });
});

class Model {
  state = {};
  listeners = new Map();

  constructor(id) {
    this.id = id;
  }

  get(name) {
    return this.state[name];
  }

  on(event, listener) {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
  }

  off(event, listener) {
    this.listeners.set(
      event,
      (this.listeners.get(event) ?? []).filter((each) => each !== listener),
    );
  }

  send(content, _callbacks, buffers = []) {
    worker.postMessage({ id: this.id, content: JSON.stringify(content), buffers });
  }

  tell(event, ...details) {
    for (const listener of this.listeners.get(event) ?? []) listener(...details);
  }

  receive({ method, state, content, buffer_paths: paths = [] }, buffers) {
    if (method === "custom") return this.tell("msg:custom", content, buffers);
    const changed = { ...state, ...Object.fromEntries(paths.map(([name], n) => [name, buffers[n]])) };
    Object.assign(this.state, changed);
    for (const name of Object.keys(changed)) this.tell(`change:${name}`);
  }
}

function load(code) {
  if (!modules.has(code))
    modules.set(code, import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))));
  return modules.get(code);
}

// A child that leaves a box keeps its view, for when it comes back.
function fill(box, model) {
  const children = model.get("children").map((child) => viewOf(models.get(child.replace("IPY_MODEL_", ""))));
  for (const child of [...box.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, n) => {
    if (box.children[n] !== child) box.insertBefore(child, box.children[n]);
  });
}

function viewOf(model) {
  if (model.el) return model.el;
  const el = Object.assign(document.createElement("div"), { className: model.get("_dom_classes").join(" ") });
  model.el = el;
  if (model.get("_css"))
    document.head.append(Object.assign(document.createElement("style"), { textContent: model.get("_css") }));
  if (model.get("_esm")) {
    load(model.get("_esm")).then((module) => module.default.render({ model, el }));
  } else {
    fill(el, model);
    model.on("change:children", () => fill(el, model));
  }
  return el;
}

// The picture stays until the board takes clicks, and only then is the rest of the site fetched for use offline.
function reveal(page) {
  if ("failed" in waiting.dataset) return;
  if (!page.querySelector(".rx-frame[data-ready]") && page.dataset.reading !== "true") {
    return requestAnimationFrame(() => reveal(page));
  }
  waiting.remove();
  navigator.serviceWorker?.register("offline.js");
}

worker.onerror = ({ message }) => fail(message ?? "worker.js did not arrive.");
worker.onmessage = ({ data: { progress, failure, root, id, type, data, buffers } }) => {
  if (progress) waiting.querySelector("progress")?.setAttribute("value", progress);
  if (failure) fail(failure);
  if (root) reveal(document.body.appendChild(viewOf(models.get(root))));
  if (type === "comm_open") models.set(id, new Model(id));
  if (type === "comm_close") models.delete(id);
  else if (type) models.get(id).receive(data, buffers);
  // A widget's code is made ready while Python builds the rest of the page.
  if (type === "comm_open" && data.state._esm) load(data.state._esm);
};
worker.postMessage(document.body.dataset.game);
