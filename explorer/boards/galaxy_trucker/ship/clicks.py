"""What a click on a square of the acting player's ship means."""

from typing import NamedTuple

from engines.core.steps import Move
from engines.galaxy_trucker.building.turns import ANGLES
from engines.galaxy_trucker.flight.goods import Load
from engines.galaxy_trucker.flight.hits import Defend
from engines.galaxy_trucker.flight.repairs import Repair
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.ship.problems import misfits, misplaced
from engines.galaxy_trucker.ship.squares import BESIDE
from engines.galaxy_trucker.ship.tiles import KINDS
from explorer.boards.drawing import LIT, Drawing
from explorer.boards.galaxy_trucker.art.ships import draw_edge, draw_power, draw_problems
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.canvas import Canvas
from explorer.boards.galaxy_trucker.grid import Grid
from explorer.boards.scene import Action, Explain, Play, Select

ONE_SQUARE = ("remove", "pay", "lose", "refill", "hire", "shed", "fire", "keep")
SQUARE_AT = {
    **dict.fromkeys((*ONE_SQUARE, "power", "launch"), 0),
    **dict.fromkeys(("alien", "cyan", "boost", "wake", "load", "unload", "burn", "drop"), 1),
    "sling": 2,
}
"""Which argument of a move is the square to click for it."""


class Click(NamedTuple):
    action: Action | None = None
    lit: bool = False
    preview: Drawing | None = None


def block_in_hand(canvas: Canvas) -> str:
    """The block that a click would load: the one picked, or the dearest. None while unloading."""
    dock = canvas.step.dock if isinstance(canvas.step, Load) else ()
    picked = canvas.picked.get("block")
    if picked == "unload" or not dock:
        return ""
    return str(picked) if picked in dock else max(dock, key=canvas.table.box.prices.__getitem__)


def moves_by_square(canvas: Canvas) -> dict[str, list[Move]]:
    ship, step, block = canvas.player.ship, canvas.step, block_in_hand(canvas)
    found: dict[str, list[Move]] = {}
    for verb, moves in canvas.moves.items() if canvas.acting else ():
        for move in moves:
            squares = [move.args[SQUARE_AT[verb]]] if verb in SQUARE_AT else []
            if verb == "keep":
                squares = [square for piece in ship.pieces if move.args[0] in piece for square in piece]
            elif (verb in ("load", "burn") and move.args[0] != block) or (verb == "unload" and block):
                squares = []
            elif verb == "lift":
                squares = [canvas.player.bench.loose]
            elif isinstance(step, Defend) and not squares:
                squares = list(step.tiles_used(canvas.table, move))
            for square in squares:
                found.setdefault(square, []).append(move)
    return found


def _meant(canvas: Canvas, square: str) -> str:
    """The move that a learner would mean by a square that offers none."""
    player, step, moves = canvas.player, canvas.step, canvas.moves
    parts = player.ship.squares[square].parts
    if isinstance(step, Declare):
        boosters = [at for at in step.powered if at in player.ship.working(f"{step.drive}-booster")]
        if "catapult" in parts:
            return f"launch {square}"
        return f"boost {boosters[-1]} {square}" if boosters and square not in boosters else f"power {square}"
    if isinstance(step, Defend):
        tries = {"shield": "shield", "shield-booster": "boost-shield", "catapult": "sling"}
        tries |= dict.fromkeys(("cannon", "double-cannon"), f"shoot {step.squares[0]}")
        return next((tries[part] for part in sorted(parts) if part in tries), "")
    if block := block_in_hand(canvas):
        return f"load {block} {square}"
    if "drop" in moves and square in player.goods:
        return f"drop {player.goods[square][0]} {square}"
    for verb in ("alien", "cyan", "wake"):
        if verb in moves:
            return f"{verb} {moves[verb][0].args[0]} {square}"
    if "take" in moves or "finish" in moves:
        return ""
    return next((f"{verb} {square}" for verb in ONE_SQUARE if verb in moves), "")


def _placing(canvas: Canvas, grid: Grid, square: str) -> Click:
    ship, held, turns = canvas.player.ship, canvas.player.bench.held, canvas.turns
    assert held
    move, tile = Move("place", (square, ANGLES[turns])), held.rotations[turns]
    if misplaced(ship.hull, ship.squares, square):
        return Click(Play(move))
    preview, lit = Drawing(), canvas.legal(move.verb, *move.args)
    grid.put(preview, tile_art(tile), square)
    problems = list(misfits(ship.hull, ship.squares, square, tile))
    draw_problems(preview, grid, problems)
    for problem in problems if canvas.narrow else ():  # A finger cannot hover, so the bad joins always show.
        if problem.side is not None and BESIDE[square][problem.side] in ship.squares:
            draw_edge(canvas.scene.top, grid, square, problem.side, 2.5)
    if not lit and any(canvas.legal("place", square, angle) for angle in ANGLES):
        canvas.scene.pieces.text(*grid.centre(square), "↻", grid.size / 3, LIT + "99")
    return Click(Play(move), lit, preview)


def _preview(canvas: Canvas, grid: Grid, move: Move) -> Drawing | None:
    ship, art = canvas.player.ship, Drawing()
    if move.verb == "keep":
        others = [square for piece in ship.pieces if move.args[0] not in piece for square in piece]
        grid.outline(art, others, "#10172acc", "#ff9151", 2)
    elif move.verb == "boost" and isinstance(canvas.step, Declare):
        draw_power(art, grid, ship, (), (*canvas.step.boosts, (move.args[0], move.args[1])))
    return art if art.shapes else None


def click_on(canvas: Canvas, grid: Grid, square: str, moves: list[Move]) -> Click:
    tile = canvas.player.ship.squares.get(square)
    if canvas.acting and canvas.player.bench.held:
        return _placing(canvas, grid, square)
    if len(moves) > 1:
        return Click(Select(square=square), lit=True)
    if moves:
        quiet = moves[0].verb == "lift" or (isinstance(canvas.step, Repair) and not canvas.aided)
        return Click(Play(moves[0]), not quiet, _preview(canvas, grid, moves[0]))
    if not tile:
        return Click(
            Play(f"place {square} 0") if canvas.acting and canvas.table.phase == "building" else None
        )
    meant = _meant(canvas, square) if canvas.acting else ""
    if any(str(move) == meant for move in canvas.moves.get(meant.partition(" ")[0], ())):
        return Click(Explain(canvas.state.prompt.rule))  # Another tile can do that, but not this one.
    return Click(Play(meant) if meant else Explain(KINDS[tile.kind].rule))
