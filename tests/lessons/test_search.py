import pytest

import engines
from explorer.lessons import search_rules
from explorer.lessons.faq import faq
from explorer.lessons.search import nearest_question
from tests.examples import GAMES
from tests.lessons.search_figures import missed, questions

TRUCKER = engines.load("galaxy-trucker")


def top(game, words, state=None):
    return [rule.id for rule in search_rules(game, words, state)[:3]]


@pytest.mark.parametrize("name", GAMES)
def test_the_questions_that_it_was_tuned_on_stay_found(name):
    assert len(missed("questions", name)) <= 2


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_has_a_question_and_every_label_is_a_rule(name):
    rules = engines.load(name).rules
    assert faq(name).keys() == rules.keys()
    assert set().union(*questions("held_out", name).values(), *questions("questions", name).values()) <= {
        *rules
    }


@pytest.mark.parametrize(
    ("name", "words", "rule", "answer"),
    [
        (
            "galaxy-trucker",
            "what happens if my starting cabin is destroyed",
            "GT-HIT-5",
            "like any other tile",
        ),
        ("galaxy-trucker", "what happens if I lose all my crew", "GT-QUIT-1", "no human"),
        ("cryo", "can I scrap twice", "CRYO-TURN-3", "once a turn"),
        ("galaxy-trucker", "huge asteroid", "GT-HIT-3", "A cannon"),
    ],
)
def test_a_question_in_players_words_gets_its_answer(name, words, rule, answer):
    game = engines.load(name)
    assert rule in top(game, words)
    assert answer in nearest_question(game, game.rules[rule], words).answer


def test_an_expansion_yields_unless_it_is_named_or_in_play():
    words = "recharge batteries"
    assert top(TRUCKER, words, TRUCKER.new())[0].startswith("GT-")
    assert top(TRUCKER, words, TRUCKER.new(expansion=True))[0] == "KOT-FURNACE-1"
    assert top(TRUCKER, words + " with a furnace")[0] == "KOT-FURNACE-1"
