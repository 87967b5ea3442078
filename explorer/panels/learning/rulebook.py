"""The live rulebook and the player aid."""

from itertools import groupby

import htpy as h
from htpy import Node

from engines.core.language import _
from engines.core.rules import Rule
from explorer.lessons import search_rules
from explorer.panels.browser.markup import VALUE, button, note, on, pressed
from explorer.panels.learning.rule_card import rule_in_full
from explorer.panels.panel import Panel

FOUND = 12
LONG_AID = 5500


class Rulebook(Panel):
    _words = ""
    _aid = False
    _topic = ""

    def shown(self) -> bool:
        return self.screen.mode == "rules"

    def render(self) -> Node:
        search = h.input(
            on(self.search, VALUE),
            type="search",
            name="words",
            value=self._words,
            data_focus=True,
            placeholder=_("Ask a question, or type a word or a rule's id"),
            aria_label=_("Search the rules"),
        )
        tools = (
            button(_("All rules") if self._aid else _("Player aid"), self.toggle_aid),
            self._aid and button(_("Print"), self.print, kind="main"),
        )
        body = self._player_aid() if self._aid else self._found() if self._words else self._by_topic()
        return h.section(".rx-book", data_key="rules")[h.div(".rx-row.rx-search")[search, tools], body]

    def _articles(self, rules: list[Rule]) -> Node:
        return h.div(".rx-rules")[[h.article(data_key=rule.id)[rule_in_full(self, rule)] for rule in rules]]

    def _found(self) -> Node:
        rules = search_rules(self.screen.game, self._words)[:FOUND]
        return (
            (h.h2[_("Best matches")], self._articles(rules))
            if rules
            else note(_("No rule fits those words."))
        )

    def _by_topic(self) -> Node:
        rules = self.screen.game.rules.values()
        topics = list(dict.fromkeys(rule.topic for rule in rules))
        topic = self._topic if self._topic in topics else topics[0]
        strip = [
            button(_(each) or _("Rules"), self.open_topic, each, aria_pressed=pressed(each == topic))
            for each in topics
        ]
        return (
            h.nav(".rx-strip", aria_label=_("Topics"))[strip],
            h.h2[_(topic) or _("Rules")],
            self._articles([rule for rule in rules if rule.topic == topic]),
        )

    def _player_aid(self) -> Node:
        game = self.screen.game
        rules = [rule for rule in game.rules.values() if rule.aid]
        parts = [
            (h.h3[_(topic)], [h.p[h.b[rule.title, ". "], rule.text] for rule in group])
            for topic, group in groupby(rules, lambda rule: rule.topic)
        ]
        long = sum(len(rule.text) for rule in rules) > LONG_AID
        return h.div(".rx-aid.long" if long else ".rx-aid")[
            h.h2[_("{0}: player aid").format(_(game.title))], h.div[parts]
        ]

    def search(self, words: str) -> None:
        if (words := words[:300].strip()) != self._words:
            self._words, self._aid = words, False

    def open_topic(self, topic: str) -> None:
        self._topic = topic

    def toggle_aid(self) -> None:
        self._aid = not self._aid

    def print(self) -> None:
        self.screen.errands.append({"kind": "print"})
