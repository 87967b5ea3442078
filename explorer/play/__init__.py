"""A match: seats, bots, draws, clocks, and what each seat may see. It needs no widgets."""

from explorer.play.match import Match
from explorer.play.schedulers import AtOnce, EventLoop, Threads

__all__ = ["AtOnce", "EventLoop", "Match", "Threads"]
