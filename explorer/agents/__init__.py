"""The games as PettingZoo environments. It needs the `agents` extra."""

try:
    from explorer.agents.environment import env
except ModuleNotFoundError as error:
    error.add_note('explorer.agents needs the extra "agents": pip install "rules-explorer[agents]"')
    raise

__all__ = ["env"]
