// BokehJS, loaded once for a window. A served page loads it from a cached route. Failing that, a kernel sends it.

import { loadScript } from "./scripts.js";

export async function loadBokeh(model, signal) {
  await window.rulesExplorerBokeh;
  return loadScript("rulesExplorerBokehJS", model, signal);
}
