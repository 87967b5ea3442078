"""Every delivery of one turn, found by playing the turn out, so that all rulings and powers count."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engines.core.state import State
from engines.core.steps import CHANCE, Move
from engines.junk_orbit.analysis.routes import Turn
from engines.junk_orbit.components import Tile
from engines.junk_orbit.powers import Shove
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.hits import Drop, DropFromStack
from engines.junk_orbit.turn.launch import Stop
from engines.junk_orbit.turn.move import Deliver, MoveShip, served
from engines.junk_orbit.turn.pick_up import ChooseJunk


class Delivery(NamedTuple):
    points: int
    turn: Turn
    tiles: tuple[Tile, ...]
    rule: str
    line: tuple[str, ...]
    interrupted: bool
    """Whether a hit brings a choice or a draw, before which the line stops."""


def _picks_before_delivery(state: State[Table]) -> bool:
    """Whether the choice of junk to pick up can still change what is delivered."""
    return any(isinstance(step, ChooseJunk) for step in state.pending[:1]) and isinstance(
        state.pending[1], Deliver
    )


def _worth(table: Table, tiles: tuple[Tile, ...], seat: int) -> int:
    """What delivering them adds to the score, with the house rules' points."""
    ship = table.players[seat]
    kept = tuple((Counter(ship.delivered) - Counter(tiles)).elements())
    boards = (table, table.with_player(seat, delivered=kept, cargo=ship.cargo + tiles))
    with_them, without = (
        sum(rule.points(each, seat) or 0 for rule in table.box.house_rules) for each in boards
    )
    return sum(tile.value for tile in tiles) + with_them - without


def _endings(state: State[Table], seat: int) -> Iterator[tuple[Table, tuple[tuple[Move, bool], ...]]]:
    """Each way to play on while delivering all that can be. A move comes with whether a hit left it open."""
    step = state.pending[0] if state.pending and state.table.turn == seat else None
    hit = isinstance(step, Drop | DropFromStack | Shove)
    if not hit and not isinstance(step, Stop | MoveShip | Deliver) and not _picks_before_delivery(state):
        yield state.table, ()
        return
    moves = state.moves()
    unsettled = hit and (len(moves) > 1 or state.actor == CHANCE)
    if isinstance(step, Drop | DropFromStack) and state.actor != seat:
        cities = served(state.table, seat, state.table.players[step.seat].at)
        moves = [min(moves, key=lambda move: move.args[-1].destination in cities)]
    for move in moves[:1] if isinstance(step, Deliver | Shove) else moves:
        for table, rest in _endings(state.play(move), seat):
            yield table, ((move, unsettled), *rest)


def deliveries_this_turn(state: State[Table]) -> list[Delivery]:
    """From the choice of a tile to launch, best first. A rival who is hit drops nothing helpful, if they can."""
    seat = state.table.turn
    before, best = Counter(state.table.players[seat].delivered), dict[Turn, Delivery]()
    for launch in state.moves():
        for table, played in _endings(state.play(launch), seat):
            if not (tiles := tuple((Counter(table.players[seat].delivered) - before).elements())):
                continue
            chosen = {move.verb: move.args[0] for move, _open in played if move.args}
            turn = launch.args[0], chosen["stop"], chosen["move"]
            sure = next((n for n, (_move, unsettled) in enumerate(played) if unsettled), len(played))
            line = (str(launch), *(str(move) for move, _open in played[:sure]))
            rule = "JO-DIRECT-1" if "deliver" in chosen else "JO-REMOTE-1"
            found = Delivery(_worth(table, tiles, seat), turn, tiles, rule, line, sure < len(played))
            if turn not in best or found.points > best[turn].points:
                best[turn] = found
    return sorted(best.values(), key=lambda each: -each.points)
