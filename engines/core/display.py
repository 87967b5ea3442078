"""Pictures for notebooks. Engines cannot draw, so they ask whichever package offers to."""

from importlib.metadata import entry_points


def svg(thing: object) -> str | None:
    """A picture of a state or a part of one, or None when nothing installed can draw it."""
    for painter in entry_points(group="rules_explorer.display", name="svg"):
        picture: str | None = painter.load()(thing)
        return picture
    return None
