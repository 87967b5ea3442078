"""What is playable in a typed position, but could not have come about by the rules."""

from collections import Counter
from collections.abc import Iterator

from engines.core.phrases import Refusal
from engines.galaxy_trucker.building.heap import without_tiles
from engines.galaxy_trucker.flight.crew import CABIN_BERTHS
from engines.galaxy_trucker.flight.holds import can_hold, stowed
from engines.galaxy_trucker.formats.positions import players_tiles
from engines.galaxy_trucker.ship.squares import COLUMN
from engines.galaxy_trucker.ship.tiles import KINDS, START_CABIN
from engines.galaxy_trucker.table import Player, Table


def problems(table: Table) -> Iterator[Refusal]:
    for seat, player in enumerate(table.players):
        for problem in player.ship.problems():
            yield Refusal(problem.rule, "{0:seat}: {1}", (seat, problem.reason), problem.also)
        yield from _contents(seat, player)
        if table.phase == "flight" and not table.card.id and player.flying and not player.humans:
            yield Refusal(
                "GT-QUIT-1", "{0:seat} has no human aboard, so must give up after the next card.", (seat,)
            )
    if table.phase != "building" and "dead-zone" in table.roads and "dead-zone" not in table.rolls:
        yield Refusal("KOT-ROUGH-3", "The dead zone has no column.")
    boxed = (
        *table.box.expansion.tiles_in_play(table.box, table.options),
        *[START_CABIN] * len(table.players),
    )
    for tile in dict.fromkeys(
        without_tiles((*players_tiles(table), *table.yard.heap, *table.yard.face_up), boxed)
    ):
        yield Refusal("GT-BUILD-1", "The box has no more of this tile: {0}.", (str(tile),))
    cards = Counter([table.card.id, *table.discard, *(slot.card for slot in table.deck)])
    for card in (card for card, count in cards.items() if card and count > 1):
        yield Refusal("GT-DECK-1", "The box has only one {0:card}.", (card,))
    if table.phase != "building":
        spaces = {table.players[seat].at % table.route.spaces for seat in table.order()}
        if len(spaces) < len(table.order()):
            yield Refusal("GT-DAYS-1", "Two rockets stand on one space.")


def _contents(seat: int, player: Player) -> Iterator[Refusal]:
    ship = player.ship
    loads = (
        [("GT-CREW-1", at, n, CABIN_BERTHS * (at not in player.aliens)) for at, n in player.humans.items()]
        + [("GT-CREW-1", at, n, ship.squares[at].capacity) for at, n in player.batteries.items()]
        + [("GT-GOODS-1", at, len(blocks), ship.squares[at].capacity) for at, blocks in player.goods.items()]
        + [("KOT-STASIS-1", at, n, KINDS[ship.squares[at].kind].beds) for at, n in player.sleepers.items()]
    )
    for rule, square, count, room in loads:
        if COLUMN[square] == ship.hull.dead_column:
            yield Refusal(
                "KOT-ROUGH-3", "{0:seat}: {1} is in the dead zone, so can hold nothing.", (seat, square)
            )
        elif count > room:
            yield Refusal(rule, "{0:seat}: {1} holds {2}, and has room for {3}.", (seat, square, count, room))
    for block, square in stowed(player):
        if not can_hold(player, square, block):
            yield Refusal(
                "GT-GOODS-1", "{0:seat}: the red block at {1} needs a special hold.", (seat, square)
            )
    for square, colour in player.aliens.items():
        if not ship.supports(square, colour):
            yield Refusal(
                "GT-CREW-2",
                "{0:seat}: the {2:colour} alien at {1} has no life support.",
                (seat, square, colour),
            )
    for colour, count in Counter(player.aliens.values()).items():
        if count > 1:
            yield Refusal("GT-CREW-2", "{0:seat} has more than one {1:colour} alien.", (seat, colour))
