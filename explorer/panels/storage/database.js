// The browser's records, in IndexedDB. `explorer/storage` makes the changes, and says what the records mean.

import { openDB } from "idb";

const NAME = "rules-explorer";
const OLD_PREFIX = `${NAME}:`;
const JOINED = /:(lesson|quiz):/;
const channel = new BroadcastChannel(NAME);
const listeners = new Set();
let opened;

function database() {
  const upgrade = (fresh) => fresh.createObjectStore("records").createIndex("stamp", "stamp");
  opened ??= openDB(NAME, 1, { upgrade, terminated: () => (opened = null) });
  return opened;
}

const isObject = (value) => value?.constructor === Object;
const isStudy = (key) => key.includes(":study:");
const newKey = (key) => key.replace(/[^:]*$/, crypto.getRandomValues(new BigUint64Array(1))[0].toString(36));

// A JSON merge patch (RFC 7386).
function patched(old, patch) {
  if (!isObject(patch)) return patch;
  const fields = new Map(Object.entries(isObject(old) ? old : {}));
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) fields.delete(name);
    else fields.set(name, patched(fields.get(name), value));
  }
  return Object.fromEntries(fields);
}

async function studyKey(store, stamps) {
  for (const stamp of stamps) {
    const key = (await store.index("stamp").getAllKeys(stamp ?? "")).find(isStudy);
    if (key) return key;
  }
}

// A study that another tab has changed meanwhile is left alone. If this tab has changed it too, both are kept.
async function saveStudy(store, { key: prefix, study, replaces, edited }) {
  const key = await studyKey(store, [...replaces.toReversed(), study.stamp]);
  if (edited) return [[key ?? newKey(prefix), { ...study, when: Date.now() }]];
  return key ? [[key, { ...study, when: (await store.get(key)).when }]] : [];
}

// Nothing that the browser has is overwritten.
async function add(store, records) {
  const writes = [];
  for (const [key, value] of Object.entries(records)) {
    const had = await store.get(key);
    if (isStudy(key)) {
      if (!(await studyKey(store, [value?.stamp]))) writes.push([had ? newKey(key) : key, value]);
    } else if (had === undefined) writes.push([key, value]);
    else if (JOINED.test(key)) writes.push([key, patched(value, had)]);
  }
  return writes;
}

async function writesFor(store, change) {
  if (change.study) return saveStudy(store, change);
  if (change.add) return add(store, change.add);
  return [[change.key, patched(await store.get(change.key), change.patch)]];
}

// All of the changes or none. Every page of this browser is then told which records have changed.
export async function apply(changes) {
  const transaction = (await database()).transaction("records", "readwrite");
  const { store } = transaction;
  const keys = new Set();
  const write = async () => {
    for (const change of changes) {
      for (const [key, value] of await writesFor(store, change)) {
        await (value === null ? store.delete(key) : store.put(value, key));
        keys.add(key);
      }
    }
  };
  const undo = (error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  await Promise.all([write().catch(undo), transaction.done]);
  for (const name of changes.flatMap((change) => change.moved ?? []))
    localStorage.removeItem(OLD_PREFIX + name);
  channel.postMessage([...keys]);
  return [...keys];
}

// Hears of the changes that other pages make. Gives a function that tells the others in this same document.
export function watch(listener, signal) {
  listeners.add(listener);
  channel.addEventListener("message", ({ data }) => listener(data), { signal });
  signal.addEventListener("abort", () => listeners.delete(listener));
  return (keys) => {
    for (const other of listeners) if (other !== listener) other(keys);
  };
}

// By key, with null for one that is missing. Without `keys`, all of them.
export async function read(keys) {
  const { store } = (await database()).transaction("records");
  const wanted = keys ?? (await store.getAllKeys());
  const values = await Promise.all(wanted.map((key) => store.get(key)));
  return Object.fromEntries(wanted.map((key, n) => [key, values[n] ?? null]));
}

// What earlier releases kept in localStorage, until it has been moved here.
export function oldKeys() {
  const parsed = (text) => {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  };
  const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(OLD_PREFIX));
  return Object.fromEntries(ours.map(([key, text]) => [key.slice(OLD_PREFIX.length), parsed(text)]));
}
