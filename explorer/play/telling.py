"""A turn in one sentence."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import Any

from engines.core.game import Game
from engines.core.language import spoken
from engines.core.phrases import Report, listed
from explorer.lessons.playing import guide_for
from explorer.play.moments import Moment
from explorer.play.second_person import said_to

LOOK_BACK = 200
OPENERS = ("You", "Your", "It", "Its", "The", "That", "A", "An", "No", "Nobody", "Nothing")
"""English words that are capitalised only to begin a sentence."""


def turns_back(moment: Moment) -> Iterator[list[Moment]]:
    """The moves of each turn up to this one, the latest turn first."""
    for _number, moves in groupby(moment.back(), lambda each: each.turn_number):
        yield list(moves)[::-1]


def that_matter(game: Game[Any], moves: Sequence[Moment]) -> list[Report]:
    """Their events, without the game's bookkeeping."""
    minor = guide_for(game.id).minor
    events = [event for move in moves for event in move.events]
    return [event for event in events if event.rule not in minor]


def sentence(texts: Iterable[str], names: Collection[str]) -> str:
    """What one player does in a row becomes one clause. Only English is joined so: Korean has its verbs last."""
    counted = ((text, len(list(same))) for text, same in groupby(texts))
    clauses = [text if count == 1 else f"{text.removesuffix('.')} (×{count})." for text, count in counted]
    if spoken() != "en" or not clauses:
        return " ".join(clauses)

    def subject(clause: str) -> str:
        return max((name for name in names if clause.startswith(name + " ")), key=len, default="")

    parts = []
    for name, group in groupby((clause.removesuffix(".") for clause in clauses), subject):
        if name:
            parts.append(f"{name} {listed([clause[len(name) + 1 :] for clause in group])}")
        else:
            parts += group
    first, *others = parts
    lowered = (part[0].lower() + part[1:] if part.partition(" ")[0] in OPENERS else part for part in others)
    return "; ".join([first, *lowered]) + "."


def addressed(game: Game[Any], text: str, you: int | None) -> str:
    return said_to(game.name("seat", you), text) if you is not None and spoken() == "en" else text


def tell(game: Game[Any], players: int, moves: Sequence[Moment], you: int | None = None) -> str:
    names = ["You", *(game.name("seat", seat) for seat in range(players))]
    return sentence((addressed(game, event.text, you) for event in that_matter(game, moves)), names)


def since_last_choice(moment: Moment, seats: Collection[int]) -> list[list[Moment]]:
    """By turn, what has happened since one of these seats last chose. If others have had turns since, only those."""
    moves = []
    for move in islice(moment.back(), LOOK_BACK):
        if move.broken or move.is_edit or move.turn.stage != moment.turn.stage:
            break
        moves.append(move)
        if move.actor in seats and not move.automatic and any(each.events for each in moves):
            break
    turns = [list(group) for _number, group in groupby(moves[::-1], lambda each: each.turn_number)]
    turns = [
        [
            move
            for move in turn
            if move.actor in seats or (move.parent and move.parent.actor in seats and move.automatic)
        ]
        if turn[0].turn.simultaneous
        else turn
        for turn in turns
        if turn[0].turn_number or turn[0].turn.simultaneous
    ]
    return [turn for turn in turns if turn]
