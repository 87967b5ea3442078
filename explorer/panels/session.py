"""One visitor's study, and how it is being looked at. Panels change it; the page draws it."""

import logging
from collections.abc import Callable, Mapping
from random import Random
from threading import RLock
from time import sleep, thread_time
from typing import Any, Literal, NamedTuple

from engines import CHANCE, BadInput, IllegalMove
from engines.core.game import Game
from engines.core.language import N_, _, speaking
from engines.core.questions import Mark
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis import choose
from explorer.analysis.asking import Progress
from explorer.boards.board import board_for
from explorer.lessons import Attempt
from explorer.panels.work import Budget, Job
from explorer.study import Node, Study

Mode = Literal["explore", "learn", "rules"]
View = int | Literal["all", "mover"]
Standpoint = tuple[Node, int | None]
"""A place in a study, and whose view of it. An answer holds only from where it was asked."""
BOT_PAUSE = 0.25
MAX_AUTOMATIC = 2000
HIDDEN = N_("These choices are not yours to see. Open all cards to make them.")


class Notice(NamedTuple):
    text: str
    rule: str | None = None
    good: bool = False
    move: str = ""
    """A move to offer with it."""


class Seated(NamedTuple):
    """A study with the bots in their seats, and the view that hides their cards."""

    study: Study
    bots: dict[int, str]
    view: View


class Session:
    def __init__(self, study: Study) -> None:
        self.explored = study
        self.board = board_for(study.game.id)
        self.attempt: Attempt | None = None
        self.mode: Mode = "explore"
        self.tab = "moves"
        self.drawer = ""
        self.rule = ""
        self.language = "en"
        self.view: View = "all"
        self.picked: dict[str, Any] = {}
        self.notice: Notice | None = None
        self.marks: tuple[Standpoint, Mapping[str, Mark]] | None = None
        self.pinned: tuple[str, State[Any]] | None = None
        """The other side of a comparison, with its title."""
        self.left: Seated | None = None
        """The study to go back to from a rule's example."""
        self.drafts: list[tuple[Node, dict[str, Any]]] = []
        """The positions of the latest edits as they were made, each with the node that it became."""
        self.bots: dict[int, str] = {}
        self.choose_draws = False
        self.hurried = False
        """Whether a clock is running, so that bots do not pause to be watched."""
        self.job: Job | None = None
        self.thinking: Job | None = None
        self.stored: dict[str, Any] = {}
        """What the browser keeps: its address, the shelf of studies, and the lessons done."""
        self.revision = 0
        """Counts changes to the study, for the autosave."""
        self.luck = Random()
        self.budget = Budget()
        self.redraw: Callable[[], None] = lambda: None
        self.tell: Callable[[dict[str, Any]], None] = lambda message: None
        self._lock = RLock()

    @property
    def lesson(self) -> Attempt | None:
        return self.attempt if self.mode == "learn" else None

    @property
    def study(self) -> Study:
        return self.lesson.study if self.lesson else self.explored

    @property
    def game(self) -> Game[Any]:
        return self.study.game

    @property
    def state(self) -> State[Any]:
        return self.study.state

    @property
    def at_the_board(self) -> bool:
        return self.mode == "explore" or self.lesson is not None

    @property
    def editing(self) -> bool:
        """The editor shows everything, so it waits until all cards are open."""
        return (
            self.mode == "explore"
            and self.tab == "edit"
            and (self.view == "all" or not self.game.has_secrets)
        )

    @property
    def seat(self) -> int | None:
        """Whose view is shown; None for all cards open."""
        if self.lesson:
            return 0 if self.lesson.step.bot else None
        if self.view == "all" or self.editing or self.state.actor is None:
            return None
        if self.view != "mover":
            return min(self.view, self.state.players - 1)
        node, actor = self.study.node, self.state.actor or 0
        while (actor == CHANCE or actor in self.bots) and node.parent and node.actor is not None:
            actor = node.actor
            node = node.parent
        return max(actor, 0)

    @property
    def choices_hidden(self) -> bool:
        """A seat sees its own choices, and draws whose odds depend on nothing hidden from it, such as dice."""
        state, seat = self.state, self.seat
        if seat is None or state.actor != CHANCE:
            return seat not in (None, state.actor)
        return any(state.imagine(seat, Random(seed).randrange).odds() != state.odds() for seed in range(3))

    @property
    def standpoint(self) -> Standpoint:
        return self.study.node, self.seat

    @property
    def kept_picks(self) -> dict[str, Any]:
        """The choices on the board that outlast a move."""
        return {key: value for key, value in self.picked.items() if key.startswith("keep_")}

    @property
    def bot_seats(self) -> frozenset[int]:
        if self.lesson:
            return frozenset(range(1, self.state.players) if self.lesson.step.bot else ())
        return frozenset(self.bots)

    @property
    def bot(self) -> str:
        """The bot that is to move, if any."""
        actor = self.state.actor
        if actor is None or actor == CHANCE or self.editing:
            return ""
        return self.lesson.step.bot * (actor > 0) if self.lesson else self.bots.get(actor, "")

    def act(self, change: Callable[[], None]) -> None:
        """Make a change and draw the page. Whatever goes wrong becomes a notice."""
        with self._lock:
            started = thread_time()
            for part in (change, self.redraw):
                try:
                    with speaking(self.language):
                        part()
                except IllegalMove as refusal:
                    self.notice = Notice(refusal.reason, refusal.rule)
                except BadInput as error:
                    self.notice = Notice(str(error))
                except Exception:
                    logging.getLogger("rules-explorer").exception("A page action failed.")
                    self.notice = Notice(
                        _("That did not work, through a fault of ours. Your study is untouched.")
                    )
                    self.tell({"kind": "fault", "text": self.notice.text})
            self.budget.spend(thread_time() - started)

    def start(self, title: str, work: Callable[[Progress], Any], then: Callable[[Any], None]) -> None:
        if self.job:
            self.job.cancel()
        self.job = Job(title, work, then, self.act, self.budget)

    def stop_bots(self) -> None:
        if self.thinking:
            self.thinking.cancel()

    def changed(self) -> None:
        """The study has changed, or the place in it."""
        self.picked = self.kept_picks
        self.revision += not self.lesson
        self.stop_bots()

    def open(self, study: Study, bots: Mapping[int, str] = {}, view: View = "all") -> None:
        """Explore another study. The browser's shelf keeps the one before it."""
        if study.game.id != self.explored.game.id:
            raise BadInput(_("This is a game of {0}. Open it on that game's page.").format(study.game.title))
        self.tell({"kind": "shelve"})
        self.explored, self.mode, self.drawer, self.picked = study, "explore", "", {}
        self.bots, self.view, self.pinned, self.left, self.rule = dict(bots), view, None, None, ""
        self.changed()

    def learn(self, attempt: Attempt) -> None:
        if attempt.study.game.id != self.explored.game.id:
            raise BadInput(
                _("This is a lesson in {0}. Open it on that game's page.").format(attempt.study.game.title)
            )
        self.attempt, self.mode, self.drawer, self.picked = attempt, "learn", "", {}
        self.rule = ""
        self.changed()
        if attempt.step.bot:
            self.go_on()

    def go(self, node: Node) -> None:
        self.study.go(node)
        self.changed()

    def play(self, *moves: Move | str) -> None:
        """All of the moves or none of them. Draws and single options between them play themselves."""
        lesson = self.lesson if self.lesson and not self.lesson.step.bot else None
        if lesson and lesson.verdict == "missed":
            raise BadInput(_("This try is over. Press Try again."))
        if lesson and lesson.step.question and lesson.verdict == "open":
            raise BadInput(_("Answer the question first, and then watch what happens."))
        state, line = self.state, list[tuple[int | None, Move]]()
        for move in moves:
            while line and state.why_not(move) and (state.actor == CHANCE or len(state.options) == 1):
                line.append((state.actor, choose(state, "random", self.luck)))
                state = state.play(line[-1][1])
            if refusal := state.why_not(move):
                if lesson:
                    lesson.refused(refusal)
                raise refusal
            line.append((state.actor, state.read(move)))
            state = state.play(line[-1][1])
        for actor, legal in line:
            if not lesson:
                self.study.play(legal)
            elif actor != CHANCE:
                lesson.play(legal)
        self.changed()
        if not lesson:
            self.go_on()

    def draw(self) -> None:
        if self.state.actor == CHANCE:
            self.play(self.state.draw(self.luck.randrange))

    def waits_at(self, state: State[Any]) -> bool:
        """Whether a person is to make this draw."""
        watched = len(self.bot_seats) < state.players and self.game.dwells_on(state)
        return watched or (self.choose_draws and not self.lesson)

    def go_on(self) -> None:
        """Play draws and single options, then let a bot think. A line already there keeps its draws."""
        study = self.study
        for _move in range(MAX_AUTOMATIC):
            state = study.state
            single = len(state.options) == 1
            if state.actor == CHANCE and (single or not self.waits_at(state)):
                drawn = (
                    child.move for child in study.node.children if child.actor == CHANCE and not child.error
                )
                study.play(next(drawn, None) or state.draw(self.luck.randrange))
            elif single and (self.bot or not self.lesson):
                study.play(state.moves()[0])
            else:
                break
        if self.bot:
            self._think(self.bot, study.state)

    def _think(self, bot: str, state: State[Any]) -> None:
        def think(progress: Progress) -> Move:
            sleep(0 if self.hurried else BOT_PAUSE)
            return choose(state, bot, self.luck)

        def move(chosen: Move) -> None:
            if self.bot and self.state == state:
                self.play(chosen)

        self.stop_bots()
        self.thinking = Job("", think, move, self.act, self.budget)
