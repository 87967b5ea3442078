"""The Korean catalogues are whole and current. After changing a message, run `python scripts/catalogues.py`."""

import re
from random import Random
from string import Formatter

import pytest

import engines
from engines.core.language import speaking
from explorer.analysis.asking import ask
from explorer.analysis.bots import choose
from explorer.boards.board import Look, board_for
from explorer.boards.svg import scene_svg
from explorer.lessons import search_rules
from scripts.catalogues import ROOT, translations, wanted

WANTED = wanted()
CRYO = engines.load("cryo")
each_catalogue = pytest.mark.parametrize("path", WANTED, ids=lambda path: path.relative_to(ROOT).as_posix())


def placeholders(template):
    """A count's noun is free, since Korean puts its own counter after the number."""
    parts = Formatter().parse(template)
    return {(field, "" if kind.startswith("#") else kind) for _, field, kind, _ in parts if field is not None}


@each_catalogue
def test_nothing_is_untranslated_or_stale(path):
    texts = translations(path)
    assert [text for text in WANTED[path] if not texts.get(text)] == []
    assert [text for text in texts if text not in WANTED[path]] == []


@each_catalogue
def test_placeholders_agree(path):
    texts = translations(path).items()
    assert [text for text, korean in texts if korean and placeholders(text) != placeholders(korean)] == []


def test_a_message_in_both_catalogues_has_one_translation():
    game, shared = map(translations, WANTED)
    assert [text for text in game.keys() & shared.keys() if game[text] != shared[text]] == []


def test_the_launch_example_is_told_in_the_rulebook_s_terms():
    kate = {"tech": 2, "nanites": 1, "energy": 3, "pods": 4, "vehicles": ["rhino"]}
    state = CRYO.position({"players": [kate, {}]})
    for move in ("deploy launch", "lift custom1", "launch rhino", "tunnel c1-c2", "settle c1 3 c2 1"):
        state = state.play(move)
    with speaking("ko"):
        log = " ".join(event.text for event in state.events)
    assert all(
        term in log for term in ("기술 2개", "나노 기기 1개", "동굴", "포드 3개", "정착", "라이노 수송선")
    )


def test_a_whole_game_and_its_board_hold_no_english():
    luck, state, said = Random(0), CRYO.new(players=3), []
    with speaking("ko"):
        while state.actor is not None:
            said += [state.prompt.text, *(CRYO.describe(state, move) for move in state.moves())]
            state = state.play(choose(state, "greedy", luck))
            said += [event.text for event in state.events]
            if luck.random() < 0.03:
                scene = board_for("cryo").draw(Look(state, editing=luck.random() < 0.3))
                said += re.findall(r">([^<]+)</text>", scene_svg(scene))
                said += [spot.label for spot in scene.spots.values()]
                said += [ask(state, question.name).summary for question in CRYO.questions]
    assert set(re.findall("[A-Za-z]{2,}", " ".join(said))) == set()


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("나노 기기로 에너지를 대신할 수 있나요", "CRYO-RES-3"),
        ("손에 카드를 몇 장까지 들 수 있나요", "CRYO-TURN-4"),
        ("동굴에서 동점이면", "CRYO-SCORE-6"),
        ("정착 비용은 포드마다 내나요", "CRYO-LAUNCH-6"),
        ("일몰 토큰이 나오면 게임이 끝나나요", "CRYO-END-1"),
        ("오버클록", "CRYO-TURTLE-U"),
    ],
)
def test_a_korean_question_finds_its_rule_in_the_top_three(question, rule):
    with speaking("ko"):
        assert rule in [found.id for found in search_rules(CRYO, question)[:3]]
