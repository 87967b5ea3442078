"""A study being played: who sits where, and what plays itself."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Any, Literal, NamedTuple
from weakref import WeakMethod

from msgspec.structs import replace
from traitlets import HasTraits, Instance, Int

import engines
from engines import CHANCE, BadInput
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.input.plain import plain
from engines.core.input.seeds import checked_seed
from engines.core.language import _
from engines.core.state import State
from engines.core.steps import CUT_IN, Move
from explorer.analysis.bots import Bot, bot_for, choose
from explorer.play.changes import afterwards, one_change
from explorer.play.clocks import Clocks
from explorer.play.editing import Drafts
from explorer.play.jobs import Job
from explorer.play.moments import mover_at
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


class Attention(NamedTuple):
    """What the host's page is doing with the match."""

    watching: bool = False
    """Clocks run only while somebody watches the board."""
    editing: bool = False
    for_good: bool = False
    """Whether a new move replaces the line that was taken back, as the main line."""


@dataclass(eq=False)
class Cursor:
    """A further viewer's place in the tree. It moves along with the play that happens there."""

    node: Node


class Match(HasTraits):
    """`start` is a state or a study, or else a game or its name, which begins anew with `options`.

    `state`, `seat` and the steps back and forth are the host's. Further viewers have a `Cursor` each.
    """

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
        self.luck = Random(None if seed is None else checked_seed(seed))
        self.trouble: Exception | None = None
        """Why a bot that was thinking beside the page did not move."""
        self._thinking: Job | None = None
        self.pace: float | None = PACE
        """The seconds before each move of a bot. With None, each waits for `go_on`."""
        self._attention = Attention()
        self.pauses = False
        """Whether people get a pause after each stage, such as a flight of a Trek. A script does not."""
        self.opened = self.taken_back = 0
        self._cursors: list[Cursor] = []
        self._guest_seats = frozenset[int]()
        self._guests_cursor: Cursor | None = None
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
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
            self._gone_on: Node | None = None
            self._timed_stage: int | None = None
            self._head, self._newest, self.opened = study.node, max(study.nodes), self.opened + 1
            study.watch(self.changed)
            self.changed()

    @property
    def study(self) -> Study:
        return self._study

    @property
    def game(self) -> Game[Any]:
        return self._study.game

    def changed(self) -> None:
        afterwards(self._tell)

    def watch(self, method: Callable[[], None]) -> None:
        """Call this method after each change, for as long as its object lives."""
        self._watchers = [
            *(each for each in self._watchers if each() not in (None, method)),
            WeakMethod(method),
        ]

    def _tell(self) -> None:
        node = self.study.node
        if node.id > self._newest:  # It was played on the study itself.
            self._move_head(self._head if self._cursors and self._head in node.line() else node, node)
        if self.awaited is not None:
            self._holder = None
        head = self.head
        timers = () if self.editing else self.game.pacing.timers(self.study.state_at(head), self.bots)
        if self.remote:
            running = not self.clock_waits
        else:
            timers, running = [each for each in timers if each.move.verb != CUT_IN], self._attention.watching
        self.clocks.follow(timers, running and not (head.children or self.interlude))
        self.set_trait("state", self.study.state)
        self.set_trait("revision", self.revision + 1)
        for watcher in self._watchers:
            if tell := watcher():
                afterwards(tell)

    # Viewers

    def add_cursor(self) -> Cursor:
        self._head = self.head
        self._cursors.append(Cursor(self._head))
        return self._cursors[-1]

    def remove_cursor(self, cursor: Cursor) -> None:
        self._cursors = [each for each in self._cursors if each is not cursor]

    @property
    def head(self) -> Node:
        """Where play goes on. With no other viewer, that is wherever the host is."""
        there = self._cursors and self.study.nodes.get(self._head.id) is self._head
        return self._head if there else self.study.node

    def _move_head(self, old: Node, new: Node) -> None:
        for cursor in self._cursors:
            if cursor.node in (old, self._head):
                cursor.node = new
        self._head, self._newest = new, max(self._newest, new.id)

    @contextmanager
    def _playing_at(self, node: Node) -> Iterator[None]:
        """Moves within the block are added after this node. Viewers at the node follow them, and others stay."""
        with one_change():
            study, hosts = self.study, self.study.node
            if hosts is not node:
                study.node = node
            try:
                yield
            finally:
                if study.node is not node:
                    self._move_head(node, study.node)
                    if self._for_good:
                        study.promote(study.node)
                if hosts is not node:
                    study.node = hosts

    @property
    def _for_good(self) -> bool:
        """Whether a new move becomes the main line, so that Redo cannot show a line that somebody took back."""
        hidden = self.game.pacing.has_hands and self.seat is not None and len(self.people) > 1
        return self._attention.for_good or hidden or bool(self.remote)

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
        return None if self.editing or actor is None else self.bots.get(actor)

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.study.state.players) if seat not in self.bots]

    def seat_guests(self, seats: Collection[int]) -> None:
        """These seats are played on other screens from now on."""
        if (seats := frozenset(seats)) != self._guest_seats:
            cursor, self._guest_seats = self._guests_cursor or self.add_cursor(), seats
            self._guests_cursor = cursor if seats else None
            if not seats:
                self.remove_cursor(cursor)
            self.changed()

    @property
    def remote(self) -> frozenset[int]:
        """The guests' seats, until the game is over. Meanwhile the host is a player like them, or has the open table."""
        if not self._guest_seats or self.study.state_at(self.head).actor is None:
            return frozenset()
        return self._guest_seats.intersection(self.people)

    @property
    def local(self) -> list[int]:
        """The seats of the people at the host's screen."""
        return [seat for seat in self.people if seat not in self._guest_seats]

    @property
    def seat(self) -> View:
        return "mover" if self.remote else self.study.seats.view

    @seat.setter
    def seat(self, seat: View) -> None:
        self.study.seats = replace(self.study.seats, view=_viewed(self.study, seat))

    @property
    def sight(self) -> Sight:
        """What may be shown now. In the editor and after the game, that is everything."""
        state, view = self.study.state, self.seat
        if view is None or self.editing or state.actor is None:
            return Sight(None)
        if view != "mover":
            return Sight(min(view, state.players - 1))
        if self.awaited is not None or (self.remote and not self.local):
            return Sight(NOBODY)
        return Sight(self._mover(), cuts_in=bool(self.remote) and len(self.local) == 1)

    @property
    def awaited(self) -> int | None:
        """The person to whom the screen is being handed. Every hand is hidden until they are `ready`."""
        shared = self.seat == "mover" and self.game.pacing.has_hands and len(self.local) > 1
        if not shared or self.study.state.actor is None or (mover := self._mover()) == self._holder:
            return None
        return mover

    def ready(self) -> None:
        self._holder = self._mover()
        self.changed()

    def _mover(self) -> int:
        return mover_at(self.study, self.study.node, frozenset(self.local or self.people))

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
        return self._attention.editing

    def attend(self, attention: Attention) -> None:
        attention = attention._replace(watching=attention.watching and not attention.editing)
        self.pauses |= attention.watching
        if attention != self._attention:
            self._attention = attention
            if attention.editing:
                self.stop_bots()
            self.changed()

    def waits_at(self, state: State[Any]) -> bool:
        """Whether a person is to make this draw."""
        return self.choose_draws or (bool(self.people) and self.game.pacing.pauses_before_draw(state))

    @property
    def interlude(self) -> bool:
        """Whether play is pausing after a stage, such as a flight of a Trek, until `go_on`."""
        return self._pauses_at(self.head)

    def _pauses_at(self, node: Node) -> bool:
        """It follows from the study alone, so a reload finds the same pause."""
        if not (self.pauses and node.parent and node.ends_turn and node.edit is None) or node.children:
            return False
        stages = [self.game.turn(self.study.state_at(each)).stage for each in (node.parent, node)]
        return stages[0] < stages[1] and node is not self._gone_on and bool(self.people) and not self.editing

    def go_on(self) -> None:
        """Play draws and single options, then let a bot think. A line that is there keeps its draws."""
        with self._playing_at(self.study.node):
            self._gone_on = self.study.node
            self._carry_on(asked=True)
            self.changed()

    def resume(self) -> None:
        """Let a bot that was interrupted at the end of its line move."""
        if self.remote and self.study.node is not self.head:
            return
        if self.people and self.bot and not (self.study.node.children or self.thinking or self.interlude):
            with self._playing_at(self.study.node):
                self._carry_on(asked=False)

    def _carry_on(self, asked: bool) -> None:
        """Make the draws and single options that follow, then start the bot that is to move."""
        with one_change():
            study = self.study
            for _move in range(MAX_AUTOMATIC):
                state = study.state
                if self._pauses_at(study.node):
                    self.stop_bots()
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
        pause = 0 if asked or self.game.turn(state).simultaneous else self.pace
        if not (bot := self.bot) or pause is None:
            return

        def move(chosen: Move) -> None:
            if self.head is node:
                self.play_at(node, chosen)

        self.trouble = None
        self._move_head(self._head, node)
        self._thinking = Job("", partial(choose, state, bot, self.luck), move, self._deliver)
        self.scheduler.run(self._thinking.slices(), pause)
        self.changed()

    def _deliver(self, change: Callable[[], None]) -> None:
        with one_change():
            self.changed()
            try:
                change()
            except Exception as error:
                if isinstance(self.scheduler, AtOnce):
                    raise
                self.trouble = error

    def stop_bots(self) -> None:
        if self._thinking and self._thinking.running:
            self._thinking.cancel()
            self.changed()

    def ring(self, key: str) -> None:
        """The timer with this key has run out."""
        rung = [timer.move for timer in self.clocks.timers if timer.key == key and self.clocks.running]
        if rung:
            with one_change():
                self.clocks.restart(key)
                self.play_at(self.head, *rung)

    @property
    def _stage(self) -> int:
        return self.game.turn(self.study.state_at(self.head)).stage

    @property
    def clock_waits(self) -> bool:
        """Whether guests are playing, and nobody has begun this stage yet."""
        return bool(self.remote) and self._timed_stage != self._stage

    def start_clock(self) -> None:
        self._timed_stage = self._stage
        self.changed()

    # Moves

    def play(self, *moves: Move | str) -> None:
        """All of the moves, or none. Draws and single options between and after them play themselves."""
        self.play_at(self.study.node, *moves)

    def play_at(self, node: Node, *moves: Move | str, seat: int | None = None) -> None:
        """With a `seat`, every move must be that seat's own."""
        with self._playing_at(node):
            self._play(moves, seat)

    def _play(self, moves: tuple[Move | str, ...], seat: int | None) -> None:
        self.study.play(*(move for _actor, move in self._line(moves, seat)))
        self._carry_on(asked=False)

    def _line(self, moves: tuple[Move | str, ...], seat: int | None) -> list[tuple[int | None, Move]]:
        """The moves with what must come between them, each with its maker. Raises IllegalMove."""
        state, line = self.study.state, list[tuple[int | None, Move]]()
        for move in moves:
            while line and state.why_not(move) and (state.actor == CHANCE or len(state.options) == 1):
                line.append((state.actor, choose(state, "random", self.luck)))
                state = state.play(line[-1][1])
            if seat is not None and seat != state.actor and move != state.cut_in(seat):
                raise BadInput(_("It is not your turn."))
            line.append((state.actor, state.read(move)))
            state = state.play(line[-1][1])
        return line

    def draw(self) -> None:
        """At chance, leave it to luck."""
        if (state := self.study.state).actor == CHANCE:
            self.play(state.draw(self.luck.randrange))

    # Back and forth

    def go(self, node: Node) -> None:
        if not isinstance(node, Node) or self.study.nodes.get(node.id) is not node:
            raise BadInput(f"{quoted(node)} is not a node of this study, such as one of study.mainline().")
        with one_change():
            if not self._cursors:
                self.stop_bots()
            self.study.go(node)

    def _passes(self, node: Node) -> bool:
        """Whether the match makes this move by itself."""
        if node.actor != CHANCE or node.forced or node.parent is None:
            return node.forced
        return not self.waits_at(self.study.state_at(node.parent))

    def before(self, node: Node) -> Node:
        """Where a person last chose, which may have been a draw."""
        step = node
        while step.parent and not step.parent.error:
            if self._is_a_choice(step):
                return step.parent
            step = step.parent
        return node

    def after(self, node: Node, line: Container[Node] | None = None) -> Node:
        """Where a person next chooses, along this line or else the main one."""
        start = node
        while child := next((each for each in node.children if line is None or each in line), None):
            if child.error or (node is not start and self._is_a_choice(child)):
                break
            node = child
        return node

    def _is_a_choice(self, node: Node) -> bool:
        return not self._passes(node) and not (self.people and node.actor in self.bots)

    def undo(self) -> None:
        """Back to a person's last choice. In the editor, back by one edit."""
        if self.editing and self.drafts.can_take_back:
            with one_change():
                self.drafts.take_back()
        elif (node := self.before(self.study.node)) is not self.study.node:
            self.go(node)

    def last_choice(self, seat: int | None = None) -> Node | None:
        """Of this seat or of any person, in the line that is being played."""
        node = self.head
        while node.parent and not (self._is_a_choice(node) and seat in (None, node.actor)):
            node = node.parent
        return node if node.parent else None

    def take_back(self, seat: int | None = None) -> None:
        """Undo the `last_choice` for everybody: play goes on from before it."""
        if last := self.last_choice(seat):
            with one_change():
                self.stop_bots()
                self._move_head(self.head, self.before(last))
                self.taken_back += 1
                self.study.go(self.head)

    def redo(self) -> None:
        self.go(self.after(self.study.node))
        self.resume()

    @property
    def set_up(self) -> Node:
        """The start, after a new game's set-up."""
        node = self.study.root
        while self.study.options is not None and node.children and node.children[0].automatic:
            node = node.children[0]
        return node

    def first(self) -> None:
        self.go(self.set_up)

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
    seated: dict[int, str | Bot] = plain(dict(bots))
    for seat, bot in seated.items():
        _check_seat(study, seat, "bots")
        bot_for(bot)
    return seated


def _viewed(study: Study, seat: View) -> View:
    view: View = plain(seat)
    if view not in (None, "mover"):
        _check_seat(study, view, "seat")
    return view
