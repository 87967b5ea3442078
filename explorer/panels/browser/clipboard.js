// Safari lets a page copy only during the tap, so the write begins then, with a promise of the kernel's link.

export function copyWhenItComes(pane) {
  const done = new AbortController();
  const link = new Promise((resolve, reject) => {
    const hear = (event) => {
      if (event.detail.kind !== "copy") return;
      event.stopPropagation();
      resolve(event.detail.text);
    };
    pane.addEventListener("rx-command", hear, done);
    pane.addEventListener("rx-waiting", () => "waiting" in pane.dataset || reject(), done);
  }).finally(() => done.abort());
  const item = () =>
    new ClipboardItem({ "text/plain": link.then((text) => new Blob([text], { type: "text/plain" })) });
  // Over plain HTTP there is no clipboard.
  const writing = navigator.clipboard?.write([item()]).then(
    () => true,
    () => false,
  );
  const report = async () => {
    const copied = Boolean(await writing);
    if (!copied) pane.querySelector("input[readonly]")?.select();
    pane.dispatchEvent(new CustomEvent("rx-command", { bubbles: true, detail: { kind: "copied", copied } }));
  };
  link.then(report, () => {});
}
