"""Answers, hints, rules and simulations as HTML tables. Every string in them stays text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import htpy as h

from engines.core.language import _
from engines.core.questions import Answer
from engines.core.rules import Rule, Rules
from explorer.analysis.coach.findings import all_findings
from explorer.analysis.coach.hints import Hints
from explorer.analysis.coach.reviews import Review
from explorer.analysis.simulation import Simulation
from explorer.analysis.sweeps import Sweep
from explorer.analysis.variants import Differences

ROWS = 60
LEFT = "text-align: left"
AS_WRITTEN = "tex2jax_ignore mathjax_ignore"
"""Jupyter would otherwise take what stands between two dollar signs for a formula."""


def _table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> h.Element:
    head = h.tr[(h.th(style=LEFT)[column] for column in columns)]
    body = (h.tr[(h.td(style=LEFT)[cell] for cell in row)] for row in rows)
    return h.table(style="margin-left: 0")[h.thead[head], h.tbody[body]]


def _sampled(samples: int) -> str:
    return _("Estimated from {0} samples, with 95% intervals").format(samples)


def _answer(answer: Answer) -> h.Node:
    rows, cites = answer.rows, any(row.rule for row in answer.rows)
    shown = ([*row.cells, *[row.rule] * cites] for row in rows[:ROWS])
    return [
        h.p[answer.summary],
        h.p[answer.doubt] if answer.doubt else None,
        _table([*answer.columns, *["Rule"] * cites], shown) if rows else None,
        h.p[_("{0} more…").format(len(rows) - ROWS)] if len(rows) > ROWS else None,
        h.small[answer.accuracy] if rows or answer.marks else None,
    ]


def _hints(hints: Hints) -> h.Node:
    rows = ([str(move), f"{value:+.1f}", " ".join(map(str, events))] for move, value, events in hints)
    reason = h.p[str(hints.reason)] if hints.reason else None
    return [_table([_("Move"), _("Lead"), "Events"], rows), reason, hints.verdict and h.p[hints.verdict]]


def _review(review: Review) -> h.Node:
    return [
        (h.p[h.b[title]], h.ul[[h.li[text, " ", h.small[rule]] for text, rule, _node in told]])
        for title, told in all_findings(review, ROWS).items()
    ]


def _rules(rules: Iterable[Rule]) -> h.Node:
    rows = ([rule.id, rule.title, rule.text, rule.provenance] for rule in rules)
    return _table(["Rule", "Title", "Text", "Provenance"], rows)


def _rule(rule: Rule) -> h.Node:
    choices = _table([rule.switch, ""], ([name, _(text)] for name, text in rule.choices.items()))
    return [
        h.p[h.b[rule.title], " ", h.small[f"{rule.id}, {rule.provenance}"]],
        h.p[rule.text],
        h.p[_(rule.why)] if rule.why else None,
        choices if rule.choices else None,
    ]


def _summary(rows: Sequence[Mapping[str, Any]]) -> h.Node:
    cases = "case" in rows[0]
    cells = (
        [
            *[str(row.get("case"))] * cases,
            _("Player {0}").format(row["player"] + 1),
            row["bot"],
            "{:.0%} ({:.0%}–{:.0%})".format(row["wins"], *row["wins_interval"]),
            "{:.1f} ({:.1f}–{:.1f})".format(row["score"], *row["score_interval"]),
        ]
        for row in rows
    )
    columns = [*["Case"] * cases, "", "Bot", _("Wins"), _("Score")]
    return [_table(columns, cells), h.small[_sampled(rows[0]["games"])]]


def _differences(differences: Differences) -> h.Node:
    columns = ["Case", "Measure", f"In {differences.first_case}", "In this case", _("Difference"), ""]
    rows = ([str(row.case), row.title, *row.mean_texts(), row.text, row.verdict] for row in differences.rows)
    return [
        (h.p[line] for line in differences.summary.splitlines()),
        _table(columns, rows),
        h.p[differences.doubt] if differences.doubt else None,
        h.small[differences.accuracy],
    ]


def html_of(thing: object) -> str | None:
    match thing:
        case Answer():
            body = _answer(thing)
        case Hints():
            body = _hints(thing)
        case Review():
            body = _review(thing)
        case Rule():
            body = _rule(thing)
        case Rules():
            body = _rules(thing)
        case Differences():
            body = _differences(thing)
        case Simulation() | Sweep():
            body = _summary(thing.summary())
        case _:
            return None
    return str(h.div(class_=AS_WRITTEN)[body])
