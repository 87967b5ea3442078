"""The Rough Roads that change particular adventures, or the deck."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Decision, Effect, Move, Outcome, Step
from engines.galaxy_trucker.cards import ENEMIES, Force
from engines.galaxy_trucker.flight.adventures.hazards import Epidemic, Stardust, StrikeWeakest
from engines.galaxy_trucker.flight.damage import lose_tiles
from engines.galaxy_trucker.flight.hits import volley
from engines.galaxy_trucker.keep_on_trucking.rough_roads.road import Road
from engines.galaxy_trucker.modifier import Quantity
from engines.galaxy_trucker.ship.squares import DIE, SIDES, Side
from engines.galaxy_trucker.table import Player, Result, Seats, Slot, Steps, Table

EXTRA_CARDS = 2


class ParanoidLocals(Road, frozen=True):
    name, rule = "paranoid-locals", "KOT-ROUGH-10"

    def before_landing(self, table: Table, landed: tuple[int, ...]) -> Steps:
        seats = tuple(seat for seat in landed if self.applies_to(table, seat))
        return (LocalsFire(seats, "heavy" if len(landed) == 1 else "light"),) if seats else ()


class LocalsFire(Effect[Table], frozen=True, tag="locals-fire"):
    seats: Seats
    force: Force

    def run(self, table: Table) -> Result:
        event = Event(
            ParanoidLocals.rule, "The locals greet {0:seat+} with {1:force}.", (self.seats, self.force)
        )
        return Outcome(table, (event,), volley(self.seats, [(self.force, "front")]))


class RemorselessFate(Road, frozen=True):
    name, rule = "remorseless-fate", "KOT-ROUGH-13"
    needs_everyone = True
    keeps_odds_exact = True

    def replace_step(self, table: Table, step: Step[Table]) -> Result | None:
        if isinstance(step, StrikeWeakest):
            scores = step.scores(table)
            spared = max(reversed(list(scores)), key=scores.__getitem__)
            seats = tuple(seat for seat in scores if seat != spared)
            event = Event(self.rule, "All but the strongest are struck: {0:seat+}.", (seats,), (step.rule,))
            return Outcome(table, (event,), step.strike(table, seats))
        if isinstance(step, Epidemic):
            return lose_tiles(table, step.seat, step.struck(table), "given up", self.rule)
        if isinstance(step, Stardust):
            exposed = [square for square, _side in table.players[step.seat].ship.exposed]
            return lose_tiles(table, step.seat, exposed, "fallen", self.rule)
        return None


class ToughTrip(Road, frozen=True):
    name, rule = "tough-trip", "KOT-ROUGH-15"
    needs_everyone = made_up = True

    def before_launch(self, table: Table) -> Steps:
        return (LengthenTrip(),)


class LengthenTrip(Effect[Table], frozen=True, tag="lengthen-trip"):
    def run(self, table: Table) -> Result:
        deck = tuple(sorted((*table.deck, *[Slot(table.level)] * EXTRA_CARDS)))
        event = Event(
            ToughTrip.rule, "{0} more level {1:level} cards go into the deck.", (EXTRA_CARDS, table.level)
        )
        return Outcome(replace(table, deck=deck), (event,))


class AbandonedDebris(Road, frozen=True):
    name, rule = "abandoned-debris", "KOT-ROUGH-18"
    verbs: ClassVar = {"vote": N_("Vote for the {0:side}")}

    def card_turned(self, table: Table) -> Steps:
        seats = self.seats(table)
        return (Vote(seats[0], seats[1:]),) if seats and table.card.type.startswith("abandoned") else ()


class Vote(Decision[Table], frozen=True, tag="vote"):
    behind: Seats
    votes: tuple[Side, ...] = ()

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            AbandonedDebris.rule, "{0:seat} votes for the side that the debris comes from.", (self.seat,)
        )

    def moves(self, table: Table) -> list[Move]:
        return [Move("vote", (side,)) for side in SIDES]

    def play(self, table: Table, move: Move) -> Result:
        votes = self.votes + move.args
        event = Event(AbandonedDebris.rule, "{0:seat} votes for the {1:side}.", (self.seat, *move.args))
        if self.behind:
            return Outcome(table, (event,), (Vote(self.behind[0], self.behind[1:], votes),))
        tally = Counter(votes)
        sides = [side for side, count in tally.items() if count == max(tally.values())]
        return Outcome(
            table, (event,), volley(AbandonedDebris().seats(table), [("large", side) for side in sides])
        )


class BigBaddies(Road, frozen=True):
    name, rule = "big-baddies", "KOT-ROUGH-19"
    roll_range = range(1, 7)

    def card_turned(self, table: Table) -> Steps:
        return (RollBaddies(),) if table.card.type in ENEMIES else ()

    def bonus(self, table: Table, player: Player, quantity: Quantity) -> int:
        return table.rolls.get(self.name, 0) if quantity == "enemy strength" else 0


class RollBaddies(Chance[Table], frozen=True, tag="roll-baddies"):
    verb = "roll"

    def prompt(self, table: Table) -> Prompt:
        return Prompt(BigBaddies.rule, "Roll two dice. The lower is added to the enemy's strength.")

    def lots(self, table: Table) -> Sequence[int]:
        return sorted(min(first, second) for first in DIE for second in DIE)

    def play(self, table: Table, move: Move) -> Result:
        (roll,) = move.args
        event = Event(
            BigBaddies.rule, "The enemy gains {0}, for a strength of {1}.", (roll, table.card.strength + roll)
        )
        return Outcome(table.with_roll(BigBaddies.name, roll), (event,))
