"""What a typed position may hold although the rules could not have led to it."""

from collections import Counter
from collections.abc import Iterator

from engines.core.phrases import Refusal
from engines.cryo.components.box import CHAMBERS, LAUNCH, SECTIONS, SUNSET, chambers_of
from engines.cryo.table import Table


def problems(table: Table) -> Iterator[Refusal]:
    yield from _of_pods(table)
    yield from _of_ship(table)
    cards = Counter(table.deck + table.discard)
    for player in table.players:
        cards.update(player.hand + player.upgrades + player.missions + player.vehicles)
    for card in cards - Counter(table.box.deck):
        args = (cards[card], card, table.box.deck.count(card))
        yield Refusal("CRYO-SETUP-12", "There are {0} {1:card} cards here, but the box has {2}.", args)
    for cavern in table.caverns:
        if table.box.caverns[cavern.name].players > len(table.players):
            yield Refusal(
                "CRYO-SETUP-9", "Cavern {0} is not used with {1} players.", (cavern.name, len(table.players))
            )


def _of_pods(table: Table) -> Iterator[Refusal]:
    for seat, player in enumerate(table.players):
        if (room := table.room(seat)) < 0:
            args = (seat, player.pods, player.pods + room)
            yield Refusal("CRYO-POD-3", "{0:seat} has {1:#pod} awake, but room for {2}.", args)
        for chamber in table.sabotaged:
            if player.stasis[CHAMBERS.index(chamber)]:
                yield Refusal(
                    "CRYO-SABOTAGE-2",
                    "{0:seat} has a pod in {1:chamber}, which is sabotaged.",
                    (seat, chamber),
                )
    for space, owner in zip(table.box.salvage.values(), table.salvage, strict=True):
        if owner is not None and space.players > len(table.players):
            yield Refusal(
                "CRYO-SALVAGE-2", "A pod is on a salvage space that needs {0} players.", (space.players,)
            )


def _of_ship(table: Table) -> Iterator[Refusal]:
    for dock, drones in Counter(dock for player in table.players for dock in player.deployed).items():
        if drones > 1 and dock != LAUNCH:
            yield Refusal("CRYO-DEPLOY-3", "There are {0} drones on {1:dock}.", (drones, dock))
    for seat, player in enumerate(table.players):
        if not any(modifier.opens_damaged_docks for modifier in table.modifiers(seat)):
            for dock in sorted(set(player.deployed) & set(table.damaged)):
                yield Refusal(
                    "CRYO-DEPLOY-3", "{0:seat} has a drone on {1:dock}, which is damaged.", (seat, dock)
                )
    for section in SECTIONS:
        hit = [CHAMBERS[index] in table.sabotaged for index in chambers_of(section)]
        if hit != sorted(hit, reverse=True):
            yield Refusal(
                "CRYO-SABOTAGE-1", "The chambers of {0:section} are sabotaged out of order.", (section,)
            )
    if table.track and SUNSET in table.incidents:
        yield Refusal(
            "CRYO-SETUP-11", "The sunset is out, but the track still has {0:#token}.", (table.track,)
        )
