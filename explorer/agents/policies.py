"""Taking an agent's action, in an environment or as a bot."""

from collections.abc import Callable
from operator import index
from random import Random
from typing import Any

from engines import BadInput, IllegalMove
from engines.core.errors import quoted
from engines.core.state import State
from engines.core.steps import Move
from explorer.agents.actions import Actions, Choice
from explorer.agents.observations import Observation, observe

Policy = Callable[[Observation], Any]


def take(action: Any, choice: Choice, actions: Actions, state: State[Any]) -> Move | None:
    """Raises IllegalMove for an action that the mask rules out, with its rule if it is a move."""
    try:
        name = actions.names[range(len(actions.names)).index(number := index(action))]
    except (TypeError, ValueError):
        raise BadInput(
            f"action: {quoted(action)} is not a number from 0 to {len(actions.names) - 1}."
        ) from None
    if number in choice.legal():
        return choice.take(number)
    refusal = None if choice.so_far else state.why_not(name)
    reason = f"The mask rules out action {number}, {name!r}. {refusal.reason if refusal else ''}".strip()
    raise IllegalMove(refusal.rule if refusal else None, reason)


class PolicyBot:
    """It asks the policy until its actions make a move. Workers can have it if they can have the policy."""

    def __init__(self, policy: Policy, actions: Actions) -> None:
        self._policy, self._actions = policy, actions
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, state: State[Any], rng: Random) -> Move:
        assert state.actor is not None
        choice, move = Choice(self._actions, state), None
        while move is None:
            action = self._policy(observe(state, state.actor, self._actions, choice))
            move = take(action, choice, self._actions, state)
        return move
