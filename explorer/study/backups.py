"""One file with all that a browser keeps, for every game."""

from typing import Any

from msgspec import Struct

from engines.core.input.documents import unwrap
from engines.core.input.forms import conform


class _Backup(Struct):
    stored: dict[str, Any]


def stored_in(data: object) -> dict[str, Any]:
    """By the browser's keys, without their common prefix."""
    return conform(unwrap(data, "backup"), _Backup).stored
