// The board's widget: a Painter, with a button laid over each spot.

import { loadBokeh } from "../../boards/browser/bokeh.js";
import { Painter } from "../../boards/browser/painter.js";
import { Receiver } from "../../boards/browser/wire.js";
import { listen } from "./gestures.js";
import { keepKeys, lineTo } from "./line.js";
import { Overdrawing } from "./motion.js";
import { ClockFaces, make, Spots } from "./spots.js";

// A change of width or height by less than this only rescales the picture.
const SLACK = [24, 48];
const AT_REST = 1000;

function render({ model, el }) {
  const ending = new AbortController();
  const send = lineTo(model, el, ending.signal);
  const frame = make("div", "rx-frame", el);
  const canvas = make("div", "rx-canvas", frame);
  const overlay = make("div", "rx-spots", frame);
  const over = new Overdrawing(frame);
  const spots = new Spots(overlay, make("div", "rx-tip", frame), (name) => painter?.paint("hover", name));
  const clocks = new ClockFaces(overlay, (key) => send({ do: "ring", arg: key }));
  const receiver = new Receiver();
  let painter;
  let scene;
  let room;
  let resting;
  canvas.inert = true;
  frame.tabIndex = -1;
  keepKeys(el);

  const askAgain = () => send({ do: "room", arg: room.join("x") });

  function paint() {
    if (!painter || !scene || !room) return;
    if (!scene.shared && scene.room !== room.join("x") && !("ready" in frame.dataset)) return;
    frame.style.setProperty("--shape", scene.width / scene.height);
    frame.dataset.ready = "";
    painter.show(scene, receiver.sprites);
    frame.dataset.tool = scene.tool ?? "";
    spots.show(scene);
    over.show(scene);
    clocks.show(scene);
  }

  function receive() {
    if (!model.get("scene")) return;
    scene = receiver.read(JSON.parse(new TextDecoder().decode(model.get("scene"))));
    if (!scene && room) askAgain();
    paint();
    clearTimeout(resting);
    if (document.querySelector(".rx-still")) resting = setTimeout(() => send({ do: "rest" }), AT_REST);
  }

  function measure() {
    // A page gives its board a height. A loose board is as high as its picture.
    const size = el.closest(".rx-page") ? [el.clientWidth, el.clientHeight] : [el.clientWidth];
    if (size.every(Boolean) && size.some((n, side) => !(Math.abs(n - room?.[side]) < SLACK[side]))) {
      room = size;
      askAgain();
    }
    paint();
  }

  listen(overlay, {
    tool: () => scene?.tool,
    drag: (...ends) => over.drag(...ends),
    send: (what, arg) => send({ do: what, arg }),
  });
  const light = ({ detail }) => detail.key === model.get("key") && spots.light(detail.places);
  addEventListener("rx-light", light, { signal: ending.signal });
  model.on("change:scene", receive);
  receive();
  const sizes = new ResizeObserver(() => requestAnimationFrame(measure));
  sizes.observe(el);
  sizes.observe(canvas);
  loadBokeh(model, ending.signal).then(async (Bokeh) => {
    painter = await Painter.on(Bokeh, canvas);
    paint();
  });
  return () => {
    ending.abort();
    sizes.disconnect();
    clocks.stop();
    clearTimeout(resting);
    model.off("change:scene", receive);
    painter?.remove();
  };
}

export default { render };
