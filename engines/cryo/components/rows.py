"""The rows of an edition, with the bounds on what an owner may type."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=20)]
Points = Annotated[int, Meta(ge=0, le=99)]
Players = Annotated[int, Meta(ge=2, le=5)]
"""The fewest players with whom something is used; 5 leaves it out."""
Section = Annotated[int, Meta(ge=0, le=4)]
"""0 leaves something off the ship."""
Square = Annotated[int, Meta(ge=1, le=5)]
Text = Annotated[str, Meta(max_length=80)]
Size = Literal["small", "medium", "large"]
Kind = Literal["stasis", "resource", "energy", "nanites", "cards", "scout", "assign", "retrieve"]


class Limit(Struct, frozen=True):
    most: Annotated[int, Meta(ge=2, le=12)]


class Amount(Struct, frozen=True):
    count: Annotated[int, Meta(ge=0, le=12)]


class Chambers(Struct, frozen=True):
    names: Text


class Dock(Struct, frozen=True):
    section: Section
    row: Square
    column: Square
    marker: bool


class Site(Struct, frozen=True):
    """An action printed on the ship."""

    section: Section
    row: Square
    column: Square
    kind: Kind
    printed: Text


class Tiles(Struct, frozen=True):
    section: Section
    face: Text
    copies: Count


class Tokens(Struct, frozen=True):
    face: Text
    early: Count
    late: Count


class SalvageSpace(Struct, frozen=True):
    gives: Text
    players: Players


class Machine(Struct, frozen=True):
    """The numbers of slots of a platform action."""

    costs: Annotated[int, Meta(ge=0, le=2)]
    gains: Annotated[int, Meta(ge=0, le=2)]


class CavernSpace(Struct, frozen=True):
    size: Size
    players: Players
    face_up: bool
    depth: Annotated[int, Meta(ge=1, le=4)]
    across: Annotated[int, Meta(ge=0, le=100)]


class CavernTile(Struct, frozen=True):
    size: Size
    cost: Text
    first: Points
    second: Points


class Tunnel(Struct, frozen=True):
    start: Text
    end: Text
    energy: Count


class CardFace(Struct, frozen=True):
    copies: Annotated[int, Meta(ge=3, le=10)]
    pods: Annotated[int, Meta(ge=1, le=8)]
    scrap: Text
