"""What the steps still pending on the card in play hold for one ship."""

from itertools import takewhile
from typing import Any, NamedTuple

from msgspec.structs import replace

from engines.core.state import State
from engines.galaxy_trucker.flight.adventures.hazards import Sabotage
from engines.galaxy_trucker.flight.batteries import PayBatteries
from engines.galaxy_trucker.flight.damage import KeepPiece
from engines.galaxy_trucker.flight.hits import Defend, Incoming, RollHit, Strike
from engines.galaxy_trucker.flight.sequence import AfterCard, EndCard
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.flight.terms import Earn
from engines.galaxy_trucker.flight.track import Travel
from engines.galaxy_trucker.formats.edits import as_incoming
from engines.galaxy_trucker.table import Steps, Table


class UnderWay(NamedTuple):
    owed: Steps
    """The payments for what the ship has powered already."""
    dangers: Steps
    """The hits, rolled or not, in order and for this ship alone."""
    others: Steps
    """Whatever else may yet change the ship or its batteries."""

    @property
    def powering(self) -> bool:
        """Whether the ship has powered tiles for a strength that is not declared yet."""
        return any(isinstance(step, Declare) and step.powered for step in self.others)


def _concerns(step: Any, seat: int) -> bool:
    """Whether a step can affect this seat. One that names no seat may affect any."""
    step = getattr(step, "hit", step)
    if hasattr(step, "seats"):
        return seat in step.seats
    return getattr(step, "seat", seat) == seat


def _danger(step: Any, seat: int) -> Any:
    """The step for this ship alone, or None if it is no danger. A modifier's step may carry a `hit` to repeat."""
    if isinstance(step, Defend):
        return as_incoming(step)
    if isinstance(step, RollHit | Sabotage):
        return replace(step, seats=(seat,))
    if hasattr(step, "hit"):
        return replace(step, hit=_danger(step.hit, seat))
    return step if isinstance(step, Strike | Incoming | KeepPiece) else None


def under_way(state: State[Table], seat: int) -> UnderWay:
    pending = state.pending if state.table.card.id else ()
    owed, dangers, others = list[Any](), list[Any](), list[Any]()
    for step in takewhile(lambda step: not isinstance(step, AfterCard | EndCard), pending):
        if not _concerns(step, seat) or isinstance(step, Travel | Earn):
            continue
        if isinstance(step, PayBatteries) and not dangers:
            owed.append(step)
        elif danger := _danger(step, seat):
            dangers.append(danger)
        else:
            others.append(step)
    return UnderWay(tuple(owed), tuple(dangers), tuple(others))
