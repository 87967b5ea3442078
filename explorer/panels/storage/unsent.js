// What has been typed or chosen but has not reached the kernel, as when the connection is down.

const FIELDS = ":is(input, textarea, select)[name]:not([type=file], [readonly])";

function isChanged(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return (
    field.selectedIndex !==
    Math.max(
      [...field.options].findIndex((option) => option.defaultSelected),
      0,
    )
  );
}

// A field that acts at once is drawn anew only after it loses the focus, so it is unsent only while an answer is due.
const isUnsent = (field) => isChanged(field) && (!field.dataset.do || field.closest("[data-waiting]"));

export function unsentIn(page) {
  const fields = [...page.querySelectorAll(FIELDS)].filter(isUnsent);
  return fields.map(({ name, value, checked, type }) => ({ name, value, checked, type }));
}

// Gives the texts whose fields are gone.
export function refill(page, unsent) {
  const homeless = [];
  for (const { name, value, checked, type } of unsent) {
    const fits = (each) => each.name === name && (type !== "checkbox" || each.value === value);
    const field = [...page.querySelectorAll(FIELDS)].find(fits);
    if (field) {
      Object.assign(field, type === "checkbox" ? { checked } : { value });
      field.closest("details")?.setAttribute("open", "");
      field.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (["text", "textarea"].includes(type) && value.trim()) homeless.push(value);
  }
  return homeless;
}
