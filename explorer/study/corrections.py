"""Telling that something stored is played by a rule that has since been corrected."""

from typing import Any

from engines.core.language import _
from engines.core.rules import Rule
from engines.core.state import State
from engines.core.upgrades import corrected_rules


def corrected_in(state: State[Any]) -> list[Rule]:
    """The corrected rules, without those of an expansion that is not in play."""
    parts = ("", *state.game.guide.parts_in_play(state))
    return [rule for rule in corrected_rules(state.game) if rule.part in parts]


def heading() -> str:
    return _("This keeps the rules that it was made with. Corrected since:")


def correction_notes(*states: State[Any]) -> list[str]:
    """One sentence that names the corrected rules of these states, or none."""
    named = dict.fromkeys(f"{rule.title} [{rule.id}]" for state in states for rule in corrected_in(state))
    return [f"{heading()} {'; '.join(named)}."] if named else []
