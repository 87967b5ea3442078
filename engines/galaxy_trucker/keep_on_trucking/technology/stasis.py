"""Stasis chambers, and waking those who sleep in them."""

from collections.abc import Sequence
from typing import ClassVar

from engines.core.language import N_
from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker import motions, places
from engines.galaxy_trucker.flight.crew import LoseCrew, OfferCabin, cabins_with_room
from engines.galaxy_trucker.modifier import Technology
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.ship.tiles import KINDS
from engines.galaxy_trucker.table import Result, Steps, Table, with_count

BEDS = KINDS["stasis-chamber"].beds


def full_chambers(ship: Ship) -> dict[str, int]:
    return dict.fromkeys(ship.working("stasis-chamber"), BEDS)


class Stasis(Technology, frozen=True):
    name, rule, rank = "stasis", "KOT-STASIS-1", 3
    kinds = ("stasis-chamber",)
    verbs: ClassVar = {"wake": N_("Wake an astronaut from {0} into {1}")}
    keeps_odds_exact = True

    def after_boarding(self, table: Table, seat: int) -> Steps:
        return (FillStasis(seat),) if table.players[seat].ship.working("stasis-chamber") else ()

    def after_crew_loss(self, seat: int, cabins: tuple[str, ...]) -> Steps:
        return (Wake(seat),)

    def after_card(self, table: Table) -> Steps:
        """By its rank this follows Space Junk, and comes before the Aesthete's sides are compared."""
        if table.box.rulings["waking"] == "fewer-chances":
            return ()
        return tuple(
            [
                LastChance(seat)
                for seat in self.seats(table)
                if table.players[seat].ship.working("stasis-chamber")
            ]
        )

    def moves(self, table: Table, step: Decision[Table]) -> Sequence[Move]:
        """Sleepers are lost only when nobody awake can be."""
        if not isinstance(step, LoseCrew) or step.occupied(table):
            return ()
        return [Move("lose", (chamber,)) for chamber in sorted(table.players[step.seat].sleepers)]

    def play(self, table: Table, step: Decision[Table], move: Move) -> Result:
        assert isinstance(step, LoseCrew)
        seat, (chamber,) = step.seat, move.args
        event = Event(
            self.rule,
            "With nobody else to take, {0:seat} loses a sleeper at {1}.",
            (seat, chamber),
            motions=motions.off_ship("human", seat, chamber),
        )
        table = table.with_player(seat, sleepers=with_count(table.players[seat].sleepers, chamber, -1))
        return Outcome(table, (event,), (step.rest(chamber),))

    def refuse(self, table: Table, step: Decision[Table], verb: str, words: Sequence[str]) -> Refusal | None:
        losing = isinstance(step, LoseCrew) and verb == "lose" and len(words) == 1
        if losing and read_square(words[0]) in table.players[step.seat].sleepers:
            return Refusal(self.rule, "Sleepers are not crew. They go only when nobody awake can.")
        return None


class FillStasis(Effect[Table], frozen=True, tag="fill-stasis"):
    seat: Seat

    def run(self, table: Table) -> Result:
        sleepers = full_chambers(table.players[self.seat].ship)
        event = Event(
            "KOT-STASIS-1", "{0:seat} lays {1} astronauts in stasis.", (self.seat, BEDS * len(sleepers))
        )
        return Outcome(table.with_player(self.seat, sleepers=sleepers), (event,))


class LastChance(Effect[Table], frozen=True, tag="last-chance-to-wake"):
    seat: Seat

    def run(self, table: Table) -> Result:
        return Outcome(table, (), () if table.players[self.seat].humans else (Wake(self.seat, last=True),))


class Wake(OfferCabin, frozen=True, tag="wake", omit_defaults=True):
    last: bool = False
    """Whether the card is over."""

    def prompt(self, table: Table) -> Prompt:
        if self.last and not table.players[self.seat].humans:
            says = N_("Last chance: with no human awake, {0:seat} must wake an astronaut or give up.")
            return Prompt("KOT-STASIS-2", says, (self.seat,))
        return Prompt(
            "KOT-STASIS-2", "{0:seat} may wake astronauts into cabins joined to their chamber.", (self.seat,)
        )

    def offers(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        if not player.sleepers:
            return []
        return [
            Move("wake", (chamber, cabin))
            for chamber in sorted(player.sleepers)
            for cabin in cabins_with_room(player)
            if cabin in player.ship.joins(chamber)
        ]

    def accept(self, table: Table, move: Move) -> Result:
        player, (chamber, cabin) = table.players[self.seat], move.args
        sleepers, humans = with_count(player.sleepers, chamber, -1), with_count(player.humans, cabin, 1)
        event = Event(
            "KOT-STASIS-2",
            "{0:seat} wakes an astronaut from {1} into {2}.",
            (self.seat, chamber, cabin),
            motions=(Motion("human", places.squares(self.seat, move.args), self.seat),),
        )
        return Outcome(table.with_player(self.seat, sleepers=sleepers, humans=humans), (event,), (self,))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "wake":
            return None
        return Refusal(
            "KOT-STASIS-2", "A sleeper needs a cabin joined to the chamber, with room and with no alien."
        )
