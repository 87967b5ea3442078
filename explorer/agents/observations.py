"""What a seat may see, as a vector of fixed size: the facts of `state.view(seat)`, by feature hashing."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from engines.core.state import State
from explorer.agents.actions import Actions, Choice

SIZE, LIMIT = 8192, 10_000.0
Observation = dict[str, NDArray[Any]]


def _facts(path: str, value: Any) -> Iterator[tuple[str, float]]:
    """A number counts by its size and by its value. A text in a list counts with its place, and without."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _facts(f"{path}.{key}", each)
    elif isinstance(value, list):
        yield f"{path}#", len(value)
        for index, each in enumerate(value):
            yield from _facts(f"{path}.{index}", each)
            if isinstance(each, str):
                yield from _facts(path, each)
    else:
        yield f"{path}={value}", 1
        if isinstance(value, int | float):
            yield path, value
        elif isinstance(value, str) and " " in value:
            yield from ((f"{path}:{word}", 1) for word in value.split())


@lru_cache(maxsize=2**17)
def _index(fact: str) -> int:
    return crc32(fact.encode()) % SIZE


def observe(state: State[Any], seat: int, actions: Actions, choice: Choice | None) -> Observation:
    """`choice` is this seat's own, if it is to move."""
    seen = {
        "view": state.view(seat),
        "seat": seat,
        "actor": state.actor,
        "asked": state.prompt.rule,
        "chosen": [actions.names[action] for action in choice.so_far] if choice else [],
    }
    facts, amounts = zip(*_facts("", seen), strict=True)
    vector = np.bincount(list(map(_index, facts)), amounts, SIZE).clip(-LIMIT, LIMIT).astype(np.float32)
    mask = np.zeros(len(actions.names), np.int8)
    mask[choice.legal() if choice else []] = 1
    return {"observation": vector, "action_mask": mask}
