"""The orbits, with a cargo bay for each player."""

from dataclasses import replace

from engines.core.game import Game
from engines.core.phrases import Motion
from engines.core.state import State
from engines.junk_orbit.components import SOURCES
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.launch import Launch
from explorer.analysis.bots import play_on
from explorer.boards.board import Look, SceneBuilder
from explorer.boards.drawing import INK, LIT, Drawing, text_width, wrap
from explorer.boards.junk_orbit import art
from explorer.boards.junk_orbit.about import about, legend
from explorer.boards.junk_orbit.art import CITY_H, CITY_W
from explorer.boards.junk_orbit.bays import GAP, STRIP, draw_bays, draw_strip, offer_spot, own_seat
from explorer.boards.junk_orbit.chart import Chart, chart_for
from explorer.boards.junk_orbit.editor import Editor
from explorer.boards.junk_orbit.helper import JunkHelper
from explorer.boards.junk_orbit.offers import Offers
from explorer.boards.junk_orbit.parts import JunkCorrector
from explorer.boards.scene import Explain, Room, Scene
from explorer.boards.views import TOUCH, Part, View, room_to_fit, show_one, stacked

BAY = 240
BAYS_HEIGHT = 162
VIEW_BUTTONS = 128
AREA = 7600
"""What a small map needs for each city, with its share of the planets."""


class JunkOrbitBoard(SceneBuilder[Table]):
    helper = JunkHelper()
    corrector = JunkCorrector()

    def opening(self, game: Game[Table]) -> State[Table]:
        def under_way(state: State[Table]) -> bool:
            begun = all(ship.delivered for ship in state.table.players)
            return state.actor == 0 and isinstance(state.pending[0], Launch) and begun

        return play_on(game.new(players=3), under_way, seed=4)

    def piece(self, state: State[Table], motion: Motion) -> Drawing | None:
        if motion.piece == "ship" and motion.seat is not None:
            return art.rocket(motion.seat, state.game.name("seat", motion.seat)[:1])
        return art.cargo_tile(state.table.box, motion.face) if motion.face else None

    def draw(self, look: Look[Table]) -> Scene:
        players, room = look.state.players, room_to_fit(look)
        if not room:
            return _whole(look, chart_for(look.state.table.orbits, max(980, BAY * players)))
        width, height = room
        zoom = min(width / (228 * max(players, 3)), height / 600)
        if zoom < 1:
            return _in_views(look, room)
        zoom = min(zoom, max(width / 980, 1))
        below = BAYS_HEIGHT + _tools_height(look, width / zoom)
        return _whole(look, chart_for(look.state.table.orbits, width / zoom, height / zoom - below))


def _offers(look: Look[Table], chart: Chart) -> Offers:
    return (Editor if look.editing else Offers)(look, chart)


def _whole(look: Look[Table], chart: Chart) -> Scene:
    scene, offers, players = Scene(chart.width, 0), _offers(look, chart), look.state.players
    _map(scene, look, chart, offers)
    top = _tools(scene, look, offers, chart.bottom, scene.width)
    bottom = draw_bays(scene, look, offers, top, range(players), players)
    scene.height = max(bottom, top + BAYS_HEIGHT) if room_to_fit(look) else bottom
    return scene


def _in_views(look: Look[Table], room: Room) -> Scene:
    """The map with the viewer's cargo, or every player's bay."""
    table, own = look.state.table, own_seat(look)
    free = room[0] * max(room[1] - STRIP - _tools_height(look, room[0] - VIEW_BUTTONS), 0.6 * room[1])
    zoom = min(1, room[0] / 380, (free / AREA / len(table.orbits.cities)) ** 0.5)
    width, height = room[0] / zoom, room[1] / zoom
    row = height - _tools_height(look, width - VIEW_BUTTONS)
    chart = chart_for(table.orbits, width, row - STRIP)
    offers, space, tools = _offers(look, chart), Scene(width, row), Scene(width, 0)
    _map(space, look, chart, offers)
    row = draw_strip(space, look, offers, own, chart.bottom)
    tools.height = _tools(tools, look, offers, row, width - VIEW_BUTTONS)
    across = min(max(int(width // 250), 1 + (len(table.players) > 3)), len(table.players))
    bays, seats = Scene(width, 0), sorted(range(len(table.players)), key=lambda seat: seat != own)
    bays.height = draw_bays(bays, look, offers, GAP, seats, across)
    for name, spot in bays.spots.items():  # These would be drawn on the map.
        bays.spots[name] = replace(spot, preview=None)
    views = (
        View("map", "Map", [Part(space), Part(tools)]),
        View("players", "Ships", [*stacked([bays], (0, 0, width, row)), Part(tools)]),
    )
    buttons = width - VIEW_BUTTONS, row + 2, VIEW_BUTTONS - 4, TOUCH
    return show_one(look, (width, height), views, buttons, own=None if look.editing else table.players[own])


def _map(scene: Scene, look: Look[Table], chart: Chart, offers: Offers) -> None:
    table = look.state.table
    _space(scene, look, chart, offers)
    scene.ground.put(art.sky(chart, chart.bottom, table.night))
    for city, (x, y) in chart.cities.items():
        scene.ground.put(art.name_plate(table.box, city, city in table.orbits.transfer_points), x, y)
    scene.top.put(offers.paths())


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
        offer_spot(
            scene,
            f"city:{city}",
            (x - CITY_W / 2 - 4, y - CITY_H / 2 - 4, CITY_W + 8, 48),
            label,
            offers.city(city),
        )
        heap = min(17 if chart.crowded else 36, chart.bottom - y - 31)
        for number, tile in enumerate(junk):
            alone = number == len(junk) - 1 and number % 2 == 0
            left = x + (0 if alone else 44 * (number % 2) - 22)
            top = y + 22 + number // 2 * min(17, heap / max((len(junk) - 1) // 2, 1))
            scene.pieces.put(art.chip(table.box, tile), left, top)
            box = left - 21, top - 9, 42, 18
            offer_spot(
                scene, f"junk:{city}:{number}", box, game.name("tile", tile), offers.junk(city, number)
            )
        for number, seat in enumerate(seats):
            left, name = x + (number - (len(seats) - 1) / 2) * 23, game.name("seat", seat)
            top, size = y - 25, 1.15 if seat == table.turn else 0.95
            if chart.crowded:  # To the side, clear of the junk of the city above.
                left, top, size = x - 35 + number * min(20, 70 / max(len(seats) - 1, 1)), y - 21, 0.95
            scene.top.put(art.rocket(seat, name[0]), left, top, size)
            offer_spot(
                scene, f"ship:{seat}", (left - 12, top - 16, 24, 30), f"{name}'s ship", offers.ship(seat)
            )


def _tools_height(look: Look[Table], width: float) -> float:
    """What is kept free for the advice and the buttons, so that the map keeps still."""
    return (TOUCH + 4) * (1 + int(1000 // width) if look.editing else 1) + 2


def _tools(scene: Scene, look: Look[Table], offers: Offers, top: float, width: float) -> float:
    """The advice or the warning of the last round, and the buttons, wrapped. Gives where they end."""
    state, advice, buttons = look.state, offers.advice(), offers.buttons()
    x, y, last_round = float(GAP), top + 2, state.table.ended_by is not None and state.actor is not None
    warning = state.game.say("Last round: it ends before {0:seat}'s next turn.", state.table.ended_by or 0)
    if text := advice or (warning if last_round else ""):
        w = min(text_width(text, 13), width - GAP)
        lines = wrap(text, 1.1 * w, 13)
        scene.pieces.paragraph(x, y + 26 - 8 * len(lines), text, 1.1 * w, 13, LIT if advice else INK)
        if not advice:
            scene.spot("last-round", x, y, w - GAP, TOUCH, text, Explain("JO-END-1"))
        x += w
    for text, action in buttons.items():
        w = max(text_width(text, 13) + 12, TOUCH)
        if x > GAP and x + w > (width if y < top + TOUCH else scene.width) - 4:
            x, y = GAP, y + TOUCH + 4
        scene.button(text, x, y, w, TOUCH, text, action, on=not look.editing)
        x += w + 4
    return max(y + TOUCH + 4, top + _tools_height(look, width))


BOARD = JunkOrbitBoard(about, legend)
