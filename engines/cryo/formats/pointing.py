"""The move that a learner would mean by pointing at a place that offers no legal one."""

from engines.core.state import State
from engines.cryo.cards.mole import Automate
from engines.cryo.caves.launch import ChooseTunnel, Settle, loads
from engines.cryo.caves.scouting import Scout, in_play
from engines.cryo.caves.survey import survey
from engines.cryo.deploy.docks import Lift
from engines.cryo.deploy.salvage import Assign, Retrieve
from engines.cryo.deploy.tiles import TakeTile
from engines.cryo.recall.incidents import RedirectSabotage
from engines.cryo.recall.platform import Land, Operate
from engines.cryo.table import Table

VERBS = {"dock": "deploy", "action": "use", "chamber": "thaw", "tunnel": "tunnel"}
"""For the kinds of place that always mean the same."""
MACHINE_VERBS: dict[type, str] = {Lift: "lift", Land: "land", Automate: "automate"}


def intended_move(state: State[Table], place: str) -> str:
    table, step = state.table, state.pending[0] if state.pending else None
    match place.split(":"):
        case [kind, name] if kind in VERBS:
            return f"{VERBS[kind]} {name}"
        case ["deck"]:
            return "draw"
        case ["incident", section]:
            return f"sabotage {section}" if isinstance(step, RedirectSabotage) else f"incident {section}"
        case ["salvage", space]:
            taken = table.salvage[list(table.box.salvage).index(space)] is not None
            back = isinstance(step, Retrieve) or (taken and not isinstance(step, Assign))
            return f"retrieve {space}" if back else f"assign {space}"
        case ["cavern", name]:
            return _at_cavern(table, step, name)
        case [kind, seat, *rest] if seat == str(state.actor):
            return _on_own_platform(table, step, int(seat), [kind, *rest])
    return ""


def _at_cavern(table: Table, step: object, name: str) -> str:
    """To head for it, to put all pods in it, or to scout it."""
    face_up = in_play(table, name).face_up
    if isinstance(step, ChooseTunnel) and face_up and (tunnel := survey(table).cheapest_tunnel(name)):
        return f"tunnel {tunnel}"
    if isinstance(step, Settle):
        return f"settle {name} {max(loads(table, step.seat, step.vehicle))}"
    return f"settle {name} 1" if face_up and not isinstance(step, Scout) else f"scout {name}"


def _on_own_platform(table: Table, step: object, seat: int, place: list[str]) -> str:
    player = table.players[seat]
    match place:
        case ["machine", machine]:
            if isinstance(step, Operate) and step.machine == machine:
                return "run"
            return f"{MACHINE_VERBS.get(type(step), 'lift' if machine in player.home else 'land')} {machine}"
        case ["slot", slot]:
            filled = player.slots[table.box.slots.index(slot)]
            return f"scrap {slot}" if filled and not isinstance(step, TakeTile) else f"slot {slot}"
        case ["card", "vehicle", number]:
            return f"launch {player.vehicles[int(number)]}"
        case ["hand", card, use]:
            return f"{use} {card}"
    return ""
