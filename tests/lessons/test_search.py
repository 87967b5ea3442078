import pytest

import engines
from explorer.lessons import search_rules
from explorer.lessons.faq import faq
from explorer.lessons.search import deciding_sentence, is_covered, same_question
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
    ("name", "words", "rule"),
    [
        ("galaxy-trucker", "what happens if my starting cabin is destroyed", "GT-HIT-5"),
        ("galaxy-trucker", "what happens if I lose all my crew", "GT-QUIT-1"),
        ("galaxy-trucker", "what if I run out of goods when smugglers steal", "GT-GOODS-2"),
        ("galaxy-trucker", "huge asteroid", "GT-HIT-3"),
        ("junk-orbit", "What happens if I have no junk left to throw", "JO-RULING-8"),
        ("cryo", "can I scrap twice", "CRYO-TURN-3"),
    ],
)
def test_a_question_in_players_words_finds_its_rule(name, words, rule):
    game = engines.load(name)
    assert rule in top(game, words) and is_covered(game, game.rules[rule], words)


@pytest.mark.parametrize(
    ("name", "words", "answers"),
    [
        ("galaxy-trucker", "If I beat the pirates do the other players still face them?", []),
        ("junk-orbit", "What happens if I have no junk left to throw", []),
        ("junk-orbit", "can ships not share a city", []),
        ("junk-orbit", "can rockets share a town?", ["Yes, and they may pass each other. Nothing happens."]),
    ],
)
def test_an_answer_line_shows_only_for_the_same_question(name, words, answers):
    game = engines.load(name)
    same = (same_question(game, rule, words) for rule in search_rules(game, words)[:12])
    assert [each.answer for each in same if each] == answers


def test_the_deciding_sentence_is_found_and_a_question_beside_the_rules_is_not_covered():
    words = "If I beat the pirates do the other players still face them?"
    assert deciding_sentence(TRUCKER, TRUCKER.rules["GT-ENEMY-1"], words).startswith(
        "A stronger player ends the attack"
    )
    words = "may I trade tiles with my neighbour for pizza"
    assert not any(is_covered(TRUCKER, rule, words) for rule in search_rules(TRUCKER, words)[:3])


def test_an_expansion_yields_unless_it_is_named_or_in_play():
    words = "recharge batteries"
    assert top(TRUCKER, words, TRUCKER.new())[0].startswith("GT-")
    assert top(TRUCKER, words, TRUCKER.new(expansion=True))[0] == "KOT-FURNACE-1"
    assert top(TRUCKER, words + " with a furnace")[0] == "KOT-FURNACE-1"
