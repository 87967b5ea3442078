"""Pictures and tables for notebooks. Engines cannot draw, so they ask whichever package offers to."""

from importlib.metadata import entry_points


def _offered(name: str, thing: object) -> str | None:
    for painter in entry_points(group="rules_explorer.display", name=name):
        painted: str | None = painter.load()(thing)
        return painted
    return None


def svg(thing: object) -> str | None:
    """A picture of a state or a part of one, or None when nothing installed can draw it."""
    return _offered("svg", thing)


def html(thing: object) -> str | None:
    """A table of a result or of rules."""
    return _offered("html", thing)


def show(thing: object) -> None:
    """Display a result's table and its plot."""
    _offered("show", thing)
