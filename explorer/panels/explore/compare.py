"""Two positions side by side, and one line under other rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from engines.core.language import _, speaking, spoken
from engines.core.state import State
from explorer.analysis import differences, replay_under
from explorer.analysis.compare import set_up, whole_line
from explorer.boards.board import Look
from explorer.boards.scene import Room
from explorer.panels.browser.markup import FIELDS, Fields, button, labelled, note, on, row, select, submit
from explorer.panels.shared.panel import StagePanel
from explorer.panels.shared.stage import Stage
from explorer.play.jobs import budget
from explorer.play.moments import Moment
from explorer.study import Study

SHOWN = 60


class Pin(NamedTuple):
    moment: Moment
    title: Callable[[], str]
    replayed: State[Any] | None = None
    """The position under another rule, in place of the moment's own."""
    parts: bool = False


def _place(moment: Moment) -> str:
    moment = next((each for each in moment.back() if not each.automatic), moment)
    return f"“{moment.words}” ({moment.turn_title})" if moment.parent else _("the start")


class ComparingStage(Stage):
    comparing = False
    _pins: dict[int | None, Pin] = {}  # noqa: RUF012  It is replaced, never changed.

    @property
    def pin(self) -> Pin | None:
        """Each view has its own, since a pinned position may be one that the next person must not see."""
        pin = self._pins.get(self.viewer.seat)
        return pin if pin and pin.moment.is_there else None

    def set_pin(self, pin: Pin | None) -> None:
        others = {seat: each for seat, each in self._pins.items() if seat != self.viewer.seat}
        self._pins = others | ({self.viewer.seat: pin} if pin else {})

    @property
    def pinned(self) -> State[Any] | None:
        return self.pin and (self.pin.replayed or self.pin.moment.state)

    def look(self, room: Room | None) -> Look[Any]:
        look = super().look(room)
        if not (self.comparing and (pinned := self.pinned)):
            return look
        return replace(look, focus=min(max(look.state.actor or 0, 0), pinned.players - 1))

    def beside(self) -> Look[Any] | None:
        if not (self.comparing and (pinned := self.pinned)):
            return None
        look = self.look(None)
        return replace(
            look, state=pinned, seat=look.seat and min(look.seat, pinned.players - 1), picked=self.kept_picks
        )


class Compare(StagePanel):
    stage: ComparingStage

    def render(self) -> Node:
        if not ((pin := self.stage.pin) and (pinned := self.stage.pinned)):
            return (
                note(_("Pin this position, then go to any other move to see both side by side.")),
                button(_("Pin this position"), self.pin, kind="main"),
                self._replaying(),
            )
        seat = self.viewer.seat
        found = differences(pinned, self.viewer.position, seat and min(seat, pinned.players - 1))
        alike = (
            _("Nothing on the table differs yet at this move.")
            if pin.parts
            else _("They are the same. Go to another move.")
        )
        return (
            row(button(_("Pin this one instead"), self.pin), button(_("Stop comparing"), self.unpin)),
            (h.p[line] for line in pin.title().splitlines()),
            note(_("From board A to board B:") if found else alike),
            h.ul(".rx-bullets")[(h.li[text] for text in found[:SHOWN])],
        )

    def _replaying(self) -> Node:
        game = self.game
        if not (study := self.viewer.open_study):
            return self.needs_open_cards(_("A replay under other rules shows everything that is hidden."))
        choices = {
            f"{rule.switch}={setting}": f"{rule.title}: {_(meaning)}"
            for rule in game.rules.values()
            for setting, meaning in rule.choices.items()
            if rule.switch and setting != game.rulings[rule.switch]
        }
        choices |= {f"={title}": title for title in game.guide.variants(study.state_at(set_up(study)))}
        under = labelled(_("Replay this line under"), select("under", choices))
        form = h.form(".rx-stack", on(self.replay, study, FIELDS))
        return bool(choices) and form[under, submit(_("See where they part"), "")]

    def pin(self) -> None:
        moment = self.viewer.moment
        self.stage.set_pin(Pin(moment, lambda: _("Board A is pinned at {0}.").format(_place(moment))))

    def unpin(self) -> None:
        self.stage.set_pin(None)

    def replay(self, study: Study, fields: Fields) -> None:
        switch, _equals, setting = fields["under"].partition("=")
        budget().check()
        reasons = {}
        for language in self.game.languages:
            with speaking(language):
                parting = replay_under(
                    study, {switch: setting} if switch else None, "" if switch else setting
                )
                reasons[language] = parting.reason
        if node := parting.node:
            self.viewer.go(node.id)
        at = self.viewer.moment

        def title() -> str:
            place = _("They part at {0}.").format(_place(at)) if parting.node else ""
            return f"{_('Board A is under the other rule.')} {place}\n{reasons[spoken()]}"

        if node and node.parent and study.state_at(node) != parting.original:
            self.viewer.go(node.parent.id)
        elif not node and (line := whole_line(study)):
            self.viewer.go(line[-1].id)
        self.stage.set_pin(Pin(at, title, parting.changed, bool(node)))
