"""Controls, as htpy elements that call a function when they are used.

A pane notes each handler as it draws. So a browser can call only what it was offered, with those arguments.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, TypeVarTuple, cast

import htpy as h
from htpy import Attribute, Node
from markupsafe import Markup
from msgspec import json

from engines import BadInput
from engines.core.errors import quoted
from explorer.boards.charts.chart import Chart

Args = TypeVarTuple("Args")


class Fields(dict[str, str]):
    """What is typed into a form. It is a visitor's input like any other."""

    def __missing__(self, name: str) -> str:
        return ""

    def number(self, name: str) -> int:
        text = self[name].strip()
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise BadInput(f"{name}: {quoted(text)} is not a whole number.")
        return int(text)


class _Given(Enum):
    FIELDS, VALUE, FILE = auto(), auto(), auto()


# Arguments that the browser fills in: the control's form, its own value or file name, and the file's content.
FIELDS, VALUE, FILE = cast(Fields, _Given.FIELDS), cast(str, _Given.VALUE), cast(bytes, _Given.FILE)


class Handler(NamedTuple):
    function: Callable[..., object]
    args: tuple[Any, ...]

    def __call__(self, fields: Fields, value: str, file: bytes) -> None:
        given = {_Given.FIELDS: fields, _Given.VALUE: value, _Given.FILE: file}
        self.function(*(given[arg] if isinstance(arg, _Given) else arg for arg in self.args))


Handlers = dict[tuple[str, str], Handler]
_offered: ContextVar[Handlers] = ContextVar("handlers")


@contextmanager
def offering() -> Iterator[Handlers]:
    """The handlers of the controls that are made within the block."""
    token = _offered.set({})
    try:
        yield _offered.get()
    finally:
        _offered.reset(token)


def rendered(draw: Callable[[], Node]) -> tuple[str, Handlers]:
    """The HTML as plain text, and the handlers of its controls."""
    with offering() as handlers:
        return str.__str__(str(h.fragment[draw()])), handlers


def on(function: Callable[[*Args], object], *args: *Args) -> dict[str, str]:
    """The attributes of a control that calls `function(*args)`.

    They are made of the function's name and its texts and numbers, so they stay the same from one drawing to the next.
    """
    handler, name = Handler(function, args), function.__name__
    arg = ";".join(str(each) for each in args if isinstance(each, str | int))
    if _offered.get().setdefault((name, arg), handler) != handler:
        raise ValueError(f"Two controls of one pane would both be called {name}({arg}).")
    return {"data-do": name, "data-arg": arg}


def remembered(draw: Callable[[*Args], Node], size: int) -> Callable[[*Args], Markup]:
    """`draw` with a cache. Its controls are offered again each time."""

    @lru_cache(maxsize=size)
    def drawn(*args: Hashable) -> tuple[Markup, Handlers]:
        with offering() as handlers:
            return Markup(h.fragment[draw(*cast(tuple[*Args], args))]), handlers

    def recall(*args: *Args) -> Markup:
        html, handlers = drawn(*cast(tuple[Hashable, ...], args))
        _offered.get().update(handlers)
        return html

    return recall


def button(
    label: Node, function: Callable[[*Args], object], *args: *Args, kind: str = "", **attributes: Attribute
) -> h.Element:
    return h.button(on(function, *args), type="button", class_=kind or None, **attributes)[label]


def submit(label: str, kind: str = "main") -> h.Element:
    return h.button(type="submit", class_=kind or None)[label]


def select(
    name: str,
    choices: Mapping[str, str],
    chosen: object = "",
    does: Mapping[str, str] = {},
    **attributes: Attribute,
) -> h.Element:
    options = (h.option(value=value, selected=value == str(chosen))[text] for value, text in choices.items())
    return h.select(does, name=name, **attributes)[options]


def labelled(label: str, control: Node, note: str = "") -> h.Element:
    return h.label(".rx-field")[h.span[label], control, note and h.small[note]]


def tick_box(
    label: str, name: str, ticked: bool = False, does: Mapping[str, str] = {}, **attributes: Attribute
) -> h.Element:
    return h.label(".rx-tick")[h.input(does, type="checkbox", name=name, checked=ticked, **attributes), label]


def table(head: Sequence[Node], rows: Iterable[Iterable[Node]]) -> h.Element:
    heads = h.thead[h.tr[(h.th[cell] if cell else h.td for cell in head)]]
    return h.table[heads, h.tbody[(h.tr[(h.td[cell] for cell in row)] for row in rows)]]


def row(*children: Node) -> h.Element:
    return h.div(".rx-row")[children]


def note(*text: Node) -> h.Element:
    return h.p(".rx-note")[text]


def pressed(is_on: bool) -> str:
    """For `aria_pressed` and `aria_expanded`."""
    return "true" if is_on else "false"


def chart(plot: Chart, label: str, does: Mapping[str, str] = {}) -> h.Element:
    """Bokeh draws it. A tap on a mark calls the handler, with that mark's row of the data as its fields."""
    room = f"min-height:{plot.options['height']}px"  # Or the page would jump while it is drawn anew.
    return h.div(
        ".rx-plot", does, data_chart=json.encode(plot).decode(), role="img", aria_label=label, style=room
    )
