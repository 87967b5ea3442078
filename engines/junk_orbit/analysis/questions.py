"""What can be delivered, how soon, and where it is dangerous to stop."""

from engines.core.phrases import listed
from engines.core.questions import Answer, Cell, Inquiry, Mark, Question, Row
from engines.core.state import State
from engines.junk_orbit.analysis.deliveries import deliveries_this_turn
from engines.junk_orbit.analysis.routes import Turn, quickest, turns
from engines.junk_orbit.components import Tile
from engines.junk_orbit.powers import Magnet, Rammer, Shove
from engines.junk_orbit.setup import FirstTurn
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.hits import Drop, DropFromStack, struck
from engines.junk_orbit.turn.launch import Launch, Stop

MAX_TURNS = 4


def _not_at_turn_start(state: State[Table]) -> Answer | None:
    if state.pending and isinstance(state.pending[0], Launch):
        return None
    return Answer("Ask this at the start of a turn, before the tile is launched.")


def deliveries(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    if midway := _not_at_turn_start(state):
        return midway
    say, found = state.game.say, deliveries_this_turn(state)
    rows = [
        Row(
            (
                Cell.number(each.points),
                say("{0:tile} to {1:city}", *each.turn),
                say("{2:city}", *each.turn),
                say("{0:tile+}", each.tiles),
            ),
            each.line,
            each.rule,
        )
        for each in found
    ]
    marks = {
        f"city:{tile.destination}": Mark(f"{each.points:+}", each.points / max(found[0].points, 1))
        for each in reversed(found)
        for tile in each.tiles
    }
    summary = say("{0:seat} has {1:#way} to deliver something this turn.", state.table.turn, len(rows))
    if any(each.interrupted for each in found):
        summary += (
            " Where a hit brings a choice, Play stops there, and no tile that is dropped is counted on."
        )
    return Answer(summary, ("Points", "Launch", "Ship to", "Delivers"), rows, marks)


def _deliverable(state: State[Table]) -> list[str]:
    table = state.table
    tiles = table.players[table.turn].cargo + tuple(tile for junk in table.junk.values() for tile in junk)
    return [str(tile) for tile in dict.fromkeys(tiles) if tile.destination]


def _first_turn(state: State[Table], turn: Turn) -> tuple[str, ...]:
    """Its moves, as far as they can be played before a hit brings a choice."""
    line = (f"launch {turn[0]}", f"stop {turn[1]}", f"move {turn[2]}")
    return line[:2] if state.play(line[0]).play(line[1]).why_not(line[2]) else line


def _left_out(table: Table) -> str:
    """The routes follow a house rule's distances and reach, but not the steps that it adds to a turn."""
    hooks = ("after_move", "after_pick_up", "after_hit", "dodge", "spoils")
    titles = [rule.title for rule in table.box.house_rules if rule.overrides(*hooks)]
    return f"It leaves out what is added to a turn by the house rule {listed(titles)}." if titles else ""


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
    last = table.ended_by is not None
    plan = quickest(table, tile, 1 if last else MAX_TURNS, inquiry.tick)
    doubt = (
        "It leaves out the Magnet, which may be quicker."
        if isinstance(table.players[table.turn].modifier, Magnet)
        else ""
    )
    house = _left_out(table)
    if not plan and last:
        return Answer(say("{0:tile} cannot be delivered on this turn, which is the last.", tile), doubt=house)
    if not plan:
        summary = say("{0:tile} cannot be delivered within {1} turns.", tile, MAX_TURNS) + assumed
        return Answer(summary, doubt=f"{doubt} {house}".strip())
    rows = [
        Row(
            (Cell.number(n), say("{0:tile} to {1:city}", *turn), say("{2:city}", *turn)),
            _first_turn(state, turn) if n == 1 else (),
        )
        for n, turn in enumerate(plan, 1)
    ]
    marks = {f"city:{turn[2]}": Mark(f"turn {n}", 0.3) for n, turn in enumerate(plan, 1)}
    summary = say("{0:tile} takes {1:#turn} to deliver.", tile, len(plan)) + assumed
    return Answer(
        summary,
        ("Turn", "Launch", "Ship to"),
        rows,
        marks,
        doubt=f"{doubt * (len(plan) > 2)} {house}".strip(),
    )


def _still_to_play(state: State[Table]) -> list[int]:
    """The opponents of the player on turn who have a turn left (JO-END-1)."""
    table, seats = state.table, state.players
    later = [(table.turn + step) % seats for step in range(1, seats)] if state.pending else []
    return later[: later.index(table.ended_by)] if table.ended_by in later else later


def _unsettled(state: State[Table]) -> str:
    """What is under way that may yet change where the opponents are, or what they carry."""
    if FirstTurn() in state.pending:
        return "It leaves out the rest of the set-up."
    if any(isinstance(step, Stop | Drop | DropFromStack | Shove) for step in state.pending):
        return "It leaves out any hit of this turn, which may yet take a tile from an opponent or move one."
    return ""


def threats(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    table, say = state.table, state.game.say
    shots: dict[str, dict[int, dict[Tile, None]]] = {}
    rivals = _still_to_play(state)
    if not rivals:
        return Answer(say("No opponent of {0:seat} has a turn left.", table.turn))
    for seat in sorted(rivals):
        modifier = table.players[seat].modifier
        for tile, stop, recoil in turns(table, seat):
            hits = stop != tile.destination or table.box.rulings["delivery-hits"] == "yes"
            for city in tuple(struck(table, seat, stop)) * hits + (
                (recoil,) if isinstance(modifier, Rammer) else ()
            ):
                shots.setdefault(city, {}).setdefault(seat, {})[tile] = None
    rows = [
        Row((say("{0:city}", city), say("{0:seat}", seat), say("{0:tile+}", tuple(tiles))), rule="JO-HIT-1")
        for city in table.junk
        for seat, tiles in shots.get(city, {}).items()
    ]
    marks = {f"city:{city}": Mark("hit", len(seats) / len(rivals)) for city, seats in shots.items()}
    summary = say(
        "With their present cargo, the opponents of {0:seat} who have a turn left can hit {1} of the {2} cities.",
        table.turn,
        len(shots),
        len(table.junk),
    )
    return Answer(
        summary, ("City", "By", "With"), rows, marks, doubt=f"{_unsettled(state)} {_left_out(table)}".strip()
    )


QUESTIONS = (
    Question("deliveries", "What can be delivered this turn?", deliveries),
    Question("shortest", "How soon can this tile be delivered?", shortest_delivery, _deliverable),
    Question("threats", "Where can the opponents hit?", threats),
)
