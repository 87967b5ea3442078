"""Each seat's chance to win."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from engines.core.game import Game
from engines.core.input.plain import plain_arguments
from engines.core.language import _
from engines.core.phrases import listed
from engines.core.state import State
from explorer.analysis.coach.model import model_of
from explorer.analysis.playouts import is_untrained, prospects
from explorer.analysis.starts import Position, state_of

WORLDS = 8


@dataclass(frozen=True, eq=False)
class Chances(Sequence[float]):
    """By seat. A shared win counts in part, and where nobody may win they add up to less than 1."""

    shares: tuple[float, ...]
    assumes: str
    """What play they were learned from."""
    doubt: str
    """Why to trust them less here, or ""."""

    def __getitem__(self, index: Any) -> Any:
        return self.shares[index]

    def __len__(self) -> int:
        return len(self.shares)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chances | tuple) and self.shares == tuple(other)

    def __hash__(self) -> int:
        return hash(self.shares)

    def __repr__(self) -> str:
        return repr(self.shares)


def worlds_of(state: State[Any], seat: int | None) -> list[State[Any]]:
    """States that look the same to the seat. They are the same each time, and depend on nothing hidden."""
    if seat is None or state.actor is None or not state.game.has_secrets:
        return [state]
    pick = Random(0).randrange
    return [state.imagine(seat, pick) for _world in range(WORLDS)]


def by_seat(rows: Iterable[Iterable[float]]) -> tuple[float, ...]:
    """The mean of each column."""
    return tuple(map(fmean, zip(*rows, strict=True)))


def shares_seen(state: State[Any], seat: int | None) -> tuple[float, ...]:
    if is_untrained(state.game):
        return by_seat(prospects(world, n).wins for n, world in enumerate(worlds_of(state, seat)))
    model = model_of(state.game)
    return by_seat(model.forecast(world, seat).chances for world in worlds_of(state, seat))


def assumed_play(game: Game[Any]) -> str:
    if is_untrained(game):
        return _("The chances assume best play where the game can be solved, and otherwise random moves.")
    if not (games := model_of(game).learned.games):
        return _("Nothing has been learned for this game, so the chances follow the score alone.")
    text = _("The chances assume equal players, like the quick bots in whose {0:,} games they were learned.")
    return text.format(games)


def unmeasured(state: State[Any]) -> str:
    """Why to trust the chances less here, or ""."""
    game = state.game
    kinds = []
    if game.edition.corrections:
        kinds.append(_("an edition of your own"))
    if game.edition.changed_rulings(game.rulings):
        kinds.append(_("other rulings"))
    if game.chosen_house_rules:
        kinds.append(_("house rules"))
    kinds += game.judge.unmeasured(state.table)
    notes = [_(game.judge.caveat)] if game.judge.caveat else []
    if kinds:
        notes.append(_("The chances were not measured with {0}, so trust them less.").format(listed(kinds)))
    return " ".join(notes)


@plain_arguments
def chances(state: Position, seat: int | None = None) -> Chances:
    """From what `seat` can see, or with all cards open."""
    state = state_of(state, "chances")
    if seat is not None:
        state.check_seat(seat)
    return Chances(shares_seen(state, seat), assumed_play(state.game), unmeasured(state))
