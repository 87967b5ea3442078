"""Every modifier, also one added later, against the fast model of the odds."""

from collections import Counter
from fractions import Fraction

import pytest

import engines
from engines.core.state import advance
from engines.galaxy_trucker.analysis.odds import exact, is_modelled
from engines.galaxy_trucker.analysis.wreckage import bits
from engines.galaxy_trucker.flight.adventures.hazards import Sabotage
from engines.galaxy_trucker.flight.hits import Defend, RollHit
from engines.galaxy_trucker.modifier import Modifier
from engines.galaxy_trucker.ship.fitting import refit
from tests.engines.galaxy_trucker.tables import GAME, flight, trucker

SHIP = (
    "6,6 double-cannon; 6,7 cabin; 6,8 cyan-life-support; 7,5 hold; 7,6 shield left; 7,8 cabin;"
    "7,9 stasis-chamber; 8,6 battery; 8,7 catapult; 8,8 hold; 9,6 shield-booster 3000"
)
LOAD = {"aliens": {"6,7": "cyan"}, "goods": {"7,5": ["blue"], "8,8": ["blue"]}, "batteries": {"8,6": 1}}
CARDS = [("small front", "light left"), ("heavy front", "large front"), ("large rear", "heavy right")]
DANGERS = [[RollHit((0,), *hit.split()) for hit in card] for card in CARDS] + [[Sabotage((0,), 1)]]


def modifiers_below(kind):
    for child in kind.__subclasses__():
        if child.name and child.__module__.startswith("engines."):
            yield child()
        yield from modifiers_below(child)


MODIFIERS = {modifier.name: modifier for modifier in modifiers_below(Modifier)}


def every_line(state, chance, wrecks):
    """The engine's own play, with the policy that the odds assume."""
    if state.actor is None:
        wrecks[bits(state.table.players[0].ship.squares)] += chance
    elif state.actor == engines.CHANCE:
        for move, odds in state.odds().items():
            every_line(state.play(move), chance * odds, wrecks)
    else:
        moves = state.moves()
        if isinstance(state.pending[0], Defend):
            moves = [move for move in moves if move.verb in ("shield", "shoot", "brace")]
        every_line(state.play(moves[0]), chance, wrecks)
    return wrecks


def the_model_holds(modifier):
    table = flight("", trucker(SHIP, **LOAD), trucker(flying=False)).table.with_modifiers(0, [modifier])
    table = refit(table.with_roll(modifier.name, 6) if modifier.roll_range else table)
    player = table.players[0]
    for dangers in DANGERS:
        outlook = exact(player, dangers, player.charge)
        modelled = {
            bits(player.ship.squares) ^ lost: Fraction(n, outlook.total) for lost, n in outlook.wrecks.items()
        }
        if modelled != every_line(advance(GAME, table, tuple(dangers), ()), Fraction(1), Counter()):
            return False
    return True


@pytest.mark.parametrize("name", [name for name, modifier in MODIFIERS.items() if is_modelled(modifier)])
def test_the_exact_odds_are_right_under_each_modifier_that_they_are_given_for(name):
    assert the_model_holds(MODIFIERS[name])


@pytest.mark.parametrize("name", ["explosive-stuff", "murphys-law", "piercing-projectiles"])
def test_the_comparison_notices_a_modifier_that_the_model_gets_wrong(name):
    assert not the_model_holds(MODIFIERS[name]) and not is_modelled(MODIFIERS[name])


def test_a_new_modifier_that_touches_hits_is_sampled_without_saying_so():
    class Brittle(Modifier, frozen=True):
        def damage(self, player, damage):
            return damage

    class Generous(Modifier, frozen=True):
        def bonus(self, table, player, quantity):
            return 1

    assert not is_modelled(Brittle()) and is_modelled(Generous())
