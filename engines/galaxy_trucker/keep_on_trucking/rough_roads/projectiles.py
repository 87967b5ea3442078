"""The Rough Roads that change meteors and cannon fire."""

from collections.abc import Sequence, Set

from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Effect, Move, Outcome, Step
from engines.galaxy_trucker.box import Number
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.flight.damage import loss
from engines.galaxy_trucker.flight.hits import RollHit, Strike, force_on, impact_on
from engines.galaxy_trucker.keep_on_trucking.rough_roads.road import Road
from engines.galaxy_trucker.ship.losses import Damage
from engines.galaxy_trucker.ship.squares import NUMBERS, PATHS, SIDES, TWO_DICE, around, line_of
from engines.galaxy_trucker.table import Player, Result, Steps, Table

MAX_ROLLS = 3


class BadLuck(Road, frozen=True):
    name, rule = "bad-luck", "KOT-ROUGH-1"

    def caveat(self, player: Player, forces: Set[Force]) -> str:
        return N_("Under {0:rule} it is judged as if it flew alone: a hit on a rival would end the rolling.")

    def after_roll(self, table: Table, hit: Step[Table], roll: int) -> Steps:
        """A tile that is threatened is always hit or paid for, so whether the roll did harm is known before the defence."""
        assert isinstance(hit, RollHit)
        seats = tuple(seat for seat in hit.seats if self.applies_to(table, seat))
        for seat in replace(hit, seats=seats).reached(table, roll):
            player = table.players[seat]
            side, lines = player.ship.hull.aim(SIDES.index(hit.side), roll)
            fates = {
                impact_on(table, player.ship, force_on(player, hit.force), side, line).fate for line in lines
            }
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

    def damage(self, player: Player, damage: Damage) -> Damage:
        gone, events = set(damage.gone), list(damage.consequences)
        fuses = sorted(gone) if damage.how == "destroyed" else []
        while fuses:
            square = fuses.pop(0)
            if square in player.goods or square in player.batteries:
                caught = [at for at in around(square) if at in player.ship.squares and at not in gone]
                events.append(Event(self.rule, "{0:seat}'s tile at {1} explodes.", (damage.seat, square)))
                events += [loss(player, damage.seat, at, "destroyed", self.rule) for at in caught]
                gone.update(caught)
                fuses += caught
        return replace(damage, consequences=tuple(events))


class MurphysLaw(Road, frozen=True):
    name, rule = "murphys-law", "KOT-ROUGH-9"
    made_up = True
    roll_range = NUMBERS
    most_strikes = 2

    def before_launch(self, table: Table) -> Steps:
        return (RollMurphy(),)

    def after_roll(self, table: Table, hit: Step[Table], roll: int) -> Steps:
        assert isinstance(hit, RollHit)
        hull, side = table.players[0].ship.hull, SIDES.index(hit.side)
        if self.name not in table.rolls or hull.aim(side, roll) != hull.aim(side, table.rolls[self.name]):
            return ()
        seats = tuple(seat for seat in hit.reached(table, roll) if self.applies_to(table, seat))
        return (HitAgain(replace(hit, seats=seats), roll),) if seats else ()


class RollMurphy(Chance[Table], frozen=True, tag="roll-murphy"):
    verb = "roll"

    def prompt(self, table: Table) -> Prompt:
        return Prompt(MurphysLaw.rule, "Roll two dice for the unlucky result.")

    def lots(self, table: Table) -> Sequence[int]:
        return TWO_DICE

    def play(self, table: Table, move: Move) -> Result:
        event = Event(MurphysLaw.rule, "The unlucky result is {0}.", move.args)
        return Outcome(table.with_roll(MurphysLaw.name, move.args[0]), (event,))


class HitAgain(Effect[Table], frozen=True, tag="hit-again"):
    hit: RollHit
    roll: Number

    def run(self, table: Table) -> Result:
        hit, event = self.hit, Event(MurphysLaw.rule, "That is the unlucky result, so it strikes twice.")
        return Outcome(
            table, (event,), tuple(Strike(seat, hit.force, hit.side, self.roll) for seat in hit.seats)
        )


class PiercingProjectiles(Road, frozen=True):
    name, rule, rank = "piercing-projectiles", "KOT-ROUGH-12", -1

    def damage(self, player: Player, damage: Damage) -> Damage:
        if not damage.hit:
            return damage
        ship, (force, side) = player.ship, damage.hit
        squares, causes = set(damage.squares), list(damage.causes)
        for first in sorted(damage.squares, key=lambda square: line_of(square, side)):
            path = PATHS[side, line_of(first, side)]
            second = next((at for at in path[path.index(first) + 1 :] if at in ship.squares), None)
            if second and ship.withstands(force, side, second) == "threat":
                squares.add(second)
                causes.append(Event(self.rule, "It goes through {0} and on into {1}.", (first, second)))
            elif second:
                causes.append(Event(self.rule, "It goes through {0} and bounces off {1}.", (first, second)))
        return replace(damage, squares=frozenset(squares), causes=tuple(causes))


class MeteoricInversion(Road, frozen=True):
    name, rule = "meteoric-inversion", "KOT-ROUGH-20"

    def force(self, force: Force) -> Force:
        return "large" if force == "small" else "small" if force == "large" else force
