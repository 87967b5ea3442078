"""Buttons for the choices that have no place of their own on the table."""

from engines.core.language import _
from engines.core.steps import Move
from engines.cryo.components.goods import times
from explorer.boards.cryo import art
from explorer.boards.cryo.canvas import Canvas, centre, grid
from explorer.boards.drawing import DIM, EDGE, INK, Drawing

HEIGHT = 38
ALSO_BUTTONS = ("lift", "run", "launch", "settle", "draw")
"""These verbs have places too, but ones that are easily overlooked."""


def _trade(pays: Drawing, gets: Drawing) -> Drawing:
    return Drawing().put(pays, -28).polygon([(-3, -5), (4, 0), (-3, 5)], DIM).put(gets, 28)


def _picture(canvas: Canvas, move: Move, room: float, lit: bool) -> Drawing:
    match move.verb, move.args:
        case "refine" | "pay" | "gain", (goods,):
            return art.face(goods, room)
        case "charge", (count,):
            return _trade(art.face(times("crystal", count), 42), art.face(times("energy", count), 42))
        case "settle", split:
            rows = Drawing()
            for n in range(0, len(split), 2):
                y = 9 * n - 4.5 * (len(split) - 2)
                rows.put(art.pod(canvas.table.turn, str(split[n + 1])), -22, y).text(
                    -9, y, f"→ {split[n]}", 13, align="left"
                )
            return rows
    return art.words(canvas.look.state.game.describe(canvas.look.state, move), room, 13, INK if lit else DIM)


def draw_choices(canvas: Canvas, x: float, y: float, w: float) -> float:
    """Returns where the buttons end. There is always room for one row, so that the hand below keeps still."""
    legal = () if canvas.actor is None else canvas.look.state.moves()
    verbs = {move.verb for move in legal}
    moves = [move for move in legal if move in canvas.clicks.unplaced or move.verb in ALSO_BUTTONS]
    if "deploy" in verbs and "recall" not in verbs:
        moves.append(Move("recall"))
    if not moves:
        hint = _("Tap a card to discard it.") if "discard" in verbs else _("Choose one of the lit places.")
        if not legal or canvas.actor in canvas.look.bots:
            hint = ""
        canvas.scene.pieces.put(art.words(hint, w, 13, DIM), x + w / 2, y + HEIGHT / 2)
        return y + HEIGHT
    columns = min(4 if verbs & {"refine", "settle"} else 3, len(moves), max(int(w // 80), 1))
    boxes = list(grid(x, y, w, columns, HEIGHT, len(moves)))
    for move, box in zip(moves, boxes, strict=True):
        canvas.scene.pieces.rect(*box, art.TILE if move in legal else art.WELL, EDGE, 1.2, 7).put(
            _picture(canvas, move, box[2] - 8, move in legal), *centre(box)
        )
        canvas.button(move, box, move in legal)
    return boxes[-1][1] + HEIGHT
