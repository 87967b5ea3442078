"""How bots fare on the stand-in edition. `python -m tests.engines.cryo.survey GAMES [BOT]` prints the figures."""

import sys
from random import Random
from statistics import mean

import engines
from explorer.analysis.bots import choose


def played(game, players, seed, bot):
    """The last state, and the caverns that launches settled."""
    state, rng, launched = game.new(players=players), Random(seed), set()
    while state.actor is not None:
        move = choose(state, bot, rng)
        launched.update(move.args[::2] if move.verb == "settle" else ())
        state = state.play(move)
    return state, launched


def survey(players, games, bot="greedy"):
    game = engines.load("cryo")
    ends, launches = zip(*(played(game, players, seed, bot) for seed in range(games)), strict=True)
    deep = {name for name, space in game.box.caverns.items() if space.depth == 3}
    return {
        "players": players,
        "sunset": sum("CRYO-END-1" in end.cited() for end in ends),
        "last pod": sum("CRYO-END-2" in end.cited() for end in ends),
        "deep": sum(any(any(c.pods) for c in end.table.caverns if c.name in deep) for end in ends),
        "deep by launch": sum(bool(launched & deep) for launched in launches),
        "settled": round(mean(end.table.settled(seat) for end in ends for seat in range(players)), 1),
        "destroyed": round(mean(player.destroyed for end in ends for player in end.table.players), 1),
        "score": round(mean(score for end in ends for score in end.scores()), 1),
    }


if __name__ == "__main__":
    for count in (2, 3, 4):
        print(survey(count, int(sys.argv[1]), *sys.argv[2:]))
