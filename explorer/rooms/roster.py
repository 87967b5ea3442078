"""Who has come to a room."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from engines import BadInput
from engines.core.errors import unknown
from engines.core.language import _
from explorer.rooms.relay.limits import GUESTS
from explorer.storage.result_links import plain_name
from explorer.storage.shelf import digest

REMEMBERED = 3 * GUESTS


@dataclass(eq=False)
class Guest:
    id: str
    """A digest of the key that only the guest's browser has."""
    name: str
    is_named: bool = False
    """Until a guest gives a name, they are "Guest 3"."""
    seat: int | None = None
    is_removed: bool = False
    is_here: bool = False


class Roster:
    def __init__(self, guests: list[Guest]) -> None:
        self.by_id = {guest.id: guest for guest in guests}
        self.is_locked = False

    def __iter__(self) -> Iterator[Guest]:
        """Those who are here, and those for whom a seat is kept."""
        return (guest for guest in self.by_id.values() if guest.is_here or guest.seat is not None)

    @property
    def here(self) -> list[Guest]:
        return [guest for guest in self.by_id.values() if guest.is_here]

    def named(self, name: str) -> Guest:
        guests = {guest.name: guest for guest in self}
        if not isinstance(name, str) or name not in guests:
            raise unknown("guest", "guest", name, guests)
        return guests[name]

    def admit(self, key: str) -> Guest:
        """Raises BadInput. Whoever has been here comes through a locked door, and whoever has a seat into a full room."""
        guest = self.by_id.get(id_ := digest(key))
        if guest and guest.is_removed:
            raise BadInput(_("The host has removed you from this room."))
        if not guest and self.is_locked:
            raise BadInput(_("This room is locked. Ask the host to unlock it."))
        if len(self.here) >= GUESTS and not (guest and (guest.is_here or guest.seat is not None)):
            raise BadInput(_("This room is full: it takes {0} guests.").format(GUESTS))
        if not guest:
            if len(self.by_id) >= REMEMBERED:
                gone = (each for each in self.by_id.values() if not each.is_here and each.seat is None)
                del self.by_id[min(gone, key=lambda each: each.is_named or each.is_removed).id]
            guest = self.by_id[id_] = Guest(id_, self._numbered(_("Guest"), 1))
        guest.is_here = True
        return guest

    def _numbered(self, name: str, first: int) -> str:
        taken = {guest.name.casefold() for guest in self.by_id.values()}
        return next(each for each in (f"{name} {n}" for n in count(first)) if each.casefold() not in taken)

    def rename(self, guest: Guest, typed: str) -> None:
        """No two have the same name."""
        name, guest.name = plain_name(typed), ""
        taken = any(each.name.casefold() == name.casefold() for each in self.by_id.values())
        guest.name = self._numbered(name or _("Guest"), 2 if name else 1) if taken else name
        guest.is_named = bool(name)
