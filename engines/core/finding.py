"""Finding the steps that a game or a house rule uses, so that its author need not list them."""

from collections.abc import Iterator
from contextlib import suppress
from inspect import unwrap
from types import CodeType, FunctionType, ModuleType
from typing import Any

from engines.core.steps import Step


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _used_by(function: FunctionType) -> Iterator[object]:
    """What its code names: globals, the attributes of modules among them, and variables of enclosing functions."""
    names = list(_names(function.__code__))
    named = [function.__globals__[name] for name in names if name in function.__globals__]
    yield from named
    for module in named:
        if isinstance(module, ModuleType):
            yield from (vars(module)[name] for name in names if name in vars(module))
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # Its variable has no value yet.
            yield cell.cell_contents


def _package(thing: object) -> str:
    return str(getattr(thing, "__module__", "")).partition(".")[0]


def steps_used(*roots: type) -> list[type[Any]]:
    """The classes of step that these classes lead to, through the code of their own packages and of the steps'."""
    packages = {_package(base) for root in roots for base in root.__mro__} - {"engines", "builtins", "abc"}
    found, seen, waiting = [], dict[int, object](), list[object](roots)
    while waiting:
        if id(thing := waiting.pop()) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, Step):
            waiting.append(type(thing))
        elif isinstance(thing, dict | list | tuple):
            waiting += thing.values() if isinstance(thing, dict) else thing
        elif isinstance(thing, property):
            waiting.append(thing.fget)
        elif isinstance(thing, type):
            if issubclass(thing, Step) and _package(thing) != "engines":
                found.append(thing)
                packages.add(_package(thing))
            own = (base for base in thing.__mro__ if _package(base) in packages)
            waiting += (member for base in own for member in vars(base).values())
        elif callable(thing) or isinstance(thing, classmethod):
            function = unwrap(thing) if _package(thing) in packages else None  # type: ignore[arg-type]
            waiting += _used_by(function) if isinstance(function, FunctionType) else ()
    return found
