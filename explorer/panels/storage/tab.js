// What this one tab must remember across a reload. sessionStorage is written at once, so no reload comes too soon.

export function recall(game, name) {
  try {
    return JSON.parse(sessionStorage.getItem(`rules-explorer:${game}:${name}`)) ?? undefined;
  } catch {
    return undefined;
  }
}

// What does not fit is forgotten, rather than left as it was. Storage may also be refused to a framed page.
export function remember(game, name, value) {
  try {
    sessionStorage.removeItem(`rules-explorer:${game}:${name}`);
    sessionStorage.setItem(`rules-explorer:${game}:${name}`, JSON.stringify(value ?? null));
  } catch {}
}
