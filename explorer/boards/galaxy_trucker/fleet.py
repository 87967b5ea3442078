"""Around the ship that is shown large: every ship in small, and the cards and titles in force."""

from engines.core.language import N_, _
from engines.galaxy_trucker.flight.rewards import goods_value
from explorer.boards.drawing import BAD, DIM, EDGE, INK, LIT
from explorer.boards.galaxy_trucker.art import ships as ship_art
from explorer.boards.galaxy_trucker.art.tiles import tile_sketch
from explorer.boards.galaxy_trucker.canvas import BUTTON, GAP, SEAT_COLOURS, Buttons, Canvas
from explorer.boards.galaxy_trucker.grid import Grid
from explorer.boards.galaxy_trucker.ship.panel import crew_shown, span, square_label, strengths
from explorer.boards.scene import Explain, Select

FLEET_HEIGHT = 104
_WORDS = 98


def draw_in_force(canvas: Canvas, x: float, y: float, w: float) -> float:
    """Rough Roads, cyan aliens and titles. Gives the bottom edge."""
    table, game = canvas.table, canvas.game
    chips = Buttons(canvas.scene, x, y, w, BUTTON if canvas.compact else 26, 12)
    for modifier in table.modifiers:
        if modifier.name in table.box.expansion.roads or modifier.name in table.box.expansion.abilities:
            rule = game.rules[modifier.rule]
            text = ("⚠ " if modifier.name in table.box.expansion.roads else "★ ") + rule.title
            if modifier.name in table.rolls:
                text += f" ({table.rolls[modifier.name]})"
            if modifier.name not in table.roads:
                text += game.say(
                    ": {0:seat+}", [n for n in range(len(table.players)) if modifier.applies_to(table, n)]
                )
            chips.add(f"rule:{modifier.name}", text, Explain(rule.id), label=f"{text}. {rule.text}")
    for title in table.titles:
        rule = game.rules[table.box.expansion.titles[title.name].rule]
        text = rule.title if title.holder is None else game.say("{0}: {1:seat}", rule.title, title.holder)
        text += _(" (gold)") * title.gold
        scores = ", ".join(
            f"{game.name('seat', n)} {table.box.expansion.titles[title.name].score(p)}"
            for n, p in enumerate(table.players)
        )
        chips.add(
            f"title:{title.name}",
            "♛ " + text,
            Explain(rule.id),
            label=f"{text}. {rule.text}" + f" {scores}." * canvas.aided,
        )
    return chips.bottom


def _standing(canvas: Canvas, seat: int) -> str:
    table, player = canvas.table, canvas.table.players[seat]
    if table.phase == "building":
        return _("finished, {0}").format(player.bench.place) if player.bench.place else _("building")
    if not player.flying:
        return _("gave up")
    return _("place {0}, day {1}").format(table.order().index(seat) + 1, player.at)


def _stores(canvas: Canvas, seat: int) -> list[str]:
    player, say = canvas.table.players[seat], canvas.game.say
    if canvas.table.phase == "building":
        return [
            say(N_("{0:#tile}"), len(player.ship.squares)),
            say(N_("{0} exposed"), player.ship.exposed_connectors),
        ]
    return [
        say(N_("cannons {0}"), span(strengths(canvas, player, "cannon", player.charge))),
        say(N_("engines {0}"), span(strengths(canvas, player, "engine", player.charge))),
        say(N_("{0:#battery|batteries}"), player.charge),
        say(N_("goods worth {0}"), goods_value(canvas.table, player)),
    ]


def _draw_small(canvas: Canvas, seat: int, x: float, y: float, w: float) -> None:
    scene, player, say = canvas.scene, canvas.table.players[seat], canvas.game.say
    canvas.panel(x, y, w, FLEET_HEIGHT, SEAT_COLOURS[seat] if seat == canvas.seat else EDGE)
    name = f"{seat + 1} {canvas.game.name('seat', seat)}" + " ◀" * (seat == canvas.state.actor)
    scene.pieces.text(x + 9, y + 16, name, 14, SEAT_COLOURS[seat], "left", bold=True)
    lines = (
        _standing(canvas, seat),
        say(N_("{0:#credit}"), player.credits),
        say(N_("{0:#tile} lost"), player.lost),
        say(N_("{0} crew"), crew_shown(canvas, player)),
    )
    for number, line in enumerate(lines):
        colour = BAD if not number and not player.flying else DIM if number else INK
        scene.pieces.text(x + 9, y + 37 + 17 * number, line, 12, colour, "left")
    show = Select(keep_edited=seat, square=None) if canvas.editing else Select(shown=seat)
    scene.spot(
        f"player:{seat}", x, y, w, FLEET_HEIGHT, f"{canvas.game.name('seat', seat)}: {', '.join(lines)}", show
    )
    grid = Grid(player.ship, x + _WORDS + 4, y + 6, min(w - _WORDS - 10, 190), FLEET_HEIGHT - 12)
    ship_art.draw_hull(scene.ground, grid, player.ship)
    for square, tile in player.ship.squares.items():
        grid.put(scene.ground, tile_sketch(tile), square)
    ship_art.draw_losses(scene.pieces, grid, canvas.state.happened, seat)
    if player.declared:
        ship_art.tag(
            scene.top,
            grid.x + grid.w / 2,
            y + FLEET_HEIGHT - 12,
            say(N_("declared {0:halves}"), player.declared),
            LIT,
        )
    for number, line in enumerate(_stores(canvas, seat) if w > _WORDS + 300 and canvas.aided else ()):
        scene.pieces.text(x + w - 130, y + 22 + 20 * number, line, 12, DIM, "left")
    if seat != canvas.seat:
        edges = grid.edges(seat)
        scene.points |= edges
        scene.scales |= dict.fromkeys([*edges, f"player:{seat}"], 0.45)
    for square in grid.squares if seat != canvas.seat else ():
        scene.spot(f"square:{seat}:{square}", *grid.box(square), square_label(canvas, seat, square), show)


def draw_fleet(canvas: Canvas, x: float, y: float, w: float) -> float:
    """Gives the bottom edge."""
    seats = len(canvas.table.players)
    across = (1 if w < 500 else 2) if canvas.compact else seats
    width = (w + GAP) / across
    for seat in range(seats):
        _draw_small(
            canvas, seat, x + seat % across * width, y + seat // across * (FLEET_HEIGHT + GAP), width - GAP
        )
    return y + ((seats - 1) // across + 1) * (FLEET_HEIGHT + GAP)
