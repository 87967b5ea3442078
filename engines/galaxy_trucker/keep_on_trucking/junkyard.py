"""KOT-JUNKYARD-1: four rows, each with a price and a reward."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker import motions, places
from engines.galaxy_trucker.cards import Term
from engines.galaxy_trucker.flight.adventures.opportunities import LineNumber
from engines.galaxy_trucker.flight.batteries import PayBatteries
from engines.galaxy_trucker.flight.crew import cabins_with_room
from engines.galaxy_trucker.flight.goods import drop
from engines.galaxy_trucker.flight.holds import stowed
from engines.galaxy_trucker.flight.terms import penalty, reward
from engines.galaxy_trucker.flight.track import Travel
from engines.galaxy_trucker.keep_on_trucking.technology.stasis import BEDS
from engines.galaxy_trucker.table import PASS, Count, Result, Seats, Steps, Table, with_count


def junkyard(table: Table) -> Steps:
    order = table.order()
    return (ChooseRow(order[0], order[1:]),)


def _price(term: Term, seat: int) -> Steps:
    if term.kind == "batteries":
        return (PayBatteries(seat, term.count, powering=False),)
    return (PayGoods(seat, term.count),) if term.kind == "goods" else penalty(term, (seat,))


class ChooseRow(Decision[Table], frozen=True, tag="choose-row"):
    behind: Seats
    taken: tuple[LineNumber, ...] = ()

    def prompt(self, table: Table) -> Prompt:
        return Prompt("KOT-JUNKYARD-1", "{0:seat} may stop at a free row of the Junkyard.", (self.seat,))

    def _why_not(self, table: Table, row: int) -> Refusal | None:
        player, cost = table.players[self.seat], table.card.lines[row - 1].cost
        if row in self.taken:
            return Refusal("KOT-JUNKYARD-1", "Row {0} has been used.", (row,))
        means = {"crew": player.crew, "batteries": player.charge, "goods": len(player.blocks)}
        if means.get(cost.kind, cost.count) < cost.count:
            args = (row, cost, self.seat, means[cost.kind])
            return Refusal("KOT-JUNKYARD-2", "Row {0} costs {1:term}, and {2:seat} has {3}.", args)
        return None

    def moves(self, table: Table) -> list[Move]:
        rows = range(1, len(table.card.lines) + 1)
        moves = [Move("stop", (row,)) for row in rows if not self._why_not(table, row)]
        return [*moves, PASS] if moves else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [places.row(number) for number in move.args]

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "pass":
            return self.skip(table)
        (row,) = move.args
        cost = table.card.lines[row - 1].cost
        args = (self.seat, row, cost)
        event = Event("KOT-JUNKYARD-1", "{0:seat} stops at row {1}, for {2:term}.", args, ("KOT-JUNKYARD-2",))
        then = (*_price(cost, self.seat), CollectReward(self.seat, row), *self._next((*self.taken, row)))
        return Outcome(table, (event,), then)

    def skip(self, table: Table) -> Result:
        return Outcome(
            table, (Event("KOT-JUNKYARD-1", "{0:seat} flies past.", (self.seat,)),), self._next(self.taken)
        )

    def _next(self, taken: tuple[int, ...]) -> Steps:
        return (ChooseRow(self.behind[0], self.behind[1:], taken),) if self.behind else ()

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        rows = {str(row): row for row in range(1, len(table.card.lines) + 1)}
        return self._why_not(table, rows[words[0]]) if verb == "stop" and words and words[0] in rows else None


class PayGoods(Decision[Table], frozen=True, tag="pay-goods"):
    automatic = True
    count: Count

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "KOT-JUNKYARD-2", "{0:seat} pays {1:#more block}, of any colour.", (self.seat, self.count)
        )

    def moves(self, table: Table) -> list[Move]:
        return [Move("drop", each) for each in stowed(table.players[self.seat])] if self.count else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args[1:])

    def play(self, table: Table, move: Move) -> Result:
        table, event = drop(table, self.seat, move, "KOT-JUNKYARD-2")
        return Outcome(table, (event,), (replace(self, count=self.count - 1),))


class CollectReward(Decision[Table], frozen=True, tag="collect"):
    automatic = True
    row: LineNumber

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, *table.card.lines[self.row - 1].rewards)
        return Prompt("KOT-JUNKYARD-3", "{0:seat} chooses between {1:term} and {2:term}.", args)

    def moves(self, table: Table) -> list[Move]:
        return [
            Move("reward", (number + 1,)) for number in range(len(table.card.lines[self.row - 1].rewards))
        ]

    def play(self, table: Table, move: Move) -> Result:
        seat, term = self.seat, table.card.lines[self.row - 1].rewards[move.args[0] - 1]
        gains: dict[str, Steps] = {
            "batteries": (GainBatteries(seat, term.count),),
            "crew": (GainCrew(seat, term.count),),
            "days": (Travel(seat, term.count),),
        }
        event = Event("KOT-JUNKYARD-3", "{0:seat} collects {1:term}.", (seat, term))
        return Outcome(table, (event,), gains.get(term.kind) or reward(term, seat))


class GainBatteries(Decision[Table], frozen=True, tag="gain-batteries"):
    automatic = True
    count: Count

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "KOT-JUNKYARD-3", "{0:seat} places {1:#more battery|more batteries}.", (self.seat, self.count)
        )

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        return [
            Move("refill", (square,))
            for square in player.ship.working("battery")
            if self.count and player.batteries.get(square, 0) < player.ship.squares[square].capacity
        ]

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        batteries = with_count(table.players[self.seat].batteries, move.args[0], 1)
        event = Event(
            "KOT-JUNKYARD-3",
            "{0:seat} puts a battery in {1}.",
            (self.seat, *move.args),
            motions=motions.onto_ship("battery", self.seat, move.args[0]),
        )
        return Outcome(
            table.with_player(self.seat, batteries=batteries),
            (event,),
            (replace(self, count=self.count - 1),),
        )


class GainCrew(Decision[Table], frozen=True, tag="gain-crew"):
    automatic = True
    count: Count

    def prompt(self, table: Table) -> Prompt:
        return Prompt("KOT-JUNKYARD-3", "{0:seat} places {1:#more astronaut}.", (self.seat, self.count))

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        beds = [at for at in player.ship.working("stasis-chamber") if player.sleepers.get(at, 0) < BEDS]
        return [Move("hire", (square,)) for square in (*cabins_with_room(player), *beds) if self.count]

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        player, (square,) = table.players[self.seat], move.args
        if square in player.ship.working("cabin"):
            table = table.with_player(self.seat, humans=with_count(player.humans, square, 1))
        else:
            table = table.with_player(self.seat, sleepers=with_count(player.sleepers, square, 1))
        event = Event(
            "KOT-JUNKYARD-3",
            "{0:seat} puts an astronaut in {1}.",
            (self.seat, square),
            motions=motions.onto_ship("human", self.seat, square),
        )
        return Outcome(table, (event,), (replace(self, count=self.count - 1),))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        refusal = Refusal(
            "KOT-JUNKYARD-3", "An astronaut needs room in a stasis chamber, or in a cabin with no alien."
        )
        return refusal if verb == "hire" else None
