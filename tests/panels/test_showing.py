"""Turns, motion, marks, pace and arrows, as the kernel gives them to a browser."""

import json

import engines
from explorer.boards import picture
from explorer.boards.annotation import ARROW
from explorer.boards.browser.export import export_html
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
    assert user.screen.state.actor == 1
    presses = 0
    while user.screen.state.actor == 1:
        user.press("Let the bot move")
        presses += 1
    assert presses == sum(node.actor == 1 and not node.forced for node in user.page.study.mainline()) > 1
    landed = f"city:{user.screen.state.position()['players'][1]['at']}"
    assert landed in scene(user)["changed"]
    user.play(str(user.screen.state.moves()[0]))
    assert landed in scene(user)["changed"]


def test_the_log_and_the_tree_go_by_numbered_turns_in_words():
    user = against_a_bot()
    user.enter("pace", "quick")
    user.wait()
    turns = user.html("log").select("details")
    assert turns[0].summary.get_text() == "1. Yellow Launch 4 Tharsis · Stop it at Tharsis · Move to NYC"
    assert [turn.has_attr("open") for turn in turns] == [False, True]
    assert "city:tharsis" in turns[0].select("li[data-places]")[1]["data-places"]
    assert "2. Purple" in user.text("tree") and "stop tharsis" not in user.text("tree")


def test_the_tree_folds_a_past_turn_to_its_summary_unless_it_holds_a_comment_or_a_branch():
    user = against_a_bot()
    user.enter("pace", "quick")
    user.wait()
    study = user.page.study
    (folded,) = user.html("tree").select("details")
    assert folded.summary.get_text() == "1. YellowLaunch 4 Tharsis · Stop it at Tharsis · Move to NYC"
    assert [chip.get_text() for chip in folded.select("button")][1] == "Stop it at Tharsis"
    stop, last = study.mainline()[1], study.node
    user.send("go", stop.id)
    assert study.node is stop and "Tharsis" not in str(user.html("tree").select("details"))
    stop.comment = "A long shot."
    study.go(last)
    assert user.html("tree").select("details") == []
    stop.comment = ""
    study.go(stop.parent)
    study.play("stop hamilton")
    study.go(last)
    assert user.html("tree").select("details") == [] and "Hamilton" in user.text("tree")


def test_every_comment_and_branch_of_a_long_game_can_be_found():
    study = Match("cryo", bots={0: "random", 1: "random"}, seed=0).study
    first = next(node for node in study.mainline() if not node.automatic)
    first.comment = "An early doubt."
    user = User(study)
    assert "An early doubt." not in user.text("tree")
    user.press("All branches and comments")
    assert "An early doubt." in user.text("tree")
    user.send("go", first.id)
    assert study.node is first


def test_a_trek_pauses_after_a_flight():
    user = User(Match("galaxy-trucker", bots={1: "greedy"}, seed=1, trek=True, ships="ready"))
    while not user.match.interlude:
        assert user.screen.state.position()["level"] == 1
        user.match.draw() if user.screen.state.actor == engines.CHANCE else user.match.play(
            user.screen.game.shortlist(user.screen.state)[0]
        )
        user.wait()
    assert "Flight I is over" in user.text("status") and user.match.on_the_table.position()["phase"] == "over"
    assert user.match.on_the_table.scores() == user.screen.state.scores() != (0, 0)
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
    assert ARROW not in user.page.screen.widgets[0].still()
    user.press("What if", "Hint: what is best?")
    assert ("city:kepler", "city:tharsis") in user.screen.arrows[1] and ARROW in user.screen.widgets[
        0
    ].still()
    user.press("Moves")
    assert ARROW not in user.screen.widgets[0].still()


def test_answers_in_another_language_are_put_away():
    user = User(engines.load("cryo"))
    user.play(*map(str, user.screen.state.moves()[:1]))
    user.press("Review", "Review this game", "What if", "Hint: what is best?")
    assert user.html("tabs").select(".rx-answer")
    user.enter("language", "ko")
    assert not user.html("tabs").select(".rx-answer") and ARROW not in user.screen.widgets[0].still()
    user.screen.act(lambda: user.screen.open_tab("review"))
    assert not user.html("tabs").select(".rx-plot")


def at_step(game, lesson, number):
    user = User(game)
    user.screen.act(lambda: user.screen.learn(Attempt(lessons(game)[lesson], number)))
    return user


def test_the_board_keeps_the_answer_to_a_question_until_it_is_given():
    user = at_step("cryo", "launch", 1)
    assert not any(spot.lit or spot.preview for spot in user.spots.values())
    assert "3" not in user.spots["tunnel:c1-c2"].label
    user.press("3")
    assert "3" in user.spots["tunnel:c1-c2"].label
    user = at_step("junk-orbit", "switch-orbits", 2)
    user.spot("cargo:0:0")
    assert user.screen.picked == {} and "Answer the question" in user.screen.notice.text
    assert "Amber 2" not in at_step("galaxy-trucker", "trek", 0).spots["button:title:power-trucker"].label
    user = at_step("galaxy-trucker", "new-tiles", 0)
    assert "102" not in user.spots["heap"].label + user.text("log") + user.text("status")
    assert user.match.clocks.timers and not user.match.clocks.running


def test_a_learners_own_things_stay_in_place_when_the_turn_passes():
    user = at_step("cryo", "cards", 1)
    user.post(user.canvases[0], do="room", arg="390x580")
    user.press("Show me")
    assert user.screen.state.actor == 1 and not any(spot.lit for spot in user.spots.values())
    ways = user.canvases[0].shown.elsewhere
    assert "stock:0:energy" in user.spots and ways["seat:1"] == "button:view:seat-1"
    assert "It is the turn" not in user.text("status")


def test_a_question_about_a_refused_move_ends_with_the_refusal():
    user = at_step("cryo", "platform", 2)
    user.press("Yes")
    assert user.screen.notice.rule == user.screen.lesson.step.goal.refused


def test_quick_taps_all_turn_the_tile_in_hand_but_play_only_one_move():
    repeats = {
        spot["name"]: spot["repeats"] for spot in scene(at_step("galaxy-trucker", "tiles", 0))["spots"]
    }
    assert repeats["hand"] and not repeats["square:0:7,6"]


def test_a_meteor_says_what_it_is_on_its_card_and_on_its_way():
    user = at_step("galaxy-trucker", "meteors", 3)
    for spot in ("hit:large:7,8", "term:0"):
        user.post(user.canvases[0], do="ask", arg=spot)
        assert "a large meteor" in user.screen.asked.text and user.screen.rule == "GT-HIT-3"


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
    user.press("Compare", "Pin this position")
    assert "(1. Player 1)" in user.text("tabs")
    user.enter("language", "ko")
    assert "pinned" not in user.text("tabs") and "(1. " in user.text("tabs")


def test_a_guided_game_does_not_take_the_dice_for_a_bot():
    position = {"card": "meteor-swarm-1a", "players": [{"humans": "full"}] * 2}
    lesson = Lesson(game="galaxy-trucker", title="Dice", steps=[Step("Roll.", position, bot="greedy")])
    user, attempt = User("galaxy-trucker"), Attempt(lesson)
    attempt.study = Study(lesson.loaded.position(position))
    user.screen.act(lambda: user.screen.learn(attempt))
    assert "button:roll" in user.spots and "A bot is" not in user.text("lesson")


def test_a_card_is_summed_up_by_its_name():
    study = Match("galaxy-trucker", bots={0: "greedy", 1: "greedy"}, seed=1, level=2, ships="ready").study
    summaries = [each.get_text() for each in User(study).html("log").select("summary")]
    cards = [text for text in summaries if text.startswith("Card")]
    assert cards and all(" Draw " in text for text in cards)
