"""The part of a score pad for house rules of one's own, whose points the players count themselves.

Such a rule may score anything on the table, and a pad knows only what it asks for.
"""

from typing import Any

from engines.core.game import Game, ScoreLine
from engines.core.house_rules import TOPIC, HouseRule
from engines.core.language import N_, _
from explorer.boards.helper import Filled, Part, for_each

SIDES = {"won": N_("{0}: points won"), "lost": N_("{0}: points lost")}


def counted_by_hand(game: Game[Any]) -> list[HouseRule]:
    own = (rule for rule in game.house_rules_in_force if type(rule) not in game.shipped_house_rules)
    return [rule for rule in own if rule.overrides("points", "bonus")]


def house_parts(game: Game[Any], filled: Filled) -> list[Part]:
    rows = [
        for_each(game, filled, f"house-{rule.name}-{side}", _(title).format(_(rule.title)))
        for rule in counted_by_hand(game)
        for side, title in SIDES.items()
    ]
    return [Part(_(TOPIC), filled.seats, rows)] if rows else []


def counted_lines(game: Game[Any], filled: Filled) -> list[ScoreLine]:
    def points(rule: HouseRule, seat: int) -> int:
        won, lost = (filled.count(f"house-{rule.name}-{side}-{seat}") for side in SIDES)
        return won - lost

    return [
        ScoreLine(rule.rule, _(rule.title), tuple(points(rule, seat) for seat in filled.seats))
        for rule in counted_by_hand(game)
    ]
