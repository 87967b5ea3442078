// BokehJS, loaded once for a window. A served page loads it from a cached route. Elsewhere a kernel sends it.

const ASK_AGAIN = 6000;

// Any widget may be a saved one with no kernel, so each of them asks, and the kernel answers a window once.
export async function loadBokeh(model, signal) {
  if (window.rulesExplorerBokeh) await window.rulesExplorerBokeh;
  if (window.rulesExplorerBokehJS) return window.rulesExplorerBokehJS;
  window.rulesExplorerWindow ??= Math.random().toString(36);
  const ask = () => model.send({ do: "bokeh", arg: window.rulesExplorerWindow });
  const receive = ({ kind }, buffers) => {
    if (kind !== "bokeh") return;
    window.rulesExplorerBokeh ??= new Promise((onload) => {
      const src = URL.createObjectURL(new Blob(buffers, { type: "text/javascript" }));
      document.head.append(Object.assign(document.createElement("script"), { src, onload }));
    }).then(() => dispatchEvent(new Event("rx-bokeh")));
  };
  const asking = setInterval(ask, ASK_AGAIN);
  const stop = () => {
    clearInterval(asking);
    model.off("msg:custom", receive);
  };
  signal?.addEventListener("abort", stop);
  model.on("msg:custom", receive);
  ask();
  await new Promise((loaded) => addEventListener("rx-bokeh", loaded, { once: true, signal }));
  stop();
  return window.rulesExplorerBokehJS;
}
