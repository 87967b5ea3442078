"""Events and moves name the board's own spots, and the motions account for every piece that moves."""

import random
from collections import Counter
from itertools import pairwise

import pytest

import engines
from explorer.analysis import choose
from explorer.boards.board import Look, board_for
from explorer.boards.clicks import Clicks
from explorer.boards.scene import Explain

GAMES = [
    ("junk-orbit", {"players": 5, "powers": "A"}, "random"),
    ("junk-orbit", {"players": 5, "powers": "B"}, "random"),
    ("cryo", {"players": 2}, "greedy"),
    ("cryo", {"players": 3}, "random"),
]


def steps(name, options, bot):
    state, rng = engines.load(name).new(**options), random.Random(3)
    while state.actor is not None:
        before, state = state, state.play(choose(state, bot, rng))
        yield before, state


def junk_orbit_pieces(data):
    pieces = Counter()
    for seat, player in enumerate(data["players"]):
        pieces["ship", seat, f"city:{player['at']}"] += 1
        pieces.update(("tile", tile, f"player:{seat}") for tile in player["cargo"])
        pieces.update(("tile", tile, f"deliveries:{seat}") for tile in player["delivered"])
    for kind, piles in (("city", data["cities"]), ("stack", data["stacks"])):
        pieces.update(("tile", tile, f"{kind}:{name}") for name, tiles in piles.items() for tile in tiles)
    return pieces


def cryo_pieces(data):
    pieces = Counter(("pod", seat, f"salvage:{space}") for space, seat in data["salvage"].items())
    for seat, player in enumerate(data["players"]):
        pods = {f"awake:{seat}": player["pods"], f"destroyed:{seat}": player["destroyed"]}
        pods |= {f"chamber:{name}": count for name, count in player["stasis"].items()}
        pods |= {f"cavern:{name}": cavern["pods"][seat] for name, cavern in data["caverns"].items()}
        pieces.update({("pod", seat, place): count for place, count in pods.items()})
        pieces.update(("drone", seat, f"dock:{dock}") for dock in player["deployed"])
        pieces.update(("drone", seat, f"machine:{seat}:{name}") for name in player["home"])
    return +pieces


@pytest.mark.parametrize(("name", "options", "bot"), GAMES)
def test_the_motions_carry_each_position_to_the_next(name, options, bot):
    count = cryo_pieces if name == "cryo" else junk_orbit_pieces
    for before, after in steps(name, options, bot):
        pieces = count(before.position())
        kinds = {piece for piece, _which, _place in pieces}
        for event in after.events:
            for motion in (motion for motion in event.motions if motion.piece in kinds):
                which = motion.seat if motion.face is None else str(motion.face)
                flies = event.rule == "JO-LAUNCH-2"  # From the cargo, by way of the ship's city.
                pieces[motion.piece, which, f"player:{before.actor}" if flies else motion.path[0]] -= (
                    motion.count
                )
                pieces[motion.piece, which, motion.path[-1]] += motion.count
        assert pieces == count(after.position()), after.events


@pytest.mark.parametrize(("name", "options", "bot"), GAMES[:3])
def test_every_place_is_a_spot_of_the_board(name, options, bot):
    seen, board = set(), board_for(name)
    for before, after in steps(name, options, bot):
        by_moves = {place for move in before.moves() for place in before.places(move)}
        by_events = {place for event in after.events for place in event.places}
        by_events |= {place for event in after.events for motion in event.motions for place in motion.path}
        for places, state in ((by_moves, before), (by_events, after)):
            if places - seen:
                assert places <= board.draw(Look(state)).spots.keys()
                seen |= places
    assert len(seen) > 50


def test_the_rulebooks_launch_flies_city_by_city_and_the_ship_recoils():
    players = [{"at": "kepler", "cargo": ["4 tharsis"]}, {"at": "lima"}]
    state = (
        engines.load("junk-orbit")
        .position({"players": players})
        .play("launch 4 tharsis")
        .play("stop tharsis")
    )
    flight, delivery = (event.motions[0] for event in state.events)
    cities = ["kepler", "tycho", "olympus", "arcadia", "tharsis"]
    assert (flight.piece, str(flight.face), flight.path) == (
        "tile",
        "4 tharsis",
        tuple(f"city:{city}" for city in cities),
    )
    assert delivery.path == ("city:tharsis", "deliveries:0")
    (recoil,) = state.play("move hamilton").events[0].motions
    assert (recoil.piece, recoil.seat, len(recoil.path)) == ("ship", 0, 5)
    orbits = state.graph.to_undirected()
    assert all(orbits.has_edge(a[5:], b[5:]) for a, b in pairwise(recoil.path))


def test_a_vehicle_passes_each_tunnel_of_its_route():
    kate = {"tech": 2, "energy": 3, "pods": 1, "vehicles": ["rhino"]}
    state = engines.load("cryo").position({"players": [kate, {}]})
    for move in ("deploy launch", "lift stasis", "launch rhino", "tunnel c1-c2"):
        state = state.play(move)
    start, down, cavern, last = state.events[0].motions[0].path
    assert (start, last) == ("dock:launch", "tunnel:c1-c2")
    assert (down, cavern) in [("tunnel:surface-c1", "cavern:c1"), ("tunnel:surface-c2", "cavern:c2")]


def test_a_drawn_card_moves_face_down_for_the_others():
    state = engines.load("cryo").position({"players": [{}, {}], "pending": [{"step": "draw", "seat": 0}]})
    own, others = (state.play("draw ram").events_for(seat)[0].motions[0] for seat in (0, 1))
    assert (own.face, others.face, others.path) == ("ram", None, ("deck", "hand:0"))


def test_a_click_plays_the_legal_move_or_the_one_that_was_meant():
    players = [{"at": "kepler", "cargo": ["1", "4 tharsis", "1"]}, {"cargo": ["2"]}]
    state = engines.load("junk-orbit").position({"players": players})
    clicks = Clicks(state)
    assert [clicks.at(f"cargo:0:{n}").action.moves for n in (0, 2)] == [("launch 1",)] * 2
    assert clicks.at("cargo:1:0", Explain("JO-TURN-1")) == (Explain("JO-TURN-1"), False, None)
    clicks = Clicks(state, first=state.read("launch 4 tharsis"))
    near, far = clicks.at("city:nyc"), clicks.at("city:lima")
    assert (near.lit, near.action.moves) == (True, ("launch 4 tharsis", "stop nyc"))
    assert (far.lit, far.action.moves) == (False, ("launch 4 tharsis", "stop lima"))
