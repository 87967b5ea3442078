"""Galaxy Trucker, as the core sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from engines.core.editions import Edition
from engines.core.facts import Facts
from engines.core.game import Game, ScoreLine, Timer
from engines.core.input.documents import take
from engines.core.input.forms import tidy
from engines.core.language import N_, _
from engines.core.phrases import Refusal
from engines.core.state import State
from engines.core.steps import CHANCE, Move, Outcome, Pick, Step
from engines.core.turns import Turn
from engines.galaxy_trucker import places
from engines.galaxy_trucker.analysis import habits, judgement
from engines.galaxy_trucker.analysis.features import TruckerJudge
from engines.galaxy_trucker.analysis.questions import QUESTIONS
from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.building import clocks
from engines.galaxy_trucker.building.fleets import LOTS
from engines.galaxy_trucker.building.launch import Prepare
from engines.galaxy_trucker.building.turns import NextBuildingTurn
from engines.galaxy_trucker.flight import rewards
from engines.galaxy_trucker.flight.adventures.hazards import Sabotage
from engines.galaxy_trucker.flight.deck import as_seen
from engines.galaxy_trucker.flight.hits import RollHit
from engines.galaxy_trucker.flight.sequence import BeginCard, EndCard, between_cards
from engines.galaxy_trucker.formats import pointing, positions, words
from engines.galaxy_trucker.formats.carrying import carry_over
from engines.galaxy_trucker.formats.edits import after_edit
from engines.galaxy_trucker.formats.facts import facts
from engines.galaxy_trucker.formats.problems import problems
from engines.galaxy_trucker.keep_on_trucking.contents import KeepOnTrucking
from engines.galaxy_trucker.keep_on_trucking.rough_roads.construction import DeadZone
from engines.galaxy_trucker.keep_on_trucking.rough_roads.dealing import (
    ROADS,
    road_named,
    with_road,
    without_road,
)
from engines.galaxy_trucker.setup import NextFlight, later_flights, start
from engines.galaxy_trucker.ship.squares import COLUMN, ROW
from engines.galaxy_trucker.table import Table

EXPANSION = KeepOnTrucking()
MOVES = {**words.MOVES, **EXPANSION.verbs}


class GalaxyTrucker(Game[Table]):
    id = "galaxy-trucker"
    title = "Galaxy Trucker"
    blurb = N_("Build a spaceship out of sewer pipes against the clock, then watch the galaxy take it apart.")
    verbs = frozenset(MOVES)
    routine = frozenset({"fly", "level", "roll"})
    end_rule = "GT-END-3"
    Options = EXPANSION.options
    questions = QUESTIONS
    judge = TruckerJudge()
    has_secrets = True

    def __init__(self, edition: Edition, rulings: Mapping[str, str]) -> None:
        super().__init__(edition, rulings)
        self.box = Box(edition, rulings, EXPANSION)
        for modifier in (*EXPANSION.technologies, *EXPANSION.roads.values(), *EXPANSION.abilities.values()):
            if modifier.rule not in self.rules:
                raise TypeError(f"{type(modifier).__name__} cites {modifier.rule}, which no rules.toml has.")

    def start(self, options: Any) -> Outcome[Table]:
        return start(self.box, options)

    def read(self, data: Mapping[str, Any]) -> Table:
        return positions.read(self.box, data)

    def lacks(self, data: Mapping[str, Any]) -> bool:
        """A square of ship IIIA."""
        head = take(data, "board", "players")[0]
        if tidy(str(head.get("board"))) != "iiia" or not isinstance(head.get("players"), list):
            return False
        players = [take(player, "ship")[0] for player in head["players"] if isinstance(player, Mapping)]
        ships = [player["ship"] for player in players if isinstance(player.get("ship"), Mapping)]
        return not {tidy(str(square)) for ship in ships for square in ship} <= self.box.hulls["IIIA"].squares

    def write(self, table: Table) -> dict[str, Any]:
        return positions.write(table)

    def view(self, table: Table, seat: int) -> dict[str, Any]:
        return positions.write(as_seen(table, seat))

    def imagine(self, table: Table, seat: int, pick: Pick) -> Table:
        """The only secrets are cards that others have looked at. Put back, they are drawn anew when needed."""
        return as_seen(table, seat)

    def facts(self, table: Table, seat: int | None) -> Facts:
        return facts(self.name, table if seat is None else as_seen(table, seat))

    def after_edit(self, before: Table, table: Table, pending: tuple[Step[Table], ...]) -> Outcome[Table]:
        outcome = after_edit(before, table, pending)
        stopped = not outcome.then and outcome.table.card == before.card
        return replace(outcome, then=self.cut_short(outcome.table)) if stopped else outcome

    def cut_short(self, table: Table) -> tuple[Step[Table], ...]:
        return (EndCard(), *later_flights(table)) if table.card.id else self.resume(table)

    def problems(self, table: Table) -> Sequence[Refusal]:
        return list(problems(table))

    def resume(self, table: Table) -> tuple[Step[Table], ...]:
        flight = (BeginCard(),) if table.card.id else between_cards(table)
        now = {"building": (NextBuildingTurn(0),), "launch": (Prepare(),), "flight": flight, "over": ()}
        return (*now[table.phase], *later_flights(table))

    def players(self, table: Table) -> int:
        return len(table.players)

    def sheet(self, table: Table) -> Sequence[ScoreLine]:
        return [
            replace(line, title=_(line.title) or self.rules[line.rule].title) for line in rewards.sheet(table)
        ]

    def scores(self, table: Table) -> tuple[int, ...]:
        return tuple(rewards.totals(rewards.sheet(table)))

    def winners(self, table: Table) -> tuple[int, ...]:
        return rewards.winners(self.scores(table))

    def worth(self, state: State[Table], seat: int) -> float:
        return judgement.worth(state.table, seat)

    def shortlist(self, state: State[Table]) -> Sequence[Move]:
        return habits.shortlist(state)

    def at_rest(self, state: State[Table], seat: int) -> bool:
        return not state.table.card.id

    def turn(self, state: State[Table]) -> Turn:
        """Building, launching, and each card with its draw."""
        table = state.table
        if table.phase in ("building", "launch"):
            title = N_("Building") if table.phase == "building" else N_("Before launch")
            return Turn(None, title, stage=table.level, brisk=True)
        if not (table.deck or table.card.id):
            return Turn(None, N_("Journey's end"), stage=table.level)
        return Turn(None, N_("Card {0}"), (len(table.discard) + 1,), table.level)

    def parts_in_play(self, state: State[Table]) -> Collection[str]:
        table, options = state.table, state.table.options
        pieces = options.expansion or options.parts or table.players[0].ship.hull.rule
        roads = options.rough_roads or options.handicap or table.roads
        titles = options.dock != "none" or options.new_titles != "no" or options.double_titles
        return ["expansion"] if pieces or roads or titles else []

    def closing(self, state: State[Table], move: Move) -> State[Table]:
        this_flight = tuple(step for step in state.pending if not isinstance(step, NextFlight))
        return replace(state, pending=this_flight).play(move)

    def dwells_on(self, state: State[Table]) -> bool:
        """Meteors, fire and Sabotage, but not the rolls that a Rough Roads card makes after every adventure."""
        return type(state.pending[0]) in (RollHit, Sabotage)

    def timers(self, state: State[Table], bots: Collection[int]) -> Sequence[Timer]:
        return list(clocks.timers(state, bots))

    def name(self, kind: str, value: Any) -> str:
        match kind:
            case "rule":
                return self.rules[value].title
            case "road":
                return self.rules[road_named(value).rule].title
            case "title":
                return self.rules[EXPANSION.titles[value].rule].title
            case "ability":
                return self.rules[EXPANSION.abilities[value].rule].title
        return words.name(self.box, kind, value)

    def describe(self, state: State[Table], move: Move) -> str:
        if move.verb == "draw":
            return self.say(MOVES["draw"], self._drawn(move.args[0]))
        return self.say(MOVES[move.verb], *move.args)

    def _drawn(self, lot: Any) -> str:
        kinds: dict[str, Collection[str]] = {"card": self.box.cards, "road": ROADS, "title": EXPANSION.titles}
        return self.name(next((kind for kind, names in kinds.items() if lot in names), "tile_in_full"), lot)

    def meant(self, state: State[Table], place: str) -> str:
        seat, square = state.actor, place.rpartition(":")[2]
        if seat is None or seat == CHANCE or place != places.square(seat, square):
            return ""
        return pointing.meant(state, seat, square)

    def carried_over(self, state: State[Table]) -> dict[str, Any]:
        carry_over(data := state.position(), state.table.box, self.box)
        return data

    def box_problems(self) -> list[str]:
        problems = []
        for name, hull in self.box.hulls.items():
            hit = {hull.line(roll) for roll in range(2, 13)}
            for line in sorted({place[square] for place in (ROW, COLUMN) for square in hull.squares} - hit):
                problems.append(_("No roll hits row or column {0} of ship {1}.").format(line, name))
        return problems

    def stand_ins(self, table: Table) -> Sequence[str]:
        options, made_up = table.options, self.edition.stand_in_tables
        board, modifiers = table.players[0].ship.hull.name, table.modifiers
        kinds = {
            _("the expansion's tiles"): "new_tiles" in made_up
            and (options.has("tiles") or options.has("aliens")),
            _("the expansion's cards"): "new_cards" in made_up and options.has("cards"),
            _("the outline of ship {0}").format(board): self.edition.label("boards", board, "squares")
            == "stand-in",
            _("where hits are redirected on ship IIIA"): board == "IIIA"
            and self.edition.label("boards", board, "front_rows") == "stand-in",
            _("the colours of the expansion's blocks"): "goods" in made_up
            and options.has("tiles")
            and any(goods.added for goods in self.box.goods.values()),
            _("no restrictions for the base game's gold titles"): table.titles,
        }
        effects = [self.rules[modifier.rule] for modifier in modifiers]
        return [kind for kind, in_play in kinds.items() if in_play] + [
            _("the effect of {0}").format(rule.title)
            for rule in effects
            if "stand-in" in (rule.provenance, self.rulings.get(rule.switch))
        ]

    def variants(self, table: Table) -> Mapping[str, Table]:
        """One Rough Roads card more, or one less. A dead zone cannot be added to ships that are loaded."""
        in_force, tables = table.modifiers, {}
        for road in ROADS.values():
            title = self.rules[road.rule].title
            if road in in_force:
                tables[_("Without {0}").format(title)] = without_road(table, road)
            elif not road.made_up and road != DeadZone():
                tables[_("With {0}").format(title)] = with_road(table, road)
        return tables

    def trials(self, pick: Pick) -> Mapping[str, Callable[[], State[Table]]]:
        """In the flights nobody is asked whether to give up, as a random player would soon do so."""

        def flights(expansion: bool) -> Callable[[], State[Table]]:
            new = self.new(players=4, level=2, ships="ready", expansion=expansion, may_give_up=False)
            starts = [new.play(Move("fleet", (lot,))) for lot in LOTS]
            return lambda: starts[pick(len(starts))]

        return {
            "level II flights": flights(False),
            "level II flights with the expansion": flights(True),
            "whole level II games with building": partial(self.new, players=4, level=2),
        }


GAME = GalaxyTrucker
