"""The ship that is shown large, with its figures."""

from engines.core.language import N_, _
from engines.galaxy_trucker import places
from engines.galaxy_trucker.building.launch import full_batteries, full_cabins
from engines.galaxy_trucker.flight.hits import Defend
from engines.galaxy_trucker.flight.strength import Declare, with_crew
from engines.galaxy_trucker.ship.fitting import COMPASS
from engines.galaxy_trucker.ship.power import Drive
from engines.galaxy_trucker.table import Player
from explorer.boards.clicks import Click
from explorer.boards.corrector import TARGETS, free_place
from explorer.boards.drawing import DIM, INK, Drawing, text_width
from explorer.boards.galaxy_trucker.art import ships as ship_art
from explorer.boards.galaxy_trucker.art.tokens import rocket
from explorer.boards.galaxy_trucker.canvas import SEAT_COLOURS, Buttons, Canvas
from explorer.boards.galaxy_trucker.editor.tools import square_edit
from explorer.boards.galaxy_trucker.flight.threats import draw_defence
from explorer.boards.galaxy_trucker.grid import Grid
from explorer.boards.galaxy_trucker.ship.clicks import click_on
from explorer.boards.scene import Explain, Select

HEAD, FOOT = 36, 40
EFFECTS = {
    "IA": N_("compass {0}, merged lines"),
    "IIA": N_("front and rear hits mirrored"),
    "IIIA": N_("outer rolls come from the sides"),
}


def contents(canvas: Canvas, seat: int, square: str) -> list[str]:
    player = canvas.table.players[seat]
    loads = (
        (N_("{0:#human}"), player.humans),
        (N_("a {0:colour} alien"), player.aliens),
        (N_("{0:#sleeper}"), player.sleepers),
        (N_("{0:#battery|batteries}"), player.batteries),
        (N_("{0:block+}"), player.goods),
    )
    return [canvas.game.say(says, load[square]) for says, load in loads if square in load]


def square_label(canvas: Canvas, seat: int, square: str) -> str:
    player, held = canvas.table.players[seat], contents(canvas, seat, square)
    if square not in player.ship.squares:
        return canvas.game.say(N_("{0:seat} {1}: empty"), seat, square)
    return ", ".join(
        [f"{canvas.game.name('seat', seat)} {square}: {canvas.words(player.ship.squares[square])}", *held]
    )


def crew_shown(canvas: Canvas, player: Player) -> str:
    """A ship that is being built counts the humans that it will take."""
    if canvas.table.phase != "building":
        return str(player.crew)
    return str(sum(full_cabins(player.ship).values())) if canvas.aided else "?"


def strengths(canvas: Canvas, player: Player, drive: Drive, charge: int) -> list[str]:
    """The best strength for 0, 1, 2... batteries."""
    plans = player.ship.plans(drive)[: charge + 1]
    return [canvas.game.name("halves", with_crew(player, drive, plan.halves)) for plan in plans]


def span(steps: list[str]) -> str:
    return steps[0] if len(steps) == 1 else f"{steps[0]}–{steps[-1]}"


def _strength(canvas: Canvas, grid: Grid, drive: Drive, charge: int) -> tuple[str, str, Drawing]:
    """From no battery to all that can be used: in short, in full, and the best chain as a picture."""
    player, preview = canvas.player, Drawing()
    steps = strengths(canvas, player, drive, charge)
    best = player.ship.plans(drive)[len(steps) - 1]
    if canvas.aided:
        ship_art.draw_power(preview, grid, player.ship, best.powered, best.boosts)
    full = "; ".join(
        canvas.game.say(N_("{0} for {1:#battery|batteries}"), step, n) for n, step in enumerate(steps)
    )
    return span(steps), full, preview


def _figures(canvas: Canvas, grid: Grid, x: float, y: float, w: float) -> None:
    player, ship, scene = canvas.player, canvas.player.ship, canvas.scene
    building = canvas.table.phase == "building"
    charge = sum(full_batteries(ship).values()) if building else player.charge
    room = sum(ship.squares[square].capacity for square in ship.working("hold"))
    exposed = Drawing()
    for square, side in ship.exposed:
        exposed.circle(*grid.edge(square, side), 9, "", "#ff9151", 3)
    figures = (
        ("cannons", _("cannons"), "GT-POWER-2", *_strength(canvas, grid, "cannon", charge)),
        ("engines", _("engines"), "GT-POWER-1", *_strength(canvas, grid, "engine", charge)),
        ("crew", _("crew"), "GT-CREW-1", crew_shown(canvas, player), "", None),
        ("batteries", _("batteries"), "GT-POWER-3", str(charge), "", None),
        ("cargo", _("cargo"), "GT-GOODS-1", f"{len(player.blocks)}/{room}", "", None),
        ("exposed", _("exposed"), "GT-EXPOSED-1", str(ship.exposed_connectors), "", exposed),
    )
    width = w / len(figures)
    for number, (name, title, rule, value, full, preview) in enumerate(figures):
        left = x + number * width
        if not canvas.aided and (building or name in ("cannons", "engines", "exposed")):
            value, full, preview = "?", "", None
        scene.pieces.text(left + width / 2, y + 13, value, 14 if canvas.compact else 17, INK, bold=True)
        scene.pieces.text(left + width / 2, y + 29, title, min(12, 1.05 * width / text_width(title, 1)), DIM)
        label = f"{canvas.game.name('seat', canvas.seat)}, {title}: {full or value}"
        scene.spot(f"figure:{canvas.seat}:{name}", left, y, width, 38, label, Explain(rule), preview=preview)


def _heading(canvas: Canvas, x: float, y: float, w: float) -> None:
    scene, hull, overlay = canvas.scene, canvas.player.ship.hull, bool(canvas.picked.get("keep_graph"))
    scene.pieces.put(rocket(canvas.seat), x + 24, y + 19)
    title = canvas.game.say(
        N_("Ship {1}") if canvas.alone else N_("{0:seat}, ship {1}"), canvas.seat, hull.name
    )
    if canvas.compact and canvas.legal("timeout"):  # The time must show in the views without the timer too.
        scene.clock_at = x + w - 122, y + 19
    else:
        title += "  " + (_("▼ flying rear first") if hull.reversed else _("▲ front"))
    size = min(14, 1.1 * (w - 104 - 44) / text_width(title, 1))
    scene.pieces.text(x + 42, y + 19, title, size, SEAT_COLOURS[canvas.seat], "left", bold=True)
    if hull.rule:
        if w > 560 and not scene.clock_at:
            effect = _(EFFECTS[hull.name]).format(canvas.table.rolls.get(COMPASS, "?"))
            scene.pieces.text(x + w - 120, y + 19, effect, 12, ship_art.EFFECT, "right")
        scene.spot("hull", x + 8, y + 1, w - 128, 36, canvas.game.rules[hull.rule].text, Explain(hull.rule))
    legend = _("Green lines are joins, yellow dots exposed connectors, and losing a ! tile splits the ship.")
    Buttons(scene, x + w - 94, y + 3, 91, size=12).add(
        "graph", _("Weak points"), Select(keep_graph=not overlay), on=overlay, label=legend
    )


def _margins(canvas: Canvas) -> tuple[float, float, float, float]:
    """Round the squares: for the heading, the numbers of the lines, the odds of a roll and the figures."""
    if not canvas.compact:
        return 62, HEAD + 36, 62, FOOT + 22
    hull = canvas.player.ship.hull
    odds = 0 if canvas.table.phase == "building" else 16
    return (46 if hull.rule else 22), HEAD + 22 + odds, (32 if hull.rule else 8), FOOT + 4 + odds / 2


def draw_ship_panel(canvas: Canvas, x: float, y: float, w: float, h: float) -> Grid:
    scene, player, ship, step = canvas.scene, canvas.player, canvas.player.ship, canvas.step
    canvas.panel(x, y, w, h, SEAT_COLOURS[canvas.seat])
    beside = {name.rpartition(":")[2] for name in canvas.picked.get(TARGETS, ())} - ship.hull.squares
    left, top, right, bottom = _margins(canvas)
    grid = Grid(ship, x + left, y + top, w - left - right, h - top - bottom, more=beside)
    for square in sorted(beside):
        free_place(scene, places.square(canvas.seat, square), grid.box(square))
    _heading(canvas, x, y, w)
    ship_art.draw_hull(scene.ground, grid, ship)
    ship_art.draw_numbers(scene.ground, grid, ship.hull)
    ship_art.draw_tiles(scene.ground, grid, player)
    ship_art.draw_losses(scene.pieces, grid, canvas.state.happened, canvas.seat)
    if canvas.picked.get("keep_graph"):
        ship_art.draw_graph(scene.top, grid, ship)
    problems = ship.problems() if canvas.aided and "keep" not in canvas.moves else ()
    ship_art.draw_problems(scene.top, grid, problems, cite=canvas.editing or canvas.alone)
    if canvas.acting and isinstance(step, Declare):
        ship_art.draw_power(scene.top, grid, ship, step.powered, step.boosts)
    grid.outline(scene.top, {canvas.picked.get("square", "")} & {*grid.squares}, "", INK, 4)
    scene.points |= grid.edges(canvas.seat)
    for square in grid.squares:
        click = Click(square_edit(canvas, square)) if canvas.editing else click_on(canvas, grid, square)
        label = square_label(canvas, canvas.seat, square)
        name = places.square(canvas.seat, square)
        scene.spot(name, *grid.box(square), label, click.action, lit=click.lit, preview=click.preview)
    if canvas.acting and isinstance(step, Defend):
        draw_defence(canvas, grid, step)
    _figures(canvas, grid, x + 6, y + h - FOOT, w - 12)
    return grid
