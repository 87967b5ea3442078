"""What must hold of every game, checked move by move in seeded games of random moves."""

import json
import re
import sysconfig
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb
from typing import Any, NamedTuple, TypeVar

import msgspec

from engines.core.catalogue import load
from engines.core.editions import Edition
from engines.core.errors import BadInput, quoted
from engines.core.game import Game
from engines.core.input.seeds import checked_seed
from engines.core.phrases import EVERYONE, Phrase
from engines.core.state import State
from engines.core.steps import CHANCE, Move, Pick
from engines.kit import own_game
from engines.kit.errors import BrokenGame, require
from engines.kit.picks import picks
from engines.kit.table import HIDDEN

Item = TypeVar("Item")
Census = Callable[[State[Any]], object]
USE_CHANCE = "Leave all luck to a Chance step: a game must not use `random`, the time or a changing global."
MIND_TYPES = (
    "Each field must hold what its type says: `tuple[int, ...]` for any number of ints, and `int | None` "
    "if it may be None."
)
MIND_LIMITS = "A step has made a table that the game does not allow, so keep it within that limit."
WRONG_TYPE = re.compile(r"expected .*(, got | of length )|unknown value")
MOVES_TOLD = 12
ONLOOKER = -2


def _choice(items: Sequence[Item], pick: Pick) -> Item:
    return items[pick(len(items))]


def _step(state: State[Any]) -> str:
    return type(state.pending[0]).__name__


def _fingerprint(state: State[Any]) -> bytes:
    try:
        return msgspec.json.encode(state.position())
    except TypeError as error:
        raise BrokenGame(
            f"The position cannot be saved: {error}. Keep to numbers, text, None, tuples and dicts."
        ) from None


def _check_phrase(game: Game[Any], phrase: Phrase) -> None:
    for rule in (phrase.rule, *phrase.also):
        require(
            rule in game.rules, f"{quoted(phrase.says)} cites the rule {rule!r}, which is not in the rules."
        )
    try:
        text = game.say(phrase.says, *phrase.args)
    except (IndexError, KeyError, TypeError, ValueError):
        raise BrokenGame(
            f"The text {phrase.says!r} does not fit its arguments {quoted(phrase.args)}. "
            "Write {0} for the first, {1} for the second, and {0:seat} for a player's name."
        ) from None
    require("{" not in text, f"The text {text!r} has a brace left in it.")


def _check_words(state: State[Any]) -> None:
    for phrase in (*state.happened, *(step.prompt(state.table) for step in state.pending[:1])):
        _check_phrase(state.game, phrase)
    require(all(report.text for report in (state.prompt, *state.events)), "A prompt or an event has no text.")


def _check_moves(state: State[Any], pick: Pick) -> None:
    moves, step = state.moves(), _step(state)
    texts = [str(move) for move in moves]
    if len({text.casefold() for text in texts}) != len(texts):
        twice = max(texts, key=lambda text: [each.casefold() for each in texts].count(text.casefold()))
        raise BrokenGame(
            f"{step} offers {twice!r} twice. Each move needs a text of its own, whatever its case."
        )
    for verb in {move.verb for move in moves}:
        require(
            [verb] == str(verb).casefold().split(),
            f"{step} has the verb {verb!r}. A verb is one word in small letters, and the rest goes in the "
            'arguments: Move("take", (2,)).',
        )
        require(
            verb in state.game.verbs, f"{step} has the verb {verb!r}, which is not among the game's verbs."
        )
    if state.actor == CHANCE:
        odds = state.odds()
        require(
            list(odds) == list(moves) and sum(odds.values()) == 1, f"The odds of {step} do not add up to 1."
        )
    move = _choice(moves, pick)
    # An author's argument, such as the tuple (1, 2), may have to be typed just as it prints.
    typed = str(move) if isinstance(state.game, own_game.Game) else str(move).upper()
    require(state.why_not(typed) is None, f"The move {str(move)!r} cannot be typed.")
    require(state.game.describe(state, move), f"The move {str(move)!r} has no description.")


def _check_refusals(state: State[Any], pick: Pick, earlier: Sequence[str]) -> None:
    """Moves from elsewhere in the game are refused by a rule, and nonsense is refused somehow."""
    moves = state.moves()
    texts, verbs, move = (
        {str(each).casefold() for each in moves},
        {each.verb for each in moves},
        _choice(moves, pick),
    )
    alike = [str(move), *(text for text in earlier if text.split()[0] in verbs)]
    real = [_choice(among, pick) for among in (earlier or alike, earlier or alike, alike, alike, alike)]
    for text in (*real, move.verb, f"{move.verb} ? ?", f"{move.verb} -1", f"{move} 99 x"):
        with _explained(lambda: f"It happened when somebody typed {text!r}, which may be anything."):  # noqa: B023
            refusal = state.why_not(text)
        require((refusal is None) == (text.casefold() in texts), f"{text!r} is wrongly accepted or refused.")
        if refusal and text in real:
            require(
                {refusal.rule, *refusal.also} <= state.game.rules.keys(),
                f"The refusal of {text!r} cites {refusal.rule!r}, which is not in the rules.",
            )
            require(refusal.reason and "{" not in refusal.reason, f"The refusal of {text!r} is not in words.")


def _check_position(state: State[Any]) -> None:
    known = {*state.game.steps, *(step for rule in state.game.house_rules_in_force for step in rule.steps)}
    for step in state.pending:
        require(
            type(step) in known,
            f"The game does not know the step {type(step).__name__}. List its class in `steps`.",
        )
    try:
        again = state.game.position(json.loads(_fingerprint(state)))
    except BadInput as error:
        if error.__cause__:
            raise error.__cause__ from None
        advice = MIND_TYPES if WRONG_TYPE.search(str(error)) else MIND_LIMITS
        raise BrokenGame(f"A saved position does not open again: {error} {advice}") from None
    if not (again == state and not again != state and hash(again) == hash(state)):
        raise BrokenGame(
            "A saved position opens as another one. Give each field its exact type, and let next_step depend on "
            f"the table alone. {_difference(state, again)}"
        )
    # An author's moves may come in the order of a set.
    order = set if isinstance(state.game, own_game.Game) else list
    require(
        order(again.moves()) == order(state.moves()), f"The same position gives other moves. {USE_CHANCE}"
    )


def _difference(first: State[Any], second: State[Any]) -> str:
    for name in getattr(first.table, "__struct_fields__", ()):
        if (one := getattr(first.table, name)) != (other := getattr(second.table, name)):
            return f"`{name}` is {quoted(one)}, and then {quoted(other)}."
    return f"The steps are {first.pending}, and then {second.pending}."


def _check_view(state: State[Any], pick: Pick) -> None:
    """Two states that a seat cannot tell apart give it the same view and the same imagined worlds."""
    seat, game = pick(state.players), state.game
    twin = state.imagine(seat, pick)
    require(twin == state or game.has_secrets, "It has secrets, but does not say so.")
    require(
        game.view(twin.table, seat) == game.view(state.table, seat),
        f"A guess changes what seat {seat} can see. {_difference(state, twin)}",
    )
    require(
        twin.view(seat) == state.view(seat),
        f"What comes next gives a secret away to seat {seat}: every seat sees the pending steps and their fields.",
    )
    require(
        twin.imagine(seat, picks(1)) == state.imagine(seat, picks(1)),
        f"A guess depends on more than `pick` and what seat {seat} sees.",
    )
    if state.actor == seat:
        require(
            set(twin.moves()) == set(state.moves()), f"The moves of seat {seat} show what it may not see."
        )
    if isinstance(game, own_game.Game):
        _check_own_secrets(game, state, twin, seat, pick)


def _check_own_secrets(
    game: own_game.Game, state: State[Any], twin: State[Any], seat: int, pick: Pick
) -> None:
    hidden = msgspec.json.encode(HIDDEN)
    for world in (twin, state.imagine(ONLOOKER, pick)):
        require(
            _fingerprint(world).count(hidden) <= _fingerprint(state).count(hidden),
            f"guess must replace every HIDDEN, but it gave {world.table!r}.",
        )
    require(
        twin.scores()[seat] == state.scores()[seat],
        f"The score of seat {seat} depends on what is hidden from it. Score a thing once it has been shown.",
    )
    for viewer in (None, seat, ONLOOKER):
        game.picture(state.table, viewer)


def _check_secret_move(state: State[Any], move: Move, pick: Pick) -> None:
    """The other seats cannot tell a secret move from another with its verb, and a move that is no secret shows."""
    game, step, name = state.game, state.pending[0], _step(state)
    viewer, own = step.seen_by(state.table, move), isinstance(game, own_game.Game)
    others = [each for each in state.moves() if each != move and (own or each.verb == move.verb)]
    if not others or (viewer == EVERYONE and not (own and game.has_secrets)):
        return
    other = _choice(others, pick)
    first, second = state.play(move), state.play(other)
    for seat in set(range(state.players)) - {viewer}:
        alike = first.view(seat) == second.view(seat)
        if viewer == EVERYONE:
            require(
                not alike or first == second or seat == state.actor,
                f"The table hides from seat {seat} whether {name} was {str(move)!r} or {str(other)!r}, "
                "but the log tells it. If it is a secret, give the step `secret = True`. If everyone sees it, "
                "keep it in a field that `hide` leaves alone, such as a tuple of the cards played.",
            )
        elif alike:
            require(first.events_for(seat) == second.events_for(seat), "An event gives a secret move away.")
        elif move.verb == other.verb:
            # In a game of one's own, a later step may show it at once.
            one, two = (step.play(state.table, each) for each in (move, other))
            require(
                own and (game.view(one.table, seat), one.then) == (game.view(two.table, seat), two.then),
                f"The view of seat {seat} gives a secret move away: {str(move)!r} of {name}. "
                "Hide what it changes, and show it in a later step, such as an Effect.",
            )


def _check_play(state: State[Any], move: Move) -> None:
    before, first = _fingerprint(state), state.play(move)
    require(
        _fingerprint(state) == before,
        f"{_step(state)} changes the table that it is given, so undo would not work. "
        "Copy a list or a dict before changing it, and return `table.replace(...)`.",
    )
    require(
        state.play(str(move)) == first, f"The move {str(move)!r} has another result each time. {USE_CHANCE}"
    )


def _hides_something(state: State[Any]) -> bool:
    pick = picks(0)
    return any(state.imagine(seat, pick) != state for seat in range(state.players))


def _in_words(error: Exception) -> str:
    """With the last line of the author's own code that it came through."""
    libraries = (str(Path(__file__).parents[1]), sysconfig.get_path("stdlib"))
    frames = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
    own = [(code, line) for code, line in frames if not code.co_filename.startswith(libraries)]
    code, line = (own or frames)[-1]
    text = f"{type(error).__name__} in {code.co_qualname}, line {line}: {str(error).rstrip('.')}."
    if isinstance(error, AttributeError) and "immutable" in str(error):
        return f"{text} A table never changes: return `table.replace(...)` instead."
    if isinstance(error, TypeError) and "item assignment" in str(error):
        return f"{text} `kit.put(items, index, item)` gives a changed copy."
    if isinstance(error, TypeError) and "required argument 'seat'" in str(error):
        return f"{text} A Decision is made with the seat that decides, as in `Turn(0)`."
    if isinstance(error, TypeError) and "Extra positional" in str(error):
        return f'{text} A Move or an Event takes its arguments in one tuple: Move("take", (2, 1)).'
    return text if own else f"{type(error).__name__}: {str(error).rstrip('.')}."


@contextmanager
def _explained(context: Callable[[], str]) -> Iterator[None]:
    try:
        yield
    except BrokenGame as error:
        raise BrokenGame(f"{error}\n{context()}".strip()) from error.__cause__
    except Exception as error:
        raise BrokenGame(f"{_in_words(error)}\n{context()}".strip()) from error


class Playout(NamedTuple):
    end: State[Any]
    moves: int
    hid_something: bool


def _playout(state: State[Any], seed: int, census: Census | None, thorough: float, limit: int) -> Playout:
    """Play at random to the end. The costly checks run on the share `thorough` of the states."""
    pick, played, recent, hid = picks(seed), list[str](), deque[str](maxlen=200), False

    def context() -> str:
        told = "; ".join(["..."] * (len(played) > MOVES_TOLD) + played[-MOVES_TOLD:])
        return f"Found after the moves: {told}" if played else "Found at the start."

    with _explained(context):
        pieces, players = census and census(state), state.players
        require(pieces or not census, "The census counts nothing.")
        while state.actor is not None:
            require(len(played) < limit, f"The game did not end within {limit:,} random moves.")
            if not isinstance(seat := getattr(state.pending[0], "seat", 0), int) or not 0 <= seat < players:
                raise BrokenGame(
                    f"{_step(state)} is for seat {seat!r}, but the {players} seats are 0 to {players - 1}."
                )
            move = state.draw(pick) if state.actor == CHANCE else _choice(state.moves(), pick)
            if pick(1000) < 1000 * thorough:
                _check_words(state)
                _check_moves(state, pick)
                _check_play(state, move)
                _check_refusals(state, pick, recent)
                _check_position(state)
                _check_view(state, pick)
                _check_secret_move(state, move, pick)
            played.append(str(move))
            recent.append(str(move))
            state = state.play(move)
            for event in state.happened if not state.cited() <= state.game.rules.keys() else ():
                _check_phrase(state.game, event)
            require(
                state.players == players,
                f"There were scores for {players} seats, and now for {state.players}.",
            )
            if census and census(state) != pieces:
                raise BrokenGame(f"The census changed from {quoted(pieces)} to {quoted(census(state))}.")
            hid = hid or (state.game.has_secrets and _hides_something(state))
        scores = state.scores()
        require(
            not state.moves() and len(scores) == players, "The end has moves left, or lacks a seat's score."
        )
        require(all(scores[seat] == max(scores) for seat in state.winners()), "A winner lacks the top score.")
        _check_words(state)
        _check_position(state)
        _check_view(state, pick)
    return Playout(state, len(played), hid)


class Checked(NamedTuple):
    title: str
    playouts: list[Playout]

    def __repr__(self) -> str:
        lengths = [each.moves for each in self.playouts]
        span = " to ".join(map(str, sorted({min(lengths), max(lengths)})))
        return f"{self.title}: nothing wrong in {len(lengths)} random games of {span} moves."


def _start_of(game: object, options: dict[str, Any]) -> State[Any]:
    if isinstance(game, type) and issubclass(game, Game):
        game = game(Edition(game.id, game.editions, {}), {})
    if isinstance(game, State):
        return game
    assert isinstance(game, Game)
    first, *others = (game.new(**options) for _try in range(5))
    require(all(each == first for each in others), f"Each new game starts differently. {USE_CHANCE}")
    require(first.actor is not None, "The game is over before it starts: next_step returned None.")
    return first


def check_game(
    game: type[Game[Any]] | Game[Any] | State[Any] | str,
    games: int = 20,
    *,
    seed: int = 0,
    census: Census | None = None,
    thorough: float = 1,
    limit: int = 2000,
    secrets: bool = True,
    **options: Any,
) -> Checked:
    """Play random games, and raise `BrokenGame` at the first thing that is wrong.

    `census(state)` counts the pieces and must never change. `thorough` is the share of states that get every
    check, and `limit` the most moves of a game. A game that has secrets must hide something at some point,
    unless `secrets` says that none arise. `options` are those of `game.new`.
    """
    game = load(game) if isinstance(game, str) else game
    if not (isinstance(game, Game | State) or (isinstance(game, type) and issubclass(game, Game))):
        raise BadInput(
            f"check_game needs a subclass of kit.Game, a game, its name or a state, not {quoted(game)}."
        )
    seed = checked_seed(seed)
    if not games >= 1:
        raise BadInput(f"games: {quoted(games)} is not 1 or more.")
    with _explained(lambda: ""):
        start = _start_of(game, options)
    playouts = [_playout(start, seed + number, census, thorough, limit) for number in range(games)]
    require(
        any(each.hid_something for each in playouts) or not (secrets and start.game.has_secrets),
        "It claims secrets, but hides nothing.",
    )
    return Checked(start.game.title, playouts)
