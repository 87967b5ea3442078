"""The time that is left on a game's timers."""

from collections.abc import Sequence
from time import monotonic

from engines.core.support import Timer


class Clocks:
    def __init__(self) -> None:
        self.timers: Sequence[Timer] = ()
        self.used: dict[str, float] = {}
        """The seconds that each timer had run when the clocks last started or stopped, by its key."""
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def left(self, timer: Timer) -> float:
        return max(timer.seconds - self._used(timer.key), 0)

    def _used(self, key: str) -> float:
        return self.used.get(key, 0) + (0 if self._since is None else monotonic() - self._since)

    def restart(self, key: str) -> None:
        self.follow(self.timers, self.running)
        self.used[key] = 0

    def follow(self, timers: Sequence[Timer], running: bool) -> None:
        """Follow the state's timers. Old ones are dropped only in play, so stepping back costs and gains no time."""
        self.used |= {timer.key: self._used(timer.key) for timer in self.timers}
        if running:
            self.used = {timer.key: self.used.get(timer.key, 0) for timer in timers}
        self.timers, self._since = timers, monotonic() if running else None
