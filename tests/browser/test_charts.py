"""A chart drawn by BokehJS alone, from its plain data."""

from pathlib import Path

import bokeh
from msgspec import to_builtins

from explorer.analysis.simulation import Result, Simulation
from explorer.boards import charts
from explorer.boards.charts.results import score_chart

LIBRARY = Path(bokeh.__file__).parent / "server" / "static" / "js"
DRAW = """chart => {
  window.taps = [];
  window.remove = drawChart(Bokeh, document.querySelector("div"), chart, (row) => taps.push(row));
}"""


def test_a_chart_is_drawn_hovered_tapped_and_removed(browser):
    results = [Result(number, (0, 1), (10, 12), (1,), 5) for number in range(3)]
    chart = score_chart(Simulation("cryo", 0, ("greedy", "random"), results), ["Ann", "Bo"])
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.set_content('<body style="margin: 0"><div style="width: 360px"></div>')
    for script in ("bokeh.min.js", "bokeh-api.min.js"):
        page.add_script_tag(path=LIBRARY / script)
    module = Path(charts.__file__).with_name("chart.js").read_text(encoding="utf-8")
    page.add_script_tag(content=module + "window.drawChart = drawChart;", type="module")
    page.wait_for_function("() => 'drawChart' in window")
    page.evaluate(DRAW, to_builtins(chart))
    page.wait_for_function("Bokeh.documents[0]?.is_idle")
    page.mouse.move(299, 150)
    page.get_by_text("Games:").wait_for()
    page.mouse.click(300, 150)
    page.wait_for_function("taps.length")
    assert [(row["tip0"], row["tip1"]) for row in page.evaluate("taps")] == [("12", 3)]
    page.evaluate("remove()")
    assert page.locator("canvas").count() == 0 and errors == []
    page.close()
