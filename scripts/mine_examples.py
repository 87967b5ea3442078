"""Write a game's `examples.txt`: `python scripts/mine_examples.py cryo`.

It watches the game's own tests and lessons being played, and keeps for each rule the plainest position in
which a move is refused by that rule or causes an event that cites it. An example that is there already stays,
unless a plainer one is found.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from unittest.mock import patch

import msgspec
import pytest

import engines
from engines import BadInput, IllegalMove
from engines.core.state import State
from engines.core.upgrades import corrected_rules
from explorer.lessons import lessons, prove
from explorer.lessons.courses import folder_of
from explorer.lessons.examples import Example, distractions, example, has_example
from explorer.study.files import unnamed

KEPT = 30
Rank = tuple[bool, bool, int, bool, bool]
"""What makes an example worse, most serious first: a general refusal, changed rulings, other rules that it
shows or has in force, random play, and a rule that is cited second."""


class Watcher:
    def __init__(self, game: str) -> None:
        self.game = engines.load(game)
        self.random = False
        self.seen: dict[str, dict[Rank, list[tuple[State[Any], str]]]] = defaultdict(
            lambda: defaultdict(list)
        )

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self.random = any(word in item.nodeid for word in ("conformance", "random", "bot", "propert"))

    def note(
        self, state: State[Any], move: object, first: Iterable[str], also: Iterable[str], general: bool
    ) -> None:
        if state.game.edition.key == self.game.edition.key and not corrected_rules(state.game):
            for secondary, rules in ((False, first), (True, also)):
                for rule in rules:
                    changed = state.game.rulings != self.game.rulings
                    noise = distractions(state, rule, {*first, *also})
                    found = self.seen[rule][general, changed, noise, self.random, secondary]
                    if len(found) < KEPT:
                        found.append((state, str(move)))

    def watch(self) -> None:
        play, refusal = State.play, State._refusal

        def played(state: State[Any], move: Any) -> State[Any]:
            after = play(state, move)
            self.note(state, move, {event.rule for event in after.happened}, after.cited(), False)
            return after

        def refused(state: State[Any], text: str) -> IllegalMove:
            why = refusal(state, text)
            general = why.reason.endswith(state.prompt.text) or state.actor is None
            self.note(state, text, [why.rule or ""], why.also, general)
            return why

        with patch.object(State, "play", played), patch.object(State, "_refusal", refused):
            for lesson in lessons(self.game.id).values():
                prove(lesson)
            pytest.main(
                ["-q", "-p", "no:cacheprovider", f"tests/engines/{folder_of(self.game.id).name}"], [self]
            )

    def example(self, rule: str) -> bytes | None:
        ranked = sorted(self.seen[rule].items())
        if ranked and has_example(self.game.id, rule):
            kept, (best, _found) = example(self.game.id, rule), ranked[0]
            if rule in (cited := kept.cites()) and distractions(kept.state(), rule, cited) <= best[2]:
                return msgspec.json.encode(kept)
        for _rank, found in ranked:
            for state, move in sorted(
                found, key=lambda each: (each[0].actor == engines.CHANCE, len(str(each[0].position())))
            ):
                rulings = {
                    name: value
                    for name, value in state.game.rulings.items()
                    if value != self.game.rulings[name]
                }
                mined = Example(_sparse(state), move, rulings)
                if rule in mined.cites():
                    return msgspec.json.encode(mined)
        return None


def _sparse(state: State[Any]) -> dict[str, Any]:
    """The position without the fields that it can do without."""
    data = unnamed(state.position())
    for key in list(data)[1:]:
        fewer = {name: value for name, value in data.items() if name != key}
        try:
            data = fewer if state.game.position(fewer) == state else data
        except BadInput:
            continue
    return data


def main(game: str) -> None:
    watcher = Watcher(game)
    watcher.watch()
    examples = {rule: watcher.example(rule) for rule in watcher.game.rules}
    lines = [f"{rule} {line.decode()}\n" for rule, line in examples.items() if line]
    (folder_of(game) / "examples.txt").write_text("".join(lines), encoding="utf-8")
    missing = [
        rule for rule, line in examples.items() if not line and not watcher.game.rules[rule].no_example
    ]
    print(f"{len(lines)} examples. Without one, and without a reason: {', '.join(missing) or 'none'}.")


if __name__ == "__main__":
    main(sys.argv[1])
