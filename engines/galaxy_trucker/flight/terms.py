"""Carrying out a card's terms: the penalties and rewards printed on it."""

from engines.core.phrases import Event
from engines.core.steps import Effect, Outcome
from engines.galaxy_trucker.cards import Term
from engines.galaxy_trucker.flight.crew import LoseCrew
from engines.galaxy_trucker.flight.goods import GainGoods, LoseGoods
from engines.galaxy_trucker.flight.hits import volley
from engines.galaxy_trucker.flight.track import Travel
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.table import Count, Result, Steps, Table


def penalty(term: Term, seats: tuple[int, ...]) -> Steps:
    """For seats in flight order. The rearmost loses days first."""
    if term.kind == "days":
        return tuple([Travel(seat, -term.count) for seat in reversed(seats)])
    if term.kind == "crew":
        return tuple([LoseCrew(seat, term.count) for seat in seats])
    if term.kind == "goods":
        return tuple([LoseGoods(seat, term.count) for seat in seats])
    return volley(seats, term.hits)


def reward(term: Term, seat: int) -> Steps:
    return (GainGoods(seat, term.blocks),) if term.blocks else (Earn(seat, term.count),)


class Earn(Effect[Table], frozen=True, tag="earn", omit_defaults=True):
    seat: Seat
    credits: Count
    rule: str = ""
    """If not that of the card in play."""

    def run(self, table: Table) -> Result:
        event = Event(self.rule or table.card.rule, "{0:seat} earns {1:#credit}.", (self.seat, self.credits))
        return Outcome(
            table.with_player(self.seat, credits=table.players[self.seat].credits + self.credits), (event,)
        )
