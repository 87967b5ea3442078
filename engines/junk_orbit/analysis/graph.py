"""The orbits as a networkx graph for users, with what lies in each city."""

from __future__ import annotations

from cmath import phase, rect
from math import pi, sin, tau

import networkx as nx

from engines.junk_orbit.orbits import Orbits
from engines.junk_orbit.table import Table


def orbit_graph(table: Table) -> nx.DiGraph[str]:
    orbits, points = table.orbits, _lay_out(table.orbits)
    graph = orbits.graph.copy()
    for city in graph:
        graph.nodes[city].update(
            name=table.box.cities[city].name,
            board=table.box.cities[city].board,
            transfer_point=city in orbits.transfer_points,
            junk=tuple(map(str, table.junk[city])),
            ships=tuple(seat for seat, ship in enumerate(table.players) if ship.at == city),
            pos=(round(points[city].real, 3), round(points[city].imag, 3)),
        )
    return graph


def _lay_out(orbits: Orbits) -> dict[str, complex]:
    """Each orbit is a circle with its cities 1 apart, clockwise. Circles touch at their transfer points."""
    points: dict[str, complex] = {}
    centres: dict[str, complex] = {}
    for board in orbits.boards.values():
        ring, radius = board.ring, 0.5 / sin(pi / len(board.ring))
        if joint := next((city for city in ring if city in points), None):
            outward = phase(points[joint] - centres[joint])
            centre, angle = points[joint] + rect(radius, outward), outward + pi
        else:
            joint = next((city for city in ring if city in orbits.transfer_points), ring[0])
            centre, angle = max((point.real + 2 * radius for point in points.values()), default=0), 0
        for number, city in enumerate(ring):
            turned = tau * (number - ring.index(joint)) / len(ring)
            points.setdefault(city, centre + rect(radius, angle - turned))
            centres.setdefault(city, centre)
    return points
