"""Asking about what is on a board, and the words in which the log speaks of it."""

import re
from functools import cache
from random import Random

import pytest

import engines
from explorer.boards.board import Look, board_for
from explorer.lessons import lessons
from explorer.lessons.attempt import start_of
from tests.examples import GAMES


@cache
def states(name):
    return [start_of(lesson, len(lesson.steps) - 1) for lesson in lessons(name).values()]


def answers(state, seat=None):
    board, look = board_for(state.game.id), Look(state, seat)
    return {name: board.about(look, spot) for name, spot in board.draw(look).spots.items()}


@pytest.mark.parametrize("name", GAMES)
def test_everything_but_a_button_has_words_and_a_rule(name):
    for state in states(name):
        told = answers(state, 0).items()
        mute = [spot for spot, (text, rule) in told if not (text and rule in state.game.rules)]
        assert [spot for spot in mute if not spot.startswith("button:")] == []


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("junk-orbit", {"delivered": ["4 tharsis"]}, {"delivered": ["3 cairo"]}),
        ("cryo", {"hand": ["ram"], "missions": ["moth"]}, {"hand": ["crab"], "missions": ["mole"]}),
    ],
)
def test_a_rivals_secrets_change_no_answer(name, one, other):
    mine = {"cargo": ["1"]} if name == "junk-orbit" else {}
    more = {"stacks": {"earth": [], "moon": [], "mars": []}} if mine else {}
    first, second = (engines.load(name).position({"players": [mine, each], **more}) for each in (one, other))
    assert answers(first, 0) == answers(second, 0)
    assert answers(first, 1) != answers(second, 1)


def test_a_face_down_cavern_keeps_its_secret():
    game = engines.load("cryo")
    tiles = [name for name, tile in game.box.cavern_tiles.items() if tile.size == game.box.caverns["c5"].size]
    first, second = (game.position({"players": [{}, {}], "face_down": {"c5": each}}) for each in tiles[:2])
    assert answers(first, 0) == answers(second, 0)
    assert answers(first)["cavern:c5"] != answers(second)["cavern:c5"]


def test_a_tile_says_what_it_is_holds_and_does():
    amber = {"ship": {"7,7": "start-cabin 3333", "7,8": "special-hold 0001 1"}, "goods": {"7,8": ["red"]}}
    state = engines.load("galaxy-trucker").position({"players": [amber | {"humans": "full"}, {}]})
    text, rule = answers(state)["square:0:7,8"]
    assert rule == "GT-GOODS-1" and all(
        words in text for words in ("Special hold", "a red block", "red ones too")
    )


@pytest.mark.parametrize("name", GAMES)
def test_the_legend_cites_rules(name):
    game = engines.load(name)
    cited = {rule for sign in board_for(name).legend(game) for rule in sign.rules}
    assert cited and cited <= game.rules.keys()


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_called_by_a_name_from_the_files(name):
    inner = re.compile(
        r"\b(space ?\d|[st]\d|custom\d|stasis\d|[a-z]+-[a-z]*\d\w*(?<!-c\d)(?<!-c1\d)|[0-3P]{4})\b"
    )
    for lesson in lessons(name).values():
        state, said = start_of(lesson, len(lesson.steps) - 1), []
        luck = Random(0)
        for _move in range(25):
            if state.actor is None:
                break
            said += [state.prompt.text, *(state.game.describe(state, move) for move in state.moves()[:8])]
            state = state.play(luck.choice(state.moves()))
            said += [event.text for event in state.events]
        assert [text for text in said if inner.search(text)] == []
