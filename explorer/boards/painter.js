// Paints the scenes of wire.py on the figure of figure.py.

function arcPoints(x, y, r, from, to, count, points) {
  for (let n = 0; n <= count; n++) {
    const angle = from + ((to - from) * n) / count;
    points.push([x + r * Math.cos(angle), y + r * Math.sin(angle)]);
  }
  return points;
}

function outline([kind, , , , ...at]) {
  if (kind === "polygon") return at[0];
  // There and back again, so that a line is a patch too and keeps its place in the painter's order.
  if (kind === "line") return at[0].concat(at[0].slice(1, -1).reverse());
  if (kind === "circle") return arcPoints(...at, 0, 2 * Math.PI, Math.min(72, 8 + Math.round(at[2])), []);
  const [x, y, w, h] = at, r = Math.min(at[4], w / 2, h / 2), points = [];
  const corners = [[x + w - r, y + h - r], [x + r, y + h - r], [x + r, y + r], [x + w - r, y + r]];
  if (!r) return corners;
  corners.forEach((corner, n) => arcPoints(...corner, r, (n * Math.PI) / 2, ((n + 1) * Math.PI) / 2, r > 6 ? 5 : 2, points));
  return points;
}

// Bokeh takes colours as 32-bit RGBA without parsing them.
const rgba = (colour) => (colour ? parseInt(colour.slice(1).padEnd(8, "f"), 16) : 0);

const hashOf = (text) => [...text].reduce((hash, sign) => Math.imul(hash ^ sign.codePointAt(0), 0x01000193), 0x811c9dc5);

// Bokeh prepares each glyph five times over, indexes it, and measures each word thrice. A board is never
// selected, zoomed or hit-tested, and its words have no boxes, so all that can rest.
function lighten(renderer, damage) {
  const rest = () => {}, { glyph, model } = renderer;
  for (const use of ["decimated", "selection", "nonselection", "muted"]) {
    Object.assign(renderer[`${use}_glyph`], { set_data: rest, set_visuals: rest, after_visuals: rest, map_data: rest });
  }
  Object.assign(glyph, { index_data: rest, _mask_data: null });
  const words = model.glyph.type === "Text", paint = words ? paintWords : glyph._paint;
  if (words) Object.assign(glyph, { _set_lazy_data: rest, after_visuals: rest });
  glyph._paint = (context, indices) => {
    const { item } = model.data_source.data;
    paint.call(glyph, context, indices.filter((n) => damage.touches(item[n])));
  };
}

function paintWords(context, indices) {
  const { text, colour, size, align, style } = this.renderer.model.data_source.data, family = this.model.text_font.value;
  let font;
  context.textBaseline = "middle";
  for (const n of indices) {
    if (font !== (font = `${style[n]} ${size[n]} ${family}`)) context.font = font;
    Object.assign(context, { fillStyle: colour[n], textAlign: align[n] }).fillText(text[n], this.sx[n], this.sy[n]);
  }
}

class Painter {
  static async on(element) {
    const figure = window.rulesExplorerFigure;
    const bokeh = window.Bokeh[figure.version] ?? window.Bokeh;
    const views = await bokeh.embed.embed_item(figure, element);
    return new Painter(element, [...views.roots][0]);
  }

  constructor(element, view) {
    Object.assign(this, { element, view, plot: view.model, sprites: new Map(), painted: {}, zoom: 0 });
    const { primary, overlays } = view.canvas_view;
    this.damage = { glyph: new Damage(primary), overlay: new Damage(overlays) };
    for (const renderer of this.plot.renderers) lighten(view.views.find_one(renderer), this.damage[renderer.level]);
  }

  learn(scene) {
    if (scene.fresh) this.sprites.clear(), (this.painted = {});
    for (const [name, shapes] of Object.entries(scene.sprites)) this.sprites.set(name, shapes);
  }

  show(scene) {
    this.scene = scene;
    const zoom = this.element.clientWidth / scene.width;
    if (!zoom) return;
    if (zoom !== this.zoom) Object.assign(this, { zoom, painted: {} });
    if (this.shape !== (this.shape = `${scene.width} ${scene.height}`)) Object.values(this.damage).forEach((each) => each.everything());
    this.plot.x_range.setv({ start: 0, end: scene.width });
    this.plot.y_range.setv({ start: scene.height, end: 0 });
    for (const [layer, name] of Object.entries(scene.layers)) this.paint(layer, name);
  }

  paint(layer, name) {
    if ((this.painted[layer] ?? null) === name && (name || layer in this.painted)) return;
    this.painted[layer] = name;
    const shapes = { xs: [], ys: [], fill: [], line: [], width: [], item: [] };
    const words = { x: [], y: [], text: [], colour: [], size: [], align: [], style: [], item: [] };
    if (name) this.flatten(name, 0, 0, 1, 0, shapes, words);
    for (const [kind, data] of Object.entries({ shapes, words })) {
      const source = this.plot.document.get_model_by_name(`${layer}-${kind}`);
      const before = source.data.item ?? [];
      if (before.length === data.item.length && before.every(([hash], n) => hash === data.item[n][0])) continue;
      this.damage[layer === "ground" ? "glyph" : "overlay"].compare(before, data.item);
      source.setv({ data }, { check_eq: false, sync: false });
    }
  }

  // What a shape or a word looks like and where it lies, for Damage.
  item(look, xs, ys, marginX, marginY) {
    const { zoom } = this, mix = (hash, n) => Math.imul(hash ^ (hash >>> 15) ^ Math.round(n * zoom * 64), 0x9e3779b1);
    const hash = ys.reduce(mix, xs.reduce(mix, mix(look, marginX)));
    const [left, right, top, bottom] = [Math.min(...xs) - marginX, Math.max(...xs) + marginX, Math.min(...ys) - marginY, Math.max(...ys) + marginY];
    return [hash, left * zoom - 2, top * zoom - 2, right * zoom + 2, bottom * zoom + 2];
  }

  flatten(name, x0, y0, scale, turn, shapes, words) {
    const c = scale * Math.cos((turn * Math.PI) / 180), s = scale * Math.sin((turn * Math.PI) / 180);
    for (const shape of this.sprites.get(name) ?? []) {
      if (shape[0] === "put") {
        const [, part, x, y, by, more] = shape;
        this.flatten(part, x0 + c * x - s * y, y0 + s * x + c * y, scale * by, turn + more, shapes, words);
      } else if (shape[0] === "text") {
        const [, colour, align, size, x, y, text, bold] = shape;
        if (!text) continue;
        words.x.push(x0 + c * x - s * y), words.y.push(y0 + s * x + c * y), words.text.push(text);
        words.colour.push(colour), words.align.push(align), words.style.push(bold ? "bold" : "normal");
        words.size.push(`${Math.round(size * scale * this.zoom * 2) / 2}px`);
        const reach = size * scale * (text.length * (align === "center" ? 0.55 : 1.1) + 0.5);
        words.item.push(this.item((shape.look ??= hashOf(`${shape.slice(0, 4)}${text}${bold}`)), words.x.slice(-1), words.y.slice(-1), reach, size * scale));
      } else {
        const points = (shape.points ??= outline(shape));
        shapes.xs.push(points.map((point) => x0 + c * point[0] - s * point[1]));
        shapes.ys.push(points.map((point) => y0 + s * point[0] + c * point[1]));
        shapes.fill.push(rgba(shape[1])), shapes.line.push(rgba(shape[2]));
        shapes.width.push(shape[2] ? shape[3] * scale * this.zoom : 0);
        shapes.item.push(this.item((shape.look ??= hashOf(`${shape.slice(0, 4)}`)), shapes.xs.at(-1), shapes.ys.at(-1), shape[3] * scale, shape[3] * scale));
      }
    }
  }
}
