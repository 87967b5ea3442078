"""Setting Junk Orbit up, and adding up a finished game with the engine's own scoring."""

from typing import Any

from engines.core.game import ScoreLine, house_lines
from engines.junk_orbit import scoring
from engines.junk_orbit.components import MAX_VALUE, SOURCES, STARTERS, Tile
from engines.junk_orbit.house_rules import CargoLimit, CargoPenalty
from explorer.boards.drawing import DIM, INK, PANEL, Drawing
from explorer.boards.helper import (
    Entry,
    Filled,
    Helper,
    Misfilled,
    Part,
    Tally,
    Task,
    beyond_our_box,
    in_a_row,
    seat_names,
)
from explorer.boards.house_pad import counted_by_hand, counted_lines, house_parts
from explorer.boards.junk_orbit import art


def _tile(text: str) -> Drawing:
    return Drawing().rect(-20, -20, 40, 40, PANEL, DIM, 1.5, 6).text(0, 0, text, 12, INK)


def _doubts(game: Any, filled: Filled) -> list[Misfilled]:
    boxed = [tile.value for stack in game.box.stacks[len(filled.seats)] for tile in stack]
    typed = {f"tiles-{seat}": list(map(int, filled.words(f"tiles-{seat}"))) for seat in filled.seats}
    doubts = []
    for (name, values), who in zip(typed.items(), seat_names(game, filled), strict=True):
        doubts += beyond_our_box(
            f"A tile's value, {who}", max(values, default=0), max(boxed, default=0), name
        )
    count = sum(value > 0 for values in typed.values() for value in values)
    return doubts + beyond_our_box("Tiles delivered", count, len(boxed), *filter(typed.get, typed))


class JunkHelper(Helper):
    players = range(2, 6)

    def tasks(self, game: Any, filled: Filled) -> list[Task]:
        players = len(filled.seats)
        boards = {name: board.name for name, board in game.box.boards.items() if board.players <= players}
        globes = in_a_row(*(art.planet(name, False) for name in boards), scale=0.24)
        stacks = [_tile(boards.get(source, source)) for source in SOURCES]
        marks = " and ".join(f"{count}+" for count in (4, 5) if count > players)
        leave_out = f"Put the tiles marked {marks} back in the box. " * bool(marks)
        moons = " Cities on the moons of Mars take from the Mars stack." * (players > 3)
        rockets = (art.rocket(seat, "") for seat in filled.seats)
        starters = (_tile(str(tile.value)) for tile in STARTERS)
        return [
            Task("JO-SETUP-1", f"Lay out these boards: {', '.join(boards.values())}.", globes),
            Task(
                "JO-SETUP-2",
                f"{leave_out}Shuffle a stack of junk each for Earth, the Moon and Mars.",
                in_a_row(*stacks, scale=1.4),
            ),
            Task(
                "JO-SETUP-3",
                f"Give every city one random tile from its board's stack. A transfer point gets only one.{moons}",
                in_a_row(Drawing().put(art.planet("earth", False), scale=0.3), _tile("?"), scale=1.2),
            ),
            Task("JO-SETUP-4", game.rules["JO-SETUP-4"].text, in_a_row(*rockets)),
            Task("JO-SETUP-5", game.rules["JO-SETUP-5"].text, in_a_row(*starters, *stacks, scale=1)),
        ]

    def pad(self, game: Any, filled: Filled) -> list[Part]:
        names = list(enumerate(seat_names(game, filled)))
        tiles = [
            (seat, [Entry(f"tiles-{seat}", f"Deliveries, {who}", most=MAX_VALUE, several=True)])
            for seat, who in names
        ]
        night = [(seat, [Entry(f"night-{seat}", f"Night sides, {who}")]) for seat, who in names]
        limit: dict[str, Any] = (
            {"most": most} if (most := game.chosen_house_rules.get(CargoLimit.name)) else {}
        )
        cargo = [(seat, [Entry(f"cargo-{seat}", f"Cargo, {who}", **limit)]) for seat, who in names]
        return [
            Part("The value of each delivered tile, as in 3 5 2", ["Values"], tiles),
            Part("If you played with Night sides", ["Their points, as printed on your boards"], night),
            *[Part("Tiles left in the cargo", ["Tiles"], cargo)]
            * (CargoPenalty.name in game.chosen_house_rules),
            *house_parts(game, filled),
        ]

    def tally(self, game: Any, filled: Filled) -> Tally:
        table = game.new(players=len(filled.seats)).table
        for seat in filled.seats:
            values = map(int, filled.words(f"tiles-{seat}"))
            cargo = filled.count(f"cargo-{seat}") if CargoPenalty.name in game.chosen_house_rules else 0
            delivered = tuple(Tile(value) for value in values if value)
            table = table.with_player(seat, delivered=delivered, cargo=(Tile(1),) * cargo)
        night = tuple(filled.count(f"night-{seat}") for seat in filled.seats)
        lines = scoring.printed_lines(table) + [ScoreLine("JO-SCORE-1", "Night sides", night)] * any(night)
        known = (rule for rule in game.house_rules_in_force if rule not in counted_by_hand(game))
        lines += house_lines(known, table, secret=False) + counted_lines(game, filled)
        ranks = [
            (sum(line.points[seat] for line in lines), game.tie_break(table, seat)) for seat in filled.seats
        ]
        counts = tuple(len(player.delivered) for player in table.players)
        winners = tuple(seat for seat in filled.seats if ranks[seat] == max(ranks))
        return Tally(
            lines,
            winners,
            ScoreLine("JO-SCORE-2", "Tie-break: tiles delivered", counts),
            _doubts(game, filled),
        )
