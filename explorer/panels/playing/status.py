"""One sentence on who must decide what."""

import htpy as h
from htpy import Node

from engines import CHANCE
from engines.core.language import N_, _
from explorer.panels.browser.markup import button
from explorer.panels.panel import Panel
from explorer.study import Node as StudyNode
from explorer.study.corrections import corrected_in, heading
from explorer.study.turns import turn_of

LOOK_BACK = 6


class Status(Panel):
    def shown(self) -> bool:
        return self.screen.at_the_board and not (self.screen.whole and self.screen.shows("my-box"))

    def render(self) -> Node:
        screen, match, lesson = self.screen, self.match, self.screen.lesson
        state, prompt = screen.state, screen.state.prompt
        text = screen.game.rules[prompt.rule].title if lesson and lesson.unaided else prompt.text
        onward, rule = None, prompt.rule
        if lesson and lesson.asking:
            text, rule = _("Answer, then watch what happens."), ""
        elif lesson and lesson.verdict != "open" and not lesson.step.bot and state.actor is not None:
            text, rule = _("This try is over.") if lesson.verdict == "missed" else _("This step is done."), ""
        elif (awaited := match.awaited) is not None:
            text = screen.game.say(
                N_("Hand the screen to {0:seat}. Every hand is hidden until then."), awaited
            )
            onward = button(_("Ready"), match.ready, kind="main")
        elif match.interlude:
            flight = "I" * turn_of(screen.study, screen.study.node).stage
            text, rule = (
                _("Flight {0} is over. Here are its score sheet and titles.").format(flight),
                screen.game.end_rule,
            )
            onward = button(_("Go on"), match.go_on, kind="main")
        elif not (match.thinking or match.editing or (lesson and not lesson.step.bot)):
            if state.actor == CHANCE:
                onward = button(_("Leave it to chance"), match.draw, kind="main")
            elif match.bot:
                onward = button(_("Let the bot move"), match.go_on, kind="main rx-end")
        prompting = h.div(".rx-prompt")[
            self.dot(state.actor),
            h.span(aria_live="polite")[text, " ", rule and self.cite(rule)],
            onward,
            bool(screen.left and not lesson) and button(_("◂ Back to my study"), self.back, kind="rx-end"),
            match.thinking and not match.people and button(_("Pause the bots"), match.stop_bots),
        ]
        return self._latest(), prompting, self._corrections()

    def _corrections(self) -> Node:
        rules = corrected_in(self.screen.state)
        named = ((" ", self.rule_button(rule.title, rule.id, "rx-cite")) for rule in rules)
        return bool(rules) and h.p(".rx-note.rx-corrected")[heading(), named]

    def _latest(self) -> Node:
        """On a phone the log is far below, so the last thing that happened stays up here."""
        node: StudyNode | None = self.screen.study.node
        lesson = self.screen.lesson
        learner = self.screen.game.name("seat", lesson.seat) if lesson and not lesson.step.bot else ""
        for _move in range(LOOK_BACK):
            if node is None or node.error or (learner and not node.parent):
                break
            state = self.screen.study.state_at(node)
            events = self.match.sight.events(state)
            passed = node.parent and node.ends_turn and state.actor is not None
            if passed and state.game.turn(state).seat is not None and events and not events[-1].places:
                events = events[:-1]  # It says who is next, as the prompt does.
            # A lesson is about the learner, whom a rival may follow in the same move.
            if events := tuple(event for event in events if learner in event.text) or events:
                return h.p(".rx-latest")[self.rule_button(events[-1].text, events[-1].rule, "rx-line")]
            node = node.parent
        return h.p(".rx-latest")

    def back(self) -> None:
        if self.screen.left:
            self.screen.open(self.screen.left)
