"""The hooks by which a ship's power or a house rule changes the base rules. `PLAIN` changes nothing."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from engines.core.house_rules import HouseRule
from engines.core.modifiers import BaseModifier
from engines.core.phrases import Event
from engines.core.steps import Outcome, Step
from engines.junk_orbit.components import Tile
from engines.junk_orbit.table import Table


class Modifier(BaseModifier, frozen=True):
    launch_changes: ClassVar[tuple[int, ...]] = (0,)
    """What may be added to the distance that a tile flies."""
    move_changes: ClassVar[tuple[int, ...]] = (0,)
    """What may be added to the distance that the ship recoils."""
    hairpin: ClassVar[bool] = False
    """Whether the ship may turn back as it switches orbits."""

    def struck_cities(self, table: Table, city: str) -> tuple[str, ...]:
        """Where ships are hit when this ship's junk stops in `city`."""
        return (city,)

    def delivery_cities(self, table: Table, city: str) -> tuple[str, ...]:
        """The destinations that this ship serves from `city`."""
        return (city,)

    def dodge(self, table: Table, seat: int, resting: Tile | None) -> Outcome[Table] | None:
        """What happens instead of this ship being hit."""
        return None

    def spoils(self, table: Table, seat: int, tile: Tile, city: str) -> tuple[Table, Event] | None:
        """Where a tile given up in `city` to this ship's junk goes, if it does not stay there."""
        return None

    def after_hit(self, seat: int, victim: int) -> tuple[Step[Table], ...]:
        return ()

    def after_move(self, table: Table, seat: int) -> tuple[Step[Table], ...]:
        return ()

    def after_pick_up(self, seat: int) -> tuple[Step[Table], ...]:
        return ()


class JunkOrbitRule(HouseRule, Modifier, frozen=True):
    """A house rule: a power that every ship has besides its own."""

    game = "junk-orbit"

    def points(self, table: Table, seat: int) -> int | None:
        """The seat's figure on a line of the score sheet that is this house rule's own. None for no line."""
        return None


PLAIN = Modifier()
Modifiers = tuple[Modifier, ...]


def reach(table: Table, seat: int, hook: str, city: str) -> dict[str, tuple[str, ...]]:
    """The cities that a hook gives for any of a seat's modifiers, each with the rule that adds it.

    A modifier whose answer leaves `city` itself out takes it away.
    """
    found: dict[str, tuple[str, ...]] = {city: ()}
    if table.players[seat].modifier is PLAIN and not table.box.house_rules:
        return found
    for modifier in table.modifiers(seat):
        cities = getattr(modifier, hook)(table, city)
        for each in cities:
            if each != city:
                found.setdefault(each, (modifier.rule,))
        if city not in cities:
            found.pop(city, None)
    return found


def changes(each: Iterable[tuple[Modifier, Sequence[int]]]) -> dict[int, tuple[str, ...]]:
    """What may be added to a distance when each modifier adds one of its own numbers, with the rules at work."""
    found: dict[int, tuple[str, ...]] = {0: ()}
    for modifier, numbers in each:
        before, found = found, {}
        for number in numbers:
            for total, rules in before.items():
                found.setdefault(total + number, (*rules, modifier.rule) if number else rules)
    return found
