"""Step 3 of a recall: drones land one by one, and run the actions built from tiles."""

from collections.abc import Sequence
from functools import lru_cache

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.choice import SKIP, Moves, TurnDecision, each
from engines.cryo.components.box import MACHINES
from engines.cryo.components.goods import NOTHING, together
from engines.cryo.deploy.stasis import Thaw, discounted, why_no_room
from engines.cryo.resources.benefits import Gain
from engines.cryo.resources.costs import Pay, why_not_pay
from engines.cryo.table import Steps, Table, more

RULES = {machine: f"CRYO-PLATFORM-{number}" for number, machine in enumerate(MACHINES, 1)}
PRINTED = {"recharge": "energy", "assemble": "nanite", "compute": "card"}
RUN = Move("run")


def empty_slots(table: Table, seat: int, machine: str) -> int:
    costs, gains = table.box.machines[machine]
    return table.players[seat].slots[costs.start : gains.stop].count("")


def price(table: Table, seat: int, machine: str) -> tuple[str, tuple[str, ...]]:
    """What a finished action costs, and the rules that say so."""
    tiles = table.players[seat].slots[table.box.machines[machine][0]]
    also = ("CRYO-RETURN-5", "CRYO-AMB-7") if "+" in "".join(tiles) else ("CRYO-RETURN-5",)
    if table.box.rulings["pair-as-cost"] == "either":
        tiles = tuple([tile.replace("+", "/") for tile in tiles])
    cost = together(*tiles) if tiles else NOTHING
    if machine != "stasis":
        return cost, also
    cost, discount = discounted(table, seat, cost)
    return cost, also + discount


def benefits(table: Table, seat: int, machine: str) -> Steps:
    if machine == "stasis":
        return (Thaw(seat),)
    faces = table.players[seat].slots[table.box.machines[machine][1]] or (PRINTED[machine],)
    return tuple([Gain(seat, face, RULES[machine]) for face in faces])


def why_not_run(table: Table, seat: int, machine: str) -> Refusal | None:
    """Why a platform action cannot be performed, if it cannot."""
    if empty := empty_slots(table, seat, machine):
        return Refusal("CRYO-RETURN-3", "{0:machine} still has {1:#empty slot}.", (machine, empty))
    player = table.players[seat]
    if machine == "stasis":
        if not any(player.stasis):
            return Refusal(RULES[machine], "You have no pod left in stasis.")
        if refusal := why_no_room(table, seat, 1):
            return refusal
    cost, also = price(table, seat, machine)
    return why_not_pay(player, cost, "CRYO-RETURN-4", also)


def run(table: Table, seat: int, machine: str) -> Steps:
    cost, also = price(table, seat, machine)
    pay: Steps = () if machine == "custom1" else (Pay(seat, cost, "CRYO-RETURN-4", also),)
    return pay + benefits(table, seat, machine)


@lru_cache(maxsize=64)
def open_docks(home: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(machine for machine in MACHINES if machine not in home)


class Land(TurnDecision, frozen=True, tag="land"):
    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, len(table.players[self.seat].deployed))
        return Prompt("CRYO-RETURN-1", "{0:seat} has {1:#drone} to land, and chooses a platform dock.", args)

    def moves(self, table: Table) -> Moves:
        player = table.players[self.seat]
        return each("land", open_docks(player.home)) if player.deployed else ()

    def skip(self, table: Table) -> Outcome[Table]:
        then: Steps = ()
        for modifier in table.modifiers(self.seat):
            then += modifier.after_landing(self.seat)
        return Outcome(table, (), then)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, player, machine = self.seat, table.players[self.seat], move.args[0]
        motions = (Motion("drone", (f"dock:{player.deployed[0]}", f"machine:{seat}:{machine}"), seat),)
        table = table.with_player(seat, home=more(player.home, machine), deployed=player.deployed[1:])
        if empty_slots(table, seat, machine):
            also = ("CRYO-RETURN-3", "CRYO-AMB-33")
            event = Event(
                "CRYO-RETURN-1",
                "{0:seat} lands a drone on {1:machine}, which is unfinished.",
                (seat, machine),
                also,
                motions=motions,
            )
            return Outcome(table, (event,), (self,))
        event = Event(
            "CRYO-RETURN-1", "{0:seat} lands a drone on {1:machine}.", (seat, machine), motions=motions
        )
        return Outcome(table, (event,), (Operate(seat, machine), self))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "land":
            return None
        machine = one_of(" ".join(words), MACHINES, "platform action")
        return Refusal("CRYO-RETURN-1", "There is already a drone on {0:machine}.", (machine,))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"machine:{self.seat}:{move.args[0]}",)


class Operate(TurnDecision, frozen=True, tag="operate"):
    machine: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-RETURN-2", "{0:seat} may run {1:machine}.", (self.seat, self.machine))

    def moves(self, table: Table) -> Moves:
        return (SKIP,) if why_not_run(table, self.seat, self.machine) else (RUN, SKIP)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        args = (self.seat, self.machine)
        if move.verb == "skip":
            return Outcome(table, (Event("CRYO-RETURN-2", "{0:seat} does not run {1:machine}.", args),))
        ran = Event(
            "CRYO-RETURN-2", "{0:seat} runs {1:machine}.", args, at=(f"machine:{self.seat}:{self.machine}",)
        )
        return Outcome(table, (ran,), run(table, *args))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return why_not_run(table, self.seat, self.machine) if verb == "run" else None

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"machine:{self.seat}:{self.machine}",) if move == RUN else ()
