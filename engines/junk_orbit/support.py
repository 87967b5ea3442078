"""What the editor, the bots, a match, the learning tools and My box know of Junk Orbit."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import networkx as nx

from engines.core.editions import Corrections
from engines.core.facts import Facts
from engines.core.language import _
from engines.core.my_box import MyBox
from engines.core.phrases import Refusal
from engines.core.state import State
from engines.core.steps import CHANCE, Outcome, Step
from engines.core.support import Editor, Guide, Strategy
from engines.junk_orbit import setup
from engines.junk_orbit.analysis import judgement
from engines.junk_orbit.analysis.graph import orbit_graph
from engines.junk_orbit.components import JunkBox
from engines.junk_orbit.formats import pointing, positions
from engines.junk_orbit.formats.facts import facts
from engines.junk_orbit.table import Table


class JunkEditor(Editor[Table]):
    def facts(self, state: State[Table], seat: int | None) -> Facts:
        game, table = state.game, state.table
        return facts(table.box, game.write(table) if seat is None else game.view(table, seat))

    def problems(self, table: Table) -> Sequence[Refusal]:
        return list(positions.problems(table))

    def after_edit(self, before: Table, table: Table, pending: tuple[Step[Table], ...]) -> Outcome[Table]:
        """The turn goes on, if it is still the same player's. A set-up would deal over what was entered."""
        same = (before.turn, len(before.players)) == (table.turn, len(table.players))
        return Outcome(table, (), pending if same and setup.FirstTurn() not in pending else ())


class JunkStrategy(Strategy[Table]):
    weights_file = Path(__file__).parent / "analysis/learned.json"

    def worth(self, state: State[Table], seat: int) -> float:
        return judgement.worth(state, seat)

    def stops_search(self, state: State[Table], seat: int) -> bool:
        return state.actor == CHANCE or (state.actor != seat and state.table.turn != seat)


class JunkGuide(Guide[Table]):
    def intended_move(self, state: State[Table], place: str) -> str:
        return pointing.intended_move(state, place)

    def parts_in_play(self, state: State[Table]) -> Collection[str]:
        powers = any(ship.modifier.name for ship in state.table.players)
        return [part for part, used in (("ship powers", powers), ("night sides", state.table.night)) if used]

    def stand_ins(self, state: State[Table]) -> Sequence[str]:
        game, table = state.game, state.table
        made_up = game.edition.stand_in_tables
        kinds = {
            _("most city names"): "cities" in made_up,
            _("the order of the cities"): "boards" in made_up,
            _("the tiles' values and destinations"): "tiles" in made_up,
            _("the ship powers"): any(ship.modifier.name for ship in table.players),
            _("the Night sides"): table.night,
        }
        return [kind for kind, in_play in kinds.items() if in_play]

    def held(self, state: State[Table], seat: int) -> Sequence[str]:
        power = state.table.players[seat].modifier.name
        return [state.game.name("card", power)] if power else []

    def graph(self, state: State[Table]) -> "nx.DiGraph[str]":
        return orbit_graph(state.table)


class JunkMyBox(MyBox):
    def __init__(self, box: JunkBox) -> None:
        super().__init__(box.edition)
        self.box = box

    def problems(self) -> list[str]:
        return list(self.box.problems())

    def corrections(self) -> Corrections:
        """Cities go by their ids."""
        values = super().corrections()
        for board, fields in values.get("boards", {}).items():
            if "ring" in fields:
                fields["ring"] = list(self.box.boards[board].ring)
        for tile, fields in values.get("tiles", {}).items():
            if "destination" in fields:
                fields["destination"] = self.box.tile_rows[tile].destination
        return values

    def carried_over(self, state: State[Table]) -> dict[str, Any]:
        positions.carry_over(position := state.position(), state.table.box, self.box)
        return position

    def with_names(self, text: str) -> str:
        return " ".join(self.box.new_names.get(word, word) for word in text.split(" "))

    def with_ids(self, text: str, *, typed: bool = False) -> str:
        return self.box.by_ids(text, typed=typed)
