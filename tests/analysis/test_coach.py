"""Winning chances, the expert, hints and reviews."""

from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

import engines
from engines import CHANCE, BadInput
from engines.core.phrases import Report
from explorer.analysis import chances, choose, hint, review, simulate
from explorer.analysis.coach.findings import all_findings
from explorer.analysis.coach.model import model_of
from explorer.analysis.coach.reviews import Review
from explorer.analysis.simulation import simulating
from explorer.lessons import Attempt, lessons
from explorer.lessons.courses import lesson_on
from explorer.lessons.second_try import second_try
from explorer.study import Study, open_study
from tests.analysis.reasons import reason_between
from tests.examples import GAMES, kepler, played_out, thrown_away

ORBIT, CRYO, TRUCKER = map(engines.load, GAMES)


@cache
def played(name, **options):
    return played_out(Study(engines.load(name), **options), "greedy", 1)


def states_of(study):
    return [study.state_at(node) for node in (study.root, *study.mainline())]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("junk-orbit", {"players": 5, "powers": "A", "night": True}),
        ("cryo", {"players": 3}),
        (
            "galaxy-trucker",
            {"players": 4, "trek": True, "ships": "ready", "expansion": True, "rough_roads": 1},
        ),
    ],
)
def test_chances_are_shares_all_through_a_game_and_end_with_its_result(name, options):
    states = states_of(played(name, **options))
    for state in states[::7]:
        for seat in (None, 1):
            found = chances(state, seat)
            assert len(found) == state.players and min(found) >= 0 and sum(found) < 1.0001
    assert [seat for seat, share in enumerate(chances(states[-1])) if share] == list(states[-1].winners())


@pytest.mark.parametrize("name", GAMES)
def test_the_data_file_fits_the_features_and_every_number_of_players(name):
    game = engines.load(name)
    phases, counts = model_of(game).learned.phases, {each["players"] for each in game.judge.set_ups}
    assert phases and counts >= {2, 3, 4}
    seen = {
        feature
        for state in states_of(played(name, players=2))
        for own in game.judge.features(state).seats
        for feature in own
    }
    grouped = {feature for group in game.judge.groups for feature in group.features}
    for phase in phases.values():
        assert seen | grouped <= set(phase.weights) and set(phase.temperature) == counts
    assert {group.rule for group in game.judge.groups} <= set(game.rules)
    assert {lesson_on(name, group.rule) for group in game.judge.groups} <= set(lessons(name))


def test_a_lead_counts_for_more_the_nearer_the_end():
    ships = [
        {"at": "lima", "delivered": ["5 hamilton", "4 tharsis"], "cargo": ["1", "2"]},
        {"at": "lima", "cargo": ["1", "2"]},
    ]
    early = ORBIT.position({"players": ships})
    late = replace(early, table=replace(early.table, stacks=tuple(stack[:1] for stack in early.table.stacks)))
    assert 0.5 < chances(early)[0] < chances(late)[0] > 0.9


def test_chances_say_what_they_assume_and_what_they_were_not_measured_on():
    usual = chances(kepler())
    assert "quick bots" in usual.assumes and usual.doubt == ""
    own = engines.load("junk-orbit", {"values": {"cities": {"dakar": {"name": "X"}}}}, {"self-hit": "yes"})
    assert "an edition of your own, other rulings and the Night sides" in chances(own.new(night=True)).doubt
    assert "no better than the lead in points" in chances(CRYO.new()).doubt
    assert "the Trek" in chances(TRUCKER.new(trek=True)).doubt
    with pytest.raises(BadInput, match="not a seat from 0 to 1"):
        chances(kepler(), 2)


def peeked():
    """Galaxy Trucker's only secret: the first seat has read a pile."""
    state, rng = TRUCKER.new(), Random(0)
    while state.why_not("look 1") or state.actor:
        state = state.play(choose(state, "greedy", rng))
    state = state.play("look 1")
    while state.actor == CHANCE:
        state = state.play(choose(state, rng=rng))
    return state


def with_secrets(name):
    if name == "galaxy-trucker":
        return peeked()
    states = [
        each for each in states_of(played(name, players=2)) if (each.actor or 0) > 0 and each.moves()[1:]
    ]
    return states[len(states) // 2]


@pytest.mark.parametrize("name", GAMES)
def test_nothing_depends_on_what_the_seat_cannot_see(name):
    real = with_secrets(name)
    twin = real.imagine(1, Random(7).randrange)
    assert real != twin and real.view(1) == twin.view(1) and real.actor == 1
    assert chances(real, 1) == chances(twin, 1)
    assert choose(real, "expert", Random(3)) == choose(twin, "expert", Random(3))
    assert hint(real) == hint(twin) and hint(real).reason == hint(twin).reason
    studies, rng = [Study(real), Study(twin)], Random(0)
    for _move in range(40):
        one, two = (study.state for study in studies)
        shared = [move for move in one.moves() if move in two.moves() and move.verb not in ("look", "finish")]
        shared = [move for move in shared if one.play(move).view(1) == two.play(move).view(1)]
        if not shared:
            break
        move = rng.choice(shared)
        for study in studies:
            study.play(move)
    first, second = (review(study, seat=1).data() for study in studies)
    assert first == second and first["chances"]


def test_with_all_cards_open_the_secrets_do_count():
    real = with_secrets("junk-orbit")
    assert len({chances(real.imagine(1, Random(seed).randrange)) for seed in range(4)}) > 1


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("junk-orbit", {"powers": "B"}),
        ("galaxy-trucker", {"expansion": True, "rough_roads": 1}),
        ("galaxy-trucker", {"ships": "free"}),
    ],
)
def test_the_expert_plays_a_game_to_its_end_and_beats_a_random_player(name, options):
    result = simulate(engines.load(name).new(**options), 1, bots=["expert", "random"], seed=1).results[0]
    assert result.winners == (0,)


def test_a_simulation_in_slices_plays_the_same_games():
    slices = list(simulating(kepler(), 3, "greedy", 5, lambda done, total: None))
    assert len(slices) > 30 and slices[-1] == simulate(kepler(), 3, bots="greedy", seed=5)


def test_a_hint_gives_its_reason_and_says_when_moves_are_too_close_to_call():
    best = hint(kepler())
    assert best.reason.rule == "JO-REMOTE-1" and "It delivers" in best.reason.text and not best.close
    mirrored = TRUCKER.position({"phase": "building", "players": [{"bench": {"held": "structure 3333"}}, {}]})
    placements = hint(mirrored)
    assert len({each.move.args[0] for each in placements if each.move.verb == "place"}) > 1
    assert placements.close and placements.verdict.startswith("Too close to call")


def test_a_review_finds_the_thrown_away_deliveries_with_the_better_line_and_its_rule():
    """The 4 could go to Tharsis, and the recoil take the 1 and the 5 to Hamilton: 10 points."""
    study = thrown_away()
    size, found = len(study.nodes), review(study, seat=0)
    worst = found.mistakes[0]
    assert (str(worst.played), str(worst.better)) == ("stop nyc", "stop tharsis")
    assert worst.reason.rule == "JO-REMOTE-1" and worst.loss > 4 and worst.chance > 0.1
    assert [str(move) for move in worst.line[:2]] == ["stop tharsis", "move hamilton"]
    assert len(study.nodes) == size, "a review changes nothing until it is asked to"
    variation = found.add_variation(worst)
    assert variation.parent.children == [worst.node, variation] and "JO-REMOTE-1" in variation.comment
    assert ("city:kepler", "city:tharsis") in variation.parent.arrows
    assert found.graph[-1].chances == (0, 1)
    scores = study.state.scores()
    assert [each[1:] for each in found.shortfalls] == [("JO-SCORE-1", "Deliveries", scores[1] - scores[0])]
    whole = all_findings(found, 3)["Where the game was lost"][0]
    assert (
        whole.text == f"The whole score sheet: Yellow was {scores[1] - scores[0]} points behind the winner."
    )


def test_a_reason_gives_figures_that_can_be_counted_on_the_table():
    """The two tables differ only on one track."""
    state = CRYO.position({"players": [{"crystals": 1, "energy": 1}, {}]})
    stocked = CRYO.position({"players": [{"crystals": 1, "energy": 4}, {}]})
    assert reason_between([stocked], [state]) == Report(
        "CRYO-RES-1", "It leaves Player 1 with 4 energy, not 1."
    )


def test_what_differs_from_world_to_world_is_no_reason():
    one, three, four = (CRYO.position({"players": [{"energy": count}, {}]}) for count in (1, 3, 4))
    assert reason_between([four, three], [one, one]) is None


def test_taking_the_sunset_from_behind_is_a_mistake():
    """Two pods awake against three: the sunset loses 2 to 3 at once, and looting plays on."""
    mine = {"pods": 2, "tech": 2, "organics": 2, "deployed": ["e1"]}
    data = {"players": [mine, {"pods": 3}], "incidents": ["sunset", "tech", "", ""], "track": 0}
    study = Study(CRYO.position(data))
    study.play("recall")
    ended = study.play("incident 1")
    found = review(study, seat=0)
    (mistake,) = [each for each in found.mistakes if each.node is ended]
    assert str(mistake.better) == "incident 2" and mistake.chance > 0.15
    assert "does not end the game while Player 1 is behind" in found.told(mistake).text


def test_the_experts_own_moves_are_not_called_mistakes():
    study, rng = Study(kepler()), Random(0)
    while study.node.turn < 8:
        study.play(choose(study.state, "expert", rng))
    assert review(study).mistakes == []


def test_a_mistake_becomes_a_puzzle_with_a_lesson():
    found = review(thrown_away(), seat=0)
    puzzle = second_try(found, found.mistakes[0])
    assert puzzle.teaching == "deliver"
    for move, verdict in (("stop nyc", "missed"), ("stop tharsis", "solved")):
        attempt = Attempt(puzzle)
        attempt.play(move)
        assert attempt.verdict == verdict


def test_a_roll_that_splits_a_ship_is_bad_luck_and_one_that_misses_is_good():
    """Only a 7 meets this ship's open connector, and all else hangs from that tile."""
    ship = {"6,7": "structure 3333", "7,7": "start-cabin 3000", "6,6": "hold 0100 2", "6,8": "hold 0001 2"}
    player = {
        "ship": ship,
        "humans": "full",
        "goods": {"6,6": ["yellow", "yellow"], "6,8": ["yellow", "yellow"]},
    }
    data = {
        "phase": "flight",
        "card": "meteor-swarm-1c",
        "deck": [],
        "players": [player, {"flying": False, "credits": 9}],
    }
    luck = {}
    for roll in (7, 2):
        study = Study(TRUCKER.position(data))
        study.play(f"roll {roll}")
        luck[roll] = review(study).luck[0]
    assert luck[7] < -5 and luck[2] > 0


def test_a_ships_costly_placements_are_tiles_that_it_built_in_and_lost():
    study = played("galaxy-trucker", level=2)
    study.go(study.mainline()[-1])
    found = review(study, seat=0)
    assert found.placements and "The placements that cost most" in all_findings(found, 3)
    for node, seat, _cost, struck, _what in found.placements:
        ships = (study.state_at(each).table.players[seat].ship for each in (node, struck.parent, struck))
        assert [node.move.args[0] in ship.squares for ship in ships] == [True, True, False]


def test_review_takes_only_what_has_moves_and_survives_edits_and_an_empty_line():
    with pytest.raises(BadInput, match="needs a study or a match"):
        review(kepler())
    study = Study(kepler())
    assert review(study).mistakes == []
    study.play("launch 4 tharsis", "stop nyc")
    study.edit(kepler().position())
    assert review(study).mistakes == []
    study.play("launch 4 tharsis", "stop nyc")
    assert [each.node for each in review(study).mistakes] == [study.node]


@pytest.mark.parametrize(
    ("name", "options", "moves"), [("cryo", {"players": 2}, 220), ("galaxy-trucker", {"level": 2}, None)]
)
def test_the_better_move_solves_the_puzzle_of_each_of_the_worst_mistakes(name, options, moves):
    study = Study(engines.load(name), **options)
    study.play(*(node.move for node in played_out(Study(study.state), "greedy", 2).mainline()[:moves]))
    found = review(study)
    assert found.mistakes
    for mistake in found.mistakes[:3]:
        puzzle = second_try(found, mistake)
        for move, verdict in ((mistake.played, "missed"), (mistake.better, "solved")):
            attempt = Attempt(puzzle)
            attempt.play(str(move))
            assert attempt.verdict == verdict


def test_the_worst_mistakes_include_those_made_while_the_game_was_still_open():
    found = review(thrown_away(), seat=0)
    costs = [(9, 0), (8, 0), (7, 0), (6, 0), (5, 0.01), (3, 0.2)]
    found.mistakes = [SimpleNamespace(loss=loss, chance=chance) for loss, chance in costs]
    assert [each.loss for each in found.worst(5)] == [9, 8, 7, 3, 5]


def test_a_secret_draw_is_told_from_the_side_of_the_seat_that_drew():
    study = Study(CRYO.new())
    rng = Random(1)
    while study.node.turn < 1:
        study.play(choose(study.state, "greedy", rng))
    found = review(study)
    told = {each.node: each.text for each in all_findings(found, 0)["Luck and skill"]}
    assert any(points[node.seen_by] < 0 for node, points in found.swings)
    for node, points in found.swings:
        assert f"Player {node.seen_by + 1}" in told[node]
        assert ("bad luck" in told[node]) == (points[node.seen_by] < 0)


def test_a_ship_in_building_is_not_compared_with_one_in_flight():
    """While building, the alien that the cabin could take is counted already."""
    ship = {
        "7,7": "start-cabin 3333",
        "6,7": "cannon 0010",
        "7,8": "cabin 3333",
        "7,9": "purple-life-support 3333",
    }
    building = TRUCKER.position({"phase": "building", "players": [{"ship": ship}, {}]})
    flying = TRUCKER.position({"players": [{"ship": ship, "humans": "full"}, {}]})
    assert reason_between([building], [flying]) is None


def case(name):
    return open_study(Path(__file__).parents[1] / "cases" / f"{name}.study.json")


def test_giving_up_for_a_certain_0_credits_is_never_advised():
    """Before the first card Amber has no credit, and it takes one to win."""
    study = case("give-up-advice")
    first = next(node for node in study.mainline() if node.text == "fly" and node.actor == 0)
    before = study.state_at(first.parent)
    assert chances(before.play("give-up"))[0] == 0 < chances(before.play("fly"))[0]
    assert [str(each.move) for each in hint(before)] == ["fly"]
    assert str(choose(before, "expert", Random(0))) == "fly"
    for seed in range(2):
        assert "give-up" not in [str(each.better) for each in review(study, 0, seed).mistakes]


@pytest.mark.parametrize(
    ("move", "verdict"), [("load red 7,6", "solved"), ("load red 7,8", "solved"), ("done", "missed")]
)
def test_a_second_try_takes_either_order_of_two_moves(move, verdict):
    found = review(case("two-orders"), seat=0)
    attempt = Attempt(second_try(found, found.mistakes[0]))
    attempt.play(move)
    assert attempt.verdict == verdict


def test_a_decision_is_named_with_its_flight_in_a_trek_and_its_tile_in_building():
    study, rng = Study(TRUCKER, trek=True), Random(0)
    while not study.node.text.startswith("place"):
        study.play(choose(study.state, "greedy", rng))
    tile = study.state.table.players[study.node.actor].ship.squares[study.node.move.args[0]]
    assert Review(study).when(study.node) == f"Building (flight I, {TRUCKER.name('tile', tile)})"


def test_a_shortened_list_of_mistakes_says_how_many_it_leaves_out():
    found = review(thrown_away(), seat=0)
    found.mistakes = found.mistakes[:1] * 5
    assert all_findings(found, 3)["Mistakes"][-1].text == "Other mistakes, not listed: 2."
    assert len(all_findings(found, 5)["Mistakes"]) == 5
