"""Flight days: moving along the track."""

from typing import Annotated

from msgspec import Meta

from engines.core.language import N_
from engines.core.phrases import Event
from engines.core.steps import Effect, Outcome
from engines.galaxy_trucker import motions
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.table import Result, Steps, Table

_GAINS = N_("{0:seat} gains {1:#day} and moves {2:#space} ahead.")
_LOSES = N_("{0:seat} loses {1:#day} and moves {2:#space} back.")


def travel(table: Table, seat: int, days: int, rule: str) -> Result:
    """GT-DAYS-1: move that many empty spaces, forward or back."""
    if not days:
        return Outcome(table)
    player, spaces = table.players[seat], table.route.spaces
    taken = [other.at % spaces for other in table.players if other.flying and other is not player]
    step = 1 if days > 0 else -1
    at = player.at
    for _day in range(abs(days)):
        at += step
        while at % spaces in taken:
            at += step
    args = (seat, abs(days), abs(at - player.at))
    flown = motions.flying(seat, player.at, at, spaces)
    event = Event(rule, _GAINS if days > 0 else _LOSES, args, ("GT-DAYS-1",), motions=flown)
    after = table.with_player(seat, at=at, moved=player.moved + abs(days))
    then: Steps = ()
    for modifier in table.modifiers:
        then += modifier.after_travel(table, after, seat, days)
    return Outcome(after, (event,), then)


class Travel(Effect[Table], frozen=True, tag="travel", omit_defaults=True):
    """Days gained or lost, under a rule or else that of the card in play."""

    seat: Seat
    days: Annotated[int, Meta(ge=-400, le=400)]
    rule: str = ""

    def run(self, table: Table) -> Result:
        return travel(table, self.seat, self.days, self.rule or table.card.rule)
