"""Whatever goes into a parser, only our own errors come out; and what is accepted can be shown and played."""

import copy
import json
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engines
from engines import BadInput, IllegalMove
from engines.core.input.documents import parse_document
from explorer.analysis import choose
from explorer.bench.studies import study_of
from explorer.boards.board import Look, board_for
from explorer.lessons import lessons, prove, search_rules
from explorer.lessons.lesson import lesson_from
from explorer.study import from_link, to_link
from explorer.study.files import study_data, study_from
from tests.examples import GAMES, branched

leaves = (
    st.none()
    | st.booleans()
    | st.integers(-3, 12)
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text(max_size=8)
)
values = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=4,
)
every_game = pytest.mark.parametrize("name", GAMES)


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


def damaged(draw, sound):
    """A copy with one place removed, doubled, or filled with junk or with the value of another place."""
    data = copy.deepcopy(sound)
    found = list(places(data))
    rng = Random(draw(st.integers(0, 10**6)))
    (holder, key), (other, other_key) = rng.choice(found), rng.choice(found)
    way = rng.randrange(5)
    if way == 0:
        del holder[key]
    elif way == 1:
        holder[key] = copy.deepcopy(other[other_key])
    elif way == 2 and isinstance(holder[key], int | str | list):
        holder[key] = json.loads(json.dumps(holder[key] * rng.choice([0, 2, 50])))
    else:
        holder[key] = draw(values)
    return data


def use(state, moves=12):
    rng, board = Random(0), board_for(state.game.id)
    board.draw(Look(state))
    board.draw(Look(state, editing=True))
    state.game.editor.problems(state.table)
    for _ in range(moves):
        assert state.prompt.text and len(state.scores()) == state.players
        if state.actor is None:
            break
        state = state.play(choose(state, "random", rng))
        assert all(event.text for event in state.events)


@cache
def states(name):
    study = study_of(name, 120)
    return [study.state_at(node) for node in study.nodes.values()]


@given(st.binary() | st.text() | values.map(json.dumps))
def test_documents(raw):
    with suppress(BadInput):
        study_from(parse_document(raw))


@given(st.text(), st.integers(0, 400))
def test_links(junk, cut):
    link = to_link(branched())
    for text in (junk, link[:cut] + junk + link[cut + 1 :]):
        with suppress(BadInput):
            from_link(text)


@every_game
@settings(max_examples=200)
@given(st.data())
def test_positions(name, data):
    position = damaged(data.draw, data.draw(st.sampled_from(states(name))).position())
    try:
        state = engines.load(name).position(position)
    except BadInput:
        return
    use(state)


@every_game
@given(st.data())
def test_studies(name, data):
    with suppress(BadInput):
        study_data(study_from(damaged(data.draw, study_data(study_of(name, 10)) | {"start": None})))


@every_game
@given(st.data())
def test_options(name, data):
    game = engines.load(name)
    options = {data.draw(st.sampled_from(game.Options.__struct_fields__)): data.draw(values)}
    try:
        state = game.new(**options)
    except BadInput:
        return
    use(state, 3)


@every_game
@settings(max_examples=100)
@given(st.data())
def test_editions(name, data):
    value = Random(data.draw(st.integers(0, 10**6))).choice(list(engines.load(name).edition.values()))
    edition = {"values": {value.table: {value.row: damaged(data.draw, {value.field: value.value})}}}
    try:
        state = engines.load(name, edition).new()
    except BadInput:
        return
    use(state, 60)


@every_game
@given(st.data())
def test_lessons(name, data):
    unguided = [lesson for lesson in lessons(name).values() if not any(step.bot for step in lesson.steps)]
    with suppress(BadInput):
        prove(lesson_from(damaged(data.draw, data.draw(st.sampled_from(unguided)).data())))


@every_game
@settings(max_examples=200)
@given(st.data())
def test_typed_moves(name, data):
    state = data.draw(st.sampled_from(states(name)))
    known = sorted({word for move in state.moves() for word in str(move).split()}) or [""]
    words = st.lists(
        st.sampled_from([*known, "²", "٣", "9" * 5000, "7,²", "{0}"]) | st.text(max_size=4), max_size=4
    )
    verb = data.draw(
        st.sampled_from([*sorted(state.game.verbs), *(move.verb for move in state.moves()[:20])])
    )
    with suppress(IllegalMove):
        state.play(" ".join([verb, *data.draw(words)]))


@given(st.text())
def test_search(words):
    game = engines.load("junk-orbit")
    assert {rule.id for rule in search_rules(game, words)} <= game.rules.keys()
