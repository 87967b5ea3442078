"""What a command puts out, for terminals, programs and files."""

import json
import os
import re
from pathlib import Path

from engines import BadInput

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: object) -> None:
    """Print text that may come from a file, without the control characters that a terminal would obey."""
    print(_CONTROL.sub("\ufffd", str(text)))


def show_json(data: object) -> None:
    print(json.dumps(data, indent=1))


def check_outputs(plot: str | None, other: str | None) -> None:
    """Before the work is done, so that a wrong name does not waste it."""
    for path in filter(None, (other, plot)):
        if Path(path).is_dir() or not os.access(Path(path).parent, os.W_OK):
            raise BadInput(f"{path}: cannot be written. Name a file in a folder that exists.")
    if plot and Path(plot).suffix.lower() != ".svg":
        raise BadInput(f"--plot: the plot is an SVG picture, so {plot} must end in .svg.")
