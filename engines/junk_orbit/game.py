"""Junk Orbit, as the core sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core.editions import Edition
from engines.core.game import Game, ScoreLine
from engines.core.language import N_, _
from engines.core.phrases import Refusal
from engines.core.state import State
from engines.core.steps import CHANCE, Move, Outcome, Pick, Step
from engines.junk_orbit import judgement, positions, scoring, setup
from engines.junk_orbit.components import JunkBox
from engines.junk_orbit.questions import QUESTIONS
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn import turn_steps

COLOURS = (N_("Yellow"), N_("Purple"), N_("Blue"), N_("Green"), N_("Orange"))
MOVES = {
    "launch": N_("Launch {0:tile}"),
    "stop": N_("Stop it at {0:city}"),
    "move": N_("Move to {0:city}"),
    "drop": N_("Drop {0:tile}"),
    "deliver": N_("Deliver {0:tile}"),
    "keep": N_("Keep the rest"),
    "take": N_("Take {0:tile} from {2:city}"),
    "shove": N_("Shove to {0:city}"),
    "pass": N_("Pass"),
    "draw": N_("Draw {0:tile}"),
    "deal": N_("Deal the {0:card}"),
}


class JunkOrbit(Game[Table]):
    id = "junk-orbit"
    title = "Junk Orbit"
    blurb = N_("Launch junk one way, recoil the other, and deliver it across Earth, the Moon and Mars.")
    verbs = frozenset(MOVES)
    end_rule = "JO-SCORE-1"
    Options = setup.Options
    questions = QUESTIONS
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

    def problems(self, table: Table) -> Sequence[Refusal]:
        return list(positions.problems(table))

    def resume(self, table: Table) -> tuple[Step[Table], ...]:
        return turn_steps(table)

    def players(self, table: Table) -> int:
        return len(table.ships)

    def sheet(self, table: Table) -> Sequence[ScoreLine]:
        return scoring.sheet(table)

    def tie_break(self, table: Table, seat: int) -> int:
        return scoring.tie_break(table, seat)

    def worth(self, state: State[Table], seat: int) -> float:
        return judgement.worth(state, seat)

    def at_rest(self, state: State[Table], seat: int) -> bool:
        return state.actor == CHANCE or (state.actor != seat and state.table.turn != seat)

    def name(self, kind: str, value: Any) -> str:
        match kind:
            case "seat":
                return _(COLOURS[value])
            case "city":
                return self.box.cities[value].name
            case "board":
                return self.box.boards[value].name
            case "tile":
                where = self.name("city", value.destination) if value.destination else _("starter")
                return f"{value.value} {where}"
            case "card":
                return str(value).replace("-", " ").title()
            case "counts":
                return _("{0} away").format(_(" or ").join(map(str, value))) if value else _("out of reach")
        return str(value)

    def describe(self, state: State[Table], move: Move) -> str:
        if move.args[:1] == ("delivered",):
            return self.say(N_("Drop {1:tile} from the deliveries"), *move.args)
        return self.say(MOVES[move.verb], *move.args)

    def stand_ins(self, table: Table) -> Sequence[str]:
        made_up = self.edition.stand_in_tables
        kinds = {
            _("most city names"): "cities" in made_up,
            _("the order of the cities"): "boards" in made_up,
            _("the tiles' values and destinations"): "tiles" in made_up,
            _("the ship powers"): any(ship.card.name for ship in table.ships),
            _("the Night sides"): table.night,
        }
        return [kind for kind, in_play in kinds.items() if in_play]


GAME = JunkOrbit
