"""A class's results: who has finished, the tries, and the rules that were got wrong."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import FIELDS, Fields, button, labelled, note, on, row, submit, table
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Notice
from explorer.storage.results import Result, Results, Sheet

RULES_LISTED = 8


class ResultsPanel(Panel):
    _deleting, _pasted = "", 0

    def show(self, results: Results, set_now: str = "") -> Node:
        """The work that is `set_now` comes first, and cannot be deleted."""
        sheets = sorted(results.sheets().items(), key=lambda each: each[0] != set_now)
        links = h.textarea(name="links", rows=2, data_key=f"links-{self._pasted}")
        return (
            [self._sheet(results, work, sheet, work != set_now) for work, sheet in sheets],
            any(sheet.learners for _work, sheet in sheets)
            and row(button(_("Save as CSV"), self.save, results)),
            h.form(".rx-row", on(self.paste, results, FIELDS))[
                labelled(_("Paste the links that learners have sent, as many as you like"), links),
                submit(_("Add"), ""),
            ],
            not sheets
            and note(_("A learner gets such a link at the end of a quiz, and can put a name on it.")),
        )

    def _sheet(self, results: Results, work: str, sheet: Sheet, deletable: bool) -> Node:
        learners, rules = sheet.by_name(), self.game.rules
        if work == self._deleting:
            head: Node = (
                h.span[_("Delete “{0}” for good?").format(sheet.title)],
                button(_("Delete"), self.delete, results, work, kind="rx-danger"),
                button(_("Cancel"), self.ask_to_delete, ""),
            )
        else:
            done = _("{0} of {1} have finished").format(
                sum(each.finished for each in learners), len(learners)
            )
            label = _("Delete “{0}”").format(sheet.title)
            head = (
                h.h3[sheet.title, " ", h.small[done]],
                deletable and button("×", self.ask_to_delete, work, aria_label=label),
            )
        missed = [
            h.li[h.b[f"{count} × "], rules[rule].title, self.cite(rule)]
            for rule, count in sheet.missed()[:RULES_LISTED]
            if rule in rules
        ]
        return h.section(".rx-stack.rx-results", data_key=work)[
            h.div(".rx-row.rx-shelved")[head],
            bool(learners)
            and table(
                [_("Name"), _("Finished"), _("Tries"), _("Right")],
                (self._row(sheet, each) for each in learners),
            ),
            bool(missed) and (h.h2[_("Rules that were got wrong")], h.ul[missed]),
        ]

    def _row(self, sheet: Sheet, result: Result) -> list[Node]:
        at = f"{min(len(result.chosen) or len(result.steps), sheet.of - 1)} / {sheet.of} …"
        right = "" if result.score is None else f"{result.score} / {sheet.of}"
        return [result.name or h.i[_("No name")], "✓" if result.finished else at, result.tries, right]

    def paste(self, results: Results, fields: Fields) -> None:
        count = results.paste(fields["links"])
        self._pasted += 1
        self.say(Notice(_("Links read: {0}.").format(count), good=True))

    def save(self, results: Results) -> None:
        self.shell.browser.download(f"{self.game.id}-results.csv", results.csv(self.game.rules))

    def ask_to_delete(self, work: str) -> None:
        self._deleting = work

    def delete(self, results: Results, work: str) -> None:
        self._deleting = ""
        results.delete(work)
