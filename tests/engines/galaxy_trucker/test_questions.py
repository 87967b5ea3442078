"""Exact odds, against values worked out by hand, against every line of play, and against simulation."""

import random
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

import engines
from engines.galaxy_trucker.analysis.odds import exact, sampled
from engines.galaxy_trucker.analysis.wreckage import Wreckage, bits
from engines.galaxy_trucker.flight.adventures.hazards import Sabotage
from engines.galaxy_trucker.flight.hits import RollHit
from explorer.analysis.asking import ask
from explorer.analysis.bots import choose
from tests.engines.galaxy_trucker.tables import GAME, flight, gone, hit_by, play, seat, tiles, trucker

COMING = "Amber: the rolls to come"
GUARDED = "7,6 hold; 6,7 shield 0030; 8,7 battery 3000 2"


def cells(answer):
    return [row.cells for row in answer.rows]


def hits(*texts):
    return [RollHit((0,), *text.split()) for text in texts]


def test_the_heat_map_and_the_losses_of_one_shot_by_hand():
    """An 8 takes 7,8 and cuts off 7,9: 5 rolls. A 9 takes 7,9 alone: 4 rolls. A 7 bounces."""
    answer = ask(hit_by("heavy front", trucker("6,7 hold P030; 7,8 hold; 7,9 hold")), "losses", COMING)
    assert cells(answer) == [("0", "75.0%", "100.0%"), ("1", "11.1%", "25.0%"), ("2", "13.9%", "13.9%")]
    assert {name: mark.text for name, mark in answer.marks.items()} == {
        "square:0:7,8": "14%",
        "square:0:7,9": "25%",
    }
    assert answer.samples == 0 and f"{14 / 36:.2f} tiles" in answer.summary


def test_the_value_of_each_battery_by_hand():
    """Only a 6 threatens, and only the hold: it is lost to one more 6 than there are batteries."""
    player, six = seat(flight("", trucker(GUARDED))), Fraction(5, 36)
    means = [exact(player, hits("small front", "small front"), budget).mean() for budget in range(3)]
    assert means == [1 - (1 - six) ** 2, six**2, 0]
    answer = ask(hit_by("small front, small front", trucker(GUARDED)), "battery", COMING)
    assert [(row[0], row[1], row[3]) for row in cells(answer)] == [
        ("0", "0.26", ""),
        ("1", "0.02", "0.24"),
        ("2", "0.00", "0.02"),
    ]


def test_sabotage_by_hand():
    player, found = seat(flight("", trucker())), Fraction(6 * 6, 36 * 36)
    assert exact(player, [Sabotage((0,), 3)], 0).heat() == {"7,7": 1 - (1 - found) ** 3}


def test_the_wrecks_of_the_odds_are_the_largest_pieces_of_the_ship():
    rng = random.Random(0)
    for lot in range(1, 13):
        ship = seat(GAME.new(level=3, ships="ready").play(f"fleet {lot}")).ship
        wreckage = Wreckage(ship, wired=False)
        while len(ship.squares) > 2:
            struck = rng.sample(sorted(ship.squares), rng.choice([1, 1, 2]))
            left, ship = bits(ship.squares), ship.without(*struck)[0]
            assert wreckage.without(left, bits(struck)) == bits(ship.squares)


def every_line(start, state, chance, wrecks):
    """The engine's own play, with the policy that the odds assume."""
    if not state.table.card.id:
        wrecks[frozenset(gone(start, state))] += chance
    elif state.actor == engines.CHANCE:
        for move, odds in state.odds().items():
            every_line(start, state.play(move), chance * odds, wrecks)
    else:
        wanted = [move for move in state.moves() if move.verb not in ("sling", "boost-shield")]
        every_line(start, state.play(wanted[0]), chance, wrecks)
    return wrecks


@pytest.mark.parametrize("board", ["II", "IA", "IIA", "IIIA"])
@pytest.mark.parametrize(
    "card", ["heavy left, large front", "heavy rear, light front", "large rear, small right"]
)
def test_exact_odds_equal_those_of_playing_every_line(board, card):
    state = GAME.new(ship=board, ships="ready", expansion=True)
    built = seat(play(state, *["roll 1"] * (board == "IA"), "fleet 2")).ship
    one_battery = {built.working("battery")[0]: 1}
    start = hit_by(
        card, trucker(ship=built.texts(), batteries=one_battery), trucker(flying=False), board=board
    )
    expected = every_line(start, start, Fraction(1), Counter())
    heat = Counter()
    for squares, chance in expected.items():
        heat.update(dict.fromkeys(squares, chance))
    assert exact(seat(start), hits(*card.split(", ")), 1).heat() == heat


@pytest.mark.parametrize("card", ["pirates-3", "combat-zone-3", "meteor-swarm-3a"])
def test_exact_odds_agree_with_simulation_on_a_full_level_iii_ship(card):
    state = GAME.new(level=3, ships="ready").play("fleet 4")
    while not seat(state).batteries:
        state = state.play("done")
    dangers = [RollHit((0,), *hit) for hit in GAME.box.cards[card].hits]
    truth = exact(seat(state), dangers, 2).heat()
    sample = sampled(GAME, state.table, 0, dangers, 2, random.Random(0).randrange, 1000).heat()
    assert truth and sample.keys() <= truth.keys()
    for square, chance in truth.items():
        assert abs(sample.get(square, 0) - chance) < 4 * sqrt(chance * (1 - chance) / 1000) + 0.002


def test_under_a_road_that_changes_hits_the_answer_is_an_estimate_with_an_interval():
    """Three rolls for the one hit: the lone cabin survives if none is a 7."""
    answer = ask(hit_by("heavy front", trucker(), rough_roads=["bad-luck"]), "losses", COMING)
    low, high = (int(end) for end in cells(answer)[0][1].split("(")[1].rstrip("%)").split("%–"))
    assert answer.samples == 600 and low <= 100 * (5 / 6) ** 3 <= high


def test_the_best_change_by_hand():
    """The cabin's open connector is hit on a 7 and the hold's on an 8, so covering the cabin saves most."""
    answer = ask(hit_by("small front", trucker("7,8 hold 1003")), "change", COMING)
    first, second = cells(answer)[:2]
    assert (first[0], first[3], second[3]) == ("6,7", f"{5 / 36:.2f}", f"{6 / 36:.2f}")


def test_the_rest_of_the_flight_by_hand():
    """Open Space is the last card: Amber takes 8 for arriving and 4 for looks, and Sky has no engine."""
    state = flight("", trucker("8,7 engine"), trucker(), deck=["open-space-2a"])
    answer = ask(state, "flight", "Amber")
    assert [row[1] for row in cells(answer)] == ["12.00 (12.00–12.00)", "0.00 (0.00–0.00)"]
    assert [row[3][:4] for row in cells(answer)] == ["100%", "0% ("] and answer.samples == 200


def test_over_a_whole_deck_a_tile_is_lost_as_often_as_the_exact_odds_say():
    """The hold is lost if either of the two large meteors rolls a 6."""
    state = flight("", trucker("7,6 hold 0300; 6,7 hold P030"), trucker(), deck=["meteor-swarm-1c"])
    share = int(ask(state, "flight", "Amber").marks["square:0:7,6"].text.rstrip("%"))
    assert abs(share - 100 * (1 - (31 / 36) ** 2)) < 10


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_s_choice_does_not_depend_on_cards_that_only_its_rival_has_seen(bot):
    def choices(cards):
        deck = [{"level": 2, "pile": 1, "card": card} for card in cards]
        me = trucker("8,7 engine; 7,8 battery 2; 8,8 double-engine; 6,7 double-cannon")
        state = flight("open-space-2a", me, trucker("8,7 engine", looked=[1]), deck=deck)
        return [choose(state, bot, random.Random(seed)) for seed in range(5)]

    assert choices(["pirates-2", "meteor-swarm-2b"]) == choices(["planets-2a", "epidemic-2"])


def test_the_editor_is_told_what_could_not_have_come_about():
    odd = {
        "ship": tiles("7,6 hold 2; 7,8 cabin"),
        "goods": {"7,6": ["red"]},
        "aliens": {"7,8": "brown"},
        "humans": {"7,7": 3},
        "at": 3,
    }
    rules = {problem.rule for problem in GAME.editor.problems(flight("", odd).table)}
    assert rules == {"GT-GOODS-1", "GT-CREW-1", "GT-CREW-2", "GT-DAYS-1", "GT-BUILD-1"}


@pytest.mark.parametrize("question", ["losses", "battery", "change"])
@pytest.mark.parametrize(
    ("hit", "unused"),
    [
        ("large front", {"shield boosters", "catapults"}),
        ("heavy front", {"shield boosters"}),
        ("small front", set()),
    ],
)
def test_an_answer_names_the_defences_that_it_leaves_unused(question, hit, unused):
    ship = "6,7 shield; 6,6 shield-booster; 8,7 battery; 7,8 catapult; 7,9 hold"
    summary = ask(hit_by(hit, trucker(ship, goods={"7,9": ["blue"]})), question, COMING).summary
    assert {name for name in ("shield boosters", "catapults") if f"{name} are not used" in summary} == unused
    assert "not used" not in ask(hit_by(hit, trucker(GUARDED)), question, COMING).summary


@pytest.mark.parametrize("road", ["Cosmic Psychosis", "Metal Fatigue", "Space Junk", "Bad Luck"])
def test_an_answer_names_a_road_whose_effect_it_leaves_out(road):
    assert road in ask(hit_by("heavy front", trucker(), rough_roads=[road]), "losses", COMING).summary


def test_on_iia_one_large_meteor_can_be_worth_two_batteries():
    """A 6 or an 8 threatens both double cannons, and each takes its own shot: 10 rolls."""
    twins = trucker("7,6 double-cannon; 7,8 double-cannon; 6,7 battery P030 3")
    answer = ask(hit_by("large front", twins, board="IIA"), "battery", COMING)
    assert [row[1] for row in cells(answer)] == [f"{20 / 36:.2f}", f"{10 / 36:.2f}", "0.00"]


def test_under_murphy_s_law_one_shot_can_be_worth_two_batteries():
    player = trucker("6,7 shield; 8,7 battery 3")
    state = hit_by("light front", player, rough_roads=["murphys-law"], rolls={"murphys-law": 7})
    losses = [row[1][:4] for row in cells(ask(state, "battery", COMING))]
    assert losses[1] != "0.00" and losses[2] == "0.00"


def techie(**fields):
    """Only a 6 or an 8 reaches a tile, and the one battery pays for two shields."""
    ship = "6,7 shield P030; 8,7 battery 1; 7,6 cabin; 8,6 cyan-life-support; 7,8 hold"
    return trucker(ship, aliens={"7,6": "cyan"}, ability="techie", **fields)


def test_the_odds_count_the_techie_s_free_use_and_do_not_call_it_spent():
    state = hit_by("light front, light front", techie())
    outlook = sampled(GAME, state.table, 0, hits("light front", "light front"), 1, random.Random(0).randrange)
    assert outlook.mean() == 0
    assert abs(outlook.spent - (1 - Fraction(26, 36) ** 2)) < 0.05


def test_the_techie_s_free_use_is_back_for_another_card():
    state = hit_by("light front, light front", techie(used=2))
    assert len(cells(ask(state, "losses", COMING))) > 1
    assert len(cells(ask(state, "losses", "Amber: Meteor Swarm 1a"))) == 1


def test_a_vortex_is_judged_without_the_side_that_is_ignored():
    """Vortex 1 has a small and a large meteor from the front. The cabin is plated on its other sides."""
    state = flight("", trucker("7,7 start-cabin 0PPP"), options={"parts": ["cards"]})
    safe, struck = (
        cells(ask(state, "losses", f"Amber: Meteor Vortex 1, ignoring the {side}"))[0][1]
        for side in ("front", "rear")
    )
    assert (safe, struck) == ("100.0%", "83.3%")


def test_a_ship_that_waits_to_embark_is_judged_with_its_batteries():
    choosing = {"ship": tiles("7,6 cabin; 7,5 brown-life-support")}
    state = flight("", choosing, {"ship": tiles(GUARDED)}, phase="launch")
    flying = flight("", trucker(), trucker(GUARDED))
    assert not seat(state, 1).batteries
    assert cells(ask(state, "battery", "Sky: Pirates 2")) == cells(ask(flying, "battery", "Sky: Pirates 2"))


def test_what_would_fall_off_at_launch_is_not_blamed_on_the_card():
    """The booster is joined to no engine, so is gone before the hold can be hit."""
    state = flight("", {"ship": tiles("7,6 hold; 7,8 engine-booster")}, phase="building")
    answer = ask(state, "losses", "Amber: Pirates 2")
    assert "square:0:7,8" not in answer.marks and "square:0:7,6" in answer.marks
    assert "7,8 would fall off at launch" in answer.summary


def test_cells_carry_their_numbers():
    """Of the 36 rolls 5 take two tiles and 4 take one."""
    answer = ask(hit_by("heavy front", trucker("6,7 hold P030; 7,8 hold; 7,9 hold")), "losses", COMING)
    values = [[cell.value for cell in row.entries] for row in answer.rows]
    assert values == [[0, 27 / 36, 1], [1, 4 / 36, 9 / 36], [2, 5 / 36, 5 / 36]]
