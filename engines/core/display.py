"""Pictures and tables for notebooks. Engines cannot draw, so they call the `rules_explorer.display` entry points."""

from importlib.metadata import entry_points


def _call_plugin(name: str, thing: object) -> str | None:
    for plugin in entry_points(group="rules_explorer.display", name=name):
        result: str | None = plugin.load()(thing)
        return result
    return None


def svg(thing: object) -> str | None:
    """A picture of a state or a part of one, or None when nothing installed can draw it."""
    return _call_plugin("svg", thing)


def html(thing: object) -> str | None:
    """A table of a result or of rules."""
    return _call_plugin("html", thing)


def show(thing: object) -> None:
    """Display a result's table and its plot."""
    _call_plugin("show", thing)
