"""How much a room and a relay take. `docs/rooms.md` lists the same."""

from collections import OrderedDict
from time import monotonic

GUESTS = 60
"""In a room at one time."""
ROOMS = 30
MESSAGE_BYTES = 16_000
MESSAGES = 60, 20.0
"""A guest's burst, and then so many a second."""
ARRIVALS = 3 * GUESTS, 5.0
"""The same for connections to one room."""
CODES = 10, 1 / 6
"""The same for the different codes that one address tries."""
UNSENT_BYTES = 2_000_000
"""A guest who is so far behind is cut off, and gets everything anew on coming back."""
ADDRESSES, CODES_REMEMBERED = 10_000, 100


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate, self._left, self._when = burst, rate, float(burst), monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left, self._when = min(self._burst, self._left + self._rate * (now - self._when)), now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed


class Tries:
    """Slows guessing. Trying a code again is free, since a class shares an address and asks two servers in turn."""

    def __init__(self) -> None:
        self._by_address: OrderedDict[str, tuple[Allowance, list[str]]] = OrderedDict()

    def allows(self, address: str, code: str) -> bool:
        """Too many tries refuse a right code too, or the refusals would tell the wrong ones."""
        allowance, tried = self._by_address.setdefault(address, (Allowance(*CODES), []))
        self._by_address.move_to_end(address)
        if len(self._by_address) > ADDRESSES:
            self._by_address.popitem(last=False)
        if code in tried:
            tried.remove(code)
        elif not allowance.take():
            return False
        tried[:] = [*tried[1 - CODES_REMEMBERED :], code]
        return True
