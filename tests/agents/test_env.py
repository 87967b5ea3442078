"""The PettingZoo environments."""

import pickle
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import engines
from engines import BadInput, IllegalMove
from engines.core import catalogue
from engines.core.steps import Move
from explorer.agents import env
from explorer.agents.actions import BYTES, Actions, Choice
from explorer.analysis import simulate
from explorer.play import Match
from tests.examples import GAMES
from tests.toy.games import Bluff, Nim

SET_UPS = [
    ("junk-orbit", {"players": 5, "powers": "A", "night": True}),
    ("junk-orbit", {"players": 3, "powers": "B"}),
    ("cryo", {"players": 4}),
    ("galaxy-trucker", {"players": 4, "expansion": True, "trek": True, "rough_roads": 2}),
    ("galaxy-trucker", {"players": 2, "ships": "build"}),
]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.fixture(autouse=True)
def own_games(monkeypatch):
    monkeypatch.setattr(catalogue, "_registered", {"nim": Nim, "bluff": Bluff})


def played(environment, seed):
    """The environment before each random action of a game."""
    environment.reset(seed=seed)
    rng = Random(seed)
    while not any(environment.terminations.values()):
        yield environment
        environment.step(rng.choice(np.flatnonzero(environment.last()[0]["action_mask"])))


def first_legal(observation):
    return observation["action_mask"].argmax()


@pytest.mark.parametrize("name", [*GAMES, "bluff"])
def test_it_passes_pettingzoos_own_tests(name):
    api_test(env(name, players=2), num_cycles=400)
    seed_test(partial(env, name, players=2), num_cycles=100)


def reached(actions, state, path=()):
    """Every move to which the masks lead."""
    choice = Choice(actions, state)
    for action in path:
        if move := choice.take(action):
            return [move]
    return [move for action in choice.legal() for move in reached(actions, state, (*path, action))]


@pytest.mark.parametrize(("name", "options"), SET_UPS)
def test_the_masks_lead_to_each_legal_move_once_and_no_word_is_spelled_in_bytes(name, options):
    environment = env(name, **options)
    actions = Actions(environment.game_state)
    for now in played(environment, 1):
        state = now.game_state
        assert sorted(map(str, reached(actions, state))) == sorted(map(str, state.moves()))
        assert not {actions.names[n] for move in state.moves() for n in actions.spelling(move)} & {*BYTES}


def test_a_move_that_was_never_listed_can_be_made():
    state = engines.load("nim").position({"heaps": [120]})
    actions = Actions(engines.load("nim").new())
    assert sorted(map(str, reached(actions, state))) == sorted(map(str, state.moves()))
    assert len(actions.spelling(Move("take", (2, "from", 1)))) == 2


@pytest.mark.parametrize(("name", "options"), [*SET_UPS[1:3], SET_UPS[-1], ("bluff", {})])
def test_a_seat_observes_the_same_in_states_that_differ_only_in_what_it_cannot_see(name, options):
    environment, twin, rng, differed = env(name, **options), env(name, **options), Random(0), 0
    for seed in range(3):
        states = [now.game_state for now in played(environment, seed)]
        for state in rng.choices(states, k=15):
            seat = rng.randrange(state.players)
            other = state.imagine(seat, rng.randrange)
            environment.reset(options={"state": state})
            twin.reset(options={"state": other})
            for part in ("observation", "action_mask"):
                assert np.array_equal(*(each.observe(f"player_{seat}")[part] for each in (environment, twin)))
            differed += any(
                not np.array_equal(*(each.observe(agent)["observation"] for each in (environment, twin)))
                for agent in twin.agents
            )
    assert differed, "no other seat could tell the twins apart"


def test_only_the_mover_sees_its_mask_and_half_a_move():
    environment = env("nim")
    environment.reset(options={"state": engines.load("nim").position({"heaps": [12, 12]})})
    before = [environment.observe(agent)["observation"] for agent in environment.agents]
    environment.step(environment.actions.index("take"))
    assert [np.array_equal(environment.observe(f"player_{n}")["observation"], before[n]) for n in (0, 1)] == [
        False,
        True,
    ]
    assert (
        environment.agent_selection == "player_0" and not environment.observe("player_1")["action_mask"].any()
    )


def test_the_winner_gets_1_and_the_loser_minus_1():
    environment, rewards = env("nim"), {}
    environment.reset(options={"state": engines.load("nim").position({"heaps": [1], "turn": 1})})
    environment.step(environment.actions.index("take 1 from 1"))
    for agent in environment.agent_iter():
        _observation, rewards[agent], ended, _cut_short, _info = environment.last()
        assert ended
        environment.step(None)
    assert rewards == {"player_0": -1, "player_1": 1}


def test_a_long_game_is_cut_short():
    environment = env("cryo", max_moves=3)
    environment.reset(seed=0)
    for _move in range(3):
        environment.step(first_legal(environment.last()[0]))
    assert environment.last()[1:4] == (0, False, True)


def test_a_loaded_game_keeps_its_house_rules_and_the_same_actions():
    environment = env(
        engines.load("junk-orbit", house_rules={"cargo-limit": 3, "starting-tiles": 0}), players=2
    )
    assert environment.actions == env("junk-orbit", players=5).actions
    assert (
        max(len(ship.cargo) for now in played(environment, 0) for ship in now.game_state.table.players) == 3
    )


def test_an_illegal_action_names_its_rule_and_changes_nothing():
    environment = env("junk-orbit")
    environment.reset(seed=np.int64(1))
    state = environment.game_state
    with pytest.raises(IllegalMove, match="stop kepler") as refused:
        environment.step(environment.actions.index("stop kepler"))
    assert refused.value.rule in state.game.rules and environment.game_state is state
    for action in (-1, None, 10**6):
        with pytest.raises(BadInput, match="not a number from 0"):
            environment.step(action)
    with pytest.raises(BadInput, match="Nim is for 2"):
        env("nim", players=3)


@pytest.mark.parametrize("name", GAMES)
def test_a_policy_in_a_match_gets_the_observations_that_it_was_trained_on(name):
    environment, seen = env(name, players=2), []

    def policy(observation):
        seen.append(observation)
        return Random(len(seen)).choice(np.flatnonzero(observation["action_mask"]))

    state = next(
        now.game_state
        for now in played(environment, 0)
        if now.game_state.actor == 1 and now.game_state.moves()[1:]
    )
    match = Match(state, bots={1: environment.bot(policy)}, seed=0)
    environment.reset(options={"state": state})
    assert match.state != state
    assert all(np.array_equal(seen[0][part], each) for part, each in environment.observe("player_1").items())


def test_a_policy_plays_in_worker_processes():
    bot = pickle.loads(pickle.dumps(env("junk-orbit").bot(first_legal)))
    alone, spread = (simulate("junk-orbit", 2, bots=[bot, "random"], workers=n) for n in (1, 2))
    assert alone.results == spread.results and alone.bots == ("first_legal", "random")


def test_there_is_no_reward_when_nobody_wins():
    trucker = env("galaxy-trucker")
    trucker.reset(seed=2)
    while trucker.game_state.actor is not None:
        mask = trucker.observe(trucker.agent_selection)["action_mask"]
        give_up = trucker.actions.index("give-up")
        trucker.step(give_up if mask[give_up] else mask.argmax())
    assert not trucker.game_state.winners() and list(trucker.rewards.values()) == [0, 0]
