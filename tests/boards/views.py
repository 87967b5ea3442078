"""Looks behind the buttons of a board that shows one view at a time."""

from dataclasses import replace

from explorer.boards.board import board_for
from explorer.boards.views import VIEW_BUTTON


def every_spot(look):
    """Those of every part of the board, without the buttons that show the parts: whoever clicks knows those."""
    board = board_for(look.state.game.id)
    scene = board.draw(look)
    spots = dict(scene.spots)
    for button in dict.fromkeys(scene.elsewhere.values()):
        picked = {**look.picked, **scene.spots[button].action.picked}
        spots = board.draw(replace(look, picked=picked)).spots | spots
    return [spot for name, spot in spots.items() if not name.startswith(VIEW_BUTTON)]
