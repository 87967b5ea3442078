// Draws a Chart of chart.py in an element that is in the document, and gives a function that removes it.
// A tap on a mark that has tooltips calls `picked` with that mark's row of the data.
export function drawChart(Bokeh, element, chart, picked) {
  const plot = Bokeh.Plotting.figure(chart.options);
  for (const [part, properties] of Object.entries(chart.parts)) {
    Object.assign(plot[part], properties);
  }
  for (const glyph of chart.glyphs) {
    const source = new Bokeh.ColumnDataSource({ data: glyph.data, name: glyph.name });
    const renderers = [plot[glyph.method]({ ...glyph.arguments, source })];
    if (!glyph.tooltips.length) continue;
    plot.add_tools(new Bokeh.HoverTool({ renderers, tooltips: glyph.tooltips }));
    if (!picked) continue;
    const callback = () => {
      const [row] = source.inspected.indices;
      picked(Object.fromEntries(Object.entries(glyph.data).map(([name, column]) => [name, column[row]])));
    };
    plot.toolbar.tools = [
      ...plot.toolbar.tools,
      new Bokeh.TapTool({ renderers, callback, behavior: "inspect" }),
    ];
  }
  const shown = Bokeh.Plotting.show(plot, element);
  return () => shown.then(() => plot.document?.clear());
}
