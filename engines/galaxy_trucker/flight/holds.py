"""Blocks of goods in cargo holds."""

from engines.core.phrases import Refusal
from engines.core.table import less
from engines.galaxy_trucker.cards import Colour
from engines.galaxy_trucker.table import Player, Table


def stow(table: Table, seat: int, square: str, block: Colour) -> Table:
    goods = dict(table.players[seat].goods)
    goods[square] = tuple(sorted((*goods[square], block))) if square in goods else (block,)
    return table.with_player(seat, goods=goods)


def unstow(table: Table, seat: int, square: str, block: Colour) -> Table:
    goods = dict(table.players[seat].goods)
    if rest := less(goods.pop(square), block):
        goods[square] = rest
    return table.with_player(seat, goods=goods)


def stowed(player: Player) -> list[tuple[Colour, str]]:
    """Each colour aboard with each square that holds it."""
    return sorted({(block, square) for square, blocks in player.goods.items() for block in blocks})


def holds_with_room(player: Player) -> list[str]:
    tiles, goods = player.ship.squares, player.goods
    return [
        square
        for square in player.ship.working("hold")
        if square not in goods or len(goods[square]) < tiles[square].capacity
    ]


def can_hold(player: Player, square: str, block: str) -> bool:
    return block != "red" or player.ship.squares[square].kind == "special-hold"


def why_not_stow(player: Player, square: str, block: str) -> Refusal | None:
    if square not in player.ship.working("hold"):
        return Refusal("GT-GOODS-1", "There is no working cargo hold at {0}.", (square,))
    if not can_hold(player, square, block):
        return Refusal(
            "GT-GOODS-1", "A red block needs a special hold, and the hold at {0} is not one.", (square,)
        )
    if square not in holds_with_room(player):
        args = (square, player.ship.squares[square].capacity)
        return Refusal("GT-GOODS-1", "The hold at {0} is full, with {1:#block}.", args)
    return None
