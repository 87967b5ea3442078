"""What must hold of every game, checked move by move on seeded random games."""

import json
import random
from collections import deque

import msgspec

import engines


def fingerprint(state):
    return msgspec.json.encode(state.position())


def check_words(state):
    rules = state.game.rules
    for report in (state.prompt, *state.events):
        assert {report.rule, *report.also} <= rules.keys(), report
        assert report.text and "{" not in report.text, report


def check_moves(state, rng, seen):
    moves = state.moves()
    texts = [str(move) for move in moves]
    assert texts and len(set(texts)) == len(texts)
    assert {move.verb for move in moves} <= state.game.verbs
    if state.actor == engines.CHANCE:
        assert list(state.odds()) == list(moves)
        assert sum(state.odds().values()) == 1
    else:
        assert 0 <= state.actor < state.players
    move = rng.choice(moves)
    assert state.why_not(str(move).upper()) is None
    assert state.game.describe(state, move)
    verbs = {move.verb for move in moves}
    seen.append(str(move))
    alike = [text for text in seen if text.split()[0] in verbs]
    for text in {*rng.choices(seen, k=2), *rng.choices(alike, k=3)}:
        refusal = state.why_not(text)
        assert (refusal is None) == (text in texts), text
        if refusal:
            assert {refusal.rule, *refusal.also} <= state.game.rules.keys(), (text, refusal)
            assert refusal.reason and "{" not in refusal.reason
    for text in (move.verb, f"{move.verb} ? ?", f"{move.verb} -1", f"{move} 99 x"):
        assert (state.why_not(text) is None) == (text in texts), text


def check_position(state):
    again = state.game.position(json.loads(json.dumps(state.position())))
    assert (again == state, again != state, hash(again) == hash(state)) == (True, False, True)
    assert list(again.moves()) == list(state.moves())


def check_view(state, rng):
    """Two states that a seat cannot tell apart give it the same view and the same imagined worlds."""
    seat = rng.randrange(state.players)
    twin = state.imagine(seat, rng.randrange)
    assert twin.view(seat) == state.view(seat)
    assert twin.imagine(seat, random.Random(1).randrange) == state.imagine(seat, random.Random(1).randrange)
    if state.actor == seat:
        assert set(twin.moves()) == set(state.moves())


def check_game(state, seed, census, *, thorough=0.2, limit=20_000):
    """Play at random to the end, and return the last state.

    `census(state)` counts the pieces and must never change. The costly checks run on the share
    `thorough` of the states.
    """
    rng = random.Random(seed)
    seen = deque(maxlen=200)
    pieces = census(state)
    for _ in range(limit):
        if state.actor is None:
            break
        move = state.draw(rng.randrange) if state.actor == engines.CHANCE else rng.choice(state.moves())
        if rng.random() < thorough:
            before = fingerprint(state)
            check_words(state)
            check_moves(state, rng, seen)
            check_position(state)
            check_view(state, rng)
            assert state.play(str(move)) == state.play(move)
            assert fingerprint(state) == before
        seen.append(str(move))
        state = state.play(move)
        assert state.cited() <= state.game.rules.keys()
        assert census(state) == pieces, move
    assert state.actor is None, "the game did not end"
    assert not state.moves()
    assert len(state.scores()) == state.players
    assert all(state.scores()[seat] == max(state.scores()) for seat in state.winners())
    check_words(state)
    check_position(state)
    return state
