"""Tables as data: typed, saved, or as one seat sees them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from engines.core.errors import BadInput
from engines.core.input.forms import conform, inside, one_of
from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.building.heap import without_tiles
from engines.galaxy_trucker.building.launch import full_batteries, full_cabins
from engines.galaxy_trucker.cards import NO_CARD, Colour
from engines.galaxy_trucker.flight.deck import Level, fresh_deck
from engines.galaxy_trucker.options import Options, Part, level_of
from engines.galaxy_trucker.ship.fitting import COMPASS, refit
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import CENTRE, DIE, read_square
from engines.galaxy_trucker.ship.tiles import BASE_KINDS, KINDS, START_CABIN, Tile
from engines.galaxy_trucker.table import Bench, Count, Phase, Player, Slot, Table, Title, Yard

V = TypeVar("V")
Texts = Annotated[list[str], Meta(max_length=400)]
Counts = dict[str, Annotated[int, Meta(ge=0, le=9)]] | Literal["full"]
Credits = Annotated[int, Meta(ge=0, le=100_000)]
Small = Annotated[int, Meta(ge=0, le=4)]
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
    handicap: Texts = []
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


class _Position(Struct):
    players: Annotated[list[_Player], Meta(min_length=2, max_length=4)]
    options: dict[str, Any] = {}
    level: Level | None = None
    board: str = ""
    phase: Phase | None = None
    yard: _Yard | None = None
    deck: Annotated[list[Level | str | _Slot], Meta(max_length=80)] | None = None
    discard: Texts = []
    card: str = ""
    rough_roads: Texts = []
    spent_roads: Texts = []
    rolls: dict[str, int | None] | None = None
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
                raise BadInput(f"there is no {part.replace('-', ' ')} at {square}.")
    return held


def _bench(typed: _Bench, ship: Ship, seats: int) -> Bench:
    loose = one_of(typed.loose, ship.squares, "square of the ship", "bench.loose") if typed.loose else ""
    if typed.place > seats:
        raise BadInput(f"bench.place: the places go from 1 to {seats}.")
    (held,) = _tiles([typed.held], "bench.held") if typed.held else (None,)
    return Bench(held, _tiles(typed.aside, "bench.aside"), loose, typed.bound, typed.reading, typed.place)


def _player(box: Box, typed: _Player, hull: Hull, start: int, seats: int) -> Player:
    hull = replace(hull, reversed=typed.reversed)
    with inside("ship"):
        ship = Ship(hull, {CENTRE: START_CABIN}) if typed.ship is None else Ship.parse(typed.ship, hull)
    aliens: dict[str, str] = dict(_aboard(ship, typed.aliens, "cabin", "aliens"))

    def tokens(counts: Counts, part: str, where: str) -> dict[str, int]:
        return {} if counts == "full" else _aboard(ship, counts, part, where)

    if typed.ability and "cyan" not in aliens.values():
        raise BadInput("ability: it takes a cyan alien aboard.")
    abilities = box.expansion.abilities
    return Player(
        ship,
        (abilities[one_of(typed.ability, abilities, "ability", "ability")],) if typed.ability else (),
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
    beds = {at: KINDS[ship.squares[at].kind].beds for at in ship.working("stasis-chamber")}
    full = {"humans": cabins, "sleepers": beds, "batteries": full_batteries(ship)}
    return {name: counts for name, counts in full.items() if getattr(typed, name) == "full"}


def _phase(typed: _Position) -> Phase:
    """Without ships they are still to be built, and without crew still to be made ready."""
    if typed.card or any(player.humans or player.aliens for player in typed.players):
        return "flight"
    return "launch" if any(player.ship for player in typed.players) else "building"


def _options(box: Box, typed: Options, players: list[Player], yard: _Yard) -> Options:
    """Tiles of the expansion, wherever they lie, bring their rules with them."""
    if typed.players not in (2, len(players)):
        raise BadInput(f"options.players: the position lists {len(players)} players.")
    kinds = {tile.kind for player in players for tile in player.ship.squares.values()} - BASE_KINDS.keys()
    loose = [tile for player in players for tile in (player.bench.held, *player.bench.aside) if tile]
    for pile in ("heap", "face_up", "unseen"):
        loose += _tiles(getattr(yard, pile) or (), f"yard.{pile}")
    kinds |= {tile.kind for tile in loose} - BASE_KINDS.keys() - {tile.kind for tile in box.tiles}
    implied: dict[Part, object] = {"tiles": kinds - {"cyan-life-support"}}
    if not typed.has("tiles"):
        implied["aliens"] = "cyan-life-support" in kinds
    more = [part for part, needed in implied.items() if needed and not typed.has(part)]
    options = replace(
        typed, players=len(players), parts=[*dict.fromkeys(typed.parts), *more] if more else typed.parts
    )
    options.check()
    box.expansion.check(options)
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
        heap = without_tiles(
            table.box.expansion.tiles_in_play(table.box, table.options),
            (*face_up, *unseen, *players_tiles(table)),
        )
    return Yard(heap, face_up, unseen, typed.removed, typed.run, typed.sand)


def players_tiles(table: Table) -> list[Tile]:
    """The tiles on ships, in hands and set aside."""
    return [
        tile
        for player in table.players
        for tile in (*player.ship.squares.values(), *player.bench.aside, player.bench.held)
        if tile
    ]


def _titles(box: Box, typed: list[Title], seats: int) -> tuple[Title, ...]:
    titles = tuple(
        replace(title, name=one_of(title.name, box.expansion.titles, "title", "titles")) for title in typed
    )
    if len({title.name for title in titles}) < len(titles) or any(
        (each.holder or 0) >= seats for each in titles
    ):
        raise BadInput(f"titles: list each title once, with a holder from 0 to {seats - 1} or none.")
    return titles


def _rolls(box: Box, typed: Mapping[str, int | None]) -> dict[str, int]:
    results: dict[str, Iterable[int]] = {COMPASS: DIE}
    results |= {name: road.roll_range for name, road in box.expansion.roads.items() if road.roll_range}
    rolls = {one_of(name, results, "roll", "rolls"): roll for name, roll in typed.items()}
    return {
        name: one_of(roll, results[name], "result", f"rolls.{name}")
        for name, roll in rolls.items()
        if roll is not None
    }


def read(box: Box, data: Mapping[str, Any]) -> Table:
    typed, expansion = conform(data, _Position), box.expansion
    chosen = conform(typed.options, expansion.options, "options")
    seats, phase = len(typed.players), typed.phase or _phase(typed)
    board = one_of(typed.board, box.hulls, "ship board", "board") if typed.board else ""
    level = typed.level or (level_of(board) if board else chosen.first_level)
    hull = box.hulls[board or chosen.board(level)]
    players = []
    for seat, entry in enumerate(typed.players):
        with inside(f"players[{seat}]"):
            players.append(
                _player(box, entry, hull, box.routes[level].starts[seat] * (phase != "building"), seats)
            )
            if players[-1].modifiers and players[-1].modifiers in [other.modifiers for other in players[:-1]]:
                raise BadInput("ability: another player has that ability.")
    options = _options(box, chosen, players, typed.yard or _Yard())
    deck = fresh_deck(box, level, options.learning)
    table = Table(
        tuple(players),
        box,
        options,
        level,
        phase,
        deck=deck if typed.deck is None else tuple(sorted(_slot(box, entry) for entry in typed.deck)),
        discard=tuple(one_of(name, box.cards, "card", "discard") for name in typed.discard),
        card=box.cards[one_of(typed.card, box.cards, "card", "card")] if typed.card else NO_CARD,
        roads=tuple(
            dict.fromkeys(expansion.road_named(name, "rough_roads").name for name in typed.rough_roads)
        ),
        spent_roads=tuple(
            sorted({expansion.road_named(name, "spent_roads").name for name in typed.spent_roads})
        ),
        rolls=_rolls(box, typed.rolls or {}),
        titles=_titles(box, typed.titles, seats),
    )
    for seat, entry in enumerate(typed.players):
        roads = [
            expansion.road_named(name, f"players[{seat}].handicap")
            for name in (*table.roads, *entry.handicap)
        ]
        table = table.with_more_modifiers(
            seat, *expansion.standing_modifiers(table, seat), *roads, *box.house_rules
        )
    table = refit(replace(table, yard=_yard(typed.yard or _Yard(), table)))
    for seat, entry in enumerate(typed.players):
        table = table.with_player(seat, **_filled(entry, table.players[seat]))
    return table


def _texts(tiles: Iterable[Tile]) -> list[str]:
    return [str(tile) for tile in tiles]


def _write_player(table: Table, player: Player) -> dict[str, Any]:
    bench, modifiers = player.bench, [modifier.name for modifier in player.modifiers]
    at_bench = _Bench(
        str(bench.held or ""), _texts(bench.aside), bench.loose, bench.bound, bench.reading, bench.place
    )
    rest = _Player(
        reversed=player.ship.hull.reversed,
        ability=next((name for name in modifiers if name in table.box.expansion.abilities), ""),
        looked=list(player.looked),
        bench=None if bench == Bench() else at_bench,
        declared=player.declared / 2,
        **{name: getattr(player, name) for name in _PLAIN},
    )
    contents = {
        name: getattr(player, name) for name in ("humans", "aliens", "sleepers", "batteries", "goods")
    }
    handicap = [name for name in modifiers if name in table.box.expansion.roads and name not in table.roads]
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
