// An SVG layer over the board: pieces in motion, an arrow being drawn, and the veil over what does not matter yet.

import { isAmong } from "./spots.js";

const HOP = 170;
const SHORTEST = 450;
const LONGEST = 3000;
const LINGER = 900;

function svg(tag, attributes, parent) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

export class Overdrawing {
  constructor(frame) {
    this.root = svg("svg", { class: "rx-over", "aria-hidden": true }, frame);
    this.veil = svg("g", { class: "rx-veil" }, this.root);
    this.moving = svg("g", { class: "rx-motion" }, this.root);
    this.line = svg("polyline", { class: "rx-drawing" }, this.root);
  }

  // What had moved before this view was there is not shown again.
  show(scene) {
    const first = !this.scene;
    const number = scene.motion?.number;
    if (scene === this.scene) return;
    this.root.setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
    if (`${scene.focus}` !== `${this.scene?.focus}` || scene.focus?.length) this.dim(scene);
    if (number !== this.scene?.motion?.number) {
      this.moving.replaceChildren();
      if (number && !first) this.play(scene.motion.events);
    }
    this.scene = scene;
  }

  dim(scene) {
    this.veil.replaceChildren();
    const boxes = scene.spots.filter((spot) => isAmong(spot, scene.focus)).map((spot) => spot.box);
    if (!boxes.length) return;
    const id = `rx-veil-${Math.random().toString(36).slice(2)}`;
    const whole = { width: scene.width, height: scene.height };
    const mask = svg("mask", { id }, this.veil);
    svg("rect", { ...whole, fill: "#fff" }, mask);
    for (const [x, y, w, h] of boxes)
      svg("rect", { x: x - 7, y: y - 7, width: w + 14, height: h + 14, rx: 12 }, mask);
    for (const path of scene.undimmed ?? [])
      svg("polyline", { points: path.join(" "), fill: "none", stroke: "#000", "stroke-width": 7 }, mask);
    svg("rect", { ...whole, rx: 10, mask: `url(#${id})` }, this.veil);
  }

  // One event after another, and the pieces of one event together. With reduced motion only the trails show.
  play(events) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const times = events.map((flights) =>
      Math.max(SHORTEST, ...flights.map(({ path }) => HOP * (path.length - 1))),
    );
    const squeeze = Math.min(1, LONGEST / times.reduce((sum, time) => sum + time));
    let delay = 0;
    events.forEach((flights, n) => {
      const timing = { delay, duration: times[n] * squeeze };
      for (const flight of flights) {
        const trail = this.trail(flight.path);
        if (!still) this.fly(flight, trail, timing);
      }
      delay += timing.duration;
    });
  }

  trail(path) {
    const trail = svg("g", { class: "rx-trail" }, this.moving);
    svg("polyline", { points: path.join(" ") }, trail);
    if (path.length < 3) return trail;
    path.slice(1).forEach(([x, y], n) => {
      svg("circle", { cx: x, cy: y, r: 9 }, trail);
      svg("text", { x, y }, trail).textContent = n + 1;
    });
    return trail;
  }

  fly({ path, art, scale }, trail, { delay, duration }) {
    const piece = svg("g", { class: "rx-piece", opacity: 0 }, this.moving);
    piece.innerHTML = art;
    const size = `scale(${1.25 * scale})`;
    const frames = path.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px) ${size}`, opacity: 1 }));
    piece.animate(frames, { delay, duration, easing: "ease-in-out" }).onfinish = () => piece.remove();
    trail.style.opacity = 0;
    const fading = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }];
    trail.animate(fading, { delay, duration: duration + LINGER }).onfinish = () => trail.remove();
  }

  // The arrow that is being drawn, between two spots.
  drag(...spots) {
    const centres = spots.filter(Boolean).map(({ box: [x, y, w, h] }) => [x + w / 2, y + h / 2]);
    this.line.setAttribute("points", centres.join(" "));
  }
}
