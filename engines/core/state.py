"""A moment of a game, as an immutable value."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engines.core.display import svg
from engines.core.errors import BadInput, IllegalMove, quoted
from engines.core.immutable import Immutable
from engines.core.input.forms import tidy
from engines.core.input.plain import plain
from engines.core.language import N_, _
from engines.core.phrases import EVERYONE, Event, Report
from engines.core.steps import CHANCE, CUT_IN, DECISION, EFFECT, Move, Pick, Step

if TYPE_CHECKING:
    import networkx as nx

    from engines.core.game import Game

T = TypeVar("T")
_fraction = lru_cache(maxsize=4096)(Fraction)


class State(Immutable, Struct, Generic[T], frozen=True, eq=False):
    """The table and the steps still pending. Playing a move gives a new state."""

    game: Game[T]
    table: T
    pending: tuple[Any, ...]
    happened: tuple[Event, ...]
    actor: int | None
    """A seat from 0, CHANCE, or None when the game is over."""
    options: Sequence[Any]
    """The legal moves, or at chance the equally likely results of `Chance.lots`."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.table == other.table and self.pending == other.pending

    def __ne__(self, other: object) -> bool:
        return not self == other  # A struct's own would compare identities.

    def __hash__(self) -> int:
        return hash((self.pending, self.scores()))

    def __repr__(self) -> str:
        return f"<{self.game.title}: {self.prompt.text}>"

    def _repr_svg_(self) -> str | None:
        return svg(self)

    def moves(self) -> Sequence[Move]:
        """The legal moves; never empty until the game is over."""
        if self.actor == CHANCE:
            verb = self.pending[0].verb
            return [Move(verb, (lot,)) for lot in dict.fromkeys(self.options)]
        return self.options

    def cut_in(self, seat: int) -> Move | None:
        """Where all act at once, the move by which this seat acts next. It is legal, but `moves` does not list it."""
        if self.actor in (None, CHANCE, seat) or not self.pending[0].is_open_to(self.table, seat):
            return None
        return Move(CUT_IN, (seat,))

    def odds(self) -> dict[Move, Fraction]:
        """At chance, the exact odds of each move. Otherwise empty."""
        if self.actor != CHANCE:
            return {}
        verb, total = self.pending[0].verb, len(self.options)
        return {Move(verb, (lot,)): _fraction(count, total) for lot, count in Counter(self.options).items()}

    def draw(self, pick: Pick) -> Move:
        """At chance, a move drawn by its odds with the caller's randomness, such as `Random().randrange`."""
        lots = self.options
        return Move(self.pending[0].verb, (lots[pick(len(lots))],))

    def play(self, move: Move | str) -> State[T]:
        """The state after a move or its text. Raises IllegalMove."""
        if isinstance(move, str) or not (
            move in self.options if self.actor != CHANCE else self._is_lot(move)
        ):
            move = self.read(move)
            if move.verb == CUT_IN:
                step, *later = self.pending
                return advance(self.game, self.table, (replace(step, seat=move.args[0]), *later), ())
        pending = self.pending
        step = pending[0]
        if step.interruptible and move.verb == self.game.side_action.verb:
            outcome = self.game.side_action.play(self.table, step.seat, move)
            return advance(self.game, outcome.table, outcome.then + pending, outcome.events)
        outcome = step.play(self.table, move)
        return advance(self.game, outcome.table, outcome.then + pending[1:], outcome.events)

    def places(self, move: Move) -> Sequence[str]:
        """The places that one would point at for a legal move, named as the board names its spots."""
        step = self.pending[0]
        if step.interruptible and move.verb == self.game.side_action.verb:
            return self.game.side_action.places(self.table, step.seat, move)
        places: Sequence[str] = step.places(self.table, move)
        return places

    def _is_lot(self, move: Move) -> bool:
        return (
            type(move) is Move
            and move.verb == self.pending[0].verb
            and len(move.args) == 1
            and move.args[0] in self.options
        )

    def read(self, move: Move | str) -> Move:
        """The legal move with this text. Raises IllegalMove."""
        given = str(move)
        text = tidy(self.game.my_box.with_ids(given))
        verb = text.partition(" ")[0]
        for legal in filter(None, map(self.cut_in, range(self.players))) if verb == CUT_IN else self.moves():
            if legal.verb == verb and (str(legal).casefold() == text or str(legal) == given):
                return legal
        raise self._refusal(text)

    def why_not(self, move: Move | str) -> IllegalMove | None:
        """Why this move would be refused, or None if it is legal."""
        try:
            self.read(move)
        except IllegalMove as refusal:
            return refusal
        return None

    def _refusal(self, text: str) -> IllegalMove:
        game = self.game
        verb, *words = text.split() or [""]
        if verb not in game.verbs:
            return IllegalMove(None, _("{0} is not a move.").format(quoted(text)) + self._nearest(text))
        if not self.pending:
            return IllegalMove(game.end_rule, _("The game is over."))
        step = self.pending[0]
        try:
            if step.interruptible and verb == game.side_action.verb:
                refusal = game.side_action.refuse(self.table, step.seat, words)
            else:
                refusal = step.refuse(self.table, verb, words)
        except BadInput as error:
            return IllegalMove(None, str(error)[:1].upper() + str(error)[1:] + self._nearest(text))
        if refusal:
            return IllegalMove(
                refusal.rule,
                game.say(refusal.says, *refusal.args),
                game.rules.with_house_rules(refusal.rule, refusal.also),
            )
        prompt = self.prompt
        if any(move.verb == verb for move in self.moves()):
            reason = _("{0} is not one of the choices.").format(quoted(text)) + self._nearest(text)
        else:
            reason = _("Not now.")
        return IllegalMove(prompt.rule, f"{reason} {prompt.text}")

    def _nearest(self, text: str) -> str:
        near = get_close_matches(text[:80], [str(move) for move in self.moves()], n=3, cutoff=0)
        near = [self.game.my_box.with_names(move) for move in near]
        return " " + _("The nearest legal moves: {0}.").format("; ".join(near)) if near else ""

    @property
    def players(self) -> int:
        return self.game.players(self.table)

    @property
    def graph(self) -> nx.Graph[str]:
        """The game's map as a new networkx graph, which the caller is free to change. Nodes have a "pos"."""
        return self.game.guide.graph(self)

    @property
    def prompt(self) -> Report:
        """Who must decide what, or who has won."""
        game = self.game
        if not self.pending:
            winners, says = self.winners(), N_("The game is over. The win goes to {0:seat+}.")
            return Report(
                game.end_rule, game.say(says, winners) if winners else _("The game is over. Nobody wins.")
            )
        prompt = self.pending[0].prompt(self.table)
        return Report(
            prompt.rule,
            game.say(prompt.says, *prompt.args),
            game.rules.with_house_rules(prompt.rule, prompt.also),
        )

    @property
    def events(self) -> tuple[Report, ...]:
        """What the last move caused."""
        return self.events_for(None)

    def events_for(self, seat: int | None) -> tuple[Report, ...]:
        """The events as that seat saw them, with the pieces that they moved. For None nothing is hidden."""
        reports = []
        for event in self.happened:
            says, motions = event.says, event.motions
            if seat is not None and event.seen_by not in (EVERYONE, seat):
                says, motions = event.others, tuple(replace(motion, face=None) for motion in motions)
            if says:
                ends = (place for motion in motions for place in (motion.path[0], motion.path[-1]))
                places = tuple(dict.fromkeys((*event.at, *ends)))
                text = self.game.say(says, *event.args)
                reports.append(
                    Report(
                        event.rule,
                        text,
                        self.game.rules.with_house_rules(event.rule, event.also),
                        motions,
                        places,
                    )
                )
        return tuple(reports)

    def cited(self) -> set[str]:
        """The ids of all the rules that the last move's events cite."""
        cite = self.game.rules.with_house_rules
        return {rule for event in self.happened for rule in (event.rule, *cite(event.rule, event.also))}

    def scores(self) -> tuple[int, ...]:
        """By seat, as if the game ended now."""
        return self.game.scores(self.table)

    def winners(self) -> tuple[int, ...]:
        """The seats that would win if the game ended now, after any tie-break. There may be none."""
        return self.game.winners(self.table)

    def position(self) -> dict[str, Any]:
        """Everything, as JSON data that `game.position` reads back. It names its edition, and any changed rulings and house rules."""
        return self._with_pending({**self.game.named(), **self.game.write(self.table)})

    def check_seat(self, seat: object) -> None:
        seat = plain(seat)
        if type(seat) is not int or not 0 <= seat < self.players:
            raise BadInput(f"seat: {quoted(seat)} is not a seat from 0 to {self.players - 1}.")

    def view(self, seat: int) -> dict[str, Any]:
        """Only what that seat may know, as JSON data."""
        self.check_seat(seat)
        return self._with_pending(self.game.view(self.table, int(seat)))

    def _with_pending(self, data: dict[str, Any]) -> dict[str, Any]:
        data = {"game": self.game.id, **data}
        if self.pending != self.game.resume(self.table):
            data["pending"] = self.pending
        decoded: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(data))
        return decoded

    def imagine(self, seat: int, pick: Pick) -> State[T]:
        """A state that looks the same to `seat`, with everything it cannot see dealt anew."""
        return advance(self.game, self.game.imagine(self.table, seat, pick), self.pending, ())


def advance(game: Game[T], table: T, steps: tuple[Step[T], ...], events: tuple[Event, ...]) -> State[T]:
    """Carry out steps until one needs a move."""
    pending: tuple[Any, ...] = steps
    while pending:
        step = pending[0]
        step_type = step.step_type
        if step_type == EFFECT:
            outcome = step.run(table)
        elif step_type == DECISION:
            moves = step.moves(table)
            if not moves:
                outcome = step.skip(table)
            elif step.automatic and len(moves) == 1:
                outcome = step.play(table, moves[0])
            else:
                if step.interruptible:
                    moves = (*moves, *game.side_action.moves(table, step.seat))
                return State(game, table, pending, events, step.seat, moves)
        else:
            if lots := step.lots(table):
                return State(game, table, pending, events, CHANCE, lots)
            outcome = step.skip(table)
        table = outcome.table
        events += outcome.events
        pending = outcome.then + pending[1:]
    return State(game, table, (), events, None, ())
