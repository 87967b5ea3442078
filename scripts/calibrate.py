"""Fit how sure a game's chances may be, and write it into its learned.json. It needs the `train` extra.

Training plays some moves at random and looks only at the start of a turn. This takes the play that the chances say they
assume, at any decision, and as many games for each number of players. The weights stay as they are.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any, NamedTuple

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax
from train import KNOTS, Array, Record, Samples, fit_temperature, hats, quick_game

import engines
from engines import CHANCE
from engines.core.state import State
from explorer.analysis.coach.model import Learned, Phase, file_of, model_of
from explorer.analysis.coach.winning import worlds_of
from explorer.analysis.evaluators import best_evaluator

POSITIONS = 20
"""So many are taken from each game."""


class View(NamedTuple):
    """A position as one seat sees it, and how its game ended."""

    phase: str
    left: float
    seat: int
    points: Array
    """By imagined world and seat."""
    winners: tuple[int, ...]


def spread(states: Sequence[State[Any]], count: int, rng: Random) -> list[State[Any]]:
    """A decision from each of so many equal parts of a game, without building."""
    played = [each for each in states[:-1] if each.actor != CHANCE and not each.game.turn(each).simultaneous]
    return [played[int((part + rng.random()) * len(played) / count)] for part in range(count)]


def observed(name: str, seed: str, players: int, number: int) -> tuple[Record, list[View]]:
    """The record's only feature is the points that a seat expects."""
    game, rng = engines.load(name), Random(f"{seed}:{number}")
    states = quick_game([best_evaluator(game)] * players, game.new(players=players), rng)

    def expected(state: State[Any]) -> list[float]:
        return model_of(game).forecast(state).points

    positions, views, winners = [], [], states[-1].winners()
    for state in spread(states, POSITIONS, rng):
        position = game.judge.features(state)
        positions.append(position._replace(seats=[{"points": each} for each in expected(state)]))
        seat = rng.randrange(players)
        points = np.array([expected(world) for world in worlds_of(state, seat)])
        views.append(View(position.phase, position.left, seat, points, winners))
    return Record(positions, [], winners), views


def fit_secret_bonus(views: Sequence[View], temperature: dict[int, list[float]]) -> dict[int, list[float]]:
    """The points for a rival's secrets that make the winners likeliest: one curve, scaled for each number of players."""
    groups = []
    for players, curve in temperature.items():
        own = [view for view in views if view.points.shape[1] == players]
        knots, seats = hats(np.array([view.left for view in own])), np.arange(players)
        won = np.array([np.isin(seats, view.winners) / len(view.winners) for view in own])
        rivals = np.array([seats != view.seat for view in own])
        groups.append((np.array([view.points for view in own]), rivals, won, knots, knots @ curve))

    def curves(values: Array) -> Array:
        return values[: len(KNOTS)] * np.exp(values[len(KNOTS) :, None])

    def surprise(values: Array) -> float:
        total = 20 * np.sum(values[len(KNOTS) :] ** 2) + 5 * np.sum(np.diff(values[: len(KNOTS)]) ** 2)
        for curve, (points, rivals, won, knots, temperatures) in zip(curves(values), groups, strict=True):
            odds = (points + (rivals * (knots @ curve)[:, None])[:, None]) / temperatures[:, None, None]
            total -= np.sum(won * np.log(softmax(odds, axis=2).mean(1) + 1e-6))
        return float(total) / 1000

    best = minimize(
        surprise, np.r_[np.ones(len(KNOTS)), np.zeros(len(temperature))], method="L-BFGS-B", tol=1e-7
    )
    return dict(zip(temperature, curves(best.x).round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["junk-orbit", "cryo"], help="one in which features are secret")
    parser.add_argument("games", type=int, help="for each number of players")
    parser.add_argument("--players", type=int, nargs="+", help="fit only for these numbers of players")
    parser.add_argument("--workers", type=int, help="processes that play; by default one for each core")
    parser.add_argument("--seed", default="calibrate")
    arguments = parser.parse_args()
    game = engines.load(arguments.game)
    learned = model_of(game).learned
    phase = learned.phases["play"]
    with ProcessPoolExecutor(arguments.workers) as pool:
        counts = [
            players
            for players in arguments.players or sorted(phase.temperature)
            for _game in range(arguments.games)
        ]
        plays = list(
            pool.map(partial(observed, game.id, arguments.seed), counts, range(len(counts)), chunksize=10)
        )
    samples = Samples([record for record, _views in plays], 1)
    temperature = fit_temperature(samples, samples.features[:, 0], "play", None)
    secret_bonus = fit_secret_bonus(
        [view for _record, views in plays for view in views if view.phase == "play"], temperature
    )
    learned = Learned(
        learned.games,
        {"play": Phase(phase.weights, phase.temperature | temperature, phase.secret_bonus | secret_bonus)},
    )
    file_of(game).write_bytes(msgspec.json.encode(learned) + b"\n")
    print(f"{game.title}: calibrated on {len(plays):,} games.")


if __name__ == "__main__":
    main()
