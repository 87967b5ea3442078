"""`state.graph`. Expected values are counted on the editions."""

from itertools import combinations
from math import dist

import networkx as nx
import pytest

import engines


def start(name, players):
    return engines.load(name).position({"players": [{}] * players})


def test_the_caves_have_energies_values_and_pods():
    caves = engines.load("cryo").position({"players": [{}, {}], "caverns": {"c1": {"pods": [3, 1]}}}).graph
    assert nx.shortest_path_length(caves, "surface", "c8", weight="energy") == 1 + 1 + 2
    first = caves.nodes["c1"]
    assert (first["cost"], first["points"], first["pods"], first["depth"]) == ("tech+tech", (5, 2), (3, 1), 1)
    assert first["pos"][1] < caves.nodes["surface"]["pos"][1]


def test_a_cavern_that_one_seat_has_seen_keeps_its_secret():
    state = engines.load("cryo").position(
        {"players": [{"upgrades": ["rhino"]}, {}], "face_down": {"c5": "t6"}}
    )
    assert [state.graph.nodes["c5"][key] for key in ("face_up", "cost", "points")] == [False, None, None]


def test_the_orbits_have_junk_ships_and_transfer_points():
    data = {"players": [{"at": "lima", "cargo": ["1"]}, {"at": "lima"}], "cities": {"nyc": ["3 olympus"]}}
    orbits = engines.load("junk-orbit").position(data).graph
    assert (orbits.nodes["lima"]["ships"], orbits.nodes["nyc"]["junk"]) == ((0, 1), ("3 olympus",))
    assert {city for city, transfer in orbits.nodes(data="transfer_point") if transfer} == {
        "kilimanjaro",
        "olympus",
    }
    assert sorted(map(len, nx.simple_cycles(orbits))) == [7, 9, 9]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_neighbouring_cities_lie_1_apart(players):
    orbits = start("junk-orbit", players).graph
    pos = dict(orbits.nodes(data="pos"))
    assert [dist(pos[a], pos[b]) for a, b in orbits.edges] == pytest.approx([1] * len(orbits.edges), abs=0.01)


@pytest.mark.parametrize(
    ("name", "players"), [("cryo", 2), ("cryo", 4), ("junk-orbit", 2), ("junk-orbit", 5)]
)
def test_no_two_nodes_crowd_each_other(name, players):
    points = nx.get_node_attributes(graph := start(name, players).graph, "pos").values()
    assert len(points) == len(graph) and min(dist(a, b) for a, b in combinations(points, 2)) > 0.3


@pytest.mark.parametrize("name", ["cryo", "junk-orbit"])
def test_changing_the_graph_changes_nothing_else(name):
    state = start(name, 2)
    before, graph = nx.to_dict_of_dicts(state.graph), state.graph
    for _a, _b, attributes in graph.edges(data=True):
        attributes.clear()
    graph.remove_node(next(iter(graph)))
    assert nx.to_dict_of_dicts(state.graph) == before != nx.to_dict_of_dicts(graph)
