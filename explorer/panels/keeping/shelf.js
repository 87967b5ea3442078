// The browser's storage, and the shelf of autosaves in it.

const LATEST = 20;
const LARGEST = 20;

// Storage may be full, or be refused to a framed page.
export function read(area, key) {
  try {
    return JSON.parse(window[area].getItem(`rules-explorer:${key}`));
  } catch {
    return null;
  }
}

export function write(area, key, value) {
  try {
    window[area].setItem(`rules-explorer:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function shelfOf(game) {
  return [read("localStorage", `${game}:shelf`)].flat().filter((entry) => entry?.link);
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
