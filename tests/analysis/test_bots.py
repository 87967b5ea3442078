from random import Random

import pytest

import engines
from explorer.analysis import choose, hint
from explorer.bench.studies import study_of
from tests.examples import GAMES, kepler


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("bot", ["greedy", "search", "expert"])
def test_a_bots_choice_does_not_depend_on_what_it_cannot_see(name, bot):
    study, rng, twins = study_of(name, 100), Random(0), 0
    states = [study.state_at(node) for node in study.nodes.values()]
    if name == "junk-orbit":  # Its secrets are the deliveries, so take a whole game.
        states = [engines.load(name).new(players=2)]
        while states[-1].actor is not None:
            states.append(states[-1].play(choose(states[-1], "random", rng)))
    for state in rng.sample([each for each in states if (each.actor or 0) >= 0 and len(each.moves()) > 1], 8):
        twin = state.imagine(state.actor, rng.randrange)
        twins += twin != state
        assert twin.view(state.actor) == state.view(state.actor)
        assert choose(twin, bot, Random(1)) == choose(state, bot, Random(1))
    assert twins, "no twin differed in anything hidden"


def test_a_cryo_bot_plays_the_same_whatever_its_rival_holds():
    def position(hand, missions):
        mine = {"tech": 2, "energy": 3, "pods": 4, "vehicles": ["rhino"], "hand": ["crab"]}
        return engines.load("cryo").position({"players": [mine, {"hand": hand, "missions": missions}]})

    first, second = position(["moth", "moth"], ["ram"]), position(["spider", "crab"], ["rhino"])
    assert [advice[:2] for advice in hint(first)] == [advice[:2] for advice in hint(second)]


def test_the_hint_finds_the_turn_that_delivers_everything():
    """The 4 is delivered at Tharsis, and the recoil takes the ship to Hamilton with the 1 and the 5."""
    ranked = hint(kepler())
    assert str(ranked[0].move) == "launch 4 tharsis"
    assert [advice.value for advice in ranked] == sorted((advice.value for advice in ranked), reverse=True)
    assert sum("deliver" in event.text for event in ranked[0].events) == 3
