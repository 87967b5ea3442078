"""The orbits as a graph, and where a flight along them can end."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

import networkx as nx
from msgspec import Struct

from engines.junk_orbit import places
from engines.junk_orbit.components import JunkBox

Heading = Literal[1, -1]
HEADINGS: tuple[Heading, ...] = (1, -1)


class Path(Struct, frozen=True):
    """The cities that a flight passes, from its start, and the board of each hop between them."""

    cities: tuple[str, ...]
    boards: tuple[str, ...]
    heading: Heading
    switches: int

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(map(places.city, self.cities))


class Orbits:
    """The boards in play. Edges point along heading +1; a flight keeps its heading (JO-ORBIT-2)."""

    def __init__(self, box: JunkBox, players: int) -> None:
        self._box = box
        self.boards = {name: board for name, board in box.boards.items() if board.players <= players}
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        for name, board in self.boards.items():
            nx.add_cycle(self.graph, board.ring[:: board.spin], board=name)
        self.cities = tuple(city for city in box.cities if city in self.graph)
        self.transfer_points = frozenset(city for city in self.cities if self.graph.out_degree(city) > 1)
        self._flights: dict[tuple[str, int, int, bool], dict[str, Path]] = {}

    def neighbours(self, city: str) -> tuple[str, ...]:
        return tuple(sorted(set(nx.all_neighbors(self.graph, city))))

    def flights(self, start: str, distance: int, heading: Heading, hairpin: bool = False) -> dict[str, Path]:
        """Each city where such a flight can stop, with a path there that switches orbits least."""
        key = (start, distance, heading, hairpin)
        if key not in self._flights:
            paths = [Path((start,), (), heading, 0)]
            for _hop in range(distance):
                longer = (hop for path in paths for hop in self._hops(path, hairpin))
                paths = list(
                    {(p.cities[-1], p.boards[-1], p.heading, p.switches): p for p in longer}.values()
                )
            ends: dict[str, Path] = {}
            for path in sorted(paths, key=lambda path: path.switches):
                ends.setdefault(path.cities[-1], path)
            self._flights[key] = ends
        return self._flights[key]

    def _hops(self, path: Path, hairpin: bool) -> Iterator[Path]:
        city, rulings = path.cities[-1], self._box.rulings
        for heading in HEADINGS:
            for onward, edge in (self.graph.succ if heading == 1 else self.graph.pred)[city].items():
                switch = bool(path.boards) and edge["board"] != path.boards[-1]
                if heading != path.heading and not (switch and hairpin):
                    continue
                if switch and path.switches and rulings["many-switches"] == "no":
                    continue
                foreign = not path.boards and edge["board"] != self._box.cities[city].board
                if foreign and rulings["either-orbit"] == "no":
                    continue
                yield Path(
                    (*path.cities, onward), (*path.boards, edge["board"]), heading, path.switches + switch
                )

    def counts(self, start: str, city: str, headings: tuple[Heading, ...] = HEADINGS) -> list[int]:
        """How many cities away `city` is, by the shortest flight on each of these headings."""
        away = range(1, len(self.cities) + 1)
        counts = (next((n for n in away if city in self.flights(start, n, way)), 0) for way in headings)
        return sorted(set(counts) - {0})

    def rules_of(self, path: Path) -> tuple[str, ...]:
        """The rules and rulings on orbits that this path relies on."""
        return (
            *(("JO-ORBIT-1", "JO-ORBIT-2") if path.switches else ()),
            *(("JO-RULING-1",) if path.cities[0] in self.transfer_points else ()),
            *(("JO-RULING-2",) if path.switches > 1 else ()),
        )


@lru_cache(maxsize=32)
def orbits_for(box: JunkBox, players: int) -> Orbits:
    return Orbits(box, players)
