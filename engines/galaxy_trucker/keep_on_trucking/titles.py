"""The two new titles, and the Aesthete's rule about crew."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.phrases import Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker import places
from engines.galaxy_trucker.flight.crew import after_crew_loss, take_figure
from engines.galaxy_trucker.keep_on_trucking.ships import mirrored
from engines.galaxy_trucker.keep_on_trucking.technology.stasis import Wake
from engines.galaxy_trucker.modifier import Modifier
from engines.galaxy_trucker.options import Options, Seat
from engines.galaxy_trucker.ship.squares import COLUMN, MIDDLE, ROW
from engines.galaxy_trucker.ship.tiles import KINDS, Tile
from engines.galaxy_trucker.table import Player, Result, Steps, Table
from engines.galaxy_trucker.trek.titles import BASE_TITLES, Scoring

SUPPORT = "-life-support"


def contraptionist(player: Player) -> int:
    ship, total = player.ship, 0
    for name, kind in KINDS.items():
        if name.endswith(SUPPORT):
            total += any(ship.supports(cabin, name.removesuffix(SUPPORT)) for cabin in ship.working("cabin"))
        elif kind.wired_to:
            total += sum(any(ship.joined(at, part) for part in kind.wired_to) for at in ship.working(name))
    return total


def _looks(tile: Tile) -> set[str]:
    return {SUPPORT if part.endswith(SUPPORT) else part for part in tile.parts}


def aesthete(player: Player) -> int:
    tiles = player.ship.squares
    return sum(
        bool(_looks(tile) & _looks(twin))
        for square, tile in tiles.items()
        if COLUMN[square] < MIDDLE and (twin := tiles.get(f"{ROW[square]},{mirrored(COLUMN[square])}"))
    )


NEW_TITLES = {
    "contraptionist": Scoring("KOT-TITLE-1", contraptionist),
    "aesthete": Scoring("KOT-TITLE-2", aesthete),
}
TITLES = BASE_TITLES | NEW_TITLES


def titles_to_draw(options: Options, drawn: Sequence[str]) -> list[str]:
    out = {*drawn} if options.has("tiles") else {*drawn, "contraptionist"}
    new = [name for name in NEW_TITLES if name not in out and options.new_titles != "no"]
    if new and options.new_titles == "first":
        return new
    return [name for name in BASE_TITLES if name not in out] + new


def _fuller_side(player: Player) -> list[str]:
    """The occupied cabins of the side that has more crew."""
    crew = {**player.humans, **dict.fromkeys(player.aliens, 1)}
    left = sorted(cabin for cabin in crew if COLUMN[cabin] < MIDDLE)
    right = sorted(cabin for cabin in crew if COLUMN[cabin] > MIDDLE)
    excess = sum(crew[cabin] for cabin in left) - sum(crew[cabin] for cabin in right)
    return [] if not excess else left if excess > 0 else right


class Symmetry(Modifier, frozen=True):
    name, rule, rank = "symmetry", "KOT-TITLE-3", 4
    rulings = ("KOT-RULING-4",)

    def before_launch(self, table: Table) -> Steps:
        return tuple(CompareSides(seat) for seat in self.seats(table))

    def after_card(self, table: Table) -> Steps:
        return self.before_launch(table)


class CompareSides(Effect[Table], frozen=True, tag="compare-sides"):
    seat: Seat

    def run(self, table: Table) -> Result:
        if table.box.rulings["waking"] == "fewer-chances" and not _fuller_side(table.players[self.seat]):
            return Outcome(table)
        return Outcome(table, (), (Wake(self.seat), EvenOut(self.seat)))


class EvenOut(Decision[Table], frozen=True, tag="even-out"):
    automatic = True

    def prompt(self, table: Table) -> Prompt:
        return Prompt(Symmetry.rule, "{0:seat} must lose crew from the side that has more.", (self.seat,))

    def moves(self, table: Table) -> list[Move]:
        return [Move("lose", (cabin,)) for cabin in _fuller_side(table.players[self.seat])]

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        table, event = take_figure(table, self.seat, move.args[0], Symmetry.rule)
        event = replace(event, also=event.also + Symmetry.rulings)
        return Outcome(
            table, (event,), (*after_crew_loss(table.players[self.seat], self.seat, move.args), self)
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        cabins = _fuller_side(table.players[self.seat])
        refusal = Refusal(Symmetry.rule, "The side with more crew has them at {0:square+}.", (cabins,))
        return refusal if verb == "lose" else None
