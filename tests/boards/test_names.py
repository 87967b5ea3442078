"""Whatever an owner calls a city or a player, it can be drawn, typed and put in a ring."""

from xml.etree import ElementTree

import pytest

import engines
from engines.core.language import naming
from explorer.boards import picture
from tests.examples import KEPLER
from tests.panels.test_my_box import correct, owner

NAMES = [
    "Washington, D.C.",
    "Lima, Peru",
    "A,B , C",
    "Straße",
    "İzmir",
    "St. John's (N|L)",
    "{0}: <&>",
    "A\vB",
]


def renamed(city, name):
    return {"values": {"cities": {city: {"name": name}}}}


@pytest.mark.parametrize("game", ["junk-orbit", "cryo", "galaxy-trucker"])
def test_no_character_of_a_player_s_name_breaks_a_picture(game):
    with naming(["\vA\0\x1b\uffff\ud83d", "<&>]]>"]):
        drawn = picture(engines.load(game).position({"players": [{}, {}]}))
    assert "<&>]]>" in "".join(ElementTree.fromstring(drawn.svg).itertext()) and drawn.png(0.1)


@pytest.mark.parametrize("name", NAMES)
def test_a_city_is_drawn_and_typed_by_its_new_name(name):
    state = engines.load("junk-orbit", renamed("tharsis", name)).position(KEPLER)
    drawn = picture(state, {"tharsis": "\f!"}, [("city:kepler", "city:tharsis")])
    assert name.replace("\v", " ") in ElementTree.fromstring(drawn.svg).itertext()
    assert str(state.read(f"launch 4 {name}")) == "launch 4 tharsis"


@pytest.mark.parametrize("name", NAMES)
def test_a_ring_can_be_retyped_with_a_city_s_new_name(name):
    user = owner("junk-orbit", renamed("dakar", name))
    first, second, *rest = user.game.box.boards["earth"].ring
    typed = ", ".join(user.game.name("city", city) for city in (second, first, *rest))
    correct(user, "boards", **{"earth.ring": typed})
    assert user.game.box.boards["earth"].ring == (second, first, *rest)


def test_a_name_that_is_a_list_of_other_cities_is_a_problem():
    (problem,) = engines.load("junk-orbit", renamed("dakar", "Lima, NYC")).my_box.problems()
    assert "Leave its comma out" in problem
