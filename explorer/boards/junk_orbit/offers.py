"""What clicking each city and tile means in play, and what hovering over it shows."""

from typing import NamedTuple

from engines.junk_orbit.components import Tile
from engines.junk_orbit.powers import Attract, Shove
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.hits import Drop
from engines.junk_orbit.turn.launch import Landing, Launch, Stop, landings
from engines.junk_orbit.turn.move import MoveShip, recoils
from explorer.boards.board import Board, Look
from explorer.boards.drawing import LIT, Drawing
from explorer.boards.junk_orbit.art import CITY_H, CITY_W, flight, rocket
from explorer.boards.junk_orbit.chart import Chart
from explorer.boards.scene import Action, Play, Select


class Offer(NamedTuple):
    action: Action | None
    lit: bool = False
    preview: Drawing | None = None


class Offers:
    def __init__(self, look: Look[Table], chart: Chart) -> None:
        self.state, self.table, self.chart = look.state, look.state.table, chart
        self.step = self.state.pending[0] if self.state.pending else None
        self.legal = set(map(str, self.state.moves()))
        self.held: Tile | None = self.step.tile if isinstance(self.step, Stop) else None
        if isinstance(self.step, Launch):
            cargo = self.table.players[self.step.seat].cargo
            self.held = next((tile for tile in cargo if str(tile) == look.picked.get("tile")), None)

    def _landings(self, tile: Tile) -> dict[str, Landing]:
        ship = self.table.players[self.table.turn]
        return landings(self.table.orbits, ship.at, tile.value, ship.modifier)

    def _play(self, move: str, preview: Drawing | None = None) -> Offer:
        return Offer(Play(move), move in self.legal, preview)

    def _launch(self, tile: Tile, landing: Landing, counted: bool) -> Drawing:
        """The junk's path, and the ship's recoil to its ghost."""
        seat, drawing = self.table.turn, Drawing().put(flight(self.chart, landing.path, LIT, counted))
        ship, colour = self.table.players[seat], Board.seat_colours[seat]
        if counted:
            for city, recoil in recoils(
                self.table.orbits, ship.at, tile.value, landing.headings, ship.modifier
            ).items():
                x, y = self.chart.cities[city]
                drawing.put(flight(self.chart, recoil.path, "#ffffff", False, True))
                drawing.circle(x - 34, y - 22, 16, "#10172acc", colour, 1.5).put(
                    rocket(seat, "?"), x - 34, y - 22, 0.85
                )
        return drawing

    def paths(self) -> Drawing:
        """The ways open now."""
        drawing = Drawing()
        if self.held:
            for landing in self._landings(self.held).values():
                drawing.put(self._launch(self.held, landing, counted=False))
        elif isinstance(self.step, MoveShip):
            for recoil in self.step.recoils(self.table).values():
                drawing.put(flight(self.chart, recoil.path, Board.seat_colours[self.step.seat], False))
        return drawing

    def city(self, city: str) -> Offer:
        if self.held:
            landing = self._landings(self.held).get(city)
            launch = [f"launch {self.held}"] * isinstance(self.step, Launch)
            preview = self._launch(self.held, landing, counted=True) if landing else None
            return Offer(Play(*launch, f"stop {city}"), landing is not None, preview)
        if isinstance(self.step, MoveShip):
            recoil, colour = self.step.recoils(self.table).get(city), Board.seat_colours[self.step.seat]
            return self._play(
                f"move {city}", flight(self.chart, recoil.path, colour, True) if recoil else None
            )
        return self._play(f"{'shove' if isinstance(self.step, Shove) else 'move'} {city}")

    def junk(self, city: str, number: int) -> Offer | None:
        """Tiles in a city are part of the city, except to a magnet."""
        if not isinstance(self.step, Attract):
            return None
        return self._play(f"take {self.table.junk[city][number]} from {city}")

    def ship(self, seat: int) -> Offer | None:
        return None

    def player(self, seat: int) -> Offer:
        return Offer(None)

    def deliveries(self, seat: int) -> Offer | None:
        return None

    def advice(self) -> str:
        if self.held and isinstance(self.step, Launch):
            return f"Click a lit city to launch {self.state.game.name('tile', self.held)} there."
        return "Last round." if self.table.ended_by is not None and self.step else ""

    def tile(self, seat: int, pile: str, number: int) -> Offer:
        tile: Tile = getattr(self.table.players[seat], pile)[number]
        reach = self._reach(tile, seat) if pile == "cargo" else None
        if seat != self.state.actor:
            return Offer(None, False, reach)
        if isinstance(self.step, Drop):
            return self._play(f"drop {'delivered ' * (pile == 'delivered')}{tile}")
        if isinstance(self.step, Launch) and pile == "cargo":
            return Offer(
                Select(tile=None if tile == self.held else str(tile)), self.held in (None, tile), reach
            )
        return self._play(f"{'launch' if isinstance(self.step, Launch | Stop) else 'deliver'} {tile}", reach)

    def _reach(self, tile: Tile, seat: int) -> Drawing:
        """A ring on each city where this tile could stop, and a flag on its destination."""
        ship, drawing = self.table.players[seat], Drawing()
        for city in landings(self.table.orbits, ship.at, tile.value, ship.modifier):
            x, y = self.chart.cities[city]
            drawing.rect(x - CITY_W / 2 - 4, y - CITY_H / 2 - 4, CITY_W + 8, CITY_H + 8, "", LIT, 2, 15)
        if tile.destination in self.chart.cities:
            x, y = self.chart.cities[tile.destination]
            drawing.line([(x + 34, y - 11), (x + 34, y - 38)], "#ffffff", 2)
            drawing.polygon([(x + 34, y - 38), (x + 52, y - 31), (x + 34, y - 24)], "#5fdc9a")
        return drawing

    def buttons(self) -> dict[str, Action]:
        moves = (move for move in self.state.moves() if move.verb in ("keep", "pass"))
        return {self.state.game.describe(self.state, move): Play(move) for move in moves}
