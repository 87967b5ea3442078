"""Galaxy Trucker: its rules, as a `Game`."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engines.core.editions import Edition, Editions
from engines.core.errors import BadInput
from engines.core.game import Game, ScoreLine
from engines.core.house_rules import HouseRule
from engines.core.language import N_, _
from engines.core.rules import RuleBook
from engines.core.state import State
from engines.core.steps import Move, Outcome, Pick, Step
from engines.core.turns import Turn
from engines.galaxy_trucker.analysis.features import TruckerJudge
from engines.galaxy_trucker.analysis.questions import QUESTIONS
from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.building.launch import Prepare
from engines.galaxy_trucker.building.turns import NextBuildingTurn
from engines.galaxy_trucker.flight import rewards
from engines.galaxy_trucker.flight.deck import as_seen
from engines.galaxy_trucker.flight.sequence import BeginCard, between_cards
from engines.galaxy_trucker.formats import positions, words
from engines.galaxy_trucker.house_rules import HOUSE_RULES
from engines.galaxy_trucker.keep_on_trucking.contents import KeepOnTrucking
from engines.galaxy_trucker.keep_on_trucking.rough_roads.dealing import ROADS, road_named
from engines.galaxy_trucker.keep_on_trucking.steps import NEW_STEPS
from engines.galaxy_trucker.modifier import GalaxyTruckerRule
from engines.galaxy_trucker.setup import later_flights, start
from engines.galaxy_trucker.steps import STEPS
from engines.galaxy_trucker.support import (
    TruckerEditor,
    TruckerGuide,
    TruckerMyBox,
    TruckerPacing,
    TruckerStrategy,
)
from engines.galaxy_trucker.table import Table

EXPANSION = KeepOnTrucking()
MOVES = {**words.MOVES, **EXPANSION.verbs}
HERE = Path(__file__).parent


class GalaxyTrucker(Game[Table]):
    id = "galaxy-trucker"
    title = "Galaxy Trucker"
    blurb = N_("Build a spaceship out of sewer pipes against the clock, then watch the galaxy take it apart.")
    verbs = frozenset(MOVES)
    steps = (*STEPS, *NEW_STEPS)
    rules = RuleBook.read(HERE / "rules.toml", HERE / "keep_on_trucking/rules.toml")
    editions = Editions(HERE / "editions/1.toml", HERE / "editions/2.toml", HERE / "editions/3.toml")
    shipped_house_rules = HOUSE_RULES
    house_rule_base = GalaxyTruckerRule
    end_rule = "GT-END-3"
    Options = EXPANSION.options
    questions = QUESTIONS
    judge = TruckerJudge()
    editor = TruckerEditor()
    strategy = TruckerStrategy()
    pacing = TruckerPacing()
    guide = TruckerGuide()
    has_secrets = True

    def __init__(
        self, edition: Edition, rulings: Mapping[str, str], house_rules: tuple[HouseRule, ...] = ()
    ) -> None:
        super().__init__(edition, rulings, house_rules)
        self.box = Box(edition, rulings, EXPANSION, house_rules)
        self.my_box = TruckerMyBox(self.box)
        for modifier in (*EXPANSION.technologies, *EXPANSION.roads.values(), *EXPANSION.abilities.values()):
            if modifier.rule not in self.rules:
                raise TypeError(f"{type(modifier).__name__} cites {modifier.rule}, which no rules.toml has.")
        for rule in house_rules:
            if rule.name in (*EXPANSION.roads, *EXPANSION.abilities):
                raise BadInput(f"the house rule {rule.name!r} needs a name that no card or alien has.")

    def start(self, options: Any) -> Outcome[Table]:
        return start(self.box, options)

    def read(self, data: Mapping[str, Any]) -> Table:
        return positions.read(self.box, data)

    def write(self, table: Table) -> dict[str, Any]:
        return positions.write(table)

    def view(self, table: Table, seat: int) -> dict[str, Any]:
        return positions.write(as_seen(table, seat))

    def imagine(self, table: Table, seat: int, pick: Pick) -> Table:
        """The only secrets are cards that others have looked at. Put back, they are drawn anew when needed."""
        return as_seen(table, seat)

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

    def turn(self, state: State[Table]) -> Turn:
        """Building, launching, and each card with its draw."""
        table = state.table
        if table.phase in ("building", "launch"):
            title = N_("Building") if table.phase == "building" else N_("Before launch")
            return Turn(None, title, stage=table.level, simultaneous=True)
        if not (table.deck or table.card.id):
            return Turn(None, N_("Journey's end"), stage=table.level)
        return Turn(None, N_("Card {0}"), (len(table.discard) + 1,), table.level)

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
        if move.verb not in MOVES:
            return self.describe_house_move(move)
        if move.verb == "draw":
            return self.say(MOVES["draw"], self._drawn(move.args[0]))
        return self.say(MOVES[move.verb], *move.args)

    def _drawn(self, lot: Any) -> str:
        kinds: dict[str, Collection[str]] = {"card": self.box.cards, "road": ROADS, "title": EXPANSION.titles}
        return self.name(next((kind for kind, names in kinds.items() if lot in names), "tile_in_full"), lot)


GAME = GalaxyTrucker
