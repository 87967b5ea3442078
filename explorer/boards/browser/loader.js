// The module of every widget. It shows the widget's view from the bundle, and keeps its model listening.

import { loadScript } from "./scripts.js";

const ECHO_WITHIN = 2500;
// For each model, a promise that its state is the kernel's. One that hears nothing may have half of it.
const current = new Map();

// Applies the kernel's messages to a model, as the widgets' message protocol describes them.
function listenFor(model) {
  model.comm.on_msg(({ content: { data }, buffers = [] }) => {
    const views = buffers.map((each) =>
      ArrayBuffer.isView(each)
        ? new DataView(each.buffer, each.byteOffset, each.byteLength)
        : new DataView(each),
    );
    if (data.method === "custom") model.trigger("msg:custom", data.content, views);
    if (data.method !== "update") return;
    const { layout: reference, ...state } = data.state;
    const layout = reference && model.widget_manager.get_model(reference.replace("IPY_MODEL_", ""));
    layout?.then((found) => model.set_state({ layout: found }));
    const binary = (data.buffer_paths ?? []).map(([name], n) => [name, views[n]]);
    model.set_state({ ...state, ...Object.fromEntries(binary) });
  });
  model.comm.send({ method: "request_state" });
  model.send({ do: "echo" });
}

// If the browser stalls for two seconds while this module loads, anywidget drops all of the model's messages from
// then on. So a model that hears no echo gets a listener of ours, which does no harm if the kernel was only busy.
function initialize({ model }) {
  const silence = setTimeout(async () => {
    const deaf = await model.widget_manager.get_model(model.get("_comm_id"));
    if (deaf.comm_live) listenFor(deaf);
  }, ECHO_WITHIN);
  model.on("msg:custom", () => clearTimeout(silence));
  const heard = new Promise((resolve) => {
    for (const event of ["msg:custom", "change"]) model.on(event, resolve);
  });
  current.set(model.get("_comm_id"), heard);
  model.send({ do: "echo" });
  return () => clearTimeout(silence);
}

function render({ model, el }) {
  const removed = new AbortController();
  let remove;
  const loading = loadScript("rulesExplorerWidgets", model, removed.signal);
  Promise.all([loading, current.get(model.get("_comm_id"))]).then(([widgets]) => {
    if (!removed.signal.aborted) remove = widgets[model.get("_renderer")].render({ model, el });
  });
  return () => {
    removed.abort();
    remove?.();
  };
}

export default { initialize, render };
