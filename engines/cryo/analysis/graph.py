"""The caves as a networkx graph for users, with what lies in each cavern."""

from __future__ import annotations

import networkx as nx

from engines.cryo.caves.survey import graph
from engines.cryo.components.box import SURFACE
from engines.cryo.table import Table

WIDTH = 4
"""The caves' width in the units of "pos", in which one level of depth is 1."""


def cave_graph(table: Table) -> nx.Graph[str]:
    """A face-down cavern has no cost and no points, even if somebody has seen its tile."""
    caves = graph(table.box, tuple(cavern.name for cavern in table.caverns)).copy()
    nobody = (0,) * len(table.players)
    caves.nodes[SURFACE].update(
        depth=0, size=None, face_up=True, cost=None, points=None, pods=nobody, pos=(WIDTH / 2, 0)
    )
    for cavern in table.caverns:
        space = table.box.caverns[cavern.name]
        caves.nodes[cavern.name].update(
            depth=space.depth,
            size=space.size,
            face_up=cavern.face_up,
            cost=cavern.cost if cavern.face_up else None,
            points=cavern.points if cavern.face_up else None,
            pods=cavern.pods,
            pos=(WIDTH * space.across / 100, -space.depth),
        )
    return caves
