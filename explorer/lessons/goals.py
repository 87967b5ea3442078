"""What a learner must bring about. Any moves that do it are right."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct

from engines import BadInput
from engines.core.game import Game
from engines.core.input.forms import one_of, tidy
from engines.core.state import State


class Goal(Struct, omit_defaults=True):
    """Every part that is given must hold."""

    rules: list[str] = []
    """Rules that the events of the try must cite."""
    avoid: list[str] = []
    """Rules that they must not."""
    until: list[str] = []
    """Rules that end the try when an event cites them, such as the one that passes the turn."""
    says: list[str] = []
    """Words that some event of the try must hold, in English."""
    moves: list[str] = []
    """Moves that must be among those played; "launch" stands for every move that starts so."""
    position: dict[str, Any] = {}
    """Values by their path in `state.position()`, like "players.0.at". A test is {"min", "max", "has" or "lacks"}."""
    score: int | None = None
    """The least score of the seat that starts the step."""
    refused: str = ""
    """The learner must try something that this rule refuses."""

    def validate(self, game: Game[Any]) -> None:
        """Check the rule ids, and put them in their proper case."""
        if self == Goal():
            raise BadInput("it is empty.")
        self.rules = [one_of(rule, game.rules, "rule", "rules") for rule in self.rules]
        self.avoid = [one_of(rule, game.rules, "rule", "avoid") for rule in self.avoid]
        self.until = [one_of(rule, game.rules, "rule", "until") for rule in self.until]
        self.refused = self.refused and one_of(self.refused, game.rules, "rule", "refused")
        for path, wanted in self.position.items():
            if isinstance(wanted, dict) and wanted:
                tests = {
                    one_of(test, _TESTS, "test", f"position.{path}"): value for test, value in wanted.items()
                }
                if any(type(tests.get(end, 0)) is not int for end in ("min", "max")):
                    raise BadInput(f"position.{path}: min and max take whole numbers.")
                self.position[path] = tests

    def met(
        self, state: State[Any], seat: int, cited: Collection[str], said: str, played: Sequence[str]
    ) -> bool:
        data = state.position() if self.position else {}
        return (
            not self.refused
            and all(rule in cited for rule in self.rules)
            and not any(rule in cited for rule in self.avoid)
            and all(tidy(words) in tidy(said) for words in self.says)
            and all_played(self.moves, played)
            and (self.score is None or state.scores()[seat] >= self.score)
            and all(_fits(_at_path(data, path), wanted) for path, wanted in self.position.items())
        )


def all_played(wanted: Sequence[str], played: Sequence[str]) -> bool:
    """Each move that is played counts once, so the longest patterns are matched first."""
    left = [f"{tidy(move)} " for move in played]
    for want in sorted(map(tidy, wanted), key=len, reverse=True):
        move = next((move for move in left if move.startswith(f"{want} ")), None)
        if move is None:
            return False
        left.remove(move)
    return True


def _at_path(data: Any, path: str) -> Any:
    for key in path.split("."):
        if isinstance(data, list):
            data = {str(number): item for number, item in enumerate(data)}
        data = (
            {tidy(name): item for name, item in data.items()}.get(tidy(key))
            if isinstance(data, dict)
            else None
        )
    return data


def _size(value: Any) -> float:
    return len(value) if isinstance(value, list | dict | str) else value or 0


def _has(value: Any, part: Any) -> bool:
    items = value if isinstance(value, list | dict) else str(value or "").split()
    return tidy(str(part)) in (tidy(str(item)) for item in items)


_TESTS: dict[str, Any] = {
    "min": lambda value, least: _size(value) >= least,
    "max": lambda value, most: _size(value) <= most,
    "has": _has,
    "lacks": lambda value, part: not _has(value, part),
}


def _fits(value: Any, wanted: Any) -> bool:
    """Positions leave out what is empty, and the order of a pile does not matter."""
    if not wanted:
        return not value
    if isinstance(wanted, dict):
        return all(_TESTS[test](value, against) for test, against in wanted.items())
    if isinstance(wanted, list) and isinstance(value, list) and all(isinstance(item, str) for item in wanted):
        return Counter(map(tidy, wanted)) == Counter(tidy(str(item)) for item in value)
    return tidy(str(value)) == tidy(str(wanted))
