"""The expert's move as a notice, with arrows on the board."""

from functools import partial

from engines import CHANCE
from engines.core.language import _
from explorer.analysis import hint
from explorer.analysis.coach.hints import Hints
from explorer.panels.shared.shell import Notice
from explorer.panels.shared.stage import Stage


def can_advise(stage: Stage) -> bool:
    viewer = stage.viewer
    return viewer.position.actor not in (None, CHANCE) and not viewer.why_hidden() and not viewer.interlude


def advise(stage: Stage) -> None:
    moment, asked_at = stage.viewer.moment, stage.viewer.own_moment
    state = moment.state

    def advised(ranked: Hints) -> None:
        if stage.viewer.own_moment == asked_at:
            best, why = ranked[0], ranked.reason
            stage.point_out(stage.viewer.moment, best.move, best.events)
            text = ranked.verdict or (why.text if why else "")
            rule = why.rule if why and not ranked.verdict else None
            about = _("Best: {0}").format(state.game.describe(state, best.move)) + "."
            offer = _("Play it"), partial(stage.play, str(best.move))
            stage.shell.messages.say(Notice(text or " ", rule, True, about, offer))

    stage.consult(_("Thinking"), partial(hint, state, 0), advised)
