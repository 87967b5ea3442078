"""How states and their parts draw themselves in a notebook."""

import engines
from engines.core.state import State
from explorer.boards.board import Look, board_for
from explorer.boards.svg import scene_svg


def picture(thing: object) -> str | None:
    if isinstance(thing, State):
        return scene_svg(board_for(thing.game.id).draw(Look(thing)))
    scenes = (board_for(game).draw_part(thing) for game in engines.games())
    return next((scene_svg(scene) for scene in scenes if scene), None)
