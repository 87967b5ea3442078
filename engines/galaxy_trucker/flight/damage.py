"""Losing tiles, which are destroyed, fall off or are given up, and what becomes of the rest of the ship."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeVar

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker.flight.crew import after_crew_loss, unsupported_aliens_leave, without_aliens
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import Result, Steps, Table

V = TypeVar("V")
How = Literal["destroyed", "fallen", "given up"]
_SAYS = {
    "destroyed": N_("{0:seat}'s {1:tile} at {2} is destroyed."),
    "fallen": N_("{0:seat}'s {1:tile} at {2} falls off."),
    "given up": N_("{0:seat} gives up the {1:tile} at {2}."),
}


class Loss(Event, frozen=True, gc=False):
    """A tile leaves a ship. Its args are the seat, the tile and the square."""


def _outside(contents: Mapping[str, V], gone: set[str]) -> Mapping[str, V]:
    if gone.isdisjoint(contents):
        return contents
    return {square: held for square, held in contents.items() if square not in gone}


def lose_tiles(
    table: Table, seat: int, squares: Iterable[str], how: How, rule: str, events: Sequence[Event] = ()
) -> Result:
    """Take tiles off a ship, all at once, with what they held."""
    player = table.players[seat]
    tiles = player.ship.squares
    gone = tiles.keys() & squares
    told = [*events, *[Loss(rule, _SAYS[how], (seat, tiles[square], square)) for square in sorted(gone)]]
    if not gone:
        return Outcome(table, tuple(told))
    if how == "destroyed":
        for twist in player.twists:
            for blast, caught in twist.spread(player, seat, gone):
                gone.update(caught)
                told += [blast, *[Loss(twist.rule, _SAYS[how], (seat, tiles[at], at)) for at in caught]]
    unpaid = set()
    for twist in player.twists:
        if twist.writes_off and (free := sorted(at for at in gone if twist.writes_off in tiles[at].parts)):
            told.append(Event(twist.rule, "{0:seat} will not have to pay for {1:square+}.", (seat, free)))
            unpaid.update(free)
    crewed = not (gone.isdisjoint(player.humans) and gone.isdisjoint(player.aliens))
    table = table.put(
        seat,
        ship=player.ship.minus(gone),
        humans=_outside(player.humans, gone),
        sleepers=_outside(player.sleepers, gone),
        batteries=_outside(player.batteries, gone),
        goods=_outside(player.goods, gone),
        lost=player.lost + len(gone - unpaid),
        fallen=player.fallen + (len(gone) if how == "fallen" else 0),
    )
    if not gone.isdisjoint(player.aliens):
        table = without_aliens(table, seat, gone)
    then: Steps = (KeepPiece(seat),)
    if crewed:
        then += after_crew_loss(player, seat, ())
    return Outcome(table, tuple(told), then)


class KeepPiece(Decision[Table], frozen=True, tag="keep-piece"):
    """GT-HIT-5. A piece is named by one of its squares."""

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, len(table.players[self.seat].ship.pieces))
        return Prompt("GT-HIT-5", "{0:seat}'s ship is in {1} pieces. Choose the one that flies on.", args)

    def moves(self, table: Table) -> list[Move]:
        pieces = table.players[self.seat].ship.pieces
        return [Move("keep", (min(piece),)) for piece in pieces] if len(pieces) > 1 else []

    def play(self, table: Table, move: Move) -> Result:
        pieces = table.players[self.seat].ship.pieces
        others = [square for piece in pieces if move.args[0] not in piece for square in piece]
        return lose_tiles(table, self.seat, others, "fallen", "GT-HIT-5")

    def skip(self, table: Table) -> Result:
        """The ship is in one piece: see what can no longer stay on it."""
        left = unsupported_aliens_leave(table, self.seat)
        player, then = table.players[self.seat], left.then
        for twist in player.twists:
            then = twist.after_tile_loss(player, self.seat) + then
        return Outcome(left.table, left.events, then)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "keep" or len(words) != 1:
            return None
        square = read_square(words[0])
        for piece in table.players[self.seat].ship.pieces:
            if square in piece:
                return Refusal("GT-HIT-5", "That piece goes by its first square: keep {0}.", (min(piece),))
        return Refusal("GT-HIT-5", "No piece of the ship lies at {0}.", (square,))
