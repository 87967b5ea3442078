"""Players for any game. They think only about worlds imagined from their own seat's view."""

from collections.abc import Callable
from inspect import signature
from random import Random
from typing import Any

from engines import CHANCE, BadInput, IllegalMove
from engines.core.errors import quoted
from engines.core.input.forms import one_of
from engines.core.input.seeds import checked_seed
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.evaluators import Evaluator, best_evaluator
from explorer.analysis.search import PLAY, Search, SearchLimits, imagined
from explorer.analysis.starts import Position, state_of

Bot = Callable[[State[Any], Random], Move | str]


def random_bot(state: State[Any], rng: Random) -> Move:
    return rng.choice(state.moves())


def greedy_bot(state: State[Any], rng: Random) -> Move:
    """The move that looks best at once, with ties broken by luck."""
    if len(state.options) == 1:
        return state.moves()[0]
    world, evaluator, seat = imagined(state, rng), Evaluator(state.game), state.actor
    assert seat is not None
    moves = evaluator.candidates(world)
    if len(moves) == 1:
        return moves[0]
    return min(moves, key=lambda move: (-evaluator.score(world.play(move), seat).lead, rng.random()))


def search_bot(state: State[Any], rng: Random, progress: Progress = unwatched) -> Move:
    return searched_move(Evaluator(state.game), state, rng, PLAY, progress)


def expert_bot(state: State[Any], rng: Random, progress: Progress = unwatched) -> Move:
    return searched_move(best_evaluator(state.game), state, rng, PLAY, progress)


def searched_move(
    evaluator: Evaluator, state: State[Any], rng: Random, limits: SearchLimits, progress: Progress = unwatched
) -> Move:
    moves = state.moves() if len(state.options) == 1 else evaluator.candidates(imagined(state, rng))
    if len(moves) == 1:
        return moves[0]
    return Search(evaluator, state, rng, progress).best_moves(moves, limits)[0].move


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
    rng = Random(checked_seed(seed))
    while state.actor is not None and not until(state):
        state = state.play(choose(state, bot, rng))
    return state
