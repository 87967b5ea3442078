"""Spending batteries."""

from collections.abc import Sequence

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker import motions, places
from engines.galaxy_trucker.modifier import replacement
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import Count, Player, Result, Table, with_count


def uses_left(player: Player) -> int:
    """How many more things the player can power on this card."""
    return uses_of(player, player.charge)


def uses_of(player: Player, charge: int) -> int:
    """How many more things so many batteries would power on this card."""
    for modifier in player.modifiers:
        charge = modifier.power(player, charge)
    return charge


def too_few(player: Player, needed: int) -> Refusal:
    args = (needed, uses_left(player))
    return Refusal("GT-POWER-3", "That takes {0:#battery|batteries}, and there is power for {1}.", args)


class PayBatteries(Decision[Table], frozen=True, tag="pay-batteries"):
    automatic = True
    count: Count
    powering: bool = True
    """False when the batteries are handed over instead of used."""

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, self.count)
        return Prompt("GT-LOSE-1", "{0:seat} must pay {1:#battery|batteries}. Choose where from.", args)

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        if not self.count or replacement(table, self, player.modifiers):
            return []
        return [Move("pay", (square,)) for square in sorted(player.batteries)]

    def rest(self) -> tuple["PayBatteries", ...]:
        return (PayBatteries(self.seat, self.count - 1, self.powering),) if self.count > 1 else ()

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        player, (square,) = table.players[self.seat], move.args
        table = table.with_player(
            self.seat, batteries=with_count(player.batteries, square, -1), used=player.used + self.powering
        )
        rule = "GT-POWER-3" if self.powering else "GT-LOSE-1"
        paid = motions.off_ship("battery", self.seat, square)
        event = Event(rule, "{0:seat} pays a battery from {1}.", (self.seat, square), motions=paid)
        return Outcome(table, (event,), self.rest())

    def skip(self, table: Table) -> Result:
        return replacement(table, self, table.players[self.seat].modifiers) or Outcome(table)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb == "pay" and len(words) == 1:
            return Refusal("GT-POWER-3", "There is no battery token at {0}.", (read_square(words[0]),))
        return None
