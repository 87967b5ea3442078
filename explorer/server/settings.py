"""How the pages are served."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import engines


def notebooks() -> Path:
    """A wheel holds them inside the package; a checkout, beside it."""
    package = Path(str(files("explorer")))
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"


class Settings(NamedTuple):
    host: str = "127.0.0.1"
    port: int = 8866
    base_url: str = "/"
    public: bool = False
    max_kernels: int = 0
    """Visitors at once; 0 for no limit, like `idle` and `budget`."""
    idle: int = 0
    budget: float = 0
    embed_in: str = ""
    hosts: tuple[str, ...] = ()
    """The names that it answers to. With none, it answers to any."""
    folder: Path = notebooks()
    pages: tuple[str, ...] = tuple(engines.games())
    """The notebooks of `folder` that are served."""
    user_notebooks: Mapping[str, Path] = {}
    """A user's notebooks by name. If there are any, they are served instead of the pages."""
