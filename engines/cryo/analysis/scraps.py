"""The scraps that the expert thinks of in the middle of a turn. Nothing here is a rule of the game."""

from engines.core.state import State
from engines.core.steps import Move
from engines.cryo.analysis.judgement import dock_promise
from engines.cryo.analysis.prospects import stocks_by_scrapping
from engines.cryo.caves.launch import Launch, LaunchStep
from engines.cryo.components.box import LAUNCH, CryoBox
from engines.cryo.deploy.docks import Act, Lift
from engines.cryo.resources.benefits import ChooseGain
from engines.cryo.resources.scrapping import SCRAP
from engines.cryo.table import Table

SCRAPPED = 1.0
"""About what the scrapped card or tile is worth, in points."""


def _leads_to_caverns(box: CryoBox, dock: str) -> bool:
    return dock == LAUNCH or any(box.sites[site].kind == "scout" for site in box.adjacent[dock])


def scrap_promise(state: State[Table], seat: int) -> float:
    """How much more the drone on its way to launch or to scout will probably bring, after the best scrap."""
    table, step = state.table, state.pending[0]
    if table.scrapped or not isinstance(step, Lift | Act | Launch):
        return 0
    if not _leads_to_caverns(table.box, dock := LAUNCH if isinstance(step, Launch) else step.dock):
        return 0
    richer = (table.with_player(seat, stock=stock) for stock in stocks_by_scrapping(table, seat))
    return max(
        max(dock_promise(each, seat, dock) for each in richer) - dock_promise(table, seat, dock) - SCRAPPED, 0
    )


def paying_scraps(state: State[Table]) -> list[Move]:
    """Those that pay for a launch or for scouting that is out of reach without them."""
    table, step = state.table, state.pending[0]
    if not isinstance(step, LaunchStep | Act):
        return []
    if isinstance(step, Act) and not _leads_to_caverns(table.box, step.dock):
        return []
    offered = set(state.options)

    def opens(after: State[Table]) -> bool:
        if isinstance(after.pending[0], ChooseGain):
            return any(opens(after.play(move)) for move in after.pending[0].moves(after.table))
        return after.pending[0] == step and not offered.issuperset(after.options)

    return [move for move in SCRAP.moves(table, step.seat) if opens(state.play(move))]
