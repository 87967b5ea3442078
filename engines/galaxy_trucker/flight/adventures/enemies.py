"""Smugglers, Slavers and Pirates."""

from collections.abc import Sequence

from engines.core.phrases import Event, Prompt
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker.flight.adventures.opportunities import ACCEPT
from engines.galaxy_trucker.flight.strength import declaration_steps
from engines.galaxy_trucker.flight.terms import penalty, reward
from engines.galaxy_trucker.flight.track import Travel
from engines.galaxy_trucker.modifier import replacement
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.table import PASS, Result, Seats, Steps, Table


def enemy_strength(table: Table, seat: int) -> int:
    player = table.players[seat]
    return table.card.strength + sum(
        [each.bonus(table, player, "enemy strength") for each in player.modifiers]
    )


def enemy(table: Table) -> Steps:
    return _attack(table, table.order(), ())


def _attack(table: Table, seats: tuple[int, ...], beaten: tuple[int, ...]) -> Steps:
    """GT-ENEMY-2: those who are to be shot at wait until the fighting is over."""
    if not seats:
        return penalty(table.card.penalty, beaten)
    return (*declaration_steps(table, seats[0], "cannon"), Fight(seats[0], seats[1:], beaten))


class Fight(Effect[Table], frozen=True, tag="fight"):
    seat: Seat
    behind: Seats
    beaten: Seats

    def onward(self, table: Table) -> Steps:
        """The enemy goes on to the ships behind."""
        return _attack(table, self.behind, self.beaten)

    def run(self, table: Table) -> Result:
        return replacement(table, self, table.players[self.seat].modifiers) or self.fought(table)

    def fought(self, table: Table) -> Result:
        seat, player, card = self.seat, table.players[self.seat], table.card
        strength = 2 * enemy_strength(table, seat)
        args = (seat, player.declared, strength, card.penalty)
        if player.declared > strength:
            event = Event("GT-ENEMY-1", "{0:seat} wins, {1:halves} against {2:halves}.", args)
            return Outcome(table, (event,), (OfferReward(seat), *_attack(table, (), self.beaten)))
        onward = self.onward(table)
        if player.declared == strength:
            event = Event("GT-ENEMY-1", "{0:seat} ties at {1:halves}, and the enemy goes on.", args)
            return Outcome(table, (event,), onward)
        event = Event(
            "GT-ENEMY-1",
            "{0:seat} loses, {1:halves} against {2:halves}. The penalty: {3:term}.",
            args,
            ("GT-ENEMY-2",),
        )
        if card.penalty.hits:
            return Outcome(table, (event,), _attack(table, self.behind, (*self.beaten, seat)))
        return Outcome(table, (event,), penalty(card.penalty, (seat,)) + onward)


class OfferReward(Decision[Table], frozen=True, tag="loot"):
    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, table.card.reward, table.card.days)
        return Prompt("GT-ENEMY-1", "{0:seat} may take {1:term} for {2:#day}.", args)

    def moves(self, table: Table) -> Sequence[Move]:
        return (ACCEPT, PASS)

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "pass":
            return Outcome(table, (Event("GT-ENEMY-1", "{0:seat} declines the reward.", (self.seat,)),))
        return Outcome(
            table, (), (*reward(table.card.reward, self.seat), Travel(self.seat, -table.card.days))
        )
