"""The live rulebook and the player aid."""

from itertools import groupby

import htpy as h
from htpy import Node

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from engines.core.rules import Rule
from explorer.lessons.aid import aid_rules, extra_topics
from explorer.lessons.faq import faq, glossary
from explorer.panels.browser.markup import VALUE, button, note, on, pressed, tick_box
from explorer.panels.rules.search import RuleSearch
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.differences import Differences
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.rule_card import rule_in_full
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.signs import legend_of, sign_svg, signs_of

FOUND = 12
LONG_AID = 3000


class Rulebook(Activity):
    name, label_text = "rules", N_("Rules")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pages = RulePages(shell)

    def enter(self, detail: str) -> None:
        self.shell.messages.open_rule(detail and one_of(detail, self._pages.game.rules, "rule"))

    def reading(self) -> Node:
        return self._pages.render()


class RulePages(Panel):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._search, self._topic = RuleSearch(shell, FOUND), ""
        self._opened = "", ""
        """The player aid or the legend, in place of the rules, until the words searched for change."""
        self._extras: set[str] = set()
        """The topics that are added to the aid."""

    @property
    def _sheet(self) -> str:
        return self._opened[0] if self._opened[1] == self._search.words else ""

    def render(self) -> Node:
        tools = (
            self._sheet and button(_("All rules"), self.open_sheet, ""),
            self._sheet != "legend"
            and bool(legend_of(self.game))
            and button(_("Legend"), self.open_sheet, "legend"),
            button(_("Print"), self.print, kind="main")
            if self._sheet == "aid"
            else button(_("Player aid"), self.open_sheet, "aid"),
        )
        rules = self._search.found if self._search.words else self._by_topic
        body = {"aid": self._player_aid, "legend": self._legend, "": rules}[self._sheet]()
        return h.section(".rx-book", data_key="rules")[
            h.div(".rx-row.rx-search")[self._search.field(), tools],
            self._sheet != "aid" and Differences(self.shell).render(),
            body,
        ]

    def _articles(self, rules: list[Rule]) -> Node:
        return h.div(".rx-rules")[
            [h.article(data_key=rule.id)[rule_in_full(self, rule), self._questions(rule)] for rule in rules]
        ]

    def _questions(self, rule: Rule) -> Node:
        """Their answers are for the printed rule."""
        questions = () if rule.changed_by else faq(self.game.id).get(rule.id, ())
        return [note(h.b[_(each.question)], " ", _(each.answer)) for each in questions]

    def _legend(self) -> Node:
        game = self.game
        entries = [
            h.article(".rx-entry")[
                sign_svg(sign),
                h.div[
                    h.h3[sign.name],
                    h.p[sign.text or game.rules[sign.rules[0]].text, self.cite(sign.rules[0])],
                ],
            ]
            for sign in legend_of(self.game)
        ]
        talk = [h.li[h.b[term], ": ", ", ".join(words)] for term, words in glossary(game.id).items()]
        return (
            h.h2[_("Legend")],
            note(_("On the board, press and hold anything to ask what it is, or use the ? button.")),
            note(_("A dashed outline with a diamond marks what has changed since your last turn.")),
            h.div(".rx-rules")[entries],
            self.shell.language == "en"
            and h.details[h.summary[_("Table talk that the search understands")], h.ul[talk]],
        )

    def _by_topic(self) -> Node:
        rules = self.game.rules.values()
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
        game = self.game
        rules = [rule for rule in aid_rules(game, self._extras) if rule.provenance != "house-rule"]
        parts = [
            (
                h.h3[_(topic)],
                [h.p[signs_of(self.game, rule.id), h.b[rule.title, ". "], rule.text] for rule in group],
            )
            for topic, group in groupby(rules, lambda rule: rule.topic)
        ]
        differing = Differences(self.shell).listed()
        long = sum(len(rule.text) for rule in rules) > LONG_AID
        extras = [
            tick_box(_(topic), f"extra{number}", topic in self._extras, on(self.add_to_aid, topic, VALUE))
            for number, topic in enumerate(extra_topics(game))
        ]
        return h.div(".rx-aid.long" if long else ".rx-aid")[
            h.h2[_("{0}: player aid").format(_(game.title))],
            bool(extras)
            and h.section(".rx-row.rx-extras", aria_label=_("Add to the aid"))[
                h.b[_("Add to the aid")], extras
            ],
            h.div[bool(differing) and (h.h3[_("What differs from the printed game")], differing), parts],
        ]

    def add_to_aid(self, topic: str, ticked: str) -> None:
        self._extras = self._extras | {topic} if ticked else self._extras - {topic}

    def open_topic(self, topic: str) -> None:
        self._topic = topic

    def open_sheet(self, sheet: str) -> None:
        self._opened = sheet, self._search.words

    def print(self) -> None:
        self.shell.browser.send("print")
