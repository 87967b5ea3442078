"""What a seat may see. A `Viewer` passes all that it shows through this."""

from random import Random
from string import Formatter
from typing import Any, NamedTuple

from msgspec.structs import replace

from engines import CHANCE
from engines.core.language import _
from engines.core.phrases import EVERYONE, Event, Report
from engines.core.state import State
from engines.core.steps import Move
from explorer.study import Node, Study

IMAGINED = 3
NOBODY = -2
"""The seat of an onlooker, who sees only what lies open."""


class Figures(NamedTuple):
    """A line of the score sheet. A figure that may not be seen is None."""

    rule: str
    title: str
    points: tuple[int | None, ...]


def _for_others(event: Event) -> Event:
    """With only the arguments that the others' words use."""
    used = {field for _text, field, _kind, _conversion in Formatter().parse(event.others)}
    args = tuple(arg if str(number) in used else None for number, arg in enumerate(event.args))
    motions = tuple(replace(motion, face=None) for motion in event.motions)
    return replace(event, says=event.others, args=args, seen_by=EVERYONE, motions=motions)


class Sight(NamedTuple):
    seat: int | None
    """None sees everything."""
    cuts_in: bool = False
    """Whether the seat has a screen of its own, and so need not wait for its turn where all act at once."""

    def way_in(self, state: State[Any]) -> Move | None:
        """The move that must come before this seat's own."""
        return state.cut_in(self.seat) if self.cuts_in and self.seat is not None else None

    def faced(self, state: State[Any]) -> State[Any]:
        """With this seat to move, if it may act at once."""
        move = self.way_in(state)
        return replace(state.play(move), happened=state.happened) if move else state

    def known(self, state: State[Any]) -> State[Any]:
        """The state with what this seat cannot see dealt anew, so that nothing worked out from it is a leak."""
        return state if self.seat is None else state.imagine(self.seat, Random(0).randrange)

    def shown(self, state: State[Any]) -> State[Any]:
        """For a board: as `known`, but with what has just happened."""
        if self.seat is None:
            return state
        events = (
            event if event.seen_by in (EVERYONE, self.seat) else _for_others(event)
            for event in state.happened
        )
        return replace(self.known(self.faced(state)), happened=tuple(event for event in events if event.says))

    def events(self, state: State[Any]) -> tuple[Report, ...]:
        return state.events_for(self.seat)

    def move(self, study: Study, node: Node) -> str:
        """A move in words. Of another seat's secret move, nothing is seen but that it was made."""
        if node.parent is None or node.edit is not None:
            return "✎ " + _("edit") if node.parent else _("start")
        if self.seat is not None and node.seen_by not in (EVERYONE, self.seat):
            return _("A hidden draw") if node.actor == CHANCE else _("A hidden choice")
        if not isinstance(node.move, Move):
            return node.text if self.seat is None else "?"
        return study.game.describe(study.state_at(node.parent), node.move)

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
