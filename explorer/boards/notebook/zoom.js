// Bokeh sizes lines and words in pixels. This keeps them in scale with the board at any width and zoom.
export default ({ plot, unit, shapes, words }) => {
  const zoom = (plot.inner_width * unit) / Math.abs(plot.x_range.end - plot.x_range.start);
  if (!zoom) return;
  for (const source of shapes) {
    source.data = { ...source.data, line_width: Array.from(source.data.size, (size) => size * zoom) };
  }
  for (const source of words) {
    source.data = { ...source.data, font_size: Array.from(source.data.size, (size) => `${size * zoom}px`) };
  }
};
