// What lies over a board's canvas: a real button for each spot, the tooltip, and the clocks.

export function make(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

// Whether it is one of these spots, or the button that shows one.
export const isAmong = (spot, names) =>
  [spot.name, ...(spot.holds ?? [])].some((name) => names?.includes(name));

function place(element, [x, y, w, h], scene) {
  const across = (n) => `${(100 * n) / scene.width}%`;
  const down = (n) => `${(100 * n) / scene.height}%`;
  Object.assign(element.style, { left: across(x), top: down(y), width: across(w), height: down(h) });
}

export class Spots {
  buttons = new Map();
  hovered = null;

  // `preview` is given the name of a drawing to show, or null.
  constructor(overlay, tip, preview) {
    Object.assign(this, { overlay, tip, preview });
    tip.hidden = true;
    const hover = (event) => this.hover(event.target.closest(".rx-spot"));
    overlay.addEventListener("pointerover", (event) => event.pointerType !== "touch" && hover(event));
    overlay.addEventListener("pointerleave", () => this.hover(null));
    overlay.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && hover(event));
  }

  hover(button) {
    this.hovered = button?.isConnected ? button : null;
    const { tip, overlay, hovered } = this;
    this.preview(hovered?.spot.preview ?? null);
    tip.hidden = !hovered?.spot.label;
    if (tip.hidden) return;
    tip.textContent = hovered.spot.label;
    const below = hovered.offsetTop + hovered.offsetHeight + 6;
    const top =
      below + tip.offsetHeight > overlay.clientHeight ? hovered.offsetTop - tip.offsetHeight - 6 : below;
    const left = hovered.offsetLeft + (hovered.offsetWidth - tip.offsetWidth) / 2;
    tip.style.top = `${Math.max(top, 0)}px`;
    tip.style.left = `${Math.max(0, Math.min(left, overlay.clientWidth - tip.offsetWidth))}px`;
  }

  show(scene) {
    const names = new Set(scene.spots.map((spot) => spot.name));
    for (const [name, button] of this.buttons) {
      if (names.has(name)) continue;
      // The keys must go on working when the spot that had the focus is gone.
      if (button === document.activeElement) this.overlay.parentElement.focus({ preventScroll: true });
      button.remove();
      this.buttons.delete(name);
    }
    let level = 0;
    for (const spot of scene.spots) {
      if (!this.buttons.has(spot.name)) this.buttons.set(spot.name, make("button", "", this.overlay));
      const button = this.buttons.get(spot.name);
      spot.changed = isAmong(spot, scene.changed);
      spot.lit &&= !scene.focus?.length || isAmong(spot, scene.focus);
      spot.tabbed = spot.lit || spot.name.startsWith("button:") || Boolean(scene.tool);
      // A spot keeps its level while that is above those before it, so that one new spot restyles no others.
      level = button.level > level ? button.level : level + (button.level ? 1 : 16);
      Object.assign(button, { level, spot });
      const look = JSON.stringify([{ ...spot, preview: null }, level, scene.width, scene.height]);
      if (button.look !== look) this.dress(Object.assign(button, { look }), scene);
    }
    this.hover(this.hovered);
  }

  // The places of a line of the log that is being pointed at.
  light(places) {
    for (const button of this.buttons.values())
      button.toggleAttribute("data-pointed", isAmong(button.spot, places));
  }

  dress(button, scene) {
    const { spot } = button;
    button.type = "button";
    button.tabIndex = spot.tabbed ? 0 : -1;
    button.className = [
      "rx-spot",
      ...["lit", "round", "acts", "mark", "changed"].filter((kind) => spot[kind]),
    ].join(" ");
    button.dataset.spot = spot.name;
    if (spot.holds) button.dataset.holds = `|${spot.holds.join("|")}|`;
    else delete button.dataset.holds;
    button.setAttribute("aria-label", spot.label || spot.name);
    button.style.zIndex = button.level;
    button.replaceChildren();
    if (spot.mark) {
      button.style.setProperty("--heat", spot.mark.heat);
      make("span", "", button).textContent = spot.mark.text;
    }
    place(button, spot.box, scene);
  }
}

// The match keeps the time. This counts down from what it said, and rings once at 0.
export class ClockFaces {
  clocks = [];

  constructor(overlay, ring) {
    this.ring = ring;
    this.face = make("div", "rx-clock", overlay);
    this.face.hidden = true;
    this.ticking = setInterval(() => this.tick(), 250);
  }

  show(scene) {
    if (scene === this.scene) return;
    this.scene = scene;
    this.clocks = (scene.clocks ?? []).map((clock) => ({ ...clock, since: Date.now() }));
    const shown = this.clocks.find((clock) => clock.at);
    this.face.hidden = !shown;
    if (shown) place(this.face, [shown.at[0] - 30, shown.at[1] - 12, 60, 24], scene);
    this.tick();
  }

  tick() {
    for (const clock of this.clocks) {
      const left = Math.max(
        0,
        Math.ceil(clock.left - (clock.running ? (Date.now() - clock.since) / 1000 : 0)),
      );
      if (clock.at) this.face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      if (clock.at) Object.assign(this.face.dataset, { key: clock.key, used: clock.seconds - left });
      if (left || !clock.running || clock.rung) continue;
      clock.rung = true;
      this.ring(clock.key);
    }
  }

  stop() {
    clearInterval(this.ticking);
  }
}
