"""What can be delivered, how soon, and where it is dangerous to stop."""

from collections.abc import Iterator

from engines.core.questions import Answer, Cell, Inquiry, Mark, Question, Row
from engines.core.state import State
from engines.core.table import less
from engines.junk_orbit.components import Tile
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.launch import Launch, landings
from engines.junk_orbit.turn.move import recoils

MAX_TURNS = 4
Turn = tuple[Tile, str, str]
"""The tile launched, where it stops, and where the ship goes."""


def _turns(table: Table, seat: int) -> Iterator[Turn]:
    ship, orbits = table.players[seat], table.orbits
    for tile in dict.fromkeys(ship.cargo):
        for stop, landing in landings(orbits, ship.at, tile.value, ship.modifier).items():
            for recoil in recoils(orbits, ship.at, tile.value, landing.headings, ship.modifier):
                yield tile, stop, recoil


def _direct(table: Table, seat: int, turn: Turn) -> list[Tile]:
    ship = table.players[seat]
    cities = ship.modifier.delivery_cities(table, turn[2])
    return [tile for tile in less(ship.cargo, turn[0]) if tile.destination in cities]


def _line(turn: Turn) -> tuple[str, ...]:
    return f"launch {turn[0]}", f"stop {turn[1]}", f"move {turn[2]}"


def _not_at_turn_start(state: State[Table]) -> Answer | None:
    if state.pending and isinstance(state.pending[0], Launch):
        return None
    return Answer("Ask this at the start of a turn, before the tile is launched.")


def deliveries(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    table, seat, say = state.table, state.table.turn, state.game.say
    found = []
    for turn in _turns(table, seat):
        remote, direct = [turn[0]] * (turn[0].destination == turn[1]), _direct(table, seat, turn)
        if remote or direct:
            found.append((sum(tile.value for tile in remote + direct), turn, remote, direct))
    found.sort(key=lambda entry: -entry[0])
    rows = [
        Row(
            (
                Cell.number(points),
                say("{0:tile} to {1:city}", *turn),
                say("{2:city}", *turn),
                say("{0:tile+}", remote + direct),
            ),
            _line(turn) + tuple(f"deliver {tile}" for tile in direct),
            "JO-DIRECT-1" if direct else "JO-REMOTE-1",
        )
        for points, turn, remote, direct in found
    ]
    marks = {
        f"city:{tile.destination}": Mark(f"+{points}", points / found[0][0])
        for points, _turn, remote, direct in reversed(found)
        for tile in remote + direct
    }
    summary = say("{0:seat} has {1:#way} to deliver something this turn.", seat, len(rows))
    return _not_at_turn_start(state) or Answer(
        summary, ("Points", "Launch", "Ship to", "Delivers"), rows, marks
    )


def _deliverable(state: State[Table]) -> list[str]:
    table = state.table
    tiles = table.players[table.turn].cargo + tuple(tile for junk in table.junk.values() for tile in junk)
    return [str(tile) for tile in dict.fromkeys(tiles) if tile.destination]


def _after(table: Table, seat: int, turn: Turn) -> Table:
    """The table after a turn that keeps all its cargo, with no refill and no hit."""
    (tile, stop, recoil), ship = turn, table.players[seat]
    table = table if stop == tile.destination else table.drop(stop, tile)
    cargo = tuple(sorted(less(ship.cargo, tile) + table.junk[recoil]))
    return table.with_junk(recoil, ()).with_player(seat, at=recoil, cargo=cargo)


def _quickest(table: Table, seat: int, wanted: Tile, inquiry: Inquiry) -> tuple[Turn, ...]:
    """Breadth first, so the first plan found is as short as any."""
    plans: list[tuple[Table, tuple[Turn, ...]]] = [(table, ())]
    for depth in range(MAX_TURNS):
        for table, plan in plans:
            for turn in _turns(table, seat) if wanted in table.players[seat].cargo else ():
                if turn[:2] == (wanted, wanted.destination) or wanted in _direct(table, seat, turn):
                    return (*plan, turn)
        longer: dict[object, tuple[Table, tuple[Turn, ...]]] = {}
        for done, (table, plan) in enumerate(plans if depth + 1 < MAX_TURNS else ()):
            inquiry.tick(done, len(plans))
            for turn in _turns(table, seat):
                after = _after(table, seat, turn)
                ship = after.players[seat]
                # Before the last turn of the search, where the other junk lies no longer matters.
                junk = tuple(after.junk.values()) if depth + 2 < MAX_TURNS else ()
                longer.setdefault((ship.at, ship.cargo, junk), (after, (*plan, turn)))
        plans = list(longer.values())
    return ()


def shortest_delivery(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    table, say = state.table, state.game.say
    if midway := _not_at_turn_start(state):
        return midway
    if not subject:
        return Answer("No tile in the cargo or in a city has a destination.")
    tile, assumed = (
        table.box.tile(subject),
        " It counts on no new tile, and on the others leaving things alone.",
    )
    plan = _quickest(table, table.turn, tile, inquiry)
    if not plan:
        return Answer(say("{0:tile} cannot be delivered within {1} turns.", tile, MAX_TURNS) + assumed)
    rows = [
        Row(
            (Cell.number(n), say("{0:tile} to {1:city}", *turn), say("{2:city}", *turn)),
            _line(turn) if n == 1 else (),
        )
        for n, turn in enumerate(plan, 1)
    ]
    marks = {f"city:{turn[2]}": Mark(f"turn {n}", 0.3) for n, turn in enumerate(plan, 1)}
    summary = say("{0:tile} takes {1:#turn} to deliver.", tile, len(plan)) + assumed
    return Answer(summary, ("Turn", "Launch", "Ship to"), rows, marks)


def threats(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    table, say = state.table, state.game.say
    shots: dict[str, dict[int, dict[Tile, None]]] = {}
    for seat, ship in enumerate(table.players):
        for tile in ship.cargo if seat != table.turn else ():
            for stop in landings(table.orbits, ship.at, tile.value, ship.modifier):
                if stop != tile.destination or table.box.rulings["delivery-hits"] == "yes":
                    for city in ship.modifier.struck_cities(table, stop):
                        shots.setdefault(city, {}).setdefault(seat, {})[tile] = None
    rows = [
        Row((say("{0:city}", city), say("{0:seat}", seat), say("{0:tile+}", tuple(tiles))), rule="JO-HIT-1")
        for city in table.junk
        for seat, tiles in shots.get(city, {}).items()
    ]
    marks = {
        f"city:{city}": Mark("hit", len(seats) / (len(table.players) - 1)) for city, seats in shots.items()
    }
    summary = say(
        "With their present cargo, the opponents of {0:seat} can hit {1} of the {2} cities.",
        table.turn,
        len(shots),
        len(table.junk),
    )
    return Answer(summary, ("City", "By", "With"), rows, marks)


QUESTIONS = (
    Question("deliveries", "What can be delivered this turn?", deliveries),
    Question("shortest", "How soon can this tile be delivered?", shortest_delivery, _deliverable),
    Question("threats", "Where can the opponents hit?", threats),
)
