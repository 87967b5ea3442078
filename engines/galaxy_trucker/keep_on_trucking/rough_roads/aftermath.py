"""The Rough Roads that strike when an adventure is over."""

from collections.abc import Sequence, Set

from engines.core.language import N_
from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Effect, Move, Outcome
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.flight.adventures.hazards import Sabotage
from engines.galaxy_trucker.flight.hits import volley
from engines.galaxy_trucker.keep_on_trucking.rough_roads.road import Road
from engines.galaxy_trucker.ship.squares import DIE
from engines.galaxy_trucker.table import Player, Result, Steps, Table


class Aftermath(Road, frozen=True):
    def caveat(self, player: Player, forces: Set[Force]) -> str:
        return N_("What {0:rule} may take after the card is not counted.")


class CosmicPsychosis(Aftermath, frozen=True):
    name, rule = "cosmic-psychosis", "KOT-ROUGH-2"

    def after_card(self, table: Table) -> Steps:
        return (Psychosis(self.seats(table)),)


class Psychosis(Sabotage, frozen=True, tag="psychosis"):
    rule = CosmicPsychosis.rule

    def finds(self, player: Player, square: str) -> bool:
        return square in player.humans


class MetalFatigue(Aftermath, frozen=True):
    name, rule = "metal-fatigue", "KOT-ROUGH-8"

    def after_card(self, table: Table) -> Steps:
        return (RollStrain(),)


class RollStrain(Chance[Table], frozen=True, tag="roll-strain"):
    verb = "roll"

    def _strained(self, table: Table, days: int) -> tuple[int, ...]:
        return tuple(seat for seat in MetalFatigue().seats(table) if table.players[seat].moved >= days)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            MetalFatigue.rule, "Roll one die. Ships that moved at least that many days are strained."
        )

    def lots(self, table: Table) -> Sequence[int]:
        return DIE if self._strained(table, 1) else ()

    def play(self, table: Table, move: Move) -> Result:
        seats = self._strained(table, move.args[0])
        if not seats:
            return Outcome(table, (Event(MetalFatigue.rule, "Nobody moved {0:#day}.", move.args),))
        event = Event(MetalFatigue.rule, "{0:seat+} moved at least {1:#day}.", (seats, *move.args))
        return Outcome(table, (event,), (Fatigue(seats),))


class Fatigue(Sabotage, frozen=True, tag="fatigue"):
    rule = MetalFatigue.rule
    how = "fallen"


class SpaceJunk(Aftermath, frozen=True):
    name, rule, rank = "space-junk", "KOT-ROUGH-14", 2

    def after_card(self, table: Table) -> Steps:
        return (ThrowJunk(),)


class ThrowJunk(Effect[Table], frozen=True, tag="throw-junk"):
    """One tile of the foremost pile. Junk only ever adds to the piles behind, so this comes to an end."""

    def run(self, table: Table) -> Result:
        order, road = table.order(), SpaceJunk()
        for place, seat in enumerate(order):
            fallen = table.players[seat].fallen
            if fallen and (
                behind := tuple(other for other in order[place + 1 :] if road.applies_to(table, other))
            ):
                event = Event(
                    road.rule, "A tile that fell off {0:seat}'s ship flies at {1:seat+}.", (seat, behind)
                )
                then = (*volley(behind, [("large", "front")]), self)
                return Outcome(table.with_player(seat, fallen=fallen - 1), (event,), then)
        return Outcome(table)
