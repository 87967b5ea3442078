"""Junk Orbit, as the core sees it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import networkx as nx

from engines.core.editions import Corrections, Edition
from engines.core.facts import Facts
from engines.core.game import Game, ScoreLine
from engines.core.language import N_, _
from engines.core.phrases import Refusal
from engines.core.state import State
from engines.core.steps import CHANCE, Move, Outcome, Pick, Step
from engines.core.turns import Turn
from engines.junk_orbit import scoring, setup
from engines.junk_orbit.analysis import judgement
from engines.junk_orbit.analysis.features import JunkJudge
from engines.junk_orbit.analysis.graph import orbit_graph
from engines.junk_orbit.analysis.questions import QUESTIONS
from engines.junk_orbit.components import JunkBox
from engines.junk_orbit.formats import pointing, positions, words
from engines.junk_orbit.formats.facts import facts
from engines.junk_orbit.setup import FirstTurn
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.order import turn_steps


class JunkOrbit(Game[Table]):
    id = "junk-orbit"
    title = "Junk Orbit"
    blurb = N_("Launch junk one way, recoil the other, and deliver it across Earth, the Moon and Mars.")
    verbs = frozenset(words.MOVES)
    end_rule = "JO-SCORE-1"
    Options = setup.Options
    questions = QUESTIONS
    judge = JunkJudge()
    has_secrets = True

    def __init__(self, edition: Edition, rulings: Mapping[str, str]) -> None:
        super().__init__(edition, rulings)
        self.box = JunkBox(edition, rulings)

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

    def facts(self, table: Table, seat: int | None) -> Facts:
        return facts(self.box, self.write(table) if seat is None else self.view(table, seat))

    def after_edit(self, before: Table, table: Table, pending: tuple[Step[Table], ...]) -> Outcome[Table]:
        """The turn goes on, if it is still the same player's. A set-up would deal over what was entered."""
        same = (before.turn, len(before.players)) == (table.turn, len(table.players))
        return Outcome(table, (), pending if same and setup.FirstTurn() not in pending else ())

    def problems(self, table: Table) -> Sequence[Refusal]:
        return list(positions.problems(table))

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
        return Turn(None, N_("Set-up"), brisk=True) if setting_up else Turn(state.table.turn)

    def worth(self, state: State[Table], seat: int) -> float:
        return judgement.worth(state, seat)

    def parts_in_play(self, state: State[Table]) -> Collection[str]:
        powers = any(ship.modifier.name for ship in state.table.players)
        return ["ship powers"] * powers + ["night sides"] * state.table.night

    def at_rest(self, state: State[Table], seat: int) -> bool:
        return state.actor == CHANCE or (state.actor != seat and state.table.turn != seat)

    def name(self, kind: str, value: Any) -> str:
        return words.name(self.box, kind, value)

    def meant(self, state: State[Table], place: str) -> str:
        return pointing.meant(state, place)

    def graph(self, table: Table) -> nx.DiGraph[str]:
        return orbit_graph(table)

    def describe(self, state: State[Table], move: Move) -> str:
        if move.args[:1] == ("delivered",):
            return self.say(N_("Drop {1:tile} from the deliveries"), *move.args)
        return self.say(words.MOVES[move.verb], *move.args)

    def box_problems(self) -> list[str]:
        return list(self.box.problems())

    def lasting_corrections(self) -> Corrections:
        """Cities go by their ids."""
        values = super().lasting_corrections()
        for board, fields in values.get("boards", {}).items():
            if "ring" in fields:
                fields["ring"] = list(self.box.boards[board].ring)
        for tile, fields in values.get("tiles", {}).items():
            if "destination" in fields:
                fields["destination"] = self.box.tile_rows[tile].destination
        return values

    def carried_over(self, state: State[Table]) -> dict[str, Any]:
        positions.carry_over(data := state.position(), state.table.box, self.box)
        return data

    def renamed(self, text: str) -> str:
        return " ".join(self.box.new_names.get(word, word) for word in text.split(" "))

    def by_ids(self, text: str, *, typed: bool = False) -> str:
        return self.box.by_ids(text, typed=typed)

    def stand_ins(self, table: Table) -> Sequence[str]:
        made_up = self.edition.stand_in_tables
        kinds = {
            _("most city names"): "cities" in made_up,
            _("the order of the cities"): "boards" in made_up,
            _("the tiles' values and destinations"): "tiles" in made_up,
            _("the ship powers"): any(ship.modifier.name for ship in table.players),
            _("the Night sides"): table.night,
        }
        return [kind for kind, in_play in kinds.items() if in_play]


GAME = JunkOrbit
