"""Sending a drone to a dock, and performing an action beside it."""

from collections.abc import Sequence

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.core.table import less
from engines.cryo.caves.launch import Launch
from engines.cryo.caves.scouting import Scout
from engines.cryo.choice import SKIP, Moves, TurnDecision, each
from engines.cryo.components.box import LAUNCH, MACHINES
from engines.cryo.deploy.action import Action
from engines.cryo.deploy.salvage import Assign, Retrieve
from engines.cryo.deploy.stasis import StasisControl
from engines.cryo.deploy.tiles import TakeTile
from engines.cryo.deploy.trades import Charge, Refine, Research
from engines.cryo.table import Steps, Table

ACTIONS: dict[str, type[Action]] = {
    "stasis": StasisControl,
    "resource": TakeTile,
    "energy": Charge,
    "nanites": Refine,
    "cards": Research,
    "scout": Scout,
    "assign": Assign,
    "retrieve": Retrieve,
}


def action_at(table: Table, seat: int, site: str) -> Action:
    return ACTIONS[table.box.sites[site].kind](seat, site)


def _access_rules(table: Table, seat: int) -> tuple[str, ...]:
    """The rules that let this seat use damaged docks."""
    return tuple([modifier.rule for modifier in table.modifiers(seat) if modifier.opens_damaged_docks])


def closed_docks(table: Table, seat: int) -> set[str]:
    closed = set() if _access_rules(table, seat) else set(table.damaged)
    for player in table.players:
        closed.update(player.deployed)
    closed.discard(LAUNCH)  # CRYO-LAUNCH-1
    return closed


def why_closed(table: Table, seat: int, dock: str) -> Refusal:
    for owner, player in enumerate(table.players):
        if dock in player.deployed:
            also = ("CRYO-AMB-30",) if dock in table.damaged else ()
            return Refusal("CRYO-DEPLOY-3", "{0:seat} already has a drone on {1:dock}.", (owner, dock), also)
    return Refusal("CRYO-DEPLOY-3", "There is a damage token on {0:dock}.", (dock,))


def deploy(table: Table, seat: int, machine: str, dock: str) -> Outcome[Table]:
    player = table.players[seat]
    also = (
        ("CRYO-LAUNCH-1",) if dock == LAUNCH else _access_rules(table, seat) if dock in table.damaged else ()
    )
    return Outcome(
        table.with_player(seat, home=less(player.home, machine), deployed=(*player.deployed, dock)),
        (
            Event(
                "CRYO-DEPLOY-2",
                "{0:seat} deploys a drone from {1:machine} to {2:dock}.",
                (seat, machine, dock),
                also,
                motions=(Motion("drone", (f"machine:{seat}:{machine}", f"dock:{dock}"), seat),),
            ),
        ),
        (Launch(seat) if dock == LAUNCH else Act(seat, dock),),
    )


class Lift(TurnDecision, frozen=True, tag="lift"):
    """Which drone goes. It matters, since one that stays keeps its platform dock shut at the next recall."""

    dock: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-DEPLOY-2", "{0:seat} chooses which drone goes to {1:dock}.", (self.seat, self.dock)
        )

    def moves(self, table: Table) -> Moves:
        return each("lift", table.players[self.seat].home)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        return deploy(table, self.seat, move.args[0], self.dock)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "lift":
            return None
        machine = one_of(" ".join(words), MACHINES, "platform action")
        return Refusal("CRYO-DEPLOY-2", "You have no drone on {0:machine}.", (machine,))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"machine:{self.seat}:{move.args[0]}",)


def usable_sites(table: Table, seat: int, dock: str) -> tuple[str, ...]:
    return tuple(
        [site for site in table.box.adjacent[dock] if not action_at(table, seat, site).why_impossible(table)]
    )


def why_not_use(table: Table, seat: int, dock: str, words: Sequence[str]) -> Refusal | None:
    site = one_of(" ".join(words), table.box.sites, "action")
    if site not in table.box.adjacent[dock]:
        return Refusal("CRYO-DEPLOY-4", "Your drone on {1:dock} is not next to {0:site}.", (site, dock))
    return action_at(table, seat, site).why_impossible(table)


class Act(TurnDecision, frozen=True, tag="act"):
    dock: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-DEPLOY-4", "{0:seat} may perform one action next to {1:dock}.", (self.seat, self.dock)
        )

    def moves(self, table: Table) -> Moves:
        return (*each("use", usable_sites(table, self.seat, self.dock)), SKIP)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat = self.seat
        if move.verb == "skip":
            return Outcome(table, (Event("CRYO-AMB-5", "{0:seat} performs no action.", (seat,)),))
        site = move.args[0]
        then: Steps = (action_at(table, seat, site),)
        for modifier in table.modifiers(seat):
            then += modifier.after_action(seat, self.dock, site)
        return Outcome(
            table,
            (
                Event(
                    "CRYO-DEPLOY-4",
                    "{0:seat} uses {1:site}.",
                    (seat, site),
                    ("CRYO-CORE-3",),
                    at=(f"action:{site}",),
                ),
            ),
            then,
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return why_not_use(table, self.seat, self.dock, words) if verb == "use" else None

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [f"action:{name}" for name in move.args]
