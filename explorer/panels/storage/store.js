// Keeps a page's kernel and the browser's records in step.

import { apply, oldKeys, read, watch } from "./database.js";
import { recall, remember } from "./tab.js";

const isDeletion = (change) => change.patch === null;

// A study's link is sent only when it is opened.
function listed([key, value]) {
  if (!key.includes(":study:") || !value) return [key, value];
  const { link, left, ...entry } = value;
  return [key, { ...entry, date: new Date(value.when ?? 0).toLocaleString(), ...(value.lesson && { link }) }];
}

export class Store {
  // `tell(data)` sends records and confirmations to the kernel.
  constructor(game, tell, signal) {
    Object.assign(this, { game, tell, waiting: {}, taken: 0, busy: 0, turn: Promise.resolve() });
    this.tellOthers = watch((keys) => this.report(keys, { foreign: true }), signal);
  }

  isOurs = (key) => key.startsWith(`${this.game}:`) || !key.includes(":");

  list(records) {
    const ours = Object.entries(records).filter(([key]) => this.isOurs(key));
    return Object.fromEntries(ours.map(listed));
  }

  async report(keys, more) {
    const ours = keys.filter(this.isOurs);
    if (ours.length || more.stored) this.tell({ records: this.list(await read(ours)), ...more });
  }

  // What the kernel starts from. The last page of this tab may have left changes that it had no time or room for.
  async greeting() {
    const shown = recall(this.game, "study");
    try {
      const left = recall(this.game, "changes") ?? [];
      this.left = await apply(left).then(
        () => [],
        () => left,
      );
      remember(this.game, "changes", this.left);
      const records = await read();
      const studies = Object.entries(records).filter(([key]) => key.startsWith(`${this.game}:study:`));
      const entries = studies.map(([, entry]) => entry).filter((entry) => entry && !entry.lesson);
      const [latest] = entries.toSorted((a, b) => (b.when ?? 0) - (a.when ?? 0));
      return {
        records: this.list(records),
        old: oldKeys(),
        study: shown ?? latest,
        own: shown !== undefined,
      };
    } catch {
      return { study: shown, own: true };
    }
  }

  // `changes` are all that the kernel has had no confirmation of, by number.
  take(changes) {
    const fresh = Object.entries(changes).filter(([number]) => number > this.taken);
    if (!fresh.length) return this.turn;
    this.taken = Math.max(...fresh.map(([number]) => number));
    this.waiting = Object.fromEntries([
      ...Object.entries(this.waiting).filter(([n]) => n in changes),
      ...fresh,
    ]);
    for (const [, change] of fresh) if (change.shown) remember(this.game, "study", change.study);
    this.journal();
    this.busy += 1;
    this.turn = this.turn.then(() => this.write()).finally(() => (this.busy -= 1));
    return this.turn;
  }

  journal() {
    remember(this.game, "changes", [...(this.left ?? []), ...Object.values(this.waiting)]);
  }

  // Deletions go first and alone, because they may make room for the rest. What fails is tried again with the next change.
  async write() {
    const waiting = Object.entries(this.waiting);
    const batches = [true, false].map((wanted) =>
      waiting.filter(([, change]) => isDeletion(change) === wanted),
    );
    for (const batch of batches.filter((each) => each.length)) {
      const changes = batch.map(([, change]) => change);
      const left = isDeletion(changes[0]) ? [] : (this.left ?? []);
      let keys;
      try {
        keys = await apply([...left, ...changes]);
      } catch {
        return this.tell({ failed: true });
      }
      if (left.length) this.left = [];
      for (const [number] of batch) delete this.waiting[number];
      this.journal();
      this.persisting ??= navigator.storage?.persist?.();
      this.tellOthers(keys);
      await this.report(keys, { stored: batch.map(([number]) => Number(number)) });
    }
  }

  // A change of the browser's own, as the page goes away.
  leave(change) {
    this.waiting.leaving = change;
    this.journal();
    delete this.waiting.leaving;
    apply([change]).catch(() => {});
  }
}
