"""Welcome to the Lead: the Rough Roads card that lets one trucker shoot at another."""

from collections.abc import Sequence
from typing import ClassVar

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker import places
from engines.galaxy_trucker.flight.batteries import PayBatteries, uses_left
from engines.galaxy_trucker.flight.hits import strike
from engines.galaxy_trucker.keep_on_trucking.rough_roads.road import Road
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.squares import OPPOSITE, SIDES, line_of
from engines.galaxy_trucker.table import PASS, Result, Steps, Table


class WelcomeToTheLead(Road, frozen=True):
    name, rule, rank = "welcome-to-the-lead", "KOT-ROUGH-17", -1
    verbs: ClassVar = {"fire": N_("Fire the cannon at {0}")}

    def after_travel(self, before: Table, table: Table, seat: int, days: int) -> Steps:
        order = table.order()
        return (
            (FireAtLeader(order[1], order[0]),)
            if order[0] != before.order()[0] and self.applies_to(table, order[0])
            else ()
        )


class FireAtLeader(Decision[Table], frozen=True, tag="welcome"):
    leader: Seat

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            WelcomeToTheLead.rule,
            "{0:seat} may fire a cannon at {1:seat}, the new leader.",
            (self.seat, self.leader),
        )

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        cannons = player.ship.mounts("cannon")
        moves = [Move("fire", (at,)) for at in sorted(cannons) if not cannons[at].double or uses_left(player)]
        return [*moves, PASS] if moves else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "pass":
            return Outcome(table)
        ship, hull, (square,) = table.players[self.seat].ship, table.players[self.leader].ship.hull, move.args
        coming = OPPOSITE[ship.hull.facing(ship.squares[square].turn)]
        args = (self.seat, square, self.leader, SIDES[coming])
        event = Event(
            WelcomeToTheLead.rule,
            "{0:seat}'s cannon at {1} sends light fire at {2:seat} from the {3:side}.",
            args,
        )
        shot = strike(
            table, self.leader, "light", *hull.along(hull.facing(coming), line_of(square, coming)), [event]
        )
        price = (PayBatteries(self.seat, 1),) if ship.mounts("cannon")[square].double else ()
        return Outcome(table, shot.events, price + shot.then)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        refusal = Refusal(
            WelcomeToTheLead.rule, "It takes a cannon, and a battery for a double. A catapult will not do."
        )
        return refusal if verb in ("fire", "launch", "sling") else None
