"""One line on a rule, the first time that it touches the player."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.lessons.knowledge import one_line
from explorer.panels.browser.markup import button
from explorer.panels.shared.panel import StagePanel
from explorer.panels.shared.shell import Notice
from explorer.panels.shared.stage import Stage
from explorer.play.moments import Moment
from explorer.play.telling import since_last_choice, that_matter
from explorer.storage.known import KnownRules


class Tip(NamedTuple):
    rule: str
    spot: str = ""
    """Where it happened."""


class Tips(StagePanel):
    """A tip stays until the player's next choice, so there is never more than one to read."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._known = KnownRules(stage.shell.records)
        self._at: Moment | None = None
        self.tip: Tip | None = None

    def keep_up(self) -> None:
        viewer, moment = self.viewer, self.viewer.own_moment
        if moment == self._at:
            return
        self.tip = None
        deciding = viewer.position.actor is not None and not viewer.why_hidden()
        if self._known.wants_tips and deciding and viewer.can_undo:  # The goal is read first.
            self._at, met = moment, self._known.marks()
            self.tip = next((tip for tip in self._touching() if tip.rule not in met), None)
        if self.tip:
            self._known.meet([self.tip.rule])

    def _touching(self) -> Iterator[Tip]:
        """What has just happened to the player comes before what they must decide, which will come up again."""
        viewer, game = self.viewer, self.game
        seats = viewer.people if viewer.seat is None else [viewer.seat]
        names = [game.name("seat", seat) for seat in seats]
        for turn in since_last_choice(viewer.moment, seats)[::-1]:
            for event in that_matter(game, turn)[::-1]:
                if any(name in event.text for name in names):
                    yield Tip(event.rule, event.places[-1] if event.places else "")
        yield Tip(viewer.position.prompt.rule)

    def render(self) -> Node:
        if not self.tip:
            return None
        rule = self.game.rules[self.tip.rule]
        return h.div(".rx-tip-line", role="note")[
            self.rule_button([h.b[rule.title, ". "], one_line(rule)], rule.id, "rx-line"),
            button(
                "×", self.switch_off, kind="rx-close", aria_label=_("No more tips"), title=_("No more tips")
            ),
        ]

    def switch_off(self) -> None:
        self._known.switch_tips(False)
        self.tip = None
        undo = _("Undo"), partial(self._known.switch_tips, True)
        self.say(Notice(_("Tips are off. Learn has the switch."), good=True, offer=undo))
