"""What clicking each city and tile means in play, and what hovering over it shows."""

from engines.core.steps import CHANCE, Move
from engines.junk_orbit.components import Tile
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.hits import Drop
from engines.junk_orbit.turn.launch import Landing, Launch, Stop, landings
from engines.junk_orbit.turn.move import MoveShip, recoils
from explorer.boards.board import Look, SceneBuilder
from explorer.boards.clicks import Click, Clicks
from explorer.boards.drawing import LIT, Drawing
from explorer.boards.junk_orbit.art import CITY_H, CITY_W, flight, rocket
from explorer.boards.junk_orbit.chart import Chart
from explorer.boards.scene import Action, Play, Select


class Offers:
    def __init__(self, look: Look[Table], chart: Chart) -> None:
        self.state, self.table, self.chart = look.state, look.state.table, chart
        self.step = self.state.pending[0] if self.state.pending else None
        self.unaided, self.resting = look.unaided, look.resting
        self.held: Tile | None = self.step.tile if isinstance(self.step, Stop) else None
        if isinstance(self.step, Launch):
            cargo = self.table.players[self.step.seat].cargo
            self.held = next((tile for tile in cargo if str(tile) == look.picked.get("tile")), None)
        self.clicks = Clicks(self.state)
        launch = Move("launch", (self.held,)) if self.held and isinstance(self.step, Launch) else None
        self.city_clicks = Clicks(self.state, launch) if launch else self.clicks

    def _landings(self, tile: Tile) -> dict[str, Landing]:
        ship = self.table.players[self.table.turn]
        return landings(self.table.orbits, ship.at, tile.value, self.table.modifiers(self.table.turn))

    def _launch(self, tile: Tile, landing: Landing, counted: bool) -> Drawing:
        """The junk's path, and the ship's recoil to its ghost."""
        seat, drawing = self.table.turn, Drawing().put(flight(self.chart, landing.path, LIT, counted))
        ship, colour = self.table.players[seat], SceneBuilder.seat_colours[seat]
        if counted:
            for city, recoil in recoils(
                self.table.orbits, ship.at, tile.value, landing.headings, self.table.modifiers(seat)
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
        elif isinstance(self.step, MoveShip) and not self.unaided:
            for recoil in self.step.recoils(self.table).values():
                drawing.put(flight(self.chart, recoil.path, SceneBuilder.seat_colours[self.step.seat], False))
        return drawing

    def city(self, city: str) -> Click:
        preview = None
        if self.held and (landing := self._landings(self.held).get(city)):
            preview = self._launch(self.held, landing, counted=True)
        elif isinstance(self.step, MoveShip) and (recoil := self.step.recoils(self.table).get(city)):
            preview = flight(self.chart, recoil.path, SceneBuilder.seat_colours[self.step.seat], True)
        click = self.city_clicks.at(f"city:{city}")
        return click._replace(lit=False) if self.unaided else click._replace(preview=preview)

    def _as_city(self, city: str) -> Click:
        return self.city(city)._replace(lit=False)

    def junk(self, city: str, number: int) -> Click | None:
        """A tile in a city is part of the city, unless a move can concern it."""
        click = self.clicks.at(f"junk:{city}:{number}")
        return click if click.action else self._as_city(city)

    def ship(self, seat: int) -> Click | None:
        return self._as_city(self.table.players[seat].at)

    def player(self, seat: int) -> Click:
        return Click(None)

    def deliveries(self, seat: int) -> Click:
        return Click()

    def advice(self) -> str:
        if self.held and isinstance(self.step, Launch) and not self.resting:
            return f"Tap a {'city' if self.unaided else 'lit city'} to launch {self.state.game.name('tile', self.held)} there."
        return ""

    def tile(self, seat: int, pile: str, number: int) -> Click:
        tile: Tile = getattr(self.table.players[seat], pile)[number]
        reach = self._reach(tile, seat) if pile == "cargo" else None
        click = self.clicks.at(f"{pile}:{seat}:{number}")
        if click.lit and isinstance(self.step, Launch):  # The launch is played with the click on a city.
            return Click(
                Select(tile=None if tile == self.held else str(tile)), self.held in (None, tile), reach
            )
        return click._replace(preview=None if click.lit and isinstance(self.step, Drop) else reach)

    def _reach(self, tile: Tile, seat: int) -> Drawing:
        """A ring on each city where this tile could stop, and a flag on its destination."""
        ship, drawing = self.table.players[seat], Drawing()
        for city in landings(self.table.orbits, ship.at, tile.value, self.table.modifiers(seat)):
            x, y = self.chart.cities[city]
            drawing.rect(x - CITY_W / 2 - 4, y - CITY_H / 2 - 4, CITY_W + 8, CITY_H + 8, "", LIT, 2, 15)
        if tile.destination in self.chart.cities:
            x, y = self.chart.cities[tile.destination]
            drawing.line([(x + 34, y - 11), (x + 34, y - 38)], "#ffffff", 2)
            drawing.polygon([(x + 34, y - 38), (x + 52, y - 31), (x + 34, y - 24)], "#5fdc9a")
        return drawing

    def buttons(self) -> dict[str, Action]:
        """For the moves that have no place, and for those at junk in a city, which is small to touch."""
        legal = () if self.resting or self.state.actor == CHANCE else self.state.moves()
        moves = [move for move in legal if all(at.startswith("junk:") for at in self.state.places(move))]
        return {self.state.game.describe(self.state, move): Play(move) for move in moves}
