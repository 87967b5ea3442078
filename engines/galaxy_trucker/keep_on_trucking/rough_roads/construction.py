"""The Rough Roads that change how a ship should be built."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Chance, Decision, Effect, Move, Outcome
from engines.galaxy_trucker import places
from engines.galaxy_trucker.flight.damage import lose_tiles
from engines.galaxy_trucker.keep_on_trucking.rough_roads.road import Road
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.fitting import refit
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.power import Drive
from engines.galaxy_trucker.ship.squares import BESIDE, COLUMN, FRONT, NUMBERS, OPPOSITE, TWO_DICE
from engines.galaxy_trucker.ship.tiles import UNIVERSAL
from engines.galaxy_trucker.table import DONE, Player, Result, Steps, Table


class DeadZone(Road, frozen=True):
    name, rule = "dead-zone", "KOT-ROUGH-3"
    roll_range = NUMBERS
    affects_building = True

    def before_building(self, table: Table) -> Steps:
        return (RollDeadZone(),)

    def after_boarding(self, table: Table, seat: int) -> Steps:
        return (FindDead(seat),)

    def hull(self, table: Table, hull: Hull) -> Hull:
        return (
            replace(hull, dead_column=hull.line(table.rolls[self.name])) if self.name in table.rolls else hull
        )


class FindDead(Effect[Table], frozen=True, tag="find-dead"):
    seat: Seat

    def run(self, table: Table) -> Result:
        ship = table.players[self.seat].ship
        dead = [
            tile
            for square, tile in ship.squares.items()
            if COLUMN[square] == ship.hull.dead_column and tile.kind != "structure"
        ]
        event = Event(
            DeadZone.rule, "In the dead zone, {0:seat}'s {1:tile+} will not work.", (self.seat, dead)
        )
        return Outcome(table, (event,) if dead else ())


class RollDeadZone(Chance[Table], frozen=True, tag="roll-dead-zone"):
    verb = "roll"

    def prompt(self, table: Table) -> Prompt:
        return Prompt(DeadZone.rule, "Roll the column of the dead zone.")

    def lots(self, table: Table) -> Sequence[int]:
        """Only the rolls on the board, which gives the same odds as rolling again after any other."""
        hull = table.players[0].ship.hull
        columns = {COLUMN[square] for square in hull.squares}
        return [roll for roll in TWO_DICE if hull.line(roll) in columns]

    def play(self, table: Table, move: Move) -> Result:
        hull, (roll,) = table.players[0].ship.hull, move.args
        event = Event(DeadZone.rule, "Nothing will work in {0:line}.", ((FRONT, hull.line(roll), hull.name),))
        return Outcome(refit(table.with_roll(DeadZone.name, roll)), (event,))


def defective_joins(ship: Ship) -> list[tuple[str, str]]:
    """Each tile whose universal connector is joined to a single or a double, with the other tile."""
    tiles = ship.squares
    return [
        (square, beside)
        for square, tile in tiles.items()
        if UNIVERSAL in tile.sides
        for side, beside in enumerate(BESIDE[square])
        if tile.sides[side] == UNIVERSAL and beside in tiles and tiles[beside].sides[OPPOSITE[side]] in "12"
    ]


class DefectiveConnectors(Road, frozen=True):
    name, rule = "defective-connectors", "KOT-ROUGH-4"
    verbs: ClassVar = {"shed": N_("Let {0} fall off")}
    affects_building = True

    def before_declaring(self, seat: int, drive: Drive) -> Steps:
        return (Shed(seat),) if drive == "engine" else ()

    def strength(self, player: Player, drive: Drive, halves: int) -> int:
        return -2 * len(defective_joins(player.ship)) if drive == "engine" else 0


class Shed(Decision[Table], frozen=True, tag="shed"):
    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, len(defective_joins(table.players[self.seat].ship)))
        return Prompt(
            DefectiveConnectors.rule,
            "{0:seat} has {1:#defective join}, and may let their tiles fall off.",
            args,
        )

    def moves(self, table: Table) -> list[Move]:
        squares = sorted(
            {square for pair in defective_joins(table.players[self.seat].ship) for square in pair}
        )
        return [DONE, *(Move("shed", (square,)) for square in squares)] if squares else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "done":
            return Outcome(table)
        loss = lose_tiles(table, self.seat, move.args, "fallen", DefectiveConnectors.rule)
        return Outcome(loss.table, loss.events, (*loss.then, self))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        refusal = Refusal(
            DefectiveConnectors.rule, "Only a tile at a join of a universal and a plain connector may go."
        )
        return refusal if verb == "shed" else None


class GravitationalAnomaly(Road, frozen=True):
    name, rule = "gravitational-anomaly", "KOT-ROUGH-6"
    rulings = ("KOT-RULING-2",)
    affects_building = True

    def hull(self, table: Table, hull: Hull) -> Hull:
        return replace(hull, two_way=True)

    def after_card(self, table: Table) -> Steps:
        kind = table.card.type
        turns = kind == "open-space" or (
            kind == "planets" and table.box.rulings["anomaly-at-planets"] == "yes"
        )
        return tuple(TurnAround(seat) for seat in self.seats(table) if turns)


class TurnAround(Effect[Table], frozen=True, tag="turn-around"):
    seat: Seat

    def run(self, table: Table) -> Result:
        ship = table.players[self.seat].ship
        turned = Ship(replace(ship.hull, reversed=not ship.hull.reversed), ship.squares)
        event = Event(
            GravitationalAnomaly.rule,
            "{0:seat}'s ship turns 180°.",
            (self.seat,),
            GravitationalAnomaly.rulings,
        )
        return Outcome(table.with_player(self.seat, ship=turned), (event,))
