// Shows a pane's HTML, and sends what is done to elements with data-do.

const MAX_BYTES = 16_000_000;

// Patches the page in place, so that focus, scrolling, open details and half-typed text survive.
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, n) => {
    const have = old.childNodes[n];
    if (!have) return old.append(node);
    if (have.isEqualNode(node)) return;
    const key = (each) => [each.nodeName, each.dataset?.key, each.getAttribute?.("name"), each.type].join();
    if (node.nodeType !== 1 || key(have) !== key(node) || node.nodeName === "SELECT") return have.replaceWith(node);
    for (const { name } of [...have.attributes]) if (name !== "open" && !node.hasAttribute(name)) have.removeAttribute(name);
    const value = node.nodeName === "TEXTAREA" ? node.textContent : node.getAttribute("value");
    if (value !== null && have !== document.activeElement && "value" in have && value !== have.defaultValue) have.value = value;
    if (node.type === "checkbox") have.checked = node.checked;
    for (const { name, value } of node.attributes) if (have.getAttribute(name) !== value) have.setAttribute(name, value);
    morph(have, node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function render({ model, el }) {
  const template = document.createElement("template");
  let typing, following, revealed;

  function follow() {
    following = null;
    for (const current of el.querySelectorAll("[data-current]")) {
      const box = current.closest(".rx-scroll"), top = current.offsetTop;
      if (top < box.scrollTop || top + current.offsetHeight > box.scrollTop + box.clientHeight) {
        box.scrollTop = top + current.offsetHeight - box.clientHeight + 8;
      }
    }
  }

  function draw() {
    const focused = el.contains(document.activeElement) && document.activeElement.name;
    template.innerHTML = model.get("html");
    morph(el, template.content);
    if (focused && !el.contains(document.activeElement)) el.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus();
    const greeting = el.querySelector("[data-focus]");
    if (greeting && greeting !== el.greeted) greeting.focus({ preventScroll: true });
    el.greeted = greeting;
    const fresh = el.querySelector("[data-reveal]");
    if (fresh && fresh.dataset.reveal !== revealed) fresh.scrollIntoView({ block: "nearest" });
    revealed = fresh?.dataset.reveal;
    following ??= requestAnimationFrame(follow);
  }

  function send(source, arg, file) {
    const form = source.closest("form"), fields = {};
    for (const [name, value] of form ? new FormData(form) : []) {
      if (typeof value === "string") fields[name] = name in fields ? `${fields[name]},${value}` : value;
    }
    el.dispatchEvent(new CustomEvent("rx-sent", { bubbles: true }));
    const message = { do: source.dataset.do, arg: arg ?? "", fields };
    if (file) file.slice(0, MAX_BYTES + 1).arrayBuffer().then((bytes) => model.send(message, undefined, [bytes]));
    else model.send(message);
  }

  el.addEventListener("click", ({ target }) => {
    const source = target.closest("button[data-do]");
    if (source?.dataset.do === "print") window.print();
    else if (source) send(source, source.dataset.arg);
  });
  el.addEventListener("submit", (event) => (event.preventDefault(), send(event.target, event.target.dataset.arg)));
  el.addEventListener("change", ({ target }) => {
    if (!target.dataset.do || target.type === "search") return;
    if (target.type !== "file") return send(target, target.type === "checkbox" ? (target.checked ? "yes" : "") : target.value);
    const [file] = target.files;
    if (file) send(target, file.name, file);
    target.value = "";
  });
  el.addEventListener("input", ({ target }) => {
    if (target.type !== "search" || !target.dataset.do) return;
    clearTimeout(typing), (typing = setTimeout(() => send(target, target.value), 120));
  });
  el.addEventListener("focusin", ({ target }) => target.readOnly && target.select());
  el.dataset.lmSuppressShortcuts = "true";
  model.on("change:html", draw);
  draw();
  el.dataset.drawn = "";
  return () => model.off("change:html", draw);
}

export default { render };
