"""The new adventures: Wide-Open Space, Meteor Vortex, Antitrust Check and Bad Day. The Junkyard has a file."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker import places
from engines.galaxy_trucker.expansion import NewAdventure
from engines.galaxy_trucker.flight.adventures import hazards
from engines.galaxy_trucker.flight.adventures.opportunities import open_space
from engines.galaxy_trucker.flight.damage import lose_tiles
from engines.galaxy_trucker.flight.hits import volley_ignoring
from engines.galaxy_trucker.keep_on_trucking.junkyard import junkyard
from engines.galaxy_trucker.keep_on_trucking.ships import WrapHull
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.squares import SIDES, Side
from engines.galaxy_trucker.table import Result, Seats, Steps, Table

Audited = Literal["cannon", "double-cannon", "engine", "double-engine"]


def meteor_vortex(table: Table) -> Steps:
    order = table.order()
    return (IgnoreSide(order[0], order[1:]),)


class IgnoreSide(Decision[Table], frozen=True, tag="ignore-side"):
    behind: Seats
    ignored: tuple[tuple[Seat, Side], ...] = ()

    def prompt(self, table: Table) -> Prompt:
        return Prompt("KOT-VORTEX-1", "{0:seat} chooses a side whose meteors to ignore.", (self.seat,))

    def moves(self, table: Table) -> list[Move]:
        return [Move("ignore", (side,)) for side in SIDES]

    def play(self, table: Table, move: Move) -> Result:
        ignored = (*self.ignored, (self.seat, move.args[0]))
        also = ("KOT-RULING-6",) if isinstance(table.players[self.seat].ship.hull, WrapHull) else ()
        event = Event("KOT-VORTEX-1", "{0:seat} ignores meteors from the {1:side}.", ignored[-1], also)
        if self.behind:
            return Outcome(table, (event,), (IgnoreSide(self.behind[0], self.behind[1:], ignored),))
        return Outcome(table, (event,), volley_ignoring(table, table.card.penalty.hits, ignored))


def antitrust_check(table: Table) -> Steps:
    return tuple(Audit(part) for part in get_args(Audited))


def _having(table: Table, seat: int, part: str) -> Sequence[str]:
    ship = table.players[seat].ship
    if not ship.hull.dead_column:
        return ship.working(part)
    return [square for square, tile in ship.squares.items() if part in tile.parts]


class Audit(Effect[Table], frozen=True, tag="audit"):
    part: Audited

    def run(self, table: Table) -> Result:
        counts = {seat: len(_having(table, seat, self.part)) for seat in table.order()}
        most = max(counts.values())
        leaders = [seat for seat, count in counts.items() if count == most]
        if len(counts) == 1 and table.box.rulings["lone-antitrust"] == "no":
            return Outcome(
                table, (Event("KOT-RULING-5", "With no rival, nobody has the most: {0:kind}.", (self.part,)),)
            )
        if len(leaders) > 1 or not most:
            return Outcome(
                table, (Event("KOT-ANTITRUST-1", "Nobody alone has the most: {0:kind}.", (self.part,)),)
            )
        event = Event(
            "KOT-ANTITRUST-1", "{0:seat} has the most, with {2}: {1:kind}.", (leaders[0], self.part, most)
        )
        return Outcome(table, (event,), (Surrender(leaders[0], self.part),))


class Surrender(Decision[Table], frozen=True, tag="surrender"):
    automatic = True
    part: Audited

    def prompt(self, table: Table) -> Prompt:
        return Prompt("KOT-ANTITRUST-1", "{0:seat} must give up one {1:kind}.", (self.seat, self.part))

    def moves(self, table: Table) -> list[Move]:
        return [Move("remove", (square,)) for square in _having(table, self.seat, self.part)]

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        return lose_tiles(table, self.seat, move.args, "given up", "KOT-ANTITRUST-1")

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        refusal = Refusal("KOT-ANTITRUST-1", "This line takes one {0:kind}.", (self.part,))
        return refusal if verb == "remove" else None


class BadDay(Effect[Table], frozen=True, tag="bad-day"):
    def run(self, table: Table) -> Result:
        rows = (hazards.epidemic, hazards.sabotage, hazards.stardust)[: table.level]
        event = Event("KOT-BADDAY-1", "On a level {0:level} flight the Bad Day has {0:#row}.", (table.level,))
        return Outcome(table, (event,), tuple(step for row in rows for step in row(table)))


NEW_ADVENTURES = {
    "junkyard": NewAdventure(N_("Junkyard"), "KOT-JUNKYARD-1", junkyard),
    "wide-open-space": NewAdventure(N_("Wide-Open Space"), "KOT-WIDE-1", partial(open_space, pace=2)),
    "meteor-vortex": NewAdventure(N_("Meteor Vortex"), "KOT-VORTEX-1", meteor_vortex),
    "antitrust-check": NewAdventure(N_("Antitrust Check"), "KOT-ANTITRUST-1", antitrust_check),
    "bad-day": NewAdventure(N_("Bad Day"), "KOT-BADDAY-1", lambda table: (BadDay(),)),
}
ADVENTURE_VERBS = {
    "stop": N_("Stop at row {0}"),
    "reward": N_("Take reward {0}"),
    "refill": N_("Put a battery in {0}"),
    "hire": N_("Put an astronaut in {0}"),
    "ignore": N_("Ignore the {0:side}"),
}
