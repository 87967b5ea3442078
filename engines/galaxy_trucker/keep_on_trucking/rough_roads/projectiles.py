"""The Rough Roads that change meteors and cannon fire."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Effect, Move, Outcome
from engines.galaxy_trucker.box import Number
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.flight.hits import RollHit, Strike, force_on
from engines.galaxy_trucker.keep_on_trucking.rough_roads.road import Road
from engines.galaxy_trucker.ship.squares import PATHS, SIDES, TWO_DICE, around, line_of
from engines.galaxy_trucker.table import Player, Result, Steps, Table

MAX_ROLLS = 3


class BadLuck(Road, frozen=True):
    name, rule = "bad-luck", "KOT-ROUGH-1"
    caveat = N_("Under {0:rule} it is judged as if it flew alone: a hit on a rival would end the rolling.")
    changes_hits = True

    def after_roll(self, table: Table, hit: RollHit, roll: int) -> Steps:
        """A tile that is threatened is always hit or paid for, so the roll's worth is known at once."""
        seats = tuple(seat for seat in hit.seats if self.binds(table, seat))
        for seat in seats:
            player = table.players[seat]
            side, lines = player.ship.hull.aim(SIDES.index(hit.side), roll)
            fates = {player.ship.impact(force_on(player, hit.force), side, line).fate for line in lines}
            if fates - {"miss", "shot"}:
                return ()
        again = replace(hit, seats=seats, attempt=hit.attempt + 1)
        return (RollAgain(again),) if seats and hit.attempt < MAX_ROLLS else ()


class RollAgain(Effect[Table], frozen=True, tag="roll-again"):
    hit: RollHit

    def run(self, table: Table) -> Result:
        args = (self.hit.attempt, MAX_ROLLS)
        event = Event(BadLuck.rule, "That hit nobody and cost no battery, so it gets roll {0} of {1}.", args)
        return Outcome(table, (event,), (self.hit,))


class ExplosiveStuff(Road, frozen=True):
    name, rule = "explosive-stuff", "KOT-ROUGH-5"
    changes_hits = True

    def spread(self, player: Player, seat: int, destroyed: set[str]) -> list[tuple[Event, list[str]]]:
        gone, blasts, fuses = set(destroyed), [], sorted(destroyed)
        while fuses:
            square = fuses.pop(0)
            if square in player.goods or square in player.batteries:
                caught = [
                    other for other in around(square) if other in player.ship.squares and other not in gone
                ]
                blasts.append((Event(self.rule, "{0:seat}'s tile at {1} explodes.", (seat, square)), caught))
                gone.update(caught)
                fuses += caught
        return blasts


class MurphysLaw(Road, frozen=True):
    name, rule = "murphys-law", "KOT-ROUGH-9"
    changes_hits = made_up = True
    most_strikes = 2

    def before_launch(self, table: Table) -> Steps:
        return (RollMurphy(),)

    def after_roll(self, table: Table, hit: RollHit, roll: int) -> Steps:
        hull, side = table.players[0].ship.hull, SIDES.index(hit.side)
        if self.name not in table.rolls or hull.aim(side, roll) != hull.aim(side, table.rolls[self.name]):
            return ()
        seats = tuple(seat for seat in hit.seats if self.binds(table, seat))
        return (HitAgain(replace(hit, seats=seats), roll),) if seats else ()


class RollMurphy(Chance[Table], frozen=True, tag="roll-murphy"):
    verb = "roll"

    def prompt(self, table: Table) -> Prompt:
        return Prompt(MurphysLaw.rule, "Roll two dice for the unlucky result.")

    def lots(self, table: Table) -> Sequence[int]:
        return TWO_DICE

    def play(self, table: Table, move: Move) -> Result:
        event = Event(MurphysLaw.rule, "The unlucky result is {0}.", move.args)
        return Outcome(table.rolled(MurphysLaw.name, move.args[0]), (event,))


class HitAgain(Effect[Table], frozen=True, tag="hit-again"):
    hit: RollHit
    roll: Number

    def run(self, table: Table) -> Result:
        hit, event = self.hit, Event(MurphysLaw.rule, "That is the unlucky result, so it strikes twice.")
        return Outcome(
            table, (event,), tuple(Strike(seat, hit.force, hit.side, self.roll) for seat in hit.seats)
        )


class PiercingProjectiles(Road, frozen=True):
    name, rule = "piercing-projectiles", "KOT-ROUGH-12"
    changes_hits = True

    def pierce(self, player: Player, force: Force, side: int, square: str) -> tuple[list[str], list[Event]]:
        ship, path = player.ship, PATHS[side, line_of(square, side)]
        for second in path[path.index(square) + 1 :]:
            if second in ship.squares:
                if ship.withstands(force, side, second) == "threat":
                    return [second], [
                        Event(self.rule, "It goes through {0} and on into {1}.", (square, second))
                    ]
                return [], [Event(self.rule, "It goes through {0} and bounces off {1}.", (square, second))]
        return [], []


class MeteoricInversion(Road, frozen=True):
    name, rule = "meteoric-inversion", "KOT-ROUGH-20"
    forces: ClassVar[Mapping[Force, Force]] = {"small": "large", "large": "small"}
