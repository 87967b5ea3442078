"""The live rulebook, the player aid, and the card on which one rule opens."""

from itertools import groupby
from typing import Any

from engines.core.game import Game
from engines.core.language import N_, _
from engines.core.rules import Rule
from explorer.lessons import search_rules
from explorer.lessons.examples import has_example
from explorer.panels.markup import Html, button, h, note, together
from explorer.panels.opening import open_example
from explorer.panels.pane import Click, Panel

FOUND = 12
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


def rule_in_full(game: Game[Any], rule: Rule) -> Html:
    settings = (
        h("li", "● " if game.rulings[rule.switch] == name else "○ ", _(meaning))
        for name, meaning in rule.choices.items()
    )
    related = [
        *rule.related,
        *(other.id for other in game.rules.values() if other.ruling and rule.id in other.related),
    ]
    links = [
        button(game.rules[each].title, "rule", each, "rx-quiet")
        for each in dict.fromkeys(related)
        if each in game.rules
    ]
    return together(
        h("h3", rule.title),
        h(
            "p.rx-labels",
            h("span.rx-label", rule.id),
            h("span.rx-label.rx-ruling", _("Our ruling")) if rule.ruling else None,
            h(f"span.rx-label.rx-{rule.provenance}", _(SOURCES[rule.provenance])),
        ),
        h("p", rule.text),
        note(_("Why: {0}").format(_(rule.why))) if rule.why else None,
        (h("ul", settings), note(_("Change it under New game."))) if rule.switch else None,
        h(
            "div.rx-row.rx-small",
            button(_("Show me on the board"), "example", rule.id, "main")
            if has_example(game.id, rule.id)
            else None,
            links,
        ),
    )


class RuleReader(Panel):
    def do_example(self, click: Click) -> None:
        if has_example(self.session.game.id, click.arg):
            open_example(self.session, click.arg)


class RuleCard(RuleReader):
    def shown(self) -> bool:
        return bool(self.session.rule)

    def render(self) -> Html:
        game = self.session.game
        close = button("×", "rule", "", "rx-close", aria_label=_("Close"), data_escape=True, data_focus=True)
        rule = game.rules[self.session.rule]
        return h("aside.rx-card", close, rule_in_full(game, rule), aria_label=rule.title, data_key="card")


class Rulebook(RuleReader):
    _words = ""
    _aid = False
    _topic = ""

    def shown(self) -> bool:
        return self.session.mode == "rules"

    def render(self) -> Html:
        search = h(
            "input",
            type="search",
            name="words",
            value=self._words,
            data_do="search",
            data_focus=True,
            placeholder=_("Ask a question, or type a word or a rule's id"),
            aria_label=_("Search the rules"),
        )
        tools = (
            button(_("All rules") if self._aid else _("Player aid"), "aid"),
            self._aid and button(_("Print"), "print", "", "main"),
        )
        body = self._player_aid() if self._aid else self._found() if self._words else self._by_topic()
        return h("section.rx-book", h("div.rx-row.rx-search", search, tools), body)

    def _articles(self, rules: list[Rule]) -> Html:
        return h(
            "div.rx-rules",
            (h("article", rule_in_full(self.session.game, rule), data_key=rule.id) for rule in rules),
        )

    def _found(self) -> object:
        rules = search_rules(self.session.game, self._words)[:FOUND]
        return (
            (h("h2", _("Best matches")), self._articles(rules))
            if rules
            else note(_("No rule fits those words."))
        )

    def _by_topic(self) -> object:
        rules = self.session.game.rules.values()
        topics = list(dict.fromkeys(rule.topic for rule in rules))
        topic = self._topic if self._topic in topics else topics[0]
        strip = (
            button(_(each) or _("Rules"), "topic", each, aria_pressed=str(each == topic).lower())
            for each in topics
        )
        chosen = [rule for rule in rules if rule.topic == topic]
        return (
            h("nav.rx-strip", strip, aria_label=_("Topics")),
            h("h2", _(topic) or _("Rules")),
            self._articles(chosen),
        )

    def _player_aid(self) -> object:
        game = self.session.game
        rules = [rule for rule in game.rules.values() if rule.aid]
        parts = (
            (h("h3", _(topic)), (h("p", h("b", rule.title, ". "), rule.text) for rule in group))
            for topic, group in groupby(rules, lambda rule: rule.topic)
        )
        long = sum(len(rule.text) for rule in rules) > 5500
        return h(
            "div.rx-aid.long" if long else "div.rx-aid",
            h("h2", _("{0}: player aid").format(_(game.title))),
            h("div", parts),
        )

    def do_search(self, click: Click) -> None:
        self._words, self._aid = click.arg[:300].strip(), False

    def do_topic(self, click: Click) -> None:
        self._topic = click.arg

    def do_aid(self, click: Click) -> None:
        self._aid = not self._aid
