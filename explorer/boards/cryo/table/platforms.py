"""A player's platform: tracks, pods, the six actions with their slots and drones, and played cards."""

from collections.abc import Iterator
from functools import lru_cache

from engines.core.language import N_, _, spoken
from engines.cryo.cards.hand import USES
from engines.cryo.components.box import MACHINES, CryoBox
from engines.cryo.components.goods import ICONS, TRACKS, times
from engines.cryo.formats.words import MACHINE_NAMES
from engines.cryo.recall.platform import PRINTED, RULES
from explorer.boards.board import SceneBuilder
from explorer.boards.cryo import art
from explorer.boards.cryo.canvas import Canvas, centre, grid
from explorer.boards.drawing import BAD, DIM, EDGE, INK, PANEL, Drawing
from explorer.boards.scene import Action, Box, Explain, Select

TRACKS_AT, MACHINES_AT = 34, 66
SLOT_HEIGHTS = {1: 30, 2: 38}
"""By the number of rows that the six actions stand in."""
CARD_HEIGHT = 28
PILES = {"upgrade": N_("Upgrade"), "mission": N_("Mission"), "vehicle": N_("Vehicle"), "hand": N_("Hand")}


def _bays(w: float, rows: int) -> Iterator[tuple[str, Box]]:
    h = 2 * SLOT_HEIGHTS[rows] + 34
    return zip(
        MACHINES, grid(5, MACHINES_AT, w - 10, len(MACHINES) // rows, h, len(MACHINES), 3), strict=True
    )


def _cards_at(rows: int) -> float:
    return MACHINES_AT + rows * (2 * SLOT_HEIGHTS[rows] + 37) + 1


@lru_cache(maxsize=16)
def _slots(box: CryoBox, w: float, rows: int) -> dict[str, Box]:
    """Costs lie beside the dock, above the arrow, and benefits below it."""
    places: dict[str, Box] = {}
    h = SLOT_HEIGHTS[rows]
    for machine, (x, y, bay, _h) in _bays(w, rows):
        costs, gains = (box.slots[part] for part in box.machines[machine])
        places |= zip(
            costs, grid(x + bay / 2 - 1, y + 23, bay / 2 - 1, len(costs) or 1, h, len(costs), 1), strict=True
        )
        span = (bay / 2 - 1) * len(gains)
        places |= zip(
            gains,
            grid(x + (bay - span) / 2, y + 32 + h, span, len(gains) or 1, h, len(gains), 1),
            strict=True,
        )
    return places


@lru_cache(maxsize=16)
def _machinery(box: CryoBox, w: float, rows: int, language: str) -> Drawing:
    deck, slot = Drawing(), SLOT_HEIGHTS[rows]
    for machine, (x, y, bay, h) in _bays(w, rows):
        middle = x + bay / 2
        deck.rect(x, y, bay, h, "#222f52", r=6).put(
            art.words(_(MACHINE_NAMES[machine]), bay - 1, 12, DIM), middle, y + 12
        )
        deck.circle(x + bay / 4, y + 23 + slot / 2, 0.4 * slot, art.WELL, EDGE, 1.5)
        deck.polygon(
            [(middle - 5, y + slot + 25.5), (middle + 5, y + slot + 25.5), (middle, y + slot + 30.5)], DIM
        )
        if not machine.startswith("custom"):
            deck.put(
                art.icon(PRINTED[machine]) if machine in PRINTED else art.capsule(),
                middle,
                y + 32 + 1.5 * slot,
                1.2,
            )
    for place in _slots(box, w, rows).values():
        deck.rect(*place, art.WELL, EDGE, 1, 4)
    return deck


@lru_cache(maxsize=512)
def _track(icon: str, held: int, most: int, w: float) -> Drawing:
    track = (
        Drawing()
        .rect(0, 0, w, 28, art.WELL, r=6)
        .put(art.icon(icon), 12, 14)
        .text(28, 14, str(held), 15, bold=True)
    )
    for n, pip in enumerate(grid(38, 8, w - 43, most, 12, most, 1.5)):
        track.rect(*pip, art.COLOURS[icon] if n < held else "#2a3658", r=1)
    return track


def _cards(canvas: Canvas, seat: int) -> list[tuple[str, int, str]]:
    """Each card to show as its pile, its place in that pile, and its name if that may be seen."""
    player, sees = canvas.table.players[seat], canvas.sees(seat)
    piles = {
        "vehicle": player.vehicles,
        "upgrade": player.upgrades,
        "mission": player.missions if sees or canvas.table.over else ("",) * len(player.missions),
    }
    if canvas.editor:
        piles["hand"] = player.hand if sees else ("",) * len(player.hand)
    return [(pile, n, card) for pile, cards in piles.items() for n, card in enumerate(cards)]


def platform_height(canvas: Canvas, seat: int, rows: int = 1) -> float:
    chips = len(_cards(canvas, seat)) + (len(PILES) if canvas.editor else 1)
    return _cards_at(rows) + (chips + 3) // 4 * (CARD_HEIGHT + 3) + 2


def draw_platform(canvas: Canvas, seat: int, frame: Box, rows: int = 1) -> None:
    x, y, w, _h = frame
    on_turn = seat == (canvas.table.turn if canvas.actor is None else canvas.actor) and not canvas.table.over
    canvas.scene.ground.rect(
        *frame, PANEL, SceneBuilder.seat_colours[seat] if on_turn else EDGE, 2 if on_turn else 1, 9
    )
    canvas.scene.ground.put(_machinery(canvas.box, w, rows, spoken()), x, y)
    title = canvas.name("seat", seat)
    canvas.scene.pieces.put(art.pod(seat), x + 18, y + 18, 1.15)
    canvas.scene.pieces.text(
        x + 34, y + 18, title + " ◂" * on_turn, 14, SceneBuilder.seat_colours[seat], "left", True
    )
    canvas.spot(f"seat:{seat}", (x + 4, y + 3, w - 220, 29), title, Explain("CRYO-CORE-2"))
    _counters(canvas, seat, x + w - 213, y + 3)
    draw_stock(canvas, seat, x + 5, y + TRACKS_AT, w - 10, len(TRACKS))
    _machines(canvas, seat, x, y, w, rows)
    _played(canvas, seat, x + 5, y + _cards_at(rows), w - 10)


def draw_stock(canvas: Canvas, seat: int, x: float, y: float, w: float, columns: int) -> float:
    """The tracks of materials and energy. Returns where they end."""
    boxes = list(grid(x, y, w, columns, 28, len(TRACKS), 3))
    stock = canvas.table.players[seat].stock
    for track, icon, held, most, box in zip(TRACKS, ICONS, stock, canvas.box.limits, boxes, strict=False):
        canvas.scene.pieces.put(_track(icon, held, most, box[2]), box[0], box[1])
        label = canvas.say(
            N_("{0:seat} has {1:goods} on a track that ends at {2:goods}"),
            seat,
            times(icon, held),
            times(icon, most),
        )
        canvas.spot(
            f"stock:{seat}:{track}", box, label, Explain("CRYO-RES-3" if track == "energy" else "CRYO-RES-2")
        )
    return boxes[-1][1] + 28


def _counters(canvas: Canvas, seat: int, x: float, y: float) -> None:
    player = canvas.table.players[seat]
    room = player.pods + canvas.table.room(seat)
    awake = canvas.say(N_("{0:seat} has {1:#pod} awake, and room for {2}"), seat, player.pods, room)
    lost = canvas.say(N_("{0:seat} has lost {1:#pod}"), seat, player.destroyed)
    kept = canvas.say(N_("{0:seat} has collected {1:token+}"), seat, player.incidents)
    counters = (
        ("awake", art.capsule(), 1.1, f"{player.pods}/{room}", awake, "CRYO-POD-3"),
        ("destroyed", art.blast(), 0.75, str(player.destroyed), lost, "CRYO-SABOTAGE-2"),
        ("loot", art.token("crystal"), 0.5, str(len(player.incidents)), kept, "CRYO-LOOT-1"),
    )
    for (name, sign, scale, count, label, rule), box in zip(
        counters, grid(x, y, 208, 3, 29, 3, 3), strict=True
    ):
        canvas.scene.pieces.put(sign, box[0] + 16, y + 15, scale).text(
            box[0] + 32, y + 15, count, 14, INK, "left", True
        )
        canvas.spot(f"{name}:{seat}", box, label, Explain(rule))


def _machines(canvas: Canvas, seat: int, x: float, y: float, w: float, rows: int) -> None:
    size = SLOT_HEIGHTS[rows] + 4
    player, pieces = canvas.table.players[seat], canvas.scene.pieces
    for machine, (bx, by, bay, h) in _bays(w, rows):
        label = f"{canvas.name('machine', machine)}. {canvas.look.state.game.rules[RULES[machine]].text}"
        canvas.spot(f"bay:{seat}:{machine}", (x + bx, y + by, bay, h), label, Explain(RULES[machine]))
        if machine in player.home:
            pieces.put(art.drone(seat), x + bx + bay / 4, y + by + 21 + size / 2, size / 36)
            label += " " + canvas.say(N_("A drone of {0:seat}"), seat)
        canvas.spot(
            f"machine:{seat}:{machine}",
            (x + bx + bay / 4 - size / 2, y + by + 21, size, size),
            label,
            Explain(RULES[machine]),
            round=True,
        )
    places = _slots(canvas.box, w, rows)
    for slot, tile in zip(canvas.box.slots, player.slots, strict=True):
        sx, sy, sw, sh = places[slot]
        box = (x + sx, y + sy, sw, sh)
        if tile:
            pieces.put(art.tile(tile, sw, sh), *centre(box))
        label = canvas.say(N_("{0:slot}: {1:goods}") if tile else N_("{0:slot}: empty"), slot, tile)
        place = f"slot:{seat}:{slot}"
        scraps = tile and seat == canvas.actor and canvas.clicks.moves_at(place)
        canvas.spot(place, box, label, Explain("CRYO-RETURN-3"), _warning(box, spoken()) if scraps else None)


@lru_cache(maxsize=256)
def _warning(slot: Box, language: str) -> Drawing:
    """A click on a slotted tile scraps it, which a newcomer would not guess."""
    x, y = centre(slot)[0], slot[1] - 10
    return (
        Drawing().rect(x - 24, y - 9, 48, 18, art.WELL, BAD, 1.2, 9).put(art.words(_("Scrap"), 42, 12), x, y)
    )


@lru_cache(maxsize=512)
def _chip(sign: str, text: str, w: float, fill: str) -> Drawing:
    chip = Drawing().rect(0, 0, w, CARD_HEIGHT, fill, EDGE, 1, 5).put(art.use_sign(sign), 12, CARD_HEIGHT / 2)
    return chip.put(art.words(text, w - 26, 12, INK, "left"), 23, CARD_HEIGHT / 2)


def _played(canvas: Canvas, seat: int, x: float, y: float, w: float) -> None:
    table, hand = canvas.table, canvas.table.players[seat].hand
    chips: list[tuple[str, str, str, str, Action]] = []
    if canvas.editor:
        for pile, title in PILES.items():
            chips.append((f"pile:{seat}:{pile}", pile, "+ " + _(title), _(title), Explain("CRYO-CARD-1")))
    else:
        count = _("Hand: {0}").format(len(hand))
        label = canvas.say(N_("The hand of {0:seat}: {1:card+}"), seat, hand) if canvas.sees(seat) else count
        chips.append(
            (
                f"hand:{seat}",
                "hand",
                count,
                label,
                Select(hand=seat) if canvas.sees(seat) else Explain("CRYO-TURN-4"),
            )
        )
    headers = len(chips)
    for pile, n, name in _cards(canvas, seat):
        text = label = _("Face down")
        action: Action = Explain("CRYO-MISSION-1")
        if name:
            card = canvas.box.cards[name]
            rule = getattr(card, f"{pile if pile in USES else 'scrap'}_rule")
            text = canvas.name(pile if pile in ("upgrade", "mission") else "card", name)
            label, action = f"{text}. {canvas.look.state.game.rules[rule].text}", Explain(rule)
            if pile == "vehicle":
                text += f" · {table.capacity(seat, name)}"

        chips.append((f"card:{seat}:{pile}:{n}", pile, text, label, action))
    for n, box in enumerate(grid(x, y, w, 4, CARD_HEIGHT, len(chips), 3)):
        spot, pile, text, label, action = chips[n]
        canvas.scene.pieces.put(
            _chip(pile, text, box[2], art.WELL if n < headers else art.TILE), box[0], box[1]
        )
        canvas.spot(spot, box, label, action)
