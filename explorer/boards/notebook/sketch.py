"""What `figure` and `picture` draw for each kind of thing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import networkx as nx

import engines
from engines import BadInput
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.input.forms import inside
from engines.core.questions import Mark
from engines.core.state import State
from explorer.boards.annotation import Marks, draw_arrows, draw_marks, draw_pointers, placed_marks, read_marks
from explorer.boards.board import Look, board_for
from explorer.boards.charts.chart import Chart
from explorer.boards.charts.results import chart_of
from explorer.boards.charts.still import chart_scene
from explorer.boards.drawing import Drawing, Point
from explorer.boards.notebook.graphs import graph_scene
from explorer.boards.scene import Scene
from explorer.boards.svg import scene_svg

Arrows = Iterable[Sequence[Any]]


class Sketch(NamedTuple):
    scene: Scene
    corners: tuple[Point, Point]
    """The coordinates that a figure gives to the scene's top left and bottom right."""
    marks: Mapping[str, Mark] = {}
    """By the whole names of their spots."""
    notes: Drawing = Drawing()
    """The marks and arrows."""
    chart: Chart | None = None
    """For a result, the chart of which the scene is a still."""

    def svg(self) -> str:
        return scene_svg(self.scene, self.notes)


def _plain(scene: Scene) -> Sketch:
    return Sketch(scene, ((0, 0), (scene.width, scene.height)))


def _board(state: State[Any], seat: int | None, marked: Iterable[str]) -> Scene:
    """A board that shows one seat large shows the seat whose spots are marked."""
    if seat is not None:
        state.view(seat)  # It refuses a seat that is not at the table.
    board = board_for(state.game.id)
    scenes = (board.draw(Look(state, seat, focus=focus)) for focus in (None, *range(state.players)))
    first = next(scenes)
    if not (absent := {name for name in marked if ":" in name} - first.spots.keys()):
        return first
    return next((scene for scene in scenes if absent <= scene.spots.keys()), first)


def _bare(thing: object, seat: int | None, options: dict[str, Any], marked: Iterable[str]) -> Sketch:
    thing = engines.load(thing) if isinstance(thing, str) else thing
    state = board_for(thing.id).opening(thing) if isinstance(thing, Game) else getattr(thing, "state", thing)
    if seat is not None and not isinstance(state, State):
        raise BadInput("seat: only a state has seats.")
    if isinstance(state, State):
        drawn = _plain(_board(state, seat, marked))
    elif isinstance(thing, nx.Graph):
        drawn = Sketch(*graph_scene(thing))
    elif chart := chart_of(thing):
        drawn = _plain(chart_scene(chart))._replace(chart=chart)
    else:
        for game in engines.games():
            if scene := board_for(game).draw_part(thing, **options):
                return _plain(scene)
        raise BadInput(
            "Give a state, a study, a match, a game, a ship, a networkx graph, or the result of "
            f"ask, hint, simulate or sweep. {quoted(thing)} is none of them."
        )
    for name, value in options.items():
        if value is not None:
            raise BadInput(f"{name}: only a part of a game, such as a ship, is drawn with this.")
    return drawn


def sketch(
    thing: object,
    marks: Marks = (),
    arrows: Arrows = (),
    seat: int | None = None,
    **options: Any,
) -> Sketch:
    """`options` are for `SceneBuilder.draw_part`."""
    given = read_marks(marks)
    drawn, notes = _bare(thing, seat, options, given), Drawing()
    if node := getattr(getattr(thing, "study", thing), "node", None):
        notes.put(draw_pointers(drawn.scene, node.arrows))
    with inside("arrows"):
        notes.put(draw_arrows(drawn.scene, arrows))
    placed = placed_marks(drawn.scene, given)
    return drawn._replace(marks=placed, notes=notes.put(draw_marks(drawn.scene, placed)))


def svg_of(thing: object) -> str:
    """How states and ships draw themselves in a notebook."""
    return sketch(thing).svg()
