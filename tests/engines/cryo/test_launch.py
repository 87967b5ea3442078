from tests.engines.cryo.tables import choices, deploy, play, player, pods, position, refused, stock

KATE = {"tech": 2, "nanites": 1, "energy": 3, "pods": 4, "vehicles": ["rhino"]}


def launching(table=None, rulings=None, **changes):
    return deploy(position(table=table, rulings=rulings, **KATE | changes), "launch", "launch rhino")


def test_kate_s_rhino_settles_three_pods_and_one_for_3_energy_2_tech_and_a_nanite():
    state = play(launching(), "tunnel c1-c2", "settle c1 3 c2 1")
    assert (pods(state, "c1"), pods(state, "c2")) == ([3, 0], [1, 0])
    assert (stock(state), player(state)["pods"], player(state)["vehicles"]) == ({}, 0, [])
    assert state.position()["discard"] == ["rhino"]


def test_a_launch_needs_a_vehicle_with_a_pod():
    assert refused(deploy(position(**KATE), "launch"), "launch moth") == "CRYO-LAUNCH-2"
    assert refused(deploy(position(**KATE | {"pods": 0}), "launch"), "launch rhino") == "CRYO-LAUNCH-2"


def test_a_tunnel_must_touch_a_face_up_cavern_and_be_within_reach():
    state = launching(energy=2)
    assert refused(state, "tunnel c5-c8") == "CRYO-LAUNCH-3"
    assert refused(state, "tunnel c1-c2") == "CRYO-LAUNCH-4"
    assert refused(state.play("tunnel c1-c5"), "settle c5 4") == "CRYO-LAUNCH-5"


def test_the_cheapest_route_is_paid_and_may_pass_face_down_caverns():
    deep = {"caverns": {"c8": {"cost": "tech"}}}
    state = play(launching(deep, energy=5), "tunnel c5-c8")
    assert stock(state)["energy"] == 5 - (1 + 1 + 2)
    assert refused(launching(deep, {"route": "face-up"}, energy=7), "tunnel c8-c10") == "CRYO-AMB-20"


def test_the_settlement_cost_is_paid_once_a_launch_even_where_one_has_pods():
    state = play(launching({"caverns": {"c1": {"pods": [2]}}}, nanites=0), "tunnel surface-c1", "settle c1 4")
    assert (pods(state, "c1"), stock(state)) == ([6, 0], {"energy": 2})
    assert "CRYO-AMB-21" in state.cited()


def test_both_caverns_must_be_paid_for_and_each_gets_a_pod():
    assert refused(launching(nanites=0).play("tunnel c1-c2"), "settle c1 3 c2 1") == "CRYO-LAUNCH-6"
    assert refused(launching().play("tunnel c1-c2"), "settle c1 4 c2 0") == "CRYO-AMB-22"


def test_pods_left_behind_must_fit_without_the_vehicle():
    state = launching(pods=6).play("tunnel surface-c1")
    assert choices(state, "settle") == {"c1 3", "c1 4"}
    assert (refused(state, "settle c1 2"), refused(state, "settle c1 5")) == ("CRYO-POD-3", "CRYO-LAUNCH-7")


def test_a_cavern_stands_for_the_cheapest_tunnel_to_it():
    state = deploy(position(vehicles=["rhino"], pods=1, tech=2, energy=3), "launch", "launch rhino")
    assert state.places(state.read("tunnel surface-c1")) == ("tunnel:surface-c1", "cavern:c1")
    assert state.places(state.read("tunnel c1-c2")) == ("tunnel:c1-c2",)
