"""Declaring cannon or engine strength. Strengths are kept in halves."""

from collections.abc import Sequence

from msgspec import field
from msgspec.structs import replace

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker import places
from engines.galaxy_trucker.flight.batteries import PayBatteries, too_few, uses_left
from engines.galaxy_trucker.modifier import added_moves, added_places, added_refusal, owner_of
from engines.galaxy_trucker.ship.power import Boosts, Drive
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import Player, Result, Steps, Table

RULES = {"engine": "GT-POWER-1", "cannon": "GT-POWER-2"}
ALIENS = {"engine": "brown", "cannon": "purple"}
ALIEN_HALVES = 4
DECLARE = Move("declare")


def declaration_steps(table: Table, seat: int, drive: Drive) -> Steps:
    """The steps after which the player's `declared` is their strength."""
    steps: Steps = ()
    for modifier in table.players[seat].modifiers:
        steps += modifier.before_declaring(seat, drive)
    return (*steps, Declare(seat, drive))


def alien_helps(player: Player, drive: Drive, halves: int) -> bool:
    return halves > 0 and ALIENS[drive] in player.aliens.values()


def with_crew(player: Player, drive: Drive, halves: int) -> int:
    """The strength to declare when the ship's components give so many halves."""
    total = halves + ALIEN_HALVES * alien_helps(player, drive, halves)
    for modifier in player.modifiers:
        total += modifier.strength(player, drive, halves)
    return total


class Declare(Decision[Table], frozen=True, tag="declare"):
    """The player powers what they like and then declares. The batteries are paid afterwards."""

    drive: Drive
    powered: tuple[str, ...] = ()
    boosts: Boosts = ()
    used: tuple[tuple[str, bool], ...] = field(default=(), name="launched")
    """Each tile that works once for each declaration and has done so, and whether it was used forward."""

    def halves(self, player: Player) -> int:
        """What the components give so far."""
        total = 0
        for square, mount in player.ship.mounts(self.drive).items():
            if not mount.double or square in self.powered:
                total += mount.halves
        for modifier in player.modifiers:
            total += modifier.output(player, self)
        return total

    def strength(self, player: Player) -> int:
        """What would be declared now, in halves."""
        return with_crew(player, self.drive, self.halves(player))

    def prompt(self, table: Table) -> Prompt:
        player = table.players[self.seat]
        args = (self.seat, self.strength(player), len(self.powered))
        if self.drive == "engine":
            return Prompt(
                "GT-POWER-1", "{0:seat} counts engines: {1:halves} so far, for {2:#battery|batteries}.", args
            )
        return Prompt(
            "GT-POWER-2", "{0:seat} counts cannons: {1:halves} so far, for {2:#battery|batteries}.", args
        )

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        ship, powered = player.ship, self.powered
        moves = [DECLARE]
        powerable = ship.powerable(self.drive)
        if len(powered) < len(powerable) and len(powered) < uses_left(player):
            for square in powerable:
                if square not in powered:
                    moves.append(Move("power", (square,)))
        moves += added_moves(table, self)
        return moves if len(moves) > 1 else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        if move.verb in ("power", "declare"):
            return places.squares(self.seat, move.args)
        return added_places(table, self, move)

    def play(self, table: Table, move: Move) -> Result:
        seat, player = self.seat, table.players[self.seat]
        if move.verb == "declare":
            return self.skip(table)
        if move.verb == "power":
            tile = player.ship.squares[move.args[0]]
            event = Event("GT-POWER-3", "{0:seat} powers the {1:tile} at {2}.", (seat, tile, move.args[0]))
            return Outcome(table, (event,), (replace(self, powered=self.powered + move.args),))
        return owner_of(table, self, move).play(table, self, move)

    def skip(self, table: Table) -> Result:
        seat, player, drive = self.seat, table.players[self.seat], self.drive
        total = halves = self.halves(player)
        events: tuple[Event, ...] = ()
        if alien_helps(player, drive, halves):
            total += ALIEN_HALVES
            events += (Event(RULES[drive], "{0:seat}'s {1:colour} alien adds 2.", (seat, ALIENS[drive])),)
        for modifier in player.modifiers:
            if change := modifier.strength(player, drive, halves):
                total += change
                args = (modifier.rule, seat, change)
                events += (Event(modifier.rule, "{0:rule} changes {1:seat}'s strength by {2:halves}.", args),)
        if drive == "engine":
            events += (Event("GT-POWER-1", "{0:seat} declares engine strength {1:halves}.", (seat, total)),)
        else:
            events += (Event("GT-POWER-2", "{0:seat} declares cannon strength {1:halves}.", (seat, total)),)
        then = (PayBatteries(seat, len(self.powered)),) if self.powered else ()
        return Outcome(table.with_player(seat, declared=total), events, then)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        player = table.players[self.seat]
        if verb != "power" or len(words) != 1:
            return added_refusal(table, self, verb, words)
        square = read_square(words[0])
        if square in self.powered:
            return Refusal("GT-POWER-3", "The component at {0} is already powered.", (square,))
        if square in player.ship.powerable(self.drive):
            return too_few(player, len(self.powered) + 1)
        if square in player.ship.mounts(self.drive):
            return Refusal("GT-POWER-3", "The single at {0} always counts, and needs no battery.", (square,))
        return Refusal(RULES[self.drive], "Nothing at {0} can add to this strength.", (square,))
