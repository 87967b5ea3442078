import pytest

from tests.engines.cryo.tables import choices, drawn, play, player, position, recalled, refused, stock


def sabotage(section=1, sabotaged=(), *others):
    table = {"incidents": ["sabotage"] * 4, "sabotaged": list(sabotaged)}
    return play(position(*others, deployed=["e1"], table=table), "recall", f"incident {section}")


def test_salvage_pays_first_and_its_pods_stay():
    state = position(deployed=["e1"], table={"salvage": {"s1": 0, "s2": 0}}).play("recall")
    assert stock(state) == {"crystals": 1, "organics": 1}
    assert state.position()["salvage"] == {"s1": 0, "s2": 0}
    assert refused(state, "land compute") == "CRYO-RECALL-3"
    assert choices(state, "incident") == {"1", "2", "3", "4"}


def test_loot_is_gained_and_kept_and_its_space_refilled():
    state = recalled(table={"track": 5})
    assert (stock(state), player(state)["incidents"]) == ({"crystals": 1}, ["crystal"])
    assert state.position()["incidents"][0] and state.position()["track"] == 4


def test_early_tokens_come_before_late_ones():
    def next_tokens(track):
        state = position(deployed=["e1"], table={"incidents": ["tech"], "track": track})
        return choices(play(state, "recall", "incident 1"), "reveal")

    assert "energy+energy" in next_tokens(4 * 2) - next_tokens(4 * 2 + 1)


def test_sabotage_destroys_every_pod_in_the_first_whole_chamber_of_its_section():
    state = sabotage(4, ["4-1"], {})
    assert state.position()["sabotaged"] == ["4-1", "4-2"]
    assert [player(state, seat)["destroyed"] for seat in (0, 1)] == [2 + 2, 2 + 2]
    assert not player(state)["incidents"]


def test_an_empty_chamber_takes_the_token_all_the_same():
    state = position({"pods": 1}, pods=1, deployed=["e1"], table={"incidents": ["sabotage"]})
    state = play(state, "recall", "incident 1")
    assert (state.position()["sabotaged"], player(state)["destroyed"]) == (["1-1"], 0)


def test_sabotage_in_a_wrecked_section_goes_to_another():
    state = sabotage(1, ["1-1", "1-2", "1-3"])
    assert choices(state, "sabotage") == {"2", "3", "4"}
    assert "3-1" in state.play("sabotage 3").position()["sabotaged"]


def test_sabotage_does_nothing_once_every_chamber_is_hit():
    chambers = [f"{section}-{number}" for section in "1234" for number in "123"]
    assert "CRYO-AMB-11" in sabotage(1, chambers).cited()


def test_a_drone_that_stayed_blocks_its_dock_and_triggers_nothing():
    state = recalled(deployed=["e1"], home=["custom1", "stasis"], slots={"custom1-gain": "tech"})
    assert refused(state, "land custom1") == "CRYO-RETURN-1"
    assert stock(play(state, "land compute", "end")) == {"crystals": 1}


def test_an_action_works_only_with_all_its_slots_filled():
    state = recalled(slots={"custom2-cost": "crystal", "custom2-gain1": "tech"}).play("land custom2")
    assert "CRYO-RETURN-3" in state.cited() and not choices(state, "run")


@pytest.mark.parametrize(
    ("machine", "slots", "more", "after"),
    [
        ("custom1", {"gain": "organic+tech"}, [], {"crystals": 1, "organics": 1, "tech": 1}),
        ("recharge", {"cost": "crystal"}, [], {"energy": 1}),
        ("assemble", {"cost": "crystal/tech"}, [], {"nanites": 1}),
        (
            "custom2",
            {"cost": "crystal", "gain1": "energy", "gain2": "organic/tech"},
            ["gain tech"],
            {"tech": 1, "energy": 1},
        ),
    ],
)
def test_a_platform_action_trades_its_cost_for_its_benefit_and_keeps_its_tiles(machine, slots, more, after):
    slots = {f"{machine}-{slot}": face for slot, face in slots.items()}
    state = play(recalled(slots=slots), f"land {machine}", "run", *more)
    assert (stock(state), player(state)["slots"]) == (after, slots)


def test_the_platform_s_stasis_control_reaches_any_chamber():
    state = play(recalled(slots={"stasis-cost": "crystal"}), "land stasis", "run")
    assert len(choices(state, "thaw")) == 12
    assert player(state.play("thaw 3-2"))["pods"] == 1


def test_compute_with_a_card_as_its_cost_discards_one_to_play_another():
    state = recalled(slots={"compute-cost": "card"}, hand=["ram", "moth"])
    state = play(state, "land compute", "run", "discard ram", "vehicle moth")
    assert (player(state)["hand"], player(state)["vehicles"]) == ([], ["moth"])


def test_a_later_drone_spends_what_an_earlier_one_gained():
    state = recalled(slots={"custom1-gain": "tech", "assemble-cost": "tech"})
    assert refused(state.play("land assemble"), "run") == "CRYO-RETURN-4"
    assert stock(play(state, "land custom1", "run", "land assemble", "run")) == {"crystals": 1, "nanites": 1}


def test_two_icons_side_by_side_as_a_cost_follow_the_ruling():
    def recharge(ruling):
        state = recalled(slots={"recharge-cost": "crystal+tech"}, tech=1, rulings={"pair-as-cost": ruling})
        return play(state, "land recharge", "run")

    assert stock(recharge("both")) == {"energy": 1}
    assert choices(recharge("either"), "pay") == {"crystal", "tech"}
    state = position(rulings={"pair-as-cost": "never"}, table={"spaces": {"space1": {"top": "tech+tech"}}})
    assert refused(play(state, "deploy e1", "lift stasis", "use space1"), "slot stasis-cost") == "CRYO-AMB-7"


def test_the_sunset_appearing_ends_nothing_and_then_spaces_stay_empty():
    state = position({"deployed": ["l1"]}, deployed=["e1"], table={"incidents": ["tech", "tech"], "track": 0})
    state = play(state, "recall", "incident 1", "land compute", "recall", "incident 2", "land compute")
    assert (state.position()["incidents"], state.actor) == (["sunset", "", "", ""], 0)


def test_resolving_the_sunset_ends_the_game_after_the_drones_land():
    state = recalled(
        deployed=["e1"], slots={"custom1-gain": "tech"}, table={"incidents": ["sunset"], "track": 0}
    )
    state = drawn(play(state, "land custom1", "run", "end"))
    assert (state.actor, stock(state)) == (None, {"tech": 1})
    assert "CRYO-END-1" in state.cited()
