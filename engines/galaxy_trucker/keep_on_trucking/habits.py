"""How a bot takes the expansion's decisions."""

from engines.core.steps import Decision
from engines.galaxy_trucker.analysis.habits import Habit, Moves, first_move, take_alien
from engines.galaxy_trucker.keep_on_trucking.aliens import TakeCyan
from engines.galaxy_trucker.keep_on_trucking.junkyard import GainBatteries, GainCrew, PayGoods
from engines.galaxy_trucker.keep_on_trucking.rough_roads.construction import Shed
from engines.galaxy_trucker.keep_on_trucking.rough_roads.personnel import PayUnion
from engines.galaxy_trucker.keep_on_trucking.technology.stasis import Wake
from engines.galaxy_trucker.table import Table


def _cheapest(table: Table, step: Decision[Table], moves: Moves) -> Moves:
    payments = [move for move in moves if move.verb != "give-up"]
    return [min(payments, key=lambda move: table.box.prices[move.args[0]] if move.args else 1)]


HABITS: dict[type, Habit] = {
    TakeCyan: take_alien,
    **dict.fromkeys((PayGoods, PayUnion), _cheapest),
    **dict.fromkeys((Wake, Shed, GainBatteries, GainCrew), first_move),
}
