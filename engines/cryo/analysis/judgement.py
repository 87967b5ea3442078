"""Rules of thumb for bots. Nothing here is a rule of the game."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engines.core.state import State
from engines.core.steps import Move, Step
from engines.core.table import put
from engines.cryo.cards.hand import CardAction, Draw, ResearchCards
from engines.cryo.cards.turtle import SecondAction
from engines.cryo.caves.launch import (
    ChooseTunnel,
    Launch,
    Settle,
    Split,
    Unload,
    loads,
    settlement_cost,
    split_of,
)
from engines.cryo.caves.scouting import PlaceScoutPod, in_play
from engines.cryo.choice import TurnDecision
from engines.cryo.components.box import LAUNCH, SUNSET, CryoBox, chambers_of
from engines.cryo.components.goods import ENERGY, NANITE, NOTHING, Stock, amounts
from engines.cryo.deploy.action import Action
from engines.cryo.deploy.docks import Act, Lift, usable_sites
from engines.cryo.deploy.stasis import Thaw
from engines.cryo.recall.incidents import Incident
from engines.cryo.recall.platform import PRINTED, Land, Operate, empty_slots, why_not_run
from engines.cryo.resources.benefits import ChooseGain, Gain
from engines.cryo.scoring import majority, score
from engines.cryo.table import Player, Table
from engines.cryo.turn import FinishTurn, Turn

ICON_WORTH = (0.45, 0.65, 0.6, 0.9, 0.75, 0.9)
"""In points, for each of the ICONS."""
SURPLUS = 0.4
"""What is left of that beyond the third on a track."""
ASLEEP, AWAKE, SETTLED = 0.3, 0.7, 1.5
"""What a pod is worth beyond the points that it scores now."""
WAKING = 1 + AWAKE - ASLEEP
FIRST_VEHICLE, UPGRADE, MISSION, NEW_CAVERN = 1.5, 0.8, 1.5, 5.0
VICTORY = 8.0
"""What ending the game is worth to the leader, and costs anybody else."""


def _recalls_left(table: Table) -> float:
    """About how many more recalls each player will make."""
    if table.over or any(SUNSET in player.incidents for player in table.players):
        return 0
    return (table.track + 2) / len(table.players)


@lru_cache(maxsize=16384)
def _stock_worth(stock: Stock) -> float:
    return sum(
        each * (min(n, 3) + SURPLUS * max(n - 3, 0)) for each, n in zip(ICON_WORTH, stock, strict=False)
    )


@lru_cache(maxsize=512)
def _sides(face: str) -> list[float]:
    return [sum(map(float.__mul__, ICON_WORTH, map(float, amounts(side)))) for side in face.split("/")]


@lru_cache(maxsize=4096)
def _yield(machine: str, costs: tuple[str, ...], gains: tuple[str, ...]) -> float:
    """What a platform action earns each time. An unfinished one is credited with a share of it."""
    gained = (
        WAKING
        if machine == "stasis"
        else sum(max(_sides(face or NOTHING)) for face in gains or (PRINTED[machine],))
    )
    earned = max(gained - sum(min(_sides(face or "tech")) for face in costs), 0)
    tiles = costs + gains
    return earned if all(tiles) else 0.3 * earned * any(tiles)


def _earnings(table: Table, seat: int, machine: str) -> float:
    slots, (costs, gains) = table.players[seat].slots, table.box.machines[machine]
    return _yield(machine, slots[costs], slots[gains])


@lru_cache(maxsize=4096)
def income(box: CryoBox, slots: tuple[str, ...]) -> float:
    """What the best platform actions earn in one recall."""
    yields = [_yield(name, slots[costs], slots[gains]) for name, (costs, gains) in box.machines.items()]
    return sum(sorted(yields)[-box.values.drones :])


@lru_cache(maxsize=16384)
def _prospects(box: CryoBox, player: Player, salvaging: int, recalls: float) -> float:
    """What a seat has on the ship and its platform that may yet become points."""
    cards = len(player.hand)
    earned = 0.5 * salvaging + income(box, player.slots)
    return 0.6 * earned * max(recalls - 1, 0) + min(recalls / 2, 1) * (
        _stock_worth(player.stock)
        + (1.2 * min(cards, 2) + 0.7 * min(max(cards - 2, 0), 3))
        + (ASLEEP * sum(player.stasis) + AWAKE * player.pods)
        + (FIRST_VEHICLE * bool(player.vehicles) + UPGRADE * len(player.upgrades))
        + MISSION * len(player.missions) * min(recalls / 6, 1)
    )


def _standing(table: Table, seat: int, recalls: float) -> float:
    return (
        score(table, seat)
        + SETTLED * table.settled(seat) * min(recalls / 2, 1)
        + _prospects(table.box, table.players[seat], table.salvage.count(seat), recalls)
    )


def _action_promise(table: Table, seat: int, site: str) -> float:
    box, player = table.box, table.players[seat]
    crystals, organics, tech, nanites, energy = player.stock
    match box.sites[site].kind:
        case "resource":
            face = table.stacks[box.spaces[site]].top or box.printed[site]
            held = (*player.stock, len(player.hand))
            return max(
                sum(
                    each * n * (1 if have < 3 else SURPLUS)
                    for each, n, have in zip(ICON_WORTH, amounts(side), held, strict=True)
                )
                for side in face.split("/")
            )
        case "stasis":
            asleep = sum(player.stasis[index] for index in chambers_of(box.sites[site].section))
            return min(3, organics + nanites, asleep, table.room(seat)) * (WAKING - 0.5)
        case "energy":
            return min(crystals, max(3 - energy, 0)) * 0.5
        case "nanites":
            return 0.5 * (not nanites) + 0.3 * (max(player.stock[:NANITE]) > 3)
        case "cards":
            return 0.6 * min(tech, 3) + FIRST_VEHICLE * (not player.vehicles)
        case "scout":
            return NEW_CAVERN - ICON_WORTH[NANITE] - ICON_WORTH[ENERGY]
    return 0.1


def _launch_promise(table: Table, seat: int, vehicle: str) -> float:
    return 1.5 * max(loads(table, seat, vehicle), default=0) - 2


def _settling_promise(table: Table, seat: int, split: Split) -> float:
    """The pods' own gain, and the swing in the majorities, less the vehicle."""
    promise, values = -1 - FIRST_VEHICLE, table.box.values
    for name, pods in split:
        cavern = in_play(table, name)
        after = majority(table, replace(cavern, pods=put(cavern.pods, seat, cavern.pods[seat] + pods)))
        change = list(map(int.__sub__, after, majority(table, cavern)))
        promise += (
            pods * (values.pod_points - values.awake_points + SETTLED - AWAKE)
            + change.pop(seat)
            - sum(change) / len(change)
        )
    return promise


def dock_promise(table: Table, seat: int, dock: str) -> float:
    if dock != LAUNCH:
        return max(
            [_action_promise(table, seat, site) for site in usable_sites(table, seat, dock)], default=0
        )
    vehicles = [move.args[0] for move in Launch(seat).moves(table) if move.args]
    return max([_launch_promise(table, seat, vehicle) for vehicle in vehicles], default=0)


def _promise(table: Table, seat: int, step: Step[Table]) -> float:
    """What a step that is under way will probably bring."""
    match step:
        case FinishTurn() | Turn() | Land():  # Three steps in four, and each case that fails takes time.
            return 0
        case Lift() | Act():
            return dock_promise(table, seat, step.dock)
        case Launch():
            return dock_promise(table, seat, LAUNCH)
        case ChooseTunnel():
            return _launch_promise(table, seat, step.vehicle) + 1
        case Settle():
            splits = [split_of(move) for move in step.moves(table)]
            return max(
                [
                    _settling_promise(table, seat, split) - min(_sides(settlement_cost(table, split)))
                    for split in splits
                ],
                default=0,
            )
        case Unload():
            return _settling_promise(table, seat, step.split)
        case Action():
            return _action_promise(table, seat, step.site)
        case ResearchCards():
            hand = len(table.players[seat].hand)
            return step.draws * (1.2 if hand < 2 else 0.7) + 1.3 * min(step.plays, hand + step.draws)
        case CardAction() | Draw():
            return 1.0
        case Gain() | ChooseGain():
            return max(_sides(step.face))
        case Thaw():
            return WAKING
        case PlaceScoutPod():
            return NEW_CAVERN
        case Operate():
            return 0 if why_not_run(table, seat, step.machine) else _earnings(table, seat, step.machine)
        case Incident():
            return 0.6
        case SecondAction():
            return 0.3
    return 0


def promised(state: State[Table], seat: int) -> float:
    steps = [step for step in state.pending if getattr(step, "seat", None) == seat]
    return sum([_promise(state.table, seat, step) for step in steps])


def worth(state: State[Table], seat: int) -> float:
    table = state.table
    recalls = _recalls_left(table)
    standings = [_standing(table, each, recalls) for each in range(len(table.players))]
    own = standings.pop(seat)
    lead = own + promised(state, seat) - max(standings)
    return lead + (VICTORY if lead > 0 else -VICTORY) * table.over


def shortlist(state: State[Table]) -> Sequence[Move]:
    table, step = state.table, state.pending[0]
    if not isinstance(step, TurnDecision):
        return state.moves()
    seat, options = step.seat, [move for move in state.moves() if move.verb != "scrap"]
    cards = [move for move in state.moves() if move.verb == "scrap" and move.args[0] in table.box.cards]
    match step:
        case Turn():
            too_early = len(table.players[seat].home) > 1 and SUNSET not in table.incidents
            return [move for move in options if not (too_early and move.verb == "recall")] + cards
        case FinishTurn():
            return [*options, *cards]
        case Lift():
            return [max(options, key=lambda move: _earnings(table, seat, move.args[0]))]
        case Thaw():
            return [min(options, key=lambda move: move.args[0][-1])]  # Sabotage comes in this order.
        case Land():
            idle = [move for move in options if empty_slots(table, seat, move.args[0])]
            return [move for move in options if move not in idle[1:]]
    return options
