// The browser's end of wire.py: builds each scene from its message and the earlier ones.

const isRun = (item) => typeof item[0] === "number";
const expand = (items, known) =>
  items.flatMap((item) => (isRun(item) ? known.slice(item[0], item[0] + item[1]) : [item]));

export class Receiver {
  // Each drawing's shapes, by its name.
  sprites = new Map();
  spots = new Map();
  scene = null;

  // The scene, or null if an earlier message was missed.
  read(message) {
    const { sprites, spots, scene } = this;
    if (message.number === scene?.number && !message.shared) return scene;
    if (message.fresh) {
      sprites.clear();
      spots.clear();
    } else if (message.number !== scene?.number + 1) return null;
    for (const [name, base, ...items] of message.sprites) sprites.set(name, expand(items, sprites.get(base)));
    const shown = expand(
      message.spots,
      scene?.spots.map(({ name }) => ({ name })),
    );
    for (const change of shown) spots.set(change.name, { ...spots.get(change.name), ...change });
    this.scene = { ...message, spots: shown.map(({ name }) => ({ ...spots.get(name) })) };
    return this.scene;
  }
}
