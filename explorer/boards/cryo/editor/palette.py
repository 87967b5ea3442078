"""The editor's tools, and the things that they add."""

from engines.core.language import N_, _
from engines.cryo.components.box import SABOTAGE, SUNSET
from engines.cryo.components.goods import ICONS
from explorer.boards.cryo import art
from explorer.boards.cryo.canvas import Canvas, centre, grid
from explorer.boards.cryo.editor.tools import Editor
from explorer.boards.drawing import DIM, EDGE, LIT, Drawing, wrap
from explorer.boards.scene import Select

HEIGHT = 36
TOOLS = {
    "add": (
        N_("Add"),
        N_("Tap a place to add a pod, a drone, a material, or the tile or card chosen below."),
    ),
    "remove": (
        N_("Remove"),
        N_("Tap a thing to take it away. Pods go back to stasis, and drones go home."),
    ),
    "move": (N_("Relocate"), N_("Tap a pod, drone, tile or card, then the place where it should go.")),
    "flip": (
        N_("Flip"),
        N_(
            "Tap a dock to damage it, a chamber to sabotage it, a cavern to change its tile, or a name to give it the turn."
        ),
    ),
}


def draw_tools(canvas: Canvas, editor: Editor, x: float, y: float, w: float) -> float:
    """Returns where they end, with what the chosen one does."""
    scene, across = canvas.scene, 4 if w > 300 else 2
    for (tool, (title, _help)), place in zip(TOOLS.items(), grid(x, y, w, across, HEIGHT, 4), strict=True):
        scene.button(tool, *place, _(title), Select(keep_tool=tool, held=None), on=tool == editor.tool)
    y += 4 // across * (HEIGHT + 4)
    scene.pieces.paragraph(x, y + 8, _(TOOLS[editor.tool][1]), 1.1 * w, 12, DIM)
    return y + 4 + 15 * max(len(wrap(_(text), 1.1 * w, 12)) for _title, text in TOOLS.values())


def draw_things(canvas: Canvas, editor: Editor, x: float, y: float, w: float) -> float:
    """The players, tiles and cards to add. Returns where they end."""
    scene, box = canvas.scene, canvas.box

    def choose(
        key: str, chosen: object, things: list[tuple[object, str, Drawing]], y: float, columns: int
    ) -> float:
        places = list(grid(x, y, w, columns, HEIGHT, len(things), 3))
        for (thing, label, picture), place in zip(things, places, strict=True):
            scene.pieces.rect(
                *place, art.WELL, LIT if thing == chosen else EDGE, 3 if thing == chosen else 1, 6
            )
            scene.pieces.put(picture, *centre(place))
            scene.spot(f"button:{key} {thing}", *place, label, Select(**{f"keep_{key}": thing}))
        return places[-1][1] + HEIGHT + 9

    seats = range(len(canvas.table.players))
    y = choose(
        "seat",
        editor.seat,
        [(n, canvas.name("seat", n), art.pod(n, str(n + 1))) for n in seats],
        y,
        4,
    )
    signs = {SABOTAGE: art.blast(), SUNSET: art.sunset()}
    printed = {face for pile in box.piles.values() for face in pile} - {*ICONS, *signs}
    faces = (*ICONS, *sorted(printed), *signs)
    y = choose(
        "face",
        editor.face,
        [(f, canvas.name("face", f), signs.get(f) or art.face(f, 36)) for f in faces],
        y,
        8,
    )
    names = {card: canvas.name("card", card) for card in box.cards}
    pictures = {
        card: Drawing().put(art.vehicle(card), -27, 0, 0.75).put(art.words(name, 52, 12, align="left"), -10)
        for card, name in names.items()
    }
    return choose("card", editor.card, [(card, names[card], pictures[card]) for card in names], y, 4) - 9
