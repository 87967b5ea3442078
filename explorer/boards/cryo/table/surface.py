"""What lies between the ship and the caves: the launch dock, salvage, the incident track and the cards."""

from engines.core.language import N_, _
from engines.cryo.components.box import LAUNCH
from explorer.boards.cryo import art
from explorer.boards.cryo.canvas import Canvas, centre, grid
from explorer.boards.drawing import DIM, EDGE, PANEL
from explorer.boards.scene import Box, Explain

HEIGHT = 58


def draw_surface(canvas: Canvas, x: float, y: float, w: float) -> None:
    table, unit = canvas.table, w / 20

    def panel(start: float, units: float, caption: str) -> Box:
        box = (x + start * unit, y, units * unit - 4 * (start + units < 20), HEIGHT)
        canvas.scene.ground.rect(*box, PANEL, EDGE, 1, 8)
        canvas.scene.ground.put(art.words(caption, box[2] - 6, 12, DIM), centre(box)[0], y + 10)
        return box

    _launch_dock(canvas, panel(0, 4.6, _("Launch dock")))
    _salvage(canvas, panel(4.6, 6.8, _("Salvage")))
    track = panel(11.4, 3.4, _("Sunset"))
    label = canvas.say(N_("The incident track: {0:#token} before the sunset"), table.track)
    canvas.spot("track", track, label, Explain("CRYO-INCIDENT-3"))
    deck, discard = panel(14.8, 2.2, _("Deck")), panel(17, 3, _("Discards"))
    canvas.spot("deck", deck, canvas.say(N_("The deck: {0:#card}"), len(table.deck)))
    canvas.spot(
        "discard", discard, canvas.say(N_("Discards: {0:card+}"), table.discard), Explain("CRYO-CARD-4")
    )
    card = art.icon("card")
    for box, sign, count in (
        (track, art.sunset(), table.track),
        (deck, card, len(table.deck)),
        (discard, card, len(table.discard)),
    ):
        middle, apart = centre(box)[0], 14 if box is track else 9
        canvas.scene.pieces.put(sign, middle - apart - 1, y + 37).text(
            middle + apart, y + 38, str(count), 14, bold=True
        )


def _launch_dock(canvas: Canvas, box: Box) -> None:
    (x, y), pieces = centre(box), canvas.scene.pieces
    drones = tuple(
        seat for seat, player in enumerate(canvas.table.players) for dock in player.deployed if dock == LAUNCH
    )
    canvas.scene.ground.rect(box[0] + 6, y - 7, box[2] - 12, 29, art.WELL, art.ICE, 1, 14)
    if not drones:
        for dx in (-16, 0, 16):
            pieces.line([(x + dx - 5, y + 5), (x + dx, y + 11), (x + dx + 5, y + 5)], art.ICE, 2)
    apart = min(28, (box[2] - 24) / max(len(drones), 1))
    for n, seat in enumerate(drones):
        pieces.put(art.drone(seat), x + apart * (n - (len(drones) - 1) / 2), y + 7.5, 0.85)
    says = N_("The launch dock. Drones: {0:seat+}") if drones else N_("The launch dock, which is always open")
    canvas.spot(f"dock:{LAUNCH}", box, canvas.say(says, drones))


def _salvage(canvas: Canvas, panel: Box) -> None:
    table, pieces, spaces = canvas.table, canvas.scene.pieces, canvas.box.salvage
    boxes = grid(panel[0] + 3, panel[1] + 19, panel[2] - 6, len(spaces), 36, len(spaces), 2)
    for (name, space), owner, box in zip(spaces.items(), table.salvage, boxes, strict=True):
        (x, y), label = centre(box), canvas.name("salvage", name)
        pieces.rect(*box, art.WELL, EDGE, 1, 6).put(art.face(space.gives, 18), x - 10, y)
        if owner is not None:
            pieces.put(art.pod(owner, "1"), x + 10, y)
            label += ". " + canvas.say(N_("A pod of {0:seat}"), owner)
        elif space.players > len(table.players):
            pieces.text(x + 10, y, f"{space.players}+", 12, DIM)
        else:
            pieces.circle(x + 10, y, 7, "", EDGE)
        canvas.spot(f"salvage:{name}", box, label)
