"""The notebooks of figures, clicked through in JupyterLab and under `serve`; and a user's own notebook."""

import io
from urllib.error import HTTPError

import nbformat
import pytest
from PIL import Image

from explorer.bench.visitor import fetch, serving
from explorer.boards.annotation import ARROW
from explorer.server.settings import notebooks
from tests.browser.hosts import thorough

PATIENCE = 90_000
LECTURE = """
from ipywidgets import interact
from pathlib import Path

@interact(divisor=(0, 4))
def share(divisor=2):
    print(Path("word.txt").read_text(), 12 // divisor)
"""
PICTURES = """
from ipywidgets import HTML
HTML('<img class="own" src="board.png"><img class="own" src="assets/내 판.PNG">')
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lectures")
    (folder / "word.txt").write_text("Each gets")
    cells = [nbformat.v4.new_code_cell(code) for code in (LECTURE, "raise KeyError('a secret')")]
    (folder / "assets").mkdir()
    for name, width in {"board.png": 7, "assets/내 판.PNG": 9, ".hidden.png": 1, "../outside.png": 1}.items():
        Image.new("RGB", (width, 1)).save(folder / name)
    (folder / "word.png").symlink_to("word.txt")
    (folder / "link.png").symlink_to("../outside.png")
    cells.insert(0, nbformat.v4.new_code_cell(PICTURES))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "강의 (1).ipynb")
    paths = (
        *(notebooks() / f"{name}.ipynb" for name in ("cryo-caves", "experiment", "ship-lab")),
        folder / "강의 (1).ipynb",
    )
    with serving("--public", *map(str, paths)) as running:
        yield running


@pytest.fixture(params=["lab", "voila"])
def opened(request, visitor):
    """Opens a notebook and runs it, in a window tall enough for all of it."""
    page = visitor.page
    page.set_default_timeout(PATIENCE)

    def run(name):
        page.set_viewport_size({"width": 1366, "height": 3200})
        if request.param == "voila":
            page.goto(visitor.url + name, wait_until="commit")
            return page
        page.goto(f"{request.getfixturevalue('lab')[0]}doc/tree/{name}.ipynb?token=test")
        page.get_by_text("| Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        return page

    return run


def pixels(plot, colour):
    """Where a plot has this colour, once it has any."""
    wanted = tuple(bytes.fromhex(colour[1:]))
    for _try in range(100):
        image = Image.open(io.BytesIO(plot.screenshot())).convert("RGB")
        if count := {shade: count for count, shade in image.getcolors(1 << 24)}.get(wanted):
            return count
        plot.page.wait_for_timeout(100)
    return 0


def redrawn(plot, act):
    before = plot.locator("> [data-ready]").element_handle()
    act()
    plot.page.wait_for_function("old => !old.isConnected", arg=before)


def enter(page, number):
    readout = page.locator(".widget-readout").first
    readout.fill(str(number))
    readout.press("Enter")


@pytest.mark.parametrize("opened", [thorough("lab"), "voila"], indirect=True)
def test_the_caves(opened):
    page = opened("cryo-caves")
    graph, board = (page.locator(".rx-figure").nth(number) for number in range(2))
    page.get_by_text("takes 2 energy").wait_for()
    redrawn(board, lambda: page.get_by_label("Cavern", exact=True).select_option("c1"))
    page.get_by_text("surface → c1 takes 1 energy.").wait_for()
    short = [pixels(plot, ARROW) for plot in (graph, board)]
    redrawn(board, lambda: page.get_by_label("Cavern", exact=True).select_option("c8"))
    page.get_by_text("surface → c1 → c5 → c8 takes 4 energy.").wait_for()
    assert all(0 < count < pixels(plot, ARROW) for count, plot in zip(short, (graph, board), strict=True))
    enter(page, 0)
    page.get_by_text("Player 1 cannot pay for any launch.").wait_for()
    redrawn(board, lambda: enter(page, 3))
    page.get_by_role("columnheader", name="Cheapest tunnel").wait_for()
    box = board.locator("canvas").first.bounding_box()
    page.mouse.move(box["x"] + 0.22 * box["width"], box["y"] + 0.43 * box["height"], steps=3)
    page.get_by_text("cavern:c1").wait_for()
    assert page.locator(".rx-figure > div").count() == 2


def test_the_ship_lab(opened):
    page = opened("ship-lab")
    heat, graph = (page.locator(".rx-figure").nth(number) for number in range(2))
    summary = page.get_by_text("If every hit comes")
    page.locator(".rx-frame[data-ready]").wait_for()
    page.get_by_text("No problems").wait_for()
    before = summary.inner_text()
    redrawn(heat, lambda: enter(page, 0))
    assert "%" in page.locator('[data-spot="square:0:7,8"]').inner_text()
    assert "spends 0.00 batteries" in summary.inner_text() and "spends 0.00 batteries" not in before
    page.locator('[data-spot="button:tool:erase"]').click()
    redrawn(graph, page.locator('[data-spot="square:0:7,7"]').click)
    page.get_by_text("not joined to the rest").first.wait_for()
    redrawn(graph, page.get_by_role("button", name="Take back").click)
    page.get_by_text("No problems").wait_for()


@pytest.mark.parametrize("opened", ["lab", thorough("voila")], indirect=True)
def test_the_experiment(opened):
    page = opened("experiment")
    page.get_by_text("40 games played").wait_for()
    wins, dots = (page.locator(".rx-figure").nth(number) for number in range(2))
    assert pixels(wins, "#f5c542") > 1000
    assert page.locator("table.dataframe th", has_text="grabber").count() == 2
    enter(page, 10)
    redrawn(dots, page.get_by_role("button", name="Play again").click)
    page.get_by_text("20 games played").wait_for()
    assert pixels(dots, "#808080")


def test_a_public_lecture_has_stock_widgets_and_shows_no_code_or_traceback(server, phone):
    page = phone.page
    page.goto(server.url)
    page.get_by_role("link", name="강의 (1)").click()
    page.get_by_text("Each gets 6").wait_for(timeout=PATIENCE)
    page.wait_for_function(
        "() => [...document.querySelectorAll('img.own')].map(i => i.naturalWidth) + '' == '7,9'"
    )
    enter(page, 3)
    page.get_by_text("Each gets 4").wait_for()
    enter(page, 0)
    page.get_by_text("That did not work.").first.wait_for()
    page.get_by_text("Each gets 4").wait_for(state="detached")
    assert not [word for word in ("a secret", "ZeroDivision", "word.txt") if word in page.content()]
    pictures = ".hidden.png", "word.png", "link.png", "%2e%2e/outside.png", "none.png", "a%00.png"
    for path in ("word.txt", "cryo", "experiment.ipynb", "voila/files/word.txt", *pictures):
        with pytest.raises(HTTPError, match="404"):
            fetch(server.url + path)
