"""A study being played: who sits where, what plays itself, and whose view is shown."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Any, Literal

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
from explorer.play.sight import Sight
from explorer.study import Node, Study

Start = str | Game[Any] | State[Any] | Study
View = int | Literal["mover"] | None
"""A seat, whoever is to move, or None for all cards open."""
BOT_PAUSE = 0.25
MAX_AUTOMATIC = 2000
HIDDEN = N_("These choices are not yours to see. Open all cards to make them.")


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
        self.scheduler = scheduler or AtOnce()
        self.luck = Random(seed)
        self.trouble: Exception | None = None
        """Why a bot that was thinking beside the page did not move."""
        self._thinking: Job | None = None
        self._choose_draws = self._editing = self._attended = False
        self.open(_study_of(start, options), bots, seat)
        if not self.study.node.children and (self.study.options is not None or self.bot):
            self.go_on()

    def __repr__(self) -> str:
        return f"<Match of {self.game.title}: {self.state.prompt.text}>"

    def open(self, study: Study, bots: Mapping[int, str | Bot] | None = None, seat: View = None) -> None:
        """Play another study from now on."""
        with one_change():
            seated = _seated(study, bots or {}), _viewed(study, seat)
            self.stop_bots()
            self._study, (self._bots, self._view) = study, seated
            self.clocks, self.drafts = Clocks(), Drafts(study)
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
        timers = () if self._editing else self.game.timers(state, self._bots)
        self.clocks.follow(timers, self._attended and not self.study.node.children)
        self.set_trait("state", state)
        self.set_trait("revision", self.revision + 1)

    # Seats

    @property
    def bots(self) -> Mapping[int, str | Bot]:
        """By seat. The other seats are people's."""
        return MappingProxyType(self._bots)

    @bots.setter
    def bots(self, bots: Mapping[int, str | Bot]) -> None:
        with one_change():
            self._bots = _seated(self.study, bots)
            self.stop_bots()
            if self.bot:
                self.go_on()
            self._changed()

    @property
    def bot(self) -> str | Bot | None:
        """The bot that is to move, if any."""
        actor = self.study.state.actor
        return None if self._editing or actor is None else self._bots.get(actor)

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.study.state.players) if seat not in self._bots]

    @property
    def seat(self) -> View:
        return self._view

    @seat.setter
    def seat(self, seat: View) -> None:
        self._view = _viewed(self.study, seat)
        self._changed()

    @property
    def sight(self) -> Sight:
        """What may be shown now. In the editor and after the game, that is everything."""
        state = self.study.state
        if self._view is None or self._editing or state.actor is None:
            return Sight(None)
        return Sight(self._mover() if self._view == "mover" else min(self._view, state.players - 1))

    def _mover(self) -> int:
        """The person who is to move, or else the one who moved last."""
        node, actor = self.study.node, self.study.state.actor
        while actor not in self.people and node.parent:
            node, actor = node.parent, node.actor
        return actor if actor is not None and actor in self.people else next(iter(self.people), 0)

    # What plays itself

    @property
    def choose_draws(self) -> bool:
        return self._choose_draws

    @choose_draws.setter
    def choose_draws(self, chosen: bool) -> None:
        self._choose_draws = chosen
        self._changed()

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
        return self._choose_draws or (bool(self.people) and self.game.dwells_on(state))

    def go_on(self) -> None:
        """Play draws and single options, then let a bot think. A line that is there keeps its draws."""
        with one_change():
            study = self.study
            for _move in range(MAX_AUTOMATIC):
                state = study.state
                if state.actor == CHANCE and (len(state.options) == 1 or not self.waits_at(state)):
                    made = (each for each in study.node.children if each.actor == CHANCE and not each.error)
                    study.play(next((each.move for each in made), None) or state.draw(self.luck.randrange))
                elif self._makes_only_move(state):
                    study.play(state.moves()[0])
                else:
                    break
            self._think()

    def _makes_only_move(self, state: State[Any]) -> bool:
        return len(state.options) == 1

    @property
    def thinking(self) -> bool:
        return bool(self._thinking and self._thinking.running)

    def _think(self) -> None:
        self.stop_bots()
        if not (bot := self.bot):
            return
        node, state = self.study.node, self.study.state

        def move(chosen: Move) -> None:
            if self.study.node is node:
                self._play(chosen)

        self.trouble = None
        self._thinking = Job("", partial(choose, state, bot, self.luck), move, self._deliver)
        hurried = self.game.timers(state, self._bots)
        self.scheduler.run(self._thinking.slices(), 0 if hurried else BOT_PAUSE)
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
            self.go_on()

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

    def check_may_choose(self) -> None:
        """A refusal would list the nearest legal moves, so one who may not see them may not try either."""
        if self.thinking:
            raise BadInput(_("A bot is making its move."))
        if not self.sight.sees_choices(self.study.state):
            raise BadInput(_(HIDDEN))

    def draw(self) -> None:
        """At chance, leave it to luck."""
        if (state := self.study.state).actor == CHANCE:
            self.play(state.draw(self.luck.randrange))

    # Back and forth

    def go(self, node: Node) -> None:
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
            if not self._passes(node) and not (self.people and node.actor in self._bots):
                self.go(node.parent)
                return
            node = node.parent

    def redo(self) -> None:
        """On to a person's next choice."""
        node, first = self.study.node, True
        while node.children and not (child := node.children[0]).error:
            if not (first or self._passes(child) or (self.people and child.actor in self._bots)):
                break
            node, first = child, False
        self.go(node)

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
