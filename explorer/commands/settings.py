"""The flags that say how a game is played: --edition, --ruling and --house-rule."""

from argparse import Namespace
from typing import Any

import engines
from engines import BadInput
from engines.core.game import Game, read_state
from engines.core.input.forms import inside, one_of
from engines.core.state import State
from explorer.study.files import unnamed


def pairs(flag: str, texts: list[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in texts:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not (name and equals and value):
            raise BadInput(f"{flag}: expected NAME=VALUE, got {text!r}.")
        if found.setdefault(name, value) != value:
            raise BadInput(f"{flag}: {name} is given twice, as {found[name]} and as {value}.")
    return found


def _with_house_rules(game: Game[Any], texts: list[str]) -> Game[Any]:
    """Those that the game has already stay, unless they are named."""
    given = pairs("--house-rule", texts)
    try:
        game.with_house_rules(given)
    except BadInput as error:
        cause = (
            str(error).removeprefix("house_rules").replace(".", " ", str(error).startswith("house_rules."))
        )
        raise BadInput(f"--house-rule{cause}") from None
    named = {one_of(name, game.house_rules, "house rule"): value for name, value in given.items()}
    return game.with_house_rules(game.chosen_house_rules | named)


def named_game(args: Namespace) -> Game[Any]:
    game = engines.load(args.game, args.edition, pairs("--ruling", args.ruling))
    return _with_house_rules(game, args.house_rule)


def under_flags(state: State[Any], args: Namespace) -> State[Any]:
    """A stored position, with the flags laid over its own setting."""
    game = state.game
    edition = engines.load(game.id, args.edition).edition if args.edition else game.edition
    other = game.with_edition(edition, {**game.rulings, **pairs("--ruling", args.ruling)})
    other = _with_house_rules(other, args.house_rule)
    if other.named() == game.named():
        return state
    with inside(args.game):
        return read_state(other, unnamed(other.my_box.carried_over(state)))
