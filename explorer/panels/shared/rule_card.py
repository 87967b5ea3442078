"""One rule in full, and the card on which it opens."""

import htpy as h
from htpy import Node

from engines.core.language import N_, _
from engines.core.rules import Rule
from engines.core.upgrades import differing_rules
from explorer.lessons.examples import has_example
from explorer.panels.browser.markup import button, note
from explorer.panels.shared.differences import CARD, Differences
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.signs import signs_of

SOURCES = {
    "rulebook": N_("From the rulebook"),
    "confirmed": N_("Confirmed by two sources"),
    "single-source": N_("From one other source"),
    "older-edition": N_("From an older edition"),
    "inferred": N_("Inferred"),
    "recalled": N_("Recalled, with no source"),
    "stand-in": N_("Stand-in: made up by us"),
    "owner": N_("From your box"),
    "house-rule": N_("House rule: not the publisher's"),
    "author": N_("By its author"),
}


def show_example(shell: Shell, rule: str) -> None:
    shell.go.visit(f"example={rule}")


def rule_in_full(panel: Panel, rule: Rule, marked: str = "") -> Node:
    """`marked` is a sentence of its text."""
    before, marked, after = rule.text.partition(marked) if marked else (rule.text, "", "")
    shell, game = panel.shell, panel.game
    settings = (
        h.li["● " if game.rulings[rule.switch] == name else "○ ", _(meaning)]
        for name, meaning in rule.choices.items()
    )
    rulings = (other.id for other in game.rules.values() if other.ruling and rule.id in other.related)
    links = [
        panel.rule_button(game.rules[each].title, each, "rx-quiet")
        for each in dict.fromkeys([*(house.id for house in rule.changed_by), *rule.related, *rulings])
        if each in game.rules
    ]
    live = bool(shell.navigator) and shell.viewer().is_host and has_example(game.id, rule.id)
    return (
        h.h3[rule.title],
        h.p(".rx-labels")[
            h.span(".rx-label")[rule.id],
            rule.ruling and h.span(".rx-label.rx-ruling")[_("Our ruling")],
            h.span(f".rx-label.rx-{rule.provenance}")[_(SOURCES[rule.provenance])],
            bool(rule.changed_by) and h.span(".rx-label.rx-house-rule")[_("Changed by a house rule")],
        ],
        (signs := signs_of(game, rule.id)) and h.div(".rx-row")[signs],
        h.p[before, marked and h.mark[marked], after],
        rule.why and note(_("Why: {0}").format(_(rule.why)) if rule.ruling else _(rule.why)),
        rule.switch and (h.ul[settings], bool(shell.navigator) and note(_("Change it under New game."))),
        h.div(".rx-row.rx-small")[
            live and button(_("Show me on the board"), show_example, shell, rule.id, kind="main"), links
        ],
    )


class RuleCard(Panel):
    def render(self) -> Node:
        messages = self.shell.messages
        rule, asked = self.game.rules.get(messages.rule), messages.asked
        differences = messages.rule == CARD and bool(differing_rules(self.game))
        if not (rule or asked or differences):
            return None
        close = button(
            "×",
            messages.open_rule,
            "",
            kind="rx-close",
            aria_label=_("Close"),
            data_escape=True,
            data_focus=True,
        )
        if differences:
            label = _("What differs from the printed game")
            return h.aside(".rx-card", aria_label=label, data_key="card")[
                close, Differences(self.shell).card()
            ]
        said = asked and asked.text.replace(rule.text if rule else "", "").strip()
        return h.aside(".rx-card", aria_label=rule.title if rule else _("What is this?"), data_key="card")[
            close, said and h.p(".rx-asked")[said], rule_in_full(self, rule) if rule else None
        ]
