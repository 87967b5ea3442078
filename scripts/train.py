"""Learn a game's evaluation from self-play, and write its learned.json. It needs the `train` extra.

Each round plays games with the weights so far and fits them anew: ridge regression of the points still to come, by
temporal differences, and then the temperature that makes the winners likeliest.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec
import numpy as np
from scipy.linalg import solve
from scipy.optimize import minimize
from scipy.special import logsumexp

import engines
from engines import CHANCE
from engines.core.game import Game
from engines.core.judge import Features
from engines.core.state import State
from explorer.analysis.bots import searched_move
from explorer.analysis.coach.model import Learned, Model, Phase, file_of, model_of
from explorer.analysis.evaluators import Evaluator, best_evaluator
from explorer.analysis.search import FIRST_LOOK

Array = Any
KNOTS = np.linspace(0, 1, 5)
TRACE = 0.75
"""How much of a target is the next target, and not the next estimate."""
SHARED = 0.8
"""What all seats have in common is left out of the fit, but only so much of it where a winner must also pass par."""
PENALTY, SWEEPS = 150, 12
CHUNK = 20_000
WANDER = 0.03
"""The share of moves that are any of the candidates, so that it also sees what it would not choose."""
EVERY = 25
"""While all play at once, a position is taken every so many moves."""


class Record(NamedTuple):
    """A game: the start of each turn, and how it ended."""

    positions: list[Features]
    points: list[float]
    winners: tuple[int, ...]


def quick_game(
    evaluators: Sequence[Evaluator], state: State[Any], rng: Random, wander: float = 0
) -> list[State[Any]]:
    """Every state of a game between bots that trust their first look, with an evaluator for each seat."""
    states = [state]
    while state.actor is not None:
        if state.actor == CHANCE:
            move = state.draw(rng.randrange)
        elif rng.random() < wander:
            move = rng.choice(evaluators[state.actor].follow_ups(state))
        else:
            move = searched_move(evaluators[state.actor], state, rng, FIRST_LOOK)
        states.append(state := state.play(move))
    return states


def recorded(name: str, learned: Learned, seed: str, number: int) -> Record:
    """Some seats go by the rules of thumb, so that it also sees how weaker players stand."""
    game, rng = engines.load(name), Random(f"{seed}:{number}")
    start = game.new(**game.judge.set_ups[number % len(game.judge.set_ups)])
    kinds = best_evaluator(game, Model(game.judge, learned)), Evaluator(game)
    *states, end = quick_game(rng.choices(kinds, (3, 1), k=start.players), start, rng, WANDER)
    positions, last = [], None
    for depth, state in enumerate(states):
        if (turn := game.turn(state)) != last or (turn.simultaneous and not depth % EVERY):
            positions.append(game.judge.features(state))
        last = turn
    return Record(positions, [own["points"] for own in game.judge.features(end).seats], end.winners())


def hats(left: Array) -> Array:
    """How much each knot counts at these points of a phase."""
    return np.maximum(1 - np.abs(left[:, None] - KNOTS) * (len(KNOTS) - 1), 0).astype(np.float32)


class Samples:
    """A row for each seat of each position."""

    def __init__(self, games: list[Record], shared: float) -> None:
        self.games, self.shared = games, shared
        positions = [position for game in games for position in game.positions]
        self.players = np.array([len(position.seats) for position in positions])
        self.starts = np.cumsum(self.players) - self.players
        rows = [own for position in positions for own in position.seats]
        self.names = ["points", *sorted({name for row in rows for name in row} - {"points"})]
        self.features = np.array(
            [[row.get(name, 0) for name in self.names] for row in rows], dtype=np.float32
        )
        self.phases = np.array([position.phase for position in positions])
        self.left = np.array([position.left for position in positions])

    def by_row(self, values: Array) -> Array:
        return np.repeat(values, self.players, axis=0)

    def apart(self, values: Array) -> Array:
        """Without what the seats of one position have in common."""
        means = (np.add.reduceat(values, self.starts).T / self.players).T
        return values - self.shared * self.by_row(means).astype(values.dtype)

    def targets(self, estimates: Array, trace: float) -> Array:
        targets, end = np.empty_like(estimates), len(estimates)
        for game in reversed(self.games):
            target, seats = np.array(game.points), len(game.points)
            for _position in game.positions:
                end -= seats
                targets[end : end + seats] = target
                target = trace * target + (1 - trace) * estimates[end : end + seats]
        return targets


def normal_matrix(levels: Array, features: Array) -> Array:
    """Of the ridge regression on each level times each feature. Those products are too many to hold at once."""
    total = PENALTY * np.eye(levels.shape[1] * features.shape[1])
    for start in range(0, len(levels), CHUNK):
        part = slice(start, start + CHUNK)
        terms = (levels[part, :, None] * features[part, None, :]).reshape(-1, len(total)).astype(float)
        total += terms.T @ terms
    return total


def fit_weights(samples: Samples) -> tuple[dict[str, Array], Array]:
    """By phase, a weight for each knot and feature; and the points that they expect."""
    # A level and a slope that all knots share cost less than a knot's own, which keeps the weights smooth.
    basis = np.column_stack([2 * np.ones(len(KNOTS)), 3 * KNOTS, 0.5 * np.eye(len(KNOTS))]).astype(np.float32)
    points, apart = samples.features[:, 0].astype(float), samples.apart(samples.features)
    knots, phases = hats(samples.by_row(samples.left)), samples.by_row(samples.phases)
    rows_of = {str(phase): np.flatnonzero(phases == phase) for phase in sorted(set(samples.phases))}
    normal = {phase: normal_matrix(knots[rows] @ basis, apart[rows]) for phase, rows in rows_of.items()}
    estimates, weights = points.copy(), {}
    for sweep in range(SWEEPS):
        to_come = samples.apart(samples.targets(estimates, TRACE if sweep else 1) - points)
        for phase, rows in rows_of.items():
            moments = ((knots[rows] @ basis) * to_come[rows, None]).T @ apart[rows]
            fitted = solve(normal[phase], moments.ravel(), assume_a="pos")
            weights[phase] = basis @ fitted.reshape(moments.shape)
            estimates[rows] = points[rows] + (knots[rows] @ weights[phase] * samples.features[rows]).sum(1)
    return weights, estimates


def fit_temperature(
    samples: Samples, estimates: Array, phase: str, par: float | None
) -> dict[int, list[float]]:
    """One curve over the phase, with a level and a slope for each number of players."""
    winners = [game.winners for game in samples.games for _position in game.positions]
    counts, groups = sorted(set(samples.players.tolist())), []
    for players in counts:
        chosen = np.flatnonzero((samples.phases == phase) & (samples.players == players))
        field = estimates[samples.starts[chosen][:, None] + np.arange(players)]
        field = np.column_stack([field, np.full(len(chosen), -1e4 if par is None else par)])
        won = np.array(
            [[seat in (winners[each] or [players]) for seat in range(players + 1)] for each in chosen]
        )
        groups.append((field, won / won.sum(1, keepdims=True), hats(samples.left[chosen])))

    def curves(values: Array) -> Array:
        own = values[len(KNOTS) :].reshape(-1, 2)
        return np.exp(values[: len(KNOTS)] + own[:, :1] + own[:, 1:] * KNOTS)

    def surprise(values: Array) -> float:
        total = 20 * np.sum(values[len(KNOTS) :] ** 2) + 5 * np.sum(np.diff(values[: len(KNOTS)]) ** 2)
        for curve, (field, won, knots) in zip(curves(values), groups, strict=True):
            odds = field / (knots @ curve)[:, None]
            total += np.sum(logsumexp(odds, axis=1) - (odds * won).sum(1))
        return float(total) / 1000

    best = minimize(
        surprise, np.r_[np.full(len(KNOTS), 1.5), np.zeros(2 * len(counts))], method="L-BFGS-B", tol=1e-4
    )
    return dict(zip(counts, curves(best.x).round(2).tolist(), strict=True))


def fit(game: Game[Any], games: list[Record], played: int) -> Learned:
    samples = Samples(games, 1 if game.judge.par is None else SHARED)
    weights, estimates = fit_weights(samples)
    phases = {
        phase: Phase(
            dict(zip(samples.names, rows.T.astype(float).round(3).tolist(), strict=True)),
            fit_temperature(samples, estimates, phase, game.judge.par),
        )
        for phase, rows in weights.items()
        if set(samples.players[samples.phases == phase]) == set(samples.players)
    }
    return Learned(played, phases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("rounds", type=int, nargs="+", help="the number of games in each round")
    parser.add_argument("--keep", type=int, default=2, help="fit to the games of so many rounds")
    parser.add_argument("--resume", action="store_true", help="start from the weights that are there")
    parser.add_argument("--workers", type=int, help="processes that play; by default one for each core")
    parser.add_argument("--seed", default="train")
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    game = engines.load(arguments.game)
    model, rounds = (
        model_of(game) if arguments.resume else Model(game.judge, Learned(0, {})),
        list[list[Record]](),
    )
    for count in arguments.rounds:
        numbers = range(model.learned.games, model.learned.games + count)
        with ProcessPoolExecutor(arguments.workers) as pool:
            plays = pool.map(partial(recorded, game.id, model.learned, arguments.seed), numbers, chunksize=10)
            rounds = [*rounds, list(plays)][-arguments.keep :]
        kept = [record for each in rounds for record in each]
        model = Model(game.judge, fit(game, kept, numbers.stop))
        (arguments.out or file_of(game)).write_bytes(msgspec.json.encode(model.learned) + b"\n")
        print(f"{game.title}: learned from {numbers.stop:,} games.", flush=True)


if __name__ == "__main__":
    main()
