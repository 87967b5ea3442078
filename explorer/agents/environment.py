"""A game as a PettingZoo AEC environment. Draws are made inside it, from its seed."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import engines
from engines import CHANCE, BadInput
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.input.forms import conform, one_of
from engines.core.input.seeds import checked_seed
from engines.core.state import State
from explorer.agents.actions import Actions, Choice
from explorer.agents.observations import LIMIT, SIZE, Observation, observe
from explorer.agents.policies import Policy, PolicyBot, take

RENDER_MODES = ("ansi", "human")


class GameEnv(AECEnv):  # type: ignore[misc]
    """`game_state` hides nothing, so it is not for a policy."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": list(RENDER_MODES), "is_parallelizable": False}

    def __init__(self, start: State[Any], max_moves: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = self.metadata | {"name": f"{start.game.id.replace('-', '_')}_v0"}  # type: ignore[misc]
        self.render_mode, self.game_state = render_mode, start
        self._start, self._max_moves, self._luck = start, max_moves, Random()
        self._actions = Actions(start)
        self.actions = self._actions.names
        self.possible_agents = [f"player_{seat}" for seat in range(start.players)]
        count = len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LIMIT, LIMIT, (SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may hold a "state" of this game to play on from."""
        start = (options or {}).get("state", self._start)
        if not isinstance(start, State) or (start.game.id, start.players) != (
            self._start.game.id,
            self._start.players,
        ):
            raise BadInput(f"options: {quoted(start)} is not a state of this game, with as many players.")
        if seed is not None:
            self._luck.seed(checked_seed(seed))
        self.agents, self._moves = list(self.possible_agents), 0
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._arrive(start)

    def _arrive(self, state: State[Any]) -> None:
        while state.actor == CHANCE:
            state = state.play(state.draw(self._luck.randrange))
        over = state.actor is None
        cut_short = not over and self._moves >= self._max_moves
        self.game_state = state
        self._choice = None if over or cut_short else Choice(self._actions, state)
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(self.agents, cut_short)
        if state.actor is not None:
            self.agent_selection = self.possible_agents[state.actor]
            return
        winners = state.winners()
        is_draw = not winners or len(winners) == state.players > 1
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = 0.0 if is_draw else 1.0 if seat in winners else -1.0
            self.infos[agent] = {"score": state.scores()[seat]}
        self._accumulate_rewards()

    def step(self, action: Any) -> None:
        if not self._choice:
            self._was_dead_step(action)
        elif move := take(action, self._choice, self._actions, self.game_state):
            self._moves += 1
            self._arrive(self.game_state.play(move))
            if self.render_mode == "human":
                self.render()

    def observe(self, agent: str) -> Observation:
        seat, state = self.possible_agents.index(agent), self.game_state
        return observe(state, seat, self._actions, self._choice if seat == state.actor else None)

    def render(self) -> str | None:
        """The latest events and the prompt, with nothing hidden."""
        text = "\n".join(map(str, (*self.game_state.events, self.game_state.prompt)))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def bot(self, policy: Policy) -> PolicyBot:
        """For a match or a simulation, from a function that gives an action for an observation."""
        if not callable(policy):
            raise BadInput(f"policy: {quoted(policy)} is not a function from an observation to an action.")
        return PolicyBot(policy, self._actions)


def env(
    game: str | Game[Any],
    players: int | None = None,
    *,
    max_moves: int = 10_000,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """The environment of a game or its name. `options` are those of `game.new`."""
    game = engines.load(game) if isinstance(game, str) else game
    if not isinstance(game, Game):
        raise BadInput(f"env needs a game or its name, not {quoted(game)}.")
    if players is not None and "players" in game.Options.__struct_fields__:
        options["players"] = players
    start = game.new(**{**game.pacing.untimed_options, **options})
    if players is not None and conform(players, int, "players") != start.players:
        raise BadInput(f"players: {game.title} is for {start.players}.")
    if (max_moves := conform(max_moves, int, "max_moves")) < 1:
        raise BadInput(f"max_moves: {max_moves} is not 1 or more.")
    mode = render_mode and one_of(render_mode, RENDER_MODES, "mode", "render_mode")
    return OrderEnforcingWrapper(GameEnv(start, max_moves, mode))
