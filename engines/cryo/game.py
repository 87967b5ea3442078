"""Cryo: its rules, as a `Game`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from engines.core.editions import Edition, Editions
from engines.core.game import Game, ScoreLine
from engines.core.house_rules import HouseRule
from engines.core.language import N_
from engines.core.rules import RuleBook
from engines.core.state import State
from engines.core.steps import Move, Outcome, Pick, Step
from engines.core.turns import Turn
from engines.cryo import scoring
from engines.cryo import turn as turns
from engines.cryo.analysis.features import CryoJudge
from engines.cryo.analysis.questions import QUESTIONS
from engines.cryo.cards.deck import CARDS
from engines.cryo.components.box import CryoBox
from engines.cryo.formats import hidden, positions, words
from engines.cryo.house_rules import HOUSE_RULES
from engines.cryo.modifier import CryoRule
from engines.cryo.resources.scrapping import SCRAP
from engines.cryo.setup import set_up
from engines.cryo.steps import STEPS
from engines.cryo.support import CryoEditor, CryoGuide, CryoMyBox, CryoPacing, CryoStrategy
from engines.cryo.table import Table

HERE = Path(__file__).parent


class Options(Struct, frozen=True):
    players: Annotated[int, Meta(ge=2, le=4, title=N_("Players"), examples=[2, 3, 4])] = 2


class Cryo(Game[Table]):
    id = "cryo"
    title = "Cryo"
    blurb = N_(
        "Send drones into a crashed colony ship, wake your crew, and get them underground before sunset."
    )
    verbs = frozenset(words.MOVES)
    steps = STEPS
    rules = RuleBook.read(HERE / "rules.toml")
    editions = Editions(
        HERE / "editions/1.toml", HERE / "editions/2.toml", spare_rows=HERE / "spare_rows.toml"
    )
    shipped_house_rules = HOUSE_RULES
    house_rule_base = CryoRule
    end_rule = "CRYO-SCORE-7"
    Options = Options
    questions = QUESTIONS
    judge = CryoJudge()
    editor = CryoEditor()
    strategy = CryoStrategy()
    pacing = CryoPacing()
    guide = CryoGuide()
    has_secrets = True
    languages = ("en", "ko")
    locale = HERE / "locale"
    side_action = SCRAP

    def __init__(
        self, edition: Edition, rulings: Mapping[str, str], house_rules: tuple[HouseRule, ...] = ()
    ) -> None:
        super().__init__(edition, rulings, house_rules)
        self.box = CryoBox(edition, rulings, CARDS, house_rules)
        self.my_box = CryoMyBox(self.box)

    def start(self, options: Any) -> Outcome[Table]:
        return set_up(self.box, options.players)

    def read(self, data: Mapping[str, Any]) -> Table:
        return positions.read(self.box, data)

    def write(self, table: Table) -> dict[str, Any]:
        return positions.write(table)

    def resume(self, table: Table) -> tuple[Step[Table], ...]:
        return () if table.over else (turns.Turn(table.turn),)

    def players(self, table: Table) -> int:
        return len(table.players)

    def sheet(self, table: Table) -> Sequence[ScoreLine]:
        return scoring.sheet(table)

    def tie_break(self, table: Table, seat: int) -> int:
        return table.settled(seat)

    def view(self, table: Table, seat: int) -> dict[str, Any]:
        return hidden.view(table, seat)

    def imagine(self, table: Table, seat: int, pick: Pick) -> Table:
        return hidden.imagine(table, seat, pick)

    def name(self, kind: str, value: Any) -> str:
        return words.name(self.box, kind, value) or super().name(kind, value)

    def describe(self, state: State[Table], move: Move) -> str:
        if move.verb not in words.MOVES:
            return self.describe_house_move(move)
        says = words.LONGER_MOVES.get((move.verb, len(move.args))) or words.MOVES[move.verb]
        return self.say(says, *move.args)

    def turn(self, state: State[Table]) -> Turn:
        """Only the set-up, and a card scrapped before deploying, leave a turn waiting behind other steps."""
        setting_up = (
            len(state.pending) > 1 and isinstance(state.pending[-1], turns.Turn) and not state.table.scrapped
        )
        return Turn(None, N_("Set-up"), simultaneous=True) if setting_up else Turn(state.table.turn)


GAME = Cryo
