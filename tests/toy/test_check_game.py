"""The mistakes that a beginner makes, each put into a sound game, and what `check_game` says of them."""

from pathlib import Path

import pytest

from engines import BadInput, kit
from tests.toy import games

SOURCE = Path(games.__file__).read_text(encoding="utf-8")
NIM_PLAY = "return table.replace(heaps=heaps, turn=1 - self.seat)"
NIM_NEXT = "return Take(self.turn) if any(self.heaps) else None"
NIM_MOVE = 'kit.Move("take", (count, "from", heap))'
HEAPS = "heaps: tuple[int, ...] = (3, 4, 5)"
BANKS = '"{0:seat} banks {1:#point}.", (self.seat, table.pot)'
MISTAKES = [
    ("Nim", NIM_PLAY, "table.replace(heaps=heaps)", "Take.play returned None. Return the new table"),
    ("Nim", NIM_PLAY, "table.heaps = heaps", r"Take.play, line \d+.*A table never changes"),
    ("Nim", NIM_PLAY, "table.heaps[0] = 0", "kit.put"),
    ("Nim", NIM_PLAY, "return table.replace(heap=heaps)", "no field 'heap'.*heaps, turn"),
    ("Nim", NIM_PLAY, "return table", "did not end within 300"),
    ("Nim", "turn=1 - self.seat)", "turn=self.seat + 1)", "for seat 2, but the 2 seats are 0 to 1"),
    ("Nim", "table.heaps[heap - 1]", "table.heaps[heap]", r"IndexError in Take.play, line \d+"),
    ("Nim", HEAPS, "heaps = (3, 4, 5)", "A field needs its type"),
    ("Nim", HEAPS, "heaps: tuple[int] = (3, 4, 5)", r"does not open again: heaps.*tuple\[int, ...\]"),
    ("Nim", HEAPS, "heaps: tuple[int, ...]", "Heaps.heaps needs a default"),
    ("Nim", HEAPS, HEAPS + "\n    game: int = 0", "cannot have a field called 'game'"),
    ("Nim", HEAPS, "heaps: tuple[int, ...] = ()", "over before it starts"),
    ("Nim", NIM_NEXT, "return Take(self.turn)", "has nothing to choose from"),
    ("Nim", NIM_NEXT, "return Take", "the class Take itself"),
    ("Nim", NIM_NEXT, "return Take()", "made with the seat that decides"),
    ("Nim", "def next_step", "def next", "Heaps needs a method next_step"),
    ("Nim", "def scores", "def score", "Heaps needs `scores`"),
    ("Nim", "return [int(not any", "return [float(not any", "a whole number for each seat"),
    ("Nim", "def moves", "def legal_moves", r"Take needs a method moves\(self, table\)"),
    ("Nim", "def moves(self, table)", "def moves(self)", r"Take.moves\(\) takes 1 positional"),
    ("Nim", NIM_MOVE, 'kit.Move("take", (count))', r"Move\('take', \(1,\)\) with its comma"),
    ("Nim", NIM_MOVE, 'kit.Move("take", count, heap)', r"Take.moves, line \d+.*in one tuple"),
    ("Nim", NIM_MOVE, 'f"take {count}"', "holds 'take 1', where it needs something like Move"),
    ("Nim", NIM_MOVE, 'kit.Move("Take", (count, "from", heap))', "one word in small letters"),
    ("Nim", NIM_MOVE, 'kit.Move("take", (1, "from", heap))', "offers 'take 1 from 3' twice"),
    ("Nim", '"TAKE", "take stones', '"TAKING", "take stones', "ids TAKE, END, not 'TAKING'"),
    ("Nim", "table = Heaps", "table = Heaps()", "with no brackets"),
    ("Nim", 'kit.Rule("TAKE",', 'kit.Rule("END",', "two rules with the id 'END'"),
    ("Nim", 'kit.Rule("TAKE",', '("TAKE",', "Nim.rules must be a list"),
    ("Pig", "(pips,) = move.args", "pips = random.randint(1, 6)", "must not use `random`"),
    ("Pig", "return range(1, 7)", "return random.randint(1, 6)", "Return all the equally likely results"),
    ("Pig", "return range(1, 7)", "return [random.randint(1, 6)]", "must not use `random`"),
    ("Pig", "(0,) * options.players", "(0, 0), random.randrange(10**9)", "starts differently"),
    ("Pig", BANKS, BANKS.replace("{1", "{2"), "does not fit its arguments"),
    ("Pig", "(self.seat,)", "(self.seat)", "an Event's arguments must be a tuple"),
    ("Pig", 'kit.Event("BANK"', 'kit.Event("HOLD"', "cites the rule 'HOLD'"),
    ("Pig", 'kit.Refusal("BANK"', 'kit.Refusal("HOLD"', "refusal of 'bank' cites 'HOLD'"),
    ("TicTacToe", '"Choose an empty square."', "str(int(words[0]))", "somebody typed 'mark'"),
    ("TicTacToe", "110, 110)", '110, 110, "reddish")', "'reddish' is not a colour"),
    ("Bluff", '"DEAL", True', '"DEAL", None', "Deal must say whether the other seats see"),
    ("Bluff", '"DEAL", True', '"DEAL", False', "but the log tells it"),
    ("Pig", '    rule = "ROLL"', '    rule, secret = "ROLL", True', "Roll is secret, but"),
    ("Bluff", "def guess", "def imagine", "needs both hide"),
    ("Bluff", "if n == seat else", "if n <= seat else", "gives a secret move away"),
    ("Bluff", "left.pop(pick(len(left))) if", "c if", "guess must replace every HIDDEN"),
    ("Bluff", "left.pop(pick(len(left)))", "random.choice(left)", "depends on more than `pick`"),
    ("Bluff", "if c == kit.HIDDEN else c", "if c else c", "A guess changes what seat"),
    ("Bluff", "return 0, 0", 'return int("ace" in self.cards), 0', "depends on what is hidden from it"),
    ("Bluff", 'kit.Move("fold")]', 'kit.Move("fold")][: 2 - ("ace" in table.cards)]', "what it may not see"),
]


def cell(*changes):
    source = SOURCE
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new, 1)
    names = {"__name__": "__main__"}
    exec("import random; random = random.Random(0)\n" + source, names)
    return names


@pytest.mark.parametrize("name", ["Nim", "Pig", "TicTacToe", "Bluff"])
def test_a_sound_game_passes(name):
    assert "nothing wrong in 20 random games" in repr(kit.check_game(cell()[name]))


@pytest.mark.parametrize(("name", "old", "new", "told"), MISTAKES, ids=[each[3][:30] for each in MISTAKES])
def test_a_mistake_is_told_in_plain_words(name, old, new, told):
    with pytest.raises(kit.BrokenGame, match=told):
        kit.check_game(cell(old, new)[name], limit=300)


def test_a_list_that_is_changed_in_place_is_found():
    in_place = f"table.heaps[heap - 1] -= count\n        {NIM_PLAY.replace('heaps=heaps, ', '')}"
    nim = cell(HEAPS, "heaps: list[int] = []", NIM_PLAY, in_place)
    nim["Nim"].set_up = lambda game, options: nim["Heaps"]([3, 4, 5])
    with pytest.raises(kit.BrokenGame, match="Take changes the table that it is given"):
        kit.check_game(nim["Nim"])


def test_an_effect_that_changes_nothing_does_not_hang():
    idle = "class Idle(kit.Effect):\n    def run(self, table):\n        return table\nclass Take("
    with pytest.raises(kit.BrokenGame, match=r"gives Idle\(\) again and again"):
        kit.check_game(cell(NIM_NEXT, "return Idle()", "class Take(", idle)["Nim"])


def test_the_moves_that_led_to_a_fault_are_told():
    with pytest.raises(kit.BrokenGame, match=r"census changed from 12 to \d+.\nFound after the moves: take"):
        kit.check_game("nim", census=lambda state: sum(state.table.heaps))


def test_a_game_that_hides_nothing_may_not_claim_to():
    hide = "def hide(self, seat):\n        return self\n    def guess(self, pick):\n        return self\n    def next_step"
    with pytest.raises(kit.BrokenGame, match="hides nothing"):
        kit.check_game(
            cell("def next_step", hide, "rule, prompt =", "secret = False\n    rule, prompt =")["Nim"]
        )


def test_it_takes_options_and_refuses_what_is_no_game():
    assert len(kit.check_game("pig", 1, players=4).playouts[0].end.scores()) == 4
    with pytest.raises(BadInput, match=r"needs a subclass of kit\.Game"):
        kit.check_game(games.Heaps)


def test_a_choice_made_in_secret_may_be_shown_by_the_next_step():
    class Coins(kit.Table):
        coins: tuple[str, ...] = ()
        scores: tuple[int, int] = (0, 0)

        def next_step(self):
            return None if any(self.scores) else Choose(len(self.coins)) if len(self.coins) < 2 else Show()

        def hide(self, seat):
            shown = [
                coin if n == seat or any(self.scores) else kit.HIDDEN for n, coin in enumerate(self.coins)
            ]
            return self.replace(coins=shown)

        def guess(self, pick):
            return self.replace(coins=["ht"[pick(2)] if coin == kit.HIDDEN else coin for coin in self.coins])

    class Choose(kit.Decision):
        rule, secret = "END", True

        def moves(self, table):
            return [kit.Move("show", (side,)) for side in "ht"]

        def play(self, table, move):
            return table.replace(coins=table.coins + move.args)

    class Show(kit.Effect):
        def run(self, table):
            return table.replace(scores=(1, 0) if len(set(table.coins)) == 1 else (0, 1))

    class Pennies(kit.Game):
        table, rules = Coins, [kit.Rule("END", "Matching", "The first player wins if the coins match.")]

    assert {each.end.scores() for each in kit.check_game(Pennies).playouts} == {(1, 0), (0, 1)}
