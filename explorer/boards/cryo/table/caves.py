"""The cave system in cross-section."""

from functools import lru_cache
from itertools import pairwise
from math import copysign, cos, radians, sin

from engines.core.language import N_, _
from engines.cryo.caves.launch import ChooseTunnel, Settle, fare
from engines.cryo.caves.scouting import sees_caverns
from engines.cryo.caves.survey import Route, survey
from engines.cryo.components.box import SURFACE, CryoBox
from engines.cryo.scoring import majority
from engines.cryo.table import Cavern
from explorer.boards.corrector import TARGETS, free_place
from explorer.boards.cryo import art
from explorer.boards.cryo.canvas import Canvas
from explorer.boards.cryo.table.tunnels import lay_tunnels
from explorer.boards.drawing import DARK, DIM, GOOD, INK, Drawing, Point
from explorer.boards.scene import Box

STRATA = ("#35506e", "#2a3d5c", "#222f4c", "#1c2440", "#171c34")
CRUST = 20
DEPTHS = range(1, 5)


class Section:
    """Where the caverns and the tunnels lie, from the top left corner of the rock."""

    def __init__(self, box: CryoBox, caverns: tuple[str, ...], width: float, whole: bool) -> None:
        """With `whole`, the rock goes down as far as a cavern could."""
        self.width = width
        self._narrow = narrow = width < 540
        self.size = w, h = (min(76, int(width - 8) // 5), 68) if narrow else (90, 66)
        self.at: dict[str, Point] = {}
        for name in sorted(caverns, key=lambda name: box.caverns[name].depth):
            x, y = self.place(box.caverns[name].depth, box.caverns[name].across)
            while any(abs(x - ox) < w and abs(y - oy) < h for ox, oy in self.at.values()):
                y += 6
            self.at[name] = x, y
        deepest = [self.place(DEPTHS[-1], 25)[1]] * whole
        self.height = max([200, *deepest, *(y for _x, y in self.at.values())]) + 40
        self.tunnels = {
            name: tunnel
            for name, tunnel in box.tunnels.items()
            if {tunnel.start, tunnel.end} <= {SURFACE, *caverns}
        }
        ends = {name: (tunnel.start, tunnel.end) for name, tunnel in self.tunnels.items()}
        self.ways = lay_tunnels(ends, self.at, self.size, (width, self.height))
        """Each tunnel's start, the gate where it shows its energy, and its end."""
        self.rock = self._rock()

    def place(self, depth: int, across: int) -> Point:
        """A narrow board has no room for tunnels on the level, so its rows zigzag."""
        apart, zigzag = (138, 84) if self._narrow else (92, 0)
        x = self.size[0] / 2 + 4 + (self.width - self.size[0] - 8) * across / 100
        return x, 74 + apart * (depth - 1) + zigzag * (1 - abs(across % 50 - 25) / 25)

    def gate(self, tunnel: str) -> Point:
        return self.ways[tunnel][1]

    def _rock(self) -> Drawing:
        rock, w, h = Drawing(), self.width, self.height
        for layer, colour in enumerate(("#cfe6f2", *STRATA)):
            top = CRUST * 0.7 + (h - CRUST) * (layer - 1) / len(STRATA) if layer else 4
            ridge = [
                (w * n / 30, top + (2 + layer) * sin(n * 0.7 + 2 * layer) * cos(n * 0.23 + layer))
                for n in range(31)
            ]
            rock.polygon([*ridge, (w, h), (0, h)], colour)
        for colour, width in (("#56739a", 12), (art.WELL, 9)):
            for way in self.ways.values():
                rock.line(way, colour, width)
        return rock


_section = lru_cache(maxsize=32)(Section)


def _outline(name: str, size: tuple[int, int]) -> list[Point]:
    """Between an ellipse and a box, and rough in a way of its own."""
    points = []
    for n in range(24):
        c, s = cos(radians(15 * n)), sin(radians(15 * n))
        rough = 1 + 0.035 * sin(n * 2.3 + sum(map(ord, name)))
        points.append(
            (
                size[0] / 2 * rough * copysign(abs(c) ** 0.45, c),
                size[1] / 2 * rough * copysign(abs(s) ** 0.45, s),
            )
        )
    return points


@lru_cache(maxsize=1024)
def _hollow(cavern: Cavern, size: tuple[int, int], shares: tuple[int, ...]) -> Drawing:
    w, outline = size[0], _outline(cavern.name, size)
    hollow = Drawing().polygon(
        outline, *(("#0b1226", art.ICE, 1.6) if cavern.face_up else ("#2b3550", "#5b6a92", 1.2))
    )
    if not cavern.tile:
        return hollow.text(0, -8, "?", 22, "#7f8fb8", bold=True).text(0, 15, cavern.name, 12, DIM)
    hollow.text(-w / 2 + 10, -22, cavern.name, 12, DIM, "left")
    hollow.text(w / 2 - 9, -22, "{}·{}".format(*cavern.points), 13, art.SUN, "right", True)
    hollow.put(art.face(cavern.cost, w - 20), 0, -7, 0.85)
    seats = [seat for seat, pods in enumerate(cavern.pods) if pods]
    for n, seat in enumerate(seats):
        x = min(26, (w - 6) / len(seats)) * (n - (len(seats) - 1) / 2)
        hollow.put(art.pod(seat, str(cavern.pods[seat])), x, 10)
        hollow.text(x, 25, f"+{shares[seat]}", 12, INK if shares[seat] else DIM, bold=bool(shares[seat]))
    return hollow if cavern.face_up else hollow.text(0, 16, "?", 15, "#7f8fb8", bold=True)


def example_cavern() -> Drawing:
    """For the legend: 3 pods take the higher value, and 1 the lower."""
    cavern = Cavern("c1", (3, 1), tile="t1", face_up=True, cost="tech", points=(5, 2))
    return _hollow(cavern, (90, 66), cavern.points)


@lru_cache(maxsize=64)
def gate_art(energy: int) -> Drawing:
    gate = Drawing().rect(-14, -9.5, 28, 19, DARK, "#8a7a3a", 1, 9.5).put(art.icon("energy"), -5.5, 0, 0.75)
    return gate.text(5, 0, str(energy), 12, art.COLOURS["energy"], bold=True)


@lru_cache(maxsize=1024)
def _route(section: Section, route: Route, x: float, y: float, total: str) -> Drawing:
    """The way is traced round the caverns and the figures, so that both stay legible."""
    way, (w, h) = Drawing(), section.size
    for leg in pairwise(route.places):
        tunnel = "-".join(leg if "-".join(leg) in section.tunnels else leg[::-1])
        gx, gy = section.gate(tunnel)
        way.rect(gx - 15, gy - 10.5, 30, 21, "", GOOD, 3, 10.5)
        for place, (px, py) in zip(tunnel.split("-"), section.ways[tunnel][::2], strict=True):
            dx, dy = px - gx, py - gy
            start = 1 / max(abs(dx) / 15, abs(dy) / 10.5, 1)
            end = 1 if place == SURFACE else 1 - 1 / max(2 * abs(dx) / w, 2 * abs(dy) / h, 1)
            if start < end:
                way.line([(gx + dx * t, gy + dy * t) for t in (start, end)], GOOD, 5)
    for place in set(route.places) - {SURFACE}:
        way.polygon(
            [
                (section.at[place][0] + px, section.at[place][1] + py)
                for px, py in _outline(place, section.size)
            ],
            "",
            GOOD,
            3,
        )
    way.rect(section.width / 2 - 105, -8, 210, 24, DARK, GOOD, 1.5, 13)
    return Drawing().put(way.put(art.words(total, 196, 13, INK, "center", True), section.width / 2, 4), x, y)


def draw_caves(canvas: Canvas, x: float, y: float, w: float) -> float:
    """Returns where the caves end."""
    table, look = canvas.table, canvas.look
    targets = look.picked.get(TARGETS, ())
    hollows = [name for name in targets if name.startswith("hollow:")]
    section = _section(canvas.box, tuple([cavern.name for cavern in table.caverns]), w, bool(hollows))
    canvas.scene.ground.put(section.rock, x, y)
    peeks = look.seat is None or sees_caverns(table, look.seat)
    for cavern in table.caverns:
        (cx, cy), (cw, ch) = section.at[cavern.name], section.size
        shown = cavern if cavern.face_up or peeks else Cavern(cavern.name, cavern.pods)
        _cavern(canvas, shown, (x + cx - cw / 2, y + cy - ch / 2, cw, ch), section.size)
    _tunnels(canvas, section, x, y)
    for name in hollows:
        cx, cy = section.place(*map(int, name.split(":")[1:]))
        free_place(canvas.scene, name, (x + cx - 18, y + cy - 18, 36, 36))
    if SURFACE in targets:
        free_place(canvas.scene, SURFACE, (x, y, w, 30))
    return y + section.height


def _cavern(canvas: Canvas, cavern: Cavern, box: Box, size: tuple[int, int]) -> None:
    shares, name = majority(canvas.table, cavern), cavern.name
    canvas.scene.pieces.put(_hollow(cavern, size, shares), box[0] + box[2] / 2, box[1] + box[3] / 2)
    facts = [canvas.say(N_("Cavern {0}") if cavern.face_up else N_("Cavern {0}, face down"), name)]
    if cavern.tile:
        facts.append(canvas.say(N_("It costs {0:goods} and scores {1} and {2}"), cavern.cost, *cavern.points))
    for seat, pods in enumerate(cavern.pods):
        if pods:
            facts.append(
                canvas.say(N_("{0:seat} has {1:#pod} here, and would score {2}"), seat, pods, shares[seat])
            )
    canvas.spot(f"cavern:{name}", box, ". ".join(facts))


def _tunnels(canvas: Canvas, section: Section, x: float, y: float) -> None:
    routes, pending = survey(canvas.table).routes, canvas.look.state.pending
    launch = next((step for step in pending if isinstance(step, ChooseTunnel | Settle)), None)
    for name, tunnel in section.tunnels.items():
        gx, gy = section.gate(name)
        canvas.scene.pieces.put(gate_art(tunnel.energy), x + gx, y + gy)
        label, way = canvas.say(N_("Tunnel {0:tunnel}"), name), None
        if not canvas.look.unaided and (route := routes.get(name)):
            total = canvas.say(N_("{0:sum} energy"), route.legs)
            label += f": {total}"
            if (
                launch
                and (paid := fare(canvas.table, launch.seat, launch.vehicle, route.energy)[0]) != route.energy
            ):
                total = _("{0}; you pay {1}").format(total, paid)
            way = _route(section, route, x, y, total)
            if isinstance(launch, Settle) and launch.tunnel == name:
                canvas.scene.top.put(way)
        canvas.spot(f"tunnel:{name}", (x + gx - 18, y + gy - 18, 36, 36), label, preview=way)
