"""The names of Cryo's things, and its moves in plain words."""

from typing import Any

from engines.core.language import N_, _
from engines.core.phrases import listed
from engines.cryo.components.box import LAUNCH, SABOTAGE, SUNSET, SURFACE, CryoBox
from engines.cryo.components.goods import amounts

SECTION_NAMES = (N_("Engineering"), N_("Laboratory"), N_("R&D"), N_("Dispatch"))
MACHINE_NAMES = {
    "custom1": N_("Custom I"),
    "stasis": N_("Awaken"),
    "recharge": N_("Charge"),
    "custom2": N_("Custom II"),
    "assemble": N_("Fabricate"),
    "compute": N_("Compute"),
}
_SITES = {
    "stasis": N_("the Wake action in {section}"),
    "resource": N_("a stack in {section}"),
    "energy": N_("the Reactor"),
    "nanites": N_("the Fabricator"),
    "cards": N_("the Computer"),
    "scout": N_("the Scout action"),
    "assign": N_("the Salvage action"),
    "retrieve": N_("Withdraw from Salvage"),
}
_BESIDE = {
    (0, -1): N_("the stack left of dock {0}"),
    (0, 1): N_("the stack right of dock {0}"),
    (-1, 0): N_("the stack above dock {0}"),
    (1, 0): N_("the stack below dock {0}"),
}
_COUNTED = (
    (N_("1 crystal"), N_("{0} crystals")),
    (N_("1 organic"), N_("{0} organics")),
    (N_("1 tech"), N_("{0} tech")),
    (N_("1 nanite"), N_("{0} nanites")),
    (N_("1 energy"), N_("{0} energy")),
)
_AS_COST = (*_COUNTED, (N_("1 card"), N_("{0} cards")))
_AS_BENEFIT = (*_COUNTED, (N_("1 card action"), N_("{0} card actions")))

MOVES = {
    "deploy": N_("Deploy to {0:dock}"),
    "lift": N_("Send the drone on {0:machine}"),
    "recall": N_("Recall your drones"),
    "end": N_("End the turn"),
    "skip": N_("Do nothing here"),
    "scrap": N_("Scrap {0:scrap}"),
    "use": N_("Use {0:site}"),
    "wake": N_("Wake {0:#pod}"),
    "thaw": N_("Take a pod from {0:chamber}"),
    "cash": N_("Gain the tile's benefit"),
    "slot": N_("Put the tile in {0:slot}"),
    "charge": N_("Make {0} energy"),
    "refine": N_("Turn {0:goods} into nanites"),
    "research": N_("Draw {0} and play {1}"),
    "scout": N_("Scout cavern {0}"),
    "assign": N_("Put a pod on {0:salvage}"),
    "retrieve": N_("Bring back the pod on {0:salvage}"),
    "launch": N_("Launch the {0:card}"),
    "tunnel": N_("Go to tunnel {0:tunnel}"),
    "settle": N_("Settle {1:#pod} in {0}"),
    "incident": N_("Resolve the incident in {0:section}"),
    "sabotage": N_("Sabotage {0:section}"),
    "land": N_("Land on {0:machine}"),
    "run": N_("Run the action"),
    "automate": N_("Run {0:machine} by Automation"),
    "prototype": N_("Pay 1 tech for the tile's benefit"),
    "pay": N_("Pay {0:goods}"),
    "gain": N_("Gain {0:benefit}"),
    "draw": N_("Draw a card"),
    "upgrade": N_("Install the upgrade {0:upgrade}"),
    "mission": N_("Play the mission {0:mission}"),
    "vehicle": N_("Build a {0:card}"),
    "discard": N_("Discard a {0:card} card"),
    "damage": N_("Damage {0:dock}"),
    "reveal": N_("Turn up {0:face}"),
}
LONGER_MOVES = {
    ("draw", 1): N_("Draw a {0:card} card"),
    ("settle", 4): N_("Settle {1:#pod} in {0} and {3} in {2}"),
}
"""By verb and number of words after it."""


def _face(face: str, nouns: tuple[tuple[str, str], ...]) -> str:
    sides = [
        listed(
            [
                _(noun[count > 1]).format(count)
                for noun, count in zip(nouns, amounts(side), strict=True)
                if count
            ]
        )
        for side in face.split("/")
    ]
    return sides[0] if len(sides) == 1 else _("{0} or {1}").format(", ".join(sides[:-1]), sides[-1])


def _slot(slot: str) -> str:
    machine, _dash, side = slot.partition("-")
    if side[4:]:
        says = _("cost slot {1} of {0}") if side.startswith("cost") else _("benefit slot {1} of {0}")
    else:
        says = _("the cost slot of {0}") if side == "cost" else _("the benefit slot of {0}")
    return says.format(_(MACHINE_NAMES[machine]), side[4:])


def _site(box: CryoBox, value: str) -> str:
    """A stack has no name on the board, so it goes by a dock beside it."""
    site = box.sites[value]
    for dock, place in box.docks.items() if site.kind == "resource" else ():
        if value in box.adjacent[dock]:
            return _(_BESIDE[site.row - place.row, site.column - place.column]).format(dock)
    return _(_SITES[site.kind]).format(section=name(box, "section", site.section))


def name(box: CryoBox, kind: str, value: Any) -> str | None:
    match kind:
        case "goods":
            return _face(value, _AS_COST)
        case "benefit":
            return _face(value, _AS_BENEFIT)
        case "card":
            return _(box.cards[value].vehicle)
        case "upgrade" | "mission":
            return _(getattr(box.cards[value], kind))
        case "section":
            return _(SECTION_NAMES[value - 1])
        case "machine":
            return _(MACHINE_NAMES[value])
        case "slot":
            return _slot(value)
        case "dock":
            return _("the launch dock") if value == LAUNCH else _("dock {0}").format(value)
        case "tunnel":
            return str(value).replace(SURFACE, _("surface"))
        case "site":
            return _site(box, value)
        case "chamber":
            return _("chamber {0} of {1}").format(value[-1], name(box, "section", int(value[0])))
        case "salvage":
            return _("the salvage space for {0}").format(name(box, "goods", box.salvage[value].gives))
        case "token" | "face" if value in (SABOTAGE, SUNSET):
            return _("sabotage") if value == SABOTAGE else _("sunset")
        case "token":
            return _("looting ({0})").format(name(box, "benefit", value))
        case "face" if tile := box.cavern_tiles.get(value):
            return _("a cavern that costs {0} and scores {1} and {2}").format(
                _face(tile.cost, _AS_COST), tile.first, tile.second
            )
        case "face":
            return _face(value, _AS_BENEFIT)
        case "scrap" if card := box.cards.get(value):
            return _("a {0} card for {1}").format(_(card.vehicle), _face(card.scrap, _AS_BENEFIT))
        case "scrap":
            return _("the tile in {0}").format(_slot(value))
        case "sum":
            return " + ".join(map(str, value)) + (f" = {sum(value)}" if len(value) > 1 else "")
    return None
