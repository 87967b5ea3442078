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

// A list keeps its current row in sight, unless that has not changed and the reader has scrolled away.
function scrollToCurrent(el, shown) {
  const current = el.querySelector("[data-current]");
  if (!current) shown.html = "";
  if (!current || current.outerHTML === shown.html) return;
  shown.html = current.outerHTML;
  const box = current.closest(".rx-scroll");
  const bottom = current.offsetTop + current.offsetHeight;
  if (current.offsetTop < box.scrollTop || bottom > box.scrollTop + box.clientHeight) {
    box.scrollTop = bottom - box.clientHeight + 8;
  }
}

function render({ model, el }) {
  const ending = new AbortController();
  const post = lineTo(model, el, ending.signal);
  const prefix = Math.random().toString(36).slice(2);
  const charts = new Map();
  const shown = {};
  let typed;
  let following;
  let greeted;
  let interrupted;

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
    cancelAnimationFrame(following);
    following = requestAnimationFrame(() => scrollToCurrent(el, shown));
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
  el.addEventListener("rx-command", (event) => {
    if (event.detail.kind === "tried") showTried(el.closest(".rx-page"));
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
