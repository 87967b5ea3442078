"""The editor keeps what was entered, and says what else it changed."""

import pytest

import engines
from explorer.analysis import ask
from explorer.analysis.bots import play_on
from tests.engines.galaxy_trucker.tables import GAME as TRUCKER
from tests.engines.galaxy_trucker.tables import days, flight, hit_by, play, seat, tiles, trucker
from tests.examples import kepler
from tests.panels.user import User

CRYO = engines.load("cryo")
SHIELDED = "7,8 battery 2; 7,6 shield"


def editing(state, *spots):
    user = User(state)
    user.press("Edit the position")
    return click(user, *spots)


def click(user, *spots):
    for spot in spots:
        user.spot(spot)
    return user


def changed(user):
    return [line.get_text() for line in user.html("side").select(".rx-changes .rx-bullets li")]


def problems(user):
    return " ".join(each.get_text() for each in user.html("side").select(".rx-problems"))


def put(tile, square):
    return f"kind:{tile.split()[0]}", f"tile:{tile}", f"square:0:{square}"


def test_a_faulty_ship_is_copied_with_its_faults():
    user = editing(TRUCKER.new(), "kind:engine", "tile:engine 1000", "button:brush:turn", "square:0:7,6")
    click(user, *put("cannon 0010", "8,7"), *put("cabin 2001", "7,8"), *put("cabin 1013", "6,8"))
    assert all(rule in problems(user) for rule in ("GT-BUILD-6", "GT-BUILD-7", "GT-BUILD-4"))


def test_an_edit_at_the_second_meteor_goes_on_from_it():
    state = hit_by("small front, small front, small front", trucker(SHIELDED))
    state = play(state, "roll 2", "roll 8")
    assert not state.why_not("shield")
    user = editing(state, "button:tab:players", "button:credits+")
    assert user.state.pending == state.pending and changed(user) == ["Amber, credits: 0 → 1"]


def test_what_if_i_had_a_cannon_right_now():
    """GT-HIT-3: a single cannon in its column shoots a large meteor for nothing."""
    state = hit_by("large front, large rear", trucker("7,8 battery 2; 6,7 double-cannon")).play("roll 7")
    user = editing(state, *put("cannon 0010", "6,7"))
    assert "shoots it down" in user.text("side") and "from the rear" in user.state.prompt.text
    click(user, *put("shield 0013", "6,7"))
    assert "6,7" not in seat(user.state).ship.squares and "is destroyed" in user.text("side")
    assert "6,7" in user.match.drafts.state().table.players[0].ship.squares


def test_what_if_i_had_a_shield_right_now():
    state = hit_by(
        "small front, small rear", trucker("7,8 battery 2", ship=tiles("7,8 battery 2; 7,6 cabin"))
    )
    after = editing(state, *put("shield 0131", "8,7")).state.play("roll 7")
    assert not after.why_not("shield")


def test_in_open_space_the_leader_moves_once():
    """The leader's one engine takes it from day 6 to 7."""
    state = flight("open-space-2a", trucker("8,7 engine"), trucker("8,7 double-engine; 7,8 battery 2"))
    user = editing(state, "button:tab:players", "button:credits+")
    assert days(user.state) == [7, 3] and user.state.actor == 1
    assert seat(user.state, 1).credits == 1, "The editor opens on the ship that was shown."
    click(user, "button:flying")
    assert days(user.state) == [7, 3] and not user.state.table.card.id


def test_a_tile_put_on_a_ship_leaves_the_heap_and_goes_back():
    start = TRUCKER.new()
    user = editing(start, *put("cannon 0010", "6,7"))
    assert len(user.state.table.yard.heap) == len(start.table.yard.heap) - 1
    assert any(line.startswith("Heap: loses") for line in changed(user))
    click(user, "button:tool:erase", "square:0:6,7")
    assert user.state == start


@pytest.mark.parametrize("phase", ["launch", "flight"])
def test_leaving_the_shipyard_brings_crew_batteries_and_places(phase):
    """GT-CREW-1: two humans in each cabin, and full batteries."""
    user = editing(
        TRUCKER.new(), *put("battery 0003 2", "7,8"), "button:tab:players", f"button:phase:{phase}"
    )
    player = user.match.drafts.state().table.players[0]
    assert (player.crew, player.charge, problems(user)) == (2, 2, "")
    assert "Amber, humans at 7,7: 0 → 2" in changed(user)


def test_a_ship_in_flight_with_no_human_is_a_problem():
    user = editing(flight("", trucker()), "player:0", "button:tab:loads", "square:0:7,7")
    assert "no human" in problems(user)


def test_a_board_of_another_level_brings_its_deck():
    """GT-DECK-1: each of the four piles of level III has two cards of that level, and one of each other."""
    user = editing(TRUCKER.new(level=2), "button:tab:players", "button:board:III")
    assert sorted(slot.level for slot in user.state.table.deck) == [1] * 4 + [2] * 4 + [3] * 8
    assert any(line.startswith("Deck: ") for line in changed(user))


def test_a_dead_zone_gets_a_column():
    user = editing(flight("", trucker()), "button:tab:roads", "button:road:dead-zone")
    assert seat(user.state).ship.hull.dead_column == 7 and "Roll for Dead Zone: none → 7" in changed(user)


def test_an_edit_ends_cryo_s_set_up():
    state = play_on(CRYO.new(), lambda state: state.actor == 0)
    user = editing(state, "cavern:c1")
    assert "discard" in state.prompt.text and user.state.prompt.rule == "CRYO-TURN-2"
    assert any(line.startswith("Next: ") for line in changed(user))


def test_flip_swaps_tiles_when_none_of_that_size_is_spare():
    box = CRYO.box
    size = box.caverns["c1"].size
    spaces = [name for name, space in box.caverns.items() if space.size == size]
    count = sum(tile.size == size for tile in box.cavern_tiles.values())
    assert len(spaces) >= count
    state = CRYO.position({"players": [{}] * 4, "caverns": {name: {"pods": [1]} for name in spaces}})
    after = editing(state, "button:flip", "cavern:c1").state
    faces = [[each.table.cavern(name).tile for name in spaces] for each in (state, after)]
    assert faces[0] != faces[1] and sorted(faces[0]) == sorted(faces[1])
    assert after.table.settled(0) == len(spaces)


def test_a_junk_orbit_turn_goes_on_after_an_edit():
    state = play(kepler(), "launch 4 tharsis", "stop tharsis")
    assert editing(state, "button:Night").state.moves() == state.moves()


@pytest.mark.parametrize(
    ("state", "spots", "words"),
    [
        (
            CRYO.position({"players": [{"crystals": CRYO.box.limits[0]}, {}]}),
            ["stock:0:crystals"],
            "The track ends at",
        ),
        (
            CRYO.position({"players": [{"vehicles": ["ram"] * 3}, {}]}),
            ["pile:0:vehicle"],
            "There can be at most 3.",
        ),
        (CRYO.position({"players": [{}, {}]}), ["button:remove", "stock:0:tech"], "That changes nothing."),
        (kepler(), ["button:− Player"], "There cannot be fewer than 2."),
        (TRUCKER.new(), ["button:tab:players", "button:credits−"], "There cannot be fewer than 0."),
        (
            TRUCKER.new(),
            ["button:tab:loads", "button:tool:batteries", "square:0:7,7"],
            "There is no battery at 7,7.",
        ),
    ],
)
def test_a_click_that_is_refused_is_told_in_players_words(state, spots, words):
    user = editing(state, *spots)
    assert user.notice.text.startswith(words) and user.state == state


def test_the_set_up_form_names_seats_and_cards():
    user = User("galaxy-trucker")
    user.press("New game")
    labels = {each.get_text().strip() for _pane, each in user.find("details label")}
    assert {"Amber", "Bad Luck"} <= labels and not {"0", "bad-luck"} & labels
    state = TRUCKER.new(rough_roads=1)
    assert TRUCKER.describe(state, state.read("draw bad-luck")) == "Draw Bad Luck"


def test_an_edit_of_a_finished_junk_orbit_game_forgets_its_last_round():
    players = [{"at": "kepler", "cargo": ["1"]}, {"at": "tycho", "cargo": ["2"]}]
    last = kepler().game.position({"players": players, "ended_by": 1})
    assert "ends before Purple's next turn" in User(last).spots["last-round"].label
    user = editing(last.game.position(last.position() | {"pending": []}), "ship:0", "city:dakar")
    assert user.state.table.ended_by is None and ask(user.state, "threats").rows
    assert any(line.startswith("Last round") for line in changed(user)) and "last-round" not in user.spots
    assert editing(last, "ship:0", "city:dakar").state.table.ended_by == 1


def test_a_finished_cryo_game_goes_on_without_its_sunset():
    over = CRYO.position({"players": [{"incidents": ["tech", "sunset"]}, {}], "over": True})
    user = User(over)
    user.press("Edit the position")
    flip = next(name for name in user.spots if name.endswith("flip"))
    state = click(user, flip, "seat:1").state
    assert state.table.players[0].incidents == ("tech",)
    assert play_on(state, lambda state: state.actor == 0).actor == 0


def test_another_card_does_not_inherit_what_was_counted_on_the_last():
    """GT-QUIT-1: declaring no engine strength ends the flight after that Open Space, and no other card."""
    state = flight("open-space-2a", trucker(), trucker("8,7 double-engine; 7,8 battery 2"))
    assert seat(state).stalled
    drafts = User(state).match.drafts
    drafts.change(lambda position: position.update(card="stardust-2"))
    assert seat(play_on(drafts.state(), lambda state: not state.table.card.id)).flying


def test_a_flight_that_is_taken_up_again_loses_its_titles_prizes():
    drafts = User(flight("", trucker(prizes=4), phase="over")).match.drafts
    drafts.change(lambda position: position.update(phase="flight"))
    assert seat(drafts.state()).prizes == 0
