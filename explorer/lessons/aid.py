"""Which rules a player aid holds."""

from collections.abc import Collection
from typing import Any

from engines.core.game import Game
from engines.core.rules import Rule


def extra_topics(game: Game[Any]) -> list[str]:
    """The topics that the basic aid leaves out altogether, such as an expansion's parts."""
    basic = {rule.topic for rule in game.rules.values() if rule.aid}
    topics = (rule.topic for rule in game.rules.values() if not rule.ruling)
    return [topic for topic in dict.fromkeys(topics) if topic and topic not in basic]


def aid_rules(game: Game[Any], extras: Collection[str] = ()) -> list[Rule]:
    return [rule for rule in game.rules.values() if rule.aid or (rule.topic in extras and not rule.ruling)]
