"""Our house rules, one by one and all together. Expected values are worked out from their texts and the editions."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

import engines
from engines import BadInput
from engines.junk_orbit.formats.positions import all_tiles
from explorer.analysis import ask
from explorer.analysis.bots import choose
from explorer.boards.board import Look, board_for
from explorer.boards.galaxy_trucker.art.cards import face_of
from tests.conformance import check_game
from tests.engines.cryo.tables import deploy, drawn, play
from tests.engines.galaxy_trucker.tables import arrival, flight, gone, trucker

GAMES = ("junk-orbit", "cryo", "galaxy-trucker")


def load(name, **house_rules):
    return engines.load(name, house_rules=house_rules)


def ours(name):
    game = engines.load(name)
    return {rule.name: game.house_rules[rule.name] for rule in game.shipped_house_rules}


def moves(state):
    return {str(move) for move in state.moves()}


def orbit(first, second=None, cities=None, more=None, **house_rules):
    players = [first, second or {"at": "lima", "cargo": ["1"]}]
    return load("junk-orbit", **house_rules).position(
        {"players": players, "cities": cities or {}, **(more or {})}
    )


def cryo(first, table=None, **house_rules):
    return load("cryo", **house_rules).position({"players": [first, {}], **(table or {})})


@pytest.mark.parametrize("name", GAMES)
def test_printed_values_give_the_printed_game(name):
    printed = engines.load(name)
    assert len(ours(name)) == 8
    assert load(name, **{id: rule.printed for id, rule in printed.house_rules.items()}) is printed
    assert not [rule for rule in printed.rules.values() if rule.provenance == "house-rule" or rule.changed_by]
    assert "house_rules" not in printed.new().position()


@pytest.mark.parametrize("name", GAMES)
def test_each_has_a_text_which_the_rules_that_it_changes_give_too(name):
    for id, rule in ours(name).items():
        game = load(name, **{id: rule.values[-1]})
        own = game.rules[rule.rule]
        assert own.provenance == "house-rule" and "{" not in own.text
        assert rule.is_switch() or str(rule.values[-1]) in own.text
        assert rule.changes and all(own.text in game.rules[each].text for each in rule.changes)


@pytest.mark.parametrize("typed", [7, "7", " ７ ", 7.0, np.int64(7), "+7"])
def test_a_number_may_be_typed(typed):
    assert (
        engines.load("junk-orbit", house_rules={"Cargo Limit": typed}).house_rules["cargo-limit"].value == 7
    )


@pytest.mark.parametrize(("typed", "value"), [("Yes", True), (np.True_, True), ("off", False), (0, False)])
def test_and_a_switch(typed, value):
    assert load("junk-orbit", thrusters=typed).house_rules["thrusters"].value is value


@pytest.mark.parametrize("typed", [1, 6, -4, 3.5, True, "many", [4], float("nan"), ""])
def test_a_value_that_cannot_be_played_is_refused_with_its_range(typed):
    with pytest.raises(BadInput, match=r"house_rules\.drones: expected a whole number from 2 to 5"):
        load("cryo", drones=typed)


def test_a_misspelt_or_repeated_name_is_refused():
    with pytest.raises(BadInput, match="Did you mean 'drones'"):
        load("cryo", drone=4)
    with pytest.raises(BadInput, match="given twice"):
        load("cryo", drones=4, Drones=5)


# Junk Orbit. A 4 from Kepler can stop at Tharsis; the ship then goes to NYC or Copernicus.

FULL = {"cargo": ["4 tharsis", "1", "1"]}
TURN = ("launch 4 tharsis", "stop tharsis", "move nyc")


def test_junk_that_does_not_fit_stays_and_the_city_is_refilled():
    state = play(orbit(FULL, cities={"nyc": ["2", "3 olympus"]}, cargo_limit=3), *TURN)
    assert moves(state) == {"take 2 from nyc", "take 3 olympus from nyc"}
    assert "HOUSE-CARGO-LIMIT" in state.prompt.also and "HOUSE-CARGO-LIMIT" in state.events[-1].also
    after = drawn(state.play("take 3 olympus from nyc")).position()
    assert after["players"][0]["cargo"] == ["1", "1", "3 olympus"]
    assert after["cities"]["nyc"][0] == "2" and len(after["cities"]["nyc"]) == 2


def test_the_quickest_delivery_respects_the_limit():
    """Against a search that plays every line with the engine, on seeded positions."""

    def delivers(state, tile, turns):
        if tile in state.position()["players"][0]["delivered"]:
            return True
        if state.actor != 0:
            again = state.position() | {"turn": 0}
            again.pop("pending", None)
            return turns > 1 and delivers(state.game.position(again), tile, turns - 1)
        return any(delivers(state.play(move), tile, turns) for move in state.moves())

    rng, cities = random.Random(0), engines.load("junk-orbit").new().table.orbits.cities
    lengths = set()
    for _case in range(16):
        tile = f"3 {rng.choice(cities)}"
        junk = {city: [str(rng.randint(1, 4)) for _tile in range(2)] for city in cities}
        junk[rng.choice(cities)].append(tile)
        state = orbit({"cargo": ["1", "2", "3"]}, {"at": "lima"}, junk, cargo_limit=3, hit_drops=0)
        turns = len(ask(state, "shortest", tile).rows)
        assert (turns in (1, 2)) == delivers(state, tile, 2)
        lengths.add(turns)
    assert {2, 3} <= lengths


@pytest.mark.parametrize(
    ("house_rules", "tiles"),
    [({"starting_tiles": 0}, 3), ({"starting_tiles": 2}, 9), ({"cargo_limit": 4}, 4)],
)
def test_the_starting_cargo(house_rules, tiles):
    assert [len(ship.cargo) for ship in drawn(load("junk-orbit", **house_rules).new()).table.players] == [
        tiles
    ] * 2


@pytest.mark.parametrize(("drops", "left"), [(0, 2), (2, 0), (3, 0)])
def test_tiles_lost_to_a_hit(drops, left):
    state = play(
        orbit(FULL, {"at": "nyc", "cargo": ["1", "2"]}, hit_drops=drops), "launch 4 tharsis", "stop nyc"
    )
    while state.actor == 1:
        state = state.play(state.moves()[0])
    assert len(state.table.players[1].cargo) == left


def test_safe_deliveries():
    victim = {"at": "nyc", "cargo": ["1"], "delivered": ["3 olympus"]}
    state = play(orbit(FULL, victim, safe_deliveries=True), "launch 4 tharsis", "stop nyc")
    assert moves(state) == {"drop 1"}
    assert "HOUSE-SAFE-DELIVERIES" in state.why_not("drop delivered 3 olympus").also


def test_thrusters_reach_where_a_tile_of_one_more_or_less_would():
    def recoils(value, **house_rules):
        state = orbit({"cargo": [str(value)]}, **house_rules).play(f"launch {value}")
        return {move for stop in state.moves() for move in moves(state.play(stop))}

    assert recoils(2, thrusters=True) == recoils(1) | recoils(2) | recoils(3)
    assert recoils(1, thrusters=True) == recoils(1) | recoils(2)


def test_the_bonus_and_the_penalty_count_in_the_score_and_in_answers():
    state = orbit(FULL | {"delivered": ["3 olympus", "2 lima"]}, delivery_bonus=2, cargo_penalty=1)
    assert state.scores() == (5 + 2 * 2 - 3, -1)
    assert ask(state, "deliveries").records()[0]["Points"] == 4 + 2 + 1


def test_a_short_game_ends_with_tiles_in_the_stack():
    stacks = {"stacks": {"earth": ["1 lima", "2 lima"]}}
    assert play(orbit(FULL, more=stacks, short_game=2), *TURN).table.ended_by == 0
    assert drawn(play(orbit(FULL, more=stacks, short_game=1), *TURN)).table.ended_by is None


# Cryo


def test_a_fourth_drone_is_deployed_and_drawn():
    state = cryo({"deployed": ["e1", "l1", "r1"]}, drones=4)
    assert "deploy e2" in moves(state) and "deploy e2" not in moves(cryo({"deployed": ["e1", "l1", "r1"]}))
    assert "All 4" in cryo({"deployed": ["e1", "l1", "r1", "d1"]}, drones=4).why_not("deploy e2").reason
    assert len(load("cryo", drones=4).new().table.players[0].home) == 4


def test_points_for_pods():
    """Cavern c1 gives its leader 5."""
    state = cryo({"pods": 2}, {"caverns": {"c1": {"pods": [4, 0]}}}, pod_points=3, awake_points=2)
    assert state.scores() == (4 * 3 + 2 * 2 + 5, 0)


def test_the_hand_limit():
    state = deploy(cryo({"hand": ["ram", "ram", "moth"]}, hand_limit=2), "launch")
    while "discard ram" not in moves(state):
        assert state.actor == 0
        state = state.play(next(move for move in ("skip", "end") if move in moves(state)))
    assert "HOUSE-HAND-LIMIT" in state.prompt.also and state.play("discard ram").actor == 1


def test_the_set_up_of_cryo():
    """The printed track has 7 stacks."""
    table = drawn(load("cryo", starting_energy=4, short_day=3).new(players=3)).table
    assert [player.stock[-1] for player in table.players] == [4] * 3 and table.track == 4 * 3


def test_room_in_vehicles_and_open_docks():
    position = {"vehicles": ["moth"]}, {"damaged": ["e1"]}
    printed, state = cryo(*position), cryo(*position, vehicle_room=2, open_docks=True)
    assert state.table.room(0) == printed.table.room(0) + 2
    assert moves(state) - moves(printed) == {"deploy e1"}


# Galaxy Trucker, at level II: arriving pays 8 and 6, and looks 4.


def truck(**house_rules):
    return load("galaxy-trucker", **house_rules)


def test_the_timer():
    state = truck(timer_seconds=45).new()
    assert [timer.seconds for timer in state.game.pacing.timers(state, ()) if timer.shown] == [45]


def test_what_a_flight_pays():
    loaded = trucker("7,8 hold 2", goods={"7,8": ["blue", "yellow"]}, lost=3, credits=20)
    game = truck(lost_tile_cost=3, goods_bonus=1, arrival_factor=2, full_price=True)
    state = arrival(loaded, loaded | {"flying": False}, game=game)
    assert state.scores() == (20 + 2 * 8 + 4 + (2 + 4) - 9, 20 + (2 + 4) - 9)
    assert {"HOUSE-LOST-TILE-COST", "HOUSE-ARRIVAL-FACTOR"} <= state.cited()


def test_the_lawyer_halves_the_dearer_losses():
    ship = "7,8 cabin; 7,9 cyan-life-support"
    insured = trucker(ship, aliens={"7,8": "cyan"}, ability="lawyer", lost=5, credits=20)
    printed, dearer = (arrival(insured, game=truck(lost_tile_cost=cost)).scores()[0] for cost in (1, 3))
    assert printed - dearer == (5 // 2) * (3 - 1)


def test_a_harsh_meteor_does_not_bounce():
    smooth = trucker("6,7 structure 0030")
    for game, lost in ((truck(), set()), (truck(harsh_meteors=True), {"6,7"})):
        state = flight("meteor-swarm-1b", smooth, game=game)
        assert gone(state, state.play("roll 7")) == lost


def test_extra_meteors_and_stronger_enemies():
    cards = truck(extra_meteors=2, enemy_strength=-3).box.cards
    assert [" ".join(hit) for hit in cards["meteor-swarm-1a"].hits[2:]] == [
        "small right",
        "large front",
        "small left",
    ]
    armed = trucker("6,7 cannon; 7,8 structure; 6,8 cannon; 7,6 hold 2")
    assert "load yellow 7,6" in moves(
        flight("smugglers-1", armed, game=truck(enemy_strength=-3)).play("accept")
    )


@pytest.mark.parametrize("width", [None, 390])
def test_the_longest_swarm_fits_its_card(width):
    game = truck(extra_meteors=3)
    face = face_of(game, game.box.cards["meteor-swarm-3b"], width)
    assert len(face.boxes) == 7 + 3
    assert all(x + w <= face.width and y + h <= face.height for x, y, w, h in face.boxes)


# All together


def census(state):
    table, values = state.table, state.table.box.values
    if state.game.id == "junk-orbit":
        assert max(len(ship.cargo) for ship in table.players) <= (values.cargo_limit or 999)
        return all_tiles(table)
    if state.game.id == "cryo":
        return Counter(len(player.home + player.deployed) == values.drones for player in table.players)
    return all(set(state.game.house_rules_in_force) <= set(player.modifiers) for player in table.players)


def extremes(name):
    """Every combination of each house rule's lowest and highest value."""
    rules = ours(name)
    ends = product(*((rule.values[0], rule.values[-1]) for rule in rules.values()))
    return [dict(zip(rules, values, strict=True)) for values in ends]


def options_for(name, number):
    players = {"players": 2 + number % 3}
    if name == "junk-orbit":
        return {"players": 2 + number % 4, "powers": ("off", "A", "B")[number % 3]}
    if name == "cryo":
        return players
    more = {"expansion": True, "rough_roads": 2} if number % 2 else {"trek": number % 10 == 0}
    return players | more | {"level": 1 + number // 3 % 3, "ships": "ready", "may_give_up": number % 5 == 0}


@pytest.mark.parametrize("name", GAMES)
def test_every_combination_of_extreme_values_plays_to_the_end(name):
    for number, house_rules in enumerate(extremes(name)):
        rng, state = random.Random(number), load(name, **house_rules).new(**options_for(name, number))
        for _move in range(20_000):
            if state.actor is None:
                break
            state = state.play(state.draw(rng.randrange) if state.actor < 0 else rng.choice(state.moves()))
        assert state.actor is None, house_rules


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("number", [0, 85, 170, 255])
def test_extremes_conform(name, number):
    start = load(name, **extremes(name)[number]).new(**options_for(name, number + 1))
    check_game(start, number, census, thorough=0.05, secrets=False)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("number", [0, 127, 255])
def test_bots_play_them_and_boards_draw_them(name, number):
    game, rng, board = load(name, **extremes(name)[number]), random.Random(number), board_for(name)
    state, seen = game.new(**options_for(name, 2)), {"": board.opening(game)}
    assert not game.editor.problems(seen[""].table)
    while state.actor is not None:
        seen[state.prompt.rule] = state
        state = state.play(choose(state, "greedy", rng))
    for each in (*seen.values(), state):
        scene = board.draw(Look(each, room=(390, 580)))
        for spot in scene.spots.values():
            x, y, w, h = spot.box
            assert -1 <= x <= scene.width - w + 1 and -1 <= y <= scene.height - h + 1
