"""Every class of step that a position can hold."""

from engines.galaxy_trucker import setup
from engines.galaxy_trucker.building import fleets, heap, launch, turns
from engines.galaxy_trucker.flight import (
    batteries,
    crew,
    damage,
    deck,
    giving_up,
    goods,
    hits,
    repairs,
    rewards,
    sequence,
    strength,
    terms,
    track,
)
from engines.galaxy_trucker.flight.adventures import enemies, hazards, opportunities
from engines.galaxy_trucker.trek import awards

STEPS = (
    fleets.DrawFleet,
    *(heap.TakeTile, heap.DrawAge, heap.DrawTile),
    *(launch.EndBuilding, launch.Prepare, launch.Embark, launch.TakeAliens, launch.Launch),
    *(turns.NextBuildingTurn, turns.Build),
    *(enemies.Fight, enemies.OfferReward),
    *(hazards.CompareLine, hazards.JudgeLine, hazards.Stardust, hazards.Epidemic),
    *(hazards.ChooseSabotaged, hazards.Sabotage),
    *(opportunities.Cruise, opportunities.ChoosePlanet, opportunities.Salvage),
    batteries.PayBatteries,
    crew.LoseCrew,
    damage.KeepPiece,
    *(deck.ReadPile, deck.TurnCard, deck.DrawLevel, deck.DrawCard),
    giving_up.FlyOn,
    *(goods.GainGoods, goods.Load, goods.LoseGoods),
    *(hits.RollHit, hits.Strike, hits.Incoming, hits.Defend),
    repairs.Repair,
    *(rewards.EndFlight, rewards.SettleAccounts),
    *(sequence.BeginCard, sequence.Adventure, sequence.AfterCard, sequence.EndCard),
    strength.Declare,
    terms.Earn,
    track.Travel,
    *(setup.NextFlight, setup.BeginFlight, setup.BeforeBuilding),
    *(awards.DrawTitle, awards.AwardTitles, awards.HandOn, awards.DealTitles),
)
