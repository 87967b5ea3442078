"""Cryo's components and rulings, checked and arranged for play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from engines.core.editions import Box, Edition
from engines.core.errors import BadInput
from engines.core.house_rules import HouseRule, adjusted
from engines.core.input.forms import one_of
from engines.core.language import _
from engines.cryo.components import rows as parts
from engines.cryo.components.goods import TRACKS, read_face

if TYPE_CHECKING:
    from engines.cryo.cards.card import Card

MOST_PLAYERS = 4
CAVERN_WIDTH = 20
"""In the units of `across`."""
PODS = 15
CARD_SLOTS = 3
SECTIONS = (1, 2, 3, 4)
CHAMBERS = tuple(f"{section}-{number}" for section in SECTIONS for number in (1, 2, 3))
MACHINES = ("custom1", "stasis", "recharge", "custom2", "assemble", "compute")
LAUNCH = "launch"
SURFACE = "surface"
SABOTAGE = "sabotage"
SUNSET = "sunset"


class RuleValues(Struct, frozen=True):
    """The numbers that the rules read, as printed. House rules change them."""

    drones: int = 3
    pod_points: int = 2
    """For a pod in a cavern."""
    awake_points: int = 1
    hand_limit: int = 5
    starting_energy: int = 1
    vehicle_room: int = 0
    """How many pods a vehicle holds beyond its own number."""
    stacks_left_out: int = 0
    """Of the incident track."""


PRINTED = RuleValues()


def chambers_of(section: int) -> range:
    """Indexes into CHAMBERS."""
    return range(3 * section - 3, 3 * section)


def read_token(text: str, where: str) -> str:
    word = text.strip().casefold()
    return word if word in (SABOTAGE, SUNSET) else read_face(text, where)


class CryoBox(Box):
    def __init__(
        self,
        edition: Edition,
        rulings: Mapping[str, str],
        cards: Iterable[type[Card]],
        house_rules: tuple[HouseRule, ...] = (),
    ) -> None:
        super().__init__(edition, rulings, house_rules)
        self.values = adjusted(PRINTED, house_rules)
        self.counts = {name: row.count for name, row in edition.rows("counts", parts.Amount).items()}
        tracks = edition.rows("tracks", parts.Limit)
        self.limits = tuple(tracks[track].most for track in TRACKS)
        faces = edition.rows("cards", parts.CardFace)
        self.cards = {card.name: card(faces[card.name], self) for card in cards}
        for each in self.cards.values():
            each.pods += self.values.vehicle_room
        self.deck = tuple(sorted(name for name, face in faces.items() for _ in range(face.copies)))
        self._lay_out_ship()
        self._sort_tiles()
        self._build_platform()
        self._dig_caves()

    def problems(self) -> Iterator[str]:
        for name, tile in self.cavern_tiles.items():
            if tile.second > tile.first:
                yield _("The second value of cavern tile {0} is higher than its first.").format(name)
        used = [(name, space) for name, space in self.caverns.items() if space.players <= MOST_PLAYERS]
        for (first, one), (second, other) in combinations(used, 2):
            if one.depth == other.depth and abs(one.across - other.across) < CAVERN_WIDTH:
                yield _("Caverns {0} and {1} lie on one spot.").format(first, second)

    def _lay_out_ship(self) -> None:
        rows = self.edition.rows
        self.docks = {name: dock for name, dock in rows("docks", parts.Dock).items() if dock.section}
        self.sites = {name: site for name, site in rows("actions", parts.Site).items() if site.section}
        squares: dict[tuple[int, int, int], str] = {}
        for table, things in (("docks", self.docks), ("actions", self.sites)):
            for name, thing in things.items():
                if (other := squares.setdefault((thing.section, thing.row, thing.column), name)) != name:
                    raise BadInput(f"{table}.{name}: {other} is already on that square.")
        self.adjacent = {
            name: tuple(
                action
                for action, site in self.sites.items()
                if site.section == dock.section
                and abs(site.row - dock.row) + abs(site.column - dock.column) == 1
            )
            for name, dock in self.docks.items()
        }
        self.printed = {
            name: read_face(site.printed, f"actions.{name}.printed")
            for name, site in self.sites.items()
            if site.kind == "resource"
        }
        self.spaces = {name: index for index, name in enumerate(self.printed)}
        self.salvage = {
            name: replace(space, gives=read_face(space.gives, f"salvage.{name}.gives", plain=True))
            for name, space in rows("salvage", parts.SalvageSpace).items()
        }
        where = "chambers.large.names"
        names = rows("chambers", parts.Chambers)["large"].names.replace(",", " ").split()
        large = {one_of(name, CHAMBERS, "chamber", where) for name in names}
        if len(CHAMBERS) + len(large) != PODS:
            raise BadInput(f"{where}: name {PODS - len(CHAMBERS)} different chambers, to hold {PODS} pods.")
        self.sleepers = tuple(1 + (chamber in large) for chamber in CHAMBERS)

    def _sort_tiles(self) -> None:
        """`piles` holds the resource tiles by section, then the early and the late incident tokens."""
        piles: dict[str, list[str]] = {name: [] for name in (*map(str, SECTIONS), "early", "late")}
        for name, tiles in self.edition.rows("tiles", parts.Tiles).items():
            if tiles.section:
                piles[str(tiles.section)] += [read_face(tiles.face, f"tiles.{name}.face")] * tiles.copies
        for name, tokens in self.edition.rows("incidents", parts.Tokens).items():
            if (face := read_token(tokens.face, f"incidents.{name}.face")) == SUNSET:
                raise BadInput(f"incidents.{name}.face: the one sunset token is not listed here.")
            piles["early"] += [face] * tokens.early
            piles["late"] += [face] * tokens.late
        stacked = {str(self.sites[space].section) for space in self.spaces}
        for name, pile in piles.items():
            if not pile and (name in stacked or not name.isdigit()):
                raise BadInput(f"{'tiles' if name.isdigit() else 'incidents'}: pile {name} is empty.")
        self.piles = {name: tuple(sorted(pile)) for name, pile in piles.items()}

    def _build_platform(self) -> None:
        slots: list[str] = []
        self.machines: dict[str, tuple[slice, slice]] = {}
        """Where in a player's slots each action has its costs and its gains."""
        for name, machine in self.edition.rows("platform", parts.Machine).items():
            if bool(machine.costs) == (name == "custom1") or bool(machine.gains) != name.startswith("custom"):
                raise BadInput(
                    f"platform.{name}: all but custom1 have costs, and only the customs have gains."
                )
            first = len(slots)
            for side, count in (("cost", machine.costs), ("gain", machine.gains)):
                slots += [f"{name}-{side}{number + 1 if count > 1 else ''}" for number in range(count)]
            self.machines[name] = (
                slice(first, first + machine.costs),
                slice(first + machine.costs, len(slots)),
            )
        self.slots = tuple(slots)

    def _dig_caves(self) -> None:
        rows = self.edition.rows
        self.caverns = rows("caverns", parts.CavernSpace)
        self.cavern_tiles = {
            name: replace(tile, cost=read_face(tile.cost, f"cavern-tiles.{name}.cost", icons=4, plain=True))
            for name, tile in rows("cavern-tiles", parts.CavernTile).items()
        }
        places = [SURFACE, *self.caverns]
        self.tunnels: dict[str, parts.Tunnel] = {}
        for name, tunnel in rows("tunnels", parts.Tunnel).items():
            if tunnel.start.strip() or tunnel.end.strip():
                ends = (
                    one_of(end, places, "cavern", f"tunnels.{name}") for end in (tunnel.start, tunnel.end)
                )
                start, end = sorted(ends, key=places.index)
                if start == end or f"{start}-{end}" in self.tunnels:
                    raise BadInput(f"tunnels.{name}: a tunnel joins two places that no other tunnel joins.")
                self.tunnels[f"{start}-{end}"] = parts.Tunnel(start, end, tunnel.energy)
