// What only the browser can do for a page: keep studies, read the address, download, hear keys.

const LATEST = 20, LARGEST = 20, SAVE_AFTER = 200;
const KEYS = { ArrowLeft: "undo", ArrowRight: "redo", Home: "first", End: "last" };

function storage(area, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[area].getItem(`rules-explorer:${key}`));
    return window[area].setItem(`rules-explorer:${key}`, JSON.stringify(value)), true;
  } catch {
    return null; // Storage is full, or is refused to a framed page.
  }
}

function render({ model, el }) {
  const served = "rulesExplorerServed" in window, listening = new AbortController();
  let page, game, mine, offered, saving, waiting = 0, status = {};
  const shelf = () => [storage("localStorage", `${game}:shelf`)].flat().filter((entry) => entry?.link);
  const stored = () => ({
    address: served ? location.href.split("#")[0] : "",
    served,
    shelf: shelf().map(({ title, moves, when }) => ({ title, moves, when, date: new Date(when).toLocaleString() })),
    box: storage("localStorage", `${game}:box`),
    place: storage("localStorage", `${game}:place`),
    done: storage("localStorage", `${game}:done`) ?? [],
  });
  const mark = () => {
    page.dataset.busy = !game || waiting > 0 || Boolean(status.working) || Boolean(status.unsaved);
    page.dataset.waiting = waiting > 0;
  };
  const send = (message) => (waiting++, mark(), model.send({ ...message, stored: stored() }));
  const kept = (entry) => entry && { link: entry.link, seats: entry.seats };
  const fragment = () => (served ? location.hash.slice(1) : "");

  // A study is known by its content, so two tabs never overwrite each other's work.
  function autosave({ link, title, moves, seats }) {
    const entry = { link, title, moves, seats, when: Date.now() };
    const earlier = shelf().filter((each) => each.link !== mine && each.link !== link);
    // Browsing through many small examples must not push real work off the shelf.
    const large = earlier.slice(LATEST - 1).sort((a, b) => b.link.length - a.link.length).slice(0, LARGEST);
    const others = earlier.filter((each, n) => n < LATEST - 1 || large.includes(each));
    if (storage("localStorage", `${game}:shelf`, [entry, ...others])) {
      (mine = link), storage("sessionStorage", `${game}:when`, entry.when);
    } else handlers.fault({ text: "This browser cannot keep your study. Save it as a file." });
  }

  const handlers = {
    game(message) {
      if (game) return;
      game = message.game;
      const when = storage("sessionStorage", `${game}:when`);
      const last = shelf().find((entry) => entry.when === when) ?? shelf()[0];
      offered = last?.link;
      send({ do: "hello", fragment: fragment(), autosave: kept(last), language: storage("localStorage", "language") });
    },
    status(message) {
      status = message;
      const attributes = { "data-mode": status.mode, "data-tab": status.tab, "data-reading": `${status.reading}`, lang: status.language };
      // Setting one of these restyles the whole page, even to the value that it had.
      for (const [name, value] of Object.entries(attributes)) if (page.getAttribute(name) !== value) page.setAttribute(name, value);
      if (status.unsaved) saving ??= setTimeout(() => ((saving = null), send({ do: "autosave" })), SAVE_AFTER);
    },
    // The kernel answers in order, so an answer before the first one is to a message that nobody counted.
    answered: () => game && (waiting = Math.max(waiting - 1, 0)),
    resumed: () => (mine = offered),
    shelve: () => (mine = null),
    autosave,
    unshelve({ when }) {
      const entry = shelf().find((each) => each.when === when);
      if (entry) send({ do: "unshelve", autosave: kept(entry) });
    },
    stored: () => send({ do: "stored" }),
    address: ({ fragment }) => served && history.replaceState(null, "", fragment ? `#${fragment}` : location.href.split("#")[0]),
    language: ({ language }) => storage("localStorage", "language", language),
    done: ({ lesson }) => storage("localStorage", `${game}:done`, [...new Set([...stored().done, lesson])]),
    box: ({ box }) => storage("localStorage", `${game}:box`, box),
    place: ({ place }) => storage("localStorage", `${game}:place`, place),
    copy: ({ text }) => navigator.clipboard?.writeText(text).catch(() => {}),
    download({ name, text }) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    fault({ text }) {
      el.replaceChildren(Object.assign(document.createElement("p"), { textContent: text, role: "alert", onclick: () => el.replaceChildren() }));
    },
  };

  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") return page.querySelector("[data-escape]")?.click();
    if (event.target.closest("input, textarea, select, .rx-scroll[tabindex]")) return;
    const button = KEYS[event.key] && page.querySelector(`.rx-controls [data-do=${KEYS[event.key]}]`);
    if (button) event.preventDefault(), button.click();
  }

  function receive(message) {
    if (page) handlers[message.kind]?.(message), mark();
  }

  (function attach() {
    if (listening.signal.aborted) return;
    if (el.closest(".rx-page")?.querySelectorAll("[data-drawn], .rx-board:last-child .rx-frame").length !== model.get("parts")) return setTimeout(attach, 5);
    page = el.closest(".rx-page");
    document.body.dataset.rulesExplorer = "";
    const options = { signal: listening.signal };
    page.addEventListener("rx-sent", () => (waiting++, mark()), options);
    (served ? document : page).addEventListener("keydown", onKey, options);
    if (served) addEventListener("hashchange", () => send({ do: "fragment", fragment: fragment() }), options);
    mark(), model.send({ do: "game" });
  })();
  model.on("msg:custom", receive);
  return () => (listening.abort(), model.off("msg:custom", receive));
}

export default { render };
