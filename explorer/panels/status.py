"""One sentence on who must decide what, and under it any refusal or work in progress."""

from engines import CHANCE
from engines.core.language import _
from explorer.panels.markup import Html, button, h, rule_link, together
from explorer.panels.pane import Click, Panel
from explorer.panels.session import Session


def seat_dot(session: Session, seat: int | None) -> Html:
    colours = session.board.seat_colours
    colour = "#a6b3d1" if seat is None or seat == CHANCE else colours[seat % len(colours)]
    return h("i.rx-dot", style=f"background:{colour}")


class Status(Panel):
    def render(self) -> Html:
        return together(
            self._prompt() if self.session.at_the_board else None, self._notice(), self._progress()
        )

    def _prompt(self) -> Html:
        session = self.session
        state, thinking = session.state, session.thinking and session.thinking.running
        stalled = (state.actor == CHANCE or session.bot) and not thinking and not session.editing
        stalled = stalled and not (session.lesson and not session.lesson.step.bot)
        prompt = state.prompt
        text = (
            session.game.rules[prompt.rule].title
            if session.lesson and session.lesson.unaided
            else prompt.text
        )
        return h(
            "div.rx-prompt",
            seat_dot(session, state.actor),
            h("span", text, " ", rule_link(prompt.rule), aria_live="polite"),
            button(_("Let the bot move") if session.bot else _("Leave it to chance"), "go_on", "", "main")
            if stalled
            else None,
            button(_("◂ Back to my study"), "back", "", "rx-end")
            if session.left and not session.lesson
            else None,
            button(_("Pause the bots"), "pause") if thinking and len(session.bots) == state.players else None,
        )

    def _notice(self) -> Html | None:
        notice, state = self.session.notice, self.session.state
        if not notice or not notice.text:
            return None
        offer = None
        if notice.move:
            text = (
                notice.move
                if state.why_not(notice.move)
                else state.game.describe(state, state.read(notice.move))
            )
            offer = button(_("Try it: {0}").format(text), "play", notice.move, "main")
        return h(
            "div.rx-notice.good" if notice.good else "div.rx-notice",
            h("span", "" if notice.good else "✕ ", notice.text, " ", notice.rule and rule_link(notice.rule)),
            offer,
            button("×", "dismiss", "", "rx-close", aria_label=_("Dismiss")),
            role="alert",
        )

    def _progress(self) -> Html | None:
        job = self.session.job
        if not job or not job.running:
            return None
        bar = h("progress", value=f"{job.share:.2f}", aria_label=job.title)
        return h("div.rx-progress", h("span", job.title), bar, button(_("Cancel"), "cancel"))

    def do_dismiss(self, click: Click) -> None:
        """Every click clears the notice."""

    def do_back(self, click: Click) -> None:
        if self.session.left:
            self.session.open(*self.session.left)

    def do_cancel(self, click: Click) -> None:
        if self.session.job:
            self.session.job.cancel()

    def do_pause(self, click: Click) -> None:
        self.session.stop_bots()

    def do_go_on(self, click: Click) -> None:
        if self.session.state.actor == CHANCE:
            self.session.draw()
        else:
            self.session.go_on()
