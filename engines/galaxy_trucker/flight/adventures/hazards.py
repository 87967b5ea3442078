"""The adventures that only do harm: Meteor Swarm, Combat Zone, Stardust, Epidemic and Sabotage."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Effect, Move, Outcome
from engines.galaxy_trucker.flight.adventures.opportunities import LineNumber
from engines.galaxy_trucker.flight.crew import after_crew_loss, take_figure
from engines.galaxy_trucker.flight.damage import lose_tiles
from engines.galaxy_trucker.flight.hits import volley
from engines.galaxy_trucker.flight.strength import declaration_steps
from engines.galaxy_trucker.flight.terms import penalty
from engines.galaxy_trucker.flight.track import travel
from engines.galaxy_trucker.modifier import replacement
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.losses import How
from engines.galaxy_trucker.ship.squares import TWO_DICE
from engines.galaxy_trucker.table import Player, Result, Seats, Steps, Table

SABOTAGE_TRIES = 3
ALONE = Event("GT-QUIT-4", "With only one ship left, this is skipped.")


def meteor_swarm(table: Table) -> Steps:
    return volley(table.order(), table.card.penalty.hits)


class StrikeWeakest(Effect[Table], frozen=True):
    """A comparison of the ships. It strikes the weakest, and of those the farthest ahead."""

    rule: ClassVar[str]

    def scores(self, table: Table) -> Mapping[int, int]:
        """By seat in flight order, in halves."""
        raise NotImplementedError

    def strike(self, table: Table, seats: tuple[int, ...]) -> Steps:
        raise NotImplementedError

    def run(self, table: Table) -> Result:
        scores = self.scores(table)
        if len(scores) < 2:
            return Outcome(table, (ALONE,))
        if outcome := replacement(table, self, table.modifiers):
            return outcome
        seat = min(scores, key=scores.__getitem__)
        event = Event(self.rule, "{0:seat} is the weakest, with {1:halves}.", (seat, scores[seat]))
        return Outcome(table, (event,), self.strike(table, (seat,)))


def _crews(table: Table) -> dict[int, int]:
    return {seat: 2 * table.players[seat].crew for seat in table.order()}


def combat_zone(table: Table) -> Steps:
    return (CompareLine(1),) if table.card.lines else ()


class CompareLine(Effect[Table], frozen=True, tag="contest"):
    line: LineNumber

    def run(self, table: Table) -> Result:
        if len(table.order()) < 2:
            return Outcome(table, (ALONE,))
        return replacement(table, self, table.modifiers) or self.compared(table, ())

    def following(self, table: Table) -> Steps:
        return (CompareLine(self.line + 1),) if self.line < len(table.card.lines) else ()

    def compared(self, table: Table, absent: tuple[int, ...]) -> Result:
        order = [seat for seat in table.order() if seat not in absent]
        if len(order) < 2:
            return Outcome(table, (ALONE,), self.following(table))
        line = table.card.lines[self.line - 1]
        then: Steps = ()
        if line.contest != "crew":
            for seat in order:
                then += declaration_steps(table, seat, "engine" if line.contest == "engines" else "cannon")
        event = Event(
            "GT-COMBAT-1",
            "Line {0} compares {1:contest}. The penalty: {2:term}.",
            (self.line, line.contest, line.cost),
        )
        return Outcome(table, (event,), (*then, JudgeLine(self.line, absent)))


class JudgeLine(StrikeWeakest, frozen=True, tag="verdict"):
    rule = "GT-COMBAT-1"
    line: LineNumber
    absent: Seats = ()
    """Those who sit this line out."""

    def scores(self, table: Table) -> Mapping[int, int]:
        scores = {seat: table.players[seat].declared for seat in table.order()}
        if table.box.rulings["negative-engines"] == "tie":
            scores = {seat: max(score, 0) for seat, score in scores.items()}
        if table.card.lines[self.line - 1].contest == "crew":
            scores = _crews(table)
        return {seat: score for seat, score in scores.items() if seat not in self.absent}

    def strike(self, table: Table, seats: tuple[int, ...]) -> Steps:
        following = CompareLine(self.line).following(table)
        return penalty(table.card.lines[self.line - 1].cost, seats) + following


def stardust(table: Table) -> Steps:
    return tuple([Stardust(seat) for seat in reversed(table.order())])


class Stardust(Effect[Table], frozen=True, tag="stardust"):
    seat: Seat

    def run(self, table: Table) -> Result:
        player = table.players[self.seat]
        exposed = player.ship.exposed
        if outcome := replacement(table, self, player.modifiers):
            return outcome
        event = Event(
            "GT-DUST-1", "{0:seat} has {1:#exposed connector}.", (self.seat, len(exposed)), ("GT-EXPOSED-1",)
        )
        moved = travel(table, self.seat, -len(exposed), "GT-DUST-1")
        return Outcome(moved.table, (event, *moved.events), moved.then)


def epidemic(table: Table) -> Steps:
    return tuple([Epidemic(seat) for seat in table.order()])


class Epidemic(Effect[Table], frozen=True, tag="epidemic"):
    seat: Seat

    def struck(self, table: Table) -> list[str]:
        """The occupied cabins that are joined to another."""
        player = table.players[self.seat]
        occupied = {*player.humans, *player.aliens}
        return sorted(cabin for cabin in occupied if not occupied.isdisjoint(player.ship.joins(cabin)))

    def run(self, table: Table) -> Result:
        player, struck = table.players[self.seat], self.struck(table)
        if not struck:
            return Outcome(
                table,
                (Event("GT-EPIDEMIC-1", "{0:seat} has no occupied cabins joined together.", (self.seat,)),),
            )
        if outcome := replacement(table, self, player.modifiers):
            return outcome
        events = []
        for cabin in struck:
            table, event = take_figure(table, self.seat, cabin, "GT-EPIDEMIC-1")
            events.append(event)
        return Outcome(table, tuple(events), after_crew_loss(player, self.seat, tuple(struck)))


def sabotage(table: Table) -> Steps:
    return (ChooseSabotaged(),)


class ChooseSabotaged(StrikeWeakest, frozen=True, tag="choose-sabotaged"):
    rule = "GT-SABOTAGE-1"

    def scores(self, table: Table) -> Mapping[int, int]:
        return _crews(table)

    def strike(self, table: Table, seats: tuple[int, ...]) -> Steps:
        return (Sabotage(seats, SABOTAGE_TRIES),)


class Sabotage(Chance[Table], frozen=True, tag="sabotage"):
    """Roll a column and then a row, until each ship has lost a tile or the tries are used up."""

    verb = "roll"
    rule: ClassVar[str] = "GT-SABOTAGE-1"
    how: ClassVar[How] = "destroyed"
    seats: Seats
    tries: Annotated[int, Meta(ge=1, le=3)] = 1
    column: Annotated[int, Meta(ge=0, le=12)] = 0

    def finds(self, player: Player, square: str) -> bool:
        return square in player.ship.squares

    def prompt(self, table: Table) -> Prompt:
        if self.column:
            return Prompt(self.rule, "{0:rule}: roll a row, to go with column {1}.", (self.rule, self.column))
        return Prompt(self.rule, "{0:rule}: roll a column, for {1:seat+}.", (self.rule, self.seats))

    def lots(self, table: Table) -> Sequence[int]:
        return TWO_DICE if self.seats else ()

    def play(self, table: Table, move: Move) -> Result:
        (roll,) = move.args
        if not self.column:
            event = Event(self.rule, "The roll for the column is {0}.", (roll,))
            return Outcome(table, (event,), (replace(self, column=roll),))
        hull = table.players[self.seats[0]].ship.hull
        square = f"{hull.line(roll)},{hull.line(self.column)}"
        events = [
            Event(self.rule, "The roll for the row is {0}, which gives the square {1}.", (roll, square))
        ]
        missed = tuple(seat for seat in self.seats if not self.finds(table.players[seat], square))
        then: Steps = ()
        for seat in self.seats:
            if seat in missed:
                events.append(Event(self.rule, "Nothing happens to {0:seat} there.", (seat,)))
            else:
                loss = lose_tiles(table, seat, [square], self.how, self.rule)
                table, then = loss.table, then + loss.then
                events += loss.events
        if self.tries > 1:
            then += (replace(self, seats=missed, tries=self.tries - 1, column=0),)
        return Outcome(table, tuple(events), then)
