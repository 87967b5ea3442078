"""What follows from an edit of the table, so that the rest of the position agrees with it."""

from msgspec.structs import replace

from engines.core.steps import Outcome, Step
from engines.galaxy_trucker.building.heap import DrawAge, DrawTile, without_tiles
from engines.galaxy_trucker.building.launch import full_batteries, full_cabins
from engines.galaxy_trucker.building.turns import Build
from engines.galaxy_trucker.cards import NO_CARD
from engines.galaxy_trucker.flight.batteries import uses_left
from engines.galaxy_trucker.flight.deck import ReadPile, fresh_deck
from engines.galaxy_trucker.flight.giving_up import FlyOn
from engines.galaxy_trucker.flight.hits import Defend, Incoming
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.formats.positions import players_tiles
from engines.galaxy_trucker.ship.fitting import refit
from engines.galaxy_trucker.ship.squares import MIDDLE, SIDES, line_of
from engines.galaxy_trucker.table import Bench, Result, Steps, Table, Yard


def after_edit(before: Table, table: Table, pending: Steps) -> Result:
    """The table made consistent, with the steps that go on: none if the edit has made them impossible."""
    if table.level != before.level:
        deck = fresh_deck(table.box, table.level, table.options.learning)
        table = replace(table, deck=deck, discard=(), card=NO_CARD)
    table = _with_rolls(before, _without_leftovers(before, table))
    table = _with_heap(before, table) if table.phase == "building" else _launched(before, table)
    if not pending or not _can_go_on(before, table, pending[0]):
        return Outcome(table)
    return Outcome(table, (), (_amended(before, table, pending[0]), *pending[1:]))


def _without_leftovers(before: Table, table: Table) -> Table:
    """Reset the per-card counters when the card changes, and the titles' prizes when a flight is reopened."""
    for seat in range(len(table.players)):
        if (before.phase, before.card) != (table.phase, table.card):
            table = table.with_player(seat, declared=0, stalled=False, used=0, moved=0, fallen=0)
        if before.phase == "over" != table.phase:
            table = table.with_player(seat, prizes=0)
    return table


def _with_rolls(before: Table, table: Table) -> Table:
    """A Rough Roads card that is rolled for before the building gets the likeliest roll."""
    for road in table.modifiers:
        if road not in before.modifiers and road.name not in table.rolls and road.before_building(table):
            table = refit(table.with_roll(road.name, MIDDLE)) if MIDDLE in (road.roll_range or ()) else table
    return table


def _with_heap(before: Table, table: Table) -> Table:
    """A tile put on a ship leaves the heap, and one of the box's that is taken off goes back."""
    yard, had, has = table.yard, players_tiles(before), players_tiles(table)
    new, piles = without_tiles(has, had), []
    for pile in (yard.heap, yard.face_up, yard.unseen):
        piles.append(without_tiles(pile, new))
        new = without_tiles(new, pile)
    heap, face_up, unseen = piles
    boxed = table.box.expansion.tiles_in_play(table.box, table.options)
    back = without_tiles(boxed, (*has, *heap, *face_up, *unseen))
    if before.phase == "building":
        back = without_tiles(back, without_tiles(back, without_tiles(had, has)))
    if table.options.ships == "free":
        face_up += back
    else:
        heap = tuple(sorted(heap + back))
    removed = min(yard.removed, len(unseen))
    return replace(table, yard=replace(yard, heap=heap, face_up=face_up, unseen=unseen, removed=removed))


def _launched(before: Table, table: Table) -> Table:
    """Ships that leave the shipyard take their places. Until the launch, new cabins and batteries are filled."""
    leaving = before.phase == "building"
    if leaving:
        seats = sorted(range(len(table.players)), key=lambda seat: table.players[seat].bench.place or 9)
        placed = len({player.at for player in table.players}) == len(seats)
        for seat, start in zip(seats, table.route.starts, strict=False):
            player = table.players[seat]
            lost = player.lost + len(player.bench.aside)
            table = table.with_player(seat, at=player.at if placed else start, lost=lost, bench=Bench())
        table = replace(table, yard=Yard(unseen=table.yard.unseen, removed=table.yard.removed))
    for seat, player in enumerate(table.players if leaving or table.phase == "launch" else ()):
        known = before.phase == "launch" and seat < len(before.players)
        old = before.players[seat].ship.squares if known else {}
        new = {at for at, tile in player.ship.squares.items() if old.get(at) != tile} - player.aliens.keys()
        humans, batteries = (
            {at: count for at, count in full(player.ship).items() if at in new}
            for full in (full_cabins, full_batteries)
        )
        table = table.with_player(
            seat, humans={**humans, **player.humans}, batteries={**batteries, **player.batteries}
        )
    return table


def _can_go_on(before: Table, table: Table, step: Step[Table]) -> bool:
    same = (before.phase, before.level, before.card) == (table.phase, table.level, table.card)
    if not same or len(table.players) < len(before.players) or {*before.order()} - {*table.order()}:
        return False
    if table.phase == "building":  # The rest of a set-up would deal over what was entered.
        return isinstance(step, Build | DrawAge | DrawTile | ReadPile)
    if isinstance(step, FlyOn):  # Nothing of the next card has happened, and what leads up to it may differ.
        faulty = any(player.ship.problems() for player in table.players)
        return (
            bool(table.deck)
            and not faulty
            and (before.order(), before.modifiers) == (table.order(), table.modifiers)
        )
    return True


def as_incoming(step: Defend) -> Incoming:
    """The hit on its way again, to meet whatever lies in its lines."""
    lines = tuple(line_of(square, SIDES.index(step.side)) for square in step.squares)
    return Incoming(step.seat, step.force, step.side, lines)


def _amended(before: Table, table: Table, step: Step[Table]) -> Step[Table]:
    """The decision at hand, for the ship as it now is."""
    if not isinstance(step, Defend | Declare):
        return step
    player = table.players[step.seat]
    rebuilt = player.ship != before.players[step.seat].ship
    if isinstance(step, Defend):
        return as_incoming(step) if rebuilt else step
    powered = tuple(at for at in step.powered if at in player.ship.powerable(step.drive))[: uses_left(player)]
    return replace(step, powered=powered, boosts=() if rebuilt or powered != step.powered else step.boosts)
