"""What the players hold: a bay for each, or one player's cargo in a strip under a small map."""

from collections.abc import Sequence

from engines.junk_orbit.table import Table
from explorer.boards.board import Look, SceneBuilder
from explorer.boards.clicks import Click
from explorer.boards.drawing import DARK, DIM, EDGE, INK, PANEL, Drawing
from explorer.boards.junk_orbit import art
from explorer.boards.junk_orbit.art import TILE_H, TILE_W
from explorer.boards.junk_orbit.offers import Offers
from explorer.boards.scene import Box, Explain, Scene
from explorer.boards.views import TOUCH

GAP = 8
STRIP = TILE_H + 6


def offer_spot(scene: Scene, name: str, box: Box, label: str, offer: Click | None) -> None:
    if offer:
        scene.spot(name, *box, label, offer.action, lit=offer.lit, preview=offer.preview)


def own_seat(look: Look[Table]) -> int:
    """The learner or the lone person, or else whoever must decide."""
    state = look.state
    people = [seat for seat in range(state.players) if seat not in look.bots]
    if look.focus is not None and state.actor not in set(people) - {look.focus}:
        return look.focus
    if len(people) == 1:
        return people[0]
    seats = (state.actor if state.actor in people else None, look.seat, state.table.turn)
    return next(seat for seat in seats if seat is not None and seat >= 0)


def draw_strip(scene: Scene, look: Look[Table], offers: Offers, seat: int, top: float) -> float:
    """The cargo, and any deliveries that can be chosen. Gives where it ends."""
    game, box, ship = look.state.game, look.state.table.box, look.state.table.players[seat]
    tiles = [("cargo", number, tile) for number, tile in enumerate(ship.cargo)]
    if look.seat in (None, seat):
        delivered = enumerate(ship.delivered)
        tiles += [("delivered", n, tile) for n, tile in delivered if offers.tile(seat, "delivered", n).lit]
    room = scene.width - 32
    rows = max(-(-len(tiles) // int(room // (TOUCH + 3))), 1)
    across = max(-(-len(tiles) // rows), 1)
    pitch = min(int(room / across), TILE_W + 5)
    scene.pieces.put(art.rocket(seat, game.name("seat", seat)[0]), 16, top + TILE_H / 2 + 2, 1.1)
    if not tiles:
        scene.pieces.text(36, top + TILE_H / 2 + 2, "No cargo", 13, DIM, "left")
    for n, (pile, number, tile) in enumerate(tiles):
        x, y = 32 + n % across * pitch, top + 2 + n // across * STRIP
        scene.pieces.put(art.cargo_tile(box, tile, pitch - 3, pile == "delivered"), x, y)
        offer = offers.tile(seat, pile, number)
        offer_spot(
            scene, f"{pile}:{seat}:{number}", (x, y, pitch - 3, TILE_H), game.name("tile", tile), offer
        )
    return top + rows * STRIP


def draw_bays(
    scene: Scene, look: Look[Table], offers: Offers, top: float, seats: Sequence[int], across: int
) -> float:
    """These players' panels, in rows. Gives where they end."""
    width = (scene.width - GAP) / across - GAP
    for first in range(0, len(seats), across):
        row, frames = seats[first : first + across], Drawing()
        scene.pieces.put(frames)
        places = [(seat, GAP + column * (width + GAP)) for column, seat in enumerate(row)]
        height = max(_bay(scene, look, offers, seat, x, top, width) for seat, x in places)
        for seat, x in places:
            acting = seat == look.state.actor
            frames.rect(
                x,
                top,
                width,
                height,
                PANEL,
                SceneBuilder.seat_colours[seat] if acting else EDGE,
                1 + acting,
                10,
            )
        top += height + GAP
    return top


def _bay(
    scene: Scene, look: Look[Table], offers: Offers, seat: int, x: float, y: float, width: float
) -> float:
    state, pieces = look.state, scene.pieces
    game, box, ship = state.game, state.table.box, state.table.players[seat]
    name, open_ = game.name("seat", seat), look.seat in (None, seat) or state.actor is None
    score = game.say("{0}" if ship.modifier.name or width < 200 else "{0:#point}", state.scores()[seat])
    score = score if open_ and (look.seat is None or not state.table.night) else ""
    pieces.put(art.rocket(seat, name[0]), x + 18, y + 18, 0.85).text(
        x + 36, y + 18, name, 15, INK, "left", True
    )
    pieces.text(x + width - 10, y + 18, score, 14, SceneBuilder.seat_colours[seat], "right", True)
    label = game.say("{0:seat}'s cargo: {1:tile+}.", seat, ship.cargo)
    offer_spot(scene, f"player:{seat}", (x + 2, y + 2, width - 4, 30), label, offers.player(seat))
    if ship.modifier.name:
        power = game.name("card", ship.modifier.name)
        pieces.text(x + 96, y + 18, power, 12, DIM, "left")
        scene.spot(
            f"power:{seat}",
            x + 92,
            y + 6,
            76,
            24,
            game.rules[ship.modifier.rule].text,
            Explain(ship.modifier.rule),
        )
    across = round((width - 12) / (TILE_W + 5))
    across = max(across, min(-(-len(ship.cargo) // 2), int((width - 12) / (TOUCH + 5))))
    pitch = min(int((width - 12) / across), TILE_W + 5)
    for number, tile in enumerate(ship.cargo):
        left, top = x + 9 + number % across * pitch, y + 36 + number // across * (TILE_H + 5)
        pieces.put(art.cargo_tile(box, tile, pitch - 5), left, top)
        offer = offers.tile(seat, "cargo", number)
        offer_spot(
            scene, f"cargo:{seat}:{number}", (left, top, pitch - 5, TILE_H), game.name("tile", tile), offer
        )
    top = y + 48 + max(-(-len(ship.cargo) // across), 1) * (TILE_H + 5)
    pieces.text(x + 10, top, "Delivered", 12, DIM, "left")
    offer_spot(
        scene,
        f"deliveries:{seat}",
        (x + 4, top - 11, 66, 22),
        f"{name}'s deliveries",
        offers.deliveries(seat),
    )
    across = int((width - 78) // 45)
    for number, tile in enumerate(ship.delivered):
        left, row = x + 95 + number % across * 45, top + number // across * 22
        if open_:
            pieces.put(art.chip(box, tile), left, row)
            offer = offers.tile(seat, "delivered", number)
            offer_spot(
                scene,
                f"delivered:{seat}:{number}",
                (left - 22, row - 10, 44, 21),
                game.name("tile", tile),
                offer,
            )
        else:
            pieces.rect(left - 21, row - 8.5, 42, 17, EDGE, DARK, 1, 4).text(left, row, "?", 12, DIM)
            scene.spot(
                f"face-down:{seat}:{number}", left - 22, row - 10, 44, 21, f"One of {name}'s deliveries"
            )
    return top - y + max(-(-len(ship.delivered) // across), 1) * 22 - 6
