"""Putting one of a game's questions to a position."""

from collections.abc import Callable
from random import Random
from typing import Any

from engines.core.input.forms import one_of
from engines.core.questions import Answer, Inquiry
from engines.core.state import State

Progress = Callable[[int, int], None]
"""Told the work done and the work in all. It may raise to stop the work."""


def unwatched(done: int, total: int) -> None:
    """Progress that nobody follows."""


def ask(
    state: State[Any], question: str, subject: str = "", seed: int = 0, progress: Progress = unwatched
) -> Answer:
    """The answer to one of `game.questions`, by its name."""
    questions = {each.name: each for each in state.game.questions}
    asked = questions[one_of(question, questions, "question")]
    subjects = asked.subjects(state) if asked.subjects else ()
    subject = one_of(subject, subjects, "subject") if subject else next(iter(subjects), "")
    return asked.answer(state, subject, Inquiry(Random(seed).randrange, progress))
