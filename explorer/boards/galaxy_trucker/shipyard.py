"""The shipyard: the tile in hand, the heap, the timer, the piles of cards and the tiles lying face up."""

from collections import Counter

from engines.core.language import N_, _
from engines.galaxy_trucker.building.restrictions import MAX_ASIDE
from engines.galaxy_trucker.flight.deck import PILES
from explorer.boards.drawing import DARK, DIM, EDGE, INK, LIT
from explorer.boards.galaxy_trucker.art.cards import LEVELS
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.canvas import Buttons, Canvas
from explorer.boards.scene import Play, Select

HEIGHT = 470
COLUMNS, ROWS = 8, 4


def _hand(canvas: Canvas, x: float, y: float, w: float) -> None:
    scene, bench, yard = canvas.scene, canvas.player.bench, canvas.table.yard
    for layer in range(min(yard.face_down, 3)):
        scene.pieces.rect(x + 8 - 4 * layer, y + 8 - 4 * layer, 78, 78, "#33446f", "#9aa8c8", 1.2, 7)
    count = str(yard.face_down) if canvas.aided else "?"
    scene.pieces.text(x + 40, y + 32, count, 22, INK, bold=True).text(x + 40, y + 55, _("face down"), 11)
    label = canvas.game.say(N_("{0:#tile} face down"), yard.face_down) if canvas.aided else _("face down")
    scene.spot("heap", x, y, 86, 86, label, Play("take"), lit=canvas.acting and canvas.legal("take"))
    if not bench.held:
        scene.pieces.rect(x + 100, y - 4, 104, 104, "", EDGE, 1.5, 8).text(
            x + 152, y + 48, _("your hand"), 12, DIM
        )
        return
    turn, tile = Select(keep_turned=(bench.held, (canvas.turns + 1) % 4)), bench.held.rotations[canvas.turns]
    scene.pieces.put(tile_art(tile), x + 152, y + 48, 1.04)
    scene.spot(
        "hand",
        x + 100,
        y - 4,
        104,
        104,
        _("In hand: {0}. Click to turn it.").format(canvas.words(tile)),
        turn,
    )
    buttons = Buttons(scene, x + 214, y - 6, w - 214, 33)
    for name, text, action in (
        ("turn", _("↻ Turn"), turn),
        ("return", _("Return"), Play("return")),
        ("aside", _("Set aside"), Play("aside")),
    ):
        if not canvas.resting and (name != "aside" or not canvas.table.options.learning):
            buttons.add(name, text, action)
            buttons.new_row()


def _aside_and_piles(canvas: Canvas, x: float, y: float, w: float) -> None:
    scene, table, bench = canvas.scene, canvas.table, canvas.player.bench
    scene.pieces.text(x, y, _("Set aside"), 11, DIM, "left").text(
        x + w, y, _("Piles of cards"), 11, DIM, "right"
    )
    for number in range(MAX_ASIDE):
        scene.pieces.rect(x + 52 * number, y + 10, 48, 48, "", EDGE, 1.2, 6)
    for number, tile in enumerate(bench.aside):
        scene.pieces.put(tile_art(tile), x + 24 + 52 * number, y + 34, 0.48)
        lit = canvas.acting and canvas.legal("fetch", tile)
        scene.spot(
            f"aside:{number}",
            x + 52 * number,
            y + 10,
            48,
            48,
            canvas.words(tile),
            Play(f"fetch {tile}"),
            lit=lit,
        )
    for pile in PILES:
        left, cards = (
            x + w - 46 * (5 - pile) + 4,
            [slot.card for slot in table.deck if slot.pile == pile and slot.card],
        )
        known = canvas.game.say("{0:card+}", cards) if cards else _("not seen")
        scene.pieces.rect(left, y + 10, 42, 48, "#101c3f", LEVELS[table.level], 1.5, 5)
        scene.pieces.text(
            left + 21, y + 34, f"{pile}✓" if cards else str(pile), 15, LEVELS[table.level], bold=True
        )
        scene.spot(
            f"pile:{pile}", left, y + 10, 42, 48, _("Pile {0}: {1}").format(pile, known), Play(f"look {pile}")
        )
        if bench.reading == pile:
            scene.pieces.paragraph(x, y + 71, known, w, 11, LIT)


def _timer(canvas: Canvas, x: float, y: float, w: float) -> None:
    scene, table, yard = canvas.scene, canvas.table, canvas.table.yard
    for run in range(1, table.route.timer_runs + 1):
        cx, cy = x + 36 * run - 18, y + 18
        scene.pieces.circle(cx, cy, 16, DARK, LIT if run == yard.run else EDGE, 1.5)
        if run == yard.run:
            glass = [(cx - 8, cy - 11), (cx + 8, cy - 11), (cx - 8, cy + 11), (cx + 8, cy + 11)]
            up = -1 if yard.sand else 1
            scene.pieces.polygon([(cx - 7, cy + 10 * up), (cx + 7, cy + 10 * up), (cx, cy)], LIT).polygon(
                glass, "", INK, 1.2
            )
    runs = table.route.timer_runs
    label = (_("Timer: run {0} of {1}") if yard.sand else _("Timer: run {0} of {1} has ended")).format(
        yard.run, runs
    )
    scene.spot("timer", x, y, 36 * runs, 36, label, Play("flip"), lit=canvas.legal("flip"))
    if canvas.legal("timeout"):
        scene.clock_at = (x + 36 * runs + 32, y + 18)
        scene.button("timeout", x + w - 100, y + 1, 100, 34, _("Run it out"), Play("timeout"))


def _face_up(canvas: Canvas, x: float, y: float, w: float, rows: int) -> None:
    scene, tiles = canvas.scene, sorted(Counter(canvas.table.yard.face_up).items())
    pages = max((len(tiles) - 1) // (COLUMNS * rows) + 1, 1)
    page, size = canvas.picked.get("keep_page", 0) % pages, w / COLUMNS
    scene.pieces.text(x, y + 15, _("Face up: {0}").format(len(canvas.table.yard.face_up)), 12, DIM, "left")
    if pages > 1:
        scene.pieces.text(x + w - 66, y + 15, f"{page + 1}/{pages}", 12, DIM)
        scene.button("earlier", x + w - 132, y, 44, 30, "◀", Select(keep_page=page - 1))
        scene.button("later", x + w - 44, y, 44, 30, "▶", Select(keep_page=page + 1))
    for number, (tile, count) in enumerate(tiles[page * COLUMNS * rows :][: COLUMNS * rows]):
        left, top = x + number % COLUMNS * size, y + 35 + number // COLUMNS * size
        scene.pieces.put(tile_art(tile), left + size / 2, top + size / 2, (size - 3) / 100)
        if count > 1:
            scene.top.circle(left + size - 8, top + 8, 7, INK).text(
                left + size - 8, top + 8, str(count), 10, DARK
            )
        scene.spot(
            f"face-up:{tile}", left, top, size, size, f"{canvas.words(tile)} ×{count}", Play(f"pick {tile}")
        )


def draw_shipyard(canvas: Canvas, x: float, y: float, w: float) -> float:
    """Gives the bottom edge."""
    yard = canvas.table.yard
    rows, below = ROWS + (not yard.run), y + (175 if yard.run else 134)
    if canvas.table.options.learning:
        rows, below = rows + 1, below - 70
    filled = min(-(-len(set(yard.face_up)) // COLUMNS), rows)
    bottom = below + 129 + filled * (w - 24) / COLUMNS if canvas.narrow else y + HEIGHT
    canvas.panel(x, y, w, bottom - y)
    _hand(canvas, x + 12, y + 16, w - 24)
    if yard.run:
        _timer(canvas, x + 12, y + 126, w - 24)
    if not canvas.table.options.learning:
        _aside_and_piles(canvas, x + 12, below, w - 24)
    _face_up(canvas, x + 12, below + 87, w - 24, rows)
    return bottom
