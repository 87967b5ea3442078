"""One rule in full, and the card on which it opens."""

import htpy as h
from htpy import Node

from engines.core.language import N_, _
from engines.core.rules import Rule
from explorer.lessons.examples import example, has_example
from explorer.panels.browser.markup import button, note
from explorer.panels.learning.signs import signs_of
from explorer.panels.panel import Panel
from explorer.panels.screen import Notice, Screen
from explorer.study import Study

SOURCES = {
    "rulebook": N_("From the rulebook"),
    "confirmed": N_("Confirmed by two sources"),
    "single-source": N_("From one other source"),
    "older-edition": N_("From an older edition"),
    "inferred": N_("Inferred"),
    "recalled": N_("Recalled, with no source"),
    "stand-in": N_("Stand-in: made up by us"),
    "owner": N_("From your box"),
}


def open_example(screen: Screen, rule: str) -> None:
    found = example(screen.game.id, rule)
    study, left = Study(found.state()), screen.left or screen.explored.study
    study.title = screen.game.rules[rule].title
    screen.open(study)
    screen.tab, screen.left = "moves", left
    screen.notice = Notice(_("The next move shows this rule."), rule, True, found.move, about=study.title)


def rule_in_full(panel: Panel, rule: Rule) -> Node:
    screen, game = panel.screen, panel.screen.game
    settings = (
        h.li["● " if game.rulings[rule.switch] == name else "○ ", _(meaning)]
        for name, meaning in rule.choices.items()
    )
    rulings = (other.id for other in game.rules.values() if other.ruling and rule.id in other.related)
    links = [
        panel.rule_button(game.rules[each].title, each, "rx-quiet")
        for each in dict.fromkeys([*rule.related, *rulings])
        if each in game.rules
    ]
    live = screen.whole and has_example(game.id, rule.id)
    return (
        h.h3[rule.title],
        h.p(".rx-labels")[
            h.span(".rx-label")[rule.id],
            rule.ruling and h.span(".rx-label.rx-ruling")[_("Our ruling")],
            h.span(f".rx-label.rx-{rule.provenance}")[_(SOURCES[rule.provenance])],
        ],
        (signs := signs_of(screen, rule.id)) and h.div(".rx-row")[signs],
        h.p[rule.text],
        rule.why and note(_("Why: {0}").format(_(rule.why))),
        rule.switch and (h.ul[settings], screen.whole and note(_("Change it under New game."))),
        h.div(".rx-row.rx-small")[
            live and button(_("Show me on the board"), open_example, screen, rule.id, kind="main"), links
        ],
    )


class RuleCard(Panel):
    def shown(self) -> bool:
        return bool(self.screen.rule or self.screen.asked)

    def render(self) -> Node:
        rule, asked = self.screen.game.rules.get(self.screen.rule), self.screen.asked
        close = button(
            "×",
            self.screen.open_rule,
            "",
            kind="rx-close",
            aria_label=_("Close"),
            data_escape=True,
            data_focus=True,
        )
        said = asked and asked.text.replace(rule.text if rule else "", "").strip()
        return h.aside(".rx-card", aria_label=rule.title if rule else _("What is this?"), data_key="card")[
            close, said and h.p(".rx-asked")[said], rule_in_full(self, rule) if rule else None
        ]
