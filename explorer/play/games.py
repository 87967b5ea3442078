"""Starting a game to play."""

from collections.abc import Mapping
from typing import Any

from engines.core.game import Game
from engines.core.upgrades import up_to_date
from explorer.study import Study
from explorer.study.seats import Seats

FIRST_OPPONENT = "greedy"


def new_game(
    game: Game[Any], bot: str = FIRST_OPPONENT, options: Mapping[str, Any] = {}, names: tuple[str, ...] = ()
) -> Study:
    """The person has the first seat. With no `bot`, people share the screen."""
    study = Study(game, **options)
    if bot:
        study.seats = Seats(dict.fromkeys(range(1, study.state.players), bot), 0, names=names[:1])
    else:
        study.seats = Seats(view="mover" if game.pacing.has_hands else None, names=names)
    return study


def again(played: Study) -> Study:
    """The same game with the same players, from a new set-up."""
    study = Study(up_to_date(played.game), **played.options or {})
    study.seats = played.seats
    return study
