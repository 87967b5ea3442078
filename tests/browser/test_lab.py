"""Loose widgets in JupyterLab, and what is left of them in a notebook that is reopened or exported."""

import io
import json
import re
import subprocess
import sys
from base64 import b64decode

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from explorer.study.files import study_data
from tests.browser.test_page import INKED
from tests.examples import KEPLER, branched

CELLS = [
    f"""import engines
from ipywidgets import HBox, VBox
from explorer.panels import *
from explorer.play import Match
match = Match(engines.load("junk-orbit").position({KEPLER!r}))
HBox([Board(match), VBox([Controls(match), Log(match), Variations(match)])])""",
    "HBox([Moves(match), Score(match), WhatIf(match)])",
    'whole = page("cryo")\ndisplay(whole, whole)',
    "Controls(match)",
    "from bokeh import plotting\nown = plotting.figure(height=200)\n"
    "own.wedge([1], [1], radius=1, start_angle=0, end_angle=2, color='#123456')\nPlot(own)",
]


def open_notebook(visitor, lab, name, cells=None):
    url, folder = lab
    if cells:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = nbformat.v4.new_notebook(
            cells=list(map(nbformat.v4.new_code_cell, cells)), metadata=kernel
        )
        nbformat.write(notebook, folder / f"{name}.ipynb")
    page = visitor.page
    page.set_default_timeout(90_000)
    page.set_viewport_size({"width": 1366, "height": 3400})
    page.goto(f"{url}doc/tree/{name}.ipynb?token=test")
    page.get_by_text("| Idle").wait_for()
    return page


def menu(page, *items):
    page.get_by_role("menuitem", name=items[0], exact=True).click()
    for item in items[1:]:
        page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def run_all(page, boards):
    menu(page, "Run", "Run All Cells")
    expect(page.locator(".rx-frame[data-ready]")).to_have_count(boards, timeout=90_000)
    page.wait_for_function(f"() => [...document.querySelectorAll('.rx-canvas')].map({INKED}).every(Boolean)")


def save_and_stop(page):
    with page.expect_response(lambda reply: reply.request.method == "PUT" and "contents" in reply.url):
        menu(page, "File", "Save Notebook")
    with page.expect_response(lambda reply: reply.request.method == "DELETE"):
        menu(page, "Kernel", "Shut Down Kernel")


def test_widgets_in_both_themes_keep_their_keys_download_once_and_leave_a_picture(visitor, lab):
    page, buffers, downloads = visitor.page, [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: buffers.append(len(frame))))
    page.on("download", downloads.append)
    open_notebook(visitor, lab, "loose", CELLS)
    run_all(page, 3)
    assert sum(size > 1_000_000 for size in buffers) == 1, "BokehJS came more than once"
    expect(page.locator(".rx-still:visible")).to_have_count(0)
    for spot in ("cargo:0:0", "city:tharsis"):
        page.locator(f'.rx-part [data-spot="{spot}"].lit').click()
        page.keyboard.press("x")
    page.locator(".rx-part .rx-log").get_by_text("delivers it for 4").first.wait_for()
    page.locator(".rx-frame").first.click(position={"x": 3, "y": 3})
    page.keyboard.press("x")
    assert page.locator(".jp-CodeCell .rx-part.rx-game").count() == 1
    for theme in ("JupyterLab Dark", "JupyterLab Light"):
        menu(page, "Settings", "Theme", theme)
        page.locator(f'body[data-jp-theme-name="{theme}"]').wait_for(state="attached")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        faults = Axe().run(page, ".rx-part", {"runOnly": ["color-contrast"]}).response["violations"]
        assert [node["html"] for fault in faults for node in fault["nodes"]] == []
    for label in ("Menu", "Save & share"):
        page.get_by_role("button", name=label).first.click()
    with page.expect_download():
        page.get_by_role("button", name="Picture as PNG").first.click()
    page.wait_for_timeout(500)
    assert [each.path().read_bytes()[:4] for each in downloads] == [b"\x89PNG"]

    save_and_stop(page)
    open_notebook(visitor, lab, "loose")
    expect(page.locator(".rx-still img:visible")).to_have_count(4)
    expect(page.locator(".rx-still").get_by_text("delivers it for 4").first).to_be_visible()
    page.wait_for_timeout(1000)
    expect(page.get_by_text("model not found").locator("visible=true")).to_have_count(0)
    expect(page.get_by_text("Run this cell to use its widgets.")).to_be_visible()  # It has only buttons.
    visitor.errors.clear()  # JupyterLab logs the models that it did not find.
    convert = [sys.executable, "-m", "nbconvert", "--to=html", "--stdout", lab[1] / "loose.ipynb"]
    exported = subprocess.check_output(convert, text=True)
    assert exported.count('src="data:image/svg+xml;base64,') == 3 and "delivers it for 4" in exported
    (photo,) = re.findall(r'src="data:image/png;base64,([^"]+)', exported)
    shades = Image.open(io.BytesIO(b64decode(photo))).convert("RGB").getcolors(1 << 24)
    assert max(count for count, shade in shades if shade == (0x12, 0x34, 0x56)) > 1000


@pytest.mark.thorough
def test_with_saved_widget_state_running_the_cell_again_draws(visitor, lab):
    page = open_notebook(visitor, lab, "saved", CELLS[:1])
    menu(page, "Settings", "Save Widget State Automatically")
    run_all(page, 1)
    save_and_stop(page)
    menu(page, "Settings", "Save Widget State Automatically")
    assert "widgets" in nbformat.read(lab[1] / "saved.ipynb", 4).metadata
    open_notebook(visitor, lab, "saved")
    page.locator(".jupyter-widgets-disconnected").first.wait_for()
    expect(page.locator(".rx-still img")).to_be_visible()
    run_all(page, 1)
    expect(page.locator(".rx-still img")).to_be_hidden()


@pytest.mark.thorough
def test_a_file_over_the_websocket_s_usual_10_mib_opens(visitor, lab, tmp_path):
    (path := tmp_path / "large.json").write_text(json.dumps(study_data(branched())) + " " * 11_000_000)
    run_all(open_notebook(visitor, lab, "large", ['from explorer.panels import page\npage("junk-orbit")']), 1)
    visitor.upload(path)
    visitor.page.locator(".rx-prompt", has_text="Purple is hit").wait_for()
