"""Adventure cards, and the short texts in which an edition gives their penalties and rewards."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from engines.core.errors import BadInput, quoted
from engines.core.input.forms import inside, one_of, tidy
from engines.core.language import N_
from engines.galaxy_trucker.ship.squares import SIDES, Side

Force = Literal["small", "large", "light", "heavy"]
Colour = Literal["red", "yellow", "green", "blue"]
Hit = tuple[Force, Side]
COLOURS: tuple[Colour, ...] = get_args(Colour)
Amount = Annotated[int, Meta(ge=0, le=30)]
MAX_ITEMS = 8

TYPES = {
    "open-space": (N_("Open Space"), "GT-OPEN-1"),
    "planets": (N_("Planets"), "GT-PLANET-1"),
    "abandoned-ship": (N_("Abandoned Ship"), "GT-SHIP-1"),
    "abandoned-station": (N_("Abandoned Station"), "GT-STATION-1"),
    "meteor-swarm": (N_("Meteor Swarm"), "GT-SWARM-1"),
    "smugglers": (N_("Smugglers"), "GT-ENEMY-1"),
    "slavers": (N_("Slavers"), "GT-ENEMY-1"),
    "pirates": (N_("Pirates"), "GT-ENEMY-1"),
    "combat-zone": (N_("Combat Zone"), "GT-COMBAT-1"),
    "stardust": (N_("Stardust"), "GT-DUST-1"),
    "epidemic": (N_("Epidemic"), "GT-EPIDEMIC-1"),
    "sabotage": (N_("Sabotage"), "GT-SABOTAGE-1"),
}
"""The title and the rule of each type of card."""
ENEMIES = ("smugglers", "slavers", "pirates")
CONTESTS = ("crew", "engines", "cannons")
_UNITS = {"day": "days", "credit": "credits", "battery": "batteries"}
_PENALTIES = ("days", "crew", "goods", "hits")
_REWARDS = ("credits", "blocks")


class Term(Struct, frozen=True):
    """A penalty, a price or a reward: so many days, crew, goods, batteries or credits; blocks; or hits."""

    kind: str = ""
    count: int = 0
    blocks: tuple[Colour, ...] = ()
    hits: tuple[Hit, ...] = ()


class Line(Struct, frozen=True):
    """A planet, a line of a Combat Zone, or a row of a Junkyard."""

    contest: str = ""
    cost: Term = Term()
    rewards: tuple[Term, ...] = ()


class Card(Struct, frozen=True):
    id: str = ""
    level: int = 0
    type: str = ""
    rule: str = "GT-FLIGHT-1"
    strength: int = 0
    """An enemy's strength, or the crew that a station needs."""
    days: int = 0
    penalty: Term = Term()
    reward: Term = Term()
    lines: tuple[Line, ...] = ()
    learning: bool = False

    @property
    def hits(self) -> tuple[Hit, ...]:
        """Every meteor and shot on the card."""
        return self.penalty.hits + tuple(hit for line in self.lines for hit in line.cost.hits)


NO_CARD = Card()


class CardRow(Struct):
    level: Annotated[int, Meta(ge=1, le=3)]
    type: str
    strength: Amount = 0
    days: Amount = 0
    penalty: str = ""
    reward: str = ""
    lines: str = ""
    learning: bool = False


def read_hit(text: object) -> Hit:
    words = tidy(str(text)).split()
    if len(words) != 2:
        raise BadInput(f"{quoted(text)} is not a hit. Write its force and side, as in 'small front'.")
    forces: tuple[Force, ...] = get_args(Force)
    return one_of(words[0], forces, "force"), one_of(words[1], SIDES, "side")


def read_term(text: str, kinds: tuple[str, ...]) -> Term:
    """From "3 days", "red blue blue" or "light front, heavy rear"."""
    text = tidy(text)
    if not text:
        return Term()
    if found := re.fullmatch(r"([0-9]{1,2}) (\w+)", text):
        term = Term(_UNITS.get(found[2], found[2]), int(found[1]))
    elif text.split()[0] in get_args(Force):
        term = Term("hits", hits=tuple(map(read_hit, text.split(","))))
    else:
        term = Term(
            "blocks", blocks=tuple(one_of(word, COLOURS, "colour") for word in re.split("[ ,]", text))
        )
    if term.kind not in kinds or (term.count and term.kind in ("hits", "blocks")):
        raise BadInput(f"{quoted(text)} does not fit here. Give one of: {', '.join(kinds)}.")
    if max(len(term.hits), len(term.blocks)) > MAX_ITEMS:
        raise BadInput(f"{quoted(text)} lists more than {MAX_ITEMS} things.")
    return term


def _read_line(kind: str, text: str) -> Line:
    if kind == "planets":
        return Line(rewards=(read_term(text, ("blocks",)),))
    left, _colon, right = text.partition(":")
    if kind == "combat-zone":
        return Line(one_of(left, CONTESTS, "contest"), read_term(right, _PENALTIES))
    rewards = (read_term(part, (*_REWARDS, "batteries", "crew", "days")) for part in right.split("/", 1))
    return Line(cost=read_term(left, (*_PENALTIES, "batteries")), rewards=tuple(rewards))


def read_card(name: str, row: CardRow, types: Mapping[str, tuple[str, str]]) -> Card:
    kind = one_of(row.type, types, "type of card", "type")
    with inside("penalty"):
        penalty = read_term(row.penalty, ("crew",) if kind == "abandoned-ship" else _PENALTIES)
    with inside("reward"):
        reward = read_term(row.reward, _REWARDS)
    with inside("lines"):
        lines = tuple(_read_line(kind, text) for text in row.lines.split(";") if text.strip())
        if len(lines) > 4:
            raise BadInput("a card has at most 4.")
    return Card(
        name, row.level, kind, types[kind][1], row.strength, row.days, penalty, reward, lines, row.learning
    )
