"""Backing up all that a browser keeps, and restoring it."""

from engines.core.language import _
from explorer.panels.screen import Notice, Screen
from explorer.storage.backups import records_in


def back_up(screen: Screen) -> None:
    screen.errands.append({"kind": "backup"})


def restore(screen: Screen, data: object) -> None:
    """The browser joins it with what it has."""
    screen.records.send({"add": records_in(data)})
    text = _(
        "The backup's studies and lessons are restored. A box or a setting that this browser already had stays as it is."
    )
    screen.say_once_stored(Notice(text, good=True))
