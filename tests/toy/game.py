"""Pig, the dice game: all that a fourth game needs, in one file."""

from msgspec import Struct
from msgspec.structs import replace

from engines.core.editions import Editions
from engines.core.game import Game, ScoreLine
from engines.core.input.forms import conform
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.rules import Rule, RuleBook
from engines.core.steps import Chance, Decision, Move, Outcome

CHIPS = 1000
RULES = RuleBook.of(
    Rule(
        "PIG-ROLL",
        "Rolling",
        "Roll a die and add it to your pot. A 1 loses the pot and ends your turn.",
        "stand-in",
    ),
    Rule(
        "PIG-BANK",
        "Banking",
        "Instead of rolling, bank your pot and end your turn. An empty pot cannot be banked.",
        "stand-in",
    ),
    Rule("PIG-END", "Winning", "The first to bank the goal wins.", "stand-in"),
)
TRACK = {"title": "Score track", "labels": {"points": "stand-in"}, "rows": {"goal": {"points": 20}}}


class Table(Struct, frozen=True):
    goal: int
    supply: int
    """The points are chips, taken from the supply into the pot and from there to a bank."""
    banked: tuple[int, int] = (0, 0)
    pot: int = 0
    turn: int = 0


class Turn(Decision, frozen=True, tag="turn"):
    def prompt(self, table):
        return Prompt("PIG-ROLL", "{0:seat}: roll or bank.", (self.seat,))

    def moves(self, table):
        return [Move("risk"), Move("bank")] if table.pot else [Move("risk")]

    def refuse(self, table, verb, words):
        return Refusal("PIG-BANK", "The pot is empty.") if verb == "bank" and not table.pot else None

    def play(self, table, move):
        if move.verb == "risk":
            return Outcome(table, then=(Roll(),))
        banked = tuple(points + table.pot * (seat == self.seat) for seat, points in enumerate(table.banked))
        event = Event("PIG-BANK", "{0:seat} banks {1:#point}.", (self.seat, table.pot))
        return go_on(replace(table, banked=banked, pot=0, turn=1 - self.seat), event)


class Roll(Chance, frozen=True, tag="roll"):
    verb = "roll"

    def prompt(self, table):
        return Prompt("PIG-ROLL", "The die is rolled.")

    def lots(self, table):
        return range(1, 7)

    def play(self, table, move):
        (pips,) = move.args
        pot, turn = (0, 1 - table.turn) if pips == 1 else (table.pot + pips, table.turn)
        event = Event("PIG-ROLL", "A {0}: the pot holds {1}.", (pips, pot))
        return go_on(replace(table, supply=table.supply + table.pot - pot, pot=pot, turn=turn), event)


def next_steps(table):
    return () if max(table.banked) >= table.goal else (Turn(table.turn),)


def go_on(table, *events):
    return Outcome(table, events, next_steps(table))


class Goal(Struct):
    points: int


class Pig(Game):
    id, title, blurb = "pig", "Pig", "Roll again, or bank?"
    verbs = frozenset({"risk", "bank", "roll"})
    end_rule = "PIG-END"
    steps = (Turn, Roll)
    rules = RULES
    editions = Editions({"track": TRACK})

    @property
    def goal(self):
        return self.edition.rows("track", Goal)["goal"].points

    def start(self, options):
        return go_on(Table(self.goal, CHIPS))

    def read(self, data):
        return conform({"goal": self.goal, "supply": CHIPS, **data}, Table)

    def write(self, table):
        return {"supply": table.supply, "banked": table.banked, "pot": table.pot, "turn": table.turn}

    def resume(self, table):
        return next_steps(table)

    def players(self, table):
        return 2

    def sheet(self, table):
        return [ScoreLine("PIG-BANK", "Banked", table.banked)]
