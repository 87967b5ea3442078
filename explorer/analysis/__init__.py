"""What-if tools that need no page: bots, hints, reviews, questions, comparisons and simulation."""

from explorer.analysis.asking import ask, subjects
from explorer.analysis.bots import BOTS, choose
from explorer.analysis.coach.hints import hint
from explorer.analysis.coach.reviews import review
from explorer.analysis.coach.winning import chances
from explorer.analysis.compare import differences, replay_under
from explorer.analysis.simulation import simulate
from explorer.analysis.sweeps import sweep

__all__ = [
    "BOTS",
    "ask",
    "chances",
    "choose",
    "differences",
    "hint",
    "replay_under",
    "review",
    "simulate",
    "subjects",
    "sweep",
]
