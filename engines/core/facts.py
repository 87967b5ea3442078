"""A position as facts in players' words, and how two sets of them differ."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from engines.core.language import _

Fact = int | float | str | list[str]
"""A number, a yes or no, some words, or things whose order means nothing."""
Facts = dict[str, Fact]
"""By a title such as "Amber, credits". One that is missing is none."""
NAMED = 8


def unseen(count: int) -> list[str]:
    """So many things that lie face down."""
    return [_("unseen")] * count


def of(owner: str, facts: Mapping[str, Fact]) -> Facts:
    return {f"{owner}, {title}": fact for title, fact in facts.items()}


def by_field(data: Mapping[str, Any]) -> Facts:
    """For a game that has no words for its fields."""
    return {field: value if isinstance(value, int | str) else str(value) for field, value in data.items()}


def changes(before: Facts, after: Facts) -> Iterator[str]:
    for title in before | after:
        old, new = before.get(title), after.get(title)
        if isinstance(old, list) or isinstance(new, list):
            had, has = (Counter(each if isinstance(each, list) else ()) for each in (old, new))
            moved = ((_("loses {0}"), had - has), (_("gains {0}"), has - had))
            if told := [says.format(_several(things)) for says, things in moved if things]:
                yield f"{title}: {'; '.join(told)}"
        elif old != new and (old or new):
            yield f"{title}: {_words(old)} → {_words(new)}"


def _words(fact: Fact | None) -> str:
    if isinstance(fact, bool):
        return _("yes") if fact else _("no")
    return _("none") if fact in (None, "") else str(fact)


def _several(things: Counter[str]) -> str:
    names = [name if count == 1 else f"{name} ×{count}" for name, count in things.items()]
    more = sum([*things.values()][NAMED:])
    shown = ", ".join(names[:NAMED])
    return _("{0} and {1} more").format(shown, more) if more else shown
