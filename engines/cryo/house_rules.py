"""Cryo's house rules. None is the publisher's."""

from engines.core.language import N_
from engines.cryo.components.box import PRINTED
from engines.cryo.modifier import CryoRule

VEHICLES = ("RHINO", "MOTH", "RAM", "CRAB", "SHARK", "TURTLE", "MOLE", "SPIDER")


class Drones(CryoRule, frozen=True):
    name, title = "drones", N_("Number of drones")
    text = N_("Each player has {value:#drone}. They start on the leftmost docks of the platform.")
    printed, values, sets = PRINTED.drones, range(2, 6), "drones"
    changes = ("CRYO-CORE-4", "CRYO-SETUP-1", "CRYO-RECALL-1")


class PodPoints(CryoRule, frozen=True):
    name, title = "pod-points", N_("Points for a pod in a cavern")
    text = N_("Each pod of yours in a cavern scores {value:#point}.")
    printed, values, sets = PRINTED.pod_points, range(7), "pod_points"
    changes = ("CRYO-SCORE-1",)


class AwakePoints(CryoRule, frozen=True):
    name, title = "awake-points", N_("Points for a pod that is awake")
    text = N_("Each pod on your platform or your vehicles scores {value:#point}.")
    printed, values, sets = PRINTED.awake_points, range(4), "awake_points"
    changes = ("CRYO-SCORE-3",)


class HandLimit(CryoRule, frozen=True):
    name, title = "hand-limit", N_("Hand limit")
    text = N_("At the end of your turn, discard down to {value:#card}.")
    printed, values, sets = PRINTED.hand_limit, range(2, 9), "hand_limit"
    changes = ("CRYO-TURN-4",)


class StartingEnergy(CryoRule, frozen=True):
    name, title = "starting-energy", N_("Starting energy")
    text = N_("Everyone starts with {value} energy, or as much as the track holds.")
    printed, values, sets = PRINTED.starting_energy, range(6), "starting_energy"
    changes = ("CRYO-SETUP-2",)


class VehicleRoom(CryoRule, frozen=True):
    name, title = "vehicle-room", N_("Extra room in vehicles")
    text = N_("Every vehicle holds {value:#pod} more than the printed number.")
    printed, values, sets = PRINTED.vehicle_room, range(3), "vehicle_room"
    changes = ("CRYO-VEHICLE-1", "CRYO-POD-3", "CRYO-AMB-1", *(f"CRYO-{name}-V" for name in VEHICLES))


class OpenDocks(CryoRule, frozen=True):
    name, title = "open-docks", N_("Damaged docks are open")
    text = N_("Everyone may deploy to a damaged dock, if no drone is on it.")
    changes = ("CRYO-DEPLOY-3", "CRYO-SETUP-7")
    opens_damaged_docks = True


class ShortDay(CryoRule, frozen=True):
    name, title = "short-day", N_("Stacks off the incident track")
    text = N_("Stacks left off the start of the incident track: {value}. The last stack always stays.")
    printed, values, sets = PRINTED.stacks_left_out, range(5), "stacks_left_out"
    changes = ("CRYO-SETUP-11", "CRYO-AMB-4")


HOUSE_RULES = (Drones, PodPoints, AwakePoints, HandLimit, StartingEnergy, VehicleRoom, OpenDocks, ShortDay)
