"""Small games on the public names alone. Each is what a notebook cell would hold."""

from typing import Literal

from engines import kit


class Heaps(kit.Table):
    heaps: tuple[int, ...] = (3, 4, 5)
    turn: kit.Seat = 0

    def next_step(self):
        return Take(self.turn) if any(self.heaps) else None

    def scores(self):
        return [int(not any(self.heaps) and seat != self.turn) for seat in (0, 1)]


class Take(kit.Decision):
    rule, prompt = "TAKE", "take stones from one heap."

    def moves(self, table):
        for heap, stones in enumerate(table.heaps, 1):
            for count in range(1, stones + 1):
                yield kit.Move("take", (count, "from", heap))

    def play(self, table, move):
        count, _from, heap = move.args
        heaps = kit.put(table.heaps, heap - 1, table.heaps[heap - 1] - count)
        return table.replace(heaps=heaps, turn=1 - self.seat)


class Nim(kit.Game):
    table = Heaps
    rules = (
        kit.Rule("TAKE", "Taking", "Take any number of stones from one heap."),
        kit.Rule("END", "Winning", "Whoever takes the last stone wins."),
    )


class Banks(kit.Table):
    scores: tuple[int, ...]
    pot: int = 0
    turn: kit.Seat = 0

    def next_step(self):
        return Turn(self.turn) if max(self.scores) < 20 else None

    def passed(self):
        return self.replace(pot=0, turn=(self.turn + 1) % len(self.scores))


class Turn(kit.Decision):
    rule, prompt = "ROLL", "roll or bank."

    def moves(self, table):
        return [kit.Move("risk"), kit.Move("bank")] if table.pot else [kit.Move("risk")]

    def refuse(self, table, verb, words):
        return kit.Refusal("BANK", "The pot is empty.") if verb == "bank" and not table.pot else None

    def play(self, table, move):
        if move.verb == "risk":
            return kit.Outcome(table, kit.Event("ROLL", "{0:seat} rolls.", (self.seat,)), Roll(self.seat))
        scores = kit.put(table.scores, self.seat, table.scores[self.seat] + table.pot)
        event = kit.Event("BANK", "{0:seat} banks {1:#point}.", (self.seat, table.pot))
        return kit.Outcome(table.replace(scores=scores).passed(), [event])


class Roll(kit.Chance):
    seat: int
    rule = "ROLL"

    def lots(self, table):
        return range(1, 7)

    def play(self, table, move):
        (pips,) = move.args
        return table.passed() if pips == 1 else table.replace(pot=table.pot + pips)


class Pig(kit.Game):
    table = Banks
    rules = (
        kit.Rule(
            "ROLL", "Rolling", "Roll a die and add it to your pot. A 1 loses the pot and ends your turn."
        ),
        kit.Rule("BANK", "Banking", "Instead of rolling, bank your pot. An empty pot cannot be banked."),
        kit.Rule("END", "Winning", "The first to bank 20 wins."),
    )

    class Options(kit.Options):
        players: Literal[2, 3, 4] = 2

    def set_up(self, options):
        return Banks((0,) * options.players)


class Grid(kit.Table):
    cells: tuple[int | None, ...] = (None,) * 9

    def next_step(self):
        return Mark(1 - self.cells.count(None) % 2) if None in self.cells and not any(self.scores()) else None

    def scores(self):
        lines = ("012", "345", "678", "036", "147", "258", "048", "246")
        return [any(all(self.cells[int(n)] == seat for n in line) for line in lines) for seat in (0, 1)]

    def draw(self, picture):
        for cell, seat in enumerate(self.cells):
            x, y = cell % 3 * 120 + 5, cell // 3 * 120 + 5
            picture.rect(x, y, 110, 110)
            picture.spot(x, y, 110, 110, f"Square {cell + 1}", f"mark {cell + 1}")
            if seat is not None:
                picture.text(x + 55, y + 55, "XO"[seat], 60, seat)


class Mark(kit.Decision):
    rule = "MARK"

    def moves(self, table):
        return [kit.Move("mark", (cell,)) for cell, seat in enumerate(table.cells, 1) if seat is None]

    def refuse(self, table, verb, words):
        return "Choose an empty square."

    def play(self, table, move):
        return table.replace(cells=kit.put(table.cells, move.args[0] - 1, self.seat))


class TicTacToe(kit.Game):
    table = Grid
    rules = (
        kit.Rule("MARK", "Marking", "Mark an empty square."),
        kit.Rule("END", "Winning", "Three in a row win."),
    )


DECK = ("jack", "queen", "king", "ace")


class Hands(kit.Table):
    cards: tuple[str, ...] = ()
    bets: tuple[str, ...] = ()

    def next_step(self):
        if len(self.cards) < 2:
            return Deal(len(self.cards))
        return Bet(len(self.bets)) if self.bets in ((), ("raise",)) else None

    def scores(self):
        if self.next_step():
            return 0, 0
        if "fold" in self.bets:
            return (0, 1) if self.bets == ("fold",) else (1, 0)
        return (2, 0) if DECK.index(self.cards[0]) > DECK.index(self.cards[1]) else (0, 2)

    def hide(self, seat):
        if self.bets == ("raise", "raise"):
            return self
        return self.replace(cards=[card if n == seat else kit.HIDDEN for n, card in enumerate(self.cards)])

    def guess(self, pick):
        left = [card for card in DECK if card not in self.cards]
        return self.replace(cards=[left.pop(pick(len(left))) if c == kit.HIDDEN else c for c in self.cards])


class Deal(kit.Chance):
    seat: int
    rule, secret = "DEAL", True

    def lots(self, table):
        return [card for card in DECK if card not in table.cards]

    def play(self, table, move):
        event = kit.Event("DEAL", f"The card is the {move.args[0]}.")
        return kit.Outcome(table.replace(cards=table.cards + move.args), [event])


class Bet(kit.Decision):
    rule, secret = "BET", False

    def moves(self, table):
        return [kit.Move("raise"), kit.Move("fold")]

    def play(self, table, move):
        return table.replace(bets=(*table.bets, move.verb))


class Bluff(kit.Game):
    table = Hands
    rules = (
        kit.Rule("DEAL", "Dealing", "Each player gets one of four cards, face down."),
        kit.Rule("BET", "Betting", "Raise or fold. A fold gives the other player 1 point."),
        kit.Rule("END", "Showdown", "If both raise, the higher card scores 2."),
    )
