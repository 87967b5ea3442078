"""How greedy bots fare on the stand-in edition. `python -m tests.engines.cryo.survey GAMES` prints the table."""

import sys
from statistics import mean

import engines
from explorer.analysis.bots import play_on


def survey(players, games):
    game = engines.load("cryo")
    ends = [play_on(game.new(players=players), lambda state: False, seed) for seed in range(games)]
    deep = [name for name, space in game.box.caverns.items() if space.depth == 3]
    return {
        "players": players,
        "sunset": sum("CRYO-END-1" in end.cited() for end in ends),
        "last pod": sum("CRYO-END-2" in end.cited() for end in ends),
        "deep": sum(any(any(c.pods) for c in end.table.caverns if c.name in deep) for end in ends),
        "settled": round(mean(end.table.settled(seat) for end in ends for seat in range(players)), 1),
        "destroyed": round(mean(player.destroyed for end in ends for player in end.table.players), 1),
        "score": round(mean(score for end in ends for score in end.scores()), 1),
    }


if __name__ == "__main__":
    for count in (2, 3, 4):
        print(survey(count, int(sys.argv[1])))
