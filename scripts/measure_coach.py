"""Measure the winning chances or the review, on games that nothing was trained on. It needs the `train` extra."""

import argparse
import json
from collections.abc import Sequence
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

import numpy as np
from calibrate import spread
from sklearn.linear_model import LogisticRegression

import engines
from engines.core.questions import mean_interval, share_interval
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis import chances, choose, review
from explorer.analysis.bots import play_on
from explorer.analysis.coach.reviews import WORST
from explorer.study import Study

CHECKED, PLAYOUTS = 3, 16
"""Of each review, so many listed mistakes are drawn, and each is played out in so many worlds."""


def share(part: int, total: int) -> str:
    return "{:.0%} ({:.0%} to {:.0%})".format(*share_interval(part, total)) + f", {part} of {total}"


def mean(values: Sequence[float]) -> str:
    return "{:.3f} ({:.3f} to {:.3f})".format(*mean_interval(values))


def played(start: State[Any], bot: str, rng: Random) -> Study:
    study = Study(start)
    while study.state.actor is not None:
        study.play(choose(study.state, bot, rng))
    return study


def measure_chances(start: State[Any], games: int, seed: str) -> None:
    """In the middle of games between `search` bots, against a curve of the score lead that is fitted to them."""
    rows = []
    for number in range(games):
        study = played(start, "search", rng := Random(f"{seed}:{number}"))
        states, result = [study.state_at(node) for node in study.mainline()], chances(study)
        for state in spread(states, 10, rng)[3:7]:
            scores = state.scores()
            for seat in range(state.players):
                lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
                rows.append((result[seat], lead, chances(state, seat)[seat]))
    won, leads, told = np.array(rows).T
    by_lead = LogisticRegression().fit(leads[:, None], won >= 0.5).predict_proba(leads[:, None])[:, 1]
    ours, theirs = (((each - won) ** 2).reshape(games, -1).mean(1) for each in (told, by_lead))
    print(f"Brier score from the seat's view: {mean(ours.tolist())}")
    print(f"From the score lead: {mean(theirs.tolist())}. Better by {mean((theirs - ours).tolist())}")


def final_lead(world: State[Any], move: Move, seed: int) -> int:
    """`search` finishes the turn and `greedy` the game. Neither uses the learned evaluation."""
    game, seat = world.game, world.actor
    assert seat is not None
    state = play_on(world.play(move), lambda state: game.turn(state) != game.turn(world), seed, "search")
    scores = play_on(state, lambda _state: False, seed, "greedy").scores()
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def measure_review(start: State[Any], games: int, seed: str) -> None:
    """Of games between `greedy` bots. A mistake is confirmed if the better move ends further ahead on average."""
    claimed, gains, counts, seconds = [], [], [], []
    for number in range(games):
        study, began = played(start, "greedy", rng := Random(f"{seed}:{number}")), process_time()
        found = review(study)
        seconds.append(process_time() - began)
        counts.append(len(found.mistakes))
        listed = found.worst(WORST)
        for mistake in rng.sample(listed, min(CHECKED, len(listed))):
            before, gaps = found.state_before(mistake.node), []
            for _playout in range(PLAYOUTS):
                world, luck = before.imagine(mistake.seat, rng.randrange), rng.getrandbits(32)
                gaps.append(final_lead(world, mistake.better, luck) - final_lead(world, mistake.played, luck))
            claimed.append(mistake.loss)
            gains.append(fmean(gaps))
    print(f"Confirmed: {share(sum(gain > 0 for gain in gains), len(gains))}")
    print(f"Points claimed: {mean(claimed)}. Gained in playouts: {mean(gains)}")
    print(f"A review finds {fmean(counts):.1f} mistakes in {fmean(seconds):.1f} CPU seconds.")


def main() -> None:
    parts = {"chances": measure_chances, "review": measure_review}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("games", type=int)
    parser.add_argument("--options", type=json.loads, default={}, help="for game.new, as JSON")
    parser.add_argument("--seed", default="figures")
    arguments = parser.parse_args()
    start = engines.load(arguments.game).new(**arguments.options)
    parts[arguments.part](start, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
