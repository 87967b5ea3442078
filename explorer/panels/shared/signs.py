"""The board's icons and diagrams, beside the rules and in the legend."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from engines.core.game import Game
from engines.core.language import spoken
from explorer.boards.board import SceneBuilder, Sign, board_for
from explorer.boards.drawing import SPACE
from explorer.boards.svg import drawing_svg

WIDE = 160
"""No text is set beside a sign that is wider."""


def sign_svg(sign: Sign) -> Node:
    """It is sized in ems, so that it shrinks with the print of a player aid."""
    x, y = -sign.width / 2, -sign.height / 2
    return h.svg(
        ".rx-sign.wide" if sign.width > WIDE else ".rx-sign",
        viewBox=f"{x:g} {y:g} {sign.width:g} {sign.height:g}",
        style=f"--width: {sign.width / 12:.2f}em",
        role="img",
        aria_label=sign.name,
    )[
        Markup(
            f'<rect x="{x:g}" y="{y:g}" width="100%" height="100%" rx="5" fill="{SPACE}"/>{drawing_svg(sign.picture)}'
        )
    ]


def signs_of(game: Game[Any], rule: str) -> list[Node]:
    return [sign_svg(sign) for sign in legend_of(game) if rule in sign.rules]


def legend_of(game: Game[Any]) -> Sequence[Sign]:
    return _legend(board_for(game.id), game, spoken())


@lru_cache(maxsize=8)
def _legend(board: SceneBuilder[Any], game: Game[Any], language: str) -> Sequence[Sign]:
    return board.legend(game)
