"""An owner's corrections: kept safe, refused when impossible, and made on the board."""

import json
from itertools import permutations
from random import Random

import pytest

import engines
from explorer.analysis import ask
from explorer.analysis.bots import choose
from explorer.boards.browser.export import export_html
from explorer.study import Study, from_link, to_link
from explorer.study.links import pack
from tests.panels.user import User

MINE = {"values": {"cities": {"dakar": {"name": "Nairobi"}}}}
THEIRS = {"values": {"cities": {"dakar": {"name": "Accra"}, "lima": {"name": "Quito"}}}}


def owner(start="junk-orbit", box=None, fragment=""):
    user = User(start, box=box, fragment=fragment)
    user.press("My box")
    return user


def correct(user, table, **typed):
    user.enter("table", table)
    user.press("Use these values", **typed)
    return user.text("status")


def stored(user):
    return (user.kept("box") or {}).get("values")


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
    assert [user.game.name("city", city) for city in ("dakar", "seoul")] == ["Accra", "Busan"]
    user.press("Make its values my box", "Cancel", "Forget mine", "Cancel")
    assert "lima" not in stored(user)["cities"]
    user.press("Forget mine", "Erase my values")
    assert stored(user) is None


def test_a_box_is_shared_as_a_link():
    user = owner(box=MINE)
    user.press("Share my box")
    friend = owner(fragment=user.commands[-1]["text"].lstrip("#"))
    assert friend.spots["city:dakar"].label.startswith("Nairobi")


def test_a_box_from_the_first_release_keeps_its_edition_until_the_owner_asks():
    values = {"tunnels": {"tunnel1": {"energy": 2}}}
    user = owner("cryo", {"base": "1", "values": values})
    user.press("New game", "Start the game")
    assert "d2" in user.game.box.docks
    user.press("My box", "Lay them over the newest", "New game", "Start the game")
    assert "d2" not in user.game.box.docks and stored(user) == values


def test_corrections_keep_one_place_on_the_shelf():
    user = owner()
    places = set()
    for name in ("Accra", "Lagos", "Tunis"):
        correct(user, "cities", **{"dakar.name": name})
        places |= user.browser.entries().keys()
    assert len(places) == 1


def test_correcting_a_drawn_tile_leaves_the_game_where_it_is():
    game = engines.load("junk-orbit")
    study = Study(game)
    study.play("draw 2 arcadia")
    user = owner(study)
    assert "keeps the values" in correct(user, "tiles", **{"earth-01.value": "9"})
    assert user.page.study is study and stored(user) == {"tiles": {"earth-01": {"value": 9}}}
    assert "Nothing on this board changes" in correct(owner(), "night", **{"earth.points": "9"})
    assert any("9 Arcadia" in spot.label for spot in user.spots.values())
    user.press("Play on from here with my box")
    assert ["9 arcadia"] in user.state.position()["cities"].values()


def test_a_corrected_piece_changes_where_it_lies_and_can_be_taken_back():
    user = owner("cryo")
    user.spot("cavern:c1")
    assert "First value" in user.text("side") and "face_up" not in user.text("side")
    assert not any(spot.lit for spot in user.spots.values())
    user.press("Use these values", **{"t1.first": "8", "t1.cost": "nanite"})
    assert "costs 1 nanite and scores 8 and 2" in user.spots["cavern:c1"].label
    user.press("Take back")
    assert "scores 5 and 2" in user.spots["cavern:c1"].label and stored(user) is None
    user.spot("action:space1")
    user.press("Use these values", **{user.html("side").select_one("[name$=face]")["name"]: "card+card"})
    assert user.state.table.stacks[0].top == "card+card"

    ship = {"7,7": "start-cabin 3333", "7,8": str(engines.load("galaxy-trucker").box.tiles[0].rotations[1])}
    user = owner(engines.load("galaxy-trucker").position({"players": [{"ship": ship}, {}]}))
    user.spot("square:0:7,8")
    user.press("Use these values", **{user.html("side").input["name"]: "structure 1230"})
    assert user.state.table.players[0].ship.squares["7,8"].kind == "structure"


def test_a_city_takes_the_name_that_another_had():
    players = [{"cargo": ["1 dakar", "2 cairo"], "at": "kilimanjaro"}, {}]
    user = owner(engines.load("junk-orbit").position({"players": players}))
    user.enter("table", "cities")
    user.enter("dakar.name", "Cairo")
    assert "Two cities" in user.html("side").select_one(".rx-fault").get_text()
    user.enter("cairo.name", "Lagos")
    assert not user.html("side").select(".rx-fault")
    user.press("Use these values")
    correct(user, "tiles", **{"earth-01.destination": "cairo"})
    assert stored(user)["tiles"] == {"earth-01": {"destination": "dakar"}}
    user.play("launch 1 cairo", "stop CAIRO")
    study, game = user.page.study, user.game
    assert [node.text for node in study.node.line()] == ["launch 1 dakar", "stop dakar"]
    assert "Stop it at Cairo" in user.story() and "Stop it at Cairo" in export_html(study)
    assert "Dakar" not in export_html(study) + user.story() + user.story()
    assert from_link(to_link(study)).state == study.state
    typed = game.position({"players": [{"at": "Cairo", "cargo": ["2 Cairo"]}, {"at": "lagos"}]})
    assert [ship.at for ship in typed.table.players] == ["dakar", "cairo"]
    assert game.position(typed.position()) == typed and str(typed.read("launch 2 Cairo")) == "launch 2 dakar"
    question = next(each.name for each in game.questions if each.subjects)
    assert "2 Cairo" in ask(typed, question, "2 Cairo").summary


def test_a_name_can_be_corrected_after_a_tile_uses_it_and_shows_in_the_export():
    study = Study(engines.load("junk-orbit").position({"players": [{"cargo": ["2 arcadia", "1"]}, {}]}))
    study.play("launch 2 arcadia")
    user = owner(study)
    correct(user, "cities", **{"arcadia.name": "Amazonnis"})
    correct(user, "tiles", **{"earth-03.destination": "Amazonnis"})
    correct(user, "cities", **{"arcadia.name": "Amazonis"})
    assert user.game.name("city", "arcadia") == "Amazonis"
    assert "Launch 2 Amazonis" in export_html(user.page.study) and "2 Amazonis" in user.story()
    user.press("To the start", "What if?")
    assert "2 Amazonis" in user.text("side")


@pytest.mark.parametrize(
    ("game", "table", "typed", "cause"),
    [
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
    user.enter("table", table)
    for name, text in typed.items():
        user.enter(name, text)
    (refused,) = user.html("side").select("[aria-invalid]")
    assert refused["name"] == name and cause in refused.find_next(class_="rx-fault").get_text()
    assert cause in correct(user, table, **typed) and stored(user) is None
    values = {}
    for name, text in typed.items():
        row, field = name.split(".")
        values[row] = {field: text.split(", ") if field == "ring" else text}
    assert cause in owner(game, {"base": "1", "values": {table: values}}).text("side")


@pytest.mark.parametrize("name", ["junk-orbit", "cryo", "galaxy-trucker"])
def test_the_shipped_boxes_are_possible_and_every_spot_can_be_clicked(name):
    user = User(name)
    assert engines.load(name).my_box.problems() == engines.load(name, {"base": 1}).my_box.problems() == []
    found = [user.stage.board.corrector.parts_at(user.state, spot, user.game) for spot in user.spots]
    rows = {value[:2] for value in user.game.edition.values()}
    assert any(found) and all(set(parts.rows) <= rows for parts in found if parts)


def test_cities_are_reordered_and_an_outline_is_redrawn_on_the_board():
    user = owner()
    user.spot("city:dakar")
    user.press("Swap with NYC")
    assert user.game.box.boards["earth"].ring[:3] == ("kilimanjaro", "nyc", "dakar")
    user.press("Move it")
    user.spot("city:tycho")
    box = user.game.box
    assert box.boards["moon"].ring[1:3] == ("tycho", "dakar") and "dakar" not in box.boards["earth"].ring
    user = owner("galaxy-trucker")
    user.enter("shown", "1")
    user.press("Redraw the outline")
    user.spot("square:0:4,4")
    user.spot("square:0:4,5")
    user.press("Done")
    assert {"square:0:4,4", "square:0:4,5"} & user.spots.keys() == {"square:0:4,4"}
    assert stored(user)["boards"]["IIA"]["squares"].startswith("#....#.")


def test_a_redrawn_cryo_board_plays_a_whole_game():
    user = owner(engines.load("cryo").position({"players": [{}] * 4}))
    left = user.html("side").progress["value"]
    for clicks in (
        "cavern:c10; Move it; hollow:4:62; All these are right",
        "tunnel:c5-c6; Remove",
        "cavern:c14; Remove; Add a cavern; hollow:4:12; Dig a tunnel; cavern:c13",
        *(f"cavern:{name}; Dig a tunnel; surface:" for name in ("c3", "c4", "c5", "c6", "c7", "c8", "c9")),
        "dock:e6; Move it; berth:4:1:4; ◂ Back",
        *(f"Add a dock; berth:{section}:4:1; ◂ Back" for section in (1, 2, 3, 4)),
    ):
        for click in clicks.split("; "):
            (user.spot if ":" in click else user.press)(click.removesuffix(":"))
    box = user.game.box
    assert (box.caverns["c10"].depth, box.caverns["c10"].across, box.adjacent["e6"]) == (4, 62, ("stasis4",))
    assert {"surface-c9", "c13-c14"} <= box.tunnels.keys() and "c5-c6" not in box.tunnels
    assert (len(box.tunnels), len(box.docks), box.adjacent["k2"]) == (29, 26, ("retrieve",))
    assert int(user.html("side").progress["value"]) > int(left)
    for width in ("980", "390x580"):
        user.post(user.canvases[0], do="room", arg=width)
        boxes = [spot.box for name, spot in user.spots.items() if name.startswith(("cavern:", "tunnel:"))]
        for (x, y, w, h), (left, top, across, down) in permutations(boxes, 2):
            assert not (left < x + w / 2 < left + across and top < y + h / 2 < top + down)
    state, luck = user.game.new(players=2), Random(1)
    while state.actor is not None:
        state = state.play(choose(state, "random", luck))
    assert state.table.over


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        ("2 Crystals", "crystal+crystal"),
        ("1 crystal and 1 organic", "crystal+organic"),
        ("organic, tech", "organic+tech"),
    ],
)
def test_icons_can_be_typed_as_the_board_tells_them(typed, cost):
    user = owner("cryo")
    correct(user, "cavern-tiles", **{"t1.cost": typed})
    assert stored(user) == {"cavern-tiles": {"t1": {"cost": cost}}}


@pytest.mark.parametrize(("name", "cause"), [("", "cannot be empty"), ("x" * 25, "at most 24 characters")])
def test_a_name_of_the_wrong_length_is_refused_in_words(name, cause):
    assert cause in correct(owner(), "cities", **{"dakar.name": name})
