"""What meteors, fire or sabotage do to one ship: exactly where that can be enumerated, otherwise by sample.

The ship raises a shield or fires a double cannon whenever that saves a tile, within a budget of batteries, pays
from its first battery component, and keeps its largest piece. It makes no move that a modifier adds.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import mul
from typing import NamedTuple, TypeGuard

from engines.core.game import Game
from engines.core.state import advance
from engines.core.steps import CHANCE, Pick, Step
from engines.galaxy_trucker.analysis.wreckage import BIT, bits, squares_of, wreckage_of
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.flight.adventures.hazards import Sabotage
from engines.galaxy_trucker.flight.batteries import uses_of
from engines.galaxy_trucker.flight.damage import KeepPiece
from engines.galaxy_trucker.flight.hits import BRACE, SHIELDED, Defend, Incoming, RollHit, Strike, force_on
from engines.galaxy_trucker.modifier import Modifier
from engines.galaxy_trucker.ship.hull import Aim, Hull
from engines.galaxy_trucker.ship.squares import PATHS, SIDES, TWO_DICE
from engines.galaxy_trucker.table import Player, Table

Hit = RollHit | Strike | Incoming
Danger = Hit | Sabotage | KeepPiece
"""The steps that can be enumerated."""
Charges = tuple[int, ...]
Wrecks = Mapping[tuple[int, Charges], int]
"""Each wreck with the tokens left in each battery component, and in how many ways it comes about."""
SAMPLES = 600


class LossOdds(NamedTuple):
    wrecks: Mapping[int, int]
    """Each set of lost squares, as bits, and its weight."""
    spent: Fraction
    """The mean of the batteries spent."""
    samples: int = 0

    @property
    def total(self) -> int:
        return sum(self.wrecks.values())

    def losses(self) -> dict[int, Fraction]:
        """The chance of losing each number of tiles."""
        counts: Counter[int] = Counter()
        for lost, weight in self.wrecks.items():
            counts[lost.bit_count()] += weight
        total = self.total
        return {count: Fraction(counts[count], total) for count in sorted(counts)}

    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, map(int.bit_count, self.wrecks), self.wrecks.values())), self.total)

    def heat(self) -> dict[str, Fraction]:
        """Each tile's chance of being lost, where there is one."""
        weights: Counter[str] = Counter()
        for lost, weight in self.wrecks.items():
            for square in squares_of(lost):
                weights[square] += weight
        total = self.total
        return {square: Fraction(weight, total) for square, weight in weights.items()}


class _Lane(NamedTuple):
    """A row or column as one hit sees it: its tiles in order, and which tiles matter to the hit, as bits."""

    path: tuple[int, ...]
    soft: int
    guns: int
    paid: int
    """The shields or double cannons that can stop it for a battery."""


Aims = list[tuple[int, tuple[_Lane, ...]]]
"""The lanes that are hit together, and by how many of the 36 rolls."""


@lru_cache(maxsize=64)
def _rolls(hull: Hull, side: int) -> Counter[Aim]:
    return Counter(hull.aim(side, roll) for roll in TWO_DICE)


def is_danger(step: Step[Table]) -> TypeGuard[Danger]:
    """A Sabotage is enumerated only from the start of a try, and not as a modifier varies it."""
    return isinstance(step, Hit | KeepPiece) or (type(step) is Sabotage and not step.column)


def force_of(player: Player, hit: Hit) -> Force:
    """A hit's force after the player's modifiers. An `Incoming` hit has been through them already."""
    return hit.force if isinstance(hit, Incoming) else force_on(player, hit.force)


def landings(hull: Hull, hit: Hit) -> Mapping[Aim, int]:
    """Where a hit can come in, and by how many rolls."""
    side = SIDES.index(hit.side)
    if isinstance(hit, RollHit) and hit.ignoring:
        return Counter(
            (side, ()) if hit.is_ignored(hit.seats[0], hull, roll) else hull.aim(side, roll)
            for roll in TWO_DICE
        )
    if isinstance(hit, RollHit):
        return _rolls(hull, side)
    return {hull.aim(side, hit.roll) if isinstance(hit, Strike) else (side, hit.lines): 1}


def _aims(player: Player, hit: Hit) -> Aims:
    ship, force = player.ship, force_of(player, hit)
    aims: Counter[tuple[_Lane, ...]] = Counter()
    shields = [bits(ship.shields(side)) if force in SHIELDED else 0 for side in range(len(SIDES))]
    for (side, lines), rolls in landings(ship.hull, hit).items():
        lanes = []
        for line in lines:
            path = list(filter(ship.squares.__contains__, PATHS[side, line]))
            if soft := bits([square for square in path if ship.withstands(force, side, square) == "threat"]):
                guns, paid = 0, shields[side]
                if force == "large":
                    guns, paid = (bits(ship.guns(part, side, line)) for part in ("cannon", "double-cannon"))
                lanes.append(_Lane(tuple(map(BIT.__getitem__, path)), soft, guns, paid))
        aims[tuple(lanes)] += rolls
    return [(rolls, lanes) for lanes, rolls in aims.items()]


class _Enumeration:
    def __init__(self, player: Player, budget: int) -> None:
        self.player = player
        self.wreckage = wreckage_of(player.ship, drops_unwired(player))
        self.cells = [BIT[square] for square in sorted(player.batteries)]
        self.charges = tuple(player.batteries[square] for square in sorted(player.batteries))
        self.reserve = player.charge - budget

    def pay(self, left: int, charges: Charges) -> Charges | None:
        if sum(charges) > self.reserve:
            for number, cell in enumerate(self.cells):
                if charges[number] and cell & left:
                    return (*charges[:number], charges[number] - 1, *charges[number + 1 :])
        return None

    def after_hit(self, fates: Wrecks, hit: Hit) -> Wrecks:
        aims, without = _aims(self.player, hit), self.wreckage.without
        shielding = force_of(self.player, hit) in SHIELDED
        after: dict[tuple[int, Charges], int] = {}
        for (left, before), ways in fates.items():
            for rolls, lanes in aims:
                struck, charges = 0, before
                for path, soft, guns, paid in lanes:
                    for bit in path:
                        if bit & left:
                            break
                    if not bit & left & soft or guns & left or (shielding and charges is not before):
                        continue
                    if paid & left and (less := self.pay(left, charges)):
                        charges = less
                    else:
                        struck |= bit
                fate = (without(left, struck) if struck else left, charges)
                after[fate] = after.get(fate, 0) + ways * rolls
        return after

    def after_breaking_up(self, fates: Wrecks) -> Wrecks:
        after: Counter[tuple[int, Charges]] = Counter()
        for (left, charges), ways in fates.items():
            after[self.wreckage.without(left, 0), charges] += ways
        return after

    def after_sabotage(self, fates: Wrecks, tries: int) -> Wrecks:
        lines = Counter(map(self.player.ship.hull.line, TWO_DICE))
        pairs = len(TWO_DICE) ** 2
        after: Counter[tuple[int, Charges]] = Counter()
        for (left, charges), ways in fates.items():
            found = {BIT[f"{row},{column}"]: lines[row] * lines[column] for row in lines for column in lines}
            found = {bit: rolls for bit, rolls in found.items() if bit & left}
            misses = pairs - sum(found.values())
            attempts = sum(misses**failed * pairs ** (tries - 1 - failed) for failed in range(tries))
            for bit, rolls in found.items():
                after[self.wreckage.without(left, bit), charges] += ways * rolls * attempts
            after[left, charges] += ways * misses**tries
        return after


def drops_unwired(player: Player) -> bool:
    return any(modifier.drops_unwired for modifier in player.modifiers)


_UNMODELLED = (
    Modifier.after_roll,
    Modifier.after_crew_loss,
    Modifier.after_tile_loss,
    Modifier.replace_step,
    Modifier.power,
    Modifier.damage,
)
"""The modifier methods that a hit passes through, and that the enumeration does not call."""


def is_modelled(modifier: Modifier) -> bool:
    """Whether the enumeration is right under it. A modifier is sampled if there is any doubt."""
    return modifier.keeps_odds_exact or all(
        getattr(type(modifier), point.__name__) is point for point in _UNMODELLED
    )


def can_enumerate(player: Player) -> bool:
    return all(map(is_modelled, player.modifiers))


def most_uses(player: Player, dangers: Sequence[Step[Table]]) -> int:
    """A bound on the batteries of use: one shield stops a hit in all its lines, but each takes its own shot."""
    uses = 0
    for danger in dangers:
        if isinstance(danger, Hit) and force_of(player, danger) == "large":
            uses += max(len(lines) for _side, lines in landings(player.ship.hull, danger))
        else:
            uses += 1
    return uses * max((modifier.most_strikes for modifier in player.modifiers), default=1)


def _without_batteries(fates: Wrecks, charge: int) -> tuple[Wrecks, Fraction]:
    """The wrecks without their batteries, for when no more can be spent, and the mean of those spent."""
    merged: Counter[tuple[int, Charges]] = Counter()
    spent = 0
    for (left, charges), ways in fates.items():
        merged[left, ()] += ways
        spent += ways * (charge - sum(charges))
    return merged, Fraction(spent, merged.total())


def exact(player: Player, dangers: Sequence[Danger], budget: int) -> LossOdds:
    work = _Enumeration(player, budget)
    whole = bits(player.ship.squares)
    fates: Wrecks = {(whole, work.charges): 1}
    stoppable = [n for n, each in enumerate(dangers) if isinstance(each, Hit) and each.force != "heavy"]
    spent = Fraction()
    for number, danger in enumerate(dangers):
        if isinstance(danger, Sabotage):
            fates = work.after_sabotage(fates, danger.tries)
        elif isinstance(danger, KeepPiece):
            fates = work.after_breaking_up(fates)
        else:
            fates = work.after_hit(fates, danger)
        if number in stoppable[-1:]:
            fates, spent = _without_batteries(fates, player.charge)
    return LossOdds({whole ^ left: ways for (left, _charges), ways in fates.items()}, spent)


def sampled(
    game: Game[Table],
    table: Table,
    seat: int,
    dangers: Sequence[Step[Table]],
    budget: int,
    pick: Pick,
    samples: int = SAMPLES,
) -> LossOdds:
    """By playing the dangers out under all the rules in force."""
    start = advance(game, table, tuple(dangers), ())
    whole = bits(table.players[seat].ship.squares)
    wrecks: Counter[int] = Counter()
    spent, allowed = 0, uses_of(table.players[seat], budget)
    for _sample in range(samples):
        state, uses = start, 0
        while state.actor is not None:
            move = state.draw(pick) if state.actor == CHANCE else state.moves()[0]
            if isinstance(state.pending[0], Defend):
                move = move if move.verb in ("shield", "shoot") and uses < allowed else BRACE
                uses += move != BRACE
            state = state.play(move)
            spent += sum(each.piece == "battery" for event in state.happened for each in event.motions)
        wrecks[whole ^ bits(state.table.players[seat].ship.squares)] += 1
    return LossOdds(wrecks, Fraction(spent, samples), samples)
