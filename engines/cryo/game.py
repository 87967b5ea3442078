"""Cryo, as the core sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import networkx as nx
from msgspec import Meta, Struct

from engines.core.editions import Edition
from engines.core.facts import Facts
from engines.core.game import Game, ScoreLine
from engines.core.input.forms import texts_in
from engines.core.language import N_, _
from engines.core.phrases import Refusal
from engines.core.state import State
from engines.core.steps import Move, Outcome, Pick, Step
from engines.core.turns import Turn
from engines.cryo import scoring
from engines.cryo import turn as turns
from engines.cryo.analysis import judgement
from engines.cryo.analysis.features import CryoJudge
from engines.cryo.analysis.graph import cave_graph
from engines.cryo.analysis.questions import QUESTIONS
from engines.cryo.cards.deck import CARDS
from engines.cryo.components.box import CryoBox
from engines.cryo.formats import hidden, pointing, positions, words
from engines.cryo.formats.carrying import carry_over
from engines.cryo.formats.facts import facts
from engines.cryo.formats.problems import problems
from engines.cryo.resources.scrapping import SCRAP
from engines.cryo.setup import is_set_up, set_up
from engines.cryo.table import Table


class Options(Struct, frozen=True):
    players: Annotated[int, Meta(ge=2, le=4, title=N_("Players"), examples=[2, 3, 4])] = 2


class Cryo(Game[Table]):
    id = "cryo"
    title = "Cryo"
    blurb = N_(
        "Send drones into a crashed colony ship, wake your crew, and get them underground before sunset."
    )
    verbs = frozenset(words.MOVES)
    routine = frozenset({"deploy", "lift", "land", "run", "end", "skip", "thaw", "tunnel", "pay"})
    end_rule = "CRYO-SCORE-7"
    Options = Options
    questions = QUESTIONS
    judge = CryoJudge()
    has_secrets = has_hands = True
    languages = ("en", "ko")
    side_action = SCRAP

    def __init__(self, edition: Edition, rulings: Mapping[str, str]) -> None:
        super().__init__(edition, rulings)
        self.box = CryoBox(edition, rulings, CARDS)

    def start(self, options: Any) -> Outcome[Table]:
        return set_up(self.box, options.players)

    def read(self, data: Mapping[str, Any]) -> Table:
        return positions.read(self.box, data)

    def lacks(self, data: Mapping[str, Any]) -> bool:
        """Two resource spaces in Dispatch, and two docks beside them."""
        gone = {"space13", "space14", "d2", "d6"} - self.box.sites.keys() - self.box.docks.keys()
        return not gone.isdisjoint(texts_in(data))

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
        return self.say(
            words.LONGER_MOVES.get((move.verb, len(move.args))) or words.MOVES[move.verb], *move.args
        )

    def turn(self, state: State[Table]) -> Turn:
        """Only the set-up, and a card scrapped before deploying, leave a turn waiting behind other steps."""
        setting_up = (
            len(state.pending) > 1 and isinstance(state.pending[-1], turns.Turn) and not state.table.scrapped
        )
        return Turn(None, N_("Set-up"), brisk=True) if setting_up else Turn(state.table.turn)

    def meant(self, state: State[Table], place: str) -> str:
        return pointing.meant(state, place)

    def graph(self, table: Table) -> nx.Graph[str]:
        return cave_graph(table)

    def facts(self, table: Table, seat: int | None) -> Facts:
        data = self.write(table) if seat is None else self.view(table, seat)
        return facts(self.name, {"deck": table.deck} | data)

    def after_edit(self, before: Table, table: Table, pending: tuple[Step[Table], ...]) -> Outcome[Table]:
        """An edit ends the set-up, which would deal over what was entered."""
        return Outcome(table, (), pending if before.turn == table.turn and is_set_up(pending) else ())

    def cut_short(self, table: Table) -> tuple[Step[Table], ...]:
        return (turns.FinishTurn(table.turn),)

    def problems(self, table: Table) -> Sequence[Refusal]:
        return list(problems(table))

    def carried_over(self, state: State[Table]) -> dict[str, Any]:
        carry_over(data := state.position(), state.table.box, self.box)
        return data

    def box_problems(self) -> list[str]:
        return list(self.box.problems())

    def stand_ins(self, table: Table) -> Sequence[str]:
        made_up = self.edition.stand_in_tables
        return [_(title) for name, title in self.edition.titles().items() if name in made_up]

    def worth(self, state: State[Table], seat: int) -> float:
        return judgement.worth(state, seat)

    def shortlist(self, state: State[Table]) -> Sequence[Move]:
        return judgement.shortlist(state)

    def at_rest(self, state: State[Table], seat: int) -> bool:
        return state.table.turn != seat and state.actor != seat


GAME = Cryo
