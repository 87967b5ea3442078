"""The checklist, the score pads and copying a ship. The scores are worked out by hand from the rules."""

from random import Random

import pytest

import engines
from engines import BadInput
from engines.galaxy_trucker import build_ship
from engines.galaxy_trucker.formats.grid import read_grid, write_grid
from engines.galaxy_trucker.ship.tiles import KINDS, Tile
from explorer.panels import ShipEditor
from tests.panels.user import User

HULLS = engines.load("galaxy-trucker").box.hulls
TEXT = "I 6,6\n. gun/0010 .\nbat/0100/3 start/3333 gun2/0002/right\n. jet/1000 ."


def pad(game, typed):
    user = User(game, fragment="table=add-up")
    for entry in typed.split(";"):
        user.enter(*entry.strip().split("="))
    rows = (
        [cell.get_text() for cell in row.select("td")]
        for row in user.html("reading").select(".rx-tally tbody tr")
    )
    return {title: list(map(int, points)) for title, *points in rows}, user.html("reading").select_one(
        ".rx-tally"
    ).get_text()


def test_cryo_s_pad_itemises_caverns_and_missions():
    sheet, text = pad(
        "cryo",
        "players=3; high0=7; low0=3; pods0-0=3; pods0-1=1; pods0-2=1; high1=5; low1=2; pods1-1=2; pods1-2=2;"
        "cards-0=2; awake-2=4; shark-1=yes; for-shark-1=7; turtle-1=yes; spider-2=yes; for-spider-2=1; moth-0=yes; for-moth-0=1",
    )
    assert (sheet["Cavern 1"], sheet["Cavern 2"]) == ([7, 0, 0], [0, 2, 2])
    assert (sheet["Stockpile"], sheet["Community"], sheet["Memorial"]) == ([0, 3, 0], [0, 2, 0], [0, 0, 2])
    assert sheet["Total"] == [6 + 7 + 2 + 1, 6 + 2 + 3 + 2, 6 + 2 + 4 + 2] and "goes to Player 1." in text


@pytest.mark.parametrize(
    ("game", "typed", "words"),
    [
        ("cryo", "high0=1; low0=0; pods0-1=1; awake-0=3", "goes to Player 2."),
        ("cryo", "pods0-0=2", "Cavern 1 needs its two values"),
        ("cryo", "high0=4; low0=2; pods0-0=12; awake-0=4", "16 pods for Player 1"),
        ("cryo", "cards-1=-2", "not a number"),
        ("junk-orbit", "tiles-0=6 4; tiles-1=3,3.2; night-1=2", "goes to Purple."),
        ("galaxy-trucker", "place-0=1; place-1=1", "both arrive"),
    ],
)
def test_tie_breaks_and_mistakes(game, typed, words):
    assert words in pad(game, typed)[1]


def test_a_mistake_is_marked_and_told_beside_its_cell_by_the_player_s_name():
    user = User("cryo", fragment="table=add-up")
    for name, text in {"name-1": "Kate", "high0": "5", "pods0-1": "x", "awake-0": "16"}.items():
        user.enter(name, text)
    marked = user.html("reading").select("[aria-invalid]")
    assert [cell["name"] for cell in marked] == ["pods0-1", "awake-0"]
    assert "Cavern 1, Kate: 'x'" in marked[0].find_parent("tr").find_next_sibling().get_text()
    user.enter("pods0-1", "2")
    user.enter("awake-0", "")
    assert [cell["name"] for cell in user.html("reading").select("[aria-invalid]")] == ["low0"]
    user.enter("low0", "2")
    assert "goes to Kate" in user.text("reading")


def test_galaxy_trucker_s_pad():
    sheet, _text = pad(
        "galaxy-trucker",
        "players=3; level=2; expansion=yes; place-0=2; place-1=1; place-2=out; exposed-0=3; exposed-1=5; red-0=1; blue-0=2;"
        "lost-1=2; credits-1=3; red-2=1; yellow-2=2; blue-2=3; ability-2=merchant; ability-1=manager; aliens-1=3",
    )
    assert sheet["Total"] == [6 + 4 + 6, 8 - 2 + 3 + 6, 7 + 5]


@pytest.mark.parametrize(
    ("game", "typed", "words"),
    [
        (
            "cryo",
            {"players": "3"},
            ["We do not know the number for 3 players", "marked 4+ empty", "2 crystals, 1 organic, 2 tech"],
        ),
        ("junk-orbit", {"players": "4"}, ["Earth, Moon, Mars, Phobos.", "marked 5+ back"]),
        (
            "galaxy-trucker",
            {"players": "3", "level": "2", "expansion": "yes"},
            ["remove 68", "2 of level II, 1 of level I."],
        ),
        (
            "galaxy-trucker",
            {"players": "3", "expansion": "yes", "trek": "yes", "a-ship": "yes", "roads": "2"},
            ["ship board IA,", "its compass", "Draw 3 titles", "4-8-12 side", "deck, draw 2"],
        ),
        (
            "galaxy-trucker",
            {"level": "3", "expansion": "yes", "trek": "yes", "a-ship": "yes", "roads": "1"},
            ["ship board IIIA,", "stay out", "keeps what they hold", "cards of earlier flights"],
        ),
        (
            "galaxy-trucker",
            {"expansion": "yes", "trek": "yes", "two-titles": "yes", "handicap": "3"},
            ["Draw 4 titles", "draw 3 from the Rough Roads deck for them alone"],
        ),
    ],
)
def test_the_checklist_follows_the_choices_and_gives_no_stand_in(game, typed, words):
    user = User(game)
    user.press("At the table", "Next ▸")
    for name, value in typed.items():
        user.enter(name, value)
    assert [each for each in words if each not in user.text("reading")] == []
    tasks = user.html("reading").select(".rx-tasks li")
    assert [number for number, task in enumerate(tasks) if task.has_attr("aria-current")] == [1]
    assert user.bridge.status["fragment"] == "table=set-up"


def kind_button(user, tile):
    """A crowded kind is split by capacity or by the sides that it faces, and then by its sides with connectors."""
    sides = tile.covers if tile.barrel is None else [tile.barrel]
    variety = f"×{tile.capacity}" if tile.capacity else "".join("▲▶▼◀"[side] for side in sides)
    title, joins = KINDS[tile.kind].title, f"({len(tile.connectors)} side{'s' * (len(tile.connectors) > 1)})"
    offered = {button["aria-label"] for _pane, button in user.find(".rx-palette button")}
    (label,) = offered & {title, f"{title} {variety}", f"{title} {joins}", f"{title} {variety} {joins}"}
    return label


def copy(user, ship):
    """The clicks that it takes."""
    clicks = 0
    while asked := next(user.find(".rx-ship [aria-pressed=true]"), None):
        tile = ship.squares.get(asked[1]["data-arg"])
        labels = (kind_button(user, tile), str(tile)) if tile else ("Nothing",)
        user.press(*labels)
        clicks += len(labels)
    return clicks


def test_a_level_ii_ship_is_copied_in_at_most_60_clicks_and_flown():
    tiles = engines.load("galaxy-trucker").box.tiles
    ships = (build_ship(HULLS["II"], tiles, Random(seed).randrange, tries=1) for seed in range(99))
    ship = next(ship for ship in ships if len(ship.squares) == 26)
    user = User("galaxy-trucker")
    user.press("At the table", "Copy a ship")
    user.enter("board", "II")
    assert 4 + copy(user, ship) <= 60
    assert user.html("reading").textarea.get_text().strip() == write_grid(ship)
    user.press("Check it and fly")
    assert "The rival" in user.text("reading") and user.html("reading").select(".rx-ship b")
    user.press("Explore its flight")
    mine, rival = user.state.table.players
    assert mine.ship == ship and mine.crew and mine.flying and rival.flying and len(rival.ship.squares) > 15


def test_the_ship_editor_copies_and_pastes_and_names_a_misfit():
    editor = ShipEditor("II")
    user = User(editor, loose=True)
    user.press("Copy a ship quickly")
    user.press("Use this text", grid=TEXT)
    assert (editor.value.hull.name, editor.value.texts()["7,8"]) == ("I", "double-cannon 0002 right")
    user.press("Square 8,7")
    user.enter("misfits", "yes")
    user.press(kind_button(user, Tile.parse("battery 0003 2")), "battery 0003 2", "Check it and fly")
    assert editor.value.texts()["8,7"] == "battery 0003 2" and user.notice.rule.startswith("GT-BUILD")


def test_the_text_grid():
    ship = read_grid(TEXT, HULLS)
    assert ship.texts()["7,6"] == "battery 0100 3" and read_grid(write_grid(ship), HULLS) == ship
    assert read_grid("\ufeff\n" + TEXT.upper().replace("\n", " \r\n\r\n").replace(" ", "\t"), HULLS) == ship
    for bad, cause in (
        (TEXT[6:], "Begin with"),
        (TEXT + " .", "Row 8 has 4"),
        (TEXT.replace("jet", "jot"), "Row 8, column 7"),
    ):
        with pytest.raises(BadInput, match=cause):
            read_grid(bad, HULLS)


def test_a_ship_can_be_copied_from_a_square_that_has_no_neighbour_yet():
    user = User("galaxy-trucker")
    user.press("At the table", "Copy a ship", "Square 8,5")
    user.press(kind_button(user, Tile.parse("cannon 0010")), "cannon 0010")
    assert "gun/0010" in user.html("reading").textarea.get_text()


@pytest.mark.parametrize("going_on", ["Check it and fly", "Explore its flight"])
def test_a_pasted_ship_is_the_one_that_is_checked(going_on):
    user = User("galaxy-trucker", fragment="table=copy-ship")
    user.enter("grid", "a slip")
    user.press(going_on)
    assert "Begin with" in user.notice.text and user.html("reading").textarea.get_text() == "a slip"
    user.enter("grid", TEXT)
    user.press(going_on)
    assert read_grid(user.kept("ship")["grids"][-1], HULLS) == read_grid(TEXT, HULLS)


def test_a_bad_join_with_the_starting_cabin_chooses_the_other_tile():
    user = User("galaxy-trucker", fragment="table=copy-ship")
    user.enter("grid", TEXT.replace("jet/1000", "jet/0100"))
    user.press("Check it and fly")
    assert user.notice.rule == "GT-BUILD-4" and "What lies at 8,7?" in user.text("reading")


def marked(game, typed):
    user = User(game, fragment="table=add-up")
    for entry in typed.split(";"):
        user.enter(*entry.strip().split("="))
    names = " ".join(cell["name"] for cell in user.html("reading").select("[aria-invalid]"))
    return set(names.split()), bool(user.html("reading").select(".rx-sheet"))


ARRIVED = "expansion=yes; place-0=1; place-1=2"


@pytest.mark.parametrize(
    ("game", "typed", "names"),
    [
        (
            "cryo",
            "rhino-0=yes; turtle-0=yes; crab-0=yes; moth-0=yes; ram-0=yes",
            "rhino-0 turtle-0 crab-0 moth-0 ram-0",
        ),
        ("cryo", "cards-1=7", "cards-1"),
        ("cryo", "shark-0=yes; for-shark-0=21", "for-shark-0"),
        ("galaxy-trucker", "players=3; place-0=2; place-1=3; place-2=out", "place-0"),
        ("galaxy-trucker", "players=3; place-0=1; place-1=3; place-2=out", "place-1"),
        ("galaxy-trucker", f"{ARRIVED}; ability-0=lawyer; ability-1=lawyer", "ability-0 ability-1"),
        ("galaxy-trucker", f"{ARRIVED}; ability-1=manager", "aliens-1"),
    ],
)
def test_what_the_rules_forbid_is_marked_and_not_scored(game, typed, names):
    assert marked(game, typed) == (set(names.split()), False)


@pytest.mark.parametrize(
    ("game", "typed", "names"),
    [
        ("cryo", "moth-0=yes; for-moth-0=40", "for-moth-0"),
        ("cryo", "ram-0=yes; for-ram-0=90; mole-1=yes; for-mole-1=30", "for-ram-0 for-mole-1"),
        ("cryo", "moth-0=yes; for-moth-0=7; crab-0=yes; rhino-0=yes; cards-0=6", ""),
        ("junk-orbit", "tiles-0=3 19", "tiles-0"),
        ("junk-orbit", "tiles-1=" + "2 " * 140, "tiles-1"),
        ("galaxy-trucker", "place-0=1; place-1=2; red-0=7; red-1=6", "red-0 red-1"),
        ("galaxy-trucker", "place-0=1; place-1=2; red-0=6; red-1=6", ""),
        ("galaxy-trucker", f"{ARRIVED}; lost-0=60; exposed-1=90", "lost-0 exposed-1"),
    ],
)
def test_what_only_our_box_forbids_is_marked_and_scored(game, typed, names):
    assert marked(game, typed) == (set(names.split()), True)


def test_the_sheet_shows_when_everybody_ends_with_nothing():
    sheet, text = pad("galaxy-trucker", "place-0=out; place-1=out; credits-0=2; lost-0=5")
    assert (sheet["Debts written off"], sheet["Total"]) == ([3, 0], [0, 0]) and "Nobody wins" in text
    assert "Nobody has scored" in pad("cryo", "players=3")[1]


@pytest.mark.parametrize(
    "cells",
    [
        "I 6,5\n\t\tgun/0010\t\n\tbat/0100/3\tstart/3333\tgun2/0002/right\n\t\tjet/1000\t",
        "I\t6,5\t\t\r\n\t\tgun/0010\r\n\tbat/0100/3\tstart/3333\tgun2/0002/right\r\n\t\tjet/1000\r\n\t\t\t\r\n",
        "I\t5,6\t\n\t\t\n.\tgun/0010\t\nbat/0100/3\tstart/3333\tgun2/0002/right\n\tjet/1000\t.",
        "\t\t\n\tI 6,6\n\t\tgun/0010\n\tbat/0100/3\tstart/3333\tgun2/0002/right\n\t\tjet/1000",
    ],
)
def test_a_spreadsheet_s_empty_cells_are_empty_squares(cells):
    assert read_grid(cells, HULLS) == read_grid(TEXT, HULLS)


def test_cells_that_shift_the_starting_cabin_are_refused():
    with pytest.raises(BadInput, match="starting cabin at 7,6"):
        read_grid("I 7,5\nbat/0100/3\tstart/3333", HULLS)


def test_a_ship_with_a_mistake_is_not_explored_without_its_tiles():
    user = User("galaxy-trucker", fragment="table=copy-ship")
    study = user.study
    user.enter("grid", TEXT.replace("jet/1000", "jet/0100"))
    user.press("Explore its flight")
    assert user.study is study and user.notice.rule == "GT-BUILD-4"
    user.enter("grid", TEXT.replace("jet/1000", "shield-booster/1000"))
    user.press("Explore its flight")
    assert "8,7 fell off at launch" in user.notice.text
