// Keeps track of the parts of one of Bokeh's canvases that have changed, so that only those are painted anew.

const CELL = 32;

class Damage {
  constructor(layer) {
    Object.assign(this, { canvas: layer.canvas, boxes: null, cells: null, size: "" });
    const clear = layer.clear.bind(layer);
    layer.clear = () => (this.clip(layer.ctx), clear());
  }

  // Each item is [hash, left, top, right, bottom], in CSS pixels.
  compare(before, after) {
    for (const [these, those] of [[before, after], [after, before]]) {
      const counts = new Map();
      for (const [hash] of those) counts.set(hash, (counts.get(hash) ?? 0) + 1);
      for (const item of these) {
        const left = counts.get(item[0]) ?? 0;
        left ? counts.set(item[0], left - 1) : (this.boxes ??= []).push(item);
      }
    }
  }

  everything() {
    this.size = "";
  }

  someCell([, left, top, right, bottom], test) {
    const [x0, y0, x1, y1] = [left, top, right, bottom].map((at) => Math.floor((at * this.ratio) / CELL));
    for (let y = Math.max(y0, 0); y <= Math.min(y1, this.rows - 1); y++) {
      for (let x = Math.max(x0, 0); x <= Math.min(x1, this.columns - 1); x++) if (test(y * this.columns + x)) return true;
    }
    return false;
  }

  // A paint that we did not ask for, or one on a canvas of a new size, covers everything.
  clip(context) {
    const { boxes, canvas } = this, size = `${canvas.width} ${canvas.height}`, whole = !boxes || size !== this.size;
    Object.assign(this, { boxes: null, cells: null, size, ratio: context.getTransform().a });
    if (whole) return;
    Object.assign(this, { columns: Math.ceil(canvas.width / CELL), rows: Math.ceil(canvas.height / CELL) });
    const cells = (this.cells = new Uint8Array(this.columns * this.rows)), transform = context.getTransform();
    for (const box of boxes) this.someCell(box, (cell) => void (cells[cell] = 1));
    context.resetTransform(), context.beginPath();
    cells.forEach((damaged, cell) => damaged && context.rect((cell % this.columns) * CELL, Math.floor(cell / this.columns) * CELL, CELL, CELL));
    context.clip(), context.setTransform(transform);
  }

  touches(item) {
    return !this.cells || this.someCell(item, (cell) => this.cells[cell]);
  }
}
