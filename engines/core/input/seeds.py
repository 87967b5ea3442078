"""The seed that somebody passes."""

from engines.core.errors import BadInput, quoted
from engines.core.input.plain import scalar


def checked_seed(given: object) -> int:
    seed = scalar(given)
    if isinstance(seed, int) or (isinstance(seed, float) and seed.is_integer()):
        return int(seed)
    advice = " Draw one from it: rng.integers(2**32)." if hasattr(seed, "integers") else ""
    raise BadInput(f"seed: expected a whole number, such as 1, got {quoted(given)}.{advice}")
