"""Every class of step that a position can hold."""

from engines.galaxy_trucker.keep_on_trucking import adventures, aliens, compass, junkyard, titles
from engines.galaxy_trucker.keep_on_trucking.rough_roads import (
    aftermath,
    construction,
    dealing,
    encounters,
    personnel,
    projectiles,
    rivalry,
)
from engines.galaxy_trucker.keep_on_trucking.technology import catapults, stasis, wiring

NEW_STEPS = (
    *(adventures.IgnoreSide, adventures.Audit, adventures.Surrender, adventures.BadDay),
    *(aliens.Slipstream, aliens.SitOutEnemy, aliens.SitOutLine, aliens.TakeCyan),
    compass.RollCompass,
    *(junkyard.ChooseRow, junkyard.PayGoods, junkyard.CollectReward, junkyard.GainBatteries),
    junkyard.GainCrew,
    *(aftermath.Psychosis, aftermath.RollStrain, aftermath.Fatigue, aftermath.ThrowJunk),
    *(construction.FindDead, construction.RollDeadZone, construction.Shed, construction.TurnAround),
    *(dealing.PutInForce, dealing.DrawRoad),
    *(encounters.LocalsFire, encounters.LengthenTrip, encounters.Vote, encounters.RollBaddies),
    *(personnel.Infect, personnel.GiveUpCabins, personnel.PayUnion),
    *(projectiles.RollAgain, projectiles.RollMurphy, projectiles.HitAgain),
    rivalry.FireAtLeader,
    catapults.LoadCatapults,
    *(stasis.FillStasis, stasis.LastChance, stasis.Wake),
    wiring.DropUnwired,
    *(titles.CompareSides, titles.EvenOut),
)
