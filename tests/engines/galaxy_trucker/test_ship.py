"""`Ship` alone: its public members, and agreement with a naive second implementation."""

import pickle
import random
from fractions import Fraction

import networkx as nx
import pytest

import engines
from engines.galaxy_trucker import Ship, Tile
from tests.engines.galaxy_trucker import naive
from tests.engines.galaxy_trucker.tables import GAME, flight, play, seat, trucker

TEXTS = {"7,7": "start-cabin 3333", "7,6": "double-cannon 0100 left", "8,7": "engine 1000"}
KINDS = ["cabin", "hold", "battery", "structure", *naive.CANNONS, *naive.ENGINES]


def test_the_members_of_a_small_ship():
    ship = Ship.parse(TEXTS, board="II")
    assert set(ship.squares) == set(ship.graph) == set(TEXTS)
    assert set(map(frozenset, ship.graph.edges)) == {frozenset({"7,6", "7,7"}), frozenset({"7,7", "8,7"})}
    assert (ship.problems(), ship.exposed_connectors) == ([], 2)
    assert (ship.cannon_strength(), ship.cannon_strength(batteries=1), ship.engine_strength(batteries=1)) == (
        0,
        1,
        1,
    )
    assert type(ship.cannon_strength(batteries=1)) is Fraction
    assert [set(piece.squares) for piece in ship.without("7,7")] == [{"7,6"}, {"8,7"}]
    assert (ship.risk("small front"), ship.risk("Large Front")) == (Fraction(6, 36), Fraction(11, 36))


def test_a_ship_s_graph_cannot_be_changed_under_it():
    with pytest.raises(nx.NetworkXError):
        Ship.parse(TEXTS).graph.remove_node("7,7")


def test_a_problem_has_its_rule_and_its_reason():
    (problem,) = Ship.parse({**TEXTS, "7,8": "engine 0003 right"}).problems()
    assert (problem.rule, problem.reason) == (
        "GT-BUILD-6",
        "The exhaust at 7,8 points to the right, not to the rear.",
    )


def test_typed_text_ignores_letter_case_and_reads_back():
    ship = Ship.parse({"7, 7": "START-CABIN 3333", "7,8": "Hold p003 3"}, board="iia")
    assert ship.texts() == {"7,7": "start-cabin 3333", "7,8": "hold P003 3"}
    assert Ship.parse(ship.texts(), "IIA") == ship


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Ship.parse({"7,7": "canon 0010"}), "Did you mean 'cannon'"),
        (lambda: Ship.parse({"7,7": "cannon 0014"}), "7,7"),
        (lambda: Ship.parse({"7;7": "cannon 0010"}), "not a square"),
        (lambda: Ship.parse({"7,7": "cabin 0010 left"}), "no facing"),
        (lambda: Ship.parse({"7,7": "battery 0010 9"}), "capacity"),
        (lambda: Ship.parse(TEXTS, board="IV"), "board"),
        (lambda: Ship.parse(["7,7"]), "expected squares"),
        (lambda: Ship.parse(TEXTS).without("5,5"), "square"),
        (lambda: Ship.parse(TEXTS).risk("huge front"), "force"),
        (lambda: Ship.parse(TEXTS).cannon_strength(-1), "batteries"),
        (lambda: GAME.new(players=5), "players"),
        (lambda: GAME.new(level=1, ship="IIA"), "ship"),
        (lambda: GAME.new(rough_roads=["bad lack"]), "bad-luck"),
        (lambda: GAME.position({"players": [{"humans": {"7,8": 1}}, {}]}), r"players\[0\]: humans"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(engines.BadInput, match=words):
        call()


@pytest.mark.parametrize("seed", range(6))
def test_random_ships_agree_with_the_naive_ship(seed):
    rng = random.Random(seed)
    for _ship in range(50):
        plain = naive.random_ship(
            rng, KINDS, rng.choice(["00123333P", "3", "333333330"]), rng.choice([0, 3, 4])
        )
        ship = Ship.parse(naive.texts(plain))
        edges = {frozenset(map(naive.key, pair)) for pair in naive.joins(plain)}
        assert set(map(frozenset, ship.graph.edges)) == edges
        assert ship.exposed_connectors == naive.exposed(plain)
        assert {problem.rule for problem in ship.problems()} == naive.broken_rules(plain)
        for force in ("small", "large", "light", "heavy"):
            side = rng.randrange(4)
            assert ship.risk(f"{force} {naive.WORDS[side]}") == naive.risk(plain, force, side)
        grown = Ship.parse({})
        for square in rng.sample(sorted(ship.squares), len(plain)):
            grown = grown.plus(square, ship.squares["7,7"]).plus(square, ship.squares[square])
        assert set(map(frozenset, grown.graph.edges)) == edges
        while plain:
            lost = rng.choice(sorted(plain))
            del plain[lost]
            expected = {frozenset(map(naive.key, piece)) for piece in naive.pieces(plain)}
            assert {frozenset(piece.squares) for piece in ship.without(naive.key(lost))} == expected
            ship = ship.minus([naive.key(lost)])
            assert {problem.rule for problem in ship.problems()} == naive.broken_rules(plain)
            assert ship.exposed_connectors == naive.exposed(plain)


@pytest.mark.parametrize("drive", ["cannon", "engine"])
def test_booster_strengths_agree_with_brute_force(drive):
    rng, helped = random.Random(drive), 0
    kinds = [drive, drive, f"double-{drive}", f"double-{drive}", f"{drive}-booster", "cannon-engine"]
    for _ship in range(150):
        plain = naive.random_ship(rng, kinds, "33333330", rng.randint(5, 12))
        ship = Ship.parse(naive.texts(plain))
        assert [getattr(ship, f"{drive}_strength")(n) for n in range(6)] == naive.strengths(plain, drive, 5)
        helped += any(plan.boosts for plan in ship.plans(drive))
    assert helped > 50, "enough of the ships must have a use for their boosters"


def test_the_best_plan_for_each_number_of_batteries_can_be_declared():
    tiles = "6,7 cannon-booster; 6,6 double-cannon; 6,5 cannon; 6,8 cannon; 6,9 double-cannon; 7,8 cannon-booster; 7,9 cannon right; 8,7 battery 4"
    start = flight("pirates-3", trucker(tiles))
    for batteries, plan in enumerate(seat(start).ship.plans("cannon")):
        state = play(
            start, *(f"power {at}" for at in plan.powered), *(f"boost {a} {b}" for a, b in plan.boosts)
        )
        player = seat(state if state.why_not("declare") else state.play("declare"))
        assert (player.declared, player.charge) == (plan.halves, 4 - batteries)
    assert player.declared / 2 == 6.5 + 4.5


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Starting Cabin 3333", "start-cabin 3333"),
        ("cargo-hold 3333 3", "hold 3333 3"),
        ("structural_module P333", "structure P333"),
        ("single cannon 0030 forward", "cannon 0030"),
        ("cannon 3000 back", "cannon 3000 rear"),
        ("engine-cannon 0303", "cannon-engine 0303"),
        ("Cannon+Engine 0303", "cannon-engine 0303"),
        ("shield 0030 rear/left", "shield 0030 rear"),
    ],
)
def test_a_tile_may_be_typed_in_the_words_of_the_rules(typed, read):
    assert Ship.parse({"7,7": typed}).texts() == {"7,7": read}


def test_the_graph_says_where_each_tile_lies_and_how_it_is_joined():
    graph = Ship.parse(
        {"7,7": "start-cabin 3333", "7,8": "hold 0002", "6,7": "cabin 0030", "8,7": "engine 1000"}
    ).graph
    assert graph.nodes["6,7"] == {"pos": (7, -6), "kind": "cabin", "tile": Tile.parse("cabin 0030")}
    connectors = {other: join["connector"] for other, join in graph["7,7"].items()}
    assert connectors == {"6,7": "universal", "7,8": "double", "8,7": "single"}


def test_a_ship_cannot_be_changed_even_through_its_graph():
    built = Ship.parse(TEXTS)
    with pytest.raises(TypeError):
        built.squares["7,8"] = built.squares["7,7"]
    with pytest.raises(AttributeError, match="never changes"):
        built.squares = {}
    built.graph.nodes["7,7"]["kind"] = "hold"
    assert built.graph.nodes["7,7"]["kind"] == "start-cabin"
    assert pickle.loads(pickle.dumps(built)) == built
