"""Typed and saved positions. What a sparse one leaves out lies as it would at the start of a game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from engines.core.errors import BadInput
from engines.core.input.forms import conform, one_of
from engines.core.language import _
from engines.core.table import less, put
from engines.cryo.caves.scouting import dealt, in_play, sees_caverns, spare_tiles
from engines.cryo.components.box import (
    CARD_SLOTS,
    CHAMBERS,
    LAUNCH,
    MACHINES,
    PODS,
    SECTIONS,
    CryoBox,
    read_token,
)
from engines.cryo.components.goods import TRACKS, read_face
from engines.cryo.components.piles import PILES
from engines.cryo.components.rows import Count, Points, Text
from engines.cryo.setup import bare_table
from engines.cryo.table import Cavern, Player, Stack, Table

V = TypeVar("V")
Names = Annotated[list[Text], Meta(max_length=400)]
Played = Annotated[list[Text], Meta(max_length=CARD_SLOTS)]
Docks = Annotated[list[Text], Meta(max_length=len(MACHINES))]
Seat = Annotated[int, Meta(ge=0, le=3)]


class PlayerForm(Struct):
    crystals: Count = 0
    organics: Count = 0
    tech: Count = 0
    nanites: Count = 0
    energy: Count = 0
    pods: Count = 0
    destroyed: Count = 0
    vehicles: Played = []
    upgrades: Played = []
    missions: Played = []
    hand: Names = []
    incidents: Names = []
    slots: dict[Text, Text] = {}
    deployed: Docks = []
    home: Docks | None = None
    stasis: dict[Text, Count] = {}


class CavernForm(Struct):
    tile: Text = ""
    cost: Text = ""
    points: tuple[Points, Points] | None = None
    pods: Annotated[list[Count], Meta(max_length=4)] = []


class StackForm(Struct):
    top: Text = ""
    below: Count = 0


class Form(Struct):
    players: Annotated[list[PlayerForm], Meta(min_length=2, max_length=4)]
    caverns: dict[Text, CavernForm] = {}
    face_down: dict[Text, Text] | None = None
    spaces: dict[Text, StackForm] = {}
    incidents: Annotated[list[Text], Meta(max_length=len(SECTIONS))] | None = None
    track: Annotated[int, Meta(ge=0, le=99)] | None = None
    unseen: dict[Text, Names] = {}
    salvage: dict[Text, Seat] = {}
    damaged: Names = []
    sabotaged: Names = []
    discard: Names = []
    deck: Names | None = None
    turn: Seat = 0
    scrapped: bool = False
    over: bool = False


def _names(
    words: Iterable[str], valid: Iterable[str], kind: str, where: str, *, once: bool = False
) -> tuple[str, ...]:
    known = list(valid)
    names = tuple(word if word in known else one_of(word, known, kind, where) for word in words)
    if once and len(set(names)) < len(names):
        raise BadInput(
            f"{where}: {Counter(names).most_common(1)[0][0]} is given twice.",
            _("A player cannot have the same one twice."),
        )
    return names


def _keyed(entries: Mapping[str, V], valid: Iterable[str], kind: str, where: str) -> dict[str, V]:
    return dict(zip(_names(entries, valid, kind, where, once=True), entries.values(), strict=True))


def _seat(seat: int, table: Table, where: str) -> int:
    if seat >= len(table.players):
        raise BadInput(f"{where}: there is no seat {seat} among {len(table.players)} players.")
    return seat


def _rest_of_deck(table: Table) -> tuple[str, ...]:
    placed = Counter(table.discard)
    for player in table.players:
        placed.update(player.hand + player.upgrades + player.missions + player.vehicles)
    return tuple(sorted((Counter(table.box.deck) - placed).elements()))


def read(box: CryoBox, data: Mapping[str, Any]) -> Table:
    form = conform(data, Form)
    table = bare_table(box, len(form.players))
    salvage = _keyed(form.salvage, box.salvage, "salvage space", "salvage")
    table = replace(
        table,
        salvage=tuple(
            _seat(salvage[name], table, f"salvage.{name}") if name in salvage else None
            for name in box.salvage
        ),
        damaged=tuple(sorted(_names(form.damaged, box.docks, "dock", "damaged", once=True))),
        sabotaged=tuple(sorted(_names(form.sabotaged, CHAMBERS, "chamber", "sabotaged", once=True))),
        discard=tuple(sorted(_names(form.discard, box.cards, "card", "discard"))),
        track=table.track if form.track is None else form.track,
        turn=_seat(form.turn, table, "turn"),
        scrapped=form.scrapped,
        over=form.over,
    )
    table = _read_caverns(_read_piles(table, form), form)
    for seat, player in enumerate(form.players):
        table = replace(table, players=put(table.players, seat, _read_player(table, seat, player)))
    table = _read_face_down(table, form)
    deck = _rest_of_deck(table) if form.deck is None else _names(form.deck, box.cards, "card", "deck")
    return replace(table, deck=tuple(sorted(deck)))


def _read_piles(table: Table, form: Form) -> Table:
    box, piles = table.box, dict(table.box.piles)

    def shown(pile: str, face: str | None, place: int) -> str:
        """A face that is on the table. One that was not typed is picked from across its pile."""
        if face is None:
            left = piles[pile] or box.piles[pile]
            face = left[place * 5 % len(left)]
        if face in piles[pile]:
            piles[pile] = less(piles[pile], face)
        return face

    typed, stacks = _keyed(form.spaces, box.spaces, "resource space", "spaces"), []
    for name, index in box.spaces.items():
        pile, stack = str(box.sites[name].section), typed.get(name)
        if stack is None:
            stacks.append(Stack(shown(pile, None, index), len(table.players) - 1))
        else:
            stacks.append(
                Stack(
                    shown(pile, stack.top and read_face(stack.top, f"spaces.{name}.top"), index), stack.below
                )
            )
    tokens: list[str | None] = [None] * len(SECTIONS)
    if form.incidents is not None:
        tokens = [token and read_token(token, "incidents") for token in form.incidents]
        tokens += [""] * (len(SECTIONS) - len(tokens))
    incidents = tuple(shown("early", token, place) for place, token in enumerate(tokens))
    for pile, faces in _keyed(form.unseen, PILES, "pile", "unseen").items():
        reader = read_face if pile.isdigit() else read_token
        known = box.piles[pile]
        piles[pile] = tuple(
            sorted(face if face in known else reader(face, f"unseen.{pile}") for face in faces)
        )
    return replace(table, stacks=tuple(stacks), incidents=incidents, unseen=tuple(piles.values()))


def _deal(table: Table, name: str, tile: str, where: str) -> Table:
    """Put the named tile on a space; without a name, the first that fits."""
    tile = one_of(tile, table.box.cavern_tiles, "cavern tile", where) if tile else spare_tiles(table, name)[0]
    return dealt(table, in_play(table, name), tile)


def _read_caverns(table: Table, form: Form) -> Table:
    box, seats = table.box, len(table.players)
    typed = _keyed(form.caverns, box.caverns, "cavern", "caverns")
    if form.face_down is None:
        typed = {c.name: CavernForm() for c in table.caverns if box.caverns[c.name].face_up} | typed
    names = [name for name in box.caverns if name in typed or table.cavern(name)]
    table = _deal_face_down(
        replace(table, caverns=tuple(Cavern(name, (0,) * seats) for name in names)), form, typed
    )
    for name in sorted(typed, key=lambda name: (not typed[name].tile, names.index(name))):
        entry, where = typed[name], f"caverns.{name}"
        if len(entry.pods) > seats:
            raise BadInput(f"{where}.pods: it lists {len(entry.pods)} seats, but there are {seats} players.")
        if entry.points and entry.points[0] < entry.points[1]:
            raise BadInput(f"{where}.points: give the higher value first.")
        table = _deal(table, name, entry.tile, f"{where}.tile")
        cavern = in_play(table, name)
        cost = read_face(entry.cost, f"{where}.cost", icons=4, plain=True) if entry.cost else cavern.cost
        pods = (*entry.pods, *cavern.pods[len(entry.pods) :])
        table = table.with_cavern(
            replace(cavern, face_up=True, cost=cost, points=entry.points or cavern.points, pods=pods)
        )
    return table


def _deal_face_down(table: Table, form: Form, face_up: Iterable[str]) -> Table:
    hidden = [cavern.name for cavern in table.caverns if cavern.name not in face_up]
    for name, tile in _keyed(form.face_down or {}, hidden, "face-down cavern", "face_down").items():
        table = _deal(table, name, tile, f"face_down.{name}")
    return table


def _read_face_down(table: Table, form: Form) -> Table:
    """Somebody who may look at the face-down caverns needs tiles there to see."""
    if form.face_down is None and any(sees_caverns(table, seat) for seat in range(len(table.players))):
        for cavern in table.caverns:
            if not cavern.tile:
                table = _deal(table, cavern.name, "", "face_down")
    return table


def _read_player(table: Table, seat: int, form: PlayerForm) -> Player:
    box, where = table.box, f"players[{seat}]"
    stock = tuple(getattr(form, track) for track in TRACKS)
    for track, held, limit in zip(TRACKS, stock, box.limits, strict=True):
        if held > limit:
            raise BadInput(
                f"{where}.{track}: the track ends at {limit}.", _("The track ends at {0}.").format(limit)
            )
    deployed = _names(form.deployed, (*box.docks, LAUNCH), "dock", f"{where}.deployed")
    drones = box.values.drones
    home = MACHINES[len(deployed) : drones]
    if form.home is not None:
        home = _names(form.home, MACHINES, "platform action", f"{where}.home", once=True)
    if len(home) + len(deployed) != drones:
        raise BadInput(f"{where}.home: with those deployed, a player has {drones} drones.")
    tiles = _keyed(form.slots, box.slots, "slot", f"{where}.slots")
    awake = form.pods + form.destroyed + table.settled(seat) + table.salvage.count(seat)
    stasis, lost = _read_stasis(
        table, _keyed(form.stasis, CHAMBERS, "chamber", f"{where}.stasis"), awake, where
    )
    return Player(
        stock,
        stasis,
        tuple(
            read_face(tiles[slot], f"{where}.slots.{slot}") if tiles.get(slot) else "" for slot in box.slots
        ),
        tuple(sorted(home)),
        deployed,
        form.pods,
        form.destroyed + lost,
        tuple(sorted(_names(form.hand, box.cards, "card", f"{where}.hand"))),
        _names(form.upgrades, box.cards, "card", f"{where}.upgrades", once=True),
        _names(form.missions, box.cards, "card", f"{where}.missions", once=True),
        _names(form.vehicles, box.cards, "card", f"{where}.vehicles"),
        tuple(read_token(token, f"{where}.incidents") for token in form.incidents),
    )


def _read_stasis(table: Table, typed: dict[str, int], awake: int, where: str) -> tuple[tuple[int, ...], int]:
    """The pods in each chamber, and those left over, which sabotage must have destroyed."""
    stasis = tuple(typed.get(chamber, 0) for chamber in CHAMBERS)
    left = PODS - awake - sum(stasis)
    if left < 0:
        raise BadInput(f"{where}.pods: {PODS - left} pods are placed in all, but a player has {PODS}.")
    for index, chamber in reversed(list(enumerate(CHAMBERS))):
        if chamber not in typed and chamber not in table.sabotaged:
            stasis = put(stasis, index, min(table.box.sleepers[index], left))
            left -= stasis[index]
    return stasis, left


def write(table: Table) -> dict[str, Any]:
    box = table.box
    data = {
        "players": [_write_player(box, player) for player in table.players],
        "caverns": {
            c.name: {"tile": c.tile, "cost": c.cost, "points": list(c.points), "pods": list(c.pods)}
            for c in table.caverns
            if c.face_up
        },
        "face_down": {c.name: c.tile for c in table.caverns if c.tile and not c.face_up},
        "spaces": {
            name: {"top": s.top, "below": s.below} for name, s in zip(box.spaces, table.stacks, strict=True)
        },
        "incidents": list(table.incidents),
        "track": table.track,
        "unseen": {pile: list(faces) for pile, faces in zip(PILES, table.unseen, strict=True)},
        "salvage": {
            name: seat for name, seat in zip(box.salvage, table.salvage, strict=True) if seat is not None
        },
        "damaged": list(table.damaged),
        "sabotaged": list(table.sabotaged),
        "discard": list(table.discard),
        "turn": table.turn,
        "scrapped": table.scrapped,
        "over": table.over,
    }
    return data if table.deck == _rest_of_deck(table) else data | {"deck": list(table.deck)}


def _write_player(box: CryoBox, player: Player) -> dict[str, Any]:
    lists = ("vehicles", "upgrades", "missions", "hand", "incidents", "deployed", "home")
    return {
        **dict(zip(TRACKS, player.stock, strict=True)),
        "pods": player.pods,
        "destroyed": player.destroyed,
        **{name: list(getattr(player, name)) for name in lists},
        "slots": {slot: tile for slot, tile in zip(box.slots, player.slots, strict=True) if tile},
        "stasis": dict(zip(CHAMBERS, player.stasis, strict=True)),
    }
