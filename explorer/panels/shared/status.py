"""What has just happened, and one sentence on who must decide what."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from engines import CHANCE
from engines.core.language import N_, _
from explorer.panels.browser.markup import button
from explorer.panels.shared.differences import Differences
from explorer.panels.shared.messages import Notices
from explorer.panels.shared.panel import StagePanel
from explorer.play.telling import addressed, since_last_choice, tell
from explorer.study.corrections import corrected_in, heading


class Prompt(NamedTuple):
    text: str
    rule: str = ""
    onward: Node = None
    """The button that goes on from here."""


class Status(StagePanel):
    def render(self) -> Node:
        """A notice takes the place of what has happened, so that it covers nothing and the board stays still."""
        notice = None if self.shell.messages.dialog else Notices(self.shell).render()
        return Differences(self.shell).render(), h.div(".rx-news")[notice or self.told()], self.prompt_line()

    def prompt_line(self) -> Node:
        text, rule, onward = self.prompt()
        return h.div(".rx-prompt")[
            self.dot(self.viewer.position.actor),
            h.span(aria_live="polite")[self.whose_turn(), text, " ", rule and self.reference(rule)],
            onward,
        ]

    @property
    def you(self) -> int | None:
        """The seat that is spoken to, if any."""
        return None

    def whose_turn(self) -> Node:
        return None

    def reference(self, rule: str) -> Node:
        return self.cite(rule)

    def prompt(self) -> Prompt:
        viewer, prompt = self.viewer, self.viewer.position.prompt
        if (awaited := viewer.awaited) is not None and not viewer.interlude:
            text = self.game.say(N_("Hand the screen to {0:seat}. Every hand is hidden until then."), awaited)
            return Prompt(text, onward=button(_("Ready"), viewer.ready, kind="main"))
        if viewer.interlude:
            text = _("Flight {0} is over. Here are its score sheet and titles.")
            onward = viewer.is_host and button(_("Go on"), viewer.go_on, kind="main")
            return Prompt(text.format("I" * viewer.moment.turn.stage), self.game.end_rule, onward)
        return Prompt(addressed(self.game, prompt.text, self.you), prompt.rule, self._onward())

    def _onward(self) -> Node:
        viewer = self.viewer
        if viewer.thinking:
            return not viewer.people and button(_("Pause the bots"), viewer.stop_bots)
        if viewer.position.actor == CHANCE and not viewer.editing:
            return button(_("Leave it to chance"), viewer.draw)
        return (
            viewer.bot_to_move and viewer.is_host and button(_("Let the bot move"), viewer.go_on, kind="main")
        )

    def listeners(self) -> list[int]:
        """The seats since whose last choice things are told."""
        viewer = self.viewer
        seat = viewer.awaited if viewer.awaited is not None else viewer.seat
        return [seat] if seat in viewer.people else viewer.people or list(range(viewer.state.players))

    def told(self) -> Node:
        """A sentence for each turn. One's own is left out once others have played."""
        listeners = self.listeners()
        turns = since_last_choice(self.viewer.moment, listeners)
        if len(turns) > 1 and turns[0][0].turn.seat in listeners:
            turns = turns[1:]
        told = (tell(self.game, self.viewer.state.players, turn, self.you) for turn in turns)
        return h.div(".rx-told.rx-scroll", tabindex=0, aria_label=_("What has just happened"), role="group")[
            h.div[self._corrections(), [h.p[text] for text in told if text]]
        ]

    def _corrections(self) -> Node:
        rules = corrected_in(self.viewer.state)
        named = ((" ", self.rule_button(rule.title, rule.id, "rx-cite")) for rule in rules)
        return bool(rules) and h.p(".rx-corrected")[heading(), named]
