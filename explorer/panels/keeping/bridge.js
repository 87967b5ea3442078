// What only the browser can do for a page: keep studies, follow the address, hear keys.

import { lineTo, saveFile } from "../browser/line.js";
import { backup, lastOf, read, restore, shelfOf, shelve, write } from "./shelf.js";

const SAVE_AFTER = 200;
const WORTH_KEEPING = 20;
const KEYS = { ArrowLeft: "undo", ArrowRight: "redo", Home: "first", End: "last" };

function onKey(page, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape") return page.querySelector("[data-escape]")?.click();
  if (event.target.closest("input, textarea, select, .rx-scroll[tabindex]")) return;
  const button = KEYS[event.key] && page.querySelector(`.rx-controls [data-do=${KEYS[event.key]}]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}

// What has been stored, for all views of a page. So nothing is stored twice, or over what another tab stored since.
const stores = new Map();

function connect(model, el, page, signal) {
  const served = "rulesExplorerServed" in window;
  const { game } = model.get("status");
  const post = lineTo(model, el, signal);
  if (!stores.has(model.get("layout"))) stores.set(model.get("layout"), { saves: {}, kept: {} });
  const store = stores.get(model.get("layout"));
  const last = lastOf(game);
  let greeted = false;
  let saving;

  const stored = () => ({
    address: served ? location.href.split("#")[0] : "",
    served,
    shelf: shelfOf(game).map(({ title, moves, when }) => ({
      title,
      moves,
      when,
      date: new Date(when).toLocaleString(),
    })),
    box: read("localStorage", `${game}:box`),
    place: read("localStorage", `${game}:place`),
    done: read("localStorage", `${game}:done`) ?? [],
  });
  const send = (what, arg = "", data = {}) => post({ do: what, arg, data: { ...data, stored: stored() } });
  const toOpen = (entry) => entry && { link: entry.link, seats: entry.seats };
  const fragment = () => (served ? location.hash.slice(1) : "");

  function fault(text) {
    const onclick = () => el.replaceChildren();
    el.replaceChildren(
      Object.assign(document.createElement("p"), { textContent: text, role: "alert", onclick }),
    );
  }

  function save({ opened, resumed, entry }) {
    const before = store.saves[opened];
    if (!entry || JSON.stringify(before) === JSON.stringify(entry)) return;
    // Firefox asks its user, so this waits until there is some work to keep.
    if (entry.moves > WORTH_KEEPING) store.persisting ??= navigator.storage?.persist?.();
    if (shelve(game, entry, before?.link ?? (resumed && last?.link))) store.saves[opened] = entry;
    else fault("This browser cannot keep your study. Save it as a file.");
  }

  function keep() {
    for (const [key, value] of Object.entries(model.get("kept"))) {
      if (JSON.stringify(store.kept[key]) === JSON.stringify(value)) continue;
      store.kept[key] = value;
      const merged = key === "done" ? [...new Set([...stored().done, ...value])] : value;
      write("localStorage", key === "language" ? key : `${game}:${key}`, merged);
    }
  }

  // Each part of the page is a step of the browser's history. A link that has been opened is not.
  function follow(wanted) {
    if (!served || wanted === fragment()) return;
    const address = wanted ? `#${wanted}` : location.href.split("#")[0];
    const alias = fragment().split("=")[0] === wanted.split("=")[0] && wanted.startsWith("rules");
    if (!greeted || alias || /^(open=|explore)/.test(fragment())) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
  }

  function update() {
    const status = model.get("status");
    const waiting = page.querySelector("[data-waiting]") !== null;
    const attributes = {
      "data-mode": status.mode,
      "data-tab": status.tab,
      "data-reading": status.reading,
      "data-drawer": status.drawer,
      "data-busy": waiting || status.working || status.unsaved,
      lang: status.language,
    };
    // Setting one of these restyles the whole page, even to the value that it had.
    for (const [name, value] of Object.entries(attributes)) {
      if (page.getAttribute(name) !== `${value}`) page.setAttribute(name, value);
    }
    if ("waiting" in el.dataset) return;
    follow(status.fragment);
    greeted = true;
    if (!status.unsaved || saving) return;
    saving = setTimeout(() => {
      saving = null;
      send("autosave");
    }, SAVE_AFTER);
  }

  function receive() {
    save(model.get("spare"));
    save(model.get("shelved"));
    save(model.get("autosave"));
    keep();
    update();
  }

  const errands = {
    stored: () => send("stored"),
    backup: () => saveFile("rules-explorer.backup.json", new Blob([backup()], { type: "application/json" })),
    restore(errand) {
      if (!restore(errand.stored)) fault("This browser has no room for all of the backup. Keep the file.");
      send("stored");
    },
    copy: async ({ text }) => {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        fault(
          "The browser did not let the page copy the link. Select it in its field, and copy it yourself.",
        );
      }
    },
    fault: ({ text }) => fault(text),
    unshelve({ when }) {
      const entry = shelfOf(game).find((each) => each.when === when);
      if (entry) send("unshelve", "", { autosave: toOpen(entry) });
    },
  };

  page.addEventListener("rx-waiting", update, { signal });
  page.addEventListener("rx-errand", ({ detail }) => errands[detail.kind](detail), { signal });
  (served ? document : page).addEventListener("keydown", (event) => onKey(page, event), {
    signal,
    capture: true,
  });
  if (served) addEventListener("hashchange", () => send("fragment", fragment() || "explore"), { signal });
  for (const trait of ["status", "autosave", "shelved", "spare", "kept"]) {
    model.on(`change:${trait}`, receive);
    signal.addEventListener("abort", () => model.off(`change:${trait}`, receive));
  }
  // A timer goes on after a reload from where it was.
  const keepClock = () => {
    const { key, used } = page.querySelector(".rx-clock:not([hidden])")?.dataset ?? {};
    if (key) write("localStorage", `${game}:clock`, { key, used: Number(used), when: lastOf(game)?.when });
  };
  document.addEventListener("visibilitychange", keepClock, { signal });
  addEventListener("pagehide", keepClock, { signal });
  const { when, ...clock } = read("localStorage", `${game}:clock`) ?? {};
  send("hello", fragment(), {
    autosave: last && { ...toOpen(last), left: last.left },
    clock: when && when === last?.when ? clock : null,
    language: read("localStorage", "language"),
    pace: read("localStorage", `${game}:pace`),
    chances: read("localStorage", `${game}:chances`),
    pad: read("localStorage", `${game}:pad`),
    ship: read("localStorage", `${game}:ship`),
  });
  document.body.dataset.rulesExplorer = "";
}

function render({ model, el }) {
  const ending = new AbortController();
  (function attach() {
    if (ending.signal.aborted) return;
    const page = el.closest(".rx-page");
    const drawn = page?.querySelectorAll("[data-drawn], .rx-board:last-child .rx-frame").length;
    if (drawn === model.get("parts")) connect(model, el, page, ending.signal);
    else setTimeout(attach, 5);
  })();
  return () => ending.abort();
}

export default { render };
