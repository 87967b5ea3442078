"""What a click on a square of the acting player's ship means."""

from engines.core.steps import Move
from engines.galaxy_trucker import places
from engines.galaxy_trucker.building.turns import ANGLES
from engines.galaxy_trucker.flight.goods import Load
from engines.galaxy_trucker.flight.repairs import Repair
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.ship.problems import misfits, misplaced
from engines.galaxy_trucker.ship.squares import BESIDE
from engines.galaxy_trucker.ship.tiles import KINDS
from explorer.boards.clicks import Click
from explorer.boards.drawing import LIT, Drawing
from explorer.boards.galaxy_trucker.art.ships import draw_edge, draw_power, draw_problems
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.canvas import Canvas
from explorer.boards.galaxy_trucker.grid import Grid
from explorer.boards.scene import Explain, Play, Select


def block_in_hand(canvas: Canvas) -> str:
    """The block that a click would load: the one picked, or the dearest. None while unloading."""
    dock = canvas.step.dock if isinstance(canvas.step, Load) else ()
    picked = canvas.picked.get("block")
    if picked == "unload" or not dock:
        return ""
    return str(picked) if picked in dock else max(dock, key=canvas.table.box.prices.__getitem__)


def moves_at(canvas: Canvas, square: str) -> list[Move]:
    """The legal moves at a square of the ship that is shown. While loading, none that is for another block than the one in hand."""
    moves = canvas.clicks.moves_at(places.square(canvas.seat, square)) if canvas.acting else []
    if not isinstance(canvas.step, Load):
        return [move for move in moves if move.verb != "place"]
    block = block_in_hand(canvas)
    others = canvas.table.box.prices.keys() - {block}
    return [move for move in moves if (not block if move.verb == "unload" else others.isdisjoint(move.args))]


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
    for problem in problems if canvas.compact else ():  # A finger cannot hover, so the bad joins always show.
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


def click_on(canvas: Canvas, grid: Grid, square: str) -> Click:
    tile, moves = canvas.player.ship.squares.get(square), moves_at(canvas, square)
    if canvas.acting and canvas.player.bench.held:
        return _placing(canvas, grid, square)
    if len(moves) > 1:
        return Click(Select(square=square), lit=True)
    if moves:
        quiet = moves[0].verb == "lift" or (isinstance(canvas.step, Repair) and not canvas.aided)
        return Click(Play(moves[0]), not quiet, _preview(canvas, grid, moves[0]))
    about = Explain(KINDS[tile.kind].rule) if tile else None
    if isinstance(canvas.step, Load) and canvas.acting:
        block = block_in_hand(canvas)
        return Click(Play(f"load {block} {square}") if tile and block else about)
    click = canvas.clicks.at(places.square(canvas.seat, square), about) if canvas.acting else Click(about)
    if isinstance(click.action, Play) and click.action.moves[0] in canvas.legal_texts:
        return Click(Explain(canvas.state.prompt.rule))  # Another tile can do that, but not this one.
    return click
