"""A game with a hand for each seat, whose table forgets an open bid."""

import pytest

import engines
from engines import kit
from explorer.boards.board import Look
from explorer.boards.plain import BOARD


class Market(kit.Table):
    hands: tuple[tuple[int, ...], ...] = ((1, 2), (3, 4))
    stalls: tuple[tuple[int, ...], ...] = ((0, 0), (0, 0), (0, 0))
    dice: tuple[int, ...] = (1, 1)
    scores: tuple[int, ...] = (0, 0)

    def next_step(self):
        return Bid(0) if len(self.hands[0]) > 1 else None

    def hide(self, seat):
        return self.replace(
            hands=tuple(each if n == seat else (kit.HIDDEN,) * len(each) for n, each in enumerate(self.hands))
        )

    def guess(self, pick):
        hands = (tuple(range(1, len(each) + 1)) if kit.HIDDEN in each else each for each in self.hands)
        return self.replace(hands=tuple(hands))


class Bid(kit.Decision):
    rule, prompt, secret = "BID", "bid a card.", False

    def moves(self, table):
        return [kit.Move("bid", (card,)) for card in table.hands[0]]

    def play(self, table, move):
        return table.replace(hands=kit.put(table.hands, 0, kit.less(table.hands[0], *move.args)))


class OpenBids(kit.Game):
    table = Market
    rules = (kit.Rule("BID", "Bidding", "Play a card."), kit.Rule("END", "The end", "One bid ends it."))


def test_check_game_offers_both_fixes():
    with pytest.raises(kit.BrokenGame, match=r"`secret = True`.*keep it in a field that `hide` leaves alone"):
        kit.check_game(OpenBids)


def test_the_plain_board_names_the_seats_rows_and_numbers_the_others(monkeypatch):
    monkeypatch.setattr("engines.core.catalogue._registered", {})
    spots = BOARD.draw(Look(engines.load(engines.register(OpenBids).id).new())).spots
    labels = [spots[f"table:{name}"].label for name in ("hands:1:0", "scores:0", "stalls:1:0", "dice:1")]
    assert labels == ["Hands, Player 2, item 0: 3", "Scores, Player 1: 0", "Stalls 1 0: 0", "Dice 1: 1"]
