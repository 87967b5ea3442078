"""The adventures that offer something: Open Space, Planets, and the abandoned ships and stations."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker import places
from engines.galaxy_trucker.cards import Term
from engines.galaxy_trucker.flight.strength import declaration_steps
from engines.galaxy_trucker.flight.terms import penalty, reward
from engines.galaxy_trucker.flight.track import Travel, travel
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.table import PASS, Result, Seats, Steps, Table

ACCEPT = Move("accept")
LineNumber = Annotated[int, Meta(ge=1, le=4)]


def open_space(table: Table, pace: int = 1) -> Steps:
    steps: Steps = ()
    for seat in table.order():
        steps += (*declaration_steps(table, seat, "engine"), Cruise(seat, pace))
    return steps


class Cruise(Effect[Table], frozen=True, tag="cruise"):
    seat: Seat
    pace: Annotated[int, Meta(ge=1, le=2)] = 1

    def run(self, table: Table) -> Result:
        strength = table.players[self.seat].declared // 2
        if strength > 0:
            return travel(table, self.seat, strength * self.pace, table.card.rule)
        event = Event(table.card.rule, "{0:seat} has no engine strength and stays put.", (self.seat,))
        return Outcome(table.with_player(self.seat, stalled=True), (event,))


def planets(table: Table) -> Steps:
    order = table.order()
    return (ChoosePlanet(order[0], order[1:]),)


class ChoosePlanet(Decision[Table], frozen=True, tag="choose-planet"):
    behind: Seats
    landed: tuple[tuple[Seat, LineNumber], ...] = ()

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-PLANET-1", "{0:seat} may land on a free planet, for {1:#day}.", (self.seat, table.card.days)
        )

    def moves(self, table: Table) -> list[Move]:
        taken = [planet for _seat, planet in self.landed]
        free = [Move("land", (n,)) for n in range(1, len(table.card.lines) + 1) if n not in taken]
        return [*free, PASS] if free else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [places.row(number) for number in move.args]

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "pass":
            event = Event("GT-PLANET-1", "{0:seat} flies past.", (self.seat,))
            return Outcome(table, (event,), self._next(table, self.landed))
        event = Event("GT-PLANET-1", "{0:seat} picks planet {1}.", (self.seat, *move.args))
        return Outcome(table, (event,), self._next(table, (*self.landed, (self.seat, move.args[0]))))

    def skip(self, table: Table) -> Result:
        return Outcome(table, (), self._next(table, self.landed))

    def _next(self, table: Table, landed: tuple[tuple[int, int], ...]) -> Steps:
        if self.behind:
            return (ChoosePlanet(self.behind[0], self.behind[1:], landed),)
        seats = tuple([seat for seat, _planet in landed])
        steps: Steps = ()
        for modifier in table.modifiers:
            steps += modifier.before_landing(table, seats)
        for seat, planet in landed:
            steps += reward(table.card.lines[planet - 1].rewards[0], seat)
        return steps + penalty(Term("days", table.card.days), seats)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        for seat, planet in self.landed:
            if verb == "land" and list(words) == [str(planet)]:
                return Refusal("GT-PLANET-1", "{0:seat} has already taken planet {1}.", (seat, planet))
        return None


def abandoned(table: Table) -> Steps:
    order = table.order()
    return (Salvage(order[0], order[1:]),)


class Salvage(Decision[Table], frozen=True, tag="salvage"):
    """GT-SHIP-1 and GT-STATION-1: a ship takes the crew it asks for; a station only needs them aboard."""

    behind: Seats

    def prompt(self, table: Table) -> Prompt:
        card = table.card
        args = (self.seat, card.reward, card.days, card.penalty.count)
        if card.penalty.count:
            return Prompt(card.rule, "{0:seat} may take {1:term} for {3} crew and {2:#day}.", args)
        return Prompt(card.rule, "{0:seat} may take {1:term} for {2:#day}.", args)

    def moves(self, table: Table) -> Sequence[Move]:
        return (ACCEPT, PASS) if table.players[self.seat].crew >= _crew_needed(table) else ()

    def play(self, table: Table, move: Move) -> Result:
        card, seat = table.card, self.seat
        if move.verb == "pass":
            return Outcome(table, (Event(card.rule, "{0:seat} flies past.", (seat,)),), self._next())
        then = (*penalty(card.penalty, (seat,)), *reward(card.reward, seat), Travel(seat, -card.days))
        return Outcome(table, (Event(card.rule, "{0:seat} docks.", (seat,)),), then)

    def skip(self, table: Table) -> Result:
        args = (self.seat, table.players[self.seat].crew, _crew_needed(table))
        return Outcome(
            table, (Event(table.card.rule, "{0:seat} has {1} crew, and it takes {2}.", args),), self._next()
        )

    def _next(self) -> Steps:
        return (Salvage(self.behind[0], self.behind[1:]),) if self.behind else ()


def _crew_needed(table: Table) -> int:
    return max(table.card.strength, table.card.penalty.count)
