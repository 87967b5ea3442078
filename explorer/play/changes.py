"""A lock around each change, which defers its observers' callbacks to the end and calls each once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

_lock = RLock()
_due: dict[Callable[[], None], None] = {}
_depth = 0


@contextmanager
def one_change() -> Iterator[None]:
    """No other thread changes anything within the block. Blocks may nest."""
    global _depth
    with _lock:
        _depth += 1
        try:
            yield
        finally:
            try:
                while _depth == 1 and _due:
                    tell = next(iter(_due))
                    del _due[tell]
                    tell()
            finally:
                _depth -= 1


def afterwards(tell: Callable[[], None]) -> None:
    """Call it once at the end of the change that is being made, or now if there is none."""
    with one_change():
        _due[tell] = None
