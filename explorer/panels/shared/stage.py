"""A viewer's board: what is picked on it, what is drawn over it, and what a touch does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, Literal, NamedTuple

from engines import CHANCE, IllegalMove
from engines.core.phrases import Report
from engines.core.questions import Mark
from engines.core.steps import Move
from explorer.analysis.coach.mistakes import arrows_for
from explorer.boards.annotation import draw_pointers
from explorer.boards.board import Look, SceneBuilder, board_for
from explorer.boards.scene import Action, Draw, Edit, Explain, Play, Room, Scene, Select, Spot
from explorer.panels.shared.shell import Notice, Shell, notice_of
from explorer.play.jobs import Work
from explorer.play.match import Attention
from explorer.play.moments import Moment
from explorer.play.viewer import Viewer
from explorer.study.tree import Arrows

Tool = Literal["", "point", "ask"]
"""What a touch on the board does instead of playing: draw an arrow, or ask what is there."""
MOVES_MARKED = 80


class Overlay(NamedTuple):
    """What an answer, a hint or a review draws. It holds only where it was asked for."""

    moment: Moment | None = None
    marks: Mapping[str, Mark] = {}
    arrows: Arrows = ()
    language: str = ""


class Stage:
    def __init__(self, shell: Shell, viewer: Viewer) -> None:
        self.shell, self.viewer = shell, viewer
        self.picked: dict[str, Any] = {}
        """Choices made on the board that are not yet moves."""
        self.tool: Tool = ""
        self.replays = 0
        """Counts the requests to see the latest motion again."""
        self.editing = False
        """Whether the editor is wanted. It opens only with all cards open."""
        self._overlay = Overlay()
        self._consulting: Moment | None = None
        self._drawn_at = viewer.own_moment
        viewer.watch(shell.redraw)

    @property
    def board(self) -> SceneBuilder[Any]:
        return board_for(self.viewer.game.id)

    # Keeping up with the match

    def attention(self, watched: bool) -> Attention:
        editing = self.editing and self.viewer.may_edit
        return Attention(watched and not self.clocks_wait, editing)

    def attend(self, watched: bool) -> None:
        viewer, attention = self.viewer, self.attention(watched)
        if attention.editing != viewer.editing:
            look = Look(viewer.position, picked=self.picked, bots=frozenset(viewer.bots))
            self.picked = self.board.editor_picks(look) if attention.editing else {}
        viewer.attend(attention)

    def keep_up(self, watched: bool | None) -> None:
        """Before each drawing. Time stands still unless the board is `watched`; None leaves it as it is."""
        viewer, messages = self.viewer, self.shell.messages
        if watched is not None:
            self.attend(watched)
        if (moment := viewer.own_moment) != self._drawn_at:
            self.picked = self.kept_picks
            messages.expire()
            if self._drawn_at.seen_by not in (None, moment.seen_by) and moment.seen_by is not None:
                messages.open_rule("")  # What one person looked up would give their cards away to the next.
                self.shell.jobs.stop()
        self._drawn_at = moment
        if trouble := viewer.take_trouble():
            messages.say(notice_of(trouble))

    @property
    def kept_picks(self) -> dict[str, Any]:
        """The choices on the board that outlast a move."""
        return {key: value for key, value in self.picked.items() if key.startswith("keep_")}

    # Answers

    def consult(self, title: str, work: Work, then: Callable[[Any], None]) -> None:
        """Start a job about the current position, such as a hint. The timers pause until the position changes."""
        self.hold_clocks()
        self.shell.jobs.start(title, work, then)

    def hold_clocks(self) -> None:
        self._consulting = self.viewer.moment

    @property
    def clocks_wait(self) -> bool:
        """Whether the timers pause: a timer's move would take an answer away before it is read."""
        return bool(self.viewer.clocks.timers) and self._consulting == self.viewer.moment

    @property
    def overlay(self) -> Overlay:
        laid = self._overlay
        return (
            laid
            if (laid.moment, laid.language) == (self.viewer.own_moment, self.shell.language)
            else Overlay()
        )

    def lay_over(self, moment: Moment, marks: Mapping[str, Mark] = {}, arrows: Arrows = ()) -> None:
        viewer = self.viewer
        held = viewer.own_moment if moment == viewer.moment else moment
        self._overlay = Overlay(held, marks, arrows, self.shell.language)

    def point_out(self, moment: Moment, move: Move, events: Sequence[Report]) -> None:
        """Draw a move on the board: where to click, and where its pieces would go."""
        self.lay_over(moment, arrows=arrows_for(moment.state, move, events))

    def clear(self) -> None:
        self._overlay, self._consulting, self.tool = Overlay(), None, ""

    # Drawing

    def pointers(self) -> Arrows:
        return tuple(dict.fromkeys((*self.overlay.arrows, *self.viewer.moment.arrows)))

    def rings(self) -> tuple[str, ...]:
        """Spots to ring if they are in view. Unlike a pointer, a ring does not choose the part that is shown."""
        return ()

    def focus(self) -> tuple[str, ...]:
        """The spots that stay bright while the others are dimmed."""
        return ()

    def changed_places(self) -> list[str]:
        """The places of all that others did between the viewer's last turn and this one."""
        viewer, moment = self.viewer, self.viewer.moment
        seat = next(
            each for each in (viewer.you, viewer.awaited, viewer.position.actor, CHANCE) if each is not None
        )
        if seat not in viewer.people or viewer.editing or viewer.own_moment != moment:
            return []
        places: dict[str, None] = {}
        own_turn = viewer.game.turn(viewer.position).seat == seat and not moment.ends_turn
        for move in islice(moment.back(), MOVES_MARKED):
            if own_turn and move.turn_number == moment.turn_number:
                continue
            if move.is_edit or move.broken or (move.actor == seat and not move.automatic):
                break
            if move.turn.seat == seat or (move.turn.simultaneous and not move.turn_number):
                break
            places |= {place: None for event in move.events for place in event.places}
        return list(places)

    def beside(self) -> Look[Any] | None:
        """A second board to compare with."""
        return None

    def look(self, room: Room | None) -> Look[Any]:
        viewer = self.viewer
        pointed = (*(spot for arrow in self.pointers() for spot in arrow), *self.focus(), *self.overlay.marks)
        return Look(
            viewer.state,
            viewer.seat,
            room=room,
            picked=self.picked,
            editing=viewer.editing,
            bots=viewer.elsewhere,
            withheld=viewer.withheld,
            points_at=tuple(dict.fromkeys(pointed)),
        )

    def scene(self, look: Look[Any]) -> Scene:
        scene = self.board.draw(look)
        if look.resting:
            for name, spot in scene.spots.items():
                # Under a question, even to pick a piece up would show where it can go.
                action = Play() if spot.lit and look.unaided else spot.action
                scene.spots[name] = replace(spot, action=action, lit=False, preview=None)
        elif not self.viewer.sees_choices:
            for name, spot in scene.spots.items():
                if spot.lit or isinstance(spot.action, Play):
                    scene.spots[name] = replace(spot, lit=False, preview=None)
        if arrows := (*self.pointers(), *((name,) for name in self.rings() if scene.way_to(name))):
            scene.top.put(draw_pointers(scene, arrows))
        return scene

    # Touches

    def play(self, *moves: str) -> None:
        self.viewer.play(*moves)

    def ask(self, look: Look[Any], spot: Spot) -> None:
        about = self.board.about(look, spot)
        self.shell.messages.open_rule(about.rule, about)

    def click(self, look: Look[Any], spot: Spot) -> None:
        """Run the spot's action. If it has none, or the move is refused, a notice says what the spot is."""
        say = self.shell.messages.say
        if spot.action is None:
            text, rule = self.board.about(look, spot)
            say(Notice(text, rule, good=True))
            return
        try:
            self._do(spot.action)
        except IllegalMove as refusal:
            text = self.board.about(look, spot).text
            say(Notice(refusal.reason, refusal.rule, about=text if text != spot.label else ""))

    def _do(self, action: Action) -> None:
        match action:
            case Play():
                self.play(*action.moves)
            case Draw():
                self.viewer.draw()
            case Select():
                self.pick(action)
            case Edit():
                self.viewer.drafts.change(action.change)
            case Explain():
                self.shell.messages.open_rule(action.rule)

    def pick(self, action: Select) -> None:
        self.picked = {
            key: value for key, value in (self.picked | action.picked).items() if value is not None
        }
