"""A turn in one line, for the log and the tree."""

from collections.abc import Sequence

import htpy as h
from htpy import Node as Html

from engines import CHANCE
from engines.core.language import spoken
from explorer.panels.panel import Panel
from explorer.play.sight import Sight
from explorer.study import Node
from explorer.study.turns import turn_of, turn_title

NAMED = 4
Voice = tuple[Sight, str, tuple[str, ...]]
"""All that the words for a move depend on: who sees it, the language, and the players' names."""


def voice_of(panel: Panel) -> Voice:
    return panel.match.sight, spoken(), panel.screen.study.seats.names


def heading(panel: Panel, node: Node) -> Html:
    study = panel.screen.study
    return panel.dot(turn_of(study, node).seat), h.b[turn_title(study, node)]


def summary(panel: Panel, moves: Sequence[Node]) -> str:
    """What was chosen. A turn that all share, such as a card, goes by its draw."""
    study, sight = panel.screen.study, panel.match.sight
    turn = turn_of(study, moves[0])
    if turn.brisk:
        return ""
    notable = [node for node in moves if node.text.partition(" ")[0] not in study.game.routine]
    told = [node for node in notable if not node.automatic] or [node for node in moves if not node.automatic]
    if turn.seat is None:
        told = [node for node in notable if node.actor == CHANCE][:1] or told
    return " · ".join(sight.move(study, node) for node in (told or moves)[:NAMED])
