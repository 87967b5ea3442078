"""Every class of step that a position can hold."""

from engines.junk_orbit import powers, setup
from engines.junk_orbit.turn import hits, launch, move, order, pick_up

STEPS = (
    *(powers.Attract, powers.Ram, powers.Shove),
    *(setup.StockCity, setup.DealCard, setup.DealCargo, setup.FirstTurn),
    *(hits.Hit, hits.Drop, hits.DropFromStack),
    *(launch.Launch, launch.Stop),
    *(move.MoveShip, move.Deliver),
    *(order.NoCargo, order.EndTurn),
    *(pick_up.PickUp, pick_up.ChooseJunk, pick_up.Refill),
)
