"""Gaining what a tile, token or card shows."""

from engines.core.phrases import Event, Prompt
from engines.core.steps import Effect, Move, Outcome
from engines.cryo.cards.hand import CardAction
from engines.cryo.choice import Moves, TurnDecision, each
from engines.cryo.components.goods import CARD, NOTHING, amounts, topped_up, track_places
from engines.cryo.table import Table


def gain(table: Table, seat: int, face: str, rule: str, also: tuple[str, ...] = ()) -> Outcome[Table]:
    if "/" in face:
        return Outcome(table, (), (ChooseGain(seat, face, rule),))
    player = table.players[seat]
    stock, lost = topped_up(player.stock, face, table.box.limits)
    events: tuple[Event, ...] = (
        Event(rule, "{0:seat} gains {1:benefit}.", (seat, face), also, at=track_places(seat, face)),
    )
    if lost != NOTHING:
        events += (Event("CRYO-RES-4", "The track is full, so {0:seat} loses {1:goods}.", (seat, lost)),)
    cards = (CardAction(seat),) * amounts(face)[CARD] if "card" in face else ()
    return Outcome(table.with_player(seat, stock=stock), events, cards)


class Gain(Effect[Table], frozen=True, tag="gain"):
    """The benefit on a tile, token or card."""

    seat: int
    face: str
    rule: str
    also: tuple[str, ...] = ()

    def run(self, table: Table) -> Outcome[Table]:
        return gain(table, self.seat, self.face, self.rule, self.also)


class ChooseGain(TurnDecision, frozen=True, tag="choose-gain"):
    face: str
    rule: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-TILE-4", "{0:seat} chooses {1:benefit}.", (self.seat, self.face))

    def moves(self, table: Table) -> Moves:
        return each("gain", tuple(self.face.split("/")))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        return gain(table, self.seat, move.args[0], self.rule, ("CRYO-TILE-4",))
