from engines.core.steps import Move
from explorer.analysis.coach.reasons import reason_for
from explorer.analysis.evaluators import Score
from explorer.analysis.search import Ending, Estimate


def reason_between(better, worse):
    """For the first seat, between two turns that end in these states, one for each world."""
    turns = ([Ending((), state, Score(0, 0)) for state in states] for states in (better, worse))
    return reason_for(*(Estimate(Move("any"), endings) for endings in turns), 0)
