"""An owner's corrections: kept safe, refused when impossible, and made on the board."""

import json
from random import Random

import pytest

import engines
from explorer.analysis.bots import choose
from explorer.boards.browser.export import export_html
from explorer.study import Study, to_link
from explorer.study.links import pack
from tests.panels.user import User

MINE = {"values": {"cities": {"dakar": {"name": "Nairobi"}}}}
THEIRS = {"values": {"cities": {"dakar": {"name": "Accra"}, "lima": {"name": "Quito"}}}}


def owner(start="junk-orbit", box=None, fragment=""):
    user = User(start, stored={"box": box}, fragment=fragment)
    user.press("My box")
    return user


def correct(user, table, **typed):
    user.enter("table", table)
    user.press("Use these values", **typed)
    return user.text("status")


def stored(user):
    return (user.screen.stored["box"] or {}).get("values")


@pytest.mark.parametrize("sent", ["study", "box"])
def test_a_friend_s_link_never_reaches_the_owner_s_box(sent):
    link = (
        to_link(Study(engines.load("junk-orbit", THEIRS)))
        if sent == "study"
        else pack({"format": "edition", **THEIRS})
    )
    user = owner(box=MINE, fragment=link.lstrip("#"))
    user.press("Save the file")
    assert json.loads(user.download)["values"] == stored(user) == MINE["values"]
    correct(user, "cities", **{"seoul.name": "Busan"})
    assert stored(user) == {"cities": {"dakar": {"name": "Nairobi"}, "seoul": {"name": "Busan"}}}
    assert [user.screen.game.name("city", city) for city in ("dakar", "seoul")] == ["Accra", "Busan"]
    user.press("Make its values my box", "Cancel", "Forget mine", "Cancel")
    assert "lima" not in stored(user)["cities"]
    user.press("Forget mine", "Erase my values")
    assert stored(user) is None


def test_a_box_is_shared_as_a_link():
    user = owner(box=MINE)
    user.press("Share my box")
    friend = owner(fragment=user.errands[-1]["text"].lstrip("#"))
    assert friend.spots["city:dakar"].label.startswith("Nairobi")


def test_corrections_keep_one_place_on_the_shelf():
    user = owner()
    places = set()
    for name in ("Accra", "Lagos", "Tunis"):
        correct(user, "cities", **{"dakar.name": name})
        places.add(user.bridge.autosave["opened"])
    assert places == {0} and user.bridge.shelved == {}


def test_correcting_a_drawn_tile_leaves_the_game_where_it_is():
    game = engines.load("junk-orbit")
    study = Study(game)
    study.play("draw 2 arcadia")
    user = owner(study)
    assert "keeps the values" in correct(user, "tiles", **{"earth-01.value": "9"})
    assert user.page.study is study and stored(user) == {"tiles": {"earth-01": {"value": 9}}}
    assert "keep their faces until a new game" in correct(owner(), "night", **{"earth.points": "9"})


def test_a_name_can_be_corrected_after_a_tile_uses_it_and_shows_in_the_export():
    study = Study(engines.load("junk-orbit").position({"players": [{"cargo": ["2 arcadia", "1"]}, {}]}))
    study.play("launch 2 arcadia")
    user = owner(study)
    correct(user, "cities", **{"arcadia.name": "Amazonnis"})
    correct(user, "tiles", **{"earth-03.destination": "Amazonnis"})
    correct(user, "cities", **{"arcadia.name": "Amazonis"})
    assert user.screen.game.name("city", "arcadia") == "Amazonis"
    assert "Launch 2 Amazonis" in export_html(user.page.study) and "2 Amazonis" in user.text("tree")
    user.press("To the start", "What if")
    assert "2 Amazonis" in user.text("what-if")


@pytest.mark.parametrize(
    ("game", "table", "typed", "cause"),
    [
        (
            "junk-orbit",
            "cities",
            {"dakar.name": "Cairo", "cairo.name": "Lagos"},
            "already means another city",
        ),
        ("junk-orbit", "cities", {"dakar.name": "Accra", "lima.name": "accra"}, "Two cities"),
        (
            "junk-orbit",
            "boards",
            {"moon.ring": "kepler, tycho, hamilton, copernicus, kilimanjaro, plato"},
            "Mars is cut off",
        ),
        ("junk-orbit", "tiles", {"earth-01.destination": "stickney"}, "Phobos"),
        ("cryo", "cavern-tiles", {"t5.second": "9"}, "second value"),
        ("cryo", "caverns", {"c3.across": "33"}, "c1 and c3"),
        ("galaxy-trucker", "boards", {"IA.squares": ".##... .##### #####. ####.. .#.##."}, "No roll hits"),
    ],
)
def test_an_impossible_box_is_refused_but_an_old_one_opens_with_its_problems(game, table, typed, cause):
    user = owner(game)
    assert cause in correct(user, table, **typed) and stored(user) is None
    values = {}
    for name, text in typed.items():
        row, field = name.split(".")
        values[row] = {field: text.split(", ") if field == "ring" else text}
    assert cause in owner(game, {"base": "1", "values": {table: values}}).text("tools")


@pytest.mark.parametrize("name", ["junk-orbit", "cryo", "galaxy-trucker"])
def test_the_shipped_boxes_are_possible_and_every_spot_can_be_clicked(name):
    user = User(name)
    assert engines.load(name).box_problems() == engines.load(name, {"base": 1}).box_problems() == []
    found = [user.screen.board.parts_at(user.screen.state, spot, user.screen.game) for spot in user.spots]
    rows = {value[:2] for value in user.screen.game.edition.values()}
    assert any(found) and all(set(parts.rows) <= rows for parts in found if parts)


def test_cities_are_reordered_and_an_outline_is_redrawn_on_the_board():
    user = owner()
    user.spot("city:dakar")
    user.press("Swap with NYC")
    assert user.screen.game.box.boards["earth"].ring[:3] == ("kilimanjaro", "nyc", "dakar")
    user = owner(engines.load("galaxy-trucker").position({"board": "IIA", "players": [{}, {}]}))
    user.spot("square:0:4,5")
    user.press("Add 4,4", "Remove 4,5")
    assert {"4,4", "4,5"} & user.screen.state.table.players[0].ship.hull.squares == {"4,4"}


def test_a_redrawn_cryo_board_plays_a_whole_game():
    user = owner(engines.load("cryo").position({"players": [{}] * 4}))
    left = user.html("tools").progress["value"]
    for spot, *presses in [
        ("cavern:c10", "▼", "▶", "All these are right"),
        ("tunnel:c5-c6", "Remove"),
        ("cavern:c3", "Tunnel to surface"),
        ("dock:e6", "Remove"),
        ("action:stasis4", "Add a dock ▶"),
    ]:
        user.spot(spot)
        user.press(*presses)
    user.press("◂ All components")
    box = user.screen.game.box
    assert (box.caverns["c10"].depth, box.caverns["c10"].across, box.adjacent["e6"]) == (4, 55, ("stasis4",))
    assert "surface-c3" in box.tunnels and "c5-c6" not in box.tunnels
    assert int(user.html("tools").progress["value"]) > int(left)
    state, luck = user.screen.game.new(players=2), Random(1)
    while state.actor is not None:
        state = state.play(choose(state, "random", luck))
    assert state.table.over
