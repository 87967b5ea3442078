"""Our widgets where a stock one would do, and what they leave in a notebook that no browser has shown."""

import base64
import re

import nbformat
import pytest
from bokeh import plotting
from bokeh.transform import factor_cmap
from bs4 import BeautifulSoup
from ipywidgets import Dropdown, Layout, Widget, interactive, link
from nbclient import NotebookClient

from engines import BadInput
from engines.galaxy_trucker import Ship
from explorer.boards.notebook.plots import PARTIAL, plot_svg
from explorer.panels import Board, Controls, Log, Moves, Plot, Score, ShipEditor, Variations, WhatIf, page
from explorer.server.settings import notebooks
from tests.examples import KEPLER, kepler
from tests.panels.user import User

BARE = Ship.parse({"7,7": "start-cabin 3333"})
SHIP = Ship.parse({"7,7": "start-cabin 3333", "6,7": "cannon 0030"})
WIDGETS = [Board, Controls, Log, Moves, Score, Variations, WhatIf, Plot, ShipEditor, page]


def erase_the_cannon(editor):
    user = User(editor, loose=True)
    user.spot("button:tool:erase")
    user.spot("square:0:6,7")


def all_of(widget):
    return [widget, *(each for child in getattr(widget, "children", ()) for each in all_of(child))]


@pytest.mark.parametrize("kind", WIDGETS)
def test_a_constructor_takes_traits_and_closing_frees_every_part(kind):
    shown = SHIP if kind is ShipEditor else kepler()
    widget = kind(shown, layout={"width": "300px"}, tooltip="Mine")
    assert (widget.layout.width, widget.tooltip) == ("300px", "Mine")
    assert kind(shown, layout=(layout := Layout())).layout is layout
    _itself, *inner = parts = all_of(widget)
    assert all(part.layout.width is None for part in inner)
    widget.close()
    widget.close()
    assert [part for part in parts if part.comm] == []


def test_a_wrong_keyword_or_value_is_refused_and_leaves_no_widget_following_the_match():
    match = (log := Log(kepler())).match
    with pytest.raises(TypeError, match="Did you mean 'marks'"):
        Board(match, mark=["kepler"])
    with pytest.raises(BadInput, match="city:kepler"):
        Board(match, marks=["city:keplr"])
    assert log.shell.widgets == [log] and isinstance(log, Widget)


def test_the_ship_editor_is_an_argument_of_interactive():
    editor = ShipEditor(value=SHIP)
    app = interactive(lambda ship: len(ship.squares), ship=editor)
    assert app.result == 2 and "<h2>ship</h2>" in editor.status.html
    erase_the_cannon(editor)
    assert app.result == 1


def test_ship_editors_link_to_each_other_and_to_a_stock_widget():
    one, two, choice = ShipEditor(BARE), ShipEditor(), Dropdown(options={"armed": SHIP, "bare": BARE})
    link((choice, "value"), (one, "value"))
    link((one, "value"), (two, "value"))
    assert two.value == SHIP
    erase_the_cannon(two)
    assert one.value == BARE and choice.label == "bare"


def test_a_figure_is_drawn_to_scale_with_no_browser():
    plot = plotting.figure(x_range=["a", "b"], y_range=(0, 10), title="<Mine>")
    colours = factor_cmap("x", ["red", "blue"], ["a", "b"])
    plot.vbar("x", top="top", width=0.5, color=colours, source={"x": ["a", "b"], "top": [2, 6]})
    svg = BeautifulSoup(plot_svg(plot), "html.parser")
    levels = [
        {float(point.split(",")[1]) for point in bar["points"].split()} for bar in svg.select("polygon")
    ]
    low, high = (max(each) - min(each) for each in levels)
    assert high / low == pytest.approx(3, 0.01) and [bar["fill"] for bar in svg.select("polygon")] == [
        "red",
        "blue",
    ]
    assert "<Mine>" in svg.get_text() and PARTIAL not in svg.get_text()
    plot.wedge([1], [1], radius=1, start_angle=0, end_angle=1)
    assert PARTIAL in plot_svg(plot)


def test_a_notebook_that_is_run_with_no_browser_keeps_marks_the_log_and_a_plot_of_ones_own():
    cells = [
        f"""import engines
from bokeh import plotting
from explorer.boards import figure
from explorer.panels import *
from explorer.play import Match
match = Match(engines.load("junk-orbit").position({KEPLER!r}))
(board := Board(match))""",
        "Log(match)",
        'own = plotting.figure(title="My own")\nown.line([1, 2], [3, 4])\nPlot(own)',
        'added = figure(match)\nadded.scatter([9], [9], color="orchid")\nPlot(added)',
        "(gone := Score(match))",
        'match.play("launch 4 tharsis", "stop tharsis")\nboard.marks = {"nyc": "Look here"}\ngone.close()',
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, store_widget_state=False).execute()

    def still(cell):
        html = cell.outputs[0].data["text/html"]
        image = re.search(r'base64,([^"]+)', html)
        return base64.b64decode(image[1]).decode() if image else html

    board, log, own, added, gone = map(still, notebook.cells[:5])
    assert "Look here" in board and "delivers it for 4" in log and "<button" not in log
    assert "My own" in own and "<polyline" in own and "orchid" in added and "Kepler" in added
    assert gone == ""


def test_the_ship_lab_marks_the_editor_and_each_step_of_its_slider_changes_the_marks():
    names = {}
    exec(nbformat.read(notebooks() / "ship-lab.ipynb", 4).cells[1].source, names)
    editor, slider, seen = names["editor"], names["batteries"], set()
    for count in range(slider.max + 1):
        slider.value = count
        seen.add(tuple(mark.text for mark in editor.marks.values()))
    assert len(seen) == 4
    editor.value = SHIP
    assert slider.max == 0 and set(editor.marks) <= {"square:0:6,7", "square:0:7,7"}
