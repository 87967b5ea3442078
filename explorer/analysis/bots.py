"""Players for any game. They think only about worlds imagined from their own seat's view."""

from collections.abc import Callable, Sequence
from inspect import signature
from operator import itemgetter
from random import Random
from typing import Any

from engines import CHANCE, BadInput, IllegalMove
from engines.core.errors import quoted
from engines.core.input.forms import one_of
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.coach.expert import expert_bot, imagined
from explorer.analysis.starts import Position, state_of

Bot = Callable[[State[Any], Random], Move | str]
Line = tuple[Move, ...]
WORLDS = 3
CANDIDATES = 8
BEAM = 3
DEPTH = 8


def random_bot(state: State[Any], rng: Random) -> Move:
    return rng.choice(state.moves())


def greedy_bot(state: State[Any], rng: Random) -> Move:
    """The move that looks best at once."""
    if len(state.options) == 1:
        return state.moves()[0]
    return _by_worth(imagined(state, rng), rng)[0]


def search_bot(state: State[Any], rng: Random, progress: Progress = unwatched) -> Move:
    """The move whose best follow-up looks best."""
    if len(state.options) == 1:
        return state.moves()[0]
    world = imagined(state, rng)
    moves = _by_worth(world, rng)[:CANDIDATES]
    return moves[0] if len(moves) == 1 else searched(world, moves, rng, progress)[0][1][0]


BOTS: dict[str, Bot] = {
    "random": random_bot,
    "greedy": greedy_bot,
    "search": search_bot,
    "expert": expert_bot,
}


def bot_for(bot: str | Bot) -> Bot:
    """One of `BOTS` by its name, or a function that can be called as a bot."""
    if not callable(bot):
        return BOTS[one_of(bot, BOTS, "bot")]
    try:
        signature(bot).bind("state", "rng")
    except TypeError:
        raise BadInput(f"The bot {bot_name(bot)} must take two arguments, (state, rng).") from None
    return bot


def bot_name(bot: str | Bot) -> str:
    if isinstance(bot, str):
        return bot
    own = getattr(bot, "__name__", type(bot).__name__)
    return next((name for name, known in BOTS.items() if known is bot), own)


def move_of(bot: Bot, state: State[Any], rng: Random, progress: Progress = unwatched) -> Move:
    """A user's bot gets an imagined world and luck of its own, so that it can learn no secret and no draw."""
    if bot is search_bot:
        return search_bot(state, rng, progress)
    if bot is expert_bot:
        return expert_bot(state, rng, progress)
    if bot is random_bot:
        return random_bot(state, rng)
    if bot is greedy_bot:
        return greedy_bot(state, rng)
    own = Random(rng.getrandbits(64))
    move = bot(imagined(state, own), own)
    if not isinstance(move, Move | str):
        raise BadInput(f"The bot {bot_name(bot)} must return a move or its text, not {quoted(move)}.")
    try:
        return state.read(move)
    except IllegalMove as refusal:
        reason = f"The bot {bot_name(bot)} chose {quoted(str(move))}. {refusal.reason}"
        raise IllegalMove(refusal.rule, reason, refusal.also) from None


def choose(
    state: Position, bot: str | Bot = "search", rng: Random | None = None, progress: Progress = unwatched
) -> Move:
    """A bot's move, or at chance a fair draw."""
    state, rng = state_of(state, "choose"), rng or Random()
    if state.actor is None:
        raise BadInput("The game is over, so there is no move to choose.")
    if state.actor == CHANCE:
        return state.draw(rng.randrange)
    return move_of(bot_for(bot), state, rng, progress)


def play_on(
    state: State[Any], until: Callable[[State[Any]], bool], seed: int = 0, bot: str = "greedy"
) -> State[Any]:
    """Let a bot play every seat until a condition holds or the game is over."""
    rng = Random(seed)
    while state.actor is not None and not until(state):
        state = state.play(choose(state, bot, rng))
    return state


def _by_worth(state: State[Any], rng: Random) -> list[Move]:
    """The shortlist, best first, with ties broken by luck."""
    game, seat = state.game, state.actor
    assert seat is not None
    moves = list(game.shortlist(state))
    if len(moves) > 1:
        moves.sort(key=lambda move: (-game.worth(state.play(move), seat), rng.random()))
    return moves


def searched(
    world: State[Any], moves: Sequence[Move], rng: Random, progress: Progress
) -> list[tuple[float, Line]]:
    """Each move's value and best line. All moves meet the same luck, so that luck does not choose."""
    totals, lines = [0.0] * len(moves), []
    for round_ in range(WORLDS):
        here, luck = imagined(world, rng) if round_ else world, rng.random()
        for number, move in enumerate(moves):
            progress(round_ * len(moves) + number, WORLDS * len(moves))
            value, line = _best_line(here, move, luck)
            totals[number] += value / WORLDS
            if not round_:
                lines.append(line)
    return sorted(zip(totals, lines, strict=True), key=itemgetter(0), reverse=True)


def _best_line(state: State[Any], first: Move, luck: float) -> tuple[float, Line]:
    """A beam search through the seat's own moves, until the game is at rest."""
    game, seat, rng = state.game, state.actor, Random(luck)
    assert seat is not None
    beam: list[tuple[float, Line, State[Any]]] = [(0.0, (first,), state.play(first))]
    ends: list[tuple[float, Line]] = []
    for depth in range(DEPTH + 1):
        longer = []
        for _worth, line, here in beam:
            for _move in range(DEPTH * 4):
                if here.actor in (None, seat) or game.at_rest(here, seat):
                    break
                here = here.play(
                    here.draw(rng.randrange) if here.actor == CHANCE else _by_worth(here, rng)[0]
                )
            if here.actor != seat or depth == DEPTH or game.at_rest(here, seat):
                ends.append((game.worth(here, seat), line))
                continue
            for move in game.shortlist(here):
                after = here.play(move)
                longer.append((game.worth(after, seat), (*line, move), after))
        beam = sorted(longer, key=itemgetter(0), reverse=True)[:BEAM]
    return max(ends, key=itemgetter(0))
