"""The front page: a picture of each game, and the ways in."""

from base64 import b64encode
from html import escape
from pathlib import Path

import engines
from explorer.boards.board import Look, board_for
from explorer.boards.svg import scene_svg

WAYS = {
    "play": "Play",
    "learn=tour": "Tour",
    "learn": "Learn",
    "explore": "Explore",
    "rules": "Rules",
    "table=set-up": "At the table",
}
ONLY_OURS = ("learn=tour", "table=set-up")
"""Somebody's own game has neither a tour nor a checklist."""
NOTEBOOKS = """<p>To work from Python, open a game's <b>-tutorial.ipynb</b>, then <b>ship-lab.ipynb</b>, <b>cryo-caves.ipynb</b>,
<b>experiment.ipynb</b>, <b>classroom.ipynb</b>, <b>house-rules.ipynb</b> or <b>own-game.ipynb</b>.</p>"""


def opening_picture(name: str) -> str:
    board = board_for(name)
    return scene_svg(board.draw(Look(board.opening(engines.load(name)))))


def _is_ours(name: str) -> bool:
    return board_for(name).helper is not None


def _card(name: str, served: bool, ending: str) -> str:
    game = engines.load(name)
    source = (
        f"assets/{name}.svg"
        if served
        else f"data:image/svg+xml;base64,{b64encode(opening_picture(name).encode()).decode()}"
    )
    picture = f'<img src="{source}" alt="A game of {escape(game.title)}">'
    ways = "".join(
        f'<a href="{name}{ending}#{way}">{text}</a>'
        for way, text in WAYS.items()
        if _is_ours(name) or way not in ONLY_OURS
    )
    return (
        f"""<article>{f'<a href="{name}{ending}#play">{picture}</a>' if served else picture}"""
        f"<h2>{escape(game.title)}</h2><p>{escape(game.blurb)}</p>"
        + (
            f'<nav aria-label="{escape(game.title)}">{ways}</nav>'
            if served
            else f"<p>Open <b>{name}.ipynb</b> to play.</p>"
        )
        + "</article>"
    )


def gallery_html(served: bool, ending: str = "", more: str = "") -> str:
    """Served, it links to the pages, whose names have this ending. `more` is HTML to go under the games."""
    cards = "".join(
        _card(name, served, ending)
        for name in sorted(engines.games(), key=lambda name: (_is_ours(name), name), reverse=True)
    )
    page = Path(__file__).with_name("gallery.html").read_text(encoding="utf-8")
    return page.replace("<!-- games -->", cards).replace("<!-- notebooks -->", more if served else NOTEBOOKS)
