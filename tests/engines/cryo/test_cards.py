"""The eight cards in their four uses."""

import pytest

from tests.engines.cryo.tables import (
    choices,
    deploy,
    drawn,
    play,
    player,
    pods,
    position,
    recalled,
    refused,
    stock,
)

CAVERNS = {"c1": {"pods": [3, 4]}, "c2": {"pods": [2]}, "c5": {"pods": [1]}, "c6": {"pods": [0, 2]}}


def playing(*others, **first):
    """About to play one card."""
    return deploy(position(*others, tech=1, **first), "r4", "use cards", "research 0 1")


def warned(sabotaged, **first):
    """The second player has Early Warning, and the first sabotages Dispatch, where each chamber has 2 pods."""
    table = {"incidents": ["", "", "", "sabotage"], "sabotaged": sabotaged}
    state = position({"upgrades": ["spider"], **first}, deployed=["e1"], table=table)
    state = play(state, "recall", "incident 4")
    return player(state, 0), player(state, 1)


@pytest.mark.parametrize(
    ("card", "gain"),
    [
        ("rhino", {"nanites": 1}),
        ("moth", {"energy": 1}),
        ("ram", {"crystals": 1, "tech": 1}),
        ("crab", {"organics": 1, "crystals": 1}),
        ("shark", {"tech": 1, "organics": 1}),
        ("turtle", {"crystals": 1, "tech": 1}),
        ("mole", {"organics": 1, "crystals": 1}),
        ("spider", {"tech": 1, "organics": 1}),
    ],
)
def test_scrapping_a_card(card, gain):
    state = position(hand=[card]).play(f"scrap {card}")
    assert stock(state) == gain and f"CRYO-{card.upper()}-S" in state.cited()


@pytest.mark.parametrize(
    ("card", "capacity"),
    [
        ("rhino", 4),
        ("moth", 2),
        ("ram", 3),
        ("crab", 4),
        ("shark", 3),
        ("turtle", 3),
        ("mole", 4),
        ("spider", 3),
    ],
)
def test_a_vehicle_carries_its_number_of_pods(card, capacity):
    built = playing(hand=[card]).play(f"vehicle {card}")
    assert f"holds {capacity} pods" in built.events[0].text
    state = position(vehicles=[card], pods=3 + capacity, energy=1, nanites=1)
    assert choices(deploy(state, "launch", f"launch {card}", "tunnel surface-c2"), "settle") == {
        f"c2 {capacity}"
    }


@pytest.mark.parametrize(
    ("card", "rulings", "points"),
    [
        ("rhino", {}, 3),  # c1, c2 and c5
        ("moth", {}, 4),
        ("ram", {}, 3),  # 2 loot and the sunset
        ("crab", {}, 3),  # one's own pods in c1
        ("shark", {}, 3),  # 7 resources
        ("turtle", {}, 4),  # c1 and c2
        ("mole", {}, 2),
        ("spider", {}, 2),  # 1 pod on salvage
        ("spider", {"memorial": "destroyed"}, 6),
    ],
)
def test_a_mission_scores(card, rulings, points):
    state = position(
        crystals=2,
        organics=1,
        tech=3,
        nanites=1,
        energy=4,
        destroyed=3,
        missions=[card],
        incidents=["tech", "card", "sunset"],
        slots={"custom1-gain": "tech", "custom2-cost": "energy"},
        rulings=rulings,
        table={"caverns": CAVERNS, "salvage": {"s1": 0, "s2": 1}},
    )
    end = deploy(state, "e1", "skip", "end")
    assert {line.rule: line.points for line in end.game.sheet(end.table)}["CRYO-SCORE-4"] == (points, 0)
    assert f"CRYO-{card.upper()}-M" in end.cited()


def test_cards_are_played_only_through_a_card_effect():
    assert refused(position(hand=["ram"]), "vehicle ram") == "CRYO-CARD-2"


def test_upgrades_and_missions_must_differ_but_vehicles_need_not():
    state = playing(hand=["ram"], upgrades=["ram"], missions=["ram"], vehicles=["ram"])
    assert (refused(state, "upgrade ram"), refused(state, "mission ram")) == (
        "CRYO-UPGRADE-2",
        "CRYO-MISSION-2",
    )
    assert player(state.play("vehicle ram"))["vehicles"] == ["ram", "ram"]


@pytest.mark.parametrize(
    ("use", "rule"),
    [("upgrade", "CRYO-UPGRADE-1"), ("mission", "CRYO-MISSION-2"), ("vehicle", "CRYO-VEHICLE-1")],
)
def test_there_is_room_for_three_of_each_use(use, rule):
    assert refused(playing(hand=["ram"], **{use + "s": ["moth", "mole", "crab"]}), f"{use} ram") == rule


def test_the_crab_s_capacity_is_a_ruling():
    state = playing(hand=["crab"], rulings={"crab-capacity": "2"}).play("vehicle crab")
    assert "holds 2 pods" in state.events[0].text


def test_visualization_shows_the_face_down_caverns_to_its_owner_alone():
    state = drawn(playing(hand=["rhino"]).play("upgrade rhino"))
    assert len(set(state.view(0)["face_down"].values()) - {"?"}) == 8
    assert set(state.view(1)["face_down"].values()) == {"?"}


@pytest.mark.parametrize(("ruling", "gain"), [("anyone", {"crystals": 1, "organics": 1}), ("own", {})])
def test_visualization_gains_the_cost_of_a_scouted_cavern(ruling, gain):
    table = {"caverns": {"c1": {}}, "face_down": {"c5": "t5"}}
    state = position(
        {"upgrades": ["rhino"]}, nanites=1, energy=1, pods=1, table=table, rulings={"visualization": ruling}
    )
    assert stock(deploy(state, "d1", "use scout", "scout c5"), 1) == gain


@pytest.mark.parametrize(
    ("vehicle", "upgrades", "tunnel", "energy"),
    [
        ("ram", [], "c8-c10", 5),
        ("ram", ["moth"], "c8-c10", 3),
        ("ram", ["moth"], "c5-c8", 2),
        ("moth", [], "c8-c10", 1),
        ("moth", ["moth"], "c8-c10", 1),
    ],
)
def test_fast_charge_halves_the_energy_and_the_moth_pays_one(vehicle, upgrades, tunnel, energy):
    state = position(
        vehicles=[vehicle],
        upgrades=upgrades,
        pods=1,
        energy=6,
        tech=1,
        table={"caverns": {"c8": {"cost": "tech"}}},
    )
    state = deploy(state, "launch", f"launch {vehicle}", f"tunnel {tunnel}", "settle c8 1")
    assert (stock(state), pods(state, "c8")) == ({"energy": 6 - energy}, [1, 0])


def test_access_opens_damaged_docks_that_hold_no_drone():
    state = position(
        {"upgrades": ["ram"], "deployed": ["e3"]}, upgrades=["ram"], table={"damaged": ["e2", "e3"]}
    )
    assert "CRYO-AMB-30" in state.why_not("deploy e3").also
    assert deploy(state, "e2").position()["damaged"] == ["e2", "e3"]


def test_awakening_protocol_wakes_three_pods_for_two_organics():
    state = deploy(position(upgrades=["crab"], organics=3), "d1", "use stasis4")
    assert [stock(state.play(f"wake {count}"))["organics"] for count in (1, 2, 3)] == [3, 2, 1]
    assert refused(state, "wake 4") == "CRYO-DEPLOY-6"


def test_awakening_protocol_adds_a_pod_to_each_vehicle():
    state = position(upgrades=["crab"], vehicles=["moth", "rhino"], pods=3 + 3 + 5, energy=1, nanites=1)
    assert not state.game.editor.problems(state.table)
    assert choices(deploy(state, "launch", "launch moth", "tunnel surface-c2"), "settle") == {"c2 3"}


def test_prototype_buys_the_benefit_of_a_slotted_tile_for_a_tech():
    def slotted(tech):
        state = position(upgrades=["shark"], tech=tech, table={"spaces": {"space1": {"top": "tech+tech"}}})
        return deploy(state, "e1", "use space1", "slot recharge-cost")

    assert stock(slotted(1).play("prototype")) == {"tech": 2}
    assert refused(slotted(0), "prototype") == "CRYO-SHARK-U"


def test_overclock_buys_one_different_action_with_energy_that_the_first_may_give():
    state = position(upgrades=["turtle"], crystals=3, table={"spaces": {"space1": {"top": "tech"}}})
    state = deploy(state, "e1", "use energy", "charge 2")
    assert refused(state, "use energy") == "CRYO-TURTLE-U"
    state = play(state, "use space1", "cash")
    assert (stock(state), state.actor) == ({"crystals": 1, "tech": 1, "energy": 1}, 1)


def test_automation_runs_one_action_without_a_drone():
    slots = {"custom1-gain": "tech", "recharge-cost": "crystal"}
    state = recalled(upgrades=["mole"], slots=slots, deployed=["e1"], home=["custom1", "stasis"]).play(
        "land compute"
    )
    assert (refused(state, "automate custom1"), refused(state, "automate assemble")) == (
        "CRYO-MOLE-U",
        "CRYO-RETURN-3",
    )
    state = state.play("automate recharge")
    assert stock(state) == {"energy": 1} and not choices(state, "automate")


def test_automation_with_awakening_protocol_wakes_a_pod_for_nothing():
    state = recalled(
        upgrades=["mole", "crab"],
        slots={"stasis-cost": "organic"},
        deployed=["e1"],
        home=["custom1", "recharge"],
    )
    state = play(state, "land compute", "automate stasis", "thaw 2-2")
    assert (player(state)["pods"], stock(state)) == (1, {"crystals": 1})


def test_early_warning_moves_one_pod_to_the_next_chamber():
    saboteur, owner = warned([])
    assert (saboteur["destroyed"], owner["destroyed"], owner["stasis"]["4-2"]) == (2, 1, 3)


def test_early_warning_in_chamber_3_moves_the_pod_to_the_platform_if_there_is_room():
    _saboteur, owner = warned(["4-1", "4-2"], destroyed=4)
    assert (owner["pods"], owner["destroyed"]) == (1, 4 + 1)
    _saboteur, owner = warned(["4-1", "4-2"], destroyed=4, pods=3)
    assert (owner["pods"], owner["destroyed"]) == (3, 4 + 2)


@pytest.mark.parametrize(("destroyed", "after"), [(2, (1, 1)), (0, (0, 0))])
def test_a_new_spider_rescues_a_destroyed_pod(destroyed, after):
    owner = player(playing(hand=["spider"], destroyed=destroyed).play("vehicle spider"))
    assert (owner["pods"], owner["destroyed"]) == after


def test_access_is_cited_only_on_a_damaged_dock():
    state = position(upgrades=["ram"], table={"damaged": ["e2"]})
    assert ["CRYO-RAM-U" in deploy(state, dock).cited() for dock in ("e1", "e2")] == [False, True]


def test_only_an_upgrade_that_lowers_a_fare_is_cited_for_it():
    state = position(upgrades=["ram", "moth"], vehicles=["rhino"], pods=1, tech=2, energy=3)
    cited = deploy(state, "launch", "launch rhino", "tunnel c1-c2").cited()
    assert ("CRYO-MOTH-U" in cited, "CRYO-RAM-U" in cited) == (True, False)


def test_a_card_action_points_at_the_deck_or_at_a_use_of_a_card():
    state = position(hand=["ram"], table={"pending": [{"step": "card-action", "seat": 0}]})
    places = {str(move): state.places(move) for move in state.moves()}
    assert (places["draw"], places["mission ram"]) == (("deck",), ("hand:0:ram:mission",))
