"""Figures, pictures and tables for a notebook."""

import io
import subprocess
import sys
from xml.etree import ElementTree

import networkx as nx
import pytest
from bokeh import plotting
from bs4 import BeautifulSoup
from PIL import Image

import engines
from engines import BadInput
from engines.core.questions import Answer, Cell, Row
from engines.galaxy_trucker import Ship
from explorer.analysis import ask, hint, simulate, sweep
from explorer.analysis.simulation import Result, Simulation
from explorer.boards import figure, picture
from explorer.boards.drawing import Drawing
from explorer.boards.notebook.outlines import flatten
from explorer.boards.notebook.tables import html_of
from explorer.lessons import search_rules
from explorer.panels import Plot
from tests.examples import GAMES

ORBIT = engines.load("junk-orbit")
START = ORBIT.position({"players": [{"at": "kepler", "cargo": ["4 tharsis", "1"]}, {"at": "lima"}]})
BOOSTED = Ship.parse(
    {"6,6": "cannon 0030", "6,7": "cannon 0030", "7,5": "cannon 0300 left", "7,6": "cannon-booster 3313"}
    | {"7,7": "double-cannon 3303 rear", "7,8": "cannon 0003", "8,6": "battery 1000 3"}
)
HOSTILE = "<img src=x onerror=alert(1)> & $1$"


def spots(plot):
    data = plot.select_one({"name": "spots"}).data
    return {name: {key: column[row] for key, column in data.items()} for row, name in enumerate(data["name"])}


def words(drawn):
    return [each.text for each in ElementTree.fromstring(drawn.svg).findall(".//{*}text")]


def image(drawn):
    return Image.open(io.BytesIO(drawn.png(1))).convert("RGB")


def test_a_page_starts_without_bokeh():
    code = "import sys, explorer.boards, explorer.panels; print({'bokeh', 'resvg_py'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_an_ordinary_figure_that_fits_a_cell(name):
    plot = figure(engines.load(name))
    assert type(plot) is plotting.figure and plot.hover and plot.width <= 820 and plot.height <= 600
    for spot in spots(plot).values():
        assert 0 < spot["x"] < plot.x_range.end and 0 < spot["y"] < plot.y_range.start


def test_a_turned_part_lands_where_geometry_says():
    part = Drawing().rect(0, 0, 2, 1, "#ffffff", "#000000", 1)
    (outline,) = flatten(Drawing().put(part, 10, 20, scale=3, turn=90))
    corners = {(round(point.real), round(point.imag)) for point in outline.points}
    assert corners == {(10, 20), (10, 26), (7, 26), (7, 20)} and outline.width == pytest.approx(3)


def test_a_seats_view_holds_nothing_of_a_rivals_hand():
    def drawn(card, seat):
        state = engines.load("cryo").position({"players": [{}, {"hand": [card]}], "turn": 1})
        return spots(figure(state, seat=seat)), picture(state, seat=seat).svg

    assert drawn("ram", 0) == drawn("moth", 0) and drawn("ram", 1) != drawn("moth", 1)


def test_a_graph_keeps_its_own_coordinates():
    graph = nx.DiGraph([("a", HOSTILE)])
    nx.set_node_attributes(graph, {"a": (2, 5), HOSTILE: (-1, 7)}, "pos")
    plot = figure(graph, marks={"a": 3, HOSTILE: 6})
    drawn = [(spot["x"], spot["y"], spot["heat"]) for spot in map(spots(plot).get, graph)]
    assert drawn == [pytest.approx((2, 5, 0.5)), pytest.approx((-1, 7, 1))]
    assert plot.y_range.start < plot.y_range.end and HOSTILE in words(picture(graph))
    assert len(spots(figure(nx.petersen_graph()))) == 10 + 15 and not spots(figure(nx.Graph()))


def test_a_ship_shows_its_strength_and_a_heat_map():
    """The rulebook's booster example."""
    for batteries, strength in enumerate(("3.5", "5", "7")):
        assert f"cannons {strength}," in "".join(words(picture(BOOSTED, batteries=batteries)))
    answer = ask(BOOSTED, "losses", "Meteor Swarm 2b")
    marked = {name: spot["mark"] for name, spot in spots(figure(BOOSTED, answer)).items() if spot["mark"]}
    assert marked and marked == {name.split(":")[2]: mark.text for name, mark in answer.marks.items()}


def test_marks_bring_their_ship_to_the_front():
    state = engines.load("galaxy-trucker").position({"players": [{"humans": "full"}] * 2})
    assert [spots(figure(state, [name]))[name]["heat"] for name in ("square:0:7,7", "square:1:7,7")] == [1, 1]


def test_a_mark_leaves_the_middle_of_its_spot_as_it_was():
    spot = spots(figure(BOOSTED))["7,6"]
    plain, marked = image(picture(BOOSTED)), image(picture(BOOSTED, {"7,6": "99%"}))
    middle = (spot["x"] - 18, spot["y"] - 16, spot["x"] + 18, spot["y"] + 18)
    assert plain.crop(middle) == marked.crop(middle) and plain != marked


def test_a_picture_saves_its_arrows_in_both_formats(tmp_path):
    drawn = picture(START, arrows=[("city:kepler", "nyc")])
    drawn.save(tmp_path / "a.svg")
    drawn.save(tmp_path / "a.PNG", scale=1)
    assert (tmp_path / "a.svg").read_text(encoding="utf-8") == drawn._repr_svg_()
    saved, places = Image.open(tmp_path / "a.PNG").convert("RGB"), spots(figure(START))
    blue = [
        (x, y)
        for x in range(saved.width)
        for y in range(0, saved.height, 2)
        if saved.getpixel((x, y)) == (77, 225, 255)
    ]
    for city in (places["city:kepler"], places["city:nyc"]):
        assert any(abs(x - city["x"]) + abs(y - city["y"]) < city["width"] for x, y in blue)


def test_a_histogram_counts_each_game_once():
    results = [Result(number, (0,), (score,), (0,), 1) for number, score in enumerate((-3, 0, 0, 1, 50))]
    bars = figure(Simulation("cryo", 0, ("greedy",), results)).select_one({"name": "bars"}).data
    assert dict(zip(bars["tip0"], bars["tip1"], strict=True)) == {"-3–-1": 1, "0–2": 3, "48–50": 1}


def test_an_answer_that_leads_with_its_numbers_plots_those():
    answer = Answer("", ("Points", "Launch"), [Row((Cell.number(3), "5 Cairo"))])
    assert figure(answer).select_one({"name": "bars"}).data["right"] == [3]
    assert "5 Cairo: 3" in words(picture(answer))


def test_every_result_has_a_figure_a_picture_and_a_table_in_which_text_stays_text():
    answer = Answer(HOSTILE, (HOSTILE, "Odds"), [Row((HOSTILE, Cell("50%", 0.5, (0.25, 0.75))))], samples=9)
    assert answer.records() == [{HOSTILE: HOSTILE, "Odds": 0.5, "Odds low": 0.25, "Odds high": 0.75}]
    shown = {
        HOSTILE: (answer, sweep({HOSTILE: START}, 2)),
        "launch 4 tharsis": (hint(START),),
        "random": (simulate(START, 2),),
    }
    for text, results in shown.items():
        for result in results:
            table = BeautifulSoup(html_of(result), "html.parser")
            assert text in table.table.text and not table.img
            assert text in " ".join(words(picture(result))) and figure(result).select_one({"name": "bars"})
    rule = ORBIT.rules["JO-ORBIT-2"]
    for rules in (rule, ORBIT.rules, search_rules(ORBIT, "slingshot")):
        assert rule.text in BeautifulSoup(rules._repr_html_(), "html.parser").text


def test_a_plot_takes_what_figure_takes_and_sends_what_is_added():
    plot = Plot(BOOSTED)
    assert plot.still() == BOOSTED._repr_svg_()
    plot.figure.scatter([1], [2], name="my own dot")
    plot.redraw()
    assert "my own dot" in plot.get_state()["_item"]
    plot.figure = plotting.figure()
    assert "my own dot" not in plot.get_state()["_item"] and "Kepler" not in plot.still()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: figure(42), "42 is none of them"),
        (lambda: figure(START, seat=5), "seat: 5 is not a seat"),
        (lambda: figure(BOOSTED, seat=0), "only a state has seats"),
        (lambda: figure(START, batteries=1), "batteries: only a part of a game"),
        (lambda: figure(BOOSTED, batteries=-1), "batteries: expected a whole number"),
        (
            lambda: figure(START, ["city:keplr"]),
            "marks: unknown spot 'city:keplr'. Did you mean 'city:kepler'",
        ),
        (lambda: figure(START, arrows=("kepler", "nyc")), "arrows: expected a list"),
        (lambda: figure(START, arrows=[("nyc", "nyc")]), "same place"),
        (lambda: figure(Answer("Nothing.")), "no numbers to plot"),
        (lambda: picture(START).save("a.gif"), "must end in .svg or .png"),
        (lambda: picture(START).save("no/such/a.svg"), "cannot be written"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(BadInput, match=cause):
        call()
