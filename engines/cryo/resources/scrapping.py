"""Scrapping a card or a tile for its benefit, once a turn."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Motion, Refusal
from engines.core.steps import Move, Outcome, SideAction
from engines.core.table import less, put
from engines.cryo.choice import Moves, each
from engines.cryo.resources.benefits import Gain
from engines.cryo.table import Table, more

RULE = "CRYO-SCRAP-1"
ALSO = ("CRYO-SCRAP-2", "CRYO-TURN-3", "CRYO-AMB-26")


@lru_cache(maxsize=16384)
def _scraps(hand: tuple[str, ...], tiles: tuple[str, ...], slots: tuple[str, ...]) -> Moves:
    return each("scrap", hand) + each("scrap", tuple([slots[n] for n, tile in enumerate(tiles) if tile]))


class Scrap(SideAction[Table]):
    verb = "scrap"

    def moves(self, table: Table, seat: int) -> Moves:
        if table.scrapped:
            return ()
        player = table.players[seat]
        return _scraps(player.hand, player.slots, table.box.slots)

    def play(self, table: Table, seat: int, move: Move) -> Outcome[Table]:
        table, thing = replace(table, scrapped=True), move.args[0]
        return (_scrap_card if thing in table.box.cards else _scrap_tile)(table, seat, thing)

    def refuse(self, table: Table, seat: int, words: Sequence[str]) -> Refusal:
        thing = one_of(" ".join(words), [*table.box.cards, *table.box.slots], "card or slot")
        if table.scrapped:
            return Refusal(RULE, "You have already scrapped once this turn.", (), ("CRYO-TURN-3",))
        if thing in table.box.cards:
            return Refusal(RULE, "You have no {0:card} card in your hand.", (thing,))
        return Refusal(RULE, "There is no tile in {0:slot}.", (thing,))

    def places(self, table: Table, seat: int, move: Move) -> Sequence[str]:
        thing = move.args[0]
        return (f"hand:{seat}:{thing}:scrap" if thing in table.box.cards else f"slot:{seat}:{thing}",)


def _scrap_card(table: Table, seat: int, name: str) -> Outcome[Table]:
    card, motion = table.box.cards[name], Motion("card", (f"hand:{seat}", "discard"), face=name)
    table = table.with_player(seat, hand=less(table.players[seat].hand, name))
    return Outcome(
        replace(table, discard=more(table.discard, name)),
        (Event(RULE, "{0:seat} scraps a {1:card} card.", (seat, name), ALSO, motions=(motion,)),),
        (Gain(seat, card.scrap, card.scrap_rule),),
    )


def _scrap_tile(table: Table, seat: int, slot: str) -> Outcome[Table]:
    tiles, index = table.players[seat].slots, table.box.slots.index(slot)
    return Outcome(
        table.with_player(seat, slots=put(tiles, index, "")),
        (
            Event(
                RULE, "{0:seat} scraps the tile in {1:slot}.", (seat, slot), ALSO, at=(f"slot:{seat}:{slot}",)
            ),
        ),
        (Gain(seat, tiles[index], RULE),),
    )


SCRAP = Scrap()
