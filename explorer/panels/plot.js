// Shows a Bokeh figure that was built in Python, and shows the next in its place without a flicker.
import { loadBokeh } from "../boards/browser/bokeh.js";

function render({ model, el }) {
  const removed = new AbortController();
  let shown = null;
  let drawing = Promise.resolve();
  el.classList.add("rx-figure");

  function discard(plot) {
    plot?.figure?.document.clear();
    plot?.views?.clear();
    plot?.element.remove();
  }

  async function draw() {
    const Bokeh = await loadBokeh(model, removed.signal);
    const item = model.get("_item");
    const wanted = model.get("_wanted");
    if (removed.signal.aborted) return;
    if (item !== shown?.item) await show(Bokeh, item);
    if (wanted) sendPhoto(shown, wanted).catch(reportError);
  }

  // For a notebook that is reopened or exported, where there is no kernel to send the figure.
  async function sendPhoto(plot, photo) {
    const [view] = plot.views.roots;
    await view.ready;
    if (plot !== shown || !view.el.offsetWidth) return;
    const blob = await view.export("png", false).to_blob();
    model.send({ photo }, undefined, [await blob.arrayBuffer()]);
  }

  async function show(Bokeh, item) {
    const element = el.appendChild(document.createElement("div"));
    const views = item ? await Bokeh.embed.embed_item(JSON.parse(item), element) : null;
    const [{ model: figure } = {}] = views?.roots ?? [];
    el.style.setProperty("--width", `${figure?.max_width ?? figure?.width ?? 300}px`);
    discard(shown);
    shown = { item, element, views, figure };
    element.dataset.ready = "";
  }

  // One at a time, so that of many quick changes only the last is drawn.
  function redraw() {
    drawing = drawing.then(draw).catch(reportError);
  }

  model.on("change:_item", redraw);
  model.on("change:_wanted", redraw);
  redraw();
  return () => {
    removed.abort();
    model.off("change:_item", redraw);
    model.off("change:_wanted", redraw);
    drawing.then(() => discard(shown));
  };
}

export default { render };
