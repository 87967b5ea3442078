"""The site's HTML: the front page, each game's page while Python starts, and the rules as plain text."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

import engines
from engines.core.game import Game
from engines.core.rules import Rule
from explorer.boards.gallery import gallery_html
from explorer.lessons.aid import aid_rules
from explorer.panels.shared.rule_card import SOURCES

STYLE = """body { margin: 0; background: #090e1b; color: #eef2fb; font: 16px/1.5 system-ui, sans-serif; }
.rx-plain a, #rx-waiting a { color: #8fc7ff; }
.rx-plain { max-width: 46em; margin: 0 auto; padding: 16px; }
.rx-plain h3 { margin: 1em 0 0; } .rx-plain p { margin: .3em 0; } .rx-plain small { color: #a6b3d1; }
.rx-plain pre { white-space: pre-wrap; font-size: 12px; }
#rx-waiting { position: fixed; z-index: 5000; inset: 0; padding: 12px; background: #090e1b; text-align: center; }
#rx-waiting img { display: block; margin: 12px auto; max-width: 100%; max-height: 75vh; }
#rx-waiting button { font: inherit; }
#rx-waiting progress { width: min(320px, 80%); accent-color: #ffd54a; }
@media print {
  body { background: #fff; color: #000; } .rx-plain nav { display: none; }
  .rx-plain { max-width: none; columns: 3; font-size: 7.5pt; line-height: 1.2; } .rx-plain small { color: #444; }
}"""


class Listed(NamedTuple):
    """A club's own file, as a link."""

    title: str
    address: str


def _document(title: str, body: h.Element, *head: Node) -> str:
    return str(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title[title],
                h.link(rel="icon", href="icon-192.png"),
                h.link(rel="apple-touch-icon", href="icon-192.png"),
                h.link(rel="manifest", href="manifest.json"),
                h.style[Markup(STYLE)],
                head,
            ],
            body,
        ]
    )


def _plain_links(game: Game[Any]) -> Node:
    return (
        h.a(href=f"{game.id}-rules.html")["the rules"],
        " and ",
        h.a(href=f"{game.id}-aid.html")["the player aid"],
    )


def front_page(listed: Sequence[Listed]) -> str:
    own = bool(listed) and (
        h.h2["From this club"],
        h.ul[(h.li[h.a(href=each.address)[each.title]] for each in listed)],
    )
    plain = [
        h.p[f"{game.title} as plain text: ", _plain_links(game)]
        for game in map(engines.load, engines.games())
    ]
    more = h.fragment[own, plain, h.p[h.a(href="credits.html")["The libraries that this site holds"]]]
    offline = h.script[Markup('navigator.serviceWorker?.register("offline.js");')]
    return _document("Rules Explorer", h.body[Markup(gallery_html(True, ".html", str(more))), offline])


def game_page(game: Game[Any], app: str) -> str:
    failure = (Path(__file__).parent / "web" / "failure.js").read_text(encoding="utf-8")
    waiting = h.div("#rx-waiting")[
        h.p(role="status")["Setting the table… Meanwhile, here are ", _plain_links(game), "."],
        h.progress(value="0.1", aria_label="Starting"),
        h.img(src=f"assets/{game.id}.svg", alt=f"A game of {game.title}"),
    ]
    scripts = (
        h.script[Markup(failure)],
        h.script(
            type="module", src=f"{app}/host.js", onerror="rulesExplorerFailed('host.js did not arrive.')"
        ),
    )
    return _document(f"{game.title} · Rules Explorer", h.body(data_game=game.id)[waiting, scripts])


def _plain_page(title: str, back: Node, *body: Node) -> str:
    navigation = h.nav[h.a(href="./")["◂ Games"], back]
    return _document(title, h.body[h.main(".rx-plain")[navigation, h.h1[title], body]])


def _rule(game: Game[Any], rule: Rule) -> Node:
    labels = [rule.id, *(["Our ruling"] if rule.ruling else []), SOURCES[rule.provenance]]
    setting = rule.switch and h.p[f"Unless you change it: {rule.choices[game.rulings[rule.switch]]}"]
    return h.h3(id=rule.id)[rule.title], h.p[rule.text], setting, h.small[" · ".join(labels)]


def _by_topic(rules: Iterable[Rule]) -> Iterable[tuple[str, Iterable[Rule]]]:
    listed = list(rules)
    order = list(dict.fromkeys(rule.topic for rule in listed))
    return groupby(sorted(listed, key=lambda rule: order.index(rule.topic)), lambda rule: rule.topic)


def rules_page(game: Game[Any]) -> str:
    parts = [
        (h.h2[topic], [_rule(game, rule) for rule in rules])
        for topic, rules in _by_topic(game.rules.values())
    ]
    return _plain_page(
        f"{game.title}: the rules", (" · ", h.a(href=f"{game.id}.html#rules")["Try them out"]), parts
    )


def aid_page(game: Game[Any]) -> str:
    parts = [
        (h.h2[topic], [h.p[h.b[rule.title, ". "], rule.text] for rule in rules])
        for topic, rules in _by_topic(aid_rules(game))
    ]
    return _plain_page(f"{game.title}: player aid", None, parts)


def credits_page(libraries: Iterable[Mapping[str, str]]) -> str:
    entries = [
        h.details[
            h.summary[f"{each['name']} {each['version']}", each["licence"] and f" ({each['licence']})"],
            h.pre[each["text"]],
        ]
        for each in libraries
    ]
    return _plain_page("The libraries that this site holds", None, entries)
