"""Asking the rules a question. The rulebook, Play and At the table each have one."""

import htpy as h
from htpy import Node

from engines.core.language import _
from engines.core.rules import Rule
from explorer.lessons import search_rules
from explorer.lessons.search import deciding_sentence, is_covered, same_question
from explorer.panels.browser.markup import VALUE, note, on
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.rule_card import rule_in_full
from explorer.panels.shared.shell import Shell

LONGEST = 300


class RuleSearch(Panel):
    def __init__(self, shell: Shell, most: int) -> None:
        super().__init__(shell)
        self.words, self._most = "", most

    def render(self) -> Node:
        return h.div(".rx-row.rx-search")[self.field()], self.found()

    def field(self) -> Node:
        return h.input(
            on(self.search, VALUE),
            type="search",
            name="words",
            value=self.words,
            data_focus=True,
            placeholder=_("Ask a question, or type a word"),
            aria_label=_("Search the rules"),
        )

    def found(self) -> Node:
        if not self.words:
            return None
        rules = search_rules(self.game, self.words, self.shell.viewer().position)[: self._most]
        if not rules:
            return note(_("No rule fits those words."))
        covered = any(is_covered(self.game, rule, self.words) for rule in rules[:3])
        heading = _("Best matches") if covered else _("No rule seems to cover that. These come nearest.")
        return h.h2[heading], h.div(".rx-rules")[map(self._article, rules)]

    def _article(self, rule: Rule) -> Node:
        same = same_question(self.game, rule, self.words)
        return h.article(data_key=rule.id)[
            same and h.p(".rx-hint")[h.b[_(same.question)], " ", _(same.answer)],
            rule_in_full(
                self, rule, "" if rule.changed_by else deciding_sentence(self.game, rule, self.words)
            ),
        ]

    def search(self, words: str) -> None:
        self.words = words[:LONGEST].strip()
