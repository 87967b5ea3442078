"""Where a guest can be: at the host's table, or on top of that in a copy, a lesson, a quiz or the rules."""

from typing import Any

from htpy import Node

from engines import BadInput
from engines.core.language import _
from engines.core.state import State
from explorer.lessons import Attempt
from explorer.lessons.quizzes import QuizAttempt
from explorer.panels.browser.markup import note
from explorer.panels.dialogs.files import file_name
from explorer.panels.explore.activity import Explore
from explorer.panels.learn.lesson import LessonPlace
from explorer.panels.learn.quiz import Quiz
from explorer.panels.places import Places
from explorer.panels.rules.rulebook import Rulebook
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.shell import Notice, Shell
from explorer.panels.storage.library import Library
from explorer.play.match import Match
from explorer.play.schedulers import Scheduler
from explorer.play.viewer import Viewer
from explorer.rooms.guest.live import Following, Live, Seated
from explorer.rooms.room import OpenRoom
from explorer.rooms.roster import Guest
from explorer.rooms.work import Work
from explorer.storage.results import Result
from explorer.study import Study
from explorer.study.files import dumps, study_data
from explorer.study.seats import Seats


class Own(Viewer):
    """The host of a guest's own match."""

    reviewed: int | None = None
    """The seat that the guest had in the game that this is a copy of."""

    @property
    def you(self) -> int | None:
        return self.reviewed


class SetQuiz(Quiz):
    def _handing_in(self, sitting: QuizAttempt) -> Node:
        return note(_("The host has your result."))


def played_line(study: Study) -> Study:
    """A copy of the line that was played, without the host's comments and the moves that were taken back."""
    copy = Study(study.state_at(study.root)) if study.options is None else Study(study.game, **study.options)
    for node in study.node.line() if study.state.actor is None else study.mainline():
        copy.play(node.move) if node.edit is None else copy.edit(node.edit)
    copy.title, copy.seats = study.title, Seats(study.seats.bots, names=study.seats.names)
    return copy


class GuestPlaces(Places):
    """All but the table is of a match that is the guest's alone, and begins from what the guest may know."""

    library: Library

    def __init__(self, room: OpenRoom, guest: Guest, scheduler: Scheduler) -> None:
        self._room, self._guest = room, guest
        self._match = Match(room.follower.position, scheduler=scheduler)
        self._own = Own(self._match)
        shell = Shell(self._own)
        shell.jobs.scheduler, shell.language = scheduler, room.language
        super().__init__(shell, self._own, Library(self._match, shell.records))
        self.following = Following(shell, room, guest, self)
        self.live: Live = self.following
        self._stack, self.watched = [self.live], True
        self._work: Work | None = None
        self._judged: Attempt | None = None
        self._poll, self._word, self._opened = room.poll, room.word, room.match.opened

    def _make_activities(self) -> list[Activity]:
        return [Explore(self.shell, self._own, None), Rulebook(self.shell)]

    @property
    def depth(self) -> int:
        return len(self._stack) - 1

    def turn_to(self, address: str) -> None:
        self.to_the_room()
        if address.partition("=")[0] in self.activities:
            self.visit(address)

    def to_the_room(self) -> None:
        self.shell.jobs.stop()
        self._start_at(self.live)

    def _quiz(self, library: Library, sitting: QuizAttempt) -> Activity:
        return SetQuiz(self.shell, library, sitting)

    # Keeping up with the room

    @property
    def is_behind(self) -> bool:
        room = self._room
        news = room.work is not self._work or room.poll is not self._poll or room.word is not self._word
        return news or self._seat_has_changed

    @property
    def _seat_has_changed(self) -> bool:
        """Also when it is the same seat of another game."""
        seat = self._room.seating.seat_of(self._guest)
        if not isinstance(self.live, Seated):
            return seat is not None
        return seat != self.live.seat or self._room.match.opened != self._opened

    def keep_up(self) -> None:
        if self.is_behind:
            self._catch_up()
        if not self.depth and self._match.game is not self._seen.game:
            self._copy(Study(self._seen))  # The rules that are looked up are then those of the game on show.
        super().keep_up()
        self._report()
        records = self.shell.records
        records.receive({}, list(records.pending))  # They are kept here alone.

    def _catch_up(self) -> None:
        """A seat, a vote or work that the host has set calls the guest from wherever they are."""
        room, seat = self._room, self._room.seating.seat_of(self._guest)
        say = self.shell.messages.say
        if self._seat_has_changed:
            self.live = self.following if seat is None else Seated(self.shell, room, self._guest, self, seat)
            self._opened = room.match.opened
            self.to_the_room()
            if seat is None:
                say(Notice(_("You have no seat in this game, so you follow the host."), good=True))
        if (word := room.word) is not self._word:
            self._word = word
            if word and (word.to is self._guest or (not word.to and seat is not None)):
                say(Notice(_(word.text), good=True))
        if room.poll is not self._poll:
            self._poll = room.poll
            if room.poll:
                self.live.clear()
                self.to_the_room()
        if room.work is not self._work:
            self._work = room.work
            self.to_the_room()
            if room.work:
                self.go_to_work()
                self.shell.messages.open_dialog("" if self._guest.is_named else "menu")

    # Work

    def _result(self, work: Work) -> Result:
        return self._room.results.of(work.name, self._guest.id)

    def go_to_work(self) -> None:
        """Where it was left, which the host's results tell even after a restart."""
        if not (work := self._work):
            return
        result = self._result(work)
        if isinstance(work.task, QuizAttempt):
            self.library.progress.answer(work.task._replace(chosen=result.chosen))
            self.visit(f"quiz={work.task.name}")
        else:
            tried = (int(number) for number in result.steps if number.isdecimal())
            self.learn(Attempt(work.task, min(max(tried, default=0), len(work.task.steps) - 1)))
        self._room.note_result(work, self._guest, result)

    def _report(self) -> None:
        work, place = self._work, self.current
        if work and isinstance(place, Quiz) and isinstance(work.task, QuizAttempt):
            sitting, result = self.library.progress.sitting(work.task.name), self._result(work)
            if sitting.chosen != result.chosen:
                self._room.note_result(work, self._guest, result.after_answer(sitting))
        elif work and isinstance(place, LessonPlace) and place.attempt.lesson is work.task:
            self._report_try(work, place.attempt, place.verdict)

    def _report_try(self, work: Work, attempt: Attempt, verdict: str) -> None:
        if verdict != "open" and attempt is not self._judged:
            self._judged = attempt
            self._room.note_result(
                work, self._guest, self._result(work).after_try(attempt, verdict == "solved")
            )

    # Copies

    @property
    def _seen(self) -> State[Any]:
        assert self.live.stage
        return self.live.stage.viewer.position

    def _copy(self, study: Study, seat: int | None = None) -> None:
        self.shell.jobs.stop()
        self._own.reviewed = seat
        self._match.open(study)

    def try_moves(self, *moves: str) -> None:
        """What the guest cannot see has been dealt anew in the position that they are shown."""
        assert self.live.stage
        viewer, study = self.live.stage.viewer, Study(self._seen)
        study.seats = Seats(names=viewer.names)
        self._copy(study)
        self.turn_to("explore")
        made_up = viewer.seat is not None and viewer.game.has_secrets
        text = _("This copy is yours alone.") + made_up * (" " + _("What you could not see is made up here."))
        self.shell.messages.say(Notice(text, good=True))
        if moves:
            self._own.play(*moves)

    def finished_game(self) -> Study:
        if self._seen.actor is not None or self._room.attempt or self._room.match.remote:
            raise BadInput(_("The game is not over."))
        return played_line(self._room.match.study)

    def explore_game(self, tool: str) -> None:
        self._copy(self.finished_game(), self._room.seating.seat_of(self._guest))
        self.turn_to(f"explore={tool}")

    def save_game(self) -> None:
        self.save(self.finished_game())

    def save(self, study: Study) -> None:
        self.shell.browser.download(file_name(study, "study.json"), dumps(study_data(study)))
        text = _("It is among your downloads. Open it on any page of {0}.").format(_(study.game.title))
        self.shell.messages.say(Notice(text, good=True))
