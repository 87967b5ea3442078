"""KOT-SHIP-1: the roll that decides which way ship IA points."""

from collections.abc import Sequence

from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Move, Outcome
from engines.galaxy_trucker.keep_on_trucking.ships import CompassHull
from engines.galaxy_trucker.ship.fitting import COMPASS, refit
from engines.galaxy_trucker.ship.squares import DIE
from engines.galaxy_trucker.table import Result, Table


class RollCompass(Chance[Table], frozen=True, tag="roll-compass"):
    verb = "roll"

    def prompt(self, table: Table) -> Prompt:
        return Prompt("KOT-SHIP-1", "Roll one die for the compass.")

    def lots(self, table: Table) -> Sequence[int]:
        return DIE if isinstance(table.players[0].ship.hull, CompassHull) else ()

    def play(self, table: Table, move: Move) -> Result:
        event = Event("KOT-SHIP-1", "Everyone turns their board to put the {0} at the top.", move.args)
        return Outcome(refit(table.with_roll(COMPASS, move.args[0])), (event,))
