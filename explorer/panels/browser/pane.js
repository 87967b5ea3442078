// Shows a pane's HTML, and sends what is done to elements with data-do.

import { Idiomorph } from "idiomorph";
import { loadBokeh } from "../../boards/browser/bokeh.js";
import { drawChart } from "../../boards/charts/chart.js";
import { copyWhenItComes } from "./clipboard.js";
import { focusBeside, listenToKeypad } from "./keypad.js";
import { isStray, keepKeys, lineTo } from "./line.js";

const MAX_BYTES = 16_000_000;

// What has not changed is left alone, with its half-typed text, its chart, and whether it is folded.
const MORPHING = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (old, fresh) =>
      !old.isEqualNode(fresh) && !(old.dataset?.chart && old.dataset.chart === fresh.dataset?.chart),
    beforeAttributeUpdated: (name) => name !== "open" && name !== "inputmode",
  },
};

const isTextField = (element) => ["text", "search", "textarea"].includes(element?.type);

function onceDrawn(page, then, started = performance.now()) {
  if (page.querySelector("[data-waiting]") && performance.now() - started < 3000)
    requestAnimationFrame(() => onceDrawn(page, then, started));
  else then();
}

// Where a lesson's task lies above its board, the page scrolls to it, and on to the spots that matter.
// When a hint or a verdict takes up room, it moves only as far as is needed to keep them in sight.
function reveal(heading, opening) {
  const page = heading.closest(".rx-page");
  const bar = heading.parentElement.querySelector(":scope > [aria-live]");
  const task = heading.parentElement.querySelector(".rx-text");
  const stacked = getComputedStyle(heading.parentElement).display === "contents";
  if (!stacked) return opening && heading.scrollIntoView({ block: "nearest" });
  onceDrawn(page, () => {
    const named = JSON.parse(heading.dataset.pointsAt).map((name) => `[data-spot="${CSS.escape(name)}"]`);
    const pointed = named.flatMap((selector) => [...page.querySelectorAll(selector)]);
    if (opening || !pointed.length) heading.scrollIntoView({ block: "start" });
    const guided = "guided" in heading.parentElement.dataset;
    page.style.setProperty("--task", `${guided ? 0 : task.offsetHeight}px`);
    if (guided) return;
    const above = task.offsetHeight + page.querySelector(".rx-status").offsetHeight;
    const spots = [...pointed, ...page.querySelectorAll(".rx-spot.lit")];
    const bottom = (spot) => spot.getBoundingClientRect().bottom;
    const [lowest] = spots.toSorted((a, b) => bottom(b) - bottom(a));
    // The first spot comes last, so that it wins if they do not all fit.
    for (const spot of lowest ? [lowest, spots[0]] : []) {
      spot.style.scrollMargin = `${above + 30}px 0 ${bar.offsetHeight + 20}px`;
      spot.scrollIntoView({ block: "nearest" });
    }
  });
}

// The part that is being corrected, or where it may go, must not lie under the sheet of its values.
function bringIntoSight(page, selector) {
  onceDrawn(page, () => page.querySelector(`.rx-spot${selector}`)?.scrollIntoView({ block: "nearest" }));
}

// The first spot goes to the middle if it is out of sight, and wins if they do not all fit.
function showSpots(page, names) {
  onceDrawn(page, () => {
    const find = (name) => page.querySelector(`.rx-spot[data-spot="${CSS.escape(name)}"]`);
    const [first = page.querySelector(".rx-spot"), ...others] = names.map(find).filter(Boolean);
    const status = page.querySelector(".rx-status").getBoundingClientRect();
    // On a phone, a notice lies over the foot of the screen.
    const notice = page.querySelector(".rx-notice")?.getBoundingClientRect();
    const foot = notice?.top > innerHeight / 2 ? notice.top : innerHeight;
    const show = (spot, block) => {
      const { top, bottom } = spot.getBoundingClientRect();
      spot.style.scrollMargin = `${status.height + 16}px 0 ${innerHeight - foot + 16}px`;
      if (top < Math.max(status.bottom, status.height) || bottom > foot) spot.scrollIntoView({ block });
    };
    show(first, "center");
    for (const spot of [...others.toReversed(), first]) show(spot, "nearest");
  });
}

function showTried(page) {
  onceDrawn(page, () => page.querySelector("[data-tried]")?.scrollIntoView({ block: "center" }));
}

function fieldsOf(form) {
  const fields = {};
  for (const [name, value] of form ? new FormData(form) : []) {
    if (typeof value === "string") fields[name] = name in fields ? `${fields[name]},${value}` : value;
  }
  return fields;
}

function scrollToCurrent(el) {
  for (const current of el.querySelectorAll("[data-current]")) {
    const box = current.closest(".rx-scroll");
    const bottom = current.offsetTop + current.offsetHeight;
    if (current.offsetTop < box.scrollTop || bottom > box.scrollTop + box.clientHeight) {
      box.scrollTop = bottom - box.clientHeight + 8;
    }
  }
}

function render({ model, el }) {
  const ending = new AbortController();
  const post = lineTo(model, el, ending.signal);
  const prefix = Math.random().toString(36).slice(2);
  const charts = new Map();
  let typed;
  let following;
  let greeted;
  let interrupted;
  let revealed;
  let sighted;

  function send(source, value = "", buffers = undefined, fields = fieldsOf(source.closest("form"))) {
    if (typed !== source) sendTyped();
    typed = null;
    post({ do: source.dataset.do, arg: source.dataset.arg, value, fields }, buffers);
  }

  function sendTyped() {
    if (typed) send(typed, typed.value);
  }

  // Only the latest text, and only once the kernel has caught up.
  function sendTypedWhenIdle() {
    if (!("waiting" in el.dataset)) sendTyped();
  }

  function drawCharts() {
    for (const [element, { text, removing }] of charts) {
      if (el.contains(element) && element.dataset.chart === text) continue;
      charts.delete(element);
      removing.then((remove) => remove());
    }
    for (const element of el.querySelectorAll("[data-chart]")) {
      if (charts.has(element)) continue;
      const text = element.dataset.chart;
      const asText = (row) =>
        Object.fromEntries(Object.entries(row).map(([name, value]) => [name, `${value}`]));
      const picked = element.dataset.do && ((row) => send(element, "", undefined, asText(row)));
      const draw = (Bokeh) => drawChart(Bokeh, element, JSON.parse(text), picked);
      charts.set(element, { text, removing: loadBokeh(model, ending.signal).then(draw) });
    }
  }

  function draw() {
    const focused = el.contains(document.activeElement) && document.activeElement.name;
    const template = Object.assign(document.createElement("template"), { innerHTML: model.get("html") });
    for (const keyed of template.content.querySelectorAll("[data-key]")) {
      keyed.setAttribute("id", `${prefix}-${keyed.tagName}-${keyed.dataset.key}`);
    }
    const ignoreActiveValue = isTextField(document.activeElement);
    Idiomorph.morph(el, [...template.content.childNodes], { ...MORPHING, ignoreActiveValue });
    if (focused && !el.contains(document.activeElement))
      el.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus();
    const greeting = el.querySelector("[data-focus]");
    if (greeting && !greeted) interrupted = document.activeElement;
    if (greeting && greeting !== greeted) greeting.focus({ preventScroll: true });
    // When a card closes, the keyboard goes on from where it was.
    if (greeted && !greeting && document.activeElement === document.body)
      interrupted?.focus({ preventScroll: true });
    greeted = greeting;
    const fresh = el.querySelector("[data-reveal]");
    const { reveal: step, stage } = fresh?.dataset ?? {};
    const opening = step !== revealed?.step || stage === "open";
    if (fresh && (step !== revealed?.step || stage !== revealed?.stage)) reveal(fresh, opening);
    revealed = { step, stage };
    const inSight = el.querySelector("[data-in-sight]")?.dataset.inSight;
    if (inSight && inSight !== sighted) bringIntoSight(el.closest(".rx-page"), inSight);
    sighted = inSight;
    cancelAnimationFrame(following);
    following = requestAnimationFrame(() => scrollToCurrent(el));
    drawCharts();
  }

  el.addEventListener("click", (event) => {
    const source = event.target.closest("button, summary");
    if (!source) return;
    if (isStray(event, source, "repeats" in source.dataset)) event.preventDefault();
    else if (source.dataset.do) {
      if ("copies" in source.dataset) copyWhenItComes(el);
      send(source);
    }
  });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target);
  });
  el.addEventListener("change", async ({ target }) => {
    if (!target.dataset.do) return;
    if (target.type === "checkbox") return send(target, target.checked ? "yes" : "");
    if (target.type !== "file") return send(target, target.value);
    const [file] = target.files;
    if (!file) return;
    el.toggleAttribute("data-waiting", true);
    el.dispatchEvent(new Event("rx-waiting", { bubbles: true }));
    send(target, file.name, [await file.slice(0, MAX_BYTES + 1).arrayBuffer()]);
    target.value = "";
  });
  // Text is sent as it is typed, so that none is lost when its field goes away.
  el.addEventListener("input", ({ target }) => {
    if (!target.dataset.do || !isTextField(target)) return;
    typed = target;
    sendTypedWhenIdle();
  });
  el.addEventListener("rx-errand", (event) => {
    const show = { sight: showSpots, tried: showTried }[event.detail.kind];
    if (!show) return;
    event.stopPropagation();
    const page = el.closest(".rx-page");
    if (page) show(page, event.detail.spots);
  });
  el.addEventListener("rx-waiting", sendTypedWhenIdle);
  el.addEventListener("focusout", sendTyped);
  el.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.enterKeyHint === "next") focusBeside(el, target, 1);
  });
  el.addEventListener("focusin", ({ target }) => target.readOnly && target.select());
  for (const type of ["pointerover", "pointerleave", "focusin", "focusout"]) {
    el.addEventListener(type, ({ target }) => {
      const places = type === "focusout" ? "" : target.closest("[data-places]")?.dataset.places;
      const detail = { key: model.get("key"), places: places?.split("|") ?? [] };
      dispatchEvent(new CustomEvent("rx-light", { detail }));
    });
  }
  keepKeys(el);
  listenToKeypad(el);
  model.on("change:html", draw);
  draw();
  el.dataset.drawn = "";
  return () => {
    ending.abort();
    model.off("change:html", draw);
    for (const { removing } of charts.values()) removing.then((remove) => remove());
  };
}

export default { render };
