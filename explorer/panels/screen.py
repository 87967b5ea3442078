"""How a match is being looked at. Panels change it, and every widget that shows it is then drawn again."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from secrets import token_hex
from typing import Any, Literal, NamedTuple, Protocol
from weakref import WeakKeyDictionary

from engines import BadInput, IllegalMove
from engines.core.game import Game
from engines.core.language import _, naming, speaking
from engines.core.phrases import Report
from engines.core.questions import Mark
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.coach.mistakes import arrows_for
from explorer.boards.board import About, Board, Look, board_for
from explorer.lessons import Attempt
from explorer.lessons.lesson import Lesson
from explorer.lessons.quizzes import Sitting
from explorer.play.changes import afterwards, one_change
from explorer.play.jobs import Job, Work
from explorer.play.lesson import LessonMatch
from explorer.play.match import Match, Start
from explorer.play.schedulers import beside_the_page
from explorer.play.sight import Sight
from explorer.storage.progress import Progress
from explorer.storage.records import Records
from explorer.storage.shelf import Shelf
from explorer.study import Node, Study
from explorer.study.tree import Arrows

Mode = Literal["explore", "learn", "rules", "table"]
Tool = Literal["", "point", "ask"]
"""What a touch on the board does instead of playing: draw an arrow, or ask what is there."""
Viewpoint = tuple[Node, Sight]
"""A node of a study, and whose view of it."""
Place = tuple[Viewpoint, str]
"""With the language. An answer in words holds only at the place where it was asked."""


class Notice(NamedTuple):
    text: str
    rule: str | None = None
    good: bool = False
    move: str = ""
    """A move to offer with it."""
    about: str = ""
    """What the thing that was clicked is."""


class Correcting(NamedTuple):
    """Where an owner is in My box."""

    spot: str = ""
    gesture: str = ""
    """The label of a correction that waits for a click on the board."""
    table: str = ""
    view: str = ""
    """What the board shows in place of the study."""
    undos: tuple[Callable[[], None], ...] = ()


class Showing(Protocol):
    def refresh(self) -> None: ...
    def send_state(self) -> None: ...


class Screen:
    """A whole page has one. So have all the loose widgets of a match together."""

    def __init__(self, match: Match, whole: bool = False) -> None:
        self.explored, self.whole = match, whole
        self.taught: LessonMatch | None = None
        self.sitting: Sitting | None = None
        """The quiz that is being taken."""
        self.mode: Mode = "explore"
        self.tab, self.drawer, self.rule, self.language = "moves", "", "", "en"
        self.picked: dict[str, Any] = {}
        """Choices made on the board that are not yet moves."""
        self.notice: Notice | None = None
        self.marks: tuple[Place, Mapping[str, Mark]] | None = None
        self.arrows: tuple[Place, Arrows] | None = None
        """Those of a hint, or of a review's finding."""
        self.tool: Tool = ""
        self.asked: About | None = None
        """What was asked about on the board. It opens with its rule."""
        self.replays = 0
        """Counts the requests to see the latest motion again."""
        self.commenting: Node | None = None
        self.pinned: tuple[Callable[[], str], State[Any]] | None = None
        """The other side of a comparison, after what words its title for whoever is looking."""
        self.left: Study | None = None
        """The study to go back to from a rule's example."""
        self.resume_review: Callable[[], None] = lambda: None
        """Set by the review's panel, for the way back from one of its puzzles."""
        self.recommended: Lesson | None = None
        """The lesson that a review led to, from which the way back is to that review."""
        self.table_tool = "set-up"
        """The tool that is open at the table."""
        self.correcting = Correcting()
        self.job: Job | None = None
        self.consulting: tuple[Mode, str, Place] | None = None
        """The mode, the tab and the place in which the latest job was asked for."""
        self.scheduler = beside_the_page()
        self.records = Records(match.game.id)
        self.shelf = Shelf(self.records)
        self.progress = Progress(self.records, self.shelf)
        self.address = ""
        """Of a served page, without its fragment."""
        self.errands: list[dict[str, Any]] = []
        """What the browser that made the latest click is to do, such as a download."""
        self.widgets: list[Showing] = []
        self.origin: object = None
        """The widget that was used last. Among loose widgets, it is the one that shows messages."""
        self.watched = False
        """Whether a browser has shown the board."""
        self.key = token_hex(4)
        """By this, the widgets of one screen know each other in the browser."""
        self._drawn: tuple[Node, Notice | None] = match.study.node, None
        self._awaited: int | None = None
        match.observe(self._match_changed, "revision")

    @property
    def match(self) -> Match:
        return self.taught if self.taught and self.mode == "learn" else self.explored

    @property
    def lesson(self) -> Attempt | None:
        return self.taught.attempt if self.taught and self.mode == "learn" else None

    @property
    def study(self) -> Study:
        return self.match.study

    @property
    def game(self) -> Game[Any]:
        return self.study.game

    @property
    def state(self) -> State[Any]:
        return self.study.state

    @property
    def board(self) -> Board[Any]:
        return board_for(self.game.id)

    @property
    def viewpoint(self) -> Viewpoint:
        return self.study.node, self.match.sight

    @property
    def place(self) -> Place:
        return self.viewpoint, self.language

    @property
    def at_the_board(self) -> bool:
        return self.mode == "explore" or self.lesson is not None

    @property
    def kept_picks(self) -> dict[str, Any]:
        """The choices on the board that outlast a move."""
        return {key: value for key, value in self.picked.items() if key.startswith("keep_")}

    @property
    def clocks_wait(self) -> bool:
        """A timer's move would take an answer away before it is read."""
        return bool(self.match.clocks.timers) and self.consulting == (self.mode, self.tab, self.place)

    def shows(self, tab: str) -> bool:
        return not self.whole or (self.mode == "explore" and self.tab == tab)

    def act(self, change: Callable[[], object]) -> None:
        """Make a change and draw what it changed. Whatever goes wrong becomes a notice."""
        with one_change():
            self._try(change)
            self._attend()
            afterwards(self._redraw)

    def _try(self, change: Callable[[], object]) -> None:
        try:
            with speaking(self.language), naming(self.study.seats.names):
                change()
        except Exception as error:
            self.notice = self._notice_of(error)

    def _notice_of(self, error: Exception) -> Notice:
        if isinstance(error, IllegalMove):
            return Notice(error.reason, error.rule)
        if isinstance(error, BadInput):
            return Notice(str(error))
        logging.getLogger("rules-explorer").error("A page action failed.", exc_info=error)
        with speaking(self.language):
            return Notice(_("That did not work, through a fault of ours. Your study is untouched."))

    def _attend(self) -> None:
        """Time stands still while somebody reads, as in a lesson's step. The editor shows everything, so all cards must be open."""
        explored, watched = self.explored, self.watched and not (self.drawer or self.clocks_wait)
        editing = self.mode == "explore" and self.tab == "edit"
        editing = editing and (explored.seat is None or not explored.game.has_secrets)
        if editing != explored.editing:
            look = Look(self.state, picked=self.picked, bots=frozenset(explored.bots))
            self.picked = self.board.editor_picks(look) if editing else {}
        if self.whole or self.watched or editing:
            explored.attend(watched and self.mode == "explore", editing)
        if self.taught:
            self.taught.attend(watched and self.mode == "learn" and bool(self.taught.bots))

    def _match_changed(self, _change: object) -> None:
        afterwards(self._redraw)

    def _redraw(self) -> None:
        match = self.match
        if self._drawn[0] is not match.study.node:
            self.picked = self.kept_picks
            if self.notice is self._drawn[1] and not self.drawer:
                self.notice = None
        if match.awaited not in (None, self._awaited):
            self._clear_for_hand_over()
        self._awaited = match.awaited
        if match.trouble:
            self.notice, match.trouble = self._notice_of(match.trouble), None
        for widget in self.widgets:
            self._try(widget.refresh)
        self._drawn = match.study.node, self.notice

    def _clear_for_hand_over(self) -> None:
        """What one person looked up, or was told, would give their cards away to the next."""
        if self.at_the_board:
            self.open_rule("")
        if self.notice is self._drawn[1]:
            self.notice = None

    def send_again(self) -> None:
        """All that the widgets show, for a browser that may have missed some of it."""
        for widget in self.widgets:
            widget.send_state()

    def start(self, title: str, work: Work, then: Callable[[Any], None]) -> None:
        self.stop_work()
        self.job = Job(title, work, then, self.act)
        self.consulting = self.mode, self.tab, self.place
        self.scheduler.run(self.job.slices())

    def stop_work(self) -> None:
        if self.job:
            self.job.cancel()

    def play(self, *moves: str) -> None:
        self.match.check_may_choose()
        self.match.play(*moves)

    def open_rule(self, rule: str) -> None:
        self.rule, self.asked = rule, None

    def open_all_cards(self) -> None:
        self.match.seat = None

    def point_out(self, place: Place, move: Move, events: Sequence[Report]) -> None:
        """Draw a move on the board: where to click, and where its pieces would go."""
        if place == self.place:
            self.arrows = place, arrows_for(self.state, move, events)

    def bring_into_sight(self, *spots: str) -> None:
        """On a phone the board is far above the tabs. Without any of these spots, the top of the board will do."""
        self.errands.append({"kind": "sight", "spots": list(dict.fromkeys(spots))})

    def open_drawer(self, name: str) -> None:
        self.drawer = name

    def open_tab(self, name: str) -> None:
        self.tab, self.tool, self.correcting = name, "", Correcting()
        self.consulting = None
        self.open_rule("")
        self._attend()

    def download(self, name: str, text: str) -> None:
        self.errands.append({"kind": "download", "name": name, "text": text})

    def say_once_stored(self, notice: Notice) -> None:
        """For a notice that something is saved, which must not show before it is true."""
        self.records.once_stored(partial(setattr, self, "notice", notice))

    def open(self, study: Study) -> None:
        """Explore another study. The browser's shelf keeps the one before it."""
        if study.game.id != self.game.id:
            raise BadInput(_("This is a game of {0}. Open it on that game's page.").format(study.game.title))
        self.correcting = Correcting()
        self.stop_work()
        self.explored.open(study)
        self.turn_to("explore")
        self._attend()
        self.explored.resume()
        self.pinned = self.left = None

    def learn(self, attempt: Attempt | None) -> None:
        """A step of a lesson, or the list of lessons."""
        if attempt and attempt.study.game.id != self.game.id:
            text = _("This is a lesson in {0}. Open it on that game's page.")
            raise BadInput(text.format(attempt.study.game.title))
        if self.taught:
            self.taught.stop_bots()
        self.sitting = None
        self.taught = LessonMatch(attempt, self.explored.scheduler) if attempt else None
        if self.taught:
            self.taught.pace = self.explored.pace
            self.taught.observe(self._match_changed, "revision")
        self.turn_to("learn")

    def sit(self, sitting: Sitting) -> None:
        self.learn(None)
        self.sitting = sitting

    def turn_to(self, mode: Mode) -> None:
        self.mode, self.drawer, self.tool, self.picked = mode, "", "", {}
        self.open_rule("")


Shown = Match | Start | Screen
"""What a widget may be given to show."""
_loose: WeakKeyDictionary[Match | Study, Screen] = WeakKeyDictionary()


def screen_of(shown: Shown) -> Screen:
    """Loose widgets of one match, or of one study, share a screen: an answer in one marks the board in another."""
    if isinstance(shown, Screen):
        return shown
    if not isinstance(shown, Match | Study):
        return screen_of(Match(shown, scheduler=beside_the_page()))
    if shown not in _loose:
        _loose[shown] = (
            Screen(shown)
            if isinstance(shown, Match)
            else screen_of(Match(shown, scheduler=beside_the_page()))
        )
    return _loose[shown]
