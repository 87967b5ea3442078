"""Turns, motion, marks, pace and arrows, as the kernel gives them to a browser."""

import json

import engines
from explorer.boards import picture
from explorer.boards.annotation import ARROW
from explorer.boards.browser.export import export_html
from explorer.boards.browser.wire import Wire
from explorer.lessons import Attempt, lessons
from explorer.lessons.lesson import Lesson, Step
from explorer.play import Match
from explorer.study import Study, from_link, to_link
from tests.examples import kepler
from tests.panels.user import User


def scene(user):
    return json.loads(user.canvases[0].scene)


def centre(user, name):
    x, y, w, h = user.spots[name].box
    return [x + w / 2, y + h / 2]


def test_junk_flies_its_counted_path_and_can_be_shown_again():
    user = User(kepler())
    user.play("launch 4 tharsis", "stop tharsis")
    motion = scene(user)["motion"]
    path = motion["events"][0][0]["path"]
    assert len(path) == 1 + 4 and [path[0], path[-1]] == [
        centre(user, f"city:{at}") for at in ("kepler", "tharsis")
    ]
    user.press("Show this turn again")
    assert scene(user)["motion"]["number"] != motion["number"]
    user.press("Undo")
    assert scene(user)["motion"] is None


def against_a_bot():
    user = User(Match(kepler(), bots={1: "greedy"}, seed=0))
    user.enter("pace", "steps")
    user.play("launch 4 tharsis", "stop tharsis", "move nyc")
    return user


def test_a_bot_goes_step_by_step_and_what_it_changed_stays_marked_through_the_next_turn():
    user = against_a_bot()
    assert user.state.actor == 1
    presses = 0
    while user.state.actor == 1:
        user.press("Let the bot move")
        presses += 1
    assert presses == sum(node.actor == 1 and not node.forced for node in user.page.study.mainline()) > 1
    landed = f"city:{user.state.position()['players'][1]['at']}"
    assert landed in scene(user)["changed"]
    user.play(str(user.state.moves()[0]))
    assert landed in scene(user)["changed"]


def test_a_past_turn_is_one_sentence_until_it_is_tapped_or_holds_a_comment_or_a_branch():
    user = against_a_bot()
    user.enter("pace", "quick")
    user.wait()
    assert "2. Computer" in user.story() and "stop tharsis" not in user.story()
    study, (folded,) = user.page.study, user.html("side").select("button.rx-turn")
    assert folded.get_text().startswith(
        "1. Yellow Yellow launches 4 Tharsis; that is its destination: Yellow delivers it for 4; Yellow recoils 4 cities to NYC"
    )
    stop, last = study.mainline()[1], study.node
    stop.comment = "A long shot."
    assert "A long shot." in user.story() and not user.html("side").select("button.rx-turn")
    stop.comment = ""
    study.go(stop.parent)
    study.play("stop hamilton")
    study.go(last)
    assert "Hamilton" in user.story() and not user.html("side").select("button.rx-turn")
    study.delete(stop.parent.children[1])
    user.send("unfold", study.mainline()[0].id)
    assert "city:tharsis" in user.html("side").select(".rx-turn li[data-places]")[1]["data-places"]
    user.send("go", stop.id)
    assert study.node is stop


def test_every_comment_and_branch_of_a_long_game_can_be_found():
    study = Match("cryo", bots={0: "random", 1: "random"}, seed=0).study
    first = next(node for node in study.mainline() if not node.automatic)
    first.comment = "An early doubt."
    user = User(study)
    assert "An early doubt." not in user.story()
    user.press("All branches and comments")
    assert "An early doubt." in user.story()
    user.send("go", first.id)
    assert study.node is first


def test_a_trek_pauses_after_a_flight():
    user = User(Match("galaxy-trucker", bots={1: "greedy"}, seed=1, trek=True, ships="ready"))
    while not user.match.interlude:
        assert user.state.position()["level"] == 1
        user.match.draw() if user.state.actor == engines.CHANCE else user.match.play(
            user.game.strategy.shortlist(user.state)[0]
        )
        user.wait()
    shown = user.stage.viewer.state
    assert shown.position()["phase"] == "over" and shown.scores() == user.state.scores() != (0, 0)
    user.press("Who wins?")
    assert "Order of arrival" in user.text("side") and "flight that has just ended" in user.text("side")
    user = user.reloaded()
    assert "Flight I is over" in user.text("status") and user.stage.viewer.state.scores() == shown.scores()
    depth = user.page.study.node.depth
    user.press("Go on")
    assert user.page.study.node.depth > depth and "is over" not in user.text("status")


def test_arrows_are_kept_with_their_node_and_travel():
    user = User(kepler())
    for arg in ("city:kepler|city:tharsis", "city:nyc", "city:lima", "city:lima", "nowhere"):
        user.post(user.canvases[0], do="point", arg=arg)
    study = from_link(to_link(user.page.study))
    assert study.root.arrows == (("city:kepler", "city:tharsis"), ("city:nyc",))
    user.press("Save & share", "Picture as SVG")
    assert all(ARROW in text for text in (user.download, picture(study).svg, export_html(study)))
    study.play("launch 4 tharsis")
    assert ARROW not in picture(study).svg


def test_a_hint_draws_its_move():
    user = User(kepler())
    assert ARROW not in user.picture()
    user.press("What if?", "Hint: what is best?")
    assert ("city:kepler", "city:tharsis") in user.stage.pointers() and ARROW in user.picture()
    user.press("What can I do?")
    assert ARROW not in user.picture()


def test_answers_in_another_language_are_put_away():
    user = User(engines.load("cryo"))
    user.play(*map(str, user.state.moves()[:1]))
    user.press("Where did I go wrong?", "What if?", "Hint: what is best?")
    assert user.html("side").select(".rx-answer")
    user.enter("language", "ko")
    assert not user.html("side").select(".rx-answer") and ARROW not in user.picture()


def at_step(game, lesson, number):
    user = User(game)
    user.shell.act(lambda: user.learn(Attempt(lessons(game)[lesson], number)))
    return user


def test_the_board_keeps_the_answer_to_a_question_until_it_is_given():
    user = at_step("cryo", "launch", 1)
    assert not any(spot.lit or spot.preview for spot in user.spots.values())
    assert "3" not in user.spots["tunnel:c1-c2"].label
    user.press("3")
    assert "3" in user.spots["tunnel:c1-c2"].label
    user = at_step("junk-orbit", "switch-orbits", 2)
    user.spot("cargo:0:0")
    assert user.stage.picked == {} and "Answer the question" in user.notice.text
    assert "Amber 2" not in at_step("galaxy-trucker", "trek", 0).spots["button:title:power-trucker"].label
    user = at_step("galaxy-trucker", "new-tiles", 0)
    assert "102" not in user.spots["heap"].label + user.html("side").select_one(
        ".rx-log"
    ).get_text() + user.text("status")
    assert user.match.clocks.timers and not user.match.clocks.running


def test_a_learners_own_things_stay_in_place_when_the_turn_passes():
    user = at_step("cryo", "cards", 1)
    user.post(user.canvases[0], do="room", arg="390x580")
    user.press("Show me")
    assert user.state.actor == 1 and not any(spot.lit for spot in user.spots.values())
    ways = user.canvases[0].shown.elsewhere
    assert "stock:0:energy" in user.spots and ways["seat:1"] == "button:view:seat-1"
    assert "It is the turn" not in user.text("status")


def test_a_question_about_a_refused_move_ends_with_the_refusal():
    user = at_step("cryo", "platform", 2)
    user.press("Yes")
    assert user.notice.rule == user.lesson.step.goal.refused


def test_quick_taps_all_turn_the_tile_in_hand_but_play_only_one_move():
    whole = json.loads(Wire().encode(at_step("galaxy-trucker", "tiles", 0).canvases[0].shown, {}))
    repeats = {spot["name"]: spot.get("repeats") for spot in whole["spots"]}
    assert repeats["hand"] and not repeats["square:0:7,6"]


def test_a_meteor_says_what_it_is_on_its_card_and_on_its_way():
    user = at_step("galaxy-trucker", "meteors", 3)
    for spot in ("hit:large:7,8", "term:0"):
        user.post(user.canvases[0], do="ask", arg=spot)
        assert "a large meteor" in user.shell.messages.asked.text and user.shell.messages.rule == "GT-HIT-3"


def test_a_meteor_runs_at_the_small_ships_too():
    players = [{"ship": {"7,7": "start-cabin 3333", "7,8": "hold 0001"}, "humans": "full"}] * 2
    user = User(engines.load("galaxy-trucker").position({"card": "meteor-swarm-1a", "players": players}))
    user.play("roll 8")
    ends = [flight["path"][-1] for event in scene(user)["motion"]["events"] for flight in event]
    assert all(centre(user, f"square:{seat}:7,8") in ends for seat in (0, 1))
    # On each ship the meteor comes first, and then the hold flies off.
    stages = scene(user)["motion"]["events"]
    assert [len(stage) for stage in stages] == [1] * 4 and stages[1][0]["path"][0] == stages[0][0]["path"][-1]


def test_a_ship_being_built_has_one_count_of_its_crew():
    spots = at_step("galaxy-trucker", "tiles", 0).spots
    assert spots["figure:0:crew"].label.endswith("crew: 2") and "2 crew" in spots["player:0"].label


def test_a_pinned_position_names_its_turn_in_the_language_of_the_moment():
    user = User(engines.load("cryo").position({"players": [{}, {}]}))
    user.play("deploy e1")
    user.press("Compare two positions or rules", "Pin this position")
    assert "(1. Player 1)" in user.text("side")
    user.enter("language", "ko")
    assert "pinned" not in user.text("side") and "(1. " in user.text("side")


def test_a_guided_game_does_not_take_the_dice_for_a_bot():
    position = {"card": "meteor-swarm-1a", "players": [{"humans": "full"}] * 2}
    lesson = Lesson(game="galaxy-trucker", title="Dice", steps=[Step("Roll.", position, bot="greedy")])
    user, attempt = User("galaxy-trucker"), Attempt(lesson)
    attempt.study = Study(lesson.loaded.position(position))
    user.shell.act(lambda: user.learn(attempt))
    assert "button:roll" in user.spots and "A bot is" not in user.text("lesson")


def test_a_card_is_told_with_its_name():
    study = Match("galaxy-trucker", bots={0: "greedy", 1: "greedy"}, seed=1, level=2, ships="ready").study
    told = [each.get_text() for each in User(study).html("side").select("button.rx-turn")]
    cards = [text for text in told if text.startswith("Card")]
    assert cards and all(" turns up " in text for text in cards)
