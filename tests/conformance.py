"""What must hold of every game, checked move by move on seeded random games."""

import json
import random
from collections import deque

import msgspec

import engines
from engines.core.phrases import EVERYONE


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
    assert twin == state or state.game.has_secrets, "it has secrets, but does not say so"
    assert twin.imagine(seat, random.Random(1).randrange) == state.imagine(seat, random.Random(1).randrange)
    if state.actor == seat:
        assert set(twin.moves()) == set(state.moves())


def check_secret_move(state, move):
    """After a move that only one seat sees, the others cannot tell it from another with the same verb."""
    step = state.pending[0]
    viewer = step.seen_by(state.table, move)
    if viewer == EVERYONE:
        return
    other = next((each for each in state.moves() if each.verb == move.verb and each != move), move)
    first, second = state.play(move), state.play(other)
    for seat in set(range(state.players)) - {viewer}:
        assert first.view(seat) == second.view(seat), "a view gives a secret move away"
        assert first.events_for(seat) == second.events_for(seat), "an event gives a secret move away"


def hides_something(state):
    pick = random.Random(0).randrange
    return any(state.imagine(seat, pick) != state for seat in range(state.players))


def check_game(state, seed, census, *, thorough=0.2, limit=20_000, secrets=True):
    """Play at random to the end, and return the last state.

    `census(state)` counts the pieces and must never change. The costly checks run on the share
    `thorough` of the states. A game that has secrets must hide something at some point, unless `secrets`
    says that none arise under these options.
    """
    rng = random.Random(seed)
    seen = deque(maxlen=200)
    pieces = census(state)
    assert pieces, "the census counts nothing"
    must_hide = secrets and state.game.has_secrets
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
            check_secret_move(state, move)
            assert state.play(str(move)) == state.play(move)
            assert fingerprint(state) == before
        seen.append(str(move))
        state = state.play(move)
        assert state.cited() <= state.game.rules.keys()
        assert census(state) == pieces, f"the census changed with {move}"
        must_hide = must_hide and not hides_something(state)
    assert not must_hide, "it claims secrets, but hides nothing"
    assert state.actor is None, "the game did not end"
    assert not state.moves()
    assert len(state.scores()) == state.players
    assert all(state.scores()[seat] == max(state.scores()) for seat in state.winners())
    check_words(state)
    check_position(state)
    return state
