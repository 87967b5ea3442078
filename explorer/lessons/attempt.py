"""One try at one step of a lesson."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, Literal

from engines import CHANCE, BadInput, IllegalMove
from engines.core.errors import quoted
from engines.core.input.forms import conform, inside
from engines.core.language import speaking
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.bots import play_on
from explorer.lessons.goals import all_played
from explorer.lessons.lesson import Lesson
from explorer.study import Study

Verdict = Literal["open", "solved", "missed"]


def _play_line(
    state: State[Any], moves: Sequence[str], field: str, stop_at_draws: bool = False
) -> tuple[State[Any], list[tuple[int | None, str]]]:
    """Where a written line ends, and who made each move. Draws that it leaves out are made with a fixed seed."""
    line: list[tuple[int | None, str]] = []
    rng = Random(0)
    for number, move in enumerate([*moves, None]):
        while state.actor == CHANCE and (not stop_at_draws if move is None else state.why_not(move)):
            line.append((CHANCE, str(drawn := state.draw(rng.randrange))))
            state = state.play(drawn)
        if move is not None:
            line.append((state.actor, move))
            try:
                state = state.play(move)
            except IllegalMove as refusal:
                raise BadInput(f"{field}[{number}]: {move!r} is refused: {refusal}") from None
    return state, line


def _starts(lesson: Lesson, first: int = 0) -> Iterator[State[Any]]:
    """The position that each step shows, from a step that has one of its own."""
    game = lesson.loaded
    for number, step in enumerate(lesson.steps[first:], first):
        with inside(f"steps[{number}]"):
            if step.position is not None or step.options is not None:
                conform(step.options or {}, game.Options, "options")
                state = (
                    game.new(**step.options or {}) if step.position is None else game.position(step.position)
                )
            state = _play_line(state, step.before, "before", stop_at_draws=bool(step.solution))[0]
        yield state
        with inside(f"steps[{number}]"):
            state = _play_line(state, step.legal_solution, "solution")[0]


def start_of(lesson: Lesson, number: int) -> State[Any]:
    """The position that a step shows. It never depends on how the learner solved the earlier ones."""
    steps = lesson.steps
    first = max(n for n in range(number + 1) if steps[n].position is not None or steps[n].options is not None)
    return next(islice(_starts(lesson, first), number - first, None))


class Attempt:
    def __init__(self, lesson: Lesson, number: int = 0, start: State[Any] | None = None) -> None:
        """`start` is the step's position, from a caller who has it already."""
        self.lesson, self.number, self.step = lesson, number, lesson.steps[number]
        self.study = Study(start or start_of(lesson, number))
        self.verdict: Verdict = "open"
        self.met: set[str] = set(self.step.rules)
        """The rules that the learner has been shown."""
        self.given_away = False
        """Whether the learner asked to be shown."""
        self.reply = ""
        """The author's answer to this very try, once it has missed."""
        self._cited: set[str] = set()
        self._event_text = ""
        self._played: list[str] = []
        self._rng = Random(0)
        self._draws, self._decisions = self._split_solution()
        self._moves_left = max(self.step.within, len(self._decisions))
        self._shown = 0
        watched = lesson.tour and bool(self.step.solution)
        if not (self.step.question or watched):
            self._draw()
        actor = self.study.state.actor
        self.seat = 0 if actor is None or actor == CHANCE or self.step.bot else actor
        if not (self.step.goal or self.step.question or self.step.bot or watched):
            self.show()

    def _split_solution(self) -> tuple[list[str], list[str]]:
        """The solution's draws, and its decisions. A move that is meant to be refused comes last."""
        solution, legal = self.step.solution, self.step.legal_solution
        with inside(f"steps[{self.number}]"):
            line = _play_line(self.study.state, legal, "solution")[1]
        draws = [move for actor, move in line if actor == CHANCE]
        return draws, [move for actor, move in line if actor != CHANCE] + solution[len(legal) :]

    def _play(self, move: Move | str) -> None:
        self.met.add(self.study.state.prompt.rule)
        self.study.play(move)
        self._played.append(self.study.node.text)
        self._cited |= self.study.state.cited()
        self.met |= self._cited
        with speaking("en"):
            self._event_text += " ".join(event.text for event in self.study.state.events) + " "

    def _draw(self) -> None:
        while (state := self.study.state).actor == CHANCE:
            written = self._draws and not state.why_not(self._draws[0])
            self._play(self._draws.pop(0) if written else state.draw(self._rng.randrange))

    @property
    def asking(self) -> bool:
        return self.step.question is not None and self.verdict == "open"

    @property
    def unaided(self) -> bool:
        return self.asking or (self.step.unaided and self.verdict == "open")

    def goal_met(self) -> bool:
        goal = self.step.goal
        return goal is not None and goal.met(
            self.study.state, self.seat, self._cited, self._event_text, self._played
        )

    def play(self, move: Move | str) -> None:
        """Play a move out, right or wrong, and judge the try. An illegal move raises IllegalMove."""
        if refusal := self.study.state.why_not(move):
            self.refused(refusal)
            raise refusal
        self._play(move)
        self._draw()
        self._moves_left -= 1
        if self.verdict == "open" and (goal := self.step.goal):
            if self.goal_met():
                self.verdict = "solved"
            elif reply := next(
                (each for each in self.step.replies if all_played(each.moves, self._played)), None
            ):
                self.verdict, self.reply = "missed", reply.text
            elif (
                self._moves_left <= 0
                or self.study.state.actor is None
                or self._cited & {*goal.avoid, *goal.until}
            ):
                self.verdict = "missed"

    def refused(self, refusal: IllegalMove) -> None:
        cited = {refusal.rule or "", *refusal.also} - {""}
        self.met |= cited
        if self.verdict == "open" and self.step.goal and self.step.goal.refused in cited:
            self.verdict = "solved"

    def answer(self, choice: str) -> IllegalMove | None:
        """Right or wrong, the solution then shows what really happens, which may be a refusal."""
        assert self.step.question
        refusal = self.show()
        self.verdict = "solved" if choice == self.step.question.answer else "missed"
        return refusal

    def show_next(self) -> IllegalMove | None:
        """Play the solution's next decision, as a tour does."""
        self._draw()
        move, self._shown = self._decisions[self._shown : self._shown + 1], self._shown + 1
        refusal = self.study.state.why_not(*move) if move else None
        if move and not refusal:
            self.play(*move)
        self.verdict = "solved" if self._shown >= len(self._decisions) else "open"
        return refusal

    def show(self) -> IllegalMove | None:
        """Play the solution, on a fresh attempt. Gives the refusal, if that is what the step is about."""
        self._draw()
        for move in self._decisions:
            try:
                self.play(move)
            except IllegalMove as refusal:
                return refusal
        if not self.step.goal:
            self.verdict = "solved"
        return None


def prove(lesson: Lesson) -> set[str]:
    """Play every step to its end, and give the rules met. Raises BadInput for a step that cannot be solved."""
    met: set[str] = set()
    for number, (step, start) in enumerate(zip(lesson.steps, _starts(lesson), strict=False)):
        attempt = Attempt(lesson, number, start)
        with inside(f"steps[{number}]"):
            if step.bot:
                play_on(attempt.study.state, lambda state: False)
            elif step.goal or step.question:
                if not step.question and attempt.goal_met():
                    raise BadInput("goal: it is met before any move is made.")
                refusal = attempt.show()
                if attempt.reply:
                    raise BadInput(f"replies: the solution itself gets the reply {quoted(attempt.reply)}.")
                if step.goal and attempt.verdict != "solved" and not (step.question and attempt.goal_met()):
                    raise BadInput(f"solution: {refusal or 'it does not meet the goal.'}")
        met |= attempt.met
    return met
