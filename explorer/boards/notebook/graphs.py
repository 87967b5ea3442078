"""Any networkx graph as a scene, with a spot for each node and edge."""

from collections.abc import Hashable, Mapping
from itertools import combinations
from math import dist, tau
from typing import Any

import networkx as nx

from engines import BadInput
from explorer.boards.drawing import DIM, EDGE, INK, PANEL, SPACE, Point, polar, text_width
from explorer.boards.scene import Scene

WIDTH, HEIGHT, MARGIN, RADIUS = 640, 520, 44, 20
APART = 96
"""The nearest nodes are drawn no farther apart than this."""
MAX_NODES = 1000
WEIGHTS = ("energy", "weight")
"""The attributes that are written on an edge."""


def _positions(graph: "nx.Graph[Any]") -> dict[Hashable, Point]:
    """Each node's "pos"; unless all have one, they stand in a circle."""
    if len(graph) > MAX_NODES:
        raise BadInput(f"A graph is drawn with at most {MAX_NODES:,} nodes; this one has {len(graph):,}.")
    given = nx.get_node_attributes(graph, "pos")
    if len(given) < len(graph):
        return {node: polar(0, 0, len(graph) / tau, 360 * n / len(graph)) for n, node in enumerate(graph)}
    try:
        return {node: (float(x), float(y)) for node, (x, y) in given.items()}
    except (TypeError, ValueError):
        raise BadInput('Each node\'s "pos" must be two numbers, (x, y).') from None


def _label(name: str, attributes: Mapping[str, Any]) -> str:
    return "; ".join([name, *(f"{key}: {value}" for key, value in attributes.items() if key != "pos")])


def graph_scene(graph: "nx.Graph[Any]") -> tuple[Scene, tuple[Point, Point]]:
    """The scene, and the "pos" of its top left and bottom right corners. As in networkx, y runs up."""
    positions = _positions(graph)
    xs, ys = zip(*(positions.values() or [(0, 0)]), strict=True)
    nearest = min(filter(None, (dist(a, b) for a, b in combinations(positions.values(), 2))), default=1)
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    scale = min(APART / nearest, WIDTH / (across or nearest), HEIGHT / (down or nearest))
    scene = Scene(across * scale + 2 * MARGIN, down * scale + 2 * MARGIN)
    left, top = min(xs) - MARGIN / scale, max(ys) + MARGIN / scale
    at = {node: ((x - left) * scale, (top - y) * scale) for node, (x, y) in positions.items()}
    radius = max(min(RADIUS, 0.3 * nearest * scale), 4)
    for first, second, attributes in graph.edges(data=True):
        (x0, y0), (x1, y1) = at[first], at[second]
        x, y, name = (x0 + x1) / 2, (y0 + y1) / 2, f"{first}{'→' if graph.is_directed() else '–'}{second}"
        scene.ground.line([(x0, y0), (x1, y1)], EDGE, 2.5)
        if graph.is_directed() and (length := dist((x0, y0), (x1, y1))):
            back = (radius + 3) / length
            scene.ground.arrow([(x, y), (x1 + (x0 - x1) * back, y1 + (y0 - y1) * back)], DIM, 1.2)
        if weights := [attributes[key] for key in WEIGHTS if key in attributes]:
            scene.ground.circle(x, y, 9, SPACE).text(x, y, str(weights[0]), 12, DIM)
        scene.spot(name, x - 9, y - 9, 18, 18, _label(name, attributes), round=True)
    names_fit = all(text_width(str(node), 10) <= 2 * radius for node in graph)
    for node, attributes in graph.nodes(data=True):
        (x, y), name = at[node], str(node)
        scene.pieces.circle(x, y, radius, PANEL, DIM, 1.5)
        scene.pieces.text(x, y if names_fit else y + radius + 8, name, 11, INK)
        scene.spot(name, x - radius, y - radius, 2 * radius, 2 * radius, _label(name, attributes), round=True)
    return scene, ((left, top), (left + scene.width / scale, top - scene.height / scale))
