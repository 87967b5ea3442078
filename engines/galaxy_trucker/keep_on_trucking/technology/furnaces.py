"""KOT-FURNACE-1: reactor furnaces, which turn goods into charge."""

from collections.abc import Sequence
from typing import ClassVar

from engines.core.input.forms import one_of
from engines.core.language import N_
from engines.core.phrases import Event, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.core.table import less
from engines.galaxy_trucker import motions
from engines.galaxy_trucker.cards import COLOURS
from engines.galaxy_trucker.flight.goods import Load
from engines.galaxy_trucker.modifier import Technology
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import Result, Table


class Furnaces(Technology, frozen=True):
    name, rule = "furnaces", "KOT-FURNACE-1"
    kinds = ("reactor-furnace",)
    verbs: ClassVar = {"burn": N_("Burn {0:block} at {1} to fill {2}")}

    def moves(self, table: Table, step: Decision[Table]) -> Sequence[Move]:
        if not isinstance(step, Load) or not step.dock:
            return ()
        ship = table.players[step.seat].ship
        return [
            Move("burn", (block, furnace, battery))
            for furnace in ship.working("reactor-furnace")
            if furnace not in step.used
            for battery in ship.joined(furnace, "battery")
            for block in dict.fromkeys(step.dock)
        ]

    def play(self, table: Table, step: Decision[Table], move: Move) -> Result:
        assert isinstance(step, Load)
        seat, player, (block, furnace, battery) = step.seat, table.players[step.seat], move.args
        capacity = player.ship.squares[battery].capacity
        args = (seat, block, battery, capacity - player.batteries.get(battery, 0))
        event = Event(
            self.rule,
            "{0:seat} burns {1:block}, and {2} gains {3:#battery|batteries}.",
            args,
            motions=motions.onto_ship("block", seat, furnace, block),
        )
        table = table.with_player(seat, batteries={**player.batteries, battery: capacity})
        return Outcome(table, (event,), (Load(seat, less(step.dock, block), (*step.used, furnace)),))

    def tiles_used(self, table: Table, step: Decision[Table], move: Move) -> Sequence[str]:
        return (move.args[1],)

    def refuse(self, table: Table, step: Decision[Table], verb: str, words: Sequence[str]) -> Refusal | None:
        if not isinstance(step, Load) or verb != "burn" or len(words) < 2:
            return None
        block, furnace = one_of(words[0], COLOURS, "colour"), read_square(words[1])
        if refusal := step.why_not_waiting(block):
            return refusal
        if furnace in step.used:
            return Refusal(self.rule, "The furnace at {0} has burnt its one block.", (furnace,))
        return Refusal(self.rule, "Burning takes a working furnace, and one battery component joined to it.")
