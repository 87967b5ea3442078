"""Each rule's live example: a position, and the move that the rule affects."""

import json
from collections.abc import Collection
from functools import cache
from typing import Any

from msgspec import Struct, convert

import engines
from engines.core.state import State
from explorer.lessons.courses import folder_of


class Example(Struct, omit_defaults=True):
    position: dict[str, Any]
    move: str
    rulings: dict[str, str] = {}

    def state(self) -> State[Any]:
        return engines.load(self.position["game"], rulings=self.rulings or None).position(self.position)

    def cites(self) -> set[str]:
        """The rules behind the move's events, or behind its refusal."""
        state = self.state()
        refusal = state.why_not(self.move)
        return {refusal.rule or "", *refusal.also} if refusal else state.play(self.move).cited()


def distractions(state: State[Any], rule: str, cited: Collection[str]) -> int:
    """How much besides `rule` an example shows. An optional part that the rule does not need weighs most."""
    rules = state.game.rules
    if rule not in rules:
        return 0
    needed = {rules[each].part for each in (rule, *(rules[rule].related if rules[rule].ruling else ()))}
    parts = set(state.game.guide.parts_in_play(state)) - needed
    return 10 * len(parts) + len(set(cited) - {rule, *rules[rule].related})


@cache
def _lines(game: str) -> dict[str, str]:
    """One line per rule, parsed only when it is opened."""
    path = folder_of(game) / "examples.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return dict(line.split(" ", 1) for line in lines)


def has_example(game: str, rule: str) -> bool:
    return rule in _lines(game)


def example(game: str, rule: str) -> Example:
    return convert(json.loads(_lines(game)[rule]), Example)
