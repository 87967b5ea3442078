// The score pad's own keys, for a touch screen: one tap enters a number and goes on to the next field.

const NEXT = "[enterkeyhint=next]";

// `skips` passes over fields, such as the rest of a row.
export function focusBeside(el, field, step, skips = () => false) {
  const fields = [...el.querySelectorAll(NEXT)];
  const at = fields.indexOf(field);
  const onward = step > 0 ? fields.slice(at + 1) : fields.slice(0, at).reverse();
  const other = onward.find((each) => !skips(each));
  if (!other) return field.blur();
  other.focus({ preventScroll: true });
  other.scrollIntoView({ block: "nearest" });
}

function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function press(el, field, key) {
  const several = field.dataset.keys === "several";
  if (key === "row") {
    focusBeside(el, field, 1, (other) => other.closest("tr") === field.closest("tr"));
  } else if (key === "done") {
    field.blur();
  } else if (key === "keyboard") {
    field.blur();
    field.inputMode = "decimal";
    field.focus();
  } else if (key === "erase") {
    if (field.value) write(field, several ? field.value.replace(/\d*\D*$/, "") : "");
    else focusBeside(el, field, -1);
  } else if (several) {
    write(field, `${field.value.trimEnd()} ${key}`.trimStart());
    field.scrollLeft = field.scrollWidth;
  } else {
    write(field, key);
    focusBeside(el, field, 1);
  }
}

export function listenToKeypad(el) {
  // The field keeps the focus.
  el.addEventListener("mousedown", (event) => event.target.closest(".rx-keypad") && event.preventDefault());
  el.addEventListener("click", ({ target }) => {
    const key = target.closest("[data-types]")?.dataset.types;
    if (key && document.activeElement.dataset.keys) press(el, document.activeElement, key);
  });
  el.addEventListener("focusin", ({ target }) => {
    if (target.dataset.keys) target.scrollIntoView({ block: "nearest" });
  });
}
