// The script of an exported study.

import { Painter } from "./painter.js";
import { Receiver } from "./wire.js";

const byId = (id) => document.getElementById(id);
const study = JSON.parse(byId("study").textContent);
const receiver = new Receiver();
const steps = new Map();
const painter = await Painter.on(window.rulesExplorerBokehJS, byId("canvas"));
let here;

function make(tag, textContent, ...children) {
  const element = Object.assign(document.createElement(tag), { textContent });
  element.append(...children);
  return element;
}

function lastOf(step) {
  let last = step;
  while (last.children.length) [last] = last.children;
  return last;
}

// A line of moves, with each variation after the move that it would replace.
function list(first, into) {
  let turn;
  for (let step = first; step; [step] = step.children) {
    if (step.turn && step.turn !== turn) into.append(make("b", step.turn));
    turn = step.turn;
    const shown = step;
    step.button = Object.assign(make("button", step.move + (step.comment ? " ¶" : "")), {
      onclick: () => go(shown),
    });
    into.append(step.button);
    for (const other of step === first ? [] : step.parent.children.slice(1)) {
      list(other, into.appendChild(make("div", "")));
      turn = null;
    }
  }
}

function go(step) {
  if (!step) return;
  here?.button.removeAttribute("aria-current");
  here = step;
  step.button.setAttribute("aria-current", "step");
  byId("moves").scrollTop = step.button.offsetTop - byId("moves").clientHeight / 2;
  if (step.scene) {
    byId("board").style.aspectRatio = step.scene.width / step.scene.height;
    painter.show(step.scene, receiver.sprites);
  }
  byId("back").disabled = !step.parent;
  byId("next").disabled = !step.children.length;
  byId("move").textContent = [step.by, step.move].filter(Boolean).join(": ");
  const told = ({ text, rule }) =>
    make("details", "", make("summary", text), make("p", `${study.rules[rule]} [${rule}]`));
  byId("events").replaceChildren(...step.events.map(told));
  byId("count").textContent = `${step.depth} / ${lastOf(step).depth}`;
  byId("comment").textContent = step.comment;
  byId("prompt").textContent = step.prompt ?? `This move no longer replays: ${step.error}`;
}

for (const step of study.steps) {
  step.scene &&= receiver.read(step.scene);
  const parent = steps.get(step.after);
  steps.set(step.step, Object.assign(step, { parent, children: [], depth: parent ? parent.depth + 1 : 0 }));
  parent?.children.push(step);
}
document.title = study.title;
document.querySelector("h1").textContent = study.title;
byId("differences").append(...study.differences.map((text) => make("p", text)));
list(study.steps[0], byId("moves"));
byId("start").onclick = () => go(study.steps[0]);
byId("back").onclick = () => go(here.parent);
byId("next").onclick = () => go(here.children[0]);
byId("end").onclick = () => go(lastOf(here));
addEventListener("keydown", ({ key }) => byId({ ArrowLeft: "back", ArrowRight: "next" }[key])?.click());
go(steps.get(study.current));
new ResizeObserver(() => go(here)).observe(byId("canvas"));
