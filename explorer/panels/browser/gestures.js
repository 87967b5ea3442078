// What a click, a long press, a drag or a key on a board's spot means.

import { isStray } from "./line.js";

const LONG_PRESS = 550;
const LONG_CLICK = 900;
const SLIP = 10;

// `board` has `tool()`, `drag(from, to)` and `send(what, arg)`.
export function listen(overlay, board) {
  const buttonAt = ({ clientX, clientY }) => {
    const button = document.elementFromPoint(clientX, clientY)?.closest(".rx-spot");
    return overlay.contains(button) ? button : null;
  };
  let press = null;
  let spent = false;
  let keyed = null;

  function release() {
    clearTimeout(press?.timer);
    press = null;
    board.drag();
  }

  function point(from, to) {
    board.send("point", from === to ? from.spot.name : `${from.spot.name}|${to.spot.name}`);
  }

  // The right button always points, as on lichess.
  overlay.addEventListener("pointerdown", (event) => {
    const button = event.target.closest(".rx-spot");
    spent = false;
    if (!button || !event.isPrimary) return;
    press = { button, event, pointing: event.button === 2 || board.tool() === "point" };
    if (press.pointing) return overlay.setPointerCapture(event.pointerId);
    const wait = event.pointerType === "mouse" ? LONG_CLICK : LONG_PRESS;
    press.timer = setTimeout(() => {
      spent = true;
      board.send("ask", button.spot.name);
    }, wait);
  });
  overlay.addEventListener("pointermove", (event) => {
    if (press?.pointing) board.drag(press.button.spot, buttonAt(event)?.spot);
    else if (
      press &&
      Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > SLIP
    )
      release();
  });
  overlay.addEventListener("pointerup", (event) => {
    if (press?.pointing && buttonAt(event)) point(press.button, buttonAt(event));
    spent ||= Boolean(press?.pointing);
    release();
  });
  overlay.addEventListener("pointercancel", release);
  overlay.addEventListener("pointerleave", () => press?.pointing || release());
  overlay.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
  overlay.addEventListener("click", (event) => {
    const button = event.target.closest(".rx-spot");
    if (!button || (spent && event.detail) || isStray(event, button, button.spot.repeats)) return;
    if (board.tool() !== "point") return board.send(board.tool() || "spot", button.spot.name);
    // By keyboard, an arrow is its two ends in turn.
    if (keyed) point(keyed, button);
    keyed = keyed ? null : button;
  });
  overlay.addEventListener("keydown", (event) => {
    if (event.key === "?" && event.target.spot) board.send("ask", event.target.spot.name);
  });
}
