"""NumPy's numbers, texts and arrays as Python's own, without importing NumPy."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def scalar(value: Any) -> Any:
    """A NumPy scalar as the Python value that it equals, and an array as a list. Anything else is left alone."""
    return value.tolist() if type(value).__module__ == "numpy" and hasattr(value, "tolist") else value


def plain(value: Any) -> Any:
    """The same, also for all that is inside dicts, lists and tuples."""
    value = scalar(value)
    if type(value) is dict:
        return {plain(key): plain(item) for key, item in value.items()}
    return type(value)(map(plain, value)) if type(value) in (list, tuple) else value


def plain_arguments(function: Callable[P, R]) -> Callable[P, R]:
    """For a public function: it is called with `plain` arguments."""

    @wraps(function)
    def converting(*args: P.args, **kwargs: P.kwargs) -> R:
        return function(*plain(args), **plain(kwargs))

    return converting
