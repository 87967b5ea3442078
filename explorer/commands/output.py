"""Printing for terminals and for programs."""

import json
import re
import sys

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: object) -> None:
    """Print text that may come from a file, so that it cannot steer the terminal."""
    plain = _CONTROL.sub("\ufffd", str(text))
    encoding = sys.stdout.encoding or "utf-8"
    print(plain.encode(encoding, "replace").decode(encoding))


def show_json(data: object) -> None:
    print(json.dumps(data, indent=1))
