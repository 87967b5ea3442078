// The board widget: a Painter, with a button laid over each spot.

import { loadBokeh } from "./bokeh.js";
import { Painter } from "./painter.js";

const NARROW = 600;

function make(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

function render({ model, el }) {
  const frame = make("div", "rx-frame", el), canvas = make("div", "rx-canvas", frame);
  const overlay = make("div", "rx-spots", frame), tip = make("div", "rx-tip", frame);
  const sprites = new Map(), buttons = new Map(), clocks = new Map();
  let painter, scene, narrow, hovered;
  (canvas.inert = true), (tip.hidden = true);

  function send(message) {
    el.dispatchEvent(new CustomEvent("rx-sent", { bubbles: true }));
    model.send(message);
  }

  function hover(button) {
    hovered = button?.isConnected ? button : null;
    const spot = hovered?.spot;
    painter?.paint("hover", spot?.preview ?? null);
    tip.hidden = !spot?.label;
    if (tip.hidden) return;
    tip.textContent = spot.label;
    const below = hovered.offsetTop + hovered.offsetHeight + 6, left = hovered.offsetLeft + hovered.offsetWidth / 2;
    const top = below + tip.offsetHeight > frame.clientHeight ? hovered.offsetTop - tip.offsetHeight - 6 : below;
    tip.style.top = `${Math.max(top, 0)}px`;
    tip.style.left = `${Math.max(0, Math.min(left - tip.offsetWidth / 2, frame.clientWidth - tip.offsetWidth))}px`;
  }

  function place(element, [x, y, w, h]) {
    const across = (n) => `${(100 * n) / scene.width}%`, down = (n) => `${(100 * n) / scene.height}%`;
    Object.assign(element.style, { left: across(x), top: down(y), width: across(w), height: down(h) });
  }

  function laySpots() {
    const names = new Set(scene.spots.map((spot) => spot.name));
    for (const [name, button] of buttons) if (!names.has(name)) button.remove(), buttons.delete(name);
    let level = 0;
    scene.spots.forEach((spot) => {
      if (!buttons.has(spot.name)) buttons.set(spot.name, make("button", "", overlay));
      const button = buttons.get(spot.name);
      // A spot keeps its level while that is still above those before it, so that one new spot restyles no others.
      level = button.level = button.level > level ? button.level : level + (button.level ? 1 : 16);
      button.spot = spot;
      const look = JSON.stringify([{ ...spot, preview: null }, level, scene.width, scene.height]);
      if (button.look === look) return;
      Object.assign(button, { look, type: "button", tabIndex: spot.lit || spot.name.startsWith("button:") ? 0 : -1 });
      button.className = `rx-spot${spot.lit ? " lit" : ""}${spot.round ? " round" : ""}${spot.acts ? " acts" : ""}`;
      button.dataset.spot = spot.name;
      button.setAttribute("aria-label", spot.label || spot.name);
      button.style.zIndex = level;
      button.replaceChildren();
      if (spot.mark) {
        button.classList.add("marked");
        button.style.setProperty("--heat", spot.mark.heat);
        make("span", "", button).textContent = spot.mark.text;
      }
      place(button, spot.box);
    });
  }

  function runClocks() {
    const keys = new Set(scene?.clocks.map((clock) => clock.key));
    for (const [key, clock] of clocks) if (!keys.has(key)) clock.face.remove(), clocks.delete(key);
    for (const { key, seconds, at } of scene?.clocks ?? []) {
      if (!clocks.has(key)) clocks.set(key, { end: Date.now() + 1000 * seconds, face: make("div", "rx-clock", overlay) });
      const clock = clocks.get(key), left = Math.max(0, Math.ceil((clock.end - Date.now()) / 1000));
      clock.face.hidden = !at;
      if (at) place(clock.face, [at[0] - 30, at[1] - 12, 60, 24]);
      clock.face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      if (!left && !clock.rung) (clock.rung = true), send({ do: "clock", arg: key });
    }
  }

  function receive({ kind }, buffers) {
    if (kind !== "scene" || !painter) return;
    scene = JSON.parse(new TextDecoder().decode(buffers[0]));
    frame.style.setProperty("--shape", scene.width / scene.height);
    if (scene.fresh) sprites.clear();
    for (const each of Object.entries(scene.sprites)) sprites.set(...each);
    painter.show(scene, sprites), laySpots(), runClocks(), hover(hovered);
    frame.dataset.ready = "";
  }

  function measure() {
    const width = (el.closest(".rx-page") ?? el).clientWidth;
    if (!painter || !width) return;
    if (narrow !== width < NARROW) send({ do: "width", arg: (narrow = width < NARROW) ? "narrow" : "wide" });
    else if (scene) painter.show(scene, sprites);
  }

  const spotOf = (event) => event.target.closest(".rx-spot");
  overlay.addEventListener("pointerover", (event) => event.pointerType !== "touch" && hover(spotOf(event)));
  overlay.addEventListener("pointerleave", () => hover(null));
  overlay.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && hover(spotOf(event)));
  overlay.addEventListener("click", (event) => spotOf(event) && send({ do: "spot", arg: spotOf(event).spot.name }));
  model.on("msg:custom", receive);
  const sizes = new ResizeObserver(measure), ticking = setInterval(runClocks, 250);
  sizes.observe(el), sizes.observe(canvas);
  loadBokeh(model).then(async (Bokeh) => ((painter = await Painter.on(Bokeh, canvas)), measure()));
  return () => {
    sizes.disconnect(), clearInterval(ticking), model.off("msg:custom", receive), painter?.view.remove();
  };
}

export default { render };
