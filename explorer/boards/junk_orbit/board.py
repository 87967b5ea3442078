"""The orbits, with a cargo bay for each player."""

from engines.core.game import Game
from engines.core.phrases import Motion
from engines.core.state import State
from engines.junk_orbit.components import SOURCES
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.launch import Launch
from explorer.analysis.bots import play_on
from explorer.boards.board import Board, Look
from explorer.boards.clicks import Click
from explorer.boards.drawing import DARK, DIM, EDGE, INK, LIT, PANEL, Drawing, text_width
from explorer.boards.junk_orbit import art
from explorer.boards.junk_orbit.about import about, legend
from explorer.boards.junk_orbit.art import CITY_H, CITY_W, TILE_H, TILE_W
from explorer.boards.junk_orbit.chart import Chart, chart_for
from explorer.boards.junk_orbit.editor import Editor
from explorer.boards.junk_orbit.helper import JunkHelper
from explorer.boards.junk_orbit.offers import Offers
from explorer.boards.junk_orbit.parts import JunkCorrector
from explorer.boards.scene import Explain, Scene

GAP = 8
BAY = 240


class JunkOrbitBoard(Board[Table]):
    helper = JunkHelper()
    corrector = JunkCorrector()

    def opening(self, game: Game[Table]) -> State[Table]:
        def under_way(state: State[Table]) -> bool:
            return isinstance(state.pending[0], Launch) and state.actor == 0 and min(state.scores()) > 0

        return play_on(game.new(players=3), under_way, seed=4)

    def piece(self, state: State[Table], motion: Motion) -> Drawing | None:
        if motion.piece == "ship" and motion.seat is not None:
            return art.rocket(motion.seat, state.game.name("seat", motion.seat)[:1])
        return art.cargo_tile(state.table.box, motion.face) if motion.face else None

    def draw(self, look: Look[Table]) -> Scene:
        table = look.state.table
        width = 420 if look.narrow else max(980, BAY * look.state.players)
        chart = chart_for(table.orbits, width, look.narrow)
        offers = (Editor if look.editing else Offers)(look, chart)
        scene = Scene(chart.width, 0)
        _space(scene, look, chart, offers)
        scene.height = _bays(
            scene, look, offers, _last_round(scene, look, _tools(scene, offers, chart.bottom))
        )
        scene.ground.put(art.sky(chart, chart.bottom, table.night))
        for city, (x, y) in chart.cities.items():
            scene.ground.put(art.name_plate(table.box, city, city in table.orbits.transfer_points), x, y)
        scene.top.put(offers.paths())
        return scene


def _spot(
    scene: Scene, name: str, box: tuple[float, float, float, float], label: str, offer: Click | None
) -> None:
    if offer:
        scene.spot(name, *box, label, offer.action, lit=offer.lit, preview=offer.preview)


def _space(scene: Scene, look: Look[Table], chart: Chart, offers: Offers) -> None:
    table, game = look.state.table, look.state.game
    for board in table.orbits.boards:
        stack = len(table.stacks[SOURCES.index(board)]) if board in SOURCES else None
        scene.pieces.put(art.caption(chart, board, stack))
        x, y, _r = chart.planet(board)
        if stack is not None:
            label = game.say("The {0:board} stack: {1:#tile}.", board, stack)
            scene.spot(f"stack:{board}", x - 24, y - 24, 48, 48, label)
        if table.night:
            scene.spot(
                f"night:{board}", x - 20, y - 20, 40, 40, "Night side", Explain(f"JO-NIGHT-{board.upper()}")
            )
    for city, (x, y) in chart.cities.items():
        junk, seats = table.junk[city], [seat for seat, ship in enumerate(table.players) if ship.at == city]
        label = game.say("{0:city}: {1:tile+}." if junk else "{0:city}: no junk.", city, junk)
        label += game.say(" Ships: {0:seat+}.", seats) if seats else ""
        label += " A transfer point." if city in table.orbits.transfer_points else ""
        _spot(
            scene,
            f"city:{city}",
            (x - CITY_W / 2 - 4, y - CITY_H / 2 - 4, CITY_W + 8, 50),
            label,
            offers.city(city),
        )
        for number, tile in enumerate(junk):
            alone = number == len(junk) - 1 and number % 2 == 0
            left = x + (0 if alone else 44 * (number % 2) - 22)
            top = y + 22 + number // 2 * min(18, 36 / max((len(junk) - 1) // 2, 1))
            scene.pieces.put(art.chip(table.box, tile), left, top)
            box = left - 21, top - 9, 42, 18
            _spot(scene, f"junk:{city}:{number}", box, game.name("tile", tile), offers.junk(city, number))
        for number, seat in enumerate(seats):
            left, name = x + (number - (len(seats) - 1) / 2) * 23, game.name("seat", seat)
            scene.pieces.put(art.rocket(seat, name[0]), left, y - 25, 1.15 if seat == table.turn else 0.95)
            _spot(scene, f"ship:{seat}", (left - 12, y - 41, 24, 30), f"{name}'s ship", offers.ship(seat))


def _last_round(scene: Scene, look: Look[Table], top: float) -> float:
    """A line for as long as the last round runs. Gives where it ends."""
    state = look.state
    if state.table.ended_by is None or state.actor is None:
        return top
    text = state.game.say("Last round: it ends before {0:seat}'s next turn.", state.table.ended_by)
    scene.pieces.text(GAP + 2, top + 8, text, 13, INK, "left", True)
    scene.spot(
        "last-round",
        GAP,
        top - 2,
        min(text_width(text, 13), scene.width - GAP),
        20,
        text,
        Explain("JO-END-1"),
    )
    return top + 26


def _tools(scene: Scene, offers: Offers, top: float) -> float:
    """A line of advice and the buttons, wrapped. Gives where they end."""
    advice = offers.advice()
    scene.pieces.text(GAP + 2, top + 8, advice, 13, LIT, "left")
    x, y = GAP + (text_width(advice, 12) + GAP if advice else 0), top - 6
    for text, action in offers.buttons().items():
        width = text_width(text, 13) + 14
        if x + width > scene.width:
            x, y = GAP, y + 33
        scene.button(text, x, y, width, 28, text, action, on=not isinstance(offers, Editor))
        x += width + 4
    return y + 34


def _bays(scene: Scene, look: Look[Table], offers: Offers, top: float) -> float:
    """Every player's panel, in rows. Gives where they end."""
    seats = range(look.state.players)
    across = 1 if look.narrow else len(seats)
    width = (scene.width - GAP) / across - GAP
    people = [seat for seat in seats if seat not in look.bots]
    own = look.focus if look.focus is not None else people[0] if len(people) == 1 else look.state.actor
    order = sorted(seats, key=lambda seat: look.narrow and seat != own)
    for first in range(0, len(seats), across):
        row, frames = order[first : first + across], Drawing()
        scene.pieces.put(frames)
        places = [(seat, GAP + column * (width + GAP)) for column, seat in enumerate(row)]
        height = max(_bay(scene, look, offers, seat, x, top, width) for seat, x in places)
        for seat, x in places:
            acting = seat == look.state.actor
            frames.rect(
                x, top, width, height, PANEL, Board.seat_colours[seat] if acting else EDGE, 1 + acting, 10
            )
        top += height + GAP
    return top


def _bay(
    scene: Scene, look: Look[Table], offers: Offers, seat: int, x: float, y: float, width: float
) -> float:
    state, pieces = look.state, scene.pieces
    game, box, ship = state.game, state.table.box, state.table.players[seat]
    name, open_ = game.name("seat", seat), look.seat in (None, seat) or state.actor is None
    score = game.say("{0}" if ship.modifier.name else "{0:#point}", state.scores()[seat])
    score = score if open_ and (look.seat is None or not state.table.night) else ""
    pieces.put(art.rocket(seat, name[0]), x + 18, y + 18, 0.85).text(
        x + 36, y + 18, name, 15, INK, "left", True
    )
    pieces.text(x + width - 10, y + 18, score, 14, Board.seat_colours[seat], "right", True)
    label = game.say("{0:seat}'s cargo: {1:tile+}.", seat, ship.cargo)
    _spot(scene, f"player:{seat}", (x + 2, y + 2, width - 4, 30), label, offers.player(seat))
    if ship.modifier.name:
        power = game.name("card", ship.modifier.name)
        pieces.text(x + 96, y + 18, power, 11, DIM, "left")
        scene.spot(
            f"power:{seat}",
            x + 92,
            y + 6,
            76,
            24,
            game.rules[ship.modifier.rule].text,
            Explain(ship.modifier.rule),
        )
    across = int((width - 12) // (TILE_W + 5))
    for number, tile in enumerate(ship.cargo):
        left, top = x + 9 + number % across * (TILE_W + 5), y + 36 + number // across * (TILE_H + 5)
        pieces.put(art.cargo_tile(box, tile), left, top)
        offer = offers.tile(seat, "cargo", number)
        _spot(scene, f"cargo:{seat}:{number}", (left, top, TILE_W, TILE_H), game.name("tile", tile), offer)
    top = y + 48 + max(-(-len(ship.cargo) // across), 1) * (TILE_H + 5)
    pieces.text(x + 10, top, "Delivered", 12, DIM, "left")
    _spot(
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
            _spot(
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


BOARD = JunkOrbitBoard(about, legend)
