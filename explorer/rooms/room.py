"""A room as its host and guests share it: who is here, what they are shown, and what they have been asked."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from secrets import token_urlsafe
from time import time
from typing import NamedTuple
from weakref import WeakMethod

from msgspec import to_builtins
from msgspec.structs import replace

from engines import BadInput
from engines.core.language import N_, _
from explorer.lessons import Attempt
from explorer.lessons.second_try import SecondTry
from explorer.panels.learn.stage import LessonStage
from explorer.panels.shared.stage import Stage
from explorer.play.changes import afterwards, one_change
from explorer.play.follower import Follower
from explorer.play.match import Match
from explorer.play.moments import Moment
from explorer.play.viewer import Viewer
from explorer.rooms.kept import Kept, KeptGuest, kept_in
from explorer.rooms.polls import Poll, check_is_choice
from explorer.rooms.relay.codes import code_of
from explorer.rooms.roster import Guest, Roster
from explorer.rooms.seating import Seating
from explorer.rooms.work import Work, work_named
from explorer.storage.progress import Progress
from explorer.storage.records import Records
from explorer.storage.results import Result, Results
from explorer.study import Node, Study
from explorer.study.turns import turn_of

WHAT_MOVE = N_("What would you play?")


class Word(NamedTuple):
    """Something to tell one guest, or with none all who have a seat."""

    text: str
    to: Guest | None = None


class OpenRoom:
    """`presenting` gives the board that the host has on show, if any. `progress` has the host's own lessons."""

    def __init__(
        self,
        match: Match,
        records: Records,
        presenting: Callable[[], Stage | None],
        progress: Progress | None,
    ) -> None:
        kept = kept_in(records) or Kept(token_urlsafe(), time())
        self.match, self.presenting, self.progress = match, presenting, progress
        self._records, self._secret, self.code = records, kept.secret, code_of(kept.secret)
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        self.results, self._host = Results(records), Viewer(match)
        self.roster = Roster(
            [
                Guest(id_, each.name, each.is_named, each.seat, each.is_removed)
                for id_, each in kept.guests.items()
            ]
        )
        self.roster.is_locked = kept.is_locked
        self.seating = Seating(match, self.roster)
        self.follower = Follower(self._shown, lambda: self.sees_as_host)
        self.is_open, self.language = True, "en"
        self._cards_shown_in: Study | None = None
        self.poll: Poll | None = None
        self._tallied_at: Moment | None = None
        self.work: Work | None = None
        with suppress(BadInput):
            self.work = work_named(match.game.id, kept.work, progress) if kept.game == match.game.id else None
        self.word: Word | None = None
        self._request: tuple[Guest, Node] | None = None
        self._stamp, self._taken_back = kept.stamp, match.taken_back

    def begin(self) -> None:
        self.match.watch(self.keep_up)
        self.changed()

    def close(self, for_good: bool) -> None:
        """Otherwise it can be opened again."""
        self.is_open = False
        self.match.seat_guests(())
        if for_good:
            self._records.set("room", None)
        self.changed()

    # Changes

    def watch(self, method: Callable[[], None]) -> None:
        """Call this method when the room itself has changed, for as long as its object lives."""
        self._watchers = [
            *(each for each in self._watchers if each() not in (None, method)),
            WeakMethod(method),
        ]

    def changed(self) -> None:
        with one_change():
            if self.is_open:
                self.keep_up()
                self._keep()
            for watcher in self._watchers:
                if tell := watcher():
                    afterwards(tell)

    def _keep(self) -> None:
        guests = {
            id_: KeptGuest(each.name, each.is_named, each.seat, each.is_removed)
            for id_, each in self.roster.by_id.items()
        }
        work, minute = self.work.name if self.work else "", time() // 60 * 60
        kept = Kept(
            self._secret, minute, guests, self.roster.is_locked, self.match.game.id, work, self._stamp
        )
        self._records.set("room", to_builtins(kept))

    def saved_as(self, stamp: str) -> None:
        """The host's browser has been given the open study under this stamp."""
        if self.seating.seated and stamp != self._stamp:
            self._stamp = stamp
            self._keep()

    def keep_up(self) -> None:
        """With the match and with the host's screen. A vote on a position ends with the host's next choice, and
        a tally goes with the one after it.
        """
        if not self.is_open:
            return
        self.seating.keep_up()
        if self._taken_back != self.match.taken_back:
            self._taken_back, self.word = self.match.taken_back, Word(N_("The host has taken a move back."))
        if not (poll := self.poll):
            return
        if poll.is_open:
            moved = poll.moment and poll.moment != self._shown().moment
            if moved or (poll.attempt and not (poll.attempt is self.attempt and poll.attempt.asking)):
                poll.close()
        elif not self._tallied_at:
            self._tallied_at = self._last_choice()
        elif self._tallied_at != self._last_choice():
            self.put_poll_away()

    def _last_choice(self) -> Moment:
        viewer = self._shown()
        chosen = (each for each in viewer.moment.back() if each.actor in viewer.people and not each.automatic)
        return next(chosen, viewer.start)

    # What followers see

    def _shown(self) -> Viewer:
        return stage.viewer if (stage := self.presenting()) else self._host

    @property
    def attempt(self) -> Attempt | None:
        return stage.attempt if isinstance(stage := self.presenting(), LessonStage) else None

    @property
    def sees_as_host(self) -> bool:
        """Otherwise they see what lies open. A guest with a seat could follow in a second tab."""
        shown, attempt = self._shown(), self.attempt
        own_cards = attempt and isinstance(attempt.lesson, SecondTry)
        if shown.has_guests or (own_cards and self.match.remote):
            return False
        return bool((attempt and not own_cards) or self.shows_cards or self.wants_moves or shown.seat is None)

    @property
    def wants_moves(self) -> bool:
        return bool(self.poll and self.poll.is_open and not self.poll.choices)

    @property
    def shows_cards(self) -> bool:
        """It does not pass on to another game."""
        return self._cards_shown_in is self.match.study

    def show_cards(self, shown: bool) -> None:
        self._cards_shown_in = self.match.study if shown else None
        self.changed()

    # Guests

    def lock(self, locked: bool) -> None:
        self.roster.is_locked = locked
        self.changed()

    def rename(self, guest: Guest, name: str) -> None:
        seat = self.seating.seat_of(guest)
        self.roster.rename(guest, name)
        if seat is not None:
            self.seating.name_seats({seat: guest.name})
        elif self.seating.seat_of(guest) is not None:  # A seat is not to be had by taking its player's name.
            guest.seat = None
        self.results.rename(guest.id, guest.name)
        self.changed()

    def remove(self, guest: Guest) -> None:
        """Their seat stays empty, and so closed, until the host gives it to somebody."""
        guest.is_removed, guest.is_here = True, False
        if self.poll:
            self.poll.answers.pop(guest, None)
        self.changed()

    def let_back_in(self, guest: Guest) -> None:
        guest.is_removed = False
        self.changed()

    def give_seat(self, seat: int, guest: Guest | None, bot: str = "") -> None:
        self.seating.give(seat, guest, bot)
        self.changed()

    def last_choice_of(self, guest: Guest) -> Node | None:
        """The one that they could ask to take back. Where all act at once, that would undo the others' work too."""
        match, seat = self.match, self.seating.seat_of(guest)
        node = match.last_choice(seat) if seat is not None and match.remote else None
        return node if node and not turn_of(match.study, node).simultaneous else None

    def ask_to_take_back(self, guest: Guest) -> None:
        if node := self.last_choice_of(guest):
            self._request = guest, node
            self.changed()

    @property
    def request(self) -> tuple[Guest, int] | None:
        """Who asks to take a move back, and how many choices of other people that would undo. It holds until they move."""
        if not self._request or self._request[1] is not self.last_choice_of(self._request[0]):
            return None
        guest, node = self._request
        later = self.match.head.line()[node.depth :]
        return guest, sum(each.actor in self.match.people and not each.automatic for each in later)

    def answer_request(self, allowed: bool) -> None:
        request, self._request = self.request, None
        if request and allowed:
            self.match.take_back(request[0].seat)
        elif request:
            self.word = Word(N_("The host says no: the move stands."), request[0])
        self.changed()

    # Questions and work

    def ask(self, question: str, choices: Sequence[object] = ()) -> Poll:
        """While they vote on a move, the guests see what the host sees, for they need the same cards."""
        poll = Poll(question, choices, self.changed)
        if not poll.choices:
            self._check_moves_can_be_shown()
            poll.moment = self._shown().moment
        return self._put(poll)

    def _check_moves_can_be_shown(self) -> None:
        shown = self._shown()
        check_is_choice(shown.position)
        if shown.has_guests:
            raise BadInput(_("While guests are playing, each sees only their own cards."))
        if why := shown.why_hidden():
            raise BadInput(why)
        if self.attempt and self.attempt.asking:
            raise BadInput(_("Answer the question first, and then watch what happens."))

    def ask_prediction(self) -> Poll:
        attempt = self.attempt
        if not (attempt and attempt.asking and attempt.step.question):
            raise BadInput(_("The lesson on show asks no question now."))
        poll = Poll(_(attempt.lesson.title), (), self.changed)
        poll.choices, poll.attempt = list(attempt.step.question.choices), attempt
        return self._put(poll)

    def _put(self, poll: Poll) -> Poll:
        self.put_poll_away()
        self.poll = poll
        if stage := self.presenting():
            stage.hold_clocks()
        self.changed()
        return poll

    def put_poll_away(self) -> None:
        if self.poll:
            self.poll.is_open = False
        self.poll = self._tallied_at = None
        self.changed()

    def note_result(self, work: Work, guest: Guest, result: Result) -> None:
        self.results.note(work.name, guest.id, replace(result, name=guest.name))
        self.changed()

    def set_work(self, work: Work | None) -> None:
        """With none, the guests come back to the host."""
        self.work = work
        if work:
            self.results.begin(work.name, work.sheet)
        self.changed()
