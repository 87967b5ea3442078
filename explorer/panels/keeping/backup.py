"""One file with all that a browser keeps, for every game."""

from typing import Any

from msgspec import Struct

from engines.core.input.documents import unwrap
from engines.core.input.forms import conform
from engines.core.language import _
from explorer.panels.screen import Notice, Screen


class _Backup(Struct):
    stored: dict[str, Any]
    """By the browser's keys, without their common prefix."""


def back_up(screen: Screen) -> None:
    screen.errands.append({"kind": "backup"})


def restore(screen: Screen, data: object) -> None:
    """The browser joins it with what it has."""
    screen.errands.append({"kind": "restore", "stored": conform(unwrap(data, "backup"), _Backup).stored})
    text = _(
        "The backup's studies and lessons are restored. A box or a setting that this browser already had stays as it is."
    )
    screen.notice = Notice(text, good=True)
