"""Telling which rules differ from the printed game: one line, which opens a card with all of them."""

import htpy as h
from htpy import Node

from engines.core.language import _
from engines.core.rules import Rule
from engines.core.upgrades import differing_rules
from explorer.panels.browser.markup import button, note, row
from explorer.panels.shared.panel import Panel

CARD = "differences"
"""What the rule card is opened with in place of a rule's id."""


def _in_short(rule: Rule) -> str:
    return rule.title if rule.value is None or rule.value is True else f"{rule.title}: {rule.value}"


class Differences(Panel):
    def render(self) -> Node:
        game = self.game
        if not (rules := [game.rules[rule] for rule in differing_rules(game)]):
            return None
        label = (
            h.b[_("Not the printed game ({0}):").format(len(rules))],
            " ",
            "; ".join(map(_in_short, rules)),
        )
        return self.rule_button(label, CARD, "rx-differs")

    def listed(self) -> Node:
        rules = self.game.rules
        return [
            h.p[
                h.b[rules[rule].title, ". "],
                text,
                " ",
                h.span(".rx-label.rx-house-rule")[
                    _("Changed ruling") if rules[rule].switch else _("House rule")
                ],
                " ",
                self.cite(rule),
            ]
            for rule, text in differing_rules(self.game).items()
        ]

    def card(self) -> Node:
        shell = self.shell
        may_compare = bool(shell.navigator) and shell.viewer().is_host
        return (
            h.h3[_("What differs from the printed game")],
            self.listed(),
            note(_("Players chose these. They are not the publisher's rules.")),
            may_compare and row(button(_("Is it a better game?"), shell.go.visit, "explore=variant")),
        )
