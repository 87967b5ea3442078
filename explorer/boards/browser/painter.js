// Paints the scenes of wire.py on a Bokeh plot, through Bokeh's public API alone.

const FONT = "Helvetica, Arial, 'Liberation Sans', Roboto, 'Noto Sans CJK KR', 'Malgun Gothic', sans-serif";
const LAYERS = ["ground", "pieces", "top", "hover"];

function arcPoints(x, y, r, from, to, count) {
  return Array.from({ length: count + 1 }, (_, n) => {
    const angle = from + ((to - from) * n) / count;
    return [x + r * Math.cos(angle), y + r * Math.sin(angle)];
  });
}

function outline([kind, , , , ...at]) {
  if (kind === "polygon") return at[0];
  // There and back again, so that a line is a patch too and keeps its place in the painter's order.
  if (kind === "line") return at[0].concat(at[0].slice(1, -1).reverse());
  if (kind === "circle") return arcPoints(...at, 0, 2 * Math.PI, Math.min(72, 8 + Math.round(at[2])));
  const [x, y, w, h] = at;
  const r = Math.min(at[4], w / 2, h / 2);
  const corners = [
    [x + w - r, y + h - r],
    [x + r, y + h - r],
    [x + r, y + r],
    [x + w - r, y + r],
  ];
  if (!r) return corners;
  const quarter = Math.PI / 2;
  return corners.flatMap((corner, n) =>
    arcPoints(...corner, r, n * quarter, (n + 1) * quarter, r > 6 ? 5 : 2),
  );
}

// Bokeh takes colours as 32-bit RGBA without parsing them.
const rgba = (colour) => (colour ? Number.parseInt(colour.slice(1).padEnd(8, "f"), 16) : 0);
const noShapes = () => ({ xs: [], ys: [], fill: [], line: [], width: [] });
const noWords = () => ({ x: [], y: [], text: [], colour: [], size: [], align: [], style: [] });
const field = (name) => ({ field: name });

// All layers but the ground are overlays, which Bokeh repaints on a canvas of their own.
function addLayer(Bokeh, plot, layer) {
  const shapes = new Bokeh.ColumnDataSource({ data: noShapes() });
  const words = new Bokeh.ColumnDataSource({ data: noWords() });
  const patches = new Bokeh.Patches({
    xs: field("xs"),
    ys: field("ys"),
    fill_color: field("fill"),
    line_color: field("line"),
    line_width: field("width"),
    line_join: "round",
    line_cap: "round",
  });
  const text = new Bokeh.Text({
    x: field("x"),
    y: field("y"),
    text: field("text"),
    text_color: field("colour"),
    text_font: { value: FONT },
    text_baseline: "middle",
    text_font_size: field("size"),
    text_align: field("align"),
    text_font_style: field("style"),
  });
  const level = layer === "ground" ? "glyph" : "overlay";
  // Bokeh prepares a glyph for each state of selection, and would measure all the words again for each.
  const unused = (glyph) => ({
    level,
    selection_glyph: glyph,
    nonselection_glyph: glyph,
    muted_glyph: glyph,
  });
  plot.add_glyph(patches, shapes, unused(new Bokeh.Patches()));
  plot.add_glyph(text, words, unused(new Bokeh.Text({ text: { value: null } })));
  return { shapes, words };
}

export class Painter {
  static async on(Bokeh, element) {
    const plot = new Bokeh.Plot({
      x_range: new Bokeh.Range1d(),
      y_range: new Bokeh.Range1d(),
      sizing_mode: "stretch_both",
      toolbar_location: null,
      min_border: 0,
      title: null,
      outline_line_color: null,
      background_fill_color: null,
      border_fill_color: null,
      context_menu: null,
    });
    const layers = Object.fromEntries(LAYERS.map((layer) => [layer, addLayer(Bokeh, plot, layer)]));
    const view = await Bokeh.Plotting.show(plot, element);
    return Object.assign(new Painter(), { element, plot, layers, view });
  }

  painted = {};
  zoom = 0;

  // `sprites` holds each drawing's shapes by its name.
  show(scene, sprites) {
    const zoom = this.element.clientWidth / scene.width;
    if (!zoom) return;
    if (zoom !== this.zoom) this.painted = {};
    this.zoom = zoom;
    this.sprites = sprites;
    this.plot.x_range.setv({ start: 0, end: scene.width });
    this.plot.y_range.setv({ start: scene.height, end: 0 });
    for (const [layer, name] of Object.entries(scene.layers)) this.paint(layer, name);
  }

  paint(layer, name) {
    if (!this.zoom || this.painted[layer] === name) return;
    this.painted[layer] = name;
    const data = { shapes: noShapes(), words: noWords() };
    if (name) this.flatten(name, 0, 0, 1, 0, data);
    for (const [kind, source] of Object.entries(this.layers[layer])) source.data = data[kind];
  }

  flatten(name, x0, y0, scale, turn, data) {
    const { shapes, words } = data;
    const c = scale * Math.cos((turn * Math.PI) / 180);
    const s = scale * Math.sin((turn * Math.PI) / 180);
    for (const shape of this.sprites.get(name)) {
      if (shape[0] === "put") {
        const [, part, x, y, by, more] = shape;
        this.flatten(part, x0 + c * x - s * y, y0 + s * x + c * y, scale * by, turn + more, data);
      } else if (shape[0] === "text") {
        const [, colour, align, size, x, y, text, bold] = shape;
        if (!text) continue;
        words.x.push(x0 + c * x - s * y);
        words.y.push(y0 + s * x + c * y);
        words.text.push(text);
        words.colour.push(rgba(colour));
        words.align.push(align);
        words.style.push(bold ? "bold" : "normal");
        words.size.push(`${Math.round(size * scale * this.zoom * 2) / 2}px`);
      } else {
        shape.points ??= outline(shape);
        shapes.xs.push(shape.points.map((point) => x0 + c * point[0] - s * point[1]));
        shapes.ys.push(shape.points.map((point) => y0 + s * point[0] + c * point[1]));
        shapes.fill.push(rgba(shape[1]));
        shapes.line.push(rgba(shape[2]));
        shapes.width.push(shape[2] ? shape[3] * scale * this.zoom : 0);
      }
    }
  }

  remove() {
    this.view.remove();
  }
}
