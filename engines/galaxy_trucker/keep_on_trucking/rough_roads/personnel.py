"""The Rough Roads that concern the crew."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker import places
from engines.galaxy_trucker.cards import Colour
from engines.galaxy_trucker.flight.crew import LoseCrew
from engines.galaxy_trucker.flight.damage import lose_tiles
from engines.galaxy_trucker.flight.giving_up import GIVE_UP
from engines.galaxy_trucker.flight.goods import drop, in_bank
from engines.galaxy_trucker.flight.holds import stowed
from engines.galaxy_trucker.keep_on_trucking.rough_roads.road import Road
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.losses import Damage
from engines.galaxy_trucker.table import Count, Player, Result, Steps, Table


class InfectedGoods(Road, frozen=True):
    name, rule = "infected-goods", "KOT-ROUGH-7"

    def after_loading(self, table: Table, seat: int, offered: Sequence[Colour]) -> Steps:
        if table.box.rulings["infected-goods"] == "bank":
            offered = in_bank(table, offered)
        victims = len(offered) - len(table.players[seat].aliens)
        return (Infect(seat, victims),) if victims > 0 else ()


class Infect(Effect[Table], frozen=True, tag="infect"):
    seat: Seat
    victims: Count

    def run(self, table: Table) -> Result:
        event = Event(
            InfectedGoods.rule, "The goods infect {1:#human} of {0:seat}'s.", (self.seat, self.victims)
        )
        return Outcome(table, (event,), (LoseCrew(self.seat, self.victims, humans_only=True),))


class PersonalizedCabins(Road, frozen=True):
    name, rule = "personalized-cabins", "KOT-ROUGH-11"

    def damage(self, player: Player, damage: Damage) -> Damage:
        cabins = sorted(square for square in damage.gone if "cabin" in player.ship.squares[square].parts)
        if not cabins:
            return damage
        event = Event(self.rule, "{0:seat} will not have to pay for {1:square+}.", (damage.seat, cabins))
        return replace(damage, consequences=(*damage.consequences, event), unpaid=damage.unpaid.union(cabins))

    def after_crew_loss(self, seat: int, cabins: tuple[str, ...]) -> Steps:
        return (GiveUpCabins(seat, cabins),) if cabins else ()


class GiveUpCabins(Effect[Table], frozen=True, tag="give-up-cabins"):
    seat: Seat
    squares: tuple[str, ...]

    def run(self, table: Table) -> Result:
        cabins = [each for each in table.players[self.seat].ship.working("cabin") if each in self.squares]
        return lose_tiles(table, self.seat, cabins, "given up", PersonalizedCabins.rule)


class UnionShip(Road, frozen=True):
    name, rule = "union-ship", "KOT-ROUGH-16"
    verbs: ClassVar = {"wage": N_("Pay 1 credit")}

    def before_card(self, table: Table) -> Steps:
        return tuple(PayUnion(seat) for seat in self.seats(table)) if len(table.deck) == 1 else ()


class PayUnion(Decision[Table], frozen=True, tag="pay-union"):
    paid: Count = 0

    def _owed(self, table: Table) -> int:
        player = table.players[self.seat]
        return player.crew - self.paid if player.flying else 0

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, self._owed(table))
        return Prompt(
            UnionShip.rule, "{0:seat} must pay {1} more crew a credit or a block each, or give up.", args
        )

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        if not 0 < self._owed(table) <= player.credits + len(player.blocks):
            return []
        moves = [Move("wage")] if player.credits else []
        return [*moves, *(Move("drop", each) for each in stowed(player)), GIVE_UP]

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args[1:])

    def play(self, table: Table, move: Move) -> Result:
        seat = self.seat
        if move.verb == "give-up":
            return self.skip(table)
        if move.verb == "drop":
            table, event = drop(table, seat, move, UnionShip.rule)
        else:
            table = table.with_player(seat, credits=table.players[seat].credits - 1)
            event = Event(UnionShip.rule, "{0:seat} pays the crew 1 credit.", (seat,))
        return Outcome(table, (event,), (PayUnion(seat, self.paid + 1),))

    def skip(self, table: Table) -> Result:
        if self._owed(table) <= 0:
            return Outcome(table)
        event = Event(
            UnionShip.rule, "{0:seat} leaves {1} crew unpaid, and gives up.", (self.seat, self._owed(table))
        )
        return Outcome(table.with_player(self.seat, flying=False), (event,))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return Refusal(UnionShip.rule, "The union does not take batteries.") if verb == "pay" else None
