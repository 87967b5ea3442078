"""What the host's browser keeps of a room. It has one for all games, so a class can go along to another."""

from time import time

from msgspec import Struct

from explorer.storage.records import Records
from explorer.study import Study
from explorer.study.seats import MAX_NAME

KEPT_FOR = 12 * 3600
"""Seconds after its last change within which a room can be opened again, with its code, guests and seats."""


class KeptGuest(Struct, omit_defaults=True):
    name: str
    is_named: bool = False
    seat: int | None = None
    is_removed: bool = False


class Kept(Struct):
    secret: str
    when: float
    guests: dict[str, KeptGuest] = {}
    is_locked: bool = False
    game: str = ""
    work: str = ""
    stamp: str = ""
    """Of the latest save of the game in which guests have seats."""

    def seats_in(self, study: Study) -> list[int]:
        guests = self.guests.values()
        return [
            each.seat for each in guests if each.seat is not None and is_named_in(study, each.seat, each.name)
        ]


def kept_in(records: Records) -> Kept | None:
    kept = records.read("room", Kept)
    return kept if kept and time() - kept.when < KEPT_FOR else None


def is_named_in(study: Study, seat: int, name: str) -> bool:
    return study.seats.names[seat : seat + 1] == (name[:MAX_NAME],)
