"""A meteor or shot on its way: its line, its odds, the tile it would hit, the defences and what would fall off."""

from collections import Counter
from collections.abc import Sequence
from math import dist

from engines.core.language import N_, _
from engines.core.state import State, advance
from engines.galaxy_trucker import Ship
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.flight.adventures.hazards import Sabotage
from engines.galaxy_trucker.flight.hits import BRACE, RULES, Defend, RollHit, force_on
from engines.galaxy_trucker.ship.squares import COLUMN, OPPOSITE, ROW, SIDES, line_of
from engines.galaxy_trucker.table import Table
from explorer.boards.drawing import BAD, DARK, DIM, EDGE, GOOD, INK, LIT, Drawing, text_width
from explorer.boards.galaxy_trucker.art.ships import tag
from explorer.boards.galaxy_trucker.art.tokens import projectile
from explorer.boards.galaxy_trucker.canvas import Canvas
from explorer.boards.galaxy_trucker.grid import OUTWARD, Grid
from explorer.boards.scene import Draw, Explain, Play

FATES = {
    "miss": (N_("miss"), "·", DIM),
    "bounce": (N_("bounces"), "↩", GOOD),
    "plating": (N_("plating"), "↩", GOOD),
    "shot": (N_("shot down"), "✓", GOOD),
    "defence": (N_("stoppable"), "?", LIT),
    "partly": (N_("one hits"), "✕", BAD),
    "threat": (N_("hit"), "✕", BAD),
}
"""From the best to the worst: a word, a sign and a colour."""
DEFENCES = {
    "shield": N_("a shield"),
    "shoot": N_("a double cannon"),
    "boost-shield": N_("a boosted shield"),
    "sling": N_("a catapult"),
}
HEIGHT = 52
TAG_DISTANCES = (27, 26, 14, 44)
"""By side, clear of the numbers along the front and the left."""


def _wreck(canvas: Canvas, defend: Defend) -> tuple[list[str], list[str]]:
    """The tiles destroyed if the hit is taken, and those that are then cut off from the largest piece."""
    after = defend.skip(canvas.table).table.players[defend.seat].ship
    destroyed = [square for square in canvas.player.ship.squares if square not in after.squares]
    return destroyed, sorted(square for piece in after.pieces[1:] for square in piece)


def _draw_wreck(layer: Drawing, grid: Grid, destroyed: Sequence[str], falling: Sequence[str]) -> None:
    grid.outline(layer, destroyed, BAD + "55", BAD, 3.5)
    grid.outline(layer, falling, "#10172a88", "#ff9151", 2)
    for square in falling:
        tag(layer, *grid.centre(square), _("falls"), "#ff9151", 12)


def _draw_path(
    layer: Drawing, grid: Grid, force: str, side: int, line: int, square: str, colour: str
) -> None:
    if line in grid.lines(side):
        end = grid.edge(square, side) if square else grid.gate(OPPOSITE[side], line, 8)
        (x, y), (dx, dy) = end, OUTWARD[side]
        layer.dashes([grid.gate(side, line, 2), end], colour, 3)
        layer.put(projectile(force), x + 8 * dx, y + 8 * dy, 1.25, 90 * side)


def draw_defence(canvas: Canvas, grid: Grid, defend: Defend) -> None:
    side = SIDES.index(defend.side)
    _draw_wreck(canvas.scene.top, grid, *_wreck(canvas, defend))
    for square in defend.squares:
        _draw_path(canvas.scene.top, grid, defend.force, side, line_of(square, side), square, BAD)
        (x, y), (dx, dy), r = grid.edge(square, side), OUTWARD[side], 14
        label = canvas.game.say(N_("About to hit {0}: {1:force}"), square, defend.force)
        box = x + (r - 2) * dx - r, y + (r - 2) * dy - r, 2 * r, 2 * r
        canvas.scene.spot(
            f"hit:{defend.force}:{square}", *box, label, Explain(RULES[defend.force]), round=True
        )


def _fate(canvas: Canvas, force: Force, side: int, line: int) -> str:
    """What becomes of the hit along one line, taken by itself."""
    impact = canvas.player.ship.impact(force, side, line)
    defend = Defend(canvas.seat, force, SIDES[side], (impact.square,))
    return "defence" if impact.fate == "threat" and defend.moves(canvas.table) else impact.fate


def _unharmed(state: State[Table], seat: int, ship: Ship) -> bool:
    """Whether some way of defending from here leaves the whole ship."""
    if state.table.players[seat].ship != ship:
        return False
    return state.actor is None or any(
        _unharmed(state.play(move), seat, ship) for move in state.moves() if move != BRACE
    )


def _forecast(canvas: Canvas, grid: Grid, hit: RollHit, roll: int) -> tuple[str, str, Drawing]:
    """What this roll would do to the ship that is shown: its fate, that in words, and as a picture."""
    ship, force, art = canvas.player.ship, force_on(canvas.player, hit.force), Drawing()
    if hit.is_ignored(canvas.seat, ship.hull, roll):
        return "miss", _(FATES["miss"][0]), art
    side, lines = ship.hull.aim(SIDES.index(hit.side), roll)
    impacts = [ship.impact(force, side, line) for line in lines]
    fate: str = max((impact.fate for impact in impacts), key=list(FATES).index)
    words = _(FATES[fate][0])
    if squares := tuple(impact.square for impact in impacts if impact.fate == "threat"):
        defend = Defend(canvas.seat, force, SIDES[side], squares)
        destroyed, falling = _wreck(canvas, defend)
        _draw_wreck(art, grid, destroyed, falling)
        words = canvas.game.say(N_("destroys {0:square+}"), destroyed)
        if falling:
            words += canvas.game.say(N_("; {0:square+} would fall off"), falling)
        if defences := [
            DEFENCES.get(verb, N_("a new component"))
            for verb in dict.fromkeys(move.verb for move in defend.moves(canvas.table)[:-1])
        ]:
            whole = _unharmed(advance(canvas.game, canvas.table, (defend,), ()), canvas.seat, ship)
            says = (
                N_("; it can be stopped by {0:word+}")
                if whole
                else N_("; only one hit can be stopped, by {0:word+}")
            )
            fate, words = "defence" if whole else "partly", words + canvas.game.say(says, defences)
    for line, impact in zip(lines, impacts, strict=True):
        _draw_path(
            art,
            grid,
            force,
            side,
            line,
            impact.square,
            FATES[_fate(canvas, force, side, line)][2],
        )
    return fate, words, art


def _draw_odds(canvas: Canvas, grid: Grid, hit: RollHit) -> None:
    """At the edge of the board, the chance of each line and what would happen there."""
    ship, layer = canvas.player.ship, canvas.scene.top
    chances: Counter[tuple[int, int]] = Counter()
    for roll in canvas.state.options:
        side, lines = ship.hull.aim(SIDES.index(hit.side), roll)
        for line in () if hit.is_ignored(canvas.seat, ship.hull, roll) else lines:
            chances[side, line] += 1
    for (side, line), count in chances.items():
        force = force_on(canvas.player, hit.force)
        impact = ship.impact(force, side, line)
        if impact.square:
            _word, sign, colour = FATES[_fate(canvas, force, side, line)]
            if dist(start := grid.gate(side, line), end := grid.edge(impact.square, side)) > 1:
                layer.arrow([start, end], colour + "bb", 1.5, dashed=True)
            x, y = grid.gate(side, line, TAG_DISTANCES[side] + 24 * (side % 2 and bool(ship.hull.rule)))
            text = f"{count / len(canvas.state.options):.0%}{sign}"
            tag(
                layer,
                min(max(x, 22), canvas.scene.width - 22),
                y,
                text,
                colour,
                min(12, max(grid.size / 3.6, 9)),
            )


def _coordinates(canvas: Canvas, grid: Grid, column: int, row: int) -> Drawing:
    """The column that a roll names, or with a row the square."""
    art, line = Drawing(), canvas.player.ship.hull.line
    named = [at for at in grid.squares if COLUMN[at] == line(column) and (not row or ROW[at] == line(row))]
    grid.outline(art, named, BAD + ("66" if row else "22"), BAD, 3.5 if row else 1.5)
    return art


def _draw_luck(canvas: Canvas, x: float, y: float, w: float) -> None:
    art = canvas.scene.pieces.rect(x, y, w, HEIGHT, LIT, LIT, 1.5, 7)
    for left in (x + w / 2 - 23, x + w / 2 + 2):
        art.rect(left, y + 6, 21, 21, INK, DARK, 1.5, 4)
        art.text(left + 10.5, y + 17, "?", 14, DARK, bold=True)
    art.text(x + w / 2, y + 40, _("Roll"), 14, DARK, bold=True)
    label = _("Roll the dice, or tap a result to force it") if canvas.choosing_draws else _("Roll the dice")
    canvas.scene.spot("button:roll", x, y, w, HEIGHT, label, Draw(), lit=not canvas.choosing_draws)


def draw_dice(canvas: Canvas, grid: Grid, x: float, y: float, w: float) -> float:
    """Each result of a roll with its odds, to be forced by a click. Gives the bottom edge."""
    scene, odds = canvas.scene, canvas.state.odds()
    step = canvas.step
    hit = step if isinstance(step, RollHit) and canvas.seat in step.seats and canvas.aided else None
    across = 12 if w > 580 else 6 if w > 300 else 4
    width, results = (w + 4) / across, odds if canvas.choosing_draws else {}
    _draw_luck(canvas, x, y, width - 4 if results else w)
    for number, (move, chance) in enumerate(results.items(), 1):
        left, top, roll = x + number % across * width, y + number // across * (HEIGHT + 4), move.args[0]
        share = f"{chance * 36}/36" if (chance * 36).denominator == 1 else str(chance)
        label, preview, colour = _("Roll {0}: {1}").format(roll, share), None, EDGE
        if hit:
            fate, words, preview = _forecast(canvas, grid, hit, roll)
            word, _sign, colour = FATES[fate]
            label += f". {words[:1].upper()}{words[1:]}."
        elif isinstance(step, Sabotage):
            preview = _coordinates(canvas, grid, step.column or roll, roll * bool(step.column))
        scene.pieces.rect(left, top, width - 4, HEIGHT, DARK, colour, 1.5, 7)
        middle = left + width / 2 - 2
        scene.pieces.text(middle, top + 12, str(roll), 17, INK, bold=True).text(
            middle, top + 28, share, 12, DIM
        )
        if hit:
            scene.pieces.text(
                middle, top + 42, _(word), min(12, 1.15 * (width - 6) / text_width(_(word), 1)), colour
            )
        scene.spot(f"roll:{roll}", left, top, width - 4, HEIGHT, label, Play(move), preview=preview)
    if isinstance(step, Sabotage) and step.column:
        scene.top.put(_coordinates(canvas, grid, step.column, 0))
    if hit:
        _draw_odds(canvas, grid, hit)
    return y + (len(results) // across + 1) * (HEIGHT + 4)
