"""What-if tools that need no page: bots, hints, questions, comparisons and simulation."""

from explorer.analysis.asking import ask, subjects
from explorer.analysis.bots import BOTS, choose, hint
from explorer.analysis.compare import differences, replay_under
from explorer.analysis.simulation import simulate
from explorer.analysis.sweeps import sweep

__all__ = ["BOTS", "ask", "choose", "differences", "hint", "replay_under", "simulate", "subjects", "sweep"]
