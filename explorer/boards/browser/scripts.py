"""The JavaScript that a browser is given: BokehJS from the installed package, and our own modules."""

import re
from collections.abc import Callable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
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
def bundle(entry: Path) -> str:
    """A module after those that it imports, as one text: a widget's code has no folder to import from."""
    texts: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in texts:
            text = path.read_text(encoding="utf-8")
            for name in _IMPORT.findall(text):
                add((path.parent / name).resolve())
            texts[path] = _IMPORT.sub("", text)

    add(entry.resolve())
    return "\n".join(texts.values())
