// A kernel goes only to a browser that runs this. The tab's name lets a reload replace its own kernel.
(function enter() {
  let tab = Math.random().toString(36).slice(2);
  try {
    tab = sessionStorage.getItem("rules-explorer:tab") ?? tab;
    sessionStorage.setItem("rules-explorer:tab", tab);
  } catch {
    // A framed page may be refused its storage.
  }
  location.replace(`?tab=${tab}${location.hash}`);
})();
