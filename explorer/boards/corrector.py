"""What a game offers to an owner who corrects its components on the board."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from engines.core.editions import Corrections
from engines.core.state import State
from explorer.boards.drawing import DIM
from explorer.boards.scene import Scene

CHOSEN = "correcting"
"""The key in `Look.picked` of the spot that is being corrected."""
TARGETS = "targets"
"""The pick that holds the names of a gesture's targets. A board draws those that are not spots already."""


class Field(NamedTuple):
    title: str
    choices: Mapping[str, str] = {}


class Target(NamedTuple):
    label: str
    changes: Corrections
    opens: str = ""
    """The spot to correct next, if it is another."""
    lit: bool = True


class Gesture(NamedTuple):
    """A correction that is finished by a click on the board."""

    prompt: str
    targets: Mapping[str, Target]
    repeats: bool = False


class Parts(NamedTuple):
    """What an owner can correct at a spot."""

    rows: Sequence[tuple[str, str]]
    """Each a table and a row of the edition."""
    changes: Mapping[str, Corrections] = {}
    """Corrections that take one click, by their labels."""
    gestures: Mapping[str, Gesture] = {}


def free_place(scene: Scene, name: str, box: tuple[float, float, float, float]) -> None:
    """A target where nothing lies yet."""
    scene.top.text(box[0] + box[2] / 2, box[1] + box[3] / 2, "+", 16, DIM)
    scene.spot(name, *box, name)


class Corrector:
    """`mine` is always the game with the owner's box, which may differ from the state's."""

    fields: ClassVar[Mapping[str, Field]] = {}
    """By `TABLE.FIELD`, or else by `FIELD`."""
    growing: ClassVar[tuple[str, ...]] = ()
    """The tables to which a row can be added in the list, since its piece has no place on the board."""

    def field(self, table: str, name: str) -> Field:
        plain = Field(name.replace("_", " ").capitalize())
        return self.fields.get(f"{table}.{name}") or self.fields.get(name, plain)

    def row_title(self, mine: Any, table: str, row: str) -> str:
        return (row[:1].upper() + row[1:]).replace("-", " ")

    def shown(self, mine: Any, field: str, word: str) -> str:
        """A stored word as the owner knows it."""
        return word

    def stored(self, mine: Any, field: str, word: str) -> str:
        """The reverse of `shown`."""
        return word

    def parts_at(self, state: State[Any], spot: str, mine: Any) -> Parts | None:
        """For the spot "", what can be done with nothing chosen."""
        return None

    def layouts(self, mine: Any) -> Mapping[str, Callable[[], State[Any]]]:
        """Tables that show parts of the box which the open study may lack, by title."""
        return {}
