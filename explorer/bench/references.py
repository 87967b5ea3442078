"""The two pages that ours are measured against, and a server for them with the same settings as ours."""

import json
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ipywidgets import HTML, VBox

from explorer.boards.scene import Scene, Select
from explorer.panels.browser.canvas import Canvas
from explorer.panels.widgets import stage_of
from explorer.server.app import serve
from explorer.server.settings import Settings

GLYPHS = 150
PAGES = {
    "button": "from ipywidgets import Button\nButton(description='Press')",
    "board": "from explorer.bench.references import bare_board\nbare_board()",
}
FRAME = """<style>.rx-frame { position: relative; width: 980px; height: 620px }
.rx-canvas, .rx-spots { position: absolute; inset: 0 } .rx-spot { position: absolute; opacity: 0 }</style>"""


def bare_board() -> object:
    """Circles that all move at each click, in the widget that hosts our boards."""
    clicks = count()

    def heard(what: str, name: str) -> None:
        scene, shift = Scene(980, 620), next(clicks)
        for n in range(GLYPHS):
            scene.pieces.circle(40 + n % 15 * 62 + shift / 10, 40 + n // 15 * 58, 20, "#4db5ff", "#ffffff")
        scene.spot("board", 0, 0, 980, 620, str(shift), Select(), lit=True)
        host.show(scene)

    host = Canvas(stage_of("junk-orbit").shell, heard)
    return VBox([HTML(FRAME), host])


def _notebook(name: str, source: str) -> str:
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": name,
        "metadata": {},
        "outputs": [],
        "execution_count": None,
    }
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = {"cells": [cell | {"source": source}], "metadata": metadata | {"no_board": name == "button"}}
    return json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 5})


def main(port: int) -> None:
    with TemporaryDirectory() as folder:
        for name, source in PAGES.items():
            Path(folder, f"{name}.ipynb").write_text(_notebook(name, source), encoding="utf-8")
        serve(Settings(port=port, public=True, folder=Path(folder), pages=tuple(PAGES)))


if __name__ == "__main__":
    main(int(sys.argv[1]))
