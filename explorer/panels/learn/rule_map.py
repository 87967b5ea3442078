"""The game as a map of its rules: those met, those that tripped the learner up, and those still to come."""

import htpy as h
from htpy import Node

from engines.core.language import _
from engines.core.rules import Rule
from explorer.lessons import Attempt
from explorer.lessons.knowledge import practice, step_for
from explorer.panels.browser.markup import VALUE, button, note, on, pressed, row, tick_box
from explorer.panels.shared.panel import Panel
from explorer.storage.known import MET, WEAK, KnownRules

SIGNS = {MET: "✓ ", WEAK: "! ", "": ""}


class RuleMap(Panel):
    _topic: str | None = None

    @property
    def _known(self) -> KnownRules:
        return KnownRules(self.shell.records)

    def render(self) -> Node:
        game, known = self.game, self._known
        marks, weak = (
            known.marks(),
            [rule for rule in known.weak if rule in game.rules and step_for(game.id, rule)],
        )
        topics: dict[str | None, list[Rule]] = {}
        for rule in game.rules.values():
            if rule.id in marks or not (rule.ruling or rule.part):
                topics.setdefault(rule.topic, []).append(rule)
        cards = [
            self._card(group[0].topic, [marks.get(rule.id, "") for rule in group])
            for group in topics.values()
        ]
        chips = [
            self.rule_button(
                SIGNS[marks.get(rule.id, "")] + rule.title, rule.id, f"rx-known {marks.get(rule.id, '')}"
            )
            for rule in topics.get(self._topic, ())
        ]
        return (
            h.h2[_("What you know")],
            note(
                _(
                    "✓ marks a rule that you have met, and ! one that refused a move of yours or that you missed in a quiz."
                )
            ),
            h.div(".rx-map")[cards],
            bool(chips) and h.div(".rx-choices")[chips],
            row(
                bool(weak)
                and button(_("Practise the weak ones ({0})").format(len(weak)), self.practise, kind="main"),
                tick_box(
                    _("Explain new rules while I play"), "tips", known.wants_tips, on(self.switch_tips, VALUE)
                ),
            ),
        )

    def _card(self, topic: str, marks: list[str]) -> Node:
        weak = marks.count(WEAK)
        label = (
            h.b[_(topic) or _("Rules")],
            h.small[f"✓ {marks.count(MET)} / {len(marks)}", bool(weak) and f" · ! {weak}"],
            h.span(".rx-cells", aria_hidden="true")[(h.i(class_=mark or None) for mark in marks)],
        )
        return button(label, self.open_topic, topic, aria_expanded=pressed(topic == self._topic))

    def open_topic(self, topic: str) -> None:
        self._topic = None if topic == self._topic else topic

    def switch_tips(self, ticked: str) -> None:
        self._known.switch_tips(bool(ticked))

    def practise(self) -> None:
        if lesson := practice(self.game.id, [rule for rule in self._known.weak if rule in self.game.rules]):
            self.shell.go.learn(Attempt(lesson))
