"""What the editor, the bots, a match, the learning tools and My box know of Galaxy Trucker."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from msgspec.structs import replace

from engines.core.facts import Facts
from engines.core.input.documents import take
from engines.core.input.forms import tidy
from engines.core.language import _
from engines.core.my_box import MyBox
from engines.core.phrases import Refusal
from engines.core.state import State
from engines.core.steps import CHANCE, Move, Outcome, Pick, Step
from engines.core.support import Editor, Guide, Pacing, Strategy, Timer
from engines.galaxy_trucker import places
from engines.galaxy_trucker.analysis import habits, judgement
from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.building import clocks
from engines.galaxy_trucker.building.fleets import LOTS
from engines.galaxy_trucker.flight.adventures.hazards import Sabotage
from engines.galaxy_trucker.flight.deck import as_seen
from engines.galaxy_trucker.flight.hits import RollHit
from engines.galaxy_trucker.flight.sequence import EndCard
from engines.galaxy_trucker.formats import pointing
from engines.galaxy_trucker.formats.carrying import carry_over
from engines.galaxy_trucker.formats.edits import after_edit
from engines.galaxy_trucker.formats.facts import facts
from engines.galaxy_trucker.formats.problems import problems
from engines.galaxy_trucker.keep_on_trucking.rough_roads.construction import DeadZone
from engines.galaxy_trucker.keep_on_trucking.rough_roads.dealing import ROADS, with_road, without_road
from engines.galaxy_trucker.setup import NextFlight, later_flights
from engines.galaxy_trucker.ship.squares import COLUMN, ROW
from engines.galaxy_trucker.table import Table


class TruckerEditor(Editor[Table]):
    def facts(self, state: State[Table], seat: int | None) -> Facts:
        game, table = state.game, state.table
        return facts(game.name, table if seat is None else as_seen(table, seat))

    def problems(self, table: Table) -> Sequence[Refusal]:
        return list(problems(table))

    def after_edit(self, before: Table, table: Table, pending: tuple[Step[Table], ...]) -> Outcome[Table]:
        outcome = after_edit(before, table, pending)
        stopped = not outcome.then and outcome.table.card == before.card
        return replace(outcome, then=self.cut_short(outcome.table)) if stopped else outcome

    def cut_short(self, table: Table) -> tuple[Step[Table], ...]:
        return (EndCard(), *later_flights(table)) if table.card.id else ()


class TruckerStrategy(Strategy[Table]):
    weights_file = Path(__file__).parent / "analysis/learned.json"

    def worth(self, state: State[Table], seat: int) -> float:
        return judgement.worth(state.table, seat)

    def shortlist(self, state: State[Table]) -> Sequence[Move]:
        return habits.shortlist(state)

    def stops_search(self, state: State[Table], seat: int) -> bool:
        return not state.table.card.id

    def benchmarks(
        self, new: Callable[..., State[Table]], pick: Pick
    ) -> Mapping[str, Callable[[], State[Table]]]:
        """In the flights nobody is asked whether to give up, as a random player would soon do so."""

        def flights(expansion: bool) -> Callable[[], State[Table]]:
            start = new(players=4, level=2, ships="ready", expansion=expansion, may_give_up=False)
            starts = [start.play(Move("fleet", (lot,))) for lot in LOTS]
            return lambda: starts[pick(len(starts))]

        return {
            "level II flights": flights(False),
            "level II flights with the expansion": flights(True),
            "whole level II games with building": partial(new, players=4, level=2),
        }


class TruckerPacing(Pacing[Table]):
    minor_verbs = frozenset({"fly", "level", "roll"})
    passing_verb = "wait"
    untimed_options: ClassVar = {"ships": "ready"}

    def pauses_before_draw(self, state: State[Table]) -> bool:
        """Meteors, fire and Sabotage, but not the rolls that a Rough Roads card makes after every adventure."""
        return type(state.pending[0]) in (RollHit, Sabotage)

    def end_of_stage(self, state: State[Table], move: Move) -> State[Table]:
        this_flight = tuple(step for step in state.pending if not isinstance(step, NextFlight))
        return replace(state, pending=this_flight).play(move)

    def timers(self, state: State[Table], bots: Collection[int]) -> Sequence[Timer]:
        return list(clocks.timers(state, bots))


class TruckerGuide(Guide[Table]):
    def intended_move(self, state: State[Table], place: str) -> str:
        seat, square = state.actor, place.rpartition(":")[2]
        if seat is None or seat == CHANCE or place != places.square(seat, square):
            return ""
        return pointing.intended_move(state, seat, square)

    def parts_in_play(self, state: State[Table]) -> Collection[str]:
        table, options = state.table, state.table.options
        pieces = options.expansion or options.parts or table.players[0].ship.hull.rule
        roads = options.rough_roads or options.handicap or table.roads
        titles = options.dock != "none" or options.new_titles != "no" or options.double_titles
        return ["expansion"] if pieces or roads or titles else []

    def stand_ins(self, state: State[Table]) -> Sequence[str]:
        game, table = state.game, state.table
        options, made_up = table.options, game.edition.stand_in_tables
        board, modifiers = table.players[0].ship.hull.name, table.modifiers
        kinds = {
            _("the expansion's tiles"): "new_tiles" in made_up
            and (options.has("tiles") or options.has("aliens")),
            _("the expansion's cards"): "new_cards" in made_up and options.has("cards"),
            _("the outline of ship {0}").format(board): game.edition.label("boards", board, "squares")
            == "stand-in",
            _("where hits are redirected on ship IIIA"): board == "IIIA"
            and game.edition.label("boards", board, "front_rows") == "stand-in",
            _("the colours of the expansion's blocks"): "goods" in made_up
            and options.has("tiles")
            and any(goods.added for goods in table.box.goods.values()),
            _("no restrictions for the base game's gold titles"): table.titles,
        }
        effects = [game.rules[modifier.rule] for modifier in modifiers]
        return [kind for kind, in_play in kinds.items() if in_play] + [
            _("the effect of {0}").format(rule.title)
            for rule in effects
            if "stand-in" in (rule.provenance, game.rulings.get(rule.switch))
        ]

    def held(self, state: State[Table], seat: int) -> Sequence[str]:
        game, table, player = state.game, state.table, state.table.players[seat]
        cards = (*ROADS.values(), *table.box.expansion.abilities.values())
        return [
            *(f"{colour} alien" for colour in player.aliens.values()),
            *(game.rules[modifier.rule].title for modifier in player.modifiers if modifier in cards),
            *(game.name("title", title.name) for title in table.titles if title.holder == seat),
        ]

    def variants(self, state: State[Table]) -> Mapping[str, Table]:
        """One Rough Roads card more, or one less. A dead zone cannot be added to ships that are loaded."""
        game, table, tables = state.game, state.table, {}
        for road in ROADS.values():
            title = game.rules[road.rule].title
            if road in table.modifiers:
                tables[_("Without {0}").format(title)] = without_road(table, road)
            elif not road.made_up and road != DeadZone():
                tables[_("With {0}").format(title)] = with_road(table, road)
        return tables


class TruckerMyBox(MyBox):
    def __init__(self, box: Box) -> None:
        super().__init__(box.edition)
        self.box = box

    def problems(self) -> list[str]:
        problems = []
        for name, hull in self.box.hulls.items():
            hit = {hull.line(roll) for roll in range(2, 13)}
            for line in sorted({place[square] for place in (ROW, COLUMN) for square in hull.squares} - hit):
                problems.append(_("No roll hits row or column {0} of ship {1}.").format(line, name))
        return problems

    def carried_over(self, state: State[Table]) -> dict[str, Any]:
        carry_over(position := state.position(), state.table.box, self.box)
        return position

    def lacks(self, position: Mapping[str, Any]) -> bool:
        """Editions differ in the outline of ship IIIA."""
        head = take(position, "board", "players")[0]
        if tidy(str(head.get("board"))) != "iiia" or not isinstance(head.get("players"), list):
            return False
        players = [take(player, "ship")[0] for player in head["players"] if isinstance(player, Mapping)]
        ships = [player["ship"] for player in players if isinstance(player.get("ship"), Mapping)]
        return not {tidy(str(square)) for ship in ships for square in ship} <= self.box.hulls["IIIA"].squares
