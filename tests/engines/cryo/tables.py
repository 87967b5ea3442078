"""Positions for the rule tests. Expected values come from the rulebook, or are counted on the edition:

Engineering       space1 e1 stasis1 e2 / e3 energy e4 space2 / space3 e5 space4 e6
Laboratory        space5 l1 stasis2 l2 / l3 space6 l4 space7 / space8 l5 nanites l6
R&D               space9 r1 stasis3 r2 / r3 cards r4 space10 / space11 r5 space12 r6
Dispatch          assign d1 stasis4 / d3 scout d4 / retrieve d5
Tunnels           surface-c1 1, surface-c2 1, c1-c2 2, c1-c5 1, c1-c6 1, c2-c6 1, c5-c8 2, c8-c10 1, c6-c10 2
Face up           c1 costs 2 tech and scores 5 and 2; c2 costs 1 nanite and scores 4 and 2
Room for pods     3 on the platform
"""

import random

import engines

TRACKS = ("crystals", "organics", "tech", "nanites", "energy")


def position(*others, table=None, rulings=None, **first):
    players = [first, *(others or [{}])]
    return engines.load("cryo", rulings=rulings).position({"players": players, **(table or {})})


def play(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def deploy(state, dock, *moves):
    """Send the first drone that is at home."""
    state = state.play(f"deploy {dock}")
    return play(state.play(state.moves()[0]) if state.moves()[0].verb == "lift" else state, *moves)


def drawn(state):
    """After any draws that are due."""
    rng = random.Random(0)
    while state.actor == engines.CHANCE:
        state = state.play(state.draw(rng.randrange))
    return state


def recalled(*others, table=None, **first):
    """All three drones are about to land, after a loot that gave 1 crystal."""
    table = {"incidents": ["crystal"], **(table or {})}
    state = position(*others, table=table, **{"deployed": ["e1", "l1", "r1"], **first})
    return drawn(play(state, "recall", "incident 1"))


def player(state, seat=0):
    return state.position()["players"][seat]


def stock(state, seat=0):
    return {track: held for track in TRACKS if (held := player(state, seat)[track])}


def pods(state, cavern):
    return state.position()["caverns"][cavern]["pods"]


def choices(state, verb):
    return {" ".join(map(str, move.args)) for move in state.moves() if move.verb == verb}


def refused(state, move):
    return state.why_not(move).rule
