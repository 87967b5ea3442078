"""A refusal or other notice, and the progress of long work."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import button
from explorer.panels.panel import Panel
from explorer.panels.screen import Notice
from explorer.play.jobs import Job


class Messages(Panel):
    def render(self) -> Node:
        notice, job = self.screen.notice, self.screen.job
        return self._notice(notice) if notice and notice.text else None, self._progress(
            job
        ) if job and job.running else None

    def _progress(self, job: Job) -> Node:
        bar = h.progress(value=f"{job.share:.2f}", aria_label=job.title)
        return h.div(".rx-progress")[
            h.span[job.title], bar, f"{job.share:.0%}", button(_("Cancel"), job.cancel)
        ]

    def _notice(self, notice: Notice) -> Node:
        state, offer = self.screen.state, None
        if move := notice.move:
            text = move if state.why_not(move) else state.game.describe(state, state.read(move))
            offer = self.play_button(_("Try it: {0}").format(text), move, kind="main")
        return h.div(".rx-notice.good" if notice.good else ".rx-notice", role="alert")[
            h.span[
                notice.about and h.b[notice.about, h.br],
                "" if notice.good else "✕ ",
                notice.text,
                " ",
                notice.rule and self.cite(notice.rule),
            ],
            offer,
            button("×", self.dismiss, kind="rx-close", aria_label=_("Dismiss")),
        ]

    def dismiss(self) -> None:
        self.screen.notice = None
