"""What the editor, the bots, a match, the learning tools and My box know of Cryo."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import networkx as nx

from engines.core.facts import Facts
from engines.core.input.forms import texts_in
from engines.core.language import _
from engines.core.my_box import MyBox
from engines.core.phrases import Refusal
from engines.core.state import State
from engines.core.steps import Move, Outcome, Step
from engines.core.support import Editor, Guide, Pacing, Strategy
from engines.cryo import turn as turns
from engines.cryo.analysis import judgement
from engines.cryo.analysis.graph import cave_graph
from engines.cryo.components.box import CryoBox
from engines.cryo.formats import pointing
from engines.cryo.formats.carrying import carry_over
from engines.cryo.formats.facts import facts
from engines.cryo.formats.problems import problems
from engines.cryo.setup import is_set_up
from engines.cryo.table import Table


class CryoEditor(Editor[Table]):
    def facts(self, state: State[Table], seat: int | None) -> Facts:
        game, table = state.game, state.table
        data = game.write(table) if seat is None else game.view(table, seat)
        return facts(game.name, {"deck": table.deck} | data)

    def problems(self, table: Table) -> Sequence[Refusal]:
        return list(problems(table))

    def after_edit(self, before: Table, table: Table, pending: tuple[Step[Table], ...]) -> Outcome[Table]:
        """An edit ends the set-up, which would deal over what was entered."""
        return Outcome(table, (), pending if before.turn == table.turn and is_set_up(pending) else ())

    def cut_short(self, table: Table) -> tuple[Step[Table], ...]:
        return (turns.FinishTurn(table.turn),)


class CryoStrategy(Strategy[Table]):
    weights_file = Path(__file__).parent / "analysis/learned.json"

    def worth(self, state: State[Table], seat: int) -> float:
        return judgement.worth(state, seat)

    def shortlist(self, state: State[Table]) -> Sequence[Move]:
        return judgement.shortlist(state)

    def stops_search(self, state: State[Table], seat: int) -> bool:
        return state.table.turn != seat and state.actor != seat


class CryoPacing(Pacing[Table]):
    minor_verbs = frozenset({"deploy", "lift", "land", "run", "end", "skip", "thaw", "tunnel", "pay"})
    has_hands = True


class CryoGuide(Guide[Table]):
    def intended_move(self, state: State[Table], place: str) -> str:
        return pointing.intended_move(state, place)

    def stand_ins(self, state: State[Table]) -> Sequence[str]:
        edition = state.game.edition
        return [_(title) for name, title in edition.titles().items() if name in edition.stand_in_tables]

    def held(self, state: State[Table], seat: int) -> Sequence[str]:
        player, name = state.table.players[seat], state.game.name
        kinds = {"upgrade": "upgrade", "mission": "mission", "vehicle": "card"}
        return [f"{use} {name(kind, card)}" for use, kind in kinds.items() for card in player.played(use)]

    def graph(self, state: State[Table]) -> "nx.Graph[str]":
        return cave_graph(state.table)


class CryoMyBox(MyBox):
    def __init__(self, box: CryoBox) -> None:
        super().__init__(box.edition)
        self.box = box

    def problems(self) -> list[str]:
        return list(self.box.problems())

    def carried_over(self, state: State[Table]) -> dict[str, Any]:
        carry_over(position := state.position(), state.table.box, self.box)
        return position

    def lacks(self, position: Mapping[str, Any]) -> bool:
        """Only edition 1 has two resource spaces in Dispatch, and two docks beside them."""
        gone = {"space13", "space14", "d2", "d6"} - self.box.sites.keys() - self.box.docks.keys()
        return not gone.isdisjoint(texts_in(position))
