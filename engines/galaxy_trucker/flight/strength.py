"""Declaring cannon or engine strength. Strengths are kept in halves."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker.flight.batteries import PayBatteries, too_few, uses_left
from engines.galaxy_trucker.keep_on_trucking.technology import boosters, catapults
from engines.galaxy_trucker.ship.layout import Drive
from engines.galaxy_trucker.ship.squares import SIDES, read_square
from engines.galaxy_trucker.table import Player, Result, Steps, Table

RULES = {"engine": "GT-POWER-1", "cannon": "GT-POWER-2"}
ALIENS = {"engine": "brown", "cannon": "purple"}
ALIEN_HALVES = 4
DECLARE = Move("declare")


def declaring(table: Table, seat: int, drive: Drive) -> Steps:
    """The steps after which the player's `declared` is their strength."""
    steps: Steps = ()
    for twist in table.players[seat].twists:
        steps += twist.before_declaring(seat, drive)
    return (*steps, Declare(seat, drive))


def alien_helps(player: Player, drive: Drive, halves: int) -> bool:
    return halves > 0 and ALIENS[drive] in player.aliens.values()


def with_crew(player: Player, drive: Drive, halves: int) -> int:
    """The strength to declare when the ship's components give so many halves."""
    total = halves + ALIEN_HALVES * alien_helps(player, drive, halves)
    for twist in player.twists:
        total += twist.strength(player, drive, halves)
    return total


class Declare(Decision[Table], frozen=True, tag="declare"):
    """The player powers what they like and then declares. The batteries are paid afterwards."""

    drive: Drive
    powered: tuple[str, ...] = ()
    boosts: tuple[tuple[str, str], ...] = ()
    """Each booster with a component that it boosts."""
    launched: tuple[tuple[str, bool], ...] = ()
    """Each catapult used, and whether it fired forward."""

    @property
    def thrown(self) -> int:
        """What the catapults have added."""
        return sum(1 + forward for _catapult, forward in self.launched) if self.launched else 0

    def halves(self, player: Player) -> int:
        """What the components give so far."""
        mounts, total = player.ship.mounts(self.drive), self.thrown
        for square, mount in mounts.items():
            if not mount.double or square in self.powered:
                total += mount.halves
        for _booster, target in self.boosts:
            total += mounts[target].boost
        return total

    def prompt(self, table: Table) -> Prompt:
        player = table.players[self.seat]
        args = (self.seat, with_crew(player, self.drive, self.halves(player)), len(self.powered))
        if self.drive == "engine":
            return Prompt(
                "GT-POWER-1", "{0:seat} counts engines: {1:halves} so far, for {2:#battery|batteries}.", args
            )
        return Prompt(
            "GT-POWER-2", "{0:seat} counts cannons: {1:halves} so far, for {2:#battery|batteries}.", args
        )

    def _why_not_boost(self, player: Player, booster: str, target: str) -> Refusal | None:
        ship = player.ship
        if booster not in self.powered or booster not in ship.working(self.drive + "-booster"):
            return Refusal("KOT-BOOST-1", "There is no powered booster of the right type at {0}.", (booster,))
        return boosters.why_not_boost(
            ship.joins, ship.mounts(self.drive), self.powered, self.boosts, booster, target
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
        for booster in powered:
            if booster not in (mounts := ship.mounts(self.drive)):
                for target in boosters.targets(ship.joins, mounts, powered, self.boosts, booster):
                    moves.append(Move("boost", (booster, target)))
        if self.drive == "cannon" and player.goods and ship.working("catapult"):
            moves += catapults.launches(player, [catapult for catapult, _forward in self.launched])
        return moves if len(moves) > 1 else []

    def play(self, table: Table, move: Move) -> Result:
        seat, player = self.seat, table.players[self.seat]
        if move.verb == "declare":
            return self.skip(table)
        if move.verb == "power":
            tile = player.ship.squares[move.args[0]]
            event = Event("GT-POWER-3", "{0:seat} powers the {1:tile} at {2}.", (seat, tile, move.args[0]))
            return Outcome(table, (event,), (replace(self, powered=self.powered + move.args),))
        if move.verb == "boost":
            args = (*move.args, player.ship.mounts(self.drive)[move.args[1]].boost)
            rule = "KOT-BOOST-2" if self.drive == "cannon" else "KOT-BOOST-3"
            event = Event(rule, "The booster at {0} boosts {1} by {2:halves}.", args, ("KOT-BOOST-1",))
            return Outcome(table, (event,), (replace(self, boosts=(*self.boosts, move.args)),))
        table, event = catapults.launch(table, seat, move)
        launched = (*self.launched, (move.args[0], move.args[3] == SIDES[0]))
        return Outcome(table, (event,), (replace(self, launched=launched),))

    def skip(self, table: Table) -> Result:
        seat, player, drive = self.seat, table.players[self.seat], self.drive
        total = halves = self.halves(player)
        events: tuple[Event, ...] = ()
        if alien_helps(player, drive, halves):
            total += ALIEN_HALVES
            events += (Event(RULES[drive], "{0:seat}'s {1:colour} alien adds 2.", (seat, ALIENS[drive])),)
        for twist in player.twists:
            if change := twist.strength(player, drive, halves):
                total += change
                args = (twist.rule, seat, change)
                events += (Event(twist.rule, "{0:rule} changes {1:seat}'s strength by {2:halves}.", args),)
        if drive == "engine":
            events += (Event("GT-POWER-1", "{0:seat} declares engine strength {1:halves}.", (seat, total)),)
        else:
            events += (Event("GT-POWER-2", "{0:seat} declares cannon strength {1:halves}.", (seat, total)),)
        then = (PayBatteries(seat, len(self.powered)),) if self.powered else ()
        return Outcome(table.put(seat, declared=total), events, then)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        player = table.players[self.seat]
        if verb == "boost" and len(words) == 2:
            return self._why_not_boost(player, read_square(words[0]), read_square(words[1]))
        if verb == "launch":
            return Refusal(
                "KOT-CATAPULT-2", "Counting cannons, a catapult launches one block from a hold joined to it."
            )
        if verb != "power" or len(words) != 1:
            return None
        square = read_square(words[0])
        if square in self.powered:
            return Refusal("GT-POWER-3", "The component at {0} is already powered.", (square,))
        if square in player.ship.powerable(self.drive):
            return too_few(player, len(self.powered) + 1)
        if square in player.ship.mounts(self.drive):
            return Refusal("GT-POWER-3", "The single at {0} always counts, and needs no battery.", (square,))
        return Refusal(RULES[self.drive], "Nothing at {0} can add to this strength.", (square,))
