"""The position editor: its tools, and what each does to a square."""

from collections.abc import Callable
from functools import partial

from engines.core.language import N_, _
from engines.galaxy_trucker.cards import COLOURS
from engines.galaxy_trucker.flight.crew import CABIN_BERTHS
from engines.galaxy_trucker.options import level_of
from engines.galaxy_trucker.ship.tiles import KINDS, MAX_CAPACITY, START_CABIN, Tile
from explorer.boards.drawing import DIM, EDGE, LIT, Drawing
from explorer.boards.galaxy_trucker.art import tokens
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.canvas import Buttons, Canvas
from explorer.boards.galaxy_trucker.editor.edits import (
    edit_player,
    move_tile,
    set_load,
    set_seats,
    set_tile,
    toggle,
)
from explorer.boards.galaxy_trucker.grid import OUTWARD
from explorer.boards.scene import Action, Edit, Select

HEIGHT = 470
PALETTE_COLUMNS = 7
SIGNS = "0123P"
TOOLS = {
    "paint": N_("Put"),
    "move": N_("Move"),
    "turn": N_("Turn"),
    "erase": N_("Remove"),
    "copy": N_("Copy"),
}


def _tool(canvas: Canvas) -> str:
    return str(canvas.picked.get("keep_tool", "paint"))


def _brush(canvas: Canvas) -> Tile:
    return Tile.parse(canvas.picked.get("keep_brush", "cabin 2023"))


def _hold(tile: Tile) -> Select:
    return Select(keep_brush=str(tile), keep_tool="paint")


def _load_edit(canvas: Canvas, square: str, tool: str) -> Action:
    """Each click adds one more, and a click on a full tile empties it."""
    player, capacity = canvas.player, canvas.player.ship.squares[square].capacity
    load, held = "aliens", object()
    if tool in COLOURS:
        blocks = player.goods.get(square, ())
        load, held = "goods", [*blocks, tool] if len(blocks) < max(capacity, 1) else []
    elif tool in tokens.ALIENS:
        held = tool if player.aliens.get(square) != tool else ""
    else:
        room = {"humans": CABIN_BERTHS, "sleepers": KINDS["stasis-chamber"].beds}.get(tool, max(capacity, 1))
        load, held = tool, (getattr(player, tool).get(square, 0) + 1) % (room + 1)

    def change(data: dict[str, dict[str, object]]) -> None:
        if load in ("humans", "aliens"):
            set_load(data, "aliens" if load == "humans" else "humans", square, None)
        set_load(data, load, square, held)

    return edit_player(canvas.seat, change)


def square_edit(canvas: Canvas, square: str) -> Action | None:
    tool, tile, source = _tool(canvas), canvas.player.ship.squares.get(square), canvas.picked.get("square")
    if tool == "move" and source:
        return edit_player(canvas.seat, partial(move_tile, source=source, target=square))
    if tool == "paint":
        return edit_player(canvas.seat, partial(set_tile, square=square, tile=_brush(canvas)))
    if not tile:
        return None
    if tool in ("turn", "erase"):
        turned = tile.rotations[1] if tool == "turn" else None
        return edit_player(canvas.seat, partial(set_tile, square=square, tile=turned))
    return {"move": Select(square=square), "copy": _hold(tile)}.get(tool) or _load_edit(canvas, square, tool)


def _tiles(canvas: Canvas, buttons: Buttons) -> None:
    scene, brush = canvas.scene, _brush(canvas)
    for tool, title in TOOLS.items():
        buttons.add(f"tool:{tool}", _(title), Select(keep_tool=tool, square=None), on=tool == _tool(canvas))
    x, y = buttons.left + 80, buttons.bottom + 76
    scene.pieces.put(tile_art(brush), x, y, 1.1)
    for side, (dx, dy) in enumerate(OUTWARD):
        sides = (
            brush.sides[:side]
            + SIGNS[(SIGNS.index(brush.sides[side]) + 1) % len(SIGNS)]
            + brush.sides[side + 1 :]
        )
        changed = _hold(Tile(brush.kind, sides, brush.turn, brush.capacity))
        scene.pieces.text(x + 67 * dx, y + 66 * dy, brush.sides[side], 14, LIT, bold=True)
        scene.spot(
            f"brush:{side}", x + 52 * dx - 24, y + 52 * dy - 24, 48, 48, _("Change this side"), changed
        )
    beside = Buttons(scene, x + 90, y - 62, buttons.right - x - 90)
    beside.add("brush:turn", _("↻ Turn"), _hold(brush.rotations[1]))
    if brush.capacity:
        bigger = Tile(brush.kind, brush.sides, brush.turn, brush.capacity % MAX_CAPACITY + 1)
        beside.add("brush:capacity", _("Holds {0}").format(brush.capacity), _hold(bigger))
    scene.pieces.paragraph(
        x + 90,
        y - 4,
        _("Pick a kind, then a tile, then its square. Tap a side to change its connector."),
        beside.right - x - 90,
        12,
        DIM,
    )
    size = (buttons.right - buttons.left) / PALETTE_COLUMNS
    for number, (name, art, label, action) in enumerate(_palette(canvas)):
        left = buttons.left + number % PALETTE_COLUMNS * size
        top = y + 82 + number // PALETTE_COLUMNS * size
        scene.pieces.put(art, left + size / 2, top + size / 2, (size - 2) / 100)
        scene.spot(
            name, left, top, size, size, label, action, lit=name in (f"kind:{brush.kind}", f"tile:{brush}")
        )
    buttons.x, buttons.y = buttons.left, y + 86 + 4 * size


def _palette(canvas: Canvas) -> list[tuple[str, Drawing, str, Action]]:
    """Every kind of tile, or once one is chosen, the tiles of that kind in the box."""
    box, sides = canvas.table.box, _brush(canvas).sides
    if not (chosen := canvas.picked.get("kind")):
        return [
            (
                f"kind:{name}",
                tile_art(Tile.parse(f"{name} 0000")),
                _(kind.title),
                Select(keep_brush=f"{name} {sides}", keep_tool="paint", kind=name),
            )
            for name, kind in KINDS.items()
        ]
    tiles = dict.fromkeys(tile for tile in (START_CABIN, *box.tiles, *box.new_tiles) if tile.kind == chosen)
    back = Drawing().rect(-44, -44, 88, 88, "#243258", EDGE, 2, 14).text(0, 0, "◀", 36)
    return [
        ("button:kinds", back, _("Back to the kinds of tile"), Select(kind=None)),
        *[(f"tile:{tile}", tile_art(tile), str(tile), _hold(tile)) for tile in tiles][
            : 4 * PALETTE_COLUMNS - 1
        ],
    ]


def _loads(canvas: Canvas, buttons: Buttons) -> None:
    say, seat = canvas.game.say, canvas.seat
    things: dict[str, tuple[str, Drawing]] = {
        "humans": (_("Humans"), tokens.human()),
        "sleepers": (_("Sleepers"), Drawing().put(tokens.human(), turn=90)),
        "batteries": (_("Batteries"), tokens.cell()),
        **{colour: (say(N_("{0:colour} alien"), colour), tokens.alien(colour)) for colour in tokens.ALIENS},
        **{colour: (say("{0:colour}", colour), tokens.block(colour)) for colour in COLOURS},
    }
    for tool, (title, icon) in things.items():
        buttons.add(f"tool:{tool}", title, Select(keep_tool=tool), on=tool == _tool(canvas), icon=icon)
    buttons.new_row()
    full = dict.fromkeys(("humans", "sleepers", "batteries"), "full")
    buttons.add("fill", _("Fill as for launch"), edit_player(seat, lambda player: player.update(full)))
    buttons.new_row()
    for name, ability in (
        canvas.table.box.expansion.abilities.items() if "cyan" in canvas.player.aliens.values() else ()
    ):
        action = edit_player(seat, partial(_assign, ability=name))
        buttons.add(
            f"ability:{name}",
            canvas.game.name("ability", name),
            action,
            on=ability in canvas.player.modifiers,
        )


def _assign(data: dict[str, object], **fields: object) -> None:
    data.update(fields)


def _players(canvas: Canvas, buttons: Buttons) -> None:
    player, table, seat = canvas.player, canvas.table, canvas.seat
    for field, title in (("credits", _("Credits")), ("lost", _("Tiles lost")), ("at", _("Day on the track"))):
        value = getattr(player, field)
        for sign, step in (("−", -1), ("+", 1)):
            buttons.add(f"{field}{sign}", sign, edit_player(seat, partial(_assign, **{field: value + step})))
        canvas.scene.pieces.text(
            buttons.x + 6, buttons.y + buttons.h / 2, f"{title}: {value}", 14, align="left"
        )
        buttons.new_row()
    flip = edit_player(seat, partial(_assign, flying=not player.flying))
    buttons.add("flying", _("Gave up"), flip, on=not player.flying)
    turned = player.ship.hull.reversed
    buttons.add(
        "reversed", _("Rear first"), edit_player(seat, partial(_assign, reversed=not turned)), on=turned
    )
    empty = partial(
        _assign, ship=None, humans={}, aliens={}, sleepers={}, batteries={}, goods={}, ability="", bench=None
    )
    buttons.add("clear", _("Clear ship"), edit_player(seat, empty))
    buttons.new_row()
    seats = len(table.players)
    for count, text in ((seats - 1, _("One player less")), (seats + 1, _("One player more"))):
        if 2 <= count <= 4:
            buttons.add(f"players:{count}", text, Edit(partial(set_seats, seats=count)))
    buttons.new_row()
    for board in table.box.hulls:
        action = Edit(partial(_assign, board=board, level=level_of(board)))
        buttons.add(
            f"board:{board}",
            board,
            action,
            on=board == player.ship.hull.name,
            label=_("Ship {0}").format(board),
        )
    buttons.new_row()
    for phase, title in (
        ("building", _("Building")),
        ("launch", _("Before launch")),
        ("flight", _("In flight")),
    ):
        action = Edit(partial(_assign, phase=phase, card=""))
        buttons.add(f"phase:{phase}", title, action, on=phase == table.phase)


def _deck(canvas: Canvas, buttons: Buttons) -> None:
    """Cards that are known to be in the deck, and how many more of each level."""
    table, level = canvas.state.table, canvas.picked.get("keep_level", canvas.table.level)
    known = {slot.card for slot in canvas.table.deck}
    for each in (1, 2, 3):
        text = f"{'I' * each}: {sum(slot.level == each for slot in table.deck)}"
        buttons.add(f"level:{each}", text, Select(keep_level=each), on=each == level)

    def change(position: dict[str, list[object]], remove: str | None, add: object) -> None:
        places = [n for n, slot in enumerate(table.deck) if slot.level == level and slot.card == remove]
        position["deck"] = [entry for n, entry in enumerate(position["deck"]) if n not in places[:1]] + [
            add
        ] * bool(add)

    for name, text, remove, add in (("fewer", "−", "", None), ("more", "+", None, level)):
        buttons.add(f"deck:{name}", text, Edit(partial(change, remove=remove, add=add)))
    buttons.new_row()
    cards = _small_buttons(canvas, buttons, 25, 10.5)
    for card in table.box.decks[level, table.options.has("cards")]:
        action = Edit(partial(change, remove=card * (card in known), add=card * (card not in known)))
        cards.add(f"card:{card}", canvas.game.name("card", card), action, on=card in known)
    buttons.y = cards.bottom


def _small_buttons(canvas: Canvas, buttons: Buttons, height: float, size: float) -> Buttons:
    """Rows for a long list, where `buttons` has got to. In a small room they stay high enough to tap."""
    width = buttons.right - buttons.left
    return Buttons(canvas.scene, buttons.left, buttons.y, width, 32 if canvas.compact else height, size)


def _toggle_road(position: dict[str, list[str]], name: str) -> None:
    toggle(position["rough_roads"], name)


def _roads(canvas: Canvas, buttons: Buttons) -> None:
    roads = _small_buttons(canvas, buttons, 28, 11.5)
    for name, road in canvas.table.box.expansion.roads.items():
        rule, action = canvas.game.rules[road.rule], Edit(partial(_toggle_road, name=name))
        roads.add(f"road:{name}", rule.title, action, on=name in canvas.table.roads, label=rule.text)
        if name in canvas.table.roads and name in ("dead-zone", "murphys-law"):
            roll = canvas.table.rolls.get(name, 6)
            rolls = {**canvas.table.rolls, name: 2 + (roll - 1) % 11}
            roads.add(
                f"roll:{name}", str(canvas.table.rolls.get(name, "?")), Edit(partial(_assign, rolls=rolls))
            )
    buttons.y = roads.bottom


TABS: dict[str, tuple[str, str, Callable[[Canvas, Buttons], None]]] = {
    "tiles": (N_("Tiles"), "paint", _tiles),
    "loads": (N_("Load"), "humans", _loads),
    "players": (N_("Table"), "move", _players),
    "deck": (N_("Deck"), "move", _deck),
    "roads": (N_("Roads"), "move", _roads),
}
"""Each tab's title, the tool that it starts with, and its contents."""


def draw_editor(canvas: Canvas, x: float, y: float, w: float) -> float:
    """Gives the bottom edge."""
    buttons, shown = Buttons(canvas.scene, x + 10, y + 10, w - 20), canvas.picked.get("keep_tab", "tiles")
    for tab, (title, tool, _draw) in () if canvas.alone else TABS.items():
        buttons.add(
            f"tab:{tab}", _(title), Select(keep_tab=tab, keep_tool=tool, square=None), on=tab == shown
        )
    buttons.new_row()
    buttons.y += 6
    TABS[shown][2](canvas, buttons)
    bottom = max(buttons.bottom + 5, y + HEIGHT * (not canvas.compact))
    canvas.panel(x, y, w, bottom - y)
    return bottom
