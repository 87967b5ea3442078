import json
from random import Random

import pytest

import engines
from explorer.analysis.bots import play_on
from explorer.play.jobs import _budget
from explorer.study.files import dumps, study_data
from tests.examples import GAMES, MARKUP, branched, kepler
from tests.panels.user import User


@pytest.fixture
def user():
    return User(branched())


@pytest.mark.parametrize("name", GAMES)
def test_pressing_things_at_random_never_meets_a_fault_of_ours(name):
    """`User` raises any exception that the page would have turned into a notice."""
    user, rng, pressed = User(name), Random(1), set()
    for _ in range(150):
        place = rng.choice([name for name, pane in user.panes.items() if pane.html])
        buttons = user.html(place).select("button[data-do]:not([disabled])")
        if buttons and rng.random() < 0.7:
            button = rng.choice(buttons)
            user.use(user.panes[place], button)
            pressed.add(button["data-do"])
        else:
            user.spot(rng.choice(list(user.spots)))
        user.match.stop_bots()
    assert len(pressed) > 8


def test_a_typed_move_that_is_refused_names_its_cause_and_changes_nothing():
    user = User(kepler())
    user.play("launch 4 tharsis")
    before = study_data(user.page.study)
    user.play("stop tycho")
    assert "exactly 4" in user.text("status") and "JO-LAUNCH-2" in user.text("status")
    user.play("stop tharsys")
    assert "'tharsys'" in user.text("status") and "Did you mean 'tharsis'?" in user.text("status")
    assert study_data(user.page.study) == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"game": "junk-orbit",', "mine.json: line 1, column 23"),
        ('{"game": "junk-orbit", "players": [{"at": "keplr"}, {}]}', "Did you mean 'kepler'?"),
        ('{"game": "cryo", "players": [{}, {}]}', "This is a game of Cryo"),
        (b"\x89PNG\r\n", "not UTF-8 text"),
    ],
)
def test_a_broken_file_names_its_cause_and_leaves_the_study_alone(user, content, cause):
    before = study_data(user.page.study)
    user.upload(content)
    assert cause in user.text("above")
    assert study_data(user.page.study) == before


def test_a_saved_study_opens_again(user):
    user.press("Save & share", "Save the study")
    friend = User("junk-orbit")
    friend.upload(user.download)
    assert study_data(friend.page.study) == study_data(branched())


def test_a_study_that_no_longer_replays_opens_with_the_move_marked(user):
    user.upload(dumps(study_data(branched())).replace("stop tharsis", "stop tycho"))
    assert "“stop tycho” no longer replays" in user.text("status")
    assert "⚠ stop tycho" in user.story()


def test_promoting_commenting_and_deleting(user):
    user.press("Promote")
    user.comment("A hit.")
    assert [(node.text, node.comment) for node in user.page.study.mainline()][-1] == (
        "stop copernicus",
        "A hit.",
    )
    user.press("Delete")
    assert "Copernicus" not in user.story() and "Stop it at Tharsis" in user.story()


def test_a_draw_can_be_forced():
    user = User(kepler())
    user.enter("draws", "yes")
    user.play("launch 4 tharsis", "stop tharsis", "move nyc")
    assert "The odds are exact" in user.text("side")
    forced = str(user.state.moves()[-1])
    user.play(forced)
    assert user.page.study.node.text == forced
    user.press("Undo")
    assert user.state.actor == engines.CHANCE


def test_nothing_plays_itself_in_the_editor_and_edits_can_be_taken_back():
    """A ship with no cargo would pick up at once."""
    user = User(kepler())
    user.press("Edit the position")
    for spot in (
        "button:Clear junk",
        "button:+2",
        "city:nyc",
        "city:kepler",
        "button:+3",
        "city:lima",
        "player:0",
    ):
        user.spot(spot)
    position = user.state.position()
    assert position["cities"] == {"kepler": ["2 nyc"]} and position["players"][0]["cargo"] == ["3 lima"]
    assert len(user.page.study.nodes) == 2
    user.press("Take back", "Take back", "Take back")
    assert user.state == kepler() and user.html("side").select_one("[data-do=undo]").has_attr("disabled")


@pytest.mark.parametrize("name", GAMES)
def test_editing_at_random_never_meets_a_fault_of_ours(name):
    user, rng = User(name), Random(2)
    user.press("Edit the position")
    for _ in range(300):
        user.spot(rng.choice(list(user.spots)))
    assert user.page.study.node.edit is not None


def test_users_text_stays_text(user):
    user.comment(MARKUP)
    user.press("Save & share")
    user.enter("title", MARKUP)
    user.press("Copy a link")
    user.play(MARKUP)
    assert MARKUP in user.story()
    user.press("Promote", "Teach")
    assert MARKUP in user.text("side")
    assert not any(user.html(place).select("img, script") for place in user.panes)


def test_a_bot_takes_its_seat_and_undo_returns_to_the_person():
    user = User("junk-orbit")
    user.press("New game")
    user.press("Start the game", bots="greedy", players="2")
    while not any(node.actor == 1 for node in user.page.study.node.line()):
        user.play(str(user.state.moves()[0]))
    assert user.state.actor == 0
    depth = user.page.study.node.depth
    user.press("Undo")
    assert user.state.actor == 0 and user.page.study.node.depth < depth - 1


def test_the_hint_explains_the_best_move_by_its_events():
    user = User(kepler())
    user.press("What if?", "Hint: what is best?")
    assert "Best: Launch 4 Tharsis" in user.text("side") and "5 Hamilton" in user.text("side")


def test_an_answer_says_that_it_is_exact():
    user = User(kepler())
    user.press("What if?", "What can be delivered this turn?")
    assert "Exact" in user.text("side") and "4 Tharsis" in user.text("side")


def test_simulation_gives_intervals_a_plot_and_files(user):
    user.press("Play on from here, many times")
    user.press("Simulate", games="6", bot="random")
    assert "Estimated from 6 samples, with 95% intervals" in user.text("side") and user.html("side").select(
        "[data-chart]"
    )
    user.press("CSV")
    assert len(user.download.splitlines()) == 1 + 6 * 2
    user.press("Undo")
    assert "Estimated" not in user.text("side")


def test_long_work_lets_clicks_through_and_can_be_cancelled(user):
    user.press("Play on from here, many times")
    user.start("Simulate", games="1000000")
    user.start("Undo")
    assert user.page.study.node.text == "launch 4 tharsis" and user.html("status").progress
    user.press("Cancel")
    assert not user.html("status").progress and "Estimated" not in user.text("side")


def test_a_visitors_budget_stops_long_work_but_not_play(user, monkeypatch, request):
    monkeypatch.setenv("RULES_EXPLORER_BUDGET", "0.1")
    _budget.cache_clear()
    request.addfinalizer(_budget.cache_clear)
    user.press("Play on from here, many times")
    user.press("Simulate", games="1000000")
    assert "its share of thinking" in user.text("status")
    user.press("Undo")
    assert user.page.study.node.text == "launch 4 tharsis"


def test_the_result_of_cancelled_work_is_dropped(user):
    results = []
    user.shell.jobs.start("Waiting", lambda progress: user.shell.jobs.stop(), results.append)
    user.wait()
    assert results == []


def test_my_box_labels_a_value_as_the_owners_and_it_travels_in_the_study(user):
    user.press("My box")
    user.enter("table", "cities")
    user.enter("dakar.name", "Nairobi")
    user.press("Save the file")
    assert json.loads(user.download)["values"] == {"cities": {"dakar": {"name": "Nairobi"}}}
    user.press("Save & share", "Copy a link")
    friend = User("junk-orbit")
    friend.press("Open")
    friend.send("open_link", link=user.html("above").select_one("input[readonly]")["value"])
    assert friend.game.edition.label("cities", "dakar", "name") == "owner"
    assert friend.spots["city:dakar"].label.startswith("Nairobi")


def test_my_box_outlasts_another_table_and_another_study(user):
    user.press("My box")
    user.enter("table", "cities")
    user.enter("dakar.name", "Nairobi")
    user.enter("table", "tiles")
    user.press("Use these values")
    user.upload(dumps(study_data(branched())))
    assert user.game.name("city", "dakar") == "Dakar"
    user.press("New game", "Start the game")
    assert user.game.name("city", "dakar") == "Nairobi"
    user.press("My box", "Forget mine", "Erase my values", "New game", "Start the game")
    assert user.game.name("city", "dakar") == "Dakar"


def test_neither_a_typed_move_nor_a_hint_gives_a_hidden_hand_away():
    user = User(engines.load("cryo").position({"players": [{}, {"hand": ["rhino"]}], "turn": 1}))
    user.enter("view", "0")
    user.play("scrab")
    assert "not yours to see" in user.text("status") and "rhino" not in user.text("status")
    user.press("What if?")
    assert user.html("side").select_one("[data-do=hint]").has_attr("disabled")


@pytest.mark.parametrize("name", GAMES)
def test_every_table_of_my_box_and_the_set_up_form_work_as_they_are_shown(name):
    user = User(name)
    user.press("My box")
    for table in user.game.edition.titles():
        user.enter("table", table)
        user.press("Use these values")
        assert "nothing new to use" in user.text("status")
    assert user.game.edition.corrections == {}
    user.press("New game", "Start the game")
    assert user.page.study.options is not None and user.notice is None


def test_a_seats_view_hides_the_others_hand_everywhere():
    hands = {"players": [{"hand": ["crab"]}, {"hand": ["rhino"], "missions": ["moth"]}]}
    user = User(engines.load("cryo").position(hands))
    user.enter("view", "0")
    shown = " ".join(spot.label for spot in user.spots.values()) + user.text("side")
    assert "Crab" in shown and "Rhino" not in shown
    user.press("Who wins?")
    assert "?" in user.html("side").table.get_text()
    user.press("Compare two positions or rules", "Pin this position")
    assert "Moth" not in " ".join(spot.label for spot in user.canvases[1].shown.spots.values())
    user.press("Edit the position")
    assert "rhino" not in user.text("side") and user.match.sight.seat == 0
    user.press("Open all cards")
    assert "rhino" in user.text("side")


def test_a_seats_view_lists_the_dice_but_not_the_deck():
    dealing = play_on(
        engines.load("cryo").new(), lambda state: len(state.position()["players"][1].get("hand", [])) == 3
    )
    dice, deck = User("galaxy-trucker"), User(dealing)
    for user in (dice, deck):
        user.enter("view", "0")
        user.press("What can I do?")
    assert "Roll 7" in dice.text("side") and "not yours to see" in deck.text("side")
