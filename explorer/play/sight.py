"""What a seat may see. Panels ask here, and never decide it for themselves."""

from random import Random
from typing import Any, NamedTuple

from engines import CHANCE
from engines.core.phrases import EVERYONE, Report
from engines.core.state import State
from explorer.study import Node

IMAGINED = 3


class Figures(NamedTuple):
    """A line of the score sheet. A figure that may not be seen is None."""

    rule: str
    title: str
    points: tuple[int | None, ...]


class Sight(NamedTuple):
    seat: int | None
    """None sees everything."""

    def known(self, state: State[Any]) -> State[Any]:
        """The state with what this seat cannot see dealt anew, so that nothing worked out from it is a leak."""
        return state if self.seat is None else state.imagine(self.seat, Random(0).randrange)

    def events(self, state: State[Any]) -> tuple[Report, ...]:
        return state.events_for(self.seat)

    def move(self, node: Node) -> str:
        """A move's text. Of another seat's secret move, only the verb is seen."""
        seen = self.seat is None or node.seen_by in (EVERYONE, self.seat)
        return node.text if seen else node.text.split()[0] + " ?"

    def sees_choices(self, state: State[Any]) -> bool:
        """A seat sees its own choices, and draws whose odds depend on nothing hidden from it, such as dice."""
        if self.seat is None or state.actor != CHANCE:
            return self.seat in (None, state.actor)
        worlds = (state.imagine(self.seat, Random(seed).randrange) for seed in range(IMAGINED))
        return all(world.odds() == state.odds() for world in worlds)

    def sheet(self, state: State[Any]) -> list[Figures]:
        def sees(seat: int) -> bool:
            return self.seat in (None, seat) or state.actor is None

        return [
            Figures(
                line.rule,
                line.title,
                tuple(n if sees(seat) or not line.secret else None for seat, n in enumerate(line.points)),
            )
            for line in state.game.sheet(state.table)
        ]
