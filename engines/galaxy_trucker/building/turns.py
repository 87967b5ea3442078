"""Building by the rules. All build at once: the turn passes whenever a player lets go of a tile, or another cuts in."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.language import N_
from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.core.table import less
from engines.galaxy_trucker import places
from engines.galaxy_trucker.building import timer
from engines.galaxy_trucker.building.builder import complete
from engines.galaxy_trucker.building.heap import TakeTile, at_bench, face_up, without_tiles
from engines.galaxy_trucker.building.launch import EndBuilding
from engines.galaxy_trucker.building.restrictions import (
    WITH_A_TILE,
    WITH_EMPTY_HANDS,
    Situation,
    situation_of,
    why_not,
    why_not_number,
)
from engines.galaxy_trucker.flight.deck import OPEN_PILES, ReadPile
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.problems import misfits, misplaced
from engines.galaxy_trucker.ship.squares import BESIDE, read_square
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Result, Table

ANGLES = (0, 90, 180, 270)
_BARE = tuple(map(Move, ("take", "return", "aside", "lift", "complete", "flip", "timeout", "wait")))
_HOLDING = {
    (True, True): N_("{0:seat} holds a tile ({1:tile}): add it, set it aside or return it."),
    (True, False): N_("{0:seat} holds a tile ({1:tile}): add it or set it aside."),
    (False, True): N_("{0:seat} holds a tile ({1:tile}): add it or return it."),
    (False, False): N_("{0:seat} holds a tile ({1:tile}): add it."),
}
"""By whether it may be set aside, and whether it may be returned."""


def why_not_place(ship: Ship, square: str, tile: Tile, mistakes: bool) -> Refusal | None:
    problem = misplaced(ship.hull, ship.squares, square)
    return problem if problem or mistakes else next(misfits(ship.hull, ship.squares, square, tile), None)


@lru_cache(maxsize=256)
def _open_squares(ship: Ship) -> tuple[str, ...]:
    near = {beside for square in ship.squares for beside in BESIDE[square]} or ship.hull.squares
    return tuple(square for square in sorted(near) if not misplaced(ship.hull, ship.squares, square))


@lru_cache(maxsize=1024)
def placements(ship: Ship, tile: Tile, mistakes: bool) -> tuple[Move, ...]:
    return tuple(
        Move("place", (square, angle))
        for square in _open_squares(ship)
        for angle, turned in zip(ANGLES, tile.rotations, strict=True)
        if mistakes or not any(misfits(ship.hull, ship.squares, square, turned))
    )


@lru_cache(maxsize=1024)
def _allowed(now: Situation) -> tuple[tuple[Move, ...], frozenset[str]]:
    """The legal moves that are only a verb, and the verbs that may be used with something."""
    return (
        tuple(move for move in _BARE if not why_not(now, move.verb)),
        frozenset(verb for verb in ("place", "pick", "fetch", "look", "finish") if not why_not(now, verb)),
    )


def _has_work(table: Table, seat: int) -> bool:
    return not (table.players[seat].bench.place and timer.why_not_flip(table, seat))


class NextBuildingTurn(Effect[Table], frozen=True, tag="next-builder"):
    """The turn goes to this seat, or to the next that has something to do."""

    seat: Seat

    def run(self, table: Table) -> Result:
        players = table.players
        if all(player.bench.place for player in players):
            return Outcome(table, (), (EndBuilding(),))
        seat = self.seat
        while not _has_work(table, seat):
            seat = (seat + 1) % len(players)
        return Outcome(table, (), (Build(seat),))


class Build(Decision[Table], frozen=True, tag="build"):
    def is_open_to(self, table: Table, seat: int) -> bool:
        return _has_work(table, seat)

    def prompt(self, table: Table) -> Prompt:
        bench = table.players[self.seat].bench
        if bench.place:
            return Prompt("GT-BUILD-10", "{0:seat} has finished, and may turn the timer.", (self.seat,))
        if timer.is_up(table):
            return Prompt("GT-BUILD-11", "Time is up. {0:seat} takes a starting place.", (self.seat,))
        if bench.held:
            now = situation_of(table, self.seat)
            says = _HOLDING[not why_not(now, "aside"), not why_not(now, "return")]
            return Prompt("GT-BUILD-2", says, (self.seat, bench.held))
        return Prompt("GT-BUILD-1", "{0:seat} takes a tile, or finishes the ship.", (self.seat,))

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        bare, verbs = _allowed(situation_of(table, self.seat))
        moves = list(bare)
        if "place" in verbs and player.bench.held:
            moves += placements(player.ship, player.bench.held, table.options.mistakes)
        for verb, tiles in (("pick", table.yard.face_up), ("fetch", player.bench.aside)):
            if tiles and verb in verbs:
                moves += [Move(verb, (tile,)) for tile in dict.fromkeys(tiles)]
        for verb, numbers in (("look", OPEN_PILES), ("finish", range(1, len(table.players) + 1))):
            if verb in verbs:
                moves += [Move(verb, (n,)) for n in numbers if not why_not_number(table, self.seat, verb, n)]
        return moves

    def places(self, table: Table, move: Move) -> Sequence[str]:
        bench = table.players[self.seat].bench
        match move.verb:
            case "place":
                return (places.square(self.seat, move.args[0]),)
            case "lift":
                return (places.square(self.seat, bench.loose),)
            case "take":
                return (places.HEAP,)
            case "flip":
                return (places.TIMER,)
            case "pick":
                return (places.face_up(*move.args),)
            case "look":
                return (places.pile(*move.args),)
            case "fetch":
                return [places.aside(number) for number, tile in enumerate(bench.aside) if tile in move.args]
        return ()

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        player = table.players[self.seat]
        if verb not in (*WITH_EMPTY_HANDS, *WITH_A_TILE, "flip", "timeout", "wait"):
            return None
        number = int(words[0]) if list(words) in (["1"], ["2"], ["3"], ["4"]) else -1
        if refusal := why_not(situation_of(table, self.seat), verb) or why_not_number(
            table, self.seat, verb, number
        ):
            return refusal
        if verb == "place" and len(words) == 2 and player.bench.held:
            tile = player.bench.held.rotations[ANGLES.index(one_of(words[1], ANGLES, "angle"))]
            return why_not_place(player.ship, read_square(words[0]), tile, table.options.mistakes)
        if verb == "look" and number == 4:
            return Refusal("GT-BUILD-9", "Nobody may look at the fourth pile.")
        if verb == "pick":
            return Refusal("GT-BUILD-1", "No such tile lies face up.")
        return None

    def play(self, table: Table, move: Move) -> Result:
        seat, verb = self.seat, move.verb
        onward = NextBuildingTurn((seat + 1) % len(table.players))
        if verb == "wait":
            return Outcome(table, (), (onward,))
        if verb in ("flip", "timeout"):
            table, event = timer.flip(table, seat) if verb == "flip" else timer.run_out(table)
            return Outcome(table, (event,), (NextBuildingTurn(seat),))
        if verb in WITH_A_TILE:
            table, event = _let_go(table, seat, move)
            return Outcome(table, (event,), (self if table.options.ships == "free" else onward,))
        if verb == "lift":
            table, event = _lift(table, seat)
            return Outcome(table, (event,), (self,))
        bench = table.players[seat].bench
        if bench.loose or bench.bound or bench.reading:
            table = at_bench(table, seat, loose="", bound=False, reading=0)
        if verb == "take":
            return Outcome(table, (), (TakeTile(seat), self))
        if verb == "look":
            looked = tuple(sorted({*table.players[seat].looked, *move.args}))
            table = at_bench(table.with_player(seat, looked=looked), seat, reading=move.args[0])
            return Outcome(table, (), (ReadPile(seat, move.args[0]), onward))
        if verb == "finish":
            also = (
                ("GT-LEARN-2",)
                if table.options.learning and table.box.rulings["learning-places"] != "free"
                else ()
            )
            event = Event(
                "GT-BUILD-11", "{0:seat} finishes, and takes starting place {1}.", (seat, *move.args), also
            )
            return Outcome(at_bench(table, seat, place=move.args[0]), (event,), (onward,))
        table, event = (
            _complete(table, seat) if verb == "complete" else _pick_up(table, seat, verb, *move.args)
        )
        return Outcome(table, (event,), (self,))


def _moving(seat: int, tile: Tile, start: str, end: str) -> tuple[Motion, ...]:
    return (Motion("tile", (start, end), seat, tile),)


def _pick_up(table: Table, seat: int, verb: str, tile: Tile) -> tuple[Table, Event]:
    if verb == "fetch":
        aside = table.players[seat].bench.aside
        moved = _moving(seat, tile, places.aside(aside.index(tile)), places.HAND)
        event = Event(
            "GT-BUILD-8", "{0:seat} picks up the {1:tile} that was set aside.", (seat, tile), motions=moved
        )
        return at_bench(table, seat, held=tile, bound=True, aside=less(aside, tile)), event
    moved = _moving(seat, tile, places.face_up(tile), places.HAND)
    event = Event("GT-BUILD-1", "{0:seat} takes the face-up {1:tile}.", (seat, tile), motions=moved)
    return at_bench(face_up(table, less(table.yard.face_up, tile)), seat, held=tile), event


def _let_go(table: Table, seat: int, move: Move) -> tuple[Table, Event]:
    player = table.players[seat]
    tile: Any = player.bench.held
    if move.verb == "place":
        square, angle = move.args
        turned = tile.rotations[ANGLES.index(angle)]
        moved = _moving(seat, turned, places.HAND, places.square(seat, square))
        event = Event("GT-BUILD-3", "{0:seat} adds the {1:tile} at {2}.", (seat, tile, square), motions=moved)
        bench = replace(player.bench, held=None, loose=square)
        return table.with_player(seat, ship=player.ship.plus(square, turned), bench=bench), event
    if move.verb == "aside":
        moved = _moving(seat, tile, places.HAND, places.aside(len(player.bench.aside)))
        event = Event("GT-BUILD-8", "{0:seat} sets the {1:tile} aside.", (seat, tile), motions=moved)
        return at_bench(table, seat, held=None, bound=False, aside=(*player.bench.aside, tile)), event
    moved = _moving(seat, tile, places.HAND, places.face_up(tile))
    event = Event("GT-BUILD-2", "{0:seat} returns the {1:tile} face up.", (seat, tile), motions=moved)
    return at_bench(face_up(table, (*table.yard.face_up, tile)), seat, held=None), event


def _lift(table: Table, seat: int) -> tuple[Table, Event]:
    ship, bench = table.players[seat].ship, table.players[seat].bench
    square, tile = bench.loose, ship.squares[bench.loose]
    moved = _moving(seat, tile, places.square(seat, square), places.HAND)
    event = Event("GT-BUILD-2", "{0:seat} lifts the tile at {1} again.", (seat, square), motions=moved)
    return table.with_player(
        seat, ship=ship.minus([square]), bench=replace(bench, held=tile, loose="")
    ), event


def _complete(table: Table, seat: int) -> tuple[Table, Event]:
    before = table.players[seat].ship
    ship = complete(before, table.yard.face_up)
    added = [tile for square, tile in ship.squares.items() if square not in before.squares]
    event = Event("GT-FREE-1", "The builder adds {1:#tile} to {0:seat}'s ship.", (seat, len(added)))
    return face_up(table.with_player(seat, ship=ship), without_tiles(table.yard.face_up, added)), event
