"""A question to the room, and its answers."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from engines import CHANCE, BadInput
from engines.core.input.documents import whole_characters
from engines.core.input.forms import conform
from engines.core.language import _
from engines.core.questions import Mark
from engines.core.state import State
from engines.core.steps import Move
from explorer.lessons import Attempt
from explorer.play.changes import one_change
from explorer.play.moments import Moment
from explorer.rooms.roster import Guest

MOST_CHOICES, LONGEST_TEXT = 12, 300
Answer = tuple[str, ...]
"""A choice, or the moves of one tap."""


class Count(NamedTuple):
    answer: Answer
    words: str
    votes: int


def _text(text: object, field: str) -> str:
    tidied = whole_characters(" ".join(conform(text, str, field).split()))
    if len(tidied) > LONGEST_TEXT:
        raise BadInput(f"{field}: more than the limit of {LONGEST_TEXT} characters.")
    return tidied


class Poll:
    """With no `choices`, each guest proposes a move. A guest may change their answer until it is closed."""

    def __init__(self, question: str, choices: Sequence[object], changed: Callable[[], None]) -> None:
        if isinstance(choices, str):
            raise BadInput('choices: give a list, such as ["It bounces", "It hits"].')
        self.question, self._changed = _text(question, "question"), changed
        self.choices = list(dict.fromkeys(filter(None, (_text(str(each), "choices") for each in choices))))
        if len(choices) and not 2 <= len(self.choices) <= MOST_CHOICES:
            raise BadInput(_("Give from 2 to {0} different answers.").format(MOST_CHOICES))
        self.is_open = True
        self.answers: dict[Guest, Answer] = {}
        self.moment: Moment | None = None
        """Where the moves are proposed."""
        self.attempt: Attempt | None = None
        """The lesson's step whose prediction it is."""

    def __repr__(self) -> str:
        return f"<Poll: {self.question} {self.tally()}>"

    def records(self) -> list[dict[str, str]]:
        """One for each guest who has answered. A move is given as its text."""
        with one_change():
            return [{"guest": guest.name, "answer": "; ".join(each)} for guest, each in self.answers.items()]

    def tally(self) -> dict[str, int]:
        """The votes for each answer: the choices in their order, or the moves with the most first."""
        with one_change():
            return {"; ".join(each.answer): each.votes for each in self.counts()}

    def close(self) -> None:
        """No more answers are taken, and the guests see the tally."""
        with one_change():
            self.is_open = False
            self._changed()

    def vote(self, guest: Guest, *answer: str) -> None:
        if not self.is_open:
            raise BadInput(_("This vote is over."))
        self.answers[guest] = self._moves(answer) if self.moment else answer
        self._changed()

    def _moves(self, texts: Sequence[str]) -> Answer:
        """As far as they can be tried with no draw between them. Raises IllegalMove."""
        assert self.moment
        state, moves = self.moment.state, list[str]()
        for text in texts or [""]:
            if moves and state.actor == CHANCE:
                break
            moves.append(str(move := state.read(text)))
            state = state.play(move)
        return tuple(moves)

    def _steps(self, answer: Answer) -> Iterator[tuple[State[Any], Move]]:
        assert self.moment
        state = self.moment.state
        for text in answer:
            yield state, (move := state.read(text))
            state = state.play(move)

    def words(self, answer: Answer) -> str:
        if not self.moment:
            return _(answer[0]) if self.attempt else answer[0]
        return "; ".join(state.game.describe(state, move) for state, move in self._steps(answer))

    def places(self, answer: Answer) -> list[str]:
        """Where one would point for each move."""
        return list(
            dict.fromkeys(place for state, move in self._steps(answer) for place in state.places(move)[:1])
        )

    def counts(self) -> list[Count]:
        votes = Counter(self.answers.values())
        answers: list[Answer] = [(choice,) for choice in self.choices]
        answers = answers or [answer for answer, _votes in votes.most_common()]
        return [Count(answer, self.words(answer), votes[answer]) for answer in answers]

    @property
    def right(self) -> Answer | None:
        """A prediction's answer, once the host has played it out."""
        question = self.attempt and not self.attempt.asking and self.attempt.step.question
        return (question.answer,) if question else None

    def marks(self) -> dict[str, Mark]:
        """The votes for moves, on the places that they lead to."""
        if not self.moment:
            return {}
        votes = Counter(place for each in self.answers.values() for place in self.places(each))
        return {place: Mark(f"{n}×", n / max(votes.values())) for place, n in votes.items()}


def check_is_choice(state: State[Any]) -> None:
    if state.actor in (None, CHANCE):
        raise BadInput(_("Nobody has a move to choose here."))
