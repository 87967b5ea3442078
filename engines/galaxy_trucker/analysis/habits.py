"""The moves that a sensible trucker would consider, with the habitual one first."""

from collections.abc import Callable, Sequence
from typing import Any

from engines.core.state import State
from engines.core.steps import Decision, Move
from engines.galaxy_trucker.analysis.building_habits import building_moves
from engines.galaxy_trucker.building.launch import TakeAliens
from engines.galaxy_trucker.building.turns import Build
from engines.galaxy_trucker.cards import ENEMIES
from engines.galaxy_trucker.flight.adventures.enemies import enemy_strength
from engines.galaxy_trucker.flight.adventures.opportunities import ChoosePlanet, Salvage
from engines.galaxy_trucker.flight.batteries import PayBatteries, uses_left
from engines.galaxy_trucker.flight.crew import LoseCrew
from engines.galaxy_trucker.flight.damage import KeepPiece
from engines.galaxy_trucker.flight.giving_up import FlyOn
from engines.galaxy_trucker.flight.goods import Load, LoseGoods
from engines.galaxy_trucker.flight.holds import can_hold
from engines.galaxy_trucker.flight.repairs import Repair
from engines.galaxy_trucker.flight.strength import DECLARE, Declare, with_crew
from engines.galaxy_trucker.modifier import technologies
from engines.galaxy_trucker.ship.power import Plan
from engines.galaxy_trucker.table import DONE, Player, Table

Moves = Sequence[Move]
Habit = Callable[[Table, Any, Moves], Moves]
"""Given the table, a decision and its legal moves, those worth considering."""
SKELETON_CREW = 3
"""The humans that a trucker does not part with by choice."""


def moves_for_plan(step: Declare, plan: Plan) -> list[Move] | None:
    """The moves that carry a plan out and declare it, or None if the player has already left it."""
    if not (set(step.powered) <= set(plan.powered) and set(step.boosts) <= set(plan.boosts)):
        return None
    powers = [Move("power", (square,)) for square in plan.powered if square not in step.powered]
    return [*powers, *(Move("boost", pair) for pair in plan.boosts if pair not in step.boosts), DECLARE]


def _declare(table: Table, step: Declare, moves: Moves) -> Moves:
    """Against an enemy, the cheapest plan that wins, or else ties. Otherwise a third of the batteries."""
    player = table.players[step.seat]
    plans = list(player.ship.plans(step.drive)[: uses_left(player) + 1])
    if table.card.type in ENEMIES:
        enemy = 2 * enemy_strength(table, step.seat)
        strengths = {plan: with_crew(player, step.drive, plan.halves) for plan in plans}
        plans.sort(key=lambda plan: (strengths[plan] <= enemy, strengths[plan] < enemy))
    else:
        plans.sort(key=lambda plan: abs(len(plan.powered) - (player.charge + 2) // 3))
    firsts = [line[0] for plan in plans if (line := moves_for_plan(step, plan)) and line[0] in moves]
    return list(dict.fromkeys([*firsts, DECLARE, *_technology_moves(player, moves)]))


def _technology_moves(player: Player, moves: Moves) -> Moves:
    return [move for technology in technologies(player) for move in technology.habit(moves)]


def _load(table: Table, step: Load, moves: Moves) -> Moves:
    """The dearest block first, in the plainest hold, and in place of a cheaper one if need be."""
    player, prices = table.players[step.seat], table.box.prices
    for block in sorted(step.dock, key=prices.__getitem__, reverse=True):
        if loads := [move for move in moves if move.verb == "load" and move.args[0] == block]:
            return [min(loads, key=lambda move: can_hold(player, move.args[1], "red"))]
        swaps = [
            move
            for move in moves
            if move.verb == "unload"
            and prices[move.args[0]] < prices[block]
            and can_hold(player, move.args[1], block)
        ]
        if swaps:
            return [min(swaps, key=lambda move: prices[move.args[0]])]
    return _technology_moves(player, moves) or [DONE]


def _lose_crew(table: Table, step: LoseCrew, moves: Moves) -> Moves:
    humans = table.players[step.seat].humans
    if sum(humans.values()) > 1:
        return [max(moves, key=lambda move: humans.get(move.args[0], 0))]
    return [min(moves, key=lambda move: move.args[0] in humans)]


def take_alien(table: Table, step: Decision[Table], moves: Moves) -> Moves:
    spare = sum(table.players[step.seat].humans.values()) - 2 >= SKELETON_CREW
    return [moves[0], DONE] if spare else [DONE]


def _planets(table: Table, step: ChoosePlanet, moves: Moves) -> Moves:
    def gain(move: Move) -> float:
        if not move.args:
            return 0
        player, blocks = table.players[step.seat], table.card.lines[move.args[0] - 1].rewards[0].blocks
        holds = player.ship.working("hold")
        room = sum(player.ship.squares[hold].capacity for hold in holds) - len(player.blocks)
        usable = [
            table.box.prices[block]
            for block in blocks
            if any(can_hold(player, hold, block) for hold in holds)
        ]
        return sum(sorted(usable, reverse=True)[: max(room, 0)]) - table.card.days

    return sorted(moves, key=gain, reverse=True)


def _salvage(table: Table, step: Salvage, moves: Moves) -> Moves:
    left = sum(table.players[step.seat].humans.values()) - table.card.penalty.count
    return moves if left >= SKELETON_CREW else moves[::-1]


def _repair(table: Table, step: Repair, moves: Moves) -> Moves:
    return [Move("remove", (table.players[step.seat].ship.problems()[0].square,))]


def first_move(table: Table, step: object, moves: Moves) -> Moves:
    return moves[:1]


_HABITS: dict[type, Habit] = {
    Build: building_moves,
    Declare: _declare,
    Load: _load,
    LoseCrew: _lose_crew,
    ChoosePlanet: _planets,
    Salvage: _salvage,
    Repair: _repair,
    KeepPiece: lambda table, step, moves: moves[:2],
    TakeAliens: take_alien,
    **dict.fromkeys((FlyOn, PayBatteries, LoseGoods), first_move),
}


def habitual_line(state: State[Table]) -> list[Move]:
    """The habitual moves that finish the chore at hand, such as loading or paying."""
    chore, seat, line = type(state.pending[0]), state.actor, []
    while state.actor == seat and type(state.pending[0]) is chore:
        line.append(shortlist(state)[0])
        state = state.play(line[-1])
    return line


def shortlist(state: State[Table]) -> Moves:
    kind = type(state.pending[0])
    habit = _HABITS.get(kind) or state.table.box.expansion.habits.get(kind)
    return habit(state.table, state.pending[0], state.moves()) if habit else state.moves()
