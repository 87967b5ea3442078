"""Two positions side by side, and one line under other rules."""

import htpy as h
from htpy import Node

from engines.core.language import N_, _, speaking, spoken
from explorer.analysis import differences, replay_under
from explorer.analysis.compare import set_up, whole_line
from explorer.panels.browser.markup import FIELDS, Fields, button, labelled, note, on, row, select, submit
from explorer.panels.panel import Tab
from explorer.play.jobs import budget
from explorer.study import Node as StudyNode
from explorer.study.turns import turn_title

SHOWN = 60


class Compare(Tab):
    name, title = "compare", N_("Compare")
    _parted: object = None
    """The pin of the latest replay, if its lines part."""

    def body(self) -> Node:
        screen = self.screen
        if not screen.pinned:
            return (
                note(_("Pin this position, then go to any other move to see both side by side.")),
                button(_("Pin this position"), self.pin, kind="main"),
                self._replaying(),
            )
        title, pinned = screen.pinned
        seat = self.match.sight.seat
        found = differences(pinned, screen.state, seat and min(seat, pinned.players - 1))
        alike = _("They are the same. Go to another move.")
        if screen.pinned is self._parted:
            alike = _("Nothing on the table differs yet at this move.")
        return (
            row(button(_("Pin this one instead"), self.pin), button(_("Stop comparing"), self.unpin)),
            (h.p[line] for line in title().splitlines()),
            note(_("From board A to board B:") if found else alike),
            h.ul(".rx-bullets")[(h.li[text] for text in found[:SHOWN])],
        )

    def _replaying(self) -> Node:
        game, study = self.screen.game, self.screen.study
        if game.has_secrets and self.match.sight.seat is not None:
            return self.needs_open_cards(_("A replay under other rules shows everything that is hidden."))
        choices = {
            f"{rule.switch}={setting}": f"{rule.title}: {_(meaning)}"
            for rule in game.rules.values()
            for setting, meaning in rule.choices.items()
            if rule.switch and setting != game.rulings[rule.switch]
        }
        choices |= {f"={title}": title for title in game.variants(study.state_at(set_up(study)).table)}
        under = labelled(_("Replay this line under"), select("under", choices))
        return (
            bool(choices)
            and h.form(".rx-stack", on(self.replay, FIELDS))[under, submit(_("See where they part"), "")]
        )

    def pin(self) -> None:
        node = self.screen.study.node
        while node.automatic and node.parent:
            node = node.parent
        self.screen.pinned = (
            (lambda: _("Board A is pinned at {0}.").format(self._place(node))),
            self.screen.state,
        )

    def _place(self, node: StudyNode) -> str:
        study = self.screen.study
        if node.parent is None:
            return _("the start")
        return f"“{self.match.sight.move(study, node)}” ({turn_title(study, node)})"

    def unpin(self) -> None:
        self.screen.pinned = None

    def replay(self, fields: Fields) -> None:
        screen, study = self.screen, self.screen.study
        switch, _equals, setting = fields["under"].partition("=")
        budget().check()
        reasons = {}
        for language in screen.game.languages:
            with speaking(language):
                parting = replay_under(
                    study, {switch: setting} if switch else None, "" if switch else setting
                )
                reasons[language] = parting.reason

        def title() -> str:
            place = _("They part at {0}.").format(self._place(parting.node)) if parting.node else ""
            return f"{_('Board A is under the other rule.')} {place}\n{reasons[spoken()]}"

        screen.pinned = title, parting.changed
        self._parted = screen.pinned if parting.node else None
        if node := parting.node:
            self.match.go(node if study.state_at(node) == parting.original else node.parent or node)
        elif line := whole_line(study):
            self.match.go(line[-1])
