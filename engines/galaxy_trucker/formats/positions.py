"""Tables as data: typed, saved, or as one seat sees them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from engines.core.errors import BadInput
from engines.core.input.forms import conform, inside, one_of
from engines.galaxy_trucker.box import Box, Number
from engines.galaxy_trucker.building.heap import apart
from engines.galaxy_trucker.building.launch import full_batteries, full_cabins
from engines.galaxy_trucker.cards import NO_CARD, Colour
from engines.galaxy_trucker.flight.deck import Level, fresh_deck
from engines.galaxy_trucker.keep_on_trucking.aliens import ABILITIES
from engines.galaxy_trucker.keep_on_trucking.parts import standing_twists, tiles_in_play
from engines.galaxy_trucker.keep_on_trucking.rough_roads.dealing import ROADS, check_roads, road_named
from engines.galaxy_trucker.keep_on_trucking.technology.stasis import full_chambers
from engines.galaxy_trucker.options import Options, Part, RoadName, level_of
from engines.galaxy_trucker.ship.fitting import refit
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import CENTRE, read_square
from engines.galaxy_trucker.ship.tiles import NEW_KINDS, START_CABIN, Tile
from engines.galaxy_trucker.table import Bench, Count, Phase, Player, Slot, Table, Title, Yard
from engines.galaxy_trucker.trek.awards import TITLES

V = TypeVar("V")
Texts = Annotated[list[str], Meta(max_length=400)]
Roads = Annotated[list[RoadName], Meta(max_length=21)]
Counts = dict[str, Annotated[int, Meta(ge=0, le=9)]] | Literal["full"]
Credits = Annotated[int, Meta(ge=0, le=100_000)]
Small = Annotated[int, Meta(ge=0, le=4)]
Die = Annotated[int, Meta(ge=1, le=6)]
_PLAIN = ("credits", "prizes", "lost", "flying", "stalled", "used", "moved", "fallen")


class _Bench(Struct, omit_defaults=True):
    held: str = ""
    aside: Annotated[list[str], Meta(max_length=2)] = []
    loose: str = ""
    bound: bool = False
    reading: Small = 0
    place: Small = 0


class _Player(Struct, omit_defaults=True):
    ship: dict[str, str] | None = None
    reversed: bool = False
    humans: Counts = {}
    aliens: dict[str, Literal["purple", "brown", "cyan"]] = {}
    ability: str = ""
    sleepers: Counts = {}
    batteries: Counts = {}
    goods: dict[str, Annotated[list[Colour], Meta(max_length=9)]] = {}
    handicap: Roads = []
    at: Annotated[int, Meta(ge=-100_000, le=100_000)] | None = None
    looked: Annotated[list[Level], Meta(max_length=3)] = []
    bench: _Bench | None = None
    credits: Credits = 0
    prizes: Credits = 0
    lost: Count = 0
    flying: bool = True
    declared: Annotated[float, Meta(ge=-1000, le=1000, multiple_of=0.5)] = 0.0
    stalled: bool = False
    used: Count = 0
    moved: Credits = 0
    fallen: Count = 0


class _Yard(Struct):
    heap: Texts | None = None
    face_up: Texts = []
    unseen: Texts = []
    removed: Count = 0
    run: Annotated[int, Meta(ge=0, le=9)] = 0
    sand: bool = False


class _Slot(Struct):
    level: Level
    pile: Small = 0
    card: str = ""


class _Rolls(Struct, omit_defaults=True, rename="kebab"):
    compass: Die | None = None
    dead_zone: Number | None = None
    murphys_law: Number | None = None
    big_baddies: Die | None = None


class _Position(Struct):
    players: Annotated[list[_Player], Meta(min_length=2, max_length=4)]
    options: Options = Options()
    level: Level | None = None
    board: str = ""
    phase: Phase | None = None
    yard: _Yard | None = None
    deck: Annotated[list[Level | str | _Slot], Meta(max_length=80)] | None = None
    discard: Texts = []
    card: str = ""
    rough_roads: Roads = []
    spent_roads: Roads = []
    rolls: _Rolls | None = None
    titles: Annotated[list[Title], Meta(max_length=8)] = []


def _tiles(texts: Iterable[str], where: str) -> tuple[Tile, ...]:
    with inside(where):
        return tuple(map(Tile.parse, texts))


def _aboard(ship: Ship, contents: Mapping[str, V], part: str, where: str) -> dict[str, V]:
    """What some squares hold, each of which must have a tile that can hold it."""
    with inside(where):
        held = {read_square(square): value for square, value in contents.items() if value}
        for square in held:
            if square not in ship.squares or part not in ship.squares[square].parts:
                raise BadInput(f"there is no {part} at {square}.")
    return held


def _bench(typed: _Bench, ship: Ship, seats: int) -> Bench:
    loose = one_of(typed.loose, ship.squares, "square of the ship", "bench.loose") if typed.loose else ""
    if typed.place > seats:
        raise BadInput(f"bench.place: the places go from 1 to {seats}.")
    (held,) = _tiles([typed.held], "bench.held") if typed.held else (None,)
    return Bench(held, _tiles(typed.aside, "bench.aside"), loose, typed.bound, typed.reading, typed.place)


def _player(typed: _Player, hull: Hull, start: int, seats: int) -> Player:
    hull = replace(hull, reversed=typed.reversed)
    with inside("ship"):
        ship = Ship(hull, {CENTRE: START_CABIN}) if typed.ship is None else Ship.parse(typed.ship, hull)
    aliens: dict[str, str] = dict(_aboard(ship, typed.aliens, "cabin", "aliens"))

    def tokens(counts: Counts, part: str, where: str) -> dict[str, int]:
        return {} if counts == "full" else _aboard(ship, counts, part, where)

    if typed.ability and "cyan" not in aliens.values():
        raise BadInput("ability: it takes a cyan alien aboard.")
    return Player(
        ship,
        (ABILITIES[one_of(typed.ability, ABILITIES, "ability", "ability")],) if typed.ability else (),
        humans=tokens(typed.humans, "cabin", "humans"),
        aliens=aliens,
        sleepers=tokens(typed.sleepers, "stasis-chamber", "sleepers"),
        batteries=tokens(typed.batteries, "battery", "batteries"),
        goods={
            at: tuple(sorted(blocks)) for at, blocks in _aboard(ship, typed.goods, "hold", "goods").items()
        },
        at=start if typed.at is None else typed.at,
        looked=tuple(sorted(set(typed.looked))),
        bench=_bench(typed.bench or _Bench(), ship, seats),
        declared=round(2 * typed.declared),
        **{name: getattr(typed, name) for name in _PLAIN},
    )


def _filled(typed: _Player, player: Player) -> dict[str, dict[str, int]]:
    """What was typed as "full". That depends on the Rough Roads, as a dead zone holds nothing."""
    ship = player.ship
    cabins = {square: crew for square, crew in full_cabins(ship).items() if square not in player.aliens}
    full = {"humans": cabins, "sleepers": full_chambers(ship), "batteries": full_batteries(ship)}
    return {name: counts for name, counts in full.items() if getattr(typed, name) == "full"}


def _phase(typed: _Position) -> Phase:
    """Without ships they are still to be built, and without crew still to be made ready."""
    if typed.card or any(player.humans or player.aliens for player in typed.players):
        return "flight"
    return "launch" if any(player.ship for player in typed.players) else "building"


def _options(typed: Options, players: list[Player]) -> Options:
    """Tiles of the expansion on a ship bring their rules with them."""
    if typed.players not in (2, len(players)):
        raise BadInput(f"options.players: the position lists {len(players)} players.")
    kinds = {tile.kind for player in players for tile in player.ship.squares.values()} & NEW_KINDS.keys()
    implied: dict[Part, object] = {"tiles": kinds - {"cyan-life-support"}}
    if not typed.has("tiles"):
        implied["aliens"] = "cyan-life-support" in kinds
    more = [part for part, needed in implied.items() if needed and not typed.has(part)]
    options = replace(
        typed, players=len(players), parts=[*dict.fromkeys(typed.parts), *more] if more else typed.parts
    )
    options.check()
    check_roads(options)
    return options


def _slot(box: Box, entry: int | str | _Slot) -> Slot:
    if isinstance(entry, int):
        return Slot(entry)
    name, pile = (entry, 0) if isinstance(entry, str) else (entry.card, entry.pile)
    if isinstance(entry, _Slot) and not name:
        return Slot(entry.level, pile)
    card = box.cards[one_of(name, box.cards, "card", "deck")]
    if isinstance(entry, _Slot) and entry.level != card.level:
        raise BadInput(f"deck: {card.id} is a level {card.level} card.")
    return Slot(card.level, pile, card.id)


def _yard(typed: _Yard, table: Table) -> Yard:
    """A heap that is not listed holds, while building, all the tiles that are nowhere else."""
    face_up, unseen = _tiles(typed.face_up, "yard.face_up"), _tiles(typed.unseen, "yard.unseen")
    if typed.removed > len(unseen):
        raise BadInput(f"yard.removed: only {len(unseen)} tiles are unseen.")
    heap = _tiles(typed.heap or (), "yard.heap")
    if typed.heap is None and table.phase == "building":
        heap = apart(tiles_in_play(table.box, table.options), (*face_up, *unseen, *players_tiles(table)))
    return Yard(heap, face_up, unseen, typed.removed, typed.run, typed.sand)


def players_tiles(table: Table) -> list[Tile]:
    """The tiles on ships, in hands and set aside."""
    return [
        tile
        for player in table.players
        for tile in (*player.ship.squares.values(), *player.bench.aside, player.bench.held)
        if tile
    ]


def _titles(typed: list[Title], seats: int) -> tuple[Title, ...]:
    titles = tuple(replace(title, name=one_of(title.name, TITLES, "title", "titles")) for title in typed)
    if len({title.name for title in titles}) < len(titles) or any(
        (each.holder or 0) >= seats for each in titles
    ):
        raise BadInput(f"titles: list each title once, with a holder from 0 to {seats - 1} or none.")
    return titles


def read(box: Box, data: Mapping[str, Any]) -> Table:
    typed = conform(data, _Position)
    seats, phase = len(typed.players), typed.phase or _phase(typed)
    board = one_of(typed.board, box.hulls, "ship board", "board") if typed.board else ""
    level = typed.level or (level_of(board) if board else typed.options.first_level)
    hull = box.hulls[board or typed.options.board(level)]
    players = []
    for seat, entry in enumerate(typed.players):
        with inside(f"players[{seat}]"):
            players.append(
                _player(entry, hull, box.routes[level].starts[seat] * (phase != "building"), seats)
            )
            if players[-1].twists and players[-1].twists in [other.twists for other in players[:-1]]:
                raise BadInput("ability: another player has it.")
    options = _options(typed.options, players)
    deck = fresh_deck(box, level, options.learning)
    table = Table(
        box,
        options,
        level,
        tuple(players),
        phase,
        deck=deck if typed.deck is None else tuple(sorted(_slot(box, entry) for entry in typed.deck)),
        discard=tuple(one_of(name, box.cards, "card", "discard") for name in typed.discard),
        card=box.cards[one_of(typed.card, box.cards, "card", "card")] if typed.card else NO_CARD,
        roads=tuple(dict.fromkeys(road_named(name).name for name in typed.rough_roads)),
        spent_roads=tuple(sorted({road_named(name).name for name in typed.spent_roads})),
        rolls=to_builtins(typed.rolls or _Rolls()),
        titles=_titles(typed.titles, seats),
    )
    for seat, entry in enumerate(typed.players):
        table = table.twisted(
            seat, *standing_twists(table, seat), *map(road_named, (*table.roads, *entry.handicap))
        )
    table = refit(replace(table, yard=_yard(typed.yard or _Yard(), table)))
    for seat, entry in enumerate(typed.players):
        table = table.put(seat, **_filled(entry, table.players[seat]))
    return table


def _texts(tiles: Iterable[Tile]) -> list[str]:
    return [str(tile) for tile in tiles]


def _write_player(table: Table, player: Player) -> dict[str, Any]:
    bench, twists = player.bench, [twist.name for twist in player.twists]
    at_bench = _Bench(
        str(bench.held or ""), _texts(bench.aside), bench.loose, bench.bound, bench.reading, bench.place
    )
    rest = _Player(
        reversed=player.ship.hull.reversed,
        ability=next((name for name in twists if name in ABILITIES), ""),
        looked=list(player.looked),
        bench=None if bench == Bench() else at_bench,
        declared=player.declared / 2,
        **{name: getattr(player, name) for name in _PLAIN},
    )
    contents = {
        name: getattr(player, name) for name in ("humans", "aliens", "sleepers", "batteries", "goods")
    }
    handicap = [name for name in twists if name in ROADS and name not in table.roads]
    return {
        "ship": player.ship.texts(),
        **{name: dict(sorted(held.items())) for name, held in contents.items()},
        "at": player.at,
        **({"handicap": handicap} if handicap else {}),
        **to_builtins(rest),
    }


def write(table: Table) -> dict[str, Any]:
    yard = table.yard
    piles = {name: _texts(getattr(yard, name)) for name in ("heap", "face_up", "unseen")}
    return {
        "options": to_builtins(table.options),
        "level": table.level,
        "board": table.players[0].ship.hull.name,
        "phase": table.phase,
        "players": [_write_player(table, player) for player in table.players],
        "yard": {**piles, "removed": yard.removed, "run": yard.run, "sand": yard.sand},
        "deck": [to_builtins(slot) if slot.pile else slot.card or slot.level for slot in table.deck],
        "discard": list(table.discard),
        "card": table.card.id,
        "rough_roads": list(table.roads),
        "spent_roads": list(table.spent_roads),
        "rolls": dict(table.rolls),
        "titles": to_builtins(table.titles),
    }
