"""A class's results, as the teacher's browser keeps them."""

import csv
import io
from collections import Counter
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from engines import CHANCE, BadInput
from engines.core.language import _
from engines.core.rules import RuleBook
from explorer.lessons import Attempt
from explorer.lessons.quizzes import QuizAttempt
from explorer.storage.records import Records
from explorer.storage.result_links import links_in
from explorer.storage.shelf import digest

PREFIX = "results:"
COLUMNS = ("work", "name", "finished", "tries", "right", "of", "rules missed")


def _tested_by(attempt: Attempt) -> list[str]:
    """The rules that the step names, or else that of the last decision of its solution."""
    step, goal = attempt.step, attempt.step.goal
    if named := [*step.rules, *(filter(None, [*goal.rules, goal.refused]) if goal else ())]:
        return named
    (solved := Attempt(attempt.lesson, attempt.number)).show()
    study = solved.study
    chosen = [node.parent for node in study.node.line() if node.actor != CHANCE and node.parent]
    return [study.state_at(node).prompt.rule for node in chosen[-1:]]


class Result(Struct, frozen=True):
    """One learner's. Of a quiz: the finished tries, and the latest one's score. Of a lesson: all tries at its steps,
    and the steps that were solved at the first.
    """

    name: str = ""
    finished: bool = False
    tries: int = 0
    right: int = 0
    missed: tuple[str, ...] = ()
    """The rules of all that was got wrong in any try."""
    chosen: str = ""
    """A quiz's answers so far."""
    steps: dict[str, bool] = {}
    """A lesson's steps that have been tried, by number, and whether the first try solved them."""

    @property
    def score(self) -> int | None:
        """None until there has been a try, since 0 would read as a mark."""
        return self.right if self.tries else None

    def after_answer(self, sitting: QuizAttempt) -> "Result":
        mistakes = sitting.mistakes()
        result = self._missing(*(question.rule for question, _given in mistakes))
        if not sitting.waiting:
            right = len(sitting.chosen) - len(mistakes)
            result = replace(result, finished=True, tries=self.tries + 1, right=right)
        return replace(result, chosen=sitting.chosen)

    def after_try(self, attempt: Attempt, solved: bool) -> "Result":
        """Being shown the solution finishes a step, but does not solve it."""
        alone, last = solved and not attempt.given_away, attempt.step is attempt.lesson.steps[-1]
        steps = {str(attempt.number): alone} | self.steps
        result = self._missing(*() if alone else _tested_by(attempt))
        finished = self.finished or (last and solved)
        return replace(
            result, finished=finished, tries=self.tries + 1, right=sum(steps.values()), steps=steps
        )

    def _missing(self, *rules: str) -> "Result":
        return replace(self, missed=tuple(dict.fromkeys((*self.missed, *rules))))


class Sheet(Struct, frozen=True):
    """Of one lesson or quiz."""

    title: str = ""
    of: int = 0
    """Its questions or steps."""
    learners: dict[str, Result] = {}

    def by_name(self) -> list[Result]:
        return sorted(self.learners.values(), key=lambda result: result.name.casefold())

    def missed(self) -> list[tuple[str, int]]:
        """Each rule with the number of learners who got it wrong, the most first."""
        return Counter(rule for result in self.by_name() for rule in result.missed).most_common()


def quiz_sheet(sitting: QuizAttempt) -> Sheet:
    return Sheet(_("Quiz: {0}").format(_(sitting.quiz.course)), len(sitting.quiz.questions))


def _as_text(text: str) -> str:
    """A spreadsheet would take "=1+1" for a formula, and "007" or "May 5" for a number or a date."""
    plain = (
        text[:1].isalpha() and not any(map(str.isdigit, text)) and text.casefold() not in ("true", "false")
    )
    return text if plain or not text else "'" + text


class Results:
    """A work is named "quiz-NAME" or "lesson-NAME"."""

    def __init__(self, records: Records) -> None:
        self._records = records

    def sheets(self) -> dict[str, Sheet]:
        found = ((name, self._records.read(name, Sheet)) for name in self._records.names(PREFIX))
        return {name.removeprefix(PREFIX): sheet for name, sheet in found if sheet}

    def of(self, work: str, learner: str) -> Result:
        return (self._records.read(PREFIX + work, Sheet) or Sheet()).learners.get(learner, Result())

    def begin(self, work: str, sheet: Sheet) -> None:
        self._records.update(PREFIX + work, title=sheet.title, of=sheet.of)

    def note(self, work: str, learner: str, result: Result) -> None:
        self._records.update(PREFIX + work, learners={learner: to_builtins(result)})

    def rename(self, learner: str, name: str) -> None:
        for work, sheet in self.sheets().items():
            if learner in sheet.learners:
                self.note(work, learner, replace(sheet.learners[learner], name=name))

    def delete(self, work: str) -> None:
        self._records.set(PREFIX + work, None)

    def paste(self, text: str) -> int:
        """Add the results of all the links in a text, or of none. Pasting a link again changes nothing."""
        handed, unsigned = list(links_in(text, self._records.game)), Counter[QuizAttempt]()
        if not handed:
            raise BadInput(_("There is no link of a quiz's result in that text."))
        for sitting, signature in handed:
            unsigned[sitting] += not signature.by
            work = f"quiz-{sitting.name}"
            learner = digest([signature.by or [sitting.chosen, unsigned[sitting]], signature.name.casefold()])
            earlier = self.of(work, learner)
            result = replace(earlier.after_answer(sitting), name=signature.name, tries=signature.tries)
            self.begin(work, quiz_sheet(sitting))
            self.note(
                work, learner, result if result.tries >= earlier.tries else earlier._missing(*result.missed)
            )
        return len(handed)

    def records(self) -> list[dict[str, Any]]:
        rows = (
            (sheet.title, each.name, each.finished, each.tries, each.score, sheet.of, list(each.missed))
            for sheet in self.sheets().values()
            for each in sheet.by_name()
        )
        return [dict(zip(COLUMNS, row, strict=True)) for row in rows]

    def csv(self, rules: RuleBook) -> str:
        """It begins with a byte order mark, by which spreadsheets know UTF-8."""
        writer = csv.DictWriter(text := io.StringIO(), COLUMNS)
        writer.writeheader()
        for row in self.records():
            missed = (
                f"{rule} {rules[rule].title}" if rule in rules else rule for rule in row["rules missed"]
            )
            texts = {"work": row["work"], "name": row["name"]}
            row |= {"finished": "yes" if row["finished"] else "no", "rules missed": "; ".join(missed)}
            writer.writerow(row | {column: _as_text(each) for column, each in texts.items()})
        return "\ufeff" + text.getvalue()
