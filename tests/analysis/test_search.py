"""The search, under evaluators whose right answers can be worked out by hand."""

from random import Random

import pytest

from explorer.analysis.evaluators import Evaluator, Score
from explorer.analysis.search import Sample, Search, SearchLimits
from tests.examples import kepler

NARROW, WIDE = SearchLimits(finalists=9, beam=1, worlds=2), SearchLimits(finalists=9, beam=50, worlds=2)


class Misled(Evaluator):
    """It wants points at the end of the turn, and shuns them until then."""

    def score(self, state, seat):
        points = state.scores()[seat]
        return Score(points if self.turn_is_over(state, seat) else -points, 0.5)


def points_after(limits, known=()):
    state = kepler()
    search = Search(Misled(state.game), state, Random(0), known=known)
    return search.estimates([state.read("launch 4 tharsis")], limits)[0].lead.mean


def test_a_wide_beam_finds_the_turn_that_a_narrow_one_drops():
    """The 4 is delivered at Tharsis, and the 1 and the 5 at Hamilton."""
    assert points_after(NARROW) < points_after(WIDE) == 4 + 1 + 5


def test_a_known_line_is_never_dropped():
    launch = kepler().read("launch 4 tharsis")
    known = launch, kepler().play(launch).read("stop tharsis")
    assert points_after(NARROW) == 0 and points_after(NARROW, known) == 4


def test_the_luck_that_two_moves_share_cancels_out():
    one, other = Sample([1, 11, 21, 31]), Sample([0, 8, 20, 28])
    assert (one - other).mean == 2 and (one - other).error == pytest.approx((4 / 3) ** 0.5 / 2)
    assert one.error == pytest.approx((500 / 3) ** 0.5 / 2)
