"""The choices made before a game starts."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engines.core.errors import BadInput
from engines.core.language import N_
from engines.galaxy_trucker.box import NUMERALS

BoardName = Literal["standard", "I", "II", "III", "IA", "IIA", "IIIA"]
Part = Literal["cards", "tiles", "aliens"]
Seat = Annotated[int, Meta(ge=0, le=3)]
RoadCount = Annotated[int, Meta(ge=0, le=3)]


class Options(Struct, frozen=True, omit_defaults=True):
    players: Annotated[int, Meta(ge=2, le=4, title=N_("Players"), examples=[2, 3, 4])] = 2
    level: Annotated[
        Literal[1, 2, 3] | None,
        Meta(
            title=N_("Level"),
            description=N_("With none chosen, that of the ship board, or I."),
            examples=[1, 2, 3],
        ),
    ] = None
    ships: Annotated[
        Literal["build", "free", "ready"],
        Meta(
            title=N_("Building"),
            description=N_("Build by the rules, build freely from face-up tiles, or fly ready-made ships."),
        ),
    ] = "build"
    learning: Annotated[bool, Meta(title=N_("Learning flight"))] = False
    trek: Annotated[
        bool, Meta(title=N_("Transgalactic Trek"), description=N_("Three flights, with titles."))
    ] = False
    expansion: Annotated[
        bool, Meta(title=N_("Keep on Trucking"), description=N_("Its tiles, cards and aliens together."))
    ] = False
    parts: Annotated[list[Part], Meta(max_length=3, title=N_("Only these parts of the expansion"))] = []
    ship: Annotated[
        BoardName | Annotated[list[BoardName], Meta(max_length=3)],
        Meta(
            title=N_("Ship board"),
            description=N_("A Trek takes several."),
            examples=["standard", "IA", "IIA", "IIIA"],
        ),
    ] = "standard"
    rough_roads: RoadCount | list[str] = 0
    handicap: RoadCount | list[str] = 0
    handicapped: Annotated[
        list[Literal[0, 1, 2, 3]],
        Meta(max_length=4, title=N_("Handicapped seats"), extra={"names": "seat"}),
    ] = []
    unknown_roads: Annotated[
        bool,
        Meta(
            title=N_("Stand-in Rough Roads"), description=N_("Also draw the two cards with made-up effects.")
        ),
    ] = False
    dock: Annotated[Literal["none", "3-6-9", "4-8-12"], Meta(title=N_("Title dock"))] = "none"
    new_titles: Annotated[Literal["no", "shuffled", "first"], Meta(title=N_("The two new titles"))] = "no"
    double_titles: Annotated[bool, Meta(title=N_("Two titles each"), description=N_("For two players."))] = (
        False
    )
    mistakes: Annotated[
        bool, Meta(title=N_("Allow building mistakes"), description=N_("They are paid for before launch."))
    ] = False
    may_give_up: Annotated[bool, Meta(title=N_("Ask before each card whether to give up"))] = True

    def has(self, part: Part) -> bool:
        return self.expansion or part in self.parts

    @property
    def boards(self) -> list[str]:
        named: list[str] = [self.ship] if isinstance(self.ship, str) else list(self.ship)
        return [name for name in named if name != "standard"]

    @property
    def first_level(self) -> int:
        if self.trek or self.learning:
            return 1
        return self.level or (level_of(self.boards[0]) if self.boards else 1)

    def board(self, level: int) -> str:
        return next((name for name in self.boards if level_of(name) == level), NUMERALS[level])

    def check(self) -> None:
        """Refuse the choices that do not go together."""
        harder = (
            self.trek,
            self.expansion,
            self.parts,
            self.rough_roads,
            self.handicap,
            self.level in (2, 3),
        )
        if self.learning and (any(harder) or set(self.boards) - {"I"}):
            raise BadInput(
                "options.learning: the learning flight is one level I flight, without the expansion."
            )
        for name in self.boards:
            if self.board(level_of(name)) != name or not (self.trek or level_of(name) == self.first_level):
                raise BadInput(
                    f"options.ship: ship {name} must be the one ship of a level {level_of(name)} flight."
                )
        if self.double_titles and self.players != 2:
            raise BadInput("options.double_titles: this variant is for two players.")
        if self.handicap and not self.handicapped:
            raise BadInput("options.handicapped: name the seats that take the handicap.")
        if any(seat >= self.players for seat in self.handicapped):
            raise BadInput(
                f"options.handicapped: the seats go from 0 to {self.players - 1}.",
                f"A handicapped seat must be one of the {self.players} players'.",
            )


def level_of(board: str) -> int:
    return board.count("I")
