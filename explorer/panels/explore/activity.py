"""Explore: a study with every tool, arranged by the user's question. One tool is open at a time."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.panels.browser.markup import button, note, pressed
from explorer.panels.explore.compare import Compare, ComparingStage
from explorer.panels.explore.editor import Editor
from explorer.panels.explore.review import ReviewTool
from explorer.panels.explore.simulation import Simulate
from explorer.panels.explore.variant import VariantTool
from explorer.panels.explore.what_if import Questions
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.annotating import AnnotatedStory
from explorer.panels.shared.chances_bar import ChancesBar
from explorer.panels.shared.controls import BoardControls
from explorer.panels.shared.moves import MoveList
from explorer.panels.shared.score import ScoreSheet
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.status import Status
from explorer.panels.storage.library import Library
from explorer.play.sight import NOBODY
from explorer.play.viewer import Viewer
from explorer.study import Study

QUESTIONS = {
    "happened": N_("What happened?"),
    "moves": N_("What can I do?"),
    "what-if": N_("What if?"),
    "score": N_("Who wins?"),
}
DEEPER = {
    "edit": ("what-if", N_("Edit the position")),
    "compare": ("what-if", N_("Compare two positions or rules")),
    "simulate": ("what-if", N_("Play on from here, many times")),
    "variant": ("what-if", N_("Is it a better game?")),
    "review": ("score", N_("Where did I go wrong?")),
}
"""The tools that a question leads to, each with its question and its title."""
FOR_ONLOOKERS = ("happened", "moves", "score", "variant")


class Explore(Activity):
    name, label_text = "explore", N_("Explore")

    def __init__(self, shell: Shell, viewer: Viewer, library: Library | None) -> None:
        super().__init__(shell)
        stage = self.stage = self._stage = ComparingStage(shell, viewer)
        self._story = AnnotatedStory(stage, library.keep_before_delete) if library else AnnotatedStory(stage)
        self._status, self._controls, self._chances = Status(stage), BoardControls(stage), ChancesBar(stage)
        self._questions, self._review = Questions(stage), ReviewTool(stage)
        self._variant = VariantTool(stage)
        self._tools: dict[str, Callable[[], Node]] = {
            "moves": MoveList(stage).render,
            "what-if": self._questions.render,
            "score": ScoreSheet(stage).render,
            "edit": Editor(stage, self.open_tool).render,
            "compare": Compare(stage).render,
            "simulate": Simulate(stage).render,
            "variant": self._variant.render,
            "review": self._review.render,
        }
        self.tool, self._asked_for = "happened", False

    @property
    def title(self) -> str:
        return _("Review") if self.tool == "review" else self.label

    @property
    def address(self) -> str:
        return "explore=review" if self.tool == "review" else "explore"

    @property
    def side_open(self) -> bool:
        return self._asked_for

    def enter(self, detail: str) -> None:
        if detail:
            self.open_tool(one_of(detail, [*QUESTIONS, *DEEPER], "tool"))
        elif self.tool in DEEPER:
            self.close_side()

    def come_back(self) -> None:
        if self.tool == "review":
            self._review.come_back()

    def open_fields(self) -> dict[str, str]:
        return {"tool": self.tool} | self._story.open_fields()

    def reopen_fields(self, fields: dict[str, str]) -> None:
        self.enter(fields.get("tool", ""))
        self._story.reopen_fields(fields)

    def open_tool(self, name: str) -> None:
        stage, self.tool, self._asked_for = self._stage, name, True
        stage.editing, stage.comparing = name == "edit", name == "compare"
        stage.clear()
        self.shell.messages.open_rule("")
        if name == "what-if":
            self._questions.mark_board()
        elif name == "review":
            self._review.open()
        elif name == "variant":
            self._variant.open()

    def close_side(self) -> None:
        if self.tool in DEEPER:
            self.open_tool("happened")
        self._asked_for = False

    def lead(self) -> Node:
        return self._chances.render()

    def status(self) -> Node:
        return self._status.render()

    def tabs(self) -> Node:
        asked = DEEPER[self.tool][0] if self.tool in DEEPER else self.tool
        tabs = [
            button(_(text), self.open_tool, name, aria_pressed=pressed(name == asked))
            for name, text in QUESTIONS.items()
        ]
        return h.nav(".rx-strip", aria_label=_("Tools"))[tabs]

    def side(self) -> Node:
        tool, viewer = self.tool, self._stage.viewer
        title: Node = h.h2[_(QUESTIONS.get(tool, ""))]
        if tool in DEEPER:
            question, text = DEEPER[tool]
            back = button("◂", self.open_tool, question, kind="rx-quiet", aria_label=_("Back"))
            title = back, h.h2(".rx-deeper")[_(text)]
        if tool == "happened":
            return self.sheet_head(title), self._story.render()
        if viewer.seat == NOBODY and tool not in FOR_ONLOOKERS:
            return self.sheet(title, note(viewer.why_hidden()), key=tool)
        answering = tool == "what-if" and self._questions.result is not None
        deeper = [
            button(_(text), self.open_tool, name)
            for name, (question, text) in DEEPER.items()
            if question == tool and not answering and (viewer.is_host or name != "edit")
        ]
        return self.sheet(title, self._tools[tool](), bool(deeper) and h.div(".rx-stack")[deeper], key=tool)

    def actions(self) -> Node:
        return self._controls.render()


class Aside(Explore):
    """A study that is explored for a while, such as a rule's example. The browser keeps it once it has been played with."""

    def __init__(self, shell: Shell, viewer: Viewer, library: Library, study: Study, address: str) -> None:
        self._library, self._earlier, self._address = library, library.study, address
        library.open(study, quietly=True)
        super().__init__(shell, viewer, library)

    @property
    def address(self) -> str:
        return self._address if self._address and not self._library.stamp else "explore=happened"

    def leave(self) -> None:
        self._library.open(self._earlier, quietly=not self._library.stamp)
