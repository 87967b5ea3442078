"""One sentence on who must decide what."""

import htpy as h
from htpy import Node

from engines import CHANCE
from engines.core.language import _
from explorer.panels.browser.markup import button
from explorer.panels.panel import Panel


class Status(Panel):
    def shown(self) -> bool:
        return self.screen.at_the_board

    def render(self) -> Node:
        screen, match, lesson = self.screen, self.match, self.screen.lesson
        state, prompt = screen.state, screen.state.prompt
        text = screen.game.rules[prompt.rule].title if lesson and lesson.unaided else prompt.text
        onward = None
        if not (match.thinking or match.editing or (lesson and not lesson.step.bot)):
            if state.actor == CHANCE:
                onward = button(_("Leave it to chance"), match.draw, kind="main")
            elif match.bot:
                onward = button(_("Let the bot move"), match.go_on, kind="main")
        return h.div(".rx-prompt")[
            self.dot(state.actor),
            h.span(aria_live="polite")[text, " ", self.cite(prompt.rule)],
            onward,
            bool(screen.left and not lesson) and button(_("◂ Back to my study"), self.back, kind="rx-end"),
            match.thinking and not match.people and button(_("Pause the bots"), match.stop_bots),
        ]

    def back(self) -> None:
        if self.screen.left:
            self.screen.open(*self.screen.left)
