"""What all the actions on the ship have in common."""

from engines.core.phrases import Refusal
from engines.cryo.choice import TurnDecision
from engines.cryo.table import Table

COUNTS = (1, 2, 3)
"""How often a repeatable action can be used in one go."""
PAID = ("CRYO-DEPLOY-5",)


class Action(TurnDecision, frozen=True):
    site: str

    def why_impossible(self, table: Table) -> Refusal | None:
        """Why the action cannot be performed at all, if it cannot."""
        return None


def why_not_count(count: int) -> Refusal | None:
    return (
        None if count in COUNTS else Refusal("CRYO-DEPLOY-6", "This action is used 1 to 3 times in one go.")
    )
