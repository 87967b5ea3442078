// What only the browser can do for a page: keep studies, follow the address, hear keys.

import { onKey, showStatus } from "../browser/frame.js";
import { lineTo, saveFile } from "../browser/line.js";
import { read } from "./database.js";
import { Store } from "./store.js";
import { recall, remember } from "./tab.js";
import { refill, unsentIn } from "./unsent.js";

const SAVE_AFTER = 200;

async function connect(model, el, page, signal) {
  const served = "rulesExplorerServed" in window;
  const { game } = model.get("status");
  const post = lineTo(model, el, signal);
  const send = (what, arg = "", data = {}) => post({ do: what, arg, data });
  const fragment = () => (served ? location.hash.slice(1) : "");
  const unsent = recall(game, "unsent");
  let introduced;
  const hello = new Promise((resolve) => {
    introduced = resolve;
  });
  const store = new Store(game, (data) => hello.then(() => send("records", "", data)), signal);
  const greeting = await store.greeting();
  let greeted = false;
  let saving;

  // Each part of the page is a step of the browser's history. A link that has been opened is not.
  function follow(wanted) {
    if (!served || wanted === fragment()) return;
    const address = wanted ? `#${wanted}` : location.href.split("#")[0];
    const alias = fragment().split("=")[0] === wanted.split("=")[0] && wanted.startsWith("rules");
    if (!greeted || alias || /^(open=|explore$|play$|quiz=.*&)/.test(fragment()))
      history.replaceState(null, "", address);
    else history.pushState(null, "", address);
  }

  function update() {
    const status = model.get("status");
    showStatus(page, status, status.unsaved || store.busy > 0);
    if (greeted && served) remember("", "room", status.room);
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
    store.take(model.get("changes")).then(update);
    update();
  }

  function tellOfHomeless(texts) {
    remember(game, "unsent", null);
    if (texts.length) send("homeless", "", { texts });
  }

  const commands = {
    greeted({ study, resumed }) {
      if (served && !greeting.own && !recall(game, "study"))
        remember(game, "study", resumed && (study ?? greeting.study ?? false));
      if (unsent?.stamp === model.get("status").stamp) send("return", "", { fields: unsent.place });
      else if (unsent) tellOfHomeless(refill(document.createElement("div"), unsent.fields));
    },
    refill: () => tellOfHomeless(refill(page, unsent.fields)),
    async backup() {
      const file = { format: "backup", version: 2, stored: await read() };
      saveFile(
        "rules-explorer.backup.json",
        new Blob([JSON.stringify(file, null, 1)], { type: "application/json" }),
      );
    },
    copied: ({ copied }) => send("copied", "", { copied }),
    async unshelve({ key }) {
      store.busy += 1;
      const { [key]: study } = await read([key]).finally(() => (store.busy -= 1));
      send(study ? "unshelve" : "records", "", study ? { study } : { records: { [key]: null } });
    },
  };

  page.addEventListener("rx-waiting", update, { signal });
  page.addEventListener("rx-command", ({ detail }) => commands[detail.kind]?.(detail), { signal });
  (served ? document : page).addEventListener("keydown", (event) => onKey(page, event), {
    signal,
    capture: true,
  });
  if (served) addEventListener("hashchange", () => send("fragment", fragment() || "explore"), { signal });
  for (const trait of ["status", "changes"]) {
    model.on(`change:${trait}`, receive);
    signal.addEventListener("abort", () => model.off(`change:${trait}`, receive));
  }
  // A timer goes on after a reload from where it was.
  const keepClock = () => {
    const { key, used } = page.querySelector(".rx-clock:not([hidden])")?.dataset ?? {};
    const { stamp } = model.get("status");
    if (key) store.leave({ key: `${game}:clock`, patch: { key, used: Number(used), stamp } });
  };
  const keepUnsent = () => {
    const { stamp, fields: place } = model.get("status");
    const fields = unsentIn(page);
    if (fields.length) remember(game, "unsent", { stamp, place, fields });
  };
  document.addEventListener("visibilitychange", keepClock, { signal });
  addEventListener("pagehide", keepClock, { signal });
  addEventListener("pagehide", keepUnsent, { signal });
  const address = served ? location.href.split("#")[0] : "";
  const reloaded = served && recall(game, "address") === address;
  send("hello", fragment(), {
    ...greeting,
    address,
    reloaded,
    room: served && Boolean(recall("", "room")),
  });
  remember(game, "address", address);
  introduced();
  receive();
  document.body.dataset.rulesExplorer = "";
}

function render({ model, el }) {
  const ending = new AbortController();
  document.body.toggleAttribute("data-served", "rulesExplorerServed" in window);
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
