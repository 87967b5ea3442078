// What a page does as a whole: it hears keys, and tells its style sheet what it shows.

const KEYS = { ArrowLeft: "undo", ArrowRight: "redo", Home: "first", End: "last" };

export function onKey(page, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape")
    return [...page.querySelectorAll("[data-escape]")].findLast((each) => each.offsetParent)?.click();
  if (event.target.closest("input, textarea, select, .rx-scroll[tabindex]")) return;
  const button = KEYS[event.key] && page.querySelector(`.rx-actions [data-do=${KEYS[event.key]}]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}

// `status` is that of `Places`.
export function showStatus(page, status, busy) {
  const attributes = {
    "data-activity": status.activity,
    "data-reading": status.reading,
    "data-side": status.side,
    "data-busy": page.querySelector("[data-waiting]") !== null || status.working || busy,
    lang: status.language,
  };
  // Setting one of these restyles the whole page, even to the value that it had.
  for (const [name, value] of Object.entries(attributes)) {
    if (page.getAttribute(name) !== `${value}`) page.setAttribute(name, value);
  }
}
