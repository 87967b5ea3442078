"""A page's notebook for each game that an installed package brings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

import engines
from explorer.server.settings import Settings

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


@contextmanager
def game_pages(settings: Settings) -> Iterator[Settings]:
    """The settings, with a temporary folder of all the pages if some game has no notebook."""
    if all((settings.folder / f"{game}.ipynb").exists() for game in settings.pages):
        yield settings
        return
    with TemporaryDirectory() as folder:
        for game in map(engines.load, settings.pages):
            cell = nbformat.v4.new_code_cell(f"from explorer.panels import page\n\npage({game.id!r})")
            metadata = {"kernelspec": KERNEL, "title": f"{game.title} · Rules Explorer"}
            nbformat.write(
                nbformat.v4.new_notebook(cells=[cell], metadata=metadata), Path(folder, f"{game.id}.ipynb")
            )
        yield settings._replace(folder=Path(folder))
