"""The bare table, and the draws and choices that set it up."""

from itertools import product
from typing import ClassVar

from msgspec.structs import replace

from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Effect, Move, Outcome, Step
from engines.cryo.cards.hand import Discard, Draw
from engines.cryo.caves.scouting import DealCavern, TurnCavern
from engines.cryo.components.box import MACHINES, PODS, SECTIONS, CryoBox
from engines.cryo.components.goods import NOTHING, Stock, bundle_of, topped_up
from engines.cryo.deploy.tiles import TurnTile
from engines.cryo.recall.incidents import Refill
from engines.cryo.table import Cavern, Player, Stack, Steps, Table, more
from engines.cryo.turn import Turn

STARTING_MATERIALS = (1, 1, 1, 0)
SEAT_BONUS = (NOTHING, "crystal", "crystal+tech", "crystal+organic+tech")
DEALT, KEPT = 5, 3


def starting_stock(box: CryoBox, seat: int) -> Stock:
    return topped_up((*STARTING_MATERIALS, box.values.starting_energy), SEAT_BONUS[seat], box.limits)[0]


def bare_table(box: CryoBox, players: int) -> Table:
    player = Player(
        (0,) * len(box.limits),
        box.sleepers,
        ("",) * len(box.slots),
        tuple(sorted(MACHINES[: box.values.drones])),
    )
    stacks = box.counts["early-stacks"] + box.counts["late-stacks"]
    return Table(
        (player,) * players,
        box,
        tuple(
            Cavern(name, (0,) * players) for name, space in box.caverns.items() if space.players <= players
        ),
        stacks=(Stack("", players),) * len(box.spaces),
        unseen=tuple(box.piles.values()),
        incidents=("",) * len(SECTIONS),
        track=max(stacks - box.values.stacks_left_out, min(stacks, 1)) * players,
        salvage=(None,) * len(box.salvage),
        deck=box.deck,
    )


class Damage(Chance[Table], frozen=True, tag="damage"):
    verb: ClassVar[str] = "damage"

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-SETUP-7", "A damage token is drawn.")

    def lots(self, table: Table) -> list[str]:
        return [name for name, dock in table.box.docks.items() if dock.marker and name not in table.damaged]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        event = Event(
            "CRYO-SETUP-7",
            "A damage token goes on {0:dock}.",
            move.args,
            ("CRYO-AMB-3",),
            at=(f"dock:{move.args[0]}",),
        )
        return Outcome(replace(table, damaged=more(table.damaged, move.args[0])), (event,))


class TakeSeats(Effect[Table], frozen=True, tag="take-seats"):
    """Once the board is laid out, the players take their resources."""

    def run(self, table: Table) -> Outcome[Table]:
        players = len(table.players)
        events = [
            Event(
                "CRYO-SETUP-1",
                "Each player has a platform, with drones on its {0} leftmost docks.",
                (table.box.values.drones,),
                ("CRYO-CORE-2",),
            ),
            Event(
                "CRYO-SETUP-2",
                "Each player starts with {0:goods}.",
                (bundle_of(starting_stock(table.box, 0)),),
                ("CRYO-RES-1",),
            ),
            Event("CRYO-SETUP-3", "Whoever was chosen at random to start is {0:seat}.", (0,)),
            Event(
                "CRYO-SETUP-5", "Each player has {0:#pod} in the stasis chambers.", (PODS,), ("CRYO-CORE-5",)
            ),
            Event(
                "CRYO-SETUP-9",
                "With {0} players, {1} caverns are used.",
                (players, len(table.caverns)),
                ("CRYO-SETUP-13",),
            ),
            Event(
                "CRYO-SETUP-11",
                "The incident track has {0:#token} above the sunset.",
                (table.track,),
                ("CRYO-AMB-4",),
            ),
        ]
        for seat in range(players):
            table = table.with_player(seat, stock=starting_stock(table.box, seat))
            if seat:
                events.append(
                    Event("CRYO-SETUP-4", "{0:seat} also gets {1:goods}.", (seat, SEAT_BONUS[seat]))
                )
        then: Steps = ()
        for rule, seat in product(table.box.house_rules, range(players)):
            then += rule.when_installed(table, seat)
        return Outcome(table, tuple(events), then)


def is_set_up(pending: tuple[Step[Table], ...]) -> bool:
    """Whether the set-up is done: none of its steps, which end with the discards, is pending."""
    return not any(isinstance(step, Discard) and step.rule == "CRYO-SETUP-12" for step in pending)


def set_up(box: CryoBox, players: int) -> Outcome[Table]:
    table, seats = bare_table(box, players), range(players)
    steps: list[Step[Table]] = [TurnTile(site, "CRYO-SETUP-6") for site in box.spaces]
    steps += [Damage()] * box.counts[f"damage-{players}-players"]
    for cavern in table.caverns:
        if box.caverns[cavern.name].face_up:
            steps += [DealCavern(cavern.name, "CRYO-SETUP-8"), TurnCavern(cavern.name, "CRYO-SETUP-8")]
    steps += [Refill(section, setting_up=True) for section in SECTIONS]
    steps.append(TakeSeats())
    steps += [Draw(seat, "CRYO-SETUP-12") for seat in seats for _card in range(DEALT)]
    steps += [Discard(seat, "CRYO-SETUP-12") for seat in seats for _card in range(DEALT - KEPT)]
    return Outcome(table, (), (*steps, Turn(0)))
