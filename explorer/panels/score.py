"""The score sheet as if the game ended now. Each figure opens its rule."""

from engines.core.game import ScoreLine
from engines.core.language import N_, _
from explorer.panels.markup import Html, button, h, note, table
from explorer.panels.session import Session
from explorer.panels.status import seat_dot
from explorer.panels.tab import Tab


def score_sheet(session: Session) -> Html:
    """In a seat's view, the others' secret figures are question marks."""
    state, game = session.state, session.game
    seats, sheet = range(state.players), game.sheet(state.table)
    veiled = {seat for seat in seats if session.seat not in (None, seat) and state.actor is not None}

    def row(line: ScoreLine) -> list[Html]:
        figures = ("?" if line.secret and seat in veiled else line.points[seat] for seat in seats)
        return [button(cell, "rule", line.rule, "rx-line") for cell in (line.title, *figures)]

    def total(seat: int) -> Html:
        known = [line for line in sheet if not (line.secret and seat in veiled)]
        return h("b", sum(line.points[seat] for line in known), " + ?" * (len(known) < len(sheet)))

    head = ["", *((seat_dot(session, seat), game.name("seat", seat)) for seat in seats)]
    return h("div.rx-sheet", table(head, [*map(row, sheet), [h("b", _("Total")), *map(total, seats)]]))


class Score(Tab):
    name, title = "score", N_("Score")

    def body(self) -> object:
        over = self.session.state.actor is None
        return note(_("The final score.") if over else _("As if the game ended now.")), score_sheet(
            self.session
        )
