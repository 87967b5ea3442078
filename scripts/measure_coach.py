"""Measure the winning chances, the expert or the review, on games that nothing was trained or tuned on."""

import argparse
import json
from collections.abc import Sequence
from itertools import count, islice
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from calibrate import quick_game, spread
from sklearn.linear_model import LogisticRegression

import engines
from engines.core.questions import mean_interval, share_interval
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis import chances, choose, review
from explorer.analysis.asking import unwatched
from explorer.analysis.bots import play_on, searched
from explorer.analysis.coach.thinking import Thinker
from explorer.study import Node, Study

LARGE = {"junk-orbit": 7, "cryo": 5, "galaxy-trucker": 8}
"""A planted move is so many points worse than the best, as the `search` bot values them."""
CONFIRMED, PLAYOUTS = 8, (4, 20)
"""A confirmed one costs so many points of the final lead, in a few playouts and then in more."""
CHECKS = 8
"""So many fresh playouts tell what a planted move really cost."""
EXPERT_CHECKS = 8
"""So many playouts between experts tell whether a confirmed plant is a large mistake in strong play too."""
LATE = 0.9
LIMIT = 10
"""The target for a review of both seats, in CPU seconds."""


def share(part: float, total: int) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(*share_interval(part, total)) + f", {part:g} of {total}"


def mean(values: Sequence[float]) -> str:
    return "{:.3f} ({:.3f} to {:.3f})".format(*mean_interval(values))


def measure_expert(start: State[Any], games: int, seed: str) -> None:
    """Against `search`, with the seats swapped each game."""
    won = decided = broke = 0
    spent, slowest = [0.0] * games, 0.0
    for number in range(games):
        state, rng, seat = start, Random(f"{seed}:{number}"), number % 2
        while state.actor is not None:
            began = process_time()
            move = choose(state, "expert" if state.actor == seat else "search", rng)
            took = (process_time() - began) * (state.actor == seat)
            spent[number], slowest, state = spent[number] + took, max(slowest, took), state.play(move)
        won, decided = won + (state.winners() == (seat,)), decided + (len(state.winners()) == 1)
        broke += state.scores()[seat] == 0
        if (number + 1) % 20 == 0 or number + 1 == games:
            print(f"Won {share(won, decided)}. Ended with 0: {share(broke, number + 1)}.", flush=True)
    print(
        f"CPU seconds a game: {fmean(spent):.2f}, at most {max(spent):.2f}. Slowest decision: {slowest:.2f}."
    )


def measure_chances(start: State[Any], games: int, seed: str) -> None:
    """In the quick bots' games. The rival is a logistic curve of the score lead, fitted to these very games."""
    thinker, rows = Thinker(start.game), []
    for number in range(games):
        states = quick_game(thinker, start, rng := Random(f"{seed}:{number}"))
        result = chances(states[-1])
        for tenth, state in enumerate(spread(states, 10, rng)):
            open_cards, scores = chances(state), state.scores()
            for seat in range(state.players):
                lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
                rows.append((number, tenth, result[seat], lead, open_cards[seat], chances(state, seat)[seat]))
    game, tenths, won, leads, *views = np.array(rows).T
    middle = (tenths >= 3) & (tenths < 7)
    by_lead = (
        LogisticRegression().fit(leads[middle, None], won[middle] > 0.5).predict_proba(leads[:, None])[:, 1]
    )

    def brier(told: Any) -> Any:
        return np.bincount(game[middle].astype(int), (told - won)[middle] ** 2) / (middle.sum() / games)

    print(f"Brier in mid-game from the score lead: {mean(brier(by_lead).tolist())}")
    for title, told in zip(("all cards open", "the seat's view"), views, strict=True):
        gain = mean((brier(by_lead) - brier(told)).tolist())
        print(f"With {title}: {mean(brier(told).tolist())}, better by {gain}. Happened less told, by fifth:")
        for fifth in range(5):
            inside = np.minimum((5 * told).astype(int), 4) == fifth
            errors = (won - told)[inside]
            by_game = np.bincount(game[inside].astype(int), errors - errors.mean())
            print(
                f"  {100 * errors.mean():+.1f} ± {196 * np.linalg.norm(by_game) / inside.sum():.1f}", end=""
            )
        print()


def cost(state: State[Any], best: Move, move: Move, bots: str, times: int, rng: Random) -> float:
    """The final lead that a move loses on the score sheet, when bots play both lines out in worlds that seat 0 imagines."""

    def lead(after: State[Any], seed: int) -> int:
        if bots == "quick":
            own, rival = quick_game(Thinker(state.game), after, Random(seed))[-1].scores()
        else:
            own, rival = play_on(after, lambda _state: False, seed, bots).scores()
        return own - rival

    worlds = [(state.imagine(0, rng.randrange), rng.getrandbits(32)) for _playout in range(times)]
    return fmean(lead(world.play(best), seed) - lead(world.play(move), seed) for world, seed in worlds)


def blunder(state: State[Any], confirm: Sequence[str], rng: Random) -> tuple[Move, Move] | None:
    """The best move, and one that is far worse."""
    moves = rng.sample(list(state.moves()), min(len(state.moves()), 10))
    valued = searched(state.imagine(0, rng.randrange), moves, rng, unwatched)
    bad = [line[0] for value, line in valued if value <= valued[0][0] - LARGE[state.game.id]]
    if not bad:
        return None
    pair = valued[0][1][0], rng.choice(bad)
    costs = (cost(state, *pair, bots, times, rng) for times in PLAYOUTS for bots in confirm)
    return pair if all(each >= CONFIRMED for each in costs) else None


class Plant(NamedTuple):
    study: Study
    node: Node
    best: Move
    cost: float
    """In playouts that had no part in choosing it."""


def planted(start: State[Any], bot: str, confirm: Sequence[str], rng: Random) -> Plant | None:
    """The bot in seat 0 against `greedy`. From a random turn on, it makes the first large mistake that it can."""
    study, plant = Study(start), None
    first = rng.randrange(2, {"junk-orbit": 28, "cryo": 56, "galaxy-trucker": 10}[start.game.id])
    while (state := study.state).actor is not None:
        ripe = (
            state.actor == 0 and not plant and study.node.turn >= first and not state.game.turn(state).brisk
        )
        if ripe and (pair := blunder(state, confirm, rng)):
            plant = Plant(study, study.play(pair[1]), pair[0], cost(state, *pair, "quick", CHECKS, rng))
        else:
            study.play(choose(state, "greedy" if state.actor else bot, rng))
    return plant


class Trial(NamedTuple):
    """What a review made of a plant."""

    found: bool
    heading: bool
    named: int
    seconds: float
    cost: float
    when: float
    """The share of the game's turns that had been played."""
    among_experts: float | None
    """What it costs when they play on."""
    unweighed: int


def tried(plant: Plant, confirmed: bool) -> Trial:
    """A plant that passes over an opportunity that was also missed at another time shares that entry of the review."""
    study, node, began = plant.study, plant.node, process_time()
    found = review(study)
    top = [each for each in found.mistakes if each.seat == 0][:3]
    seconds, named = process_time() - began, [each.node for mistake in top for each in mistake.occasions()]
    assert node.parent and isinstance(node.move, Move)
    before, rng = study.state_at(node.parent), Random(node.depth)
    strong = cost(before, plant.best, node.move, "expert", EXPERT_CHECKS, rng) if confirmed else None
    heading, when = node in [mistake.node for mistake in top], node.turn / study.node.turn
    return Trial(node in named, heading, len(named), seconds, plant.cost, when, strong, found.unweighed)


def report(trials: Sequence[Trial]) -> None:
    games, times = len(trials), [each.seconds for each in trials]
    parts = {
        "In the seat's top three": trials,
        "  of those before the last tenth of the game": [each for each in trials if each.when < LATE],
        "  of those in the last tenth": [each for each in trials if each.when >= LATE],
        f"  of those that also cost experts {CONFIRMED} points": [
            each for each in trials if (each.among_experts or 0) >= CONFIRMED
        ],
    }
    for title, part in parts.items():
        if part:
            print(f"{title}: {share(sum(each.found for each in part), len(part))}.")
    print(f"At the head of its entry: {share(sum(each.heading for each in trials), games)}.")
    print(f"The top three name {fmean(each.named for each in trials):.1f} decisions.")
    print(f"The plants cost {mean([each.cost for each in trials])} points.")
    print(f"CPU seconds for both seats: {fmean(times):.1f}, at most {max(times):.1f}.")
    print(f"Left small doubts unweighed: {share(sum(each.unweighed > 0 for each in trials), games)}.")
    print(f"Over {LIMIT} s: {share(sum(each > LIMIT for each in times), games)}.")


def measure_review(start: State[Any], games: int, seed: str, bot: str, confirm: Sequence[str]) -> None:
    tries = (planted(start, bot, confirm, Random(f"{seed}:{number}")) for number in count(1))
    trials = []
    for plant in islice(filter(None, tries), games):
        trials.append(trial := tried(plant, bool(confirm)))
        result = "found" if trial.found else "missed"
        print(f"Turn {plant.node.turn}, {plant.node.move}: cost {plant.cost:.1f}, {result}", flush=True)
    report(trials)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["expert", "chances", "review"])
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("games", type=int)
    parser.add_argument("--options", type=json.loads, default={}, help="for game.new, as JSON")
    parser.add_argument("--seed", default="report")
    parser.add_argument(
        "--bot", choices=["search", "expert"], default="search", help="that makes a review's mistake"
    )
    parser.add_argument(
        "--confirm",
        choices=["greedy", "quick"],
        nargs="+",
        default=[],
        help="bots whose playouts must show its loss",
    )
    arguments = parser.parse_args()
    start = engines.load(arguments.game).new(**arguments.options)
    if arguments.part == "review":
        measure_review(start, arguments.games, arguments.seed, arguments.bot, arguments.confirm)
    else:
        measure = measure_expert if arguments.part == "expert" else measure_chances
        measure(start, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
