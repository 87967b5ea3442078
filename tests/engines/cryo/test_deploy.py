from tests.engines.cryo.tables import choices, deploy, drawn, play, player, pods, position, refused, stock


def tile(face, below=0, **first):
    """At a resource space that shows this face."""
    state = position(table={"spaces": {"space1": {"top": face, "below": below}}}, **first)
    return deploy(state, "e1", "use space1")


def test_a_dock_with_a_drone_or_damage_is_closed():
    state = position({"deployed": ["e4"]}, deployed=["e1"], table={"damaged": ["e2"]})
    assert [refused(state, f"deploy {dock}") for dock in ("e1", "e2", "e4")] == ["CRYO-DEPLOY-3"] * 3
    assert len(choices(state, "deploy")) == 22 - 3 + 1


def test_the_launch_dock_holds_any_number_of_drones():
    assert "launch" in choices(position({"deployed": ["launch"] * 3}, deployed=["launch"]), "deploy")


def test_one_must_deploy_with_all_drones_home_and_recall_with_none():
    assert refused(position(), "recall") == "CRYO-RECALL-1"
    assert refused(position(), "skip") == "CRYO-TURN-2"
    assert refused(position(deployed=["e1", "l1", "r1"]), "deploy d1") == "CRYO-DEPLOY-1"


def test_one_adjacent_action_that_can_be_paid_for_may_be_performed():
    state = deploy(position(crystals=1), "e1")
    assert choices(state, "use") == {"space1", "energy"}
    assert refused(state, "use space2") == "CRYO-DEPLOY-4"
    assert refused(state, "use stasis1") == "CRYO-STASIS-1"
    assert play(state, "use energy", "charge 1").actor == state.play("skip").actor == 1


def test_stasis_control_wakes_pods_of_its_section_for_an_organic_each():
    state = deploy(position(organics=4), "d1", "use stasis4")
    assert refused(state, "wake 4") == "CRYO-DEPLOY-6"
    state = state.play("wake 3")
    assert refused(state, "thaw 1-1") == "CRYO-STASIS-1"
    state = play(state, "thaw 4-1", "thaw 4-1")
    assert choices(state, "thaw") == {"4-2", "4-3"}
    state = state.play("thaw 4-3")
    assert (player(state)["pods"], stock(state)) == (3, {"organics": 1})


def test_no_pod_is_woken_without_room():
    state = deploy(position(organics=3, pods=2), "d1", "use stasis4")
    assert choices(state, "wake") == {"1"}
    assert refused(state, "wake 2") == "CRYO-STASIS-2"


def test_a_nanite_stands_in_for_a_resource_but_not_for_energy():
    state = deploy(position(crystals=1, nanites=1), "e1", "use energy", "charge 1")
    assert choices(state, "pay") == {"crystal", "nanite"}
    assert stock(state.play("pay nanite")) == {"crystals": 1, "energy": 1}
    assert "CRYO-RES-3" in deploy(position(nanites=5, pods=1), "d1").why_not("use scout").also


def test_nothing_stands_in_for_a_nanite():
    state = deploy(position(crystals=5, organics=5, tech=5, energy=1, pods=1), "d1")
    assert refused(state, "use scout") == "CRYO-SCOUT-1"


def test_what_is_gained_beyond_the_end_of_a_track_is_lost():
    state = tile("crystal+crystal", crystals=4).play("cash")
    assert stock(state) == {"crystals": 5} and "CRYO-RES-4" in state.cited()


def test_a_tile_gives_both_icons_or_either():
    assert stock(tile("crystal+energy").play("cash")) == {"crystals": 1, "energy": 1}
    state = tile("crystal/tech").play("cash")
    assert choices(state, "gain") == {"crystal", "tech"}
    assert stock(state.play("gain tech")) == {"tech": 1}


def test_a_slotted_tile_gives_nothing_now_and_the_next_is_turned_up():
    state = tile("tech", below=2).play("slot custom1-gain").play("reveal energy")
    assert (stock(state), player(state)["slots"]) == ({}, {"custom1-gain": "tech"})
    assert state.position()["spaces"]["space1"] == {"top": "energy", "below": 1}


def test_a_full_slot_is_freed_only_by_scrapping():
    state = tile("tech", slots={"custom1-gain": "energy"})
    assert refused(state, "slot custom1-gain") == "CRYO-TILE-1"
    state = play(state, "scrap custom1-gain", "slot custom1-gain")
    assert (stock(state), player(state)["slots"]) == ({"energy": 1}, {"custom1-gain": "tech"})


def test_an_empty_stack_gives_what_is_printed():
    state = tile("")
    assert stock(state) == {"crystals": 1} and "CRYO-TILE-3" in state.cited()


def test_crystals_become_energy_and_any_mix_becomes_nanites():
    assert stock(deploy(position(crystals=4), "e1", "use energy", "charge 3")) == {"crystals": 1, "energy": 3}
    state = deploy(position(crystals=1, tech=2, nanites=1), "l4", "use nanites")
    assert choices(state, "refine") == {"crystal", "tech", "crystal+tech", "tech+tech", "crystal+tech+tech"}
    assert stock(state.play("refine crystal+tech+tech")) == {"nanites": 4}


def test_the_card_action_keeps_to_what_was_declared_in_any_order():
    state = deploy(position(tech=3), "r4", "use cards", "research 1 2", "draw", "draw ram")
    assert refused(state, "draw") == "CRYO-RESEARCH-2"
    state = state.play("vehicle ram")
    assert (player(state)["vehicles"], stock(state), state.actor) == (["ram"], {}, 1)
    assert "CRYO-AMB-24" in state.cited()


def test_scouting_turns_up_a_neighbour_and_puts_a_pod_in_it():
    state = deploy(position(nanites=1, energy=1, pods=2), "d1", "use scout")
    assert choices(state, "scout") == {"c3", "c4", "c5", "c6", "c7"}
    assert [refused(state, f"scout {name}") for name in ("c1", "c8", "c13")] == [
        "CRYO-SCOUT-1",
        "CRYO-SCOUT-2",
        "CRYO-SETUP-9",
    ]
    state = drawn(state.play("scout c5"))
    assert (pods(state, "c5"), player(state)["pods"], stock(state)) == ([1, 0], 1, {})


def test_scouting_needs_a_pod():
    assert refused(deploy(position(nanites=1, energy=1), "d1"), "use scout") == "CRYO-SCOUT-3"


def test_a_pod_goes_to_an_empty_salvage_space_and_the_third_needs_three_players():
    state = deploy(position(pods=1, table={"salvage": {"s1": 1}}), "d1", "use assign")
    assert (refused(state, "assign s1"), refused(state, "assign s3")) == ("CRYO-SALVAGE-1", "CRYO-SALVAGE-2")
    assert state.play("assign s2").position()["salvage"] == {"s1": 1, "s2": 0}
    assert "s3" in choices(deploy(position({}, {}, pods=1), "d1", "use assign"), "assign")


def test_up_to_three_pods_return_from_salvage():
    state = deploy(position({}, {}, table={"salvage": {"s1": 0, "s2": 0, "s3": 0}}), "d3", "use retrieve")
    assert player(play(state, "retrieve s1", "retrieve s3", "retrieve s2"))["pods"] == 3
    assert play(state, "retrieve s2", "skip").position()["salvage"] == {"s1": 0, "s3": 0}


def test_one_may_scrap_once_a_turn_at_any_point():
    state = deploy(position(hand=["ram", "moth"]), "e1")
    assert "energy" not in choices(state, "use")
    state = state.play("scrap ram")
    assert refused(state, "scrap moth") == "CRYO-SCRAP-1"
    state = play(state, "use energy", "charge 1")
    assert (stock(state), state.position()["discard"]) == ({"tech": 1, "energy": 1}, ["ram"])
    assert choices(deploy(state, "l1", "skip"), "scrap") == {"moth"}


def test_taking_a_tile_s_benefit_is_not_a_scrap():
    assert choices(tile("tech", hand=["moth"]).play("cash"), "scrap") == {"moth"}


def test_the_hand_is_cut_to_five_at_the_end_of_the_turn():
    state = deploy(position(hand=["ram"] * 4 + ["moth"] * 3), "e1", "skip", "end")
    assert state.prompt.rule == "CRYO-TURN-4"
    state = play(state, "discard ram", "discard moth")
    assert (len(player(state)["hand"]), state.actor) == (5, 1)


def test_an_empty_deck_is_made_anew_from_the_discards():
    def draw(discard):
        state = position(tech=1, table={"deck": [], "discard": discard})
        return deploy(state, "r4", "use cards", "research 1 0", "draw")

    assert {str(move): 3 * odds for move, odds in draw(["ram", "ram", "mole"]).odds().items()} == {
        "draw ram": 2,
        "draw mole": 1,
    }
    assert "CRYO-AMB-31" in draw([]).cited() and not player(draw([]))["hand"]


def test_two_card_icons_give_two_card_actions():
    table = {"spaces": {"space1": {"top": "card+card", "below": 0}}}
    state = deploy(position(hand=["ram", "moth", "mole"], table=table), "e1", "use space1", "cash")
    state = play(state, "upgrade ram", "vehicle moth")
    assert (player(state)["upgrades"], player(state)["vehicles"]) == (["ram"], ["moth"])
    assert refused(state, "mission mole")


def test_a_full_platform_is_told_that_it_has_no_room():
    state = deploy(position(pods=3, organics=1), "d1")
    assert state.why_not("use stasis4").reason == "Your platform and vehicles have room for 0 more pods."


def test_a_return_from_salvage_stops_when_there_is_no_room():
    state = deploy(
        position(pods=2, table={"salvage": {"s1": 0, "s2": 0}}), "d5", "use retrieve", "retrieve s1"
    )
    assert choices(state, "retrieve") == set()


def test_nothing_is_scrapped_in_the_middle_of_a_payment():
    state = deploy(position(crystals=1, nanites=1, hand=["ram"]), "e1", "use energy", "charge 1")
    assert choices(state, "pay") == {"crystal", "nanite"}
    assert (refused(state, "scrap ram"), refused(state, "pay tech")) == ("CRYO-AMB-26", "CRYO-RES-2")
