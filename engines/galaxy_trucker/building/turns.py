"""Building by the rules. All build at once: here the turn passes whenever a player lets go of a tile."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.core.table import less
from engines.galaxy_trucker.building import timer
from engines.galaxy_trucker.building.builder import complete
from engines.galaxy_trucker.building.heap import TakeTile, at_bench, face_up, without_tiles
from engines.galaxy_trucker.building.launch import EndBuilding
from engines.galaxy_trucker.flight.deck import OPEN_PILES, ReadPile
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.problems import misfits, misplaced
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Result, Table

ANGLES = (0, 90, 180, 270)
MAX_ASIDE = 2
_BARE = tuple(map(Move, ("take", "return", "aside", "lift", "complete", "flip", "timeout", "wait")))
_WITH_EMPTY_HANDS = ("take", "pick", "fetch", "look", "lift", "complete", "finish")
_WITH_A_TILE = ("place", "return", "aside")


def why_not_place(ship: Ship, square: str, tile: Tile, mistakes: bool) -> Refusal | None:
    problem = misplaced(ship.hull, ship.squares, square)
    return problem if problem or mistakes else next(misfits(ship.hull, ship.squares, square, tile), None)


@lru_cache(maxsize=256)
def placements(ship: Ship, tile: Tile, mistakes: bool) -> tuple[Move, ...]:
    return tuple(
        Move("place", (square, angle))
        for square in sorted(ship.hull.squares - ship.squares.keys())
        if not misplaced(ship.hull, ship.squares, square)
        for angle, turned in zip(ANGLES, tile.rotations, strict=True)
        if not why_not_place(ship, square, turned, mistakes)
    )


class NextBuildingTurn(Effect[Table], frozen=True, tag="next-builder"):
    """The turn goes to this seat, or to the next that has something to do."""

    seat: Seat

    def run(self, table: Table) -> Result:
        players = table.players
        if all(player.bench.place for player in players):
            return Outcome(table, (), (EndBuilding(),))
        seat = self.seat
        while players[seat].bench.place and timer.why_not_flip(table, seat):
            seat = (seat + 1) % len(players)
        return Outcome(table, (), (Build(seat),))


class Build(Decision[Table], frozen=True, tag="build"):
    def prompt(self, table: Table) -> Prompt:
        bench = table.players[self.seat].bench
        if bench.place:
            return Prompt("GT-BUILD-10", "{0:seat} has finished, and may turn the timer.", (self.seat,))
        if timer.is_up(table):
            return Prompt("GT-BUILD-11", "Time is up. {0:seat} takes a starting place.", (self.seat,))
        if bench.held:
            return Prompt(
                "GT-BUILD-2",
                "{0:seat} holds a tile ({1:tile}): add it, set it aside or return it.",
                (self.seat, bench.held),
            )
        return Prompt("GT-BUILD-1", "{0:seat} takes a tile, or finishes the ship.", (self.seat,))

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        moves = [move for move in _BARE if not self._why_not(table, move.verb)]
        if player.bench.held and not self._why_not(table, "place"):
            moves += placements(player.ship, player.bench.held, table.options.mistakes)
        for verb, tiles in (("pick", table.yard.face_up), ("fetch", player.bench.aside)):
            if not self._why_not(table, verb):
                moves += [Move(verb, (tile,)) for tile in dict.fromkeys(tiles)]
        for verb, numbers in (("look", OPEN_PILES), ("finish", range(1, len(table.players) + 1))):
            moves += [Move(verb, (n,)) for n in numbers if not self._why_not(table, verb, n)]
        return moves

    def _why_not(self, table: Table, verb: str, number: int = 0) -> Refusal | None:
        bench = table.players[self.seat].bench
        if timer.is_up(table) and verb != "finish":
            return Refusal("GT-BUILD-10", "The timer's last run has ended, and so has building.")
        if verb == "flip":
            return timer.why_not_flip(table, self.seat)
        if verb == "timeout":
            return None if table.yard.sand else Refusal("GT-BUILD-10", "The timer is not running.")
        if bench.place and verb != "wait":
            return Refusal("GT-BUILD-11", "{0:seat} has finished building.", (self.seat,))
        if bench.held and verb in _WITH_EMPTY_HANDS:
            return Refusal(
                "GT-BUILD-1", "One tile at a time: first add the held tile, set it aside or return it."
            )
        if not bench.held and verb in _WITH_A_TILE:
            return Refusal("GT-BUILD-1", "Take a tile first.")
        if table.options.learning and verb in ("aside", "look"):
            return Refusal("GT-LEARN-1", "On the learning flight nobody sets tiles aside or looks at cards.")
        return self._particular(table, verb, number)

    def _particular(self, table: Table, verb: str, number: int) -> Refusal | None:
        player = table.players[self.seat]
        bench = player.bench
        others = [(seat, other.bench) for seat, other in enumerate(table.players) if seat != self.seat]
        if verb == "take" and not table.yard.face_down:
            return Refusal("GT-BUILD-1", "No tile is left face down.")
        if verb == "return" and bench.bound:
            return Refusal("GT-BUILD-8", "A tile that was set aside can never be returned.")
        if verb == "aside" and len(bench.aside) >= MAX_ASIDE:
            return Refusal("GT-BUILD-8", "{0} tiles are already set aside.", (MAX_ASIDE,))
        if verb == "lift" and not bench.loose:
            return Refusal("GT-BUILD-2", "A tile can be moved only until the next is taken.")
        if verb == "complete" and table.options.ships != "free":
            return Refusal("GT-FREE-1", "The builder completes a ship only in free building.")
        if verb == "look" and len(player.ship.squares) < 2:
            return Refusal("GT-BUILD-9", "Add a tile to the ship before looking at cards.")
        for seat, other in others:
            if verb == "look" and other.reading == number:
                return Refusal("GT-BUILD-9", "{0:seat} is holding pile {1}.", (seat, number))
            if verb == "finish" and other.place == number:
                return Refusal("GT-BUILD-11", "{0:seat} has taken starting place {1}.", (seat, number))
        return None

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        player = table.players[self.seat]
        if verb not in (*_WITH_EMPTY_HANDS, *_WITH_A_TILE, "flip", "timeout", "wait"):
            return None
        number = int(words[0]) if list(words) in (["1"], ["2"], ["3"], ["4"]) else -1
        if refusal := self._why_not(table, verb, number):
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
        if verb in _WITH_A_TILE:
            table, event = _let_go(table, seat, move)
            return Outcome(table, (event,), (self if table.options.ships == "free" else onward,))
        if verb == "lift":
            table, event = _lift(table, seat)
            return Outcome(table, (event,), (self,))
        table = at_bench(table, seat, loose="", bound=False, reading=0)
        if verb == "take":
            return Outcome(table, (), (TakeTile(seat), self))
        if verb == "look":
            looked = tuple(sorted({*table.players[seat].looked, *move.args}))
            table = at_bench(table.with_player(seat, looked=looked), seat, reading=move.args[0])
            return Outcome(table, (), (ReadPile(seat, move.args[0]), onward))
        if verb == "finish":
            event = Event(
                "GT-BUILD-11", "{0:seat} finishes, and takes starting place {1}.", (seat, *move.args)
            )
            return Outcome(at_bench(table, seat, place=move.args[0]), (event,), (onward,))
        table, event = (
            _complete(table, seat) if verb == "complete" else _pick_up(table, seat, verb, *move.args)
        )
        return Outcome(table, (event,), (self,))


def _pick_up(table: Table, seat: int, verb: str, tile: Tile) -> tuple[Table, Event]:
    if verb == "fetch":
        table = at_bench(
            table, seat, held=tile, bound=True, aside=less(table.players[seat].bench.aside, tile)
        )
        return table, Event("GT-BUILD-8", "{0:seat} picks up the {1:tile} that was set aside.", (seat, tile))
    table = at_bench(face_up(table, less(table.yard.face_up, tile)), seat, held=tile)
    return table, Event("GT-BUILD-1", "{0:seat} takes the face-up {1:tile}.", (seat, tile))


def _let_go(table: Table, seat: int, move: Move) -> tuple[Table, Event]:
    player = table.players[seat]
    tile: Any = player.bench.held
    if move.verb == "place":
        square, angle = move.args
        table = table.with_player(seat, ship=player.ship.plus(square, tile.rotations[ANGLES.index(angle)]))
        event = Event("GT-BUILD-3", "{0:seat} adds the {1:tile} at {2}.", (seat, tile, square))
        return at_bench(table, seat, held=None, loose=square), event
    if move.verb == "aside":
        event = Event("GT-BUILD-8", "{0:seat} sets the {1:tile} aside.", (seat, tile))
        return at_bench(table, seat, held=None, bound=False, aside=(*player.bench.aside, tile)), event
    event = Event("GT-BUILD-2", "{0:seat} returns the {1:tile} face up.", (seat, tile))
    return at_bench(face_up(table, (*table.yard.face_up, tile)), seat, held=None), event


def _lift(table: Table, seat: int) -> tuple[Table, Event]:
    ship, square = table.players[seat].ship, table.players[seat].bench.loose
    table = at_bench(
        table.with_player(seat, ship=ship.minus([square])), seat, held=ship.squares[square], loose=""
    )
    return table, Event("GT-BUILD-2", "{0:seat} lifts the tile at {1} again.", (seat, square))


def _complete(table: Table, seat: int) -> tuple[Table, Event]:
    before = table.players[seat].ship
    ship = complete(before, table.yard.face_up)
    added = [tile for square, tile in ship.squares.items() if square not in before.squares]
    event = Event("GT-FREE-1", "The builder adds {1:#tile} to {0:seat}'s ship.", (seat, len(added)))
    return face_up(table.with_player(seat, ship=ship), without_tiles(table.yard.face_up, added)), event
