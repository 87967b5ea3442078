"""The score, with the Night sides' bonuses, and the tie-break."""

from collections.abc import Callable, Sequence

from engines.core.game import ScoreLine, house_lines
from engines.core.language import _
from engines.core.phrases import Event
from engines.junk_orbit.table import Table

Served = Sequence[Sequence[str]]
"""By seat, the destinations of the delivered tiles that are on one board."""


def _majority(served: Served, points: int, cities: int) -> list[int]:
    counts = [len(own) for own in served]
    prize = points if counts.count(max(counts)) == 1 else points // 2
    return [prize if count == max(counts) > 0 else 0 for count in counts]


NIGHT_SIDES: dict[str, Callable[[Served, int, int], list[int]]] = {
    "earth": lambda served, points, cities: [points * len(set(own)) for own in served],
    "moon": _majority,
    "mars": lambda served, points, cities: [points * (len(own) // 2) for own in served],
    "phobos": lambda served, points, cities: [points * len(own) for own in served],
    "deimos": lambda served, points, cities: [points * (len(set(own)) == cities) for own in served],
}


def sheet(table: Table) -> list[ScoreLine]:
    return printed_lines(table) + house_lines(table.box.house_rules, table, secret=True)


def printed_lines(table: Table) -> list[ScoreLine]:
    values = tuple([sum([tile.value for tile in ship.delivered]) for ship in table.players])
    lines = [ScoreLine("JO-SCORE-1", _("Deliveries"), values, secret=True)]
    for name, board in table.orbits.boards.items() if table.night else ():
        cities = {city for city, row in table.box.cities.items() if row.board == name}
        served = [
            [tile.destination for tile in ship.delivered if tile.destination in cities]
            for ship in table.players
        ]
        points = NIGHT_SIDES[name](served, table.box.night[name], len(cities))
        lines.append(
            ScoreLine(
                f"JO-NIGHT-{name.upper()}", _("{0} at night").format(board.name), tuple(points), secret=True
            )
        )
    return lines


def tie_break(table: Table, seat: int) -> int:
    """JO-SCORE-2, and under JO-RULING-10 the seat."""
    later = seat if table.box.rulings["full-tie"] == "later-seat" else 0
    return len(table.players[seat].delivered) * len(table.players) + later


def final_scores(table: Table) -> tuple[Event, ...]:
    lines = sheet(table)
    events = [Event("JO-END-1", "Everyone has had their last turn.")]
    for line in lines:
        for seat, points in enumerate(line.points):
            events.append(Event(line.rule, "{0:seat} scores {1} ({2}).", (seat, points, line.title)))
    scores = [sum(points) for points in zip(*(line.points for line in lines), strict=True)]
    tied = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if len(tied) > 1:
        counts = [len(table.players[seat].delivered) for seat in tied]
        also = ("JO-RULING-10",) if counts.count(max(counts)) > 1 else ()
        events.append(
            Event("JO-SCORE-2", "{0:seat+} are tied, with {1:count+} tiles delivered.", (tied, counts), also)
        )
    return tuple(events)
