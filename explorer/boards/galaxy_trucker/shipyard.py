"""The shipyard: the tile in hand, the heap, the timer, the piles of cards and the tiles lying face up."""

from collections import Counter

from engines.core.language import N_, _
from engines.galaxy_trucker.building.restrictions import MAX_ASIDE
from engines.galaxy_trucker.flight.deck import PILES
from explorer.boards.drawing import DARK, DIM, EDGE, INK, LIT, wrap
from explorer.boards.galaxy_trucker.art.cards import LEVELS
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.canvas import BUTTON, Buttons, Canvas
from explorer.boards.scene import Play, Select

HEIGHT = 470
TILE = 41
"""The least room for a tile that lies face up."""


def _heap(canvas: Canvas, x: float, y: float, size: float) -> None:
    scene, yard, middle = canvas.scene, canvas.table.yard, x + size / 2 - 3
    for layer in range(min(yard.face_down, 3)):
        scene.pieces.rect(
            x + 6 - 3 * layer, y + 6 - 3 * layer, size - 6, size - 6, "#33446f", "#9aa8c8", 1.2, 7
        )
    count = str(yard.face_down) if canvas.aided else "?"
    scene.pieces.text(middle, y + 0.36 * size, count, 22, INK, bold=True).text(
        middle, y + 0.65 * size, _("face down"), 12
    )
    label = canvas.game.say(N_("{0:#tile} face down"), yard.face_down) if canvas.aided else _("face down")
    scene.spot("heap", x, y, size, size, label, Play("take"), lit=canvas.acting and canvas.legal("take"))


def _hand(canvas: Canvas, x: float, y: float, size: float, buttons: Buttons) -> None:
    scene, held = canvas.scene, canvas.player.bench.held
    if not held:
        scene.pieces.rect(x, y, size, size, "", EDGE, 1.5, 8).text(
            x + size / 2, y + size / 2, _("your hand"), 12, DIM
        )
        return
    turn, tile = Select(keep_turned=(held, (canvas.turns + 1) % 4)), held.rotations[canvas.turns]
    scene.pieces.put(tile_art(tile), x + size / 2, y + size / 2, size / 100)
    scene.spot("hand", x, y, size, size, _("In hand: {0}. Tap to turn it.").format(canvas.words(tile)), turn)
    for name, text, action in (
        ("turn", _("↻ Turn"), turn),
        ("return", _("Return"), Play("return")),
        ("aside", _("Set aside"), Play("aside")),
    ):
        if not canvas.resting and (name != "aside" or not canvas.table.options.learning):
            buttons.add(name, text, action)


def _aside(canvas: Canvas, x: float, y: float, size: float) -> None:
    scene = canvas.scene
    for number in range(MAX_ASIDE):
        scene.pieces.rect(x + (size + 4) * number, y, size, size, "", EDGE, 1.2, 6)
    for number, tile in enumerate(canvas.player.bench.aside):
        left, lit = x + (size + 4) * number, canvas.acting and canvas.legal("fetch", tile)
        scene.pieces.put(tile_art(tile), left + size / 2, y + size / 2, size / 100)
        scene.spot(f"aside:{number}", left, y, size, size, canvas.words(tile), Play(f"fetch {tile}"), lit=lit)


def draw_piles(canvas: Canvas, x: float, y: float, w: float) -> float:
    """The piles of cards, and the cards of the one that is being read. Gives the bottom edge."""
    scene, table, bottom = canvas.scene, canvas.table, y + 68
    scene.pieces.text(x + w - 2, y + 8, _("Piles of cards"), 12, DIM, "right")
    for pile in PILES:
        left = x + w - 46 * (5 - pile) + 4
        cards = [slot.card for slot in table.deck if slot.pile == pile and slot.card]
        known = canvas.game.say("{0:card+}", cards) if cards else _("not seen")
        scene.pieces.rect(left, y + 18, 42, 48, "#101c3f", LEVELS[table.level], 1.5, 5)
        scene.pieces.text(
            left + 21, y + 42, f"{pile}✓" if cards else str(pile), 15, LEVELS[table.level], bold=True
        )
        label = _("Pile {0}: {1}").format(pile, known)
        scene.spot(f"pile:{pile}", left, y + 18, 42, 48, label, Play(f"look {pile}"))
        if canvas.player.bench.reading == pile:
            scene.pieces.paragraph(x, y + 78, known, 1.1 * w, 12, LIT)
            bottom += 4 + 15 * len(wrap(known, 1.1 * w, 12))
    return bottom


def _timer(canvas: Canvas, x: float, y: float, w: float) -> None:
    """Its places overlap if they must, to leave room for the time."""
    scene, yard, runs = canvas.scene, canvas.table.yard, canvas.table.route.timer_runs
    apart = min(36, (w - 36 - 56) / max(runs - 1, 1))
    for run in sorted(range(1, runs + 1), key=lambda run: run == yard.run):
        cx, cy = x + 18 + apart * (run - 1), y + 18
        scene.pieces.circle(cx, cy, 16, DARK, LIT if run == yard.run else EDGE, 1.5)
        if run == yard.run:
            glass = [(cx - 8, cy - 11), (cx + 8, cy - 11), (cx - 8, cy + 11), (cx + 8, cy + 11)]
            up = -1 if yard.sand else 1
            scene.pieces.polygon([(cx - 7, cy + 10 * up), (cx + 7, cy + 10 * up), (cx, cy)], LIT).polygon(
                glass, "", INK, 1.2
            )
    label = (_("Timer: run {0} of {1}") if yard.sand else _("Timer: run {0} of {1} has ended")).format(
        yard.run, runs
    )
    wide = 36 + apart * (runs - 1)
    scene.spot("timer", x, y, wide, 36, label, Play("flip"), lit=canvas.legal("flip"))
    if canvas.legal("timeout"):
        scene.clock_at = (x + wide + 28, y + 18)


def draw_face_up(canvas: Canvas, x: float, y: float, w: float, *, height: float) -> float:
    """As many as there is room for, with buttons for the others. Gives the bottom edge."""
    scene, tiles = canvas.scene, sorted(Counter(canvas.table.yard.face_up).items())
    columns = int(w // TILE)
    size = w / columns
    places = columns * max(int((height + 2) // size), 1)
    paged = len(tiles) > places
    places -= 2 * paged
    pages = max(-(-len(tiles) // places), 1)
    page = canvas.picked.get("keep_page", 0) % pages

    def corner(number: int) -> tuple[float, float]:
        return x + number % columns * size, y + number // columns * size

    if not tiles:
        scene.pieces.text(x + w / 2, y + 20, _("No tile lies face up."), 12, DIM)
    if paged:
        earlier, later = (
            (left + 1, top + 1, size - 2, size - 2) for left, top in map(corner, (places, places + 1))
        )
        scene.button("earlier", *earlier, "◀", Select(keep_page=page - 1))
        scene.button("later", *later, "▶", Select(keep_page=page + 1))
    for number, (tile, count) in enumerate(tiles[page * places :][:places]):
        left, top = corner(number)
        scene.pieces.put(tile_art(tile), left + size / 2, top + size / 2, (size - 3) / 100)
        if count > 1:
            scene.top.circle(left + size - 8, top + 8, 8, INK).text(
                left + size - 8, top + 8, str(count), 12, DARK
            )
        label = f"{canvas.words(tile)} ×{count}"
        scene.spot(f"face-up:{tile}", left, top, size, size, label, Play(f"pick {tile}"))
    return y + height


def draw_bench(canvas: Canvas, x: float, y: float, w: float) -> float:
    """For a small room: the heap and the hand, with what is set aside and the timer. Gives the bottom edge."""
    size = 2 * BUTTON + 5
    left, top = (x + 2 * size + 6, y) if w >= 370 else (x, y + size + 5)
    _heap(canvas, x, y, size - 2)
    _hand(canvas, x + size + 1, y, size, Buttons(canvas.scene, left, top, x + w - left, size=12))
    if not canvas.table.options.learning:
        _aside(canvas, left, top + BUTTON + 5, BUTTON)
    if canvas.table.yard.run:
        _timer(canvas, left + 84, top + BUTTON + 5, x + w - left - 84)
    return top + size


def draw_shipyard(canvas: Canvas, x: float, y: float, w: float) -> float:
    """Gives the bottom edge."""
    scene, table, left, below = canvas.scene, canvas.table, x + 12, y + 132
    canvas.panel(x, y, w, HEIGHT)
    _heap(canvas, left, y + 22, 86)
    _hand(canvas, left + 100, y + 14, 104, Buttons(scene, left + 214, y + 8, 104))
    if table.yard.run:
        _timer(canvas, left, below, w - 128)
        if canvas.legal("timeout") and canvas.choosing_draws:
            scene.button("timeout", x + w - 112, below, 100, BUTTON, _("Run it out"), Play("timeout"))
        below += 40
    if not table.options.learning:
        scene.pieces.text(left, below + 8, _("Set aside"), 12, DIM, "left")
        _aside(canvas, left, below + 18, 48)
        draw_piles(canvas, left, below, w - 24)
        below += 102
    scene.pieces.text(left, below + 10, _("Face up: {0}").format(len(table.yard.face_up)), 12, DIM, "left")
    draw_face_up(canvas, left, below + 22, w - 24, height=y + HEIGHT - below - 28)
    return y + HEIGHT
