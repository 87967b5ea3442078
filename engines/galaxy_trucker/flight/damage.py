"""Losing tiles, which are destroyed, fall off or are given up, and what becomes of the rest of the ship."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker import motions, places
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.flight.crew import after_crew_loss, unsupported_aliens_leave, without_aliens
from engines.galaxy_trucker.ship.losses import Damage, How, Loss
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import Player, Result, Steps, Table

V = TypeVar("V")
_SAYS = {
    "destroyed": N_("{0:seat}'s {1:tile} at {2} is destroyed."),
    "fallen": N_("{0:seat}'s {1:tile} at {2} falls off."),
    "given up": N_("{0:seat} gives up the {1:tile} at {2}."),
}


def loss(
    player: Player, seat: int, square: str, how: How, rule: str, hit: tuple[Force, int] | None = None
) -> Loss:
    tile = player.ship.squares[square]
    moved = (motions.hitting(seat, *hit, (square,)) if hit else ()) + motions.off_ship(
        "tile", seat, square, tile
    )
    return Loss(rule, _SAYS[how], (seat, tile, square), motions=moved, seat=seat, square=square, tile=tile)


def _outside(contents: Mapping[str, V], gone: frozenset[str]) -> Mapping[str, V]:
    if gone.isdisjoint(contents):
        return contents
    return {square: held for square, held in contents.items() if square not in gone}


def lose_tiles(
    table: Table, seat: int, squares: Iterable[str], how: How, rule: str, events: Sequence[Event] = ()
) -> Result:
    """Take tiles off a ship, all at once, with what they held."""
    aboard = frozenset(table.players[seat].ship.squares.keys() & squares)
    if not aboard:
        return Outcome(table, tuple(events))
    return suffer(table, Damage(seat, aboard, how, rule, causes=tuple(events)))


def suffer(table: Table, damage: Damage) -> Result:
    seat, player = damage.seat, table.players[damage.seat]
    for modifier in player.modifiers:
        damage = modifier.damage(player, damage)
    gone = damage.gone
    losses = [
        loss(player, seat, square, damage.how, damage.rule, damage.hit) for square in sorted(damage.squares)
    ]
    crewed = not (gone.isdisjoint(player.humans) and gone.isdisjoint(player.aliens))
    table = table.with_player(
        seat,
        ship=player.ship.minus(gone),
        humans=_outside(player.humans, gone),
        sleepers=_outside(player.sleepers, gone),
        batteries=_outside(player.batteries, gone),
        goods=_outside(player.goods, gone),
        lost=player.lost + len(gone - damage.unpaid),
        fallen=player.fallen + (len(gone) if damage.how == "fallen" else 0),
    )
    if not gone.isdisjoint(player.aliens):
        table = without_aliens(table, seat, gone)
    then: Steps = (KeepPiece(seat),)
    if crewed:
        then += after_crew_loss(player, seat, ())
    return Outcome(table, (*damage.causes, *losses, *damage.consequences), then)


class KeepPiece(Decision[Table], frozen=True, tag="keep-piece"):
    """GT-HIT-5. A piece is named by one of its squares."""

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, len(table.players[self.seat].ship.pieces))
        return Prompt("GT-HIT-5", "{0:seat}'s ship is in {1} pieces. Choose the one that flies on.", args)

    def moves(self, table: Table) -> list[Move]:
        pieces = table.players[self.seat].ship.pieces
        return [Move("keep", (min(piece),)) for piece in pieces] if len(pieces) > 1 else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        pieces = table.players[self.seat].ship.pieces
        return places.squares(self.seat, sorted(next(piece for piece in pieces if move.args[0] in piece)))

    def play(self, table: Table, move: Move) -> Result:
        pieces = table.players[self.seat].ship.pieces
        others = [square for piece in pieces if move.args[0] not in piece for square in piece]
        return lose_tiles(table, self.seat, others, "fallen", "GT-HIT-5")

    def skip(self, table: Table) -> Result:
        """The ship is in one piece: see what can no longer stay on it."""
        left = unsupported_aliens_leave(table, self.seat)
        player, then = table.players[self.seat], left.then
        for modifier in player.modifiers:
            then = modifier.after_tile_loss(player, self.seat) + then
        return Outcome(left.table, left.events, then)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "keep" or len(words) != 1:
            return None
        square = read_square(words[0])
        for piece in table.players[self.seat].ship.pieces:
            if square in piece:
                return Refusal("GT-HIT-5", "That piece goes by its first square: keep {0}.", (min(piece),))
        return Refusal("GT-HIT-5", "No piece of the ship lies at {0}.", (square,))
