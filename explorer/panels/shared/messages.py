"""A refusal or other notice, and the progress of long work."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import button
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Notice
from explorer.play.jobs import Job


class Notices(Panel):
    def render(self) -> Node:
        notice, job = self.shell.messages.notice, self.shell.jobs.running
        if notice and notice.text:
            return self._notice(notice)
        return self._progress(job) if job else None

    def _progress(self, job: Job) -> Node:
        bar = h.progress(value=f"{job.share:.2f}", aria_label=job.title)
        return h.div(".rx-progress")[
            h.span[job.title], bar, f"{job.share:.0%}", button(_("Cancel"), job.cancel)
        ]

    def _notice(self, notice: Notice) -> Node:
        return h.div(".rx-notice.good" if notice.good else ".rx-notice", role="alert")[
            h.span[
                notice.about and h.b[notice.about, " "],
                "" if notice.good else "✕ ",
                notice.text,
                " ",
                notice.rule and self.cite(notice.rule),
            ],
            notice.offer and button(notice.offer[0], self.accept, notice, kind="main"),
            button("×", self.dismiss, kind="rx-close", aria_label=_("Dismiss")),
        ]

    def accept(self, notice: Notice) -> None:
        if notice.offer:
            notice.offer[1]()

    def dismiss(self) -> None:
        self.shell.messages.say(None)
