"""Meteors and cannon fire: the roll, the defence and the hit."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Chance, Decision, Effect, Move, Outcome
from engines.galaxy_trucker import motions, places
from engines.galaxy_trucker.box import Number
from engines.galaxy_trucker.cards import Card, Force, Hit, Term
from engines.galaxy_trucker.flight.batteries import PayBatteries, too_few, uses_left
from engines.galaxy_trucker.flight.damage import suffer
from engines.galaxy_trucker.modifier import added_moves, added_places, added_refusal, owner_of
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Impact, Ship
from engines.galaxy_trucker.ship.losses import Damage
from engines.galaxy_trucker.ship.squares import SIDES, TWO_DICE, Side, line_of
from engines.galaxy_trucker.table import Player, Result, Seats, Steps, Table

RULES = {"small": "GT-HIT-2", "large": "GT-HIT-3", "light": "GT-HIT-4", "heavy": "GT-HIT-4"}
SHIELDED = ("small", "light")
_HARMLESS = {
    "bounce": ("GT-HIT-2", N_("It bounces off a smooth side of {0:seat}'s ship at {1}.")),
    "plating": ("KOT-PLATING-1", N_("It bounces off {0:seat}'s plating at {1}.")),
    "shot": ("GT-HIT-3", N_("{0:seat}'s cannon at {1} shoots it down.")),
}
BRACE, SHIELD = Move("brace"), Move("shield")


def volley(seats: tuple[int, ...], hits: Sequence[Hit]) -> Steps:
    """One roll for each hit, in order, for all these ships."""
    return tuple([RollHit(seats, force, side) for force, side in hits]) if seats else ()


def volley_ignoring(table: Table, hits: Sequence[Hit], ignored: tuple[tuple[int, Side], ...]) -> Steps:
    """The rolls for seats that each ignore a side, under KOT-RULING-6."""
    steps: Steps = ()
    by_roll = table.box.rulings["vortex-side"] == "redirected"
    hulls = [table.players[seat].ship.hull for seat, _side in ignored]
    for force, side in hits:
        if by_roll and any(_arrival(hull, side, roll) != side for hull in hulls for roll in TWO_DICE):
            steps += (RollHit(tuple(seat for seat, _side in ignored), force, side, ignoring=ignored),)
        else:
            steps += volley(tuple(seat for seat, chosen in ignored if chosen != side), [(force, side)])
    return steps


def _arrival(hull: Hull, side: Side, roll: int) -> Side:
    """The side of the flight from which a hit reaches the ship, which its board may have redirected."""
    return SIDES[hull.facing(hull.aim(SIDES.index(side), roll)[0])]


def force_on(player: Player, force: Force) -> Force:
    for modifier in player.modifiers:
        force = modifier.force(force)
    return force


def card_as_it_hits(player: Player, card: Card) -> Card:
    """With each meteor and shot as what it counts as for this player."""

    def counted(term: Term) -> Term:
        return replace(term, hits=tuple((force_on(player, force), side) for force, side in term.hits))

    lines = tuple(replace(line, cost=counted(line.cost)) for line in card.lines)
    return replace(card, penalty=counted(card.penalty), lines=lines)


class RollHit(Chance[Table], frozen=True, tag="roll-hit", omit_defaults=True):
    verb = "roll"
    seats: Seats
    force: Force
    side: Side
    attempt: Annotated[int, Meta(ge=1, le=3)] = 1
    ignoring: tuple[tuple[Seat, Side], ...] = ()
    """Seats that the hit leaves alone if it reaches their ship from that side."""

    def reached(self, table: Table, roll: int) -> tuple[int, ...]:
        """The seats that do not ignore the hit on this roll."""
        if not self.ignoring:
            return self.seats
        return tuple(
            seat for seat in self.seats if not self.is_ignored(seat, table.players[seat].ship.hull, roll)
        )

    def is_ignored(self, seat: int, hull: Hull, roll: int) -> bool:
        return (seat, _arrival(hull, self.side, roll)) in self.ignoring

    def _force_on_all(self, table: Table) -> Force:
        """What it counts as, if that is the same for every ship, or else what it is."""
        forces = {force_on(table.players[seat], self.force) for seat in self.seats}
        return forces.pop() if len(forces) == 1 else self.force

    def prompt(self, table: Table) -> Prompt:
        force, players = self._force_on_all(table), table.players
        args = (force, self.side, self.seats)
        changed = [seat for seat in self.seats if force_on(players[seat], self.force) != self.force]
        modifiers = (each for seat in changed for each in players[seat].modifiers)
        also = tuple(dict.fromkeys(each.rule for each in modifiers if each.force(self.force) != self.force))
        if changed and force == self.force:
            return Prompt(
                "GT-HIT-1",
                "Roll for {0:force} from the {1:side}, at {2:seat+}. For {3:seat+} it counts as {4:force}.",
                (*args, tuple(changed), force_on(players[changed[0]], force)),
                also,
            )
        return Prompt("GT-HIT-1", "Roll for {0:force} from the {1:side}, at {2:seat+}.", args, also)

    def lots(self, table: Table) -> Sequence[int]:
        return TWO_DICE

    def play(self, table: Table, move: Move) -> Result:
        (roll,) = move.args
        args = (self._force_on_all(table), self.side, roll)
        event = Event(
            "GT-HIT-1", "The roll for {0:force} from the {1:side} is {2}.", args, (table.card.rule,)
        )
        events, reached = [event], self.reached(table, roll)
        if len(reached) < len(self.seats):
            spared = tuple(seat for seat in self.seats if seat not in reached)
            events.append(Event("KOT-RULING-6", "It comes from the side ignored by {0:seat+}.", (spared,)))
        then: Steps = tuple([Strike(seat, self.force, self.side, roll) for seat in reached])
        for modifier in table.modifiers:
            then += modifier.after_roll(table, self, roll)
        return Outcome(table, tuple(events), then)


class Strike(Effect[Table], frozen=True, tag="strike"):
    """A rolled hit reaches one ship."""

    seat: Seat
    force: Force
    side: Side
    roll: Number

    def run(self, table: Table) -> Result:
        player, force = table.players[self.seat], self.force
        events = []
        for modifier in player.modifiers:
            if (changed := modifier.force(force)) != force:
                force = changed
                events.append(
                    Event(modifier.rule, "For {0:seat} it counts as {1:force}.", (self.seat, force))
                )
        hull, coming = player.ship.hull, SIDES.index(self.side)
        side, lines = hull.aim(coming, self.roll)
        if hull.rule and (side, lines) != (hull.facing(coming), (self.roll,)):
            args = (hull.name, SIDES[hull.facing(side)], [(side, line, hull.name) for line in lines])
            events.append(Event(hull.rule, "On ship {0} it comes from the {1:side} along {2:line+}.", args))
        return strike(table, self.seat, force, side, lines, events)


class Incoming(Effect[Table], frozen=True, tag="incoming"):
    """A hit on its way along these lines, at a ship that has been edited since the roll."""

    seat: Seat
    force: Force
    side: Side
    lines: Annotated[tuple[Number, ...], Meta(max_length=2)]

    def run(self, table: Table) -> Result:
        return strike(table, self.seat, self.force, SIDES.index(self.side), self.lines, [])


def impact_on(table: Table, ship: Ship, force: Force, side: int, line: int) -> Impact:
    """What a hit does along one line, under KOT-RULING-8."""
    impact = ship.impact(force, side, line)
    if impact.fate == "shot" and table.box.rulings["cannon-or-plating"] == "plating":
        plated = ship.withstands(force, side, impact.square) == "plating"
        return Impact("plating", impact.square) if plated else impact
    return impact


def strike(
    table: Table, seat: int, force: Force, side: int, lines: tuple[int, ...], events: list[Event]
) -> Result:
    """A hit along these lines at once, from this side of the ship's board."""
    ship = table.players[seat].ship
    threatened, misses = [], 0
    for line in lines:
        impact = impact_on(table, ship, force, side, line)
        fate, square = impact.fate, impact.square
        if fate == "threat":
            threatened.append(square)
        elif fate == "miss":
            misses += 1
        else:
            rule, says = _HARMLESS[fate]
            tile = ship.guns("cannon", side, line)[0] if fate == "shot" else square
            either = (
                force == "large"
                and ship.guns("cannon", side, line)
                and ship.withstands(force, side, square) == "plating"
            )
            also = ("KOT-RULING-8",) if either else ()
            events.append(
                Event(rule, says, (seat, tile), also, motions=motions.hitting(seat, force, side, (square,)))
            )
    if misses == len(lines):
        events.append(
            Event(
                "GT-HIT-1", "It misses {0:seat}.", (seat,), motions=motions.missing(seat, force, side, lines)
            )
        )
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

    def _defenders(self, player: Player) -> dict[Move, list[str]]:
        """Each defence of the base rules against this hit, with the tiles that could make it for a battery."""
        ship, side = player.ship, SIDES.index(self.side)
        if self.force in SHIELDED:
            return {SHIELD: ship.shields(side)}
        return {
            Move("shoot", (square,)): ship.guns("double-cannon", side, line_of(square, side))
            for square in (self.squares if self.force == "large" else ())
        }

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        moves = [move for move, tiles in self._defenders(player).items() if tiles and uses_left(player)]
        moves += added_moves(table, self)
        return [*moves, BRACE] if moves else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        """The tiles that make the defence."""
        if move == BRACE:
            return ()
        own = self._defenders(table.players[self.seat]).get(move)
        return places.squares(self.seat, own) if own else added_places(table, self, move)

    def arriving(self, squares: tuple[str, ...]) -> motions.Motions:
        """The hit on its way to these tiles, for the event that stops it."""
        return motions.hitting(self.seat, self.force, SIDES.index(self.side), squares)

    def rest(self, saved: str) -> Steps:
        """The defence of the other tiles, when the hit on this square has been stopped."""
        others = tuple(square for square in self.squares if square != saved)
        return (replace(self, squares=others),) if others else ()

    def play(self, table: Table, move: Move) -> Result:
        seat = self.seat
        if move.verb == "brace":
            return self.skip(table)
        if move.verb == "shield":
            event = Event(
                RULES[self.force],
                "{0:seat}'s shield protects {1:square+}.",
                (seat, self.squares),
                motions=self.arriving(self.squares),
            )
            return Outcome(table, (event,), (PayBatteries(seat, 1),))
        if move.verb == "shoot":
            event = Event(
                "GT-HIT-3",
                "{0:seat}'s double cannon shoots the meteor headed for {1}.",
                (seat, *move.args),
                motions=self.arriving(move.args),
            )
            return Outcome(table, (event,), (PayBatteries(seat, 1), *self.rest(move.args[0])))
        return owner_of(table, self, move).play(table, self, move)

    def skip(self, table: Table) -> Result:
        """The hit is taken."""
        squares = frozenset(table.players[self.seat].ship.squares.keys() & self.squares)
        hit = (self.force, SIDES.index(self.side))
        return (
            suffer(table, Damage(self.seat, squares, "destroyed", RULES[self.force], hit))
            if squares
            else Outcome(table)
        )

    def why_not_shootable(self) -> Refusal | None:
        if self.force == "large":
            return None
        return Refusal(
            RULES[self.force], "Only a large meteor can be shot, and this is {0:force}.", (self.force,)
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        player, rule = table.players[self.seat], RULES[self.force]
        if verb == "shield" and not words:
            if self.force not in SHIELDED:
                return Refusal(rule, "A plain shield cannot stop {0:force}.", (self.force,))
            return Refusal(rule, "No shield covers that side.")
        if verb == "shoot":
            no_gun = Refusal(rule, "No double cannon in range points at that meteor.")
            return self.why_not_shootable() or (no_gun if uses_left(player) else too_few(player, 1))
        return added_refusal(table, self, verb, words)
