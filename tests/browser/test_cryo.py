import pytest

import engines
from tests.browser.hosts import desktop_if_thorough, site_if_thorough

KATE = {"tech": 2, "nanites": 1, "energy": 3, "pods": 4, "vehicles": ["rhino"]}


def position(*players, **table):
    return engines.load("cryo").position({"players": list(players), **table})


def label(visitor, spot):
    return visitor.reach(spot).get_attribute("aria-label")


def totals(visitor):
    visitor.press("Who wins?")
    return visitor.text("sheet").split()[-2:]


@desktop_if_thorough
@site_if_thorough
def test_the_launch_example_by_clicks(visitors, width):
    visitor = visitors(width)
    visitor.open(position(KATE, {}))
    visitor.click("dock:launch", "machine:0:custom1", "card:0:vehicle:0", "tunnel:c5-c8")
    assert "CRYO-LAUNCH-3" in visitor.text("notice")
    visitor.click("tunnel:c1-c2", "button:settle c1 3 c2 1")
    log = visitor.story()
    assert "1 + 2 = 3 energy" in log and "pays 2 tech and 1 nanite" in log and "Rhino is discarded" in log
    assert "Player 1 has 3 pods here, and would score 5" in label(visitor, "cavern:c1")
    assert totals(visitor) == [str(2 * 4 + 5 + 4), "0"]


@pytest.mark.thorough
def test_deploy_recall_launch_and_the_end_by_clicks(visitor):
    first = {"organics": 2, "nanites": 1, "energy": 1, "vehicles": ["moth"]}
    second = {"deployed": ["l1"], "slots": {"custom1-gain": "tech"}}
    visitor.open(position(first, second, incidents=["sabotage"], track=0, damaged=["e2"]))
    visitor.click("dock:e2")
    assert "damage token" in visitor.text("notice") and "CRYO-DEPLOY-3" in visitor.text("notice")
    visitor.click(
        "dock:d1", "machine:0:custom1", "action:stasis4", "button:wake 2", "button:pay organic+organic"
    )
    visitor.click("chamber:4-1", "chamber:4-1")
    assert "has 2 pods awake" in label(visitor, "awake:0")
    visitor.click("button:recall", "incident:1", "machine:1:custom1", "button:run", "button:end")
    assert "Sabotaged" in label(visitor, "chamber:1-1") and "sunset" in label(visitor, "incident:1")
    visitor.click("dock:launch", "machine:0:stasis", "button:launch moth", "cavern:c2", "cavern:c2")
    visitor.click("dock:e1", "machine:1:stasis", "button:skip", "button:end")
    visitor.click("button:recall", "machine:0:compute", "machine:0:assemble")
    assert "The win goes to Player 1" in visitor.text("prompt")
    assert totals(visitor) == [str(2 * 2 + 4), "0"]
    visitor.press("Cavern majorities")
    assert "CRYO-SCORE-5" in visitor.text("card")


@site_if_thorough
def test_a_seat_s_view_hides_the_rival_s_cards_and_mission_points(visitor):
    visitor.open(position({"hand": ["ram"]}, {"hand": ["mole"], "missions": ["moth"], "energy": 5}))
    assert "Mole" in label(visitor, "hand:1") and totals(visitor) == ["0", "5"]
    visitor.choose("view", "0")
    assert (label(visitor, "hand:1"), label(visitor, "card:1:mission:0")) == ("Hand: 1", "Face down")
    assert visitor.text("sheet").split()[-4:] == ["0", "0", "+", "?"]


@site_if_thorough
def test_the_best_launch_is_found_and_played(visitor):
    visitor.open(position(KATE, {}, caverns={"c1": {"pods": [0, 2]}}))
    visitor.press("What if?", "Which launches can be paid for, and what do they score?")
    visitor.page.get_by_text("lead over the strongest rival by +15").wait_for()
    visitor.page.locator(".rx-answer [data-do=play]").first.click()
    visitor.settle()
    assert "Player 1 has 3 pods here" in label(visitor, "cavern:c1")


@pytest.mark.thorough
def test_edit_branch_compare_and_reopen_from_the_link(visitor, visitors):
    visitor.open(position(KATE, {}))
    visitor.press("Compare two positions or rules", "Pin this position", "Edit the position")
    visitor.click("button:seat 1", "cavern:c1", "stock:0:energy", "button:move", "chamber:4-1", "cavern:c1")
    visitor.press("Done")
    visitor.click("dock:launch", "machine:0:custom1", "button:launch rhino", "tunnel:c1-c2", "cavern:c1")
    visitor.press("Undo")
    visitor.click("cavern:c2")
    assert "Player 2 has 2 pods here" in label(visitor, "cavern:c1")
    visitor.press("Compare two positions or rules")
    assert "mark" in visitor.reach("cavern:c1").get_attribute("class").split()
    assert "marked" not in visitor.spot("cavern:c5").get_attribute("class")
    friend = visitors()
    friend.visit(visitor.copy_link())
    assert friend.story() == visitor.story()
    assert all(words in friend.story() for words in ("edit", "Settle 4 pods in c1", "Settle 4 pods in c2"))


@desktop_if_thorough
def test_the_launch_lesson_with_a_wrong_try_and_a_hint(visitors, width):
    visitor = visitors(width)
    visitor.open("cryo", "#learn")
    visitor.page.get_by_role("button", name="Launch into the caves").click()
    visitor.settle()
    approach = ("dock:launch", "button:lift custom1", "button:launch rhino", "tunnel:surface-c1")
    visitor.click(*approach, "button:settle c1 2")
    assert "does not reach the goal" in visitor.text("actions") and "settles 2 pods" in visitor.story()
    visitor.press("Try again", "Hint")
    assert "energy badge" in visitor.text("hint")
    visitor.click(*approach, "button:settle c1 4")
    visitor.press("Next", "3", "Next")
    visitor.click("button:settle c1 3 c2 1")
    visitor.press("Next lesson", "◂ Lessons")
    assert "Launch into the caves" in visitor.page.locator(".rx-lessons .done").inner_text()


@site_if_thorough
def test_the_page_the_log_the_board_and_the_search_speak_korean(visitor):
    visitor.page.add_init_script(
        """window.painted = new Set();
        const fill = CanvasRenderingContext2D.prototype.fillText;
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
          window.painted.add(text);
          return fill.call(this, text, ...place);
        };"""
    )
    visitor.open(position(KATE, {}))
    visitor.choose("language", "ko")
    visitor.press("메뉴")
    assert "모델 번역" in visitor.page.locator('select[name="language"] option:checked').inner_text()
    visitor.page.keyboard.press("Escape")
    visitor.page.wait_for_function("['기술부', '발사 도크', '동면 제어'].every(text => painted.has(text))")
    visitor.click("dock:launch", "machine:0:custom1")
    assert "발사 도크에 배치" in visitor.story() and "수송선" in visitor.text("prompt")
    visitor.press("규칙")
    visitor.page.get_by_label("규칙 검색").fill("동굴에서 동점이면")
    visitor.page.get_by_text("가장 잘 맞는 규칙").wait_for()
    assert "CRYO-SCORE-6" in " ".join(visitor.page.locator(".rx-rules article").all_inner_texts()[:3])
