"""Putting one of a game's questions to a position."""

from collections.abc import Callable
from random import Random
from typing import Any

from engines.core.input.forms import one_of, tidy
from engines.core.input.plain import plain_arguments
from engines.core.input.seeds import checked_seed
from engines.core.questions import Answer, Inquiry, Question
from engines.core.state import State
from explorer.analysis.starts import Position, state_of

Progress = Callable[[int, int], None]
"""Told the work done and the work in all. It may raise to stop the work."""


def unwatched(done: int, total: int) -> None:
    """Progress that nobody follows."""


def _question(state: State[Any], name: str) -> Question:
    questions = {each.name: each for each in state.game.questions}
    return questions[one_of(name, questions, "question")]


def subjects(state: Position, question: str) -> list[str]:
    """What a question can be asked about here. The first is the default."""
    state = state_of(state, "subjects")
    asked = _question(state, question)
    return list(asked.subjects(state)) if asked.subjects else []


def _subject(wanted: str, offered: list[str]) -> str:
    """Of "Amber: Meteor Swarm 2b" the player may be left out, and is then the first who is offered."""
    if not wanted:
        return next(iter(offered), "")
    short = (
        each
        for each in offered
        if tidy(each.partition(": ")[2].replace("-", " ")) == tidy(str(wanted).replace("-", " "))
    )
    return next(short, None) or one_of(wanted, offered, "subject")


@plain_arguments
def ask(
    state: Position,
    question: str,
    subject: str = "",
    seed: int = 0,
    progress: Progress = unwatched,
    seat: int | None = None,
) -> Answer:
    """The answer to one of `game.questions`, by its name. With a `seat`, it uses only what that seat sees."""
    state = state_of(state, "ask")
    if seat is not None:
        state.view(seat)  # Refuses what is no seat.
        state = state.imagine(seat, Random(0).randrange)
    subject = _subject(state.game.my_box.with_ids(str(subject)), subjects(state, question))
    pick = Random(checked_seed(seed)).randrange
    return _question(state, question).answer(state, subject, Inquiry(pick, progress, seat))
