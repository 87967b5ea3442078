"""A turn: deploy or recall, then the hand limit and the check for the end."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Effect, Move, Outcome
from engines.cryo.cards.hand import USES, Discard
from engines.cryo.choice import Moves, TurnDecision
from engines.cryo.components.box import LAUNCH, SUNSET, CryoBox
from engines.cryo.deploy.docks import Lift, closed_docks, deploy, why_closed
from engines.cryo.deploy.salvage import salvage_income
from engines.cryo.recall.incidents import Incident
from engines.cryo.recall.platform import Land
from engines.cryo.resources.scrapping import SCRAP
from engines.cryo.scoring import final_scoring
from engines.cryo.table import Steps, Table

RECALL = Move("recall")
END = Move("end")


@lru_cache(maxsize=16)
def _deploys(box: CryoBox) -> list[tuple[str, Move]]:
    return [(dock, Move("deploy", (dock,))) for dock in (*box.docks, LAUNCH)]


class Turn(TurnDecision, frozen=True, tag="turn"):
    def prompt(self, table: Table) -> Prompt:
        player = table.players[self.seat]
        if not player.deployed:
            return Prompt("CRYO-TURN-2", "{0:seat} deploys a drone to an open dock.", (self.seat,))
        if not player.home:
            return Prompt(
                "CRYO-RECALL-1", "{0:seat} has no drone left to deploy, and must recall.", (self.seat,)
            )
        return Prompt("CRYO-TURN-2", "{0:seat} deploys a drone or recalls them all.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        player = table.players[self.seat]
        if not player.home:
            return (RECALL,)
        closed = closed_docks(table, self.seat)
        moves = [move for dock, move in _deploys(table.box) if dock not in closed]
        return (*moves, RECALL) if player.deployed else tuple(moves)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, player = self.seat, table.players[self.seat]
        if move.verb == "recall":
            args, also = (seat, len(player.deployed)), ("CRYO-TURN-2", "CRYO-RECALL-3")
            event = Event("CRYO-RECALL-2", "{0:seat} recalls {1:#drone}.", args, also)
            return Outcome(
                table, (event,), (*salvage_income(table, seat), Incident(seat), Land(seat), FinishTurn(seat))
            )
        if len(player.home) > 1:
            return Outcome(table, (), (Lift(seat, move.args[0]), FinishTurn(seat)))
        outcome = deploy(table, seat, player.home[0], move.args[0])
        return Outcome(outcome.table, outcome.events, (*outcome.then, FinishTurn(seat)))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        player = table.players[self.seat]
        if verb == "deploy":
            dock = one_of(" ".join(words), (*table.box.docks, LAUNCH), "dock")
            if not player.home:
                also = ("CRYO-CORE-4", "CRYO-RECALL-1")
                return Refusal(
                    "CRYO-DEPLOY-1",
                    "All {0} of your drones are on the ship. Recall them.",
                    (len(player.deployed),),
                    also,
                )
            return why_closed(table, self.seat, dock) if dock in closed_docks(table, self.seat) else None
        if verb == "recall" and not player.deployed:
            return Refusal("CRYO-RECALL-1", "You have no drone on the ship to recall.")
        if verb in (*USES, "draw"):
            return Refusal(
                "CRYO-CARD-2", "Cards are drawn and played only through a card icon or the card action."
            )
        if verb in ("use", "scout", "thaw", "slot", "assign", "retrieve"):
            return Refusal("CRYO-DEPLOY-4", "First deploy a drone to a dock next to that action.")
        if verb in ("launch", "tunnel", "settle"):
            return Refusal("CRYO-LAUNCH-1", "To launch, first deploy a drone to the launch dock.")
        if verb in ("incident", "land"):
            return Refusal("CRYO-RECALL-3", "That is a step of a recall. Recall your drones first.")
        if verb == "lift":
            return Refusal("CRYO-DEPLOY-2", "Choose the dock first, and then the drone that goes there.")
        if verb in ("skip", "end"):
            return Refusal("CRYO-TURN-2", "You cannot pass: deploy a drone or recall them all.")
        return None

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [f"dock:{name}" for name in move.args]


class FinishTurn(TurnDecision, frozen=True, tag="finish"):
    """The last chance to scrap."""

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-TURN-3", "{0:seat} may still scrap a card or a tile, or end the turn.", (self.seat,)
        )

    def moves(self, table: Table) -> Moves:
        return (END,) if SCRAP.moves(table, self.seat) else ()

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        return self.skip(table)

    def skip(self, table: Table) -> Outcome[Table]:
        excess = len(table.players[self.seat].hand) - table.box.values.hand_limit
        then: Steps = (Discard(self.seat, "CRYO-TURN-4"),) * excess if excess > 0 else ()
        for rule in table.box.house_rules:
            then += rule.after_turn(table, self.seat)
        return Outcome(table, (), (*then, PassTurn())) if then else PassTurn().run(table)


def ending(table: Table) -> Event | None:
    """What ends the game at the end of this turn, if anything does."""
    also: tuple[str, ...] = ("CRYO-TURN-5", "CRYO-END-3")
    for seat, player in enumerate(table.players):
        if SUNSET in player.incidents:
            return Event("CRYO-END-1", "The game ends: {0:seat} has resolved the sunset.", (seat,), also)
    for seat, player in enumerate(table.players):
        if not (player.pods or any(player.stasis) or seat in table.salvage):
            also += ("CRYO-AMB-32",) if player.destroyed else ()
            return Event(
                "CRYO-END-2",
                "The game ends: every pod of {0:seat} is in a cavern or destroyed.",
                (seat,),
                also,
            )
    return None


class PassTurn(Effect[Table], frozen=True, tag="pass"):
    """The turn goes to the next player, unless the game ends."""

    def run(self, table: Table) -> Outcome[Table]:
        if end := ending(table):
            return Outcome(replace(table, over=True), (end, *final_scoring(table)))
        seat = (table.turn + 1) % len(table.players)
        event = Event("CRYO-TURN-1", "It is the turn of {0:seat}.", (seat,))
        return Outcome(replace(table, turn=seat, scrapped=False), (event,), (Turn(seat),))
