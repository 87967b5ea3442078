"""Notebooks of a user's own, checked before the server starts."""

from collections.abc import Sequence
from pathlib import Path

import nbformat

from engines import BadInput

RESERVED = ("health", "api")


def _check(path: Path) -> None:
    if path.suffix != ".ipynb":
        raise BadInput(f"{path}: name a notebook, a file that ends in .ipynb.")
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}.") from None
    except (ValueError, AttributeError, TypeError, KeyError, nbformat.ValidationError) as error:
        raise BadInput(f"{path}: Jupyter cannot read this as a notebook: {str(error)[:120]}") from None
    language = notebook.metadata.get("kernelspec", {}).get("language", "python")
    if str(language).lower() != "python":
        raise BadInput(f"{path}: only Python notebooks can be served, and this one is in {language}.")


def user_notebooks(paths: Sequence[str]) -> dict[str, Path]:
    """Each notebook by the name of its page, which is the name of its file."""
    found: dict[str, Path] = {}
    for path in map(Path, paths):
        _check(path)
        if path.stem in RESERVED or found.setdefault(path.stem, path.resolve()) != path.resolve():
            raise BadInput(f"{path}: the address /{path.stem} is taken. Rename the file.")
    return found
