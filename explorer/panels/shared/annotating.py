"""The story with what changes the tree: comments, Promote and Delete, and an index of all branches."""

from collections.abc import Callable, Iterator
from itertools import islice

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import VALUE, button, note, on, pressed, submit
from explorer.panels.shared.shell import Notice
from explorer.panels.shared.stage import Stage
from explorer.panels.shared.story import Story, is_noted
from explorer.play.moments import Moment

LISTED = 100


class AnnotatedStory(Story):
    def __init__(self, stage: Stage, before_delete: Callable[[], None] = lambda: None) -> None:
        super().__init__(stage)
        self._before_delete = before_delete
        self._commenting: Moment | None = None
        self._listed = 0
        """How many branches and comments the index lists, or 0 when it is closed."""

    def render(self) -> Node:
        rows = self._index() if self._listed else super().render()
        return h.div(".rx-scroll.rx-tab.rx-story", tabindex=0, data_key="story")[rows], self.writing()

    def writing(self) -> Node:
        viewer, at_start = self.viewer, not self.viewer.moment.parent
        everything = _("All branches and comments")
        tools = viewer.is_host and (
            button(_("Comment"), self.open_comment),
            button(_("Promote"), self.promote, title=_("Make this line the main line"), disabled=at_start),
            button(_("Delete"), self.delete, disabled=at_start),
        )
        index = button(
            "☰",
            self.list_notes,
            0 if self._listed else LISTED,
            kind="rx-end",
            aria_label=everything,
            title=everything,
            aria_pressed=pressed(bool(self._listed)),
        )
        return (
            viewer.can_put_back and button(_("Put the deleted line back"), viewer.put_back, kind="rx-quiet"),
            self.comment_field(),
            h.div(".rx-row.rx-tree-tools")[tools, index],
        )

    def _index(self) -> Iterator[Node]:
        """Every branch and comment of the study, wherever it is."""

        def branches(moment: Moment) -> bool:
            return moment.parent is not None and moment.parent.children[0] != moment

        found = (each for each in self.viewer.start.walk() if is_noted(each) or branches(each))
        listed = list(islice(found, self._listed + 1))
        for moment in listed[: self._listed]:
            heading = self.heading(moment) if moment.parent else None
            yield h.div[
                heading, " ", branches(moment) and _("or") + " ", self.chip(moment), moment.comment[:100]
            ]
        if len(listed) > self._listed:
            yield button(_("More…"), self.list_notes, 2 * self._listed, kind="rx-quiet")
        if not listed:
            yield note(_("This study has no branches or comments yet."))

    @property
    def commenting(self) -> Moment | None:
        """The form stays open at other moves until it is closed, but not for another person or study."""
        moment = self._commenting
        return moment if moment and moment.is_there and moment.seen_by == self.viewer.seat else None

    def comment_field(self) -> Node:
        """What is typed is the comment at once."""
        current = self.viewer.moment
        if not (moment := self.commenting):
            return current.comment and h.p(".rx-comment", tabindex=0)[current.comment]
        text = h.textarea(
            on(self.comment, moment, moment.key, VALUE),
            name="comment",
            rows=2,
            aria_label=_("Comment"),
            data_focus=True,
        )["\n", moment.comment]
        return h.form(".rx-row", on(self.close_comment), data_key=moment.key)[
            text, submit(_("Keep")), moment != current and self.chip(moment)
        ]

    def open_fields(self) -> dict[str, str]:
        """Nodes are numbered anew when a study is opened, but their order stays."""
        moment = self.commenting
        order = enumerate(self.viewer.start.walk() if moment else ())
        return next(({"commenting": str(number)} for number, each in order if each == moment), {})

    def reopen_fields(self, fields: dict[str, str]) -> None:
        order = enumerate(self.viewer.start.walk())
        self._commenting = next(
            (each for number, each in order if str(number) == fields.get("commenting")), None
        )

    def list_notes(self, count: int) -> None:
        self._listed = count

    def open_comment(self) -> None:
        moment = self.viewer.moment
        self.viewer.comment(moment.id, moment.comment)  # It is refused where this viewer may not write.
        self._commenting = None if self.commenting == moment else moment

    def comment(self, moment: Moment, _key: int, text: str) -> None:
        self.viewer.comment(moment.id, text.strip())

    def close_comment(self) -> None:
        self._commenting = None

    def promote(self) -> None:
        self.viewer.promote()
        self.say(Notice(_("This is now the main line."), good=True))

    def delete(self) -> None:
        self._before_delete()
        self.viewer.delete()
