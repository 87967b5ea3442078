"""The caves as a graph: its nodes are the surface and the caverns in play, and its edges are tunnels."""

from __future__ import annotations

from functools import lru_cache

import networkx as nx
from msgspec import Struct

from engines.cryo.components.box import SURFACE, CryoBox
from engines.cryo.table import Cavern, Table


class Route(Struct, frozen=True):
    """The cheapest way from the surface to the far end of a tunnel (CRYO-AMB-20)."""

    places: tuple[str, ...]
    legs: tuple[int, ...]
    energy: int


class Survey(Struct, frozen=True):
    routes: dict[str, Route]
    """For each tunnel that a vehicle can reach."""
    landings: dict[str, tuple[str, ...]]
    """The face-up caverns at the ends of each tunnel in play."""
    frontier: tuple[str, ...]
    """The face-down caverns next to a face-up one."""

    def cheapest_tunnel(self, cavern: str) -> str | None:
        """Of the tunnels that touch a cavern, the one that takes least energy to reach."""
        near = [name for name, route in self.routes.items() if cavern in route.places[-2:]]
        return min(near, key=lambda name: self.routes[name].energy, default=None)


def survey(table: Table) -> Survey:
    return survey_of(table.box, table.caverns)


def survey_of(box: CryoBox, caverns: tuple[Cavern, ...]) -> Survey:
    return _survey(box, tuple([c.name for c in caverns]), tuple([c.name for c in caverns if c.face_up]))


@lru_cache(maxsize=64)
def graph(box: CryoBox, caverns: tuple[str, ...]) -> nx.Graph[str]:
    caves: nx.Graph[str] = nx.Graph()
    caves.add_nodes_from((SURFACE, *caverns))
    for name, tunnel in box.tunnels.items():
        if tunnel.start in caves and tunnel.end in caves:
            caves.add_edge(tunnel.start, tunnel.end, name=name, energy=tunnel.energy)
    return caves


@lru_cache(maxsize=512)
def _routes(box: CryoBox, caverns: tuple[str, ...], passable: tuple[str, ...]) -> dict[str, Route]:
    caves = graph(box, caverns)
    paths = nx.single_source_dijkstra_path(caves.subgraph((SURFACE, *passable)), SURFACE, weight="energy")
    routes: dict[str, Route] = {}
    for near, path in paths.items():
        for far in caves[near]:
            places = (*path, far)
            legs = tuple(caves.edges[leg]["energy"] for leg in nx.utils.pairwise(places))
            name = caves.edges[near, far]["name"]
            if name not in routes or sum(legs) < routes[name].energy:
                routes[name] = Route(places, legs, sum(legs))
    return routes


@lru_cache(maxsize=2048)
def _survey(box: CryoBox, caverns: tuple[str, ...], face_up: tuple[str, ...]) -> Survey:
    caves = graph(box, caverns)
    beside = nx.node_boundary(caves, face_up)
    tunnels = [(a, b, caves.edges[a, b]["name"]) for a, b in caves.edges]
    return Survey(
        _routes(box, caverns, caverns if box.rulings["route"] == "any" else face_up),
        {name: tuple(end for end in (a, b) if end in face_up) for a, b, name in tunnels},
        tuple(name for name in caverns if name in beside),
    )
