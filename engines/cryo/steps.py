"""Every class of step that a position can hold."""

from engines.cryo import setup, turn
from engines.cryo.cards import hand, mole, shark, spider, turtle
from engines.cryo.caves import launch, scouting
from engines.cryo.deploy import docks, salvage, stasis, tiles, trades
from engines.cryo.recall import incidents, platform
from engines.cryo.resources import benefits, costs

STEPS = (
    *(hand.Draw, hand.Discard, hand.CardAction, hand.ResearchCards),
    mole.Automate,
    shark.OfferPrototype,
    *(spider.Rescue, spider.MoveWarnedPod),
    turtle.SecondAction,
    *(launch.Launch, launch.ChooseTunnel, launch.Settle, launch.Unload),
    *(scouting.DealCavern, scouting.TurnCavern, scouting.Scout, scouting.PlaceScoutPod),
    *(docks.Lift, docks.Act),
    *(salvage.Assign, salvage.Retrieve),
    *(stasis.StasisControl, stasis.Thaw),
    *(tiles.TurnTile, tiles.TakeTile),
    *(trades.Charge, trades.Refine, trades.Research),
    *(incidents.Refill, incidents.Incident, incidents.RedirectSabotage, incidents.Destroy),
    *(platform.Land, platform.Operate),
    *(benefits.Gain, benefits.ChooseGain),
    costs.Pay,
    *(setup.Damage, setup.TakeSeats),
    *(turn.Turn, turn.FinishTurn, turn.PassTurn),
)
