"""One way of looking at a match: a role, a place in the tree, and only what that role may know."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, Literal

from engines import CHANCE, BadInput
from engines.core.game import Game
from engines.core.input.documents import whole_characters
from engines.core.language import N_, _
from engines.core.state import State
from engines.core.steps import CUT_IN, Move
from explorer.analysis.bots import Bot
from explorer.analysis.coach.reviews import Review
from explorer.lessons import Attempt
from explorer.play.changes import one_change
from explorer.play.clocks import Clocks
from explorer.play.editing import Drafts
from explorer.play.lesson import LessonMatch
from explorer.play.match import Attention, Match, View
from explorer.play.moments import Moment, Tree
from explorer.play.sight import NOBODY, Figures, Sight
from explorer.study import Node, Study

Role = Literal["host", "onlooker"] | int
"""The host has the match's own place and view, and may change anything. A seat makes its own moves."""
LOOK_BACK = 200


class Viewer:
    """All that a panel is given. What it shows is filtered, and it changes the match only by commands."""

    def __init__(self, match: Match, role: Role = "host") -> None:
        self._match, self.role = match, role
        self._cursor = None if role == "host" else match.add_cursor()
        self._tree: tuple[Study, Tree] | None = None
        if not isinstance(role, str):
            match.study.state.check_seat(role)

    def watch(self, method: Callable[[], None]) -> None:
        """Call this method after each change, for as long as its object lives."""
        self._match.watch(method)

    def close(self) -> None:
        if self._cursor:
            self._match.remove_cursor(self._cursor)

    # What it knows

    @property
    def is_host(self) -> bool:
        return self.role == "host"

    @property
    def game(self) -> Game[Any]:
        return self._match.game

    @property
    def _node(self) -> Node:
        study = self._match.study
        if self._cursor is None:
            return study.node
        node = self._cursor.node
        return node if study.nodes.get(node.id) is node else self._match.head

    @property
    def _real(self) -> State[Any]:
        return self._sight.faced(self._match.study.state_at(self._node))

    @property
    def _sight(self) -> Sight:
        if self.is_host:
            return self._match.sight
        if self._match.study.state_at(self._node).actor is None:
            return Sight(None)
        return (
            Sight(NOBODY) if isinstance(self.role, str) else Sight(self.role, self.role in self._match.remote)
        )

    @property
    def seat(self) -> int | None:
        """Whose cards it sees. None sees all, and NOBODY only what lies open."""
        return self._sight.seat

    @property
    def view(self) -> View:
        return self._match.seat if self.is_host else self.seat

    @property
    def _seen(self) -> Tree:
        match = self._match
        if not self._tree or self._tree[0] is not match.study:
            if self._tree:
                self._tree[1].is_open = False
            self._tree = match.study, Tree(match.study)
        self._tree[1].look(self._sight, frozenset(match.people), self._node, match.head)
        return self._tree[1]

    @property
    def moment(self) -> Moment:
        return self._seen.at(self._node)

    @property
    def own_moment(self) -> Moment:
        """What picks, hints and notices belong to. Where all act at once, the others' moves do not change it."""
        moment, sight = self.moment, self._sight
        if sight.cuts_in and self.game.turn(self._real).simultaneous:
            for earlier in islice(moment.back(), LOOK_BACK):
                if earlier.actor == sight.seat or earlier.ends_turn:
                    return earlier
            return self.start
        return moment

    @property
    def start(self) -> Moment:
        return self._seen.at(self._match.study.root)

    @property
    def opening(self) -> int:
        """Goes up when the match turns to another study."""
        return self._match.opened

    @property
    def state(self) -> State[Any]:
        """What is on the table: the editor's draft, a stage as it ended, or else the position itself."""
        match, node = self._match, self._node
        if self.editing:
            return match.drafts.state()
        if self.interlude and node.parent and isinstance(node.move, Move):
            return self._sight.shown(
                self.game.pacing.end_of_stage(match.study.state_at(node.parent), node.move)
            )
        return self.moment.state

    @property
    def position(self) -> State[Any]:
        """The position from which play goes on, whatever is on the table."""
        return self.moment.state

    def sheet(self) -> list[Figures]:
        return self._sight.sheet(self.state)

    @property
    def open_study(self) -> Study | None:
        """The whole study, for a host who sees every card."""
        return (
            self._match.study if self.is_host and (self.seat is None or not self.game.has_secrets) else None
        )

    @property
    def may_edit(self) -> bool:
        return self.is_host and (self._match.seat is None or not self.game.has_secrets)

    @property
    def options(self) -> Mapping[str, Any] | None:
        """Those of `game.new` that the study began with. None if it began at a position."""
        return self._match.study.options

    @property
    def is_game(self) -> bool:
        """Whether the study is a whole game from its set-up, in which a person has a seat."""
        return self._match.study.options is not None and bool(self.people)

    @property
    def game_is_over(self) -> bool:
        """Whether the main line has come to its end, wherever the viewer is."""
        study = self._match.study
        last = [study.root, *study.mainline()][-1]
        return not last.error and study.state_at(last).actor is None

    @property
    def can_undo(self) -> bool:
        return self._match.before(self._node) is not self._node

    @property
    def bots(self) -> Mapping[int, str | Bot]:
        return self._match.bots

    @property
    def people(self) -> list[int]:
        return self._match.people

    @property
    def you(self) -> int | None:
        """The one seat that this viewer plays, if there is just one."""
        if not self.is_host:
            return None if isinstance(self.role, str) else self.role
        return local[0] if len(local := self._match.local) == 1 else None

    @property
    def elsewhere(self) -> frozenset[int]:
        """The seats that are not played on this screen."""
        own = self._match.local if self.is_host else self.people if self.you is None else [self.you]
        return frozenset(range(self._match.study.state.players)).difference(own)

    @property
    def has_guests(self) -> bool:
        """Whether people are playing this game on several screens."""
        return bool(self._match.remote)

    @property
    def withheld(self) -> frozenset[str]:
        """The verbs that nobody is offered among guests: only the clock runs a timer out, and nobody need wait."""
        if not self.has_guests:
            return frozenset()
        passing = [self.game.pacing.passing_verb] if self._sight.cuts_in and self.people[1:] else []
        return frozenset([*passing, *(timer.move.verb for timer in self.clocks.timers if timer.shown)])

    @property
    def moves(self) -> list[Move]:
        """Those of the position that may be chosen."""
        withheld = self.withheld
        return [move for move in self.position.moves() if move.verb not in withheld]

    @property
    def given_names(self) -> tuple[str, ...]:
        return self._match.study.seats.names

    @property
    def names(self) -> tuple[str, ...]:
        """What the seats are called. Against people, a bot with no name is the computer."""
        names = dict(enumerate(self.given_names))
        unnamed = [seat for seat in sorted(self.bots) if not names.get(seat)] if self.people else []
        for number, seat in enumerate(unnamed, 1):
            names[seat] = _("Computer {0}").format(number) if unnamed[1:] else _("Computer")
        return tuple(names.get(seat, "") for seat in range(max(names, default=-1) + 1))

    @property
    def is_live(self) -> bool:
        """Whether it stands where play goes on."""
        return self._node is self._match.head

    @property
    def thinking(self) -> bool:
        return self._match.thinking and self.is_live and self.bot_to_move

    @property
    def bot_to_move(self) -> bool:
        return not self.editing and self._real.actor in self._match.bots

    @property
    def awaited(self) -> int | None:
        return self._match.awaited if self.is_host else None

    @property
    def interlude(self) -> bool:
        return self._match.interlude and self.is_live

    @property
    def editing(self) -> bool:
        return self.is_host and self._match.editing

    @property
    def clocks(self) -> Clocks:
        return self._match.clocks if self.is_live else Clocks()

    @property
    def clock_waits(self) -> bool:
        return self._match.clock_waits and bool(self.clocks.timers)

    @property
    def choose_draws(self) -> bool:
        return self._match.choose_draws and self.is_host

    @property
    def pace(self) -> float | None:
        return self._match.pace

    @property
    def sees_choices(self) -> bool:
        return self._sight.sees_choices(self._real)

    def why_hidden(self) -> str:
        """Why the choices may not be shown now. Empty if they may."""
        if (seat := self.awaited) is not None:
            return self.game.say(N_("First hand the screen to {0:seat}, who presses Ready."), seat)
        if self.sees_choices:
            return ""
        if self.bot_to_move:
            return _("It is a bot's turn.")
        if self.is_host and not self.has_guests:
            return _("These choices are not yours to see. Open all cards to make them.")
        return _("It is not your turn.")

    def take_trouble(self) -> Exception | None:
        """Why a bot did not move, once."""
        if not self.is_host:
            return None
        trouble, self._match.trouble = self._match.trouble, None
        return trouble

    # Commands that any viewer may give

    def attend(self, attention: Attention) -> None:
        if self.is_host:
            self._match.attend(attention)

    def go(self, number: int) -> None:
        node = self._match.study.nodes.get(number) if self.is_host else self._seen.find(number)
        if not node:
            raise BadInput(_("That move is no longer in the study."))
        self._go(node)

    def _go(self, node: Node) -> None:
        if self._cursor is None:
            self._match.go(node)
        else:
            self._match.study.state_at(node)
            self._cursor.node = node
            self._match.changed()

    def undo(self) -> None:
        if self.is_host:
            self._match.undo()
        else:
            self._go(self._match.before(self._node))

    def redo(self) -> None:
        if self.is_host:
            self._match.redo()
        elif self._node in (line := [self._match.study.root, *self._match.head.line()]):
            self._go(self._match.after(self._node, set(line)))

    def first(self) -> None:
        self._go(self._match.set_up)

    def last(self) -> None:
        if self.is_host:
            self._match.last()
        else:
            self._go(self._match.head)

    def _check_is_live(self) -> None:
        if (self.has_guests or not self.is_host) and not self.is_live:
            raise BadInput(_("The game has gone on from here. Go to its end to play."))

    def _check_may_choose(self) -> None:
        """A refusal would list the nearest legal moves, so one who may not see them may not try either."""
        if self.role == "onlooker":
            raise BadInput(_("You are only watching."))
        self._check_is_live()
        if why := _("A bot is making its move.") if self.thinking else self.why_hidden():
            raise BadInput(why)

    def play(self, *moves: Move | str) -> None:
        self._check_may_choose()
        if not self.is_host and self._real.actor != self.role:
            raise BadInput(_("It is not your turn."))
        match, seat, node = self._match, None if self.is_host else self.you, self._node
        if not self.has_guests:
            match.play_at(node, *moves, seat=seat)
            return
        if moves and self._real.read(moves[0]).verb in (*self.withheld, CUT_IN):
            raise BadInput(_("That is no move for a player here."))
        with one_change():
            self.start_clock()
            way_in = self._sight.way_in(match.study.state_at(node))
            match.play_at(node, *filter(None, [way_in]), *moves, seat=seat)

    def start_clock(self) -> None:
        if self.role != "onlooker":
            self._match.start_clock()

    def draw(self) -> None:
        """At chance, leave it to luck."""
        may_draw = self.is_live or (self.is_host and not self.has_guests)
        if self.role != "onlooker" and may_draw and self._real.actor == CHANCE:
            self._match.play_at(self._node, self._real.draw(self._match.luck.randrange))

    def ring(self, key: str) -> None:
        """Among guests, their room keeps the time."""
        if self.is_host and not self.has_guests:
            self._match.ring(key)

    # The host's commands

    @property
    def _hosted(self) -> Match:
        if not self.is_host:
            raise BadInput(_("Only the host can do that."))
        return self._match

    @property
    def drafts(self) -> Drafts:
        if not self.editing:
            raise BadInput(_("The editor shows everything that is hidden."))
        return self._match.drafts

    def go_on(self) -> None:
        self._check_is_live()
        self._hosted.go_on()

    def take_back(self) -> None:
        """With guests it is for all of them."""
        if self.has_guests:
            self._hosted.take_back()
        else:
            self.undo()

    def resume(self) -> None:
        self._hosted.resume()

    def stop_bots(self) -> None:
        self._hosted.stop_bots()

    def ready(self) -> None:
        self._hosted.ready()

    def set_view(self, view: View) -> None:
        if self.has_guests:
            raise BadInput(_("While guests are playing, each sees only their own cards."))
        self._hosted.seat = view

    def set_draws(self, chosen: bool) -> None:
        self._hosted.choose_draws = chosen

    def set_pace(self, pace: float | None) -> None:
        self._hosted.pace = pace

    def set_bot(self, seat: int, bot: str) -> None:
        """With no name, a person takes the seat."""
        match = self._hosted
        match.bots = {each: name for each, name in {**match.bots, seat: bot}.items() if name}

    def set_name(self, seat: int, name: str) -> None:
        if seat in self._hosted.remote:
            raise BadInput(_("A guest's seat has the name that they give."))
        study, tidied = self._hosted.study, whole_characters(" ".join(name.split()))
        study.seats = study.seats.with_names({seat: tidied}, study.state.players)

    def _own_notes(self, number: int) -> Node:
        if not (node := self._seen.find(number)) or not self._seen.shows_notes(node):
            raise BadInput(
                self.why_hidden() or _("While cards are hidden, each writes only at their own turns.")
            )
        return self._hosted.study.nodes[node.id]

    def comment(self, number: int, text: str) -> None:
        self._own_notes(number).comment = text

    def point(self, arrow: tuple[str, ...]) -> None:
        """Drawing it again rubs it out."""
        node = self._own_notes(self._node.id)
        others = [each for each in node.arrows if each != arrow]
        node.arrows = others if arrow in node.arrows else [*others, arrow]

    def promote(self) -> None:
        self._hosted.study.promote(self._node)

    def delete(self) -> None:
        self._hosted.delete()

    @property
    def can_put_back(self) -> bool:
        return self.is_host and self._match.can_put_back

    def put_back(self) -> None:
        self._hosted.put_back()

    def review(self) -> Review:
        """Of the one person at the table, of the seat whose view it is, or else of all."""
        study = self._match.study
        review = Review(study, self.you)
        return (
            Review(study, self.seat)
            if not review.finished and self.seat not in (None, review.seat)
            else review
        )

    def stored_review(self) -> Review | None:
        """The one that the study keeps, for a host who may see it."""
        stored = Review.stored_in(self._match.study) if self.is_host else None
        return stored if stored and stored.visible_to(self.seat) else None

    def to_the_game(self) -> None:
        """To the end of the main line, in the view of whoever plays it. A game that has not begun is set up."""
        match = self._hosted
        with one_change():
            if self.has_guests:
                match.go(match.head)
            else:
                hands = self.game.pacing.has_hands
                match.seat = self.you if self.bots and self.you is not None else "mover" if hands else None
                match.go(match.study.root)
                match.last()
            if not match.study.root.children:
                match.go_on()

    def taking(self, attempt: Attempt) -> Viewer:
        """The host's view of a lesson's step, with this match's bots' pace."""
        lesson = LessonMatch(attempt, self._hosted.scheduler)
        lesson.pace = self.pace
        return Viewer(lesson)

    def apart(self, study: Study) -> Viewer:
        """The host's view of another study, which leaves this match as it is."""
        return Viewer(Match(study, scheduler=self._hosted.scheduler))

    def from_here(self) -> Study:
        """A new study of this position, with the same players and the same view."""
        return self._hosted.study.from_here()
