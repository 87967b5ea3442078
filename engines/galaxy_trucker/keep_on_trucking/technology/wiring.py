"""KOT-WIRING-1: a component that is joined to none of the type it is meant for falls off."""

from engines.core.language import N_
from engines.core.phrases import Event
from engines.core.steps import Effect
from engines.galaxy_trucker.flight.damage import lose_tiles
from engines.galaxy_trucker.modifier import Modifier
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.table import Player, Result, Steps, Table


class Wiring(Modifier, frozen=True):
    name, rule = "wiring", "KOT-WIRING-1"
    rulings = ("KOT-RULING-3",)
    drops_unwired = keeps_odds_exact = True

    def after_tile_loss(self, player: Player, seat: int) -> Steps:
        return (DropUnwired(seat),) if player.ship.unwired else ()


class DropUnwired(Effect[Table], frozen=True, tag="drop-unwired"):
    seat: Seat

    def run(self, table: Table) -> Result:
        unwired = table.players[self.seat].ship.unwired
        says = N_("On {0:seat}'s ship, what lies at {1:square+} is joined to nothing that it works with.")
        event = Event(Wiring.rule, says, (self.seat, unwired), Wiring.rulings)
        return lose_tiles(table, self.seat, unwired, "fallen", Wiring.rule, [event])
