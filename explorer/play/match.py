"""A study being played: who sits where, what plays itself, and whose view is shown."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Any, Literal

from msgspec.structs import replace
from traitlets import HasTraits, Instance, Int

import engines
from engines import CHANCE, BadInput
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.language import N_, _
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.bots import Bot, bot_for, choose
from explorer.play.changes import afterwards, one_change
from explorer.play.clocks import Clocks
from explorer.play.editing import Drafts
from explorer.play.jobs import Job
from explorer.play.schedulers import AtOnce, Scheduler
from explorer.play.sight import NOBODY, Sight
from explorer.study import Node, Study
from explorer.study.turns import turn_of

Start = str | Game[Any] | State[Any] | Study
View = int | Literal["mover"] | None
"""A seat, whoever is to move, or None for all cards open."""
PACE = 0.7
MAX_AUTOMATIC = 2000


def _study_of(start: Start, options: Mapping[str, Any]) -> Study:
    if isinstance(start, str | Game):
        return Study(engines.load(start) if isinstance(start, str) else start, **options)
    if not isinstance(start, State | Study):
        raise BadInput(f"A match starts from a game's name, a game, a state or a study, not {quoted(start)}.")
    if options:
        raise BadInput(
            f"{next(iter(options))}: options are for a new game, so start from a game or its name."
        )
    return start if isinstance(start, Study) else Study(start)


class Match(HasTraits):
    """`start` is a state or a study, or else a game or its name, which begins anew with `options`."""

    state: Instance[State[Any]] = Instance(State, read_only=True)
    revision = Int(read_only=True)
    """Goes up at every change, also one that leaves the state as it is."""

    def __init__(
        self,
        start: Start,
        bots: Mapping[int, str | Bot] | None = None,
        seat: View = None,
        *,
        seed: int | None = None,
        scheduler: Scheduler | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        if not isinstance(scheduler, Scheduler | None):
            raise BadInput(f"scheduler: give AtOnce(), Threads() or EventLoop(), not {quoted(scheduler)}.")
        self.scheduler = scheduler or AtOnce()
        self.luck = Random(seed)
        self.trouble: Exception | None = None
        """Why a bot that was thinking beside the page did not move."""
        self._thinking: Job | None = None
        self.pace: float | None = PACE
        """The seconds before each move of a bot. With None, each waits for `go_on`."""
        self._editing = self._attended = False
        study = _study_of(start, options)
        if bots is not None:
            study.seats = replace(study.seats, bots=_seated(study, bots))
        if seat is not None:
            study.seats = replace(study.seats, view=_viewed(study, seat))
        self.open(study)
        if not self.study.node.children and (self.study.options is not None or self.bot):
            self.go_on()

    def __repr__(self) -> str:
        return f"<Match of {self.game.title}: {self.state.prompt.text}>"

    def open(self, study: Study) -> None:
        """Play another study from now on, with the bots and the view that it has."""
        with one_change():
            for bot in study.seats.bots.values():
                bot_for(bot)
            self.stop_bots()
            self._study, self.clocks, self.drafts = study, Clocks(), Drafts(study)
            self._deleted: list[tuple[Node, int, Node]] = []
            self._holder: int | None = None
            self._interlude: Node | None = None
            study.watch(self._changed)
            self._changed()

    @property
    def study(self) -> Study:
        return self._study

    @property
    def game(self) -> Game[Any]:
        return self._study.game

    def _changed(self) -> None:
        afterwards(self._tell)

    def _tell(self) -> None:
        state = self.study.state
        if self.awaited is not None:
            self._holder = None
        timers = () if self._editing else self.game.timers(state, self.bots)
        self.clocks.follow(timers, self._attended and not (self.study.node.children or self.interlude))
        self.set_trait("state", state)
        self.set_trait("revision", self.revision + 1)

    # Seats

    @property
    def bots(self) -> Mapping[int, str | Bot]:
        """By seat. The other seats are people's."""
        return MappingProxyType(
            {seat: bot for seat, bot in self.study.seats.bots.items() if seat < self.study.state.players}
        )

    @bots.setter
    def bots(self, bots: Mapping[int, str | Bot]) -> None:
        with one_change():
            self.study.seats = replace(self.study.seats, bots=_seated(self.study, bots))
            self.stop_bots()
            if self.bot:
                self.go_on()

    @property
    def bot(self) -> str | Bot | None:
        """The bot that is to move, if any."""
        actor = self.study.state.actor
        return None if self._editing or actor is None else self.bots.get(actor)

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.study.state.players) if seat not in self.bots]

    @property
    def seat(self) -> View:
        return self.study.seats.view

    @seat.setter
    def seat(self, seat: View) -> None:
        self.study.seats = replace(self.study.seats, view=_viewed(self.study, seat))

    @property
    def sight(self) -> Sight:
        """What may be shown now. In the editor and after the game, that is everything."""
        state, view = self.study.state, self.seat
        if view is None or self._editing or state.actor is None:
            return Sight(None)
        if view != "mover":
            return Sight(min(view, state.players - 1))
        return Sight(self._mover() if self.awaited is None else NOBODY)

    @property
    def awaited(self) -> int | None:
        """The person to whom the screen is being handed. Every hand is hidden until they are `ready`."""
        shared = self.seat == "mover" and self.game.has_hands and len(self.people) > 1
        if not shared or self.study.state.actor is None or (mover := self._mover()) == self._holder:
            return None
        return mover

    def ready(self) -> None:
        self._holder = self._mover()
        self._changed()

    def _mover(self) -> int:
        """The person who is to move, or else the one who moved last."""
        node, actor = self.study.node, self.study.state.actor
        while actor not in self.people and node.parent:
            node, actor = node.parent, node.actor
        return actor if actor is not None and actor in self.people else next(iter(self.people), 0)

    # What plays itself

    @property
    def choose_draws(self) -> bool:
        return self.study.seats.choose_draws

    @choose_draws.setter
    def choose_draws(self, chosen: bool) -> None:
        self.study.seats = replace(self.study.seats, choose_draws=bool(chosen))

    @property
    def editing(self) -> bool:
        """Nothing plays itself while the position is being edited."""
        return self._editing

    def attend(self, watched: bool, editing: bool = False) -> None:
        """Clocks run only while somebody watches the board."""
        if (watched and not editing, editing) != (self._attended, self._editing):
            self._attended, self._editing = watched and not editing, editing
            if editing:
                self.stop_bots()
            self._changed()

    def waits_at(self, state: State[Any]) -> bool:
        """Whether a person is to make this draw."""
        return self.choose_draws or (bool(self.people) and self.game.dwells_on(state))

    @property
    def interlude(self) -> bool:
        """Whether play is pausing after a stage, such as a flight of a Trek, until `go_on`."""
        return self._interlude is self.study.node

    @property
    def on_the_table(self) -> State[Any]:
        """The state to draw: the editor's draft, a stage as it ended, or else the study's own."""
        if self._editing:
            return self.drafts.state()
        node = self.study.node
        if self.interlude and node.parent and isinstance(node.move, Move):
            return self.game.closing(self.study.state_at(node.parent), node.move)
        return self.sight.shown(self.study.state)

    def _pauses(self) -> bool:
        node, turn = self.study.node, self.game.turn
        if not (self._attended and self.people and node.parent and node.ends_turn and node.edit is None):
            return False
        return turn(self.study.state_at(node.parent)).stage < turn(self.study.state).stage

    def go_on(self) -> None:
        """Play draws and single options, then let a bot think. A line that is there keeps its draws."""
        with one_change():
            self._interlude = None
            self._carry_on(asked=True)
            self._changed()

    def resume(self) -> None:
        """Let a bot that was interrupted at the end of its line move."""
        if self.people and self.bot and not (self.study.node.children or self.thinking or self.interlude):
            with one_change():
                self._carry_on(asked=False)

    def _carry_on(self, asked: bool) -> None:
        with one_change():
            study, start = self.study, self.study.node
            for _move in range(MAX_AUTOMATIC):
                state = study.state
                if not (asked and study.node is start) and self._pauses():
                    self.stop_bots()
                    self._interlude = study.node
                    return
                if state.actor == CHANCE and (len(state.options) == 1 or not self.waits_at(state)):
                    made = (each for each in study.node.children if each.actor == CHANCE and not each.error)
                    study.play(next((each.move for each in made), None) or state.draw(self.luck.randrange))
                elif self._makes_only_move(state):
                    study.play(state.moves()[0])
                else:
                    break
            self._think(asked)

    def _makes_only_move(self, state: State[Any]) -> bool:
        return len(state.options) == 1

    @property
    def thinking(self) -> bool:
        return bool(self._thinking and self._thinking.running)

    def _think(self, asked: bool) -> None:
        self.stop_bots()
        node, state = self.study.node, self.study.state
        pause = 0 if asked or self.game.turn(state).brisk else self.pace
        if not (bot := self.bot) or pause is None:
            return

        def move(chosen: Move) -> None:
            if self.study.node is node:
                self._play(chosen)

        self.trouble = None
        self._thinking = Job("", partial(choose, state, bot, self.luck), move, self._deliver)
        self.scheduler.run(self._thinking.slices(), pause)
        self._changed()

    def _deliver(self, change: Callable[[], None]) -> None:
        with one_change():
            self._changed()
            try:
                change()
            except Exception as error:
                if isinstance(self.scheduler, AtOnce):
                    raise
                self.trouble = error

    def stop_bots(self) -> None:
        if self._thinking and self._thinking.running:
            self._thinking.cancel()
            self._changed()

    def ring(self, key: str) -> None:
        """The timer with this key has run out."""
        rung = [timer.move for timer in self.clocks.timers if timer.key == key and self.clocks.running]
        if rung:
            self._play(*rung)

    # Moves

    def play(self, *moves: Move | str) -> None:
        """All of the moves, or none. Draws and single options between and after them play themselves."""
        self._play(*moves)

    def _play(self, *moves: Move | str) -> None:
        with one_change():
            self.study.play(*(move for _actor, move in self._line(moves)))
            self._carry_on(asked=False)

    def _line(self, moves: tuple[Move | str, ...]) -> list[tuple[int | None, Move]]:
        """The moves with what must come between them, each with its maker. Raises IllegalMove."""
        state, line = self.study.state, list[tuple[int | None, Move]]()
        for move in moves:
            while line and state.why_not(move) and (state.actor == CHANCE or len(state.options) == 1):
                line.append((state.actor, choose(state, "random", self.luck)))
                state = state.play(line[-1][1])
            line.append((state.actor, state.read(move)))
            state = state.play(line[-1][1])
        return line

    def why_hidden(self) -> str:
        """Why the choices may not be shown now. Empty if they may."""
        if (seat := self.awaited) is not None:
            return self.game.say(N_("First hand the screen to {0:seat}, who presses Ready."), seat)
        if not self.sight.sees_choices(self.study.state):
            return _("These choices are not yours to see. Open all cards to make them.")
        return ""

    def check_may_choose(self) -> None:
        """A refusal would list the nearest legal moves, so one who may not see them may not try either."""
        if why := _("A bot is making its move.") if self.thinking else self.why_hidden():
            raise BadInput(why)

    def draw(self) -> None:
        """At chance, leave it to luck."""
        if (state := self.study.state).actor == CHANCE:
            self.play(state.draw(self.luck.randrange))

    # Back and forth

    def go(self, node: Node) -> None:
        if not isinstance(node, Node) or self.study.nodes.get(node.id) is not node:
            raise BadInput(f"{quoted(node)} is not a node of this study, such as one of study.mainline().")
        with one_change():
            self.stop_bots()
            self.study.go(node)

    def _passes(self, node: Node) -> bool:
        """Whether the match makes this move by itself."""
        if node.actor != CHANCE or node.forced or node.parent is None:
            return node.forced
        return not self.waits_at(self.study.state_at(node.parent))

    def undo(self) -> None:
        """Back to a person's last choice, which may have been a draw. In the editor, back by one edit."""
        if self._editing and self.drafts.can_take_back:
            with one_change():
                self.drafts.take_back()
            return
        node = self.study.node
        while node.parent and not node.parent.error:
            if not self._passes(node) and not (self.people and node.actor in self.bots):
                self.go(node.parent)
                return
            node = node.parent

    def redo(self) -> None:
        """On to a person's next choice."""
        node, first = self.study.node, True
        while node.children and not (child := node.children[0]).error:
            if not (first or self._passes(child) or (self.people and child.actor in self.bots)):
                break
            node, first = child, False
        self.go(node)
        self.resume()

    def first(self) -> None:
        """To the start, after a new game's set-up."""
        with one_change():
            study = self.study
            self.go(study.root)
            if study.options is not None and study.root.children and study.root.children[0].automatic:
                study.redo()

    def last(self) -> None:
        node = self.study.node
        while node.children and not node.children[0].error:
            node = node.children[0]
        self.go(node)
        self.resume()

    def delete(self) -> None:
        """The current turn, back to where it branches off, with all that follows it."""
        node = self.study.node
        while (parent := node.parent) and parent.parent and len(parent.children) == 1:
            if not node.automatic and (parent.turn != node.turn or turn_of(self.study, node).seat is None):
                break
            node = parent
        if node.parent:
            with one_change():
                self.stop_bots()
                self._deleted.append((node, node.parent.children.index(node), self.study.node))
                self.study.delete(node)

    @property
    def can_put_back(self) -> bool:
        parent = self._deleted[-1][0].parent if self._deleted else None
        return parent is not None and parent.id in self.study.nodes

    def put_back(self) -> None:
        """Take the latest `delete` back."""
        if self.can_put_back:
            with one_change():
                node, index, current = self._deleted[-1]
                back = self.study.put_back(node, index)
                self._deleted.pop()
                self.go(current if current.id in self.study.nodes else back)


def _check_seat(study: Study, seat: object, field: str) -> None:
    if type(seat) is not int or not 0 <= seat < study.state.players:
        raise BadInput(f"{field}: {quoted(seat)} is not a seat from 0 to {study.state.players - 1}.")


def _seated(study: Study, bots: Mapping[int, str | Bot]) -> dict[int, str | Bot]:
    if not isinstance(bots, Mapping):
        raise BadInput(f'bots: give them by seat, as in {{1: "search"}}, not as {quoted(bots)}.')
    for seat, bot in bots.items():
        _check_seat(study, seat, "bots")
        bot_for(bot)
    return dict(bots)


def _viewed(study: Study, seat: View) -> View:
    if seat not in (None, "mover"):
        _check_seat(study, seat, "seat")
    return seat
