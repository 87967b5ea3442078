"""Junk Orbit: its rules, as a `Game`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from engines.core.editions import Edition, Editions
from engines.core.game import Game, ScoreLine
from engines.core.house_rules import HouseRule
from engines.core.language import N_
from engines.core.rules import RuleBook
from engines.core.state import State
from engines.core.steps import Move, Outcome, Pick, Step
from engines.core.turns import Turn
from engines.junk_orbit import scoring, setup
from engines.junk_orbit.analysis.features import JunkJudge
from engines.junk_orbit.analysis.questions import QUESTIONS
from engines.junk_orbit.components import JunkBox
from engines.junk_orbit.formats import positions, words
from engines.junk_orbit.house_rules import HOUSE_RULES
from engines.junk_orbit.modifier import JunkOrbitRule
from engines.junk_orbit.setup import FirstTurn
from engines.junk_orbit.steps import STEPS
from engines.junk_orbit.support import JunkEditor, JunkGuide, JunkMyBox, JunkStrategy
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.order import turn_steps

HERE = Path(__file__).parent


class JunkOrbit(Game[Table]):
    id = "junk-orbit"
    title = "Junk Orbit"
    blurb = N_("Launch junk one way, recoil the other, and deliver it across Earth, the Moon and Mars.")
    verbs = frozenset(words.MOVES)
    steps = STEPS
    rules = RuleBook.read(HERE / "rules.toml")
    editions = Editions(HERE / "editions/1.toml")
    shipped_house_rules = HOUSE_RULES
    house_rule_base = JunkOrbitRule
    end_rule = "JO-SCORE-1"
    Options = setup.Options
    questions = QUESTIONS
    judge = JunkJudge()
    editor = JunkEditor()
    strategy = JunkStrategy()
    guide = JunkGuide()
    has_secrets = True

    def __init__(
        self, edition: Edition, rulings: Mapping[str, str], house_rules: tuple[HouseRule, ...] = ()
    ) -> None:
        super().__init__(edition, rulings, house_rules)
        self.box = JunkBox(edition, rulings, house_rules)
        self.my_box = JunkMyBox(self.box)

    def start(self, options: setup.Options) -> Outcome[Table]:
        return setup.set_up(self.box, options)

    def read(self, data: Mapping[str, Any]) -> Table:
        return positions.read(self.box, data)

    def write(self, table: Table) -> dict[str, Any]:
        return positions.write(table)

    def view(self, table: Table, seat: int) -> dict[str, Any]:
        return positions.view(table, seat)

    def imagine(self, table: Table, seat: int, pick: Pick) -> Table:
        return positions.imagine(table, seat, pick)

    def resume(self, table: Table) -> tuple[Step[Table], ...]:
        return turn_steps(table)

    def players(self, table: Table) -> int:
        return len(table.players)

    def sheet(self, table: Table) -> Sequence[ScoreLine]:
        return scoring.sheet(table)

    def tie_break(self, table: Table, seat: int) -> int:
        return scoring.tie_break(table, seat)

    def turn(self, state: State[Table]) -> Turn:
        setting_up = state.pending[-1:] == (FirstTurn(),)
        return Turn(None, N_("Set-up"), simultaneous=True) if setting_up else Turn(state.table.turn)

    def name(self, kind: str, value: Any) -> str:
        return words.name(self.box, kind, value)

    def describe(self, state: State[Table], move: Move) -> str:
        if move.verb not in words.MOVES:
            return self.describe_house_move(move)
        if move.args[:1] == ("delivered",):
            return self.say(N_("Drop {1:tile} from the deliveries"), *move.args)
        return self.say(words.MOVES[move.verb], *move.args)


GAME = JunkOrbit
