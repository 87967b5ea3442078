// Says so when the page's kernel is gone.
// Asking the server, not the kernel, leaves an idle kernel idle.
(function watch() {
  history.replaceState(null, "", location.pathname + location.hash);
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);

  function show(lost) {
    if (!lost) return document.getElementById("rx-lost")?.remove();
    if (document.getElementById("rx-lost")) return;
    const banner = Object.assign(document.createElement("div"), { id: "rx-lost", role: "alert" });
    const resume = Object.assign(document.createElement("button"), {
      textContent: "Resume",
      onclick: () => location.reload(),
    });
    banner.append("The connection is lost. This browser has kept your work.", resume);
    document.body.append(banner);
  }

  setInterval(async () => {
    if (document.hidden) return;
    const answer = await fetch(`${rulesExplorerServed}alive/${kernelId}`)
      .then(
        (reply) => reply.json(),
        () => null,
      )
      .catch(() => null);
    show(!answer?.alive);
  }, 3000);
})();
