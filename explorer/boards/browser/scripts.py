"""The JavaScript that a browser is given: BokehJS from the installed package, and our own modules."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

BUNDLED = Path(__file__).with_name("bundled")
_sources: list[Callable[[], str]] = []


def lend_bokeh(read: Callable[[], str]) -> None:
    """Where the script comes from on a Python that has no Bokeh."""
    _sources.append(read)


@cache
def bokeh_script() -> str:
    """BokehJS with its plotting API. It sets `window.rulesExplorerBokehJS`, whatever other Bokeh a page has."""
    if _sources:
        return _sources[-1]()
    bokeh = distribution("bokeh")  # Importing it would take most of a second.
    files = (bokeh.locate_file(f"bokeh/server/static/js/{name}.min.js") for name in ("bokeh", "bokeh-api"))
    library = "\n".join(Path(str(file)).read_text(encoding="utf-8") for file in files)
    return f'{library}\n;window.rulesExplorerBokehJS = window.Bokeh["{bokeh.version}"];'


@cache
def bundled(name: str) -> str:
    """What `npm run build` made of `loader.js`, `widgets.js`, `guest.js` or `export.js`, with all that it imports."""
    return (BUNDLED / f"{name}.js").read_text(encoding="utf-8")
