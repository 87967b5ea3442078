// The first script of a served page: it starts Bokeh's download, and says so if a script that the page needs fails.

window.rulesExplorerStart = (base, hasBoard) => {
  window.rulesExplorerServed = base;
  const bokeh = Object.assign(document.createElement("script"), { src: `${base}assets/bokeh.js` });
  if (hasBoard) {
    // If it does not arrive, the kernel sends it.
    window.rulesExplorerBokeh = new Promise((done) => {
      document.head.append(Object.assign(bokeh, { onload: done, onerror: done }));
    });
  }

  function report({ target }) {
    if (target === bokeh || target.tagName !== "SCRIPT" || !target.src.startsWith(location.origin)) return;
    if (document.getElementById("rx-failed")) return;
    const notice = Object.assign(document.createElement("div"), { id: "rx-failed", role: "alert" });
    const again = Object.assign(document.createElement("button"), {
      textContent: "Try again",
      onclick: () => location.reload(),
    });
    const name = new URL(target.src).pathname.split("/").pop();
    notice.append(`The page could not start: ${name} did not arrive. `, again);
    document.documentElement.append(notice);
  }
  addEventListener("error", report, { capture: true });
};
