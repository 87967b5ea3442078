"""The page's parts as loose widgets, for a notebook. Those of one match, or of one study, share a board's state."""

from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

import htpy as h
from htpy import Node
from ipywidgets import Box, Layout
from traitlets import Any as Anything
from traitlets import Instance, Unicode, observe, validate

from engines.core.language import _
from engines.core.questions import Answer, Mark
from explorer.analysis import ask
from explorer.boards.annotation import draw_present_marks, placed_marks
from explorer.boards.svg import scene_svg
from explorer.panels.browser.stills import Still, update_still, without_controls
from explorer.panels.browser.traits import set_traits
from explorer.panels.explore.what_if import Questions
from explorer.panels.shared import story
from explorer.panels.shared.annotating import AnnotatedStory
from explorer.panels.shared.board import StageView
from explorer.panels.shared.controls import Automation, BoardControls
from explorer.panels.shared.moves import MoveList
from explorer.panels.shared.pane import Pane
from explorer.panels.shared.score import ScoreSheet
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.stage import Stage
from explorer.panels.shared.status import Status
from explorer.play.match import Match, Start
from explorer.play.schedulers import default_scheduler
from explorer.play.viewer import Viewer
from explorer.study import Study


class LooseStage(Stage):
    def __init__(self, match: Match) -> None:
        viewer = Viewer(match)
        super().__init__(Shell(viewer), viewer)
        self.match = match
        self.shell.before_drawing = self._keep_up

    def _keep_up(self) -> None:
        """Widgets that no browser has shown leave the match's clocks to whoever else shows it."""
        watched = any(isinstance(each, StageView) and each.watched for each in self.shell.widgets)
        self.keep_up(watched if watched or self.editing else None)


_stages: WeakValueDictionary[Match | Study, LooseStage] = WeakValueDictionary()


def stage_of(shown: Match | Start) -> LooseStage:
    """An answer in one widget marks the board in another."""
    if isinstance(shown, Match | Study) and (stage := _stages.get(shown)):
        return stage
    stage = (
        LooseStage(shown)
        if isinstance(shown, Match)
        else stage_of(Match(shown, scheduler=default_scheduler()))
    )
    if isinstance(shown, Match | Study):
        _stages[shown] = stage
    return stage


class OfMatch:
    """What a notebook sees of any loose widget."""

    stage: LooseStage

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.stage.viewer.game.title}>"

    @property
    def match(self) -> Match:
        return self.stage.match


class _Part(OfMatch, Pane):
    def __init__(
        self, stage: LooseStage, name: str, draw: Callable[[], Node], layout: Layout | None, **traits: Any
    ) -> None:
        self.stage = stage
        super().__init__(stage.shell, name, draw, layout)
        set_traits(self, traits)


class _Reading(_Part):
    """One that is worth reading in a notebook that is reopened or exported."""

    def still(self) -> Still:
        return without_controls(self.html)

    @observe("html")
    def _drawn_anew(self, _change: object) -> None:
        update_still(self)


def _scrolling(draw: Callable[[], Node]) -> Callable[[], Node]:
    return lambda: h.div(".rx-scroll.rx-tab", tabindex=0)[draw()]


class Log(_Reading):
    """What happened in a match, each line with its rule."""

    def __init__(self, match: Match | Start, layout: Layout | None = None, **traits: Any) -> None:
        lines = _scrolling(story.Log(stage := stage_of(match)).render)
        super().__init__(stage, "happened", lambda: (h.h2[_("What happened")], lines()), layout, **traits)


class Variations(_Reading):
    """The tree of lines, with comments."""

    def __init__(self, match: Match | Start, layout: Layout | None = None, **traits: Any) -> None:
        tree = AnnotatedStory(stage := stage_of(match))
        super().__init__(stage, "tree", lambda: (h.h2[_("Variations")], tree.render()), layout, **traits)


class Moves(_Reading):
    """Each legal move as a button, and a field to type one into."""

    def __init__(self, match: Match | Start, layout: Layout | None = None, **traits: Any) -> None:
        super().__init__(
            stage := stage_of(match), "moves", _scrolling(MoveList(stage).render), layout, **traits
        )


class Score(_Reading):
    """The score sheet, line by line."""

    def __init__(self, match: Match | Start, layout: Layout | None = None, **traits: Any) -> None:
        super().__init__(
            stage := stage_of(match), "score", _scrolling(ScoreSheet(stage).render), layout, **traits
        )


class Controls(_Part):
    """Undo and redo, the board's tools, the bots' pace, and the switch for choosing draws and rolls."""

    def __init__(self, match: Match | Start, layout: Layout | None = None, **traits: Any) -> None:
        controls, automation = BoardControls(stage := stage_of(match)), Automation(stage.shell)
        super().__init__(
            stage, "controls", lambda: (controls.render(), automation.render()), layout, **traits
        )


class WhatIf(_Reading):
    """A game's questions, and the answer to the latest. It marks the boards of the same match."""

    answer = Instance(Answer, allow_none=True, read_only=True)
    """The answer on show. It goes when the position changes."""

    def __init__(self, match: Match | Start, layout: Layout | None = None, **traits: Any) -> None:
        self._questions = Questions(stage := stage_of(match))
        super().__init__(stage, "what-if", _scrolling(self._questions.render), layout, **traits)

    def ask(self, question: str, subject: str = "") -> Answer:
        """Ask as a click would, and wait for the answer."""
        moment = self.stage.viewer.moment
        answer = ask(moment.state, question, subject, seat=moment.seen_by)
        self.shell.act(lambda: self._questions.show(moment, answer))
        return answer

    def refresh(self) -> None:
        super().refresh()
        result = self._questions.result
        self.set_trait("answer", result if isinstance(result, Answer) else None)


class Board(OfMatch, Box):  # type: ignore[misc]
    """A match's board, played by clicking on it."""

    marks = Anything(())
    """Notes to lay over its spots, in any form that `figure` takes."""
    clicked = Unicode(read_only=True)
    """The name of the spot that was clicked last."""

    def __init__(self, match: Match | Start, layout: Layout | None = None, **traits: Any) -> None:
        stage = self.stage = self._stage_for(match)
        inner = Layout()
        self._view = StageView(stage.shell, lambda: stage, inner, self._handle_event)
        self.canvas = self._view.canvas
        self.status = Pane(stage.shell, "status", self._above(), inner)
        classes = ("rx-game", "rx", "rx-part")
        super().__init__([self.status, self._view], _dom_classes=classes, layout=layout or Layout())
        set_traits(self, traits)

    def _stage_for(self, match: Match | Start) -> LooseStage:
        return stage_of(match)

    def _above(self) -> Callable[[], Node]:
        return Status(self.stage).prompt_line

    def still(self) -> str:
        scene = self.stage.scene(self.stage.look(None))
        return scene_svg(scene, draw_present_marks(scene, {**self._view.marks, **self.stage.overlay.marks}))

    def close(self) -> None:
        for child in getattr(self, "children", ()):
            child.close()
        super().close()

    @validate("marks")
    def _placed(self, proposal: Any) -> dict[str, Mark]:
        return placed_marks(self.stage.scene(self.stage.look(None)), proposal["value"])

    @observe("marks")
    def _marks_changed(self, _change: object) -> None:
        self._view.marks = self.marks
        self.stage.shell.act(lambda: None)

    def _handle_event(self, what: str, name: str) -> None:
        if what == "rest":
            update_still(self)
            return
        self.stage.shell.messages.origin = self.status
        if what == "spot":
            self.set_trait("clicked", name)
