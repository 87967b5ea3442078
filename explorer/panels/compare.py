"""Two positions side by side, and one line under other rules."""

from engines.core.language import N_, _
from explorer.analysis import differences, replay_under
from explorer.analysis.compare import set_up
from explorer.panels.markup import button, h, labelled, note, select
from explorer.panels.pane import Click
from explorer.panels.tab import Tab
from explorer.panels.tree import shown_text

SHOWN = 60


class Compare(Tab):
    name, title = "compare", N_("Compare")

    def body(self) -> object:
        session = self.session
        if not session.pinned:
            return (
                note(_("Pin this position, then go to any other move to see both side by side.")),
                button(_("Pin this position"), "pin", "", "main"),
                self._replaying(),
            )
        title, pinned = session.pinned
        found = differences(
            pinned, session.state, session.seat if pinned.players == session.state.players else None
        )
        return (
            h("div.rx-row", button(_("Pin this one instead"), "pin"), button(_("Stop comparing"), "unpin")),
            h("p", title),
            note(_("From board A to board B:") if found else _("They are the same. Go to another move.")),
            h("ul.rx-bullets", (h("li", text) for text in found[:SHOWN])),
        )

    def _replaying(self) -> object:
        game, study = self.session.game, self.session.study
        choices = {
            f"{rule.switch}={setting}": f"{rule.title}: {_(meaning)}"
            for rule in game.rules.values()
            for setting, meaning in rule.choices.items()
            if rule.switch and setting != game.rulings[rule.switch]
        }
        choices |= {f"={title}": title for title in game.variants(study.state_at(set_up(study)).table)}
        under = labelled(_("Replay this line under"), select("under", choices))
        return (
            h("form.rx-stack", under, h("button", _("See where they part"), type="submit"), data_do="replay")
            if choices
            else None
        )

    def do_pin(self, click: Click) -> None:
        node = self.session.study.node
        while node.automatic and node.parent:
            node = node.parent
        place = f"“{shown_text(node, self.session.seat)}”" if node.parent else _("the start")
        self.session.pinned = _("Board A is pinned at {0}.").format(place), self.session.state

    def do_unpin(self, click: Click) -> None:
        self.session.pinned = None

    def do_replay(self, click: Click) -> None:
        session, study = self.session, self.session.study
        switch, _equals, setting = click.text("under").partition("=")
        session.budget.check()
        parting = replay_under(study, {switch: setting}) if switch else replay_under(study, variant=setting)
        place = (
            _("They part at “{0}”.").format(shown_text(parting.node, session.seat)) if parting.node else ""
        )
        session.pinned = (
            f"{_('Board A is under the other rule.')} {place} {parting.reason}",
            parting.changed,
        )
        if node := parting.node:
            session.go(node if study.state_at(node) == parting.original else node.parent or node)
