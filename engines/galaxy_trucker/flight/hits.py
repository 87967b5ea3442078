"""Meteors and cannon fire: the roll, the defence and the hit."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Chance, Decision, Effect, Move, Outcome
from engines.galaxy_trucker.box import Number
from engines.galaxy_trucker.cards import Force, Hit
from engines.galaxy_trucker.flight.batteries import PayBatteries, too_few, uses_left
from engines.galaxy_trucker.flight.damage import lose_tiles
from engines.galaxy_trucker.keep_on_trucking.technology import boosters, catapults
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.squares import SIDES, TWO_DICE, Side, line_of
from engines.galaxy_trucker.table import Player, Result, Seats, Steps, Table

RULES = {"small": "GT-HIT-2", "large": "GT-HIT-3", "light": "GT-HIT-4", "heavy": "GT-HIT-4"}
SHIELDED = ("small", "light")
BRACE, SHIELD, BOOST_SHIELD = Move("brace"), Move("shield"), Move("boost-shield")


def volley(seats: tuple[int, ...], hits: Sequence[Hit]) -> Steps:
    """One roll for each hit, in order, for all these ships."""
    return tuple([RollHit(seats, force, side) for force, side in hits]) if seats else ()


def force_on(player: Player, force: Force) -> Force:
    for twist in player.twists:
        force = twist.forces.get(force, force)
    return force


class RollHit(Chance[Table], frozen=True, tag="roll-hit"):
    verb = "roll"
    seats: Seats
    force: Force
    side: Side
    attempt: Annotated[int, Meta(ge=1, le=3)] = 1

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-HIT-1",
            "Roll for {0:force} from the {1:side}, at {2:seat+}.",
            (self.force, self.side, self.seats),
        )

    def lots(self, table: Table) -> Sequence[int]:
        return TWO_DICE

    def play(self, table: Table, move: Move) -> Result:
        (roll,) = move.args
        args = (self.force, self.side, roll)
        event = Event(
            "GT-HIT-1", "The roll for {0:force} from the {1:side} is {2}.", args, (table.card.rule,)
        )
        then: Steps = tuple([Strike(seat, self.force, self.side, roll) for seat in self.seats])
        for twist in table.twists:
            then += twist.after_roll(table, self, roll)
        return Outcome(table, (event,), then)


class Strike(Effect[Table], frozen=True, tag="strike"):
    """A rolled hit reaches one ship."""

    seat: Seat
    force: Force
    side: Side
    roll: Number

    def run(self, table: Table) -> Result:
        player, force = table.players[self.seat], self.force
        events = []
        for twist in player.twists:
            if force in twist.forces:
                force = twist.forces[force]
                events.append(Event(twist.rule, "For {0:seat} it counts as {1:force}.", (self.seat, force)))
        hull, coming = player.ship.hull, SIDES.index(self.side)
        side, lines = hull.aim(coming, self.roll)
        if hull.rule and (side, lines) != (hull.facing(coming), (self.roll,)):
            args = (hull.name, SIDES[hull.facing(side)], [(side, line, hull.name) for line in lines])
            events.append(Event(hull.rule, "On ship {0} it comes from the {1:side} along {2:line+}.", args))
        return strike(table, self.seat, force, side, lines, events)


def strike(
    table: Table, seat: int, force: Force, side: int, lines: Sequence[int], events: list[Event]
) -> Result:
    """A hit along these lines at once, from this side of the ship's board."""
    ship = table.players[seat].ship
    threatened, misses = [], 0
    for line in lines:
        impact = ship.impact(force, side, line)
        fate, square = impact.fate, impact.square
        if fate == "threat":
            threatened.append(square)
        elif fate == "miss":
            misses += 1
        elif fate == "bounce":
            events.append(
                Event("GT-HIT-2", "It bounces off a smooth side of {0:seat}'s ship at {1}.", (seat, square))
            )
        elif fate == "plating":
            events.append(Event("KOT-PLATING-1", "It bounces off {0:seat}'s plating at {1}.", (seat, square)))
        else:
            gun = ship.guns("cannon", side, line)[0]
            events.append(Event("GT-HIT-3", "{0:seat}'s cannon at {1} shoots it down.", (seat, gun)))
    if misses == len(lines):
        events.append(Event("GT-HIT-1", "It misses {0:seat}.", (seat,)))
    return Outcome(
        table, tuple(events), (Defend(seat, force, SIDES[side], tuple(threatened)),) if threatened else ()
    )


class Defend(Decision[Table], frozen=True, tag="defend"):
    """Tiles are about to be hit together. `side` is a side of the ship's board."""

    force: Force
    side: Side
    squares: Annotated[tuple[str, ...], Meta(max_length=2)]

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, self.force, self.squares)
        return Prompt(
            RULES[self.force], "{0:seat} may stop {1:force} that is about to hit {2:square+}.", args
        )

    def shield_chain(self, player: Player) -> tuple[str, ...]:
        """The booster and the shields that would stop a hit too strong for a plain shield."""
        ship = player.ship
        if self.force in SHIELDED or not ship.working("shield-booster"):
            return ()
        if not (goals := ship.shields(SIDES.index(self.side))):
            return ()
        chains = boosters.shield_chains(
            ship.joins, ship.working("shield-booster"), ship.working("shield"), goals
        )
        return chains[0] if chains else ()

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        ship, side, power = player.ship, SIDES.index(self.side), uses_left(player)
        moves = []
        if self.force in SHIELDED:
            return [SHIELD, BRACE] if power and ship.shields(side) else []
        large = self.squares if self.force == "large" else ()
        for square in large:
            if power and ship.guns("double-cannon", side, line_of(square, side)):
                moves.append(Move("shoot", (square,)))
        if 0 < len(self.shield_chain(player)) <= power:
            moves.append(BOOST_SHIELD)
        for square in large if player.goods else ():
            moves += catapults.shots(player, side, square)
        return [*moves, BRACE] if moves else []

    def play(self, table: Table, move: Move) -> Result:
        seat = self.seat
        if move.verb == "brace":
            return self.skip(table)
        if move.verb == "shield":
            event = Event(RULES[self.force], "{0:seat}'s shield protects {1:square+}.", (seat, self.squares))
            return Outcome(table, (event,), (PayBatteries(seat, 1),))
        if move.verb == "boost-shield":
            booster, *shields = self.shield_chain(table.players[seat])
            args = (seat, booster, shields)
            event = Event(
                "KOT-BOOST-4", "{0:seat}'s booster at {1} boosts {2:square+}, which stops the hit.", args
            )
            return Outcome(table, (event,), (PayBatteries(seat, 1 + len(shields)),))
        others = tuple(square for square in self.squares if square != move.args[0])
        rest: Steps = (replace(self, squares=others),) if others else ()
        if move.verb == "shoot":
            event = Event(
                "GT-HIT-3", "{0:seat}'s double cannon shoots the meteor headed for {1}.", (seat, *move.args)
            )
            return Outcome(table, (event,), (PayBatteries(seat, 1), *rest))
        table, event = catapults.shoot(table, seat, move)
        return Outcome(table, (event,), rest)

    def skip(self, table: Table) -> Result:
        player = table.players[self.seat]
        squares = list(self.squares)
        events: list[Event] = []
        for twist in player.twists:
            for square in self.squares:
                more, told = twist.pierce(player, self.force, SIDES.index(self.side), square)
                squares += more
                events += told
        return lose_tiles(table, self.seat, squares, "destroyed", RULES[self.force], events)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        player, rule = table.players[self.seat], RULES[self.force]
        if verb == "shield" and not words:
            if self.force not in SHIELDED:
                return Refusal(rule, "A plain shield cannot stop {0:force}.", (self.force,))
            return Refusal(rule, "No shield covers that side.")
        if verb in ("shoot", "sling") and self.force != "large":
            return Refusal(rule, "Only a large meteor can be shot, and this is {0:force}.", (self.force,))
        if verb == "shoot":
            return (
                Refusal(rule, "No double cannon in range points at that meteor.")
                if uses_left(player)
                else too_few(player, 1)
            )
        if verb == "sling":
            return Refusal(
                "KOT-CATAPULT-3", "That takes a catapult in range, and a block in a hold joined to it."
            )
        if verb == "boost-shield" and not words:
            if chain := self.shield_chain(player):
                return too_few(player, len(chain))
            return Refusal(
                "KOT-BOOST-4",
                "A booster helps only against a large meteor or heavy fire, if it reaches a shield for that side.",
            )
        return None
