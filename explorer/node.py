"""Finding Node.js. `run.py` and the package's build use this before any library is installed."""

import shutil


class NoNode(Exception):
    pass


def program(name: str) -> str:
    """The path of "npm" or "node"."""
    if not (path := shutil.which(name)):
        raise NoNode(f"This needs Node.js 20 or later and its npm, but {name} is not installed.")
    return path
