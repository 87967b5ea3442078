"""The hooks by which a Rough Roads card, an alien or a technology changes the base rules.

A player carries the modifiers that apply to them. The base rules call these hooks, and never ask which
modifiers are in play.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import ClassVar, Literal

from engines.core.house_rules import HouseRule
from engines.core.modifiers import BaseModifier
from engines.core.phrases import Refusal
from engines.core.steps import Decision, Move, Step
from engines.galaxy_trucker import places
from engines.galaxy_trucker.cards import Card, Colour, Force
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.losses import Damage
from engines.galaxy_trucker.ship.power import Drive
from engines.galaxy_trucker.table import Player, Result, Steps, Table

Quantity = Literal["enemy strength", "title margin", "payout"]
"""What `bonus` can change: an enemy's strength; how far short of the best score still ties for a title; credits after a flight."""


class Modifier(BaseModifier, frozen=True):
    rank: ClassVar[int] = 0
    """Modifiers of a higher rank act later. Those of one rank act in the order of their names."""
    verbs: ClassVar[Mapping[str, str]] = {}
    """The verb of each new move that it or its steps offer, with the text of its button."""
    roll_range: ClassVar[range | None] = None
    """The results of the roll that it keeps in `table.rolls` under its name, if it keeps one."""
    until_launch: ClassVar[bool] = False
    """Whether it is removed when the ships launch."""
    alien: ClassVar[str] = ""
    """The colour of the alien that it leaves with."""

    def applies_to(self, table: Table, seat: int) -> bool:
        return self in table.players[seat].modifiers

    def seats(self, table: Table) -> tuple[int, ...]:
        """The flying seats that it applies to, the leader first."""
        return tuple(seat for seat in table.order() if self.applies_to(table, seat))

    # 1. Add steps at a moment of the game. Each is called once, if the modifier applies to anyone.

    def before_building(self, table: Table) -> Steps:
        return ()

    def after_building(self, table: Table) -> Steps:
        return ()

    def before_launch(self, table: Table) -> Steps:
        return ()

    def before_card(self, table: Table) -> Steps:
        return ()

    def card_turned(self, table: Table) -> Steps:
        return ()

    def before_landing(self, table: Table, landed: tuple[int, ...]) -> Steps:
        return ()

    def after_roll(self, table: Table, hit: Step[Table], roll: int) -> Steps:
        """Called with the `RollHit` before it lands. Its steps follow the hit."""
        return ()

    def after_travel(self, before: Table, table: Table, seat: int, days: int) -> Steps:
        return ()

    def after_card(self, table: Table) -> Steps:
        return ()

    # 2. Add steps at a moment of one ship that it applies to.

    def after_boarding(self, table: Table, seat: int) -> Steps:
        """Its steps follow the crew and the batteries coming aboard, before launch."""
        return ()

    def before_declaring(self, seat: int, drive: Drive) -> Steps:
        return ()

    def after_loading(self, table: Table, seat: int, offered: Sequence[Colour]) -> Steps:
        """`offered` is what the card shows, whatever the bank holds."""
        return ()

    def after_crew_loss(self, seat: int, cabins: tuple[str, ...]) -> Steps:
        return ()

    def after_tile_loss(self, player: Player, seat: int) -> Steps:
        return ()

    # 3. Add moves to a decision of the base rules: Declare, Defend, Load or LoseCrew.

    def moves(self, table: Table, step: Decision[Table]) -> Sequence[Move]:
        return ()

    def play(self, table: Table, step: Decision[Table], move: Move) -> Result:
        """Carry out one of its moves. The decision ends, unless the outcome lists it again."""
        raise NotImplementedError

    def refuse(self, table: Table, step: Decision[Table], verb: str, words: Sequence[str]) -> Refusal | None:
        """Why this text is not one of its moves. None if the text is about something else."""
        return None

    def tiles_used(self, table: Table, step: Decision[Table], move: Move) -> Sequence[str]:
        """The squares of the tiles that make one of its moves, which the board lights."""
        return ()

    # 4. Replace a step of the base rules: Fight, CompareLine, StrikeWeakest, Stardust, Epidemic or PayBatteries.

    def replace_step(self, table: Table, step: Step[Table]) -> Result | None:
        """What happens in place of the step, or None to leave it as it is."""
        return None

    # 5. Change a value of one ship that it applies to.

    def hull(self, table: Table, hull: Hull) -> Hull:
        """The board that the ship is built and flown on."""
        return hull

    def output(self, player: Player, step: Decision[Table]) -> int:
        """The halves that components add to the cannons or engines that a `Declare` is counting."""
        return 0

    def strength(self, player: Player, drive: Drive, halves: int) -> int:
        """Halves to add to a declared strength, when the ship's components give so many."""
        return 0

    def power(self, player: Player, uses: int) -> int:
        """How many more things the player can power on this card, when the batteries allow so many."""
        return uses

    def force(self, force: Force) -> Force:
        """What a meteor or a shot counts as."""
        return force

    def damage(self, player: Player, damage: Damage) -> Damage:
        """A loss of tiles that is about to happen."""
        return damage

    def bonus(self, table: Table, player: Player, quantity: Quantity) -> int:
        """What it adds to that quantity for this player."""
        return 0

    # What the odds of one ship against one card need to know. See `analysis/odds.py`.

    keeps_odds_exact: ClassVar[bool] = False
    """True if it overrides a hook that hits pass through, and yet the enumerated odds stay right."""
    drops_unwired: ClassVar[bool] = False
    """Whether a component falls off when it is joined to nothing that it works with."""
    most_strikes: ClassVar[int] = 1
    """How often one roll can strike a ship under it."""

    def caveat(self, player: Player, forces: Set[Force]) -> str:
        """What the odds against these forces leave out under it. The template is given its rule."""
        return ""


class Technology(Modifier, frozen=True):
    """New kinds of tile with their rules. It applies to everyone when its tiles are in the game."""

    kinds: ClassVar[tuple[str, ...]]
    """Its tiles, by their names in `ship/tiles.py`."""

    def intended_move(self, table: Table, step: Decision[Table], square: str) -> str:
        """The move that a learner would mean by a tile that offers none, so that it can be refused."""
        return ""

    def habit(self, moves: Sequence[Move]) -> Sequence[Move]:
        """Those of its moves among these that a bot should consider."""
        return [move for move in moves if move.verb in self.verbs][:1]


class GalaxyTruckerRule(HouseRule, Modifier, frozen=True):
    """A house rule: a modifier that applies to every ship on every flight."""

    game = "galaxy-trucker"

    def card(self, card: Card) -> Card:
        """An adventure card as it is played."""
        return card

    def points(self, table: Table, seat: int) -> int | None:
        """The seat's credits at the end of each flight, on a line that is this house rule's own. None for no line."""
        return None


def technologies(player: Player) -> list[Technology]:
    return [modifier for modifier in player.modifiers if isinstance(modifier, Technology)]


def added_moves(table: Table, step: Decision[Table]) -> list[Move]:
    """The moves that the player's modifiers add to a decision."""
    moves: list[Move] = []
    for modifier in table.players[step.seat].modifiers:
        moves += modifier.moves(table, step)
    return moves


def owner_of(table: Table, step: Decision[Table], move: Move) -> Modifier:
    """The modifier that added this move. Most are known by its verb."""
    modifiers = table.players[step.seat].modifiers
    for modifier in modifiers:
        if move.verb in modifier.verbs:
            return modifier
    return next(modifier for modifier in modifiers if move in modifier.moves(table, step))


def added_places(table: Table, step: Decision[Table], move: Move) -> Sequence[str]:
    return places.squares(step.seat, owner_of(table, step, move).tiles_used(table, step, move))


def added_refusal(table: Table, step: Decision[Table], verb: str, words: Sequence[str]) -> Refusal | None:
    """A modifier's reason against a move. A technology explains its moves even when it is not in play."""
    for modifier in (*table.players[step.seat].modifiers, *table.box.expansion.technologies):
        if refusal := modifier.refuse(table, step, verb, words):
            return refusal
    return None


def replacement(table: Table, step: Step[Table], modifiers: Iterable[Modifier]) -> Result | None:
    """What the first of these modifiers that replaces the step does in its place."""
    for modifier in modifiers:
        if outcome := modifier.replace_step(table, step):
            return outcome
    return None
