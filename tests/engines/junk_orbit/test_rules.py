"""Expected values are from the rulebook, or counted on the rings of the edition:

Earth  kilimanjaro dakar nyc lima honolulu auckland seoul mumbai cairo
Moon   kepler tycho olympus hamilton copernicus kilimanjaro plato
Mars   olympus elysium utopia bradbury syrtis argyre hellas tharsis arcadia
"""

import random
from itertools import product

import pytest

import engines
from engines.core.questions import Inquiry


def position(*others, rulings=None, extra=None, **first):
    players = [first, *(others or [{"at": "lima", "cargo": ["1"]}])]
    return engines.load("junk-orbit", rulings=rulings).position({"players": players, **(extra or {})})


def play(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def cities(state):
    return {move.args[0] for move in state.moves()}


def player(state, seat=0):
    return state.position()["players"][seat]


def junk(state, city):
    return state.position()["cities"].get(city, [])


def set_up(**options):
    state, rng = engines.load("junk-orbit").new(**options), random.Random(0)
    while state.actor == engines.CHANCE:
        state = state.play(state.draw(rng.randrange))
    return state


@pytest.fixture
def example():
    return position(
        {"at": "copernicus", "cargo": ["2"], "delivered": ["3 nyc"]},
        at="kepler",
        cargo=["4 tharsis", "1 hamilton", "5 hamilton"],
        extra={"cities": {"nyc": ["3 olympus"], "hamilton": ["2 lima"]}},
    ).play("launch 4 tharsis")


def test_example_launch_a_four_from_kepler_can_stop_in_four_cities(example):
    assert cities(example) == {"tharsis", "copernicus", "hamilton", "nyc"}


def test_example_launch_a_delivers_at_tharsis(example):
    after = example.play("stop tharsis")
    assert after.scores() == (4, 3)
    assert {"JO-REMOTE-1", "JO-ORBIT-1"} <= after.cited()


def test_example_launch_b_hits_purple_who_chooses_from_cargo_or_deliveries(example):
    hit = example.play("stop copernicus")
    assert hit.actor == 1
    assert set(map(str, hit.moves())) == {"drop 2", "drop delivered 3 nyc"}
    after = hit.play("drop delivered 3 nyc")
    assert junk(after, "copernicus") == ["4 tharsis", "3 nyc"]
    assert (after.scores(), after.actor) == ((0, 0), 0)


@pytest.mark.parametrize("city", ["hamilton", "nyc"])
def test_example_launch_c_and_d_come_to_rest(example, city):
    after = example.play(f"stop {city}")
    assert junk(after, city)[-1] == "4 tharsis"
    assert cities(after) == {"copernicus", "tharsis"}


def test_example_move_a_picks_up_at_nyc_and_refills_from_earth(example):
    recoil = example.play("stop tharsis")
    assert cities(recoil) == {"nyc", "hamilton"}
    after = recoil.play("move nyc")
    assert player(after)["cargo"] == ["1 hamilton", "5 hamilton", "3 olympus"]
    assert {str(move.args[0]) for move in after.moves()} == set(after.position()["stacks"]["earth"])


def test_example_move_b_delivers_two_at_hamilton_and_refills_from_the_moon(example):
    after = play(example, "stop tharsis", "move hamilton", "deliver 1 hamilton", "deliver 5 hamilton")
    assert (after.scores()[0], player(after)["cargo"]) == (10, ["2 lima"])
    assert {str(move.args[0]) for move in after.moves()} == set(after.position()["stacks"]["moon"])


def test_direct_delivery_is_optional_tile_by_tile(example):
    after = play(example, "stop tharsis", "move hamilton", "deliver 5 hamilton", "keep")
    assert (after.scores()[0], player(after)["cargo"]) == (9, ["1 hamilton", "2 lima"])


@pytest.mark.parametrize(
    ("moves", "rule", "words"),
    [
        (["stop tycho"], "JO-LAUNCH-2", "1 or 6 away"),
        (["stop stickney"], "JO-SETUP-1", "2 players"),
        (["move nyc"], "JO-LAUNCH-2", "Not now"),
        (["stop tharsis", "move copernicus"], "JO-MOVE-1", "the way the junk went"),
        (["stop tharsis", "move mumbai"], "JO-ORBIT-2", "turn back"),
        (["stop tharsis", "move dakar"], "JO-MOVE-1", "3 away"),
        (["stop tharsis", "move hamilton", "deliver 1"], "JO-REMOTE-2", "no destination"),
        (["stop tharsis", "move hamilton", "deliver 2 lima"], "JO-RULING-7", "not aboard"),
        (["stop tharsis", "move nyc", "draw 9 nyc"], "JO-SETUP-2", "Earth stack"),
        (["stop copernicus", "drop 6 nyc"], "JO-HIT-1", "no 6 NYC"),
        (["stop tharsys"], None, "Did you mean 'tharsis'"),
        (["stpo nyc"], None, "stop nyc"),
    ],
)
def test_a_refusal_names_its_rule_and_the_numbers(example, moves, rule, words):
    with pytest.raises(engines.IllegalMove) as refused:
        play(example, *moves)
    assert refused.value.rule == rule
    assert words in refused.value.reason


def test_a_turn_starts_with_a_launch_from_the_cargo():
    state = position(cargo=["1"], delivered=["3 nyc"])
    assert state.why_not("move tycho").rule == "JO-TURN-1"
    assert state.why_not("launch 3 nyc").rule == "JO-LAUNCH-1"


@pytest.mark.parametrize(("players", "places"), [(2, 23), (3, 23), (4, 26), (5, 28)])
def test_set_up_by_player_count(players, places):
    data = set_up(players=players).position()
    assert [len(tiles) for tiles in data["cities"].values()] == [1] * places
    for each in data["players"]:
        assert (each["at"], each["cargo"][:3], len(each["cargo"])) == ("kepler", ["1", "1", "2"], 6)


def test_five_players_use_every_tile_of_the_rulebook():
    stacks = engines.load("junk-orbit").new(players=5).position()["stacks"]
    assert {name: len(stack) for name, stack in stacks.items()} == {"earth": 37, "moon": 29, "mars": 47}


def test_phobos_and_deimos_are_reached_at_bradbury_and_hellas():
    state = position({}, {}, {}, {}, at="syrtis", cargo=["2", "3"])
    assert cities(state.play("launch 2")) == {"utopia", "stickney", "hellas"}
    assert cities(state.play("launch 3")) == {"elysium", "gulliver", "tharsis", "voltaire"}


@pytest.mark.parametrize(
    ("start", "city", "stack"), [("plato", "kilimanjaro", "earth"), ("tycho", "olympus", "mars")]
)
def test_a_transfer_point_is_refilled_from_its_own_board(start, city, stack):
    stacks = {"stacks": {stack: ["9 lima"]}}
    refill = play(position(at=start, cargo=["1"], extra=stacks), "launch 1", "stop kepler", f"move {city}")
    assert list(map(str, refill.moves())) == ["draw 9 lima"]
    assert "JO-REFILL-2" in refill.play("draw 9 lima").cited()


def test_every_opponent_in_the_city_is_hit_and_ships_share_cities():
    crowd = [{"at": "tycho", "cargo": ["2"]}, {"at": "tycho", "cargo": ["1"]}, {"at": "plato"}]
    after = play(position(*crowd, cargo=["1"]), "launch 1", "stop tycho", "drop 2", "drop 1", "move plato")
    assert junk(after, "tycho") == ["1", "2", "1"]
    assert "JO-MOVE-2" in after.cited()


def finish(mine, theirs, **rulings):
    other = {"at": "lima", "cargo": ["1"], "delivered": theirs}
    empty = {"stacks": {"moon": [], "earth": []}}
    state = position(other, cargo=["1"], delivered=mine, extra=empty, rulings=rulings)
    last = play(state, "launch 1", "stop tycho", "move plato")
    assert last.actor == 1
    return play(last, "launch 1", "stop nyc", "move honolulu")


def test_after_a_failed_refill_each_other_player_has_one_turn_and_the_highest_score_wins():
    over = finish(["5 nyc"], ["2 lima", "2 nyc"])
    assert (over.actor, over.scores(), over.winners()) == (None, (5, 4), (0,))


def test_a_tie_goes_to_more_tiles_then_is_shared():
    assert finish(["4 nyc"], ["2 lima", "2 nyc"]).winners() == (1,)
    assert finish(["4 nyc"], ["4 lima"]).winners() == (0, 1)
    assert finish(["4 nyc"], ["4 lima"], **{"full-tie": "later-seat"}).winners() == (1,)


def both(switch, other, *others, **first):
    return position(*others, **first), position(*others, rulings={switch: other}, **first)


def test_ruling_either_orbit():
    default, changed = both("either-orbit", False, at="olympus", cargo=["1"])
    assert cities(default.play("launch 1")) == {"tycho", "hamilton", "elysium", "arcadia"}
    assert cities(changed.play("launch 1")) == {"elysium", "arcadia"}


def test_ruling_many_switches():
    default, changed = both("many-switches", "no", at="dakar", cargo=["6"])
    assert "JO-RULING-2" in play(default, "launch 6", "stop arcadia").cited()
    assert "arcadia" not in cities(changed.play("launch 6"))


def test_ruling_delivery_hits():
    states = both("JO-RULING-3", "no", {"at": "tycho", "cargo": ["2"]}, cargo=["1 tycho"])
    assert [play(state, "launch 1 tycho", "stop tycho").actor for state in states] == [1, 0]


def test_ruling_self_hit():
    states = both("self-hit", True, cargo=["7", "1"])
    assert [play(state, "launch 7", "stop kepler").moves()[0].verb for state in states] == ["move", "drop"]


def test_ruling_empty_hit():
    states = both("empty-hit", "from-stack", {"at": "tycho"}, cargo=["1"])
    assert [play(state, "launch 1", "stop tycho").actor for state in states] == [0, engines.CHANCE]


def test_ruling_drop_delivers():
    states = both("drop-delivers", "yes", {"at": "tycho", "cargo": ["3 tycho"]}, cargo=["1"])
    assert [play(state, "launch 1", "stop tycho", "drop 3 tycho").scores()[1] for state in states] == [0, 3]


def test_ruling_late_delivery():
    states = both("late-delivery", "yes", cargo=["1"], extra={"cities": {"plato": ["3 plato"]}})
    default, changed = (play(state, "launch 1", "stop tycho", "move plato") for state in states)
    assert default.actor == engines.CHANCE
    assert changed.play("deliver 3 plato").scores()[0] == 3


def test_ruling_empty_cargo():
    extra = {"cities": {"lima": ["2"]}}
    states = both("empty-cargo", "pick-up-first", {"at": "lima"}, cargo=["1", "2"], extra=extra)
    stranded = [play(state, "launch 1", "stop tycho", "move plato", "draw 4 arcadia") for state in states]
    assert "JO-RULING-8" in stranded[0].cited()
    assert [state.play(state.moves()[0]).actor for state in stranded] == [0, 1]


def test_ruling_last_tile_ends():
    states = both("last-tile-ends", "yes", cargo=["1"], extra={"stacks": {"moon": ["2 nyc"]}})
    after = [play(state, "launch 1", "stop tycho", "move plato", "draw 2 nyc") for state in states]
    assert [state.position()["ended_by"] for state in after] == [None, 0]


def test_hairpin_may_turn_back_on_the_new_orbit():
    state = play(position(cargo=["4"], power="hairpin"), "launch 4", "stop tharsis")
    assert cities(state) == {"hamilton", "nyc", "mumbai"}
    assert "JO-SHIP-A1" in state.play("move mumbai").cited()


def test_space_cowboy_delivers_next_door():
    state = position(cargo=["1", "3 kilimanjaro"], power="space-cowboy")
    assert play(state, "launch 1", "stop tycho", "move plato", "deliver 3 kilimanjaro").scores()[0] == 3


def test_long_arm_changes_the_flight_but_not_the_recoil():
    state = position(cargo=["1"], power="long-arm").play("launch 1")
    assert cities(state) == {"tycho", "olympus", "plato", "kilimanjaro"}
    assert cities(state.play("stop olympus")) == {"plato"}


def test_afterburner_may_go_one_farther():
    state = play(position(cargo=["1"], power="afterburner"), "launch 1", "stop tycho")
    assert cities(state) == {"plato", "kilimanjaro"}
    assert "JO-SHIP-A4" in state.play("move kilimanjaro").cited()


def test_magnet_takes_from_a_neighbour_with_two_tiles():
    extra = {"cities": {"kepler": ["2", "3 nyc"], "kilimanjaro": ["1"]}}
    state = play(position(cargo=["1"], power="magnet", extra=extra), "launch 1", "stop tycho", "move plato")
    state = state.play(state.moves()[0])
    assert set(map(str, state.moves())) == {"take 2 from kepler", "take 3 nyc from kepler", "pass"}
    assert player(state.play("take 3 nyc from kepler"))["cargo"] == ["3 nyc"]


def test_rammer_hits_before_picking_up():
    state = position({"at": "plato", "cargo": ["2"]}, cargo=["1"], power="rammer")
    assert player(play(state, "launch 1", "stop tycho", "move plato", "drop 2"))["cargo"] == ["2"]


def test_privateer_takes_the_dropped_tile():
    state = position({"at": "tycho", "cargo": ["2"]}, cargo=["1"], power="privateer")
    assert player(play(state, "launch 1", "stop tycho", "drop 2"))["cargo"] == ["2"]


def test_scattergun_hits_next_door():
    state = position({"at": "olympus", "cargo": ["2"]}, cargo=["1"], power="scattergun")
    assert junk(play(state, "launch 1", "stop tycho", "drop 2"), "olympus") == ["2"]


def test_catcher_keeps_its_tiles_and_catches_the_junk():
    state = position({"at": "tycho", "cargo": ["2"], "power": "catcher"}, cargo=["1"])
    assert player(play(state, "launch 1", "stop tycho"), 1)["cargo"] == ["2", "1"]


def test_bouncer_shoves_the_victim():
    state = position({"at": "tycho", "cargo": ["2"]}, cargo=["1"], power="bouncer")
    assert player(play(state, "launch 1", "stop tycho", "drop 2", "shove olympus"), 1)["at"] == "olympus"


def test_night_sides():
    mine = ["nyc", "nyc", "lima", "tycho", "olympus", "hellas", "tharsis", "limtoc", "swift", "voltaire"]
    others = [{"cargo": ["1"], "delivered": ["1 plato", "1 swift"]}, *[{"cargo": ["1"]}] * 3]
    extra = {"night": True, "ended_by": 1, "stacks": {"moon": []}}
    state = position(*others, cargo=["1"], delivered=[f"1 {city}" for city in mine], extra=extra)
    over = play(state, "launch 1", "stop tycho", "move plato")
    assert over.scores() == (10 + 2 + 2 + 3 + 2 + 5, 2 + 2, 0, 0, 0)


def test_a_view_hides_the_stacks_and_the_others_deliveries(example):
    view = example.view(0)
    assert view["players"][1]["delivered"] == 1
    assert "3 nyc" not in str(view)
    assert all(isinstance(height, int) for height in view["stacks"].values())


def ask(state, name, subject=""):
    question = next(question for question in state.game.questions if question.name == name)
    return question.answer(state, subject, Inquiry(random.Random(0).randrange, lambda done, total: None))


def test_every_delivery_of_the_turn_is_found_and_its_line_scores_what_it_says():
    state = position(cargo=["4 tharsis", "5 hamilton"])
    rows = ask(state, "deliveries").rows
    assert [(row.cells[0], *row.line[1:3]) for row in rows] == [
        ("9", "stop tharsis", "move hamilton"),
        ("5", "stop copernicus", "move hamilton"),
        ("4", "stop tharsis", "move nyc"),
    ]
    assert [play(state, *row.line).scores()[0] for row in rows] == [9, 5, 4]


def test_the_shortest_delivery_may_fetch_the_tile_first():
    state = position(cargo=["1"], extra={"cities": {"plato": ["2 tycho"]}})
    assert [row.cells[1] for row in ask(state, "shortest", "2 tycho").rows] == [
        "1 starter to Tycho",
        "2 Tycho to Tycho",
    ]
    assert "cannot" in ask(position(cargo=["1 seoul"]), "shortest", "1 seoul").summary


def test_opponents_threaten_the_cities_their_cargo_can_reach():
    assert set(ask(position(cargo=["1"]), "threats").marks) == {"city:nyc", "city:honolulu"}


def test_victims_drop_their_tiles_in_turn_order_after_the_launcher():
    """The rulebook says only that each is hit. Turn order is our choice, and saved games depend on it."""
    victim = {"at": "tycho", "cargo": ["1"]}
    state = position({"at": "kepler", "cargo": ["1"]}, victim, victim, extra={"turn": 1}, **victim)
    state, order = play(state, "launch 1", "stop tycho"), []
    while state.moves()[0].verb == "drop":
        order.append(state.actor)
        state = state.play("drop 1")
    assert order == [2, 3, 0]


def test_a_hit_ship_points_at_its_own_copies_of_a_tile_and_cannot_drop_what_it_lacks():
    victim = {"at": "tycho", "cargo": ["1", "2", "1"], "delivered": ["3 nyc", "4 lima"]}
    state = play(position(victim, at="kepler", cargo=["1"]), "launch 1", "stop tycho")
    assert state.places(state.read("drop 1")) == ["cargo:1:0", "cargo:1:2"]
    assert state.places(state.read("drop delivered 4 lima")) == ["delivered:1:1"]
    assert state.why_not("drop delivered 2").reason == "Purple has no 2 starter in their deliveries."


def test_the_catcher_does_not_catch_a_delivered_tile_nor_its_twin():
    catcher = {"at": "tycho", "cargo": ["2"], "power": "catcher"}
    state = position(catcher, extra={"cities": {"tycho": ["1 tycho"]}}, at="kepler", cargo=["1 tycho"])
    state = play(state, "launch 1 tycho", "stop tycho")
    assert (player(state, 1)["cargo"], junk(state, "tycho")) == (["2"], ["1 tycho"])


@pytest.mark.parametrize(("hairpin", "many"), [(False, True), (True, True), (False, False)])
def test_flights_end_where_walking_the_rings_does_with_the_fewest_switches(hairpin, many):
    orbits = position({}, {}, {}, {}, rulings={"many-switches": many}).table.orbits
    rings = {name: board.ring[:: board.spin] for name, board in orbits.boards.items()}

    def walks(city, hops, heading, board=None, switches=0):
        if not hops and (many or switches <= 1):
            yield city, switches
        for name, ring in rings.items() if hops else ():
            switch = board not in (None, name)
            for way in (heading, -heading)[: 1 + (switch and hairpin)] if city in ring else ():
                yield from walks(
                    ring[(ring.index(city) + way) % len(ring)], hops - 1, way, name, switches + switch
                )

    for city, hops, heading in product(orbits.cities, range(1, 13), (1, -1)):
        fewest = dict(sorted(walks(city, hops, heading), reverse=True))
        assert {
            end: path.switches for end, path in orbits.flights(city, hops, heading, hairpin).items()
        } == fewest


def test_a_hit_cites_the_ruling_on_deliveries_only_if_the_tile_was_delivered():
    start = position({"at": "tycho", "cargo": ["2"]}, at="kepler", cargo=["1", "1 tycho"])
    cited = [play(start, f"launch {tile}", "stop tycho").cited() for tile in ("1", "1 tycho")]
    assert ["JO-RULING-3" in rules for rules in cited] == [False, True]


def test_junk_that_goes_once_round_the_moon_spares_its_own_ship_and_says_so():
    state = play(position(at="kepler", cargo=["7"]), "launch 7", "stop kepler")
    assert state.events[-1].text == "Yellow is not hit by their own junk."


def test_the_magnet_points_at_the_tile_that_it_takes():
    extra = {"cities": {"tycho": ["2", "3 nyc"]}, "pending": [{"step": "attract", "seat": 0}]}
    state = position(extra=extra, at="kepler", power="magnet")
    assert [list(state.places(move)) for move in state.moves()] == [["junk:tycho:0"], ["junk:tycho:1"], []]


def test_a_new_game_is_for_two():
    assert engines.load("junk-orbit").new().players == 2
