// The bundle's entry: every widget's view, by the `renderer` of its class. All widgets of a window share these modules.

export { default as plot } from "../plot.js";
export { default as bridge } from "../storage/bridge.js";
export { default as canvas } from "./canvas.js";
export { default as pane } from "./pane.js";
