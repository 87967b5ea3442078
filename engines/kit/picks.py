"""Picks that look random and follow from a seed alone, since the engines have no randomness."""

from hashlib import blake2b
from itertools import count

from engines.core.steps import Pick


def picks(seed: object) -> Pick:
    numbers = count()

    def pick(choices: int) -> int:
        return int.from_bytes(blake2b(f"{seed}:{next(numbers)}".encode(), digest_size=8).digest()) % choices

    return pick
