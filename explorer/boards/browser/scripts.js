// Scripts that a kernel sends, once for a window.

const ASK_AGAIN = 6000;

// Gives `window[name]`, which the script sets.
// Any widget may be a saved one with no kernel, so each of them asks, and the kernel answers a window once.
export async function loadScript(name, model, signal) {
  if (window[name]) return window[name];
  window.rulesExplorerWindow ??= Math.random().toString(36);
  const ask = () => model.send({ do: "script", arg: name, window: window.rulesExplorerWindow });
  const receive = ({ kind }, buffers) => {
    if (kind !== name) return;
    window[`${name}Loading`] ??= new Promise((onload) => {
      const src = URL.createObjectURL(new Blob(buffers, { type: "text/javascript" }));
      document.head.append(Object.assign(document.createElement("script"), { src, onload }));
    }).then(() => dispatchEvent(new Event(name)));
  };
  const asking = setInterval(ask, ASK_AGAIN);
  const stop = () => {
    clearInterval(asking);
    model.off("msg:custom", receive);
  };
  signal?.addEventListener("abort", stop);
  model.on("msg:custom", receive);
  ask();
  await new Promise((loaded) => addEventListener(name, loaded, { once: true, signal }));
  stop();
  return window[name];
}
