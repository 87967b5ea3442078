// The browser's storage, and the shelf of autosaves in it.

const PREFIX = "rules-explorer:";
const LATEST = 20;
const LARGEST = 20;

// Storage may be full, or be refused to a framed page.
export function read(area, key) {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function write(area, key, value) {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function shelfOf(game) {
  return [read("localStorage", `${game}:shelf`)].flat().filter((entry) => typeof entry?.link === "string");
}

// The study that this tab had open, or else the latest of any.
export function lastOf(game) {
  const when = read("sessionStorage", `${game}:when`);
  return shelfOf(game).find((entry) => entry.when === when) ?? shelfOf(game)[0];
}

// A study is known by its content, so two tabs never overwrite each other's work.
export function shelve(game, entry, replacedLink) {
  const shelf = shelfOf(game);
  const when = Math.max(Date.now(), (shelf[0]?.when ?? 0) + 1);
  const earlier = shelf.filter(({ link }) => link !== replacedLink && link !== entry.link);
  // Browsing through many small examples must not push real work off the shelf.
  const bySize = earlier.slice(LATEST - 1).sort((a, b) => b.link.length - a.link.length);
  const others = earlier.filter((each, n) => n < LATEST - 1 || bySize.indexOf(each) < LARGEST);
  if (!write("localStorage", `${game}:shelf`, [{ ...entry, when }, ...others])) return false;
  write("sessionStorage", `${game}:when`, when);
  return true;
}

export function backup() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const names = keys.map((key) => key.slice(PREFIX.length));
  const stored = Object.fromEntries(names.map((name) => [name, read("localStorage", name)]));
  return JSON.stringify({ format: "backup", version: 1, stored }, null, 1);
}

// Shelves and lists of finished lessons are joined. Nothing that the browser has is overwritten.
export function restore(stored) {
  const join = (name, had, backedUp) => {
    if (!Array.isArray(backedUp) || !Array.isArray(had)) return had ?? backedUp;
    if (!name.endsWith(":shelf")) return [...new Set([...had, ...backedUp])];
    const missing = backedUp.filter((entry) => !had.some((each) => each?.link === entry?.link));
    return [...had, ...missing].sort((a, b) => b?.when - a?.when);
  };
  const written = Object.entries(stored).map(([name, value]) =>
    write("localStorage", name, join(name, read("localStorage", name), value)),
  );
  return written.every(Boolean);
}
