"""The four sections of the ship: docks, actions, stasis chambers and incidents."""

from functools import lru_cache

from engines.core.language import N_, _, spoken
from engines.cryo.components.box import CHAMBERS, SECTIONS, CryoBox, chambers_of
from engines.cryo.components.rows import Dock, Site
from engines.cryo.deploy.docks import Lift
from engines.cryo.formats.words import SECTION_NAMES
from explorer.boards.corrector import TARGETS, free_place
from explorer.boards.cryo import art
from explorer.boards.cryo.canvas import Canvas, centre
from explorer.boards.drawing import DIM, EDGE, GOOD, INK, Drawing
from explorer.boards.scene import Box

HULLS = (("#43243f", "#c875a6"), ("#1b3d3d", "#56a888"), ("#2e3442", "#98a1b3"), ("#3d2f2c", "#bd8659"))
HEAD = 38
GRID = range(1, 6)
"""The rows and columns that a section may have."""
ACTIONS = {
    "stasis": (N_("Wake"), "organic", "", "CRYO-STASIS-1"),
    "energy": (N_("Reactor"), "crystal", "energy", "CRYO-ENERGY-1"),
    "nanites": (N_("Fabricator"), "crystal/organic/tech", "nanite", "CRYO-NANITE-1"),
    "cards": (N_("Computer"), "tech", "card", "CRYO-RESEARCH-1"),
    "scout": (N_("Scout"), "nanite+energy", "", "CRYO-SCOUT-1"),
    "assign": (N_("Salvage"), "", "crystal/organic/tech", "CRYO-SALVAGE-1"),
    "retrieve": (N_("Withdraw"), "crystal/organic/tech", "", "CRYO-SALVAGE-3"),
}
"""A caption, the icons before and after the arrow (a pod where there are none), and the rule."""


class Plan:
    """Where the parts of the ship lie."""

    def __init__(self, box: CryoBox, width: float, columns: int, height: float, whole: bool) -> None:
        """Its rows move apart a little to fill `height`. With `whole`, the empty rows and columns are there too."""
        things: dict[str, Dock | Site] = {**box.docks, **box.sites}
        across = max([GRID[-1] if whole else 4, *(thing.column for thing in things.values())])
        down = max([GRID[-1] if whole else 3, *(thing.row for thing in things.values())])
        w = (width - 4) / columns - 4
        self.cell = cell = (w - 8) / (across + 1)
        self.pitch = min(max((height * columns / len(SECTIONS) - HEAD - 8) / down, cell), 1.4 * cell)
        h = HEAD + down * self.pitch + 4
        self.sections = {
            n: (4 + (n - 1) % columns * (w + 4), 4 + (n - 1) // columns * (h + 4), w, h) for n in SECTIONS
        }
        self.height = self.sections[4][1] + h
        self.squares = {
            name: self.square(each.section, each.row, each.column) for name, each in things.items()
        }
        for section, (x, y, _w, _h) in self.sections.items():
            for n, index in enumerate(chambers_of(section)):
                self.squares[CHAMBERS[index]] = (
                    x + w - cell - 2,
                    y + HEAD + n * self.pitch,
                    cell - 2,
                    self.pitch - 2,
                )
        self.reach = {dock: self._reach(dock, sites) for dock, sites in box.adjacent.items()}

    def square(self, section: int, row: int, column: int) -> Box:
        (x, y), cell = self.sections[section][:2], self.cell
        return x + 4 + (column - 1) * cell, y + HEAD + (row - 1) * self.pitch, cell - 2, self.pitch - 2

    def target(self, name: str) -> Box:
        """Its square with the gap around it."""
        x, y, w, h = self.squares[name]
        return x - 1, y - 1, w + 2, h + 2

    def _reach(self, dock: str, sites: tuple[str, ...]) -> Drawing:
        glow = Drawing()
        for site in sites:
            glow.rect(*self.squares[site], GOOD + "30", GOOD, 2.5, 6)
        return glow.circle(*centre(self.squares[dock]), self.cell / 2 - 4, "", GOOD, 2.5)


_plan = lru_cache(maxsize=16)(Plan)


def action_art(kind: str, size: float = 10) -> Drawing:
    caption, pays, gets, _rule = ACTIONS[kind]
    picture = Drawing().put(art.words(_(caption), 41, size), 0, 13)
    for icons, x in ((pays, -12), (gets, 12)):
        if icons.count("/") > 1:
            for name, dx, dy in zip(icons.split("/"), (0, -4.5, 4.5), (-10, -2, -2), strict=True):
                picture.put(art.icon(name), x + dx, dy, 0.55)
        elif "+" in icons:
            for name, dy in zip(icons.split("+"), (-12, -1), strict=True):
                picture.put(art.icon(name), x, dy, 0.7)
        else:
            picture.put(art.icon(icons) if icons else art.capsule(), x, -6, 0.9)
    return picture.polygon([(-2, -9), (3, -6), (-2, -3)], DIM)


@lru_cache(maxsize=32)
def _hull(box: CryoBox, plan: Plan, language: str) -> Drawing:
    hull = Drawing()
    for section, (x, y, w, h) in plan.sections.items():
        fill, edge = HULLS[section - 1]
        torn = [
            (x + w * 0.42, y),
            (x + w * 0.46, y + 5),
            (x + w * 0.5, y + 1),
            (x + w * 0.55, y + 4),
            (x + w * 0.58, y),
        ]
        outline = [
            (x, y + 14),
            (x + 14, y),
            *torn,
            (x + w - 6, y),
            (x + w, y + 6),
            (x + w, y + h),
            (x, y + h),
        ]
        hull.polygon(outline, fill, edge, 1.3).circle(x + 19, y + 20, 10, edge)
        hull.text(x + 19, y + 20, str(section), 13, art.WELL, bold=True)
        hull.put(art.words(_(SECTION_NAMES[section - 1]), w - 98, 14, INK, "left", True), x + 35, y + 20)
        hull.rect(x + w - 57, y + 6, 52, 28, "", edge, 1, 14)
    for name, dock in box.docks.items():
        edge, middle = HULLS[dock.section - 1][1], centre(plan.squares[name])
        for action in box.adjacent[name]:
            hull.line([middle, centre(plan.squares[action])], edge, 3)
        hull.circle(*middle, plan.cell / 2 - 6, art.WELL, edge, 1.5)
    for name, site in box.sites.items():
        hull.rect(*plan.squares[name], art.WELL, EDGE, 1, 6)
        if site.kind != "resource":
            hull.put(action_art(site.kind, 12 * 46 / plan.cell), *centre(plan.squares[name]), plan.cell / 46)
    for chamber in CHAMBERS:
        hull.rect(*plan.squares[chamber], "#9fd8f028", "#9fd8f090", 1, 11)
        hull.text(plan.squares[chamber][0] + 6, plan.squares[chamber][1] + 7, chamber[-1], 9, art.ICE)
    return hull


def draw_ship(canvas: Canvas, width: float, columns: int, height: float = 0) -> float:
    """Returns where the ship ends."""
    berths = [name for name in canvas.look.picked.get(TARGETS, ()) if name.startswith("berth:")]
    plan = _plan(canvas.box, width, columns, height, bool(berths))
    for name in berths:
        x, y, w, h = plan.square(*map(int, name.split(":")[1:]))
        free_place(canvas.scene, name, (x + 2, y + 2, w - 4, h - 4))
    canvas.scene.ground.put(_hull(canvas.box, plan, spoken()))
    _docks(canvas, plan)
    _sites(canvas, plan)
    _chambers(canvas, plan)
    for section, token in zip(SECTIONS, canvas.table.incidents, strict=True):
        x, y, w, _h = plan.sections[section]
        if token:
            canvas.scene.pieces.put(art.token(token), x + w - 31, y + 20)
        says = N_("The incident in {0:section}: {1:token}") if token else N_("No incident in {0:section}")
        canvas.spot(f"incident:{section}", (x + w - 59, y + 1, 56, 36), canvas.say(says, section, token))
    return plan.height


def _docks(canvas: Canvas, plan: Plan) -> None:
    table, pieces = canvas.table, canvas.scene.pieces
    owners = {dock: seat for seat, player in enumerate(table.players) for dock in player.deployed}
    for step in canvas.look.state.pending:
        if isinstance(step, Lift) and step.dock in plan.reach:
            canvas.scene.top.put(plan.reach[step.dock])
    for dock in canvas.box.docks:
        x, y = centre(plan.squares[dock])
        label = canvas.name("dock", dock)
        if dock in table.damaged:
            pieces.put(art.damage(), x, y - 1, plan.cell / 48)
            label += ". " + _("Damaged")
        if dock in owners:
            pieces.put(art.drone(owners[dock]), x, y, plan.cell / 40)
            label += ". " + canvas.say(N_("A drone of {0:seat}"), owners[dock])
        elif dock not in table.damaged:
            pieces.text(x, y, dock, 12, DIM)
        target = x - plan.cell / 2, y - plan.cell / 2, plan.cell, plan.cell
        canvas.spot(f"dock:{dock}", target, label, preview=plan.reach[dock], round=True)


def _sites(canvas: Canvas, plan: Plan) -> None:
    box, pieces, size = canvas.box, canvas.scene.pieces, plan.cell - 6
    for name, site in box.sites.items():
        x, y = centre(plan.squares[name])
        if site.kind != "resource":
            label = f"{canvas.name('site', name)}. {canvas.look.state.game.rules[ACTIONS[site.kind][3]].text}"
        elif (stack := canvas.table.stacks[box.spaces[name]]).top:
            pieces.put(art.tile(stack.top, size, size - 7), x, y - 3.5)
            for n in range(min(stack.below, 6)):
                pieces.circle(x + 6 * n - 3 * (min(stack.below, 6) - 1), y + size / 2 - 2.5, 1.8, DIM)
            label = canvas.say(
                N_("{0:site}: {1:benefit}, with {2:#tile} below"), name, stack.top, stack.below
            )
        else:
            pieces.put(art.face(box.printed[name], size), x, y)
            label = canvas.say(N_("{0:site}: no tile, so it gives {1:benefit}"), name, box.printed[name])
        canvas.spot(f"action:{name}", plan.target(name), label)


@lru_cache(maxsize=512)
def _sleepers(counts: tuple[int, ...]) -> Drawing:
    group = Drawing()
    for seat, count in enumerate(counts):
        if count:
            y = 0 if len(counts) == 2 else seat // 2 * 18 - 9
            group.put(art.pod(seat, str(count)), seat % 2 * 18 - 9, y)
    return group


def _chambers(canvas: Canvas, plan: Plan) -> None:
    table, pieces = canvas.table, canvas.scene.pieces
    for index, chamber in enumerate(CHAMBERS):
        square, counts = plan.squares[chamber], tuple([player.stasis[index] for player in table.players])
        owners = [canvas.say(N_("{0:seat} has {1:#pod} here"), seat, n) for seat, n in enumerate(counts) if n]
        label = ". ".join([canvas.name("chamber", chamber), *owners])
        if chamber in table.sabotaged:
            pieces.rect(*square, "#3a1c28", "#a8505c", 1, 11).put(art.blast(), *centre(square))
            label += ". " + _("Sabotaged")
        pieces.put(_sleepers(counts), *centre(square), min(plan.cell / 37, 1))
        canvas.spot(f"chamber:{chamber}", plan.target(chamber), label)
