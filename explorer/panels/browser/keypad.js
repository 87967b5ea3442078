// The score pad's own keys, for a touch screen: one tap enters a number and goes on to the next field.

const NEXT = "[enterkeyhint=next]";

// `skips` passes over fields, such as the rest of a row.
export function focusBeside(el, field, step, skips = () => false) {
  const fields = [...el.querySelectorAll(NEXT)];
  const at = fields.indexOf(field);
  const onward = step > 0 ? fields.slice(at + 1) : fields.slice(0, at).reverse();
  const other = onward.find((each) => !skips(each));
  if (other) other.focus({ preventScroll: Boolean(other.dataset.keys) });
  else field.blur();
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
    if ("focus" in field.dataset) field.blur();
    else focusBeside(el, field, 1);
  }
}

// A seat's key fills the row that was begun last, and leaves the focus ready for the next.
function pressForSeat(field, seat, key) {
  const part = field.closest("[data-first-seat]");
  const rows = [...part.querySelectorAll("tr:has(input)")].map((row) => [...row.querySelectorAll("input")]);
  let at = rows.findIndex((row) => row.includes(field));
  if (at > 0 && field === rows[at][0] && rows[at].every((each) => !each.value)) at -= 1;
  write(rows[at][Number(part.dataset.firstSeat) + Number(seat)], key);
  const next = rows[at + 1]?.[0];
  if (next && !next.value) next.focus({ preventScroll: true });
}

export function listenToKeypad(el) {
  // The field keeps the focus.
  el.addEventListener("mousedown", (event) => event.target.closest(".rx-keypad") && event.preventDefault());
  el.addEventListener("click", ({ target }) => {
    const { types, seat } = target.closest("[data-types]")?.dataset ?? {};
    const field = document.activeElement;
    if (!types || !field.dataset.keys) return;
    if (seat) pressForSeat(field, seat, types);
    else press(el, field, types);
  });
  el.addEventListener("focusin", ({ target }) => {
    if (target.dataset.keys) target.scrollIntoView({ block: "nearest" });
  });
}
