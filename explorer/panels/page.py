"""A game's whole page."""

from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node
from ipywidgets import HTML, Box, Layout, Widget

import engines
from engines import BadInput
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.input.plain import plain
from engines.core.state import State
from explorer.boards.annotation import draw_present_marks
from explorer.boards.board import board_for
from explorer.boards.gallery import gallery_html
from explorer.boards.scene import Scene
from explorer.boards.svg import scene_svg
from explorer.panels.browser.stills import update_still
from explorer.panels.browser.traits import set_traits
from explorer.panels.dialogs.dialog import Dialog
from explorer.panels.dialogs.files import OpenDialog, SaveDialog
from explorer.panels.dialogs.new_game import NewGame
from explorer.panels.dialogs.players import Players
from explorer.panels.header import Header, Menu
from explorer.panels.places import Places
from explorer.panels.shared.activity import REGIONS
from explorer.panels.shared.board import StageView
from explorer.panels.shared.pane import Pane
from explorer.panels.shared.rule_card import RuleCard
from explorer.panels.shared.shell import Shell
from explorer.panels.storage.bridge import Bridge, Resume
from explorer.panels.storage.library import Library
from explorer.play.match import Match, Start
from explorer.play.schedulers import default_scheduler
from explorer.play.viewer import Role, Viewer
from explorer.study import Study


class Page(Box):  # type: ignore[misc]
    """A game's whole page. `match` is what it shows, and `study` is that match's study."""

    def __init__(self, match: Match, role: Role, resume: Resume) -> None:
        from explorer.rooms.host.invite import Invite  # A room imports this package, for its guests' pages.

        self.match, self.viewer = match, Viewer(match, role)
        match.pauses = True
        shell, layout = Shell(self.viewer), Layout()
        library = Library(match, shell.records) if self.viewer.is_host else None
        places = self.places = Places(shell, self.viewer, library)
        invite = self._invite = Invite(places, library, match) if library else None
        header = self._header = Header(places, invite.badge if invite else lambda: None)
        self._dialogs: dict[str, Dialog] = {"menu": Menu(header, invite.menu if invite else lambda: None)}
        if library and invite:
            shell.before_drawing = self._keep_up
            self._dialogs |= {
                "room": invite,
                "new": NewGame(shell, library),
                "players": Players(shell),
                "open": OpenDialog(shell, library),
                "save": SaveDialog(shell, library, self._picture),
            }

        def box(name: str, *children: Widget) -> Box:
            return Box(children, _dom_classes=(f"rx-{name}",), layout=layout)

        panes = {name: Pane(shell, name, partial(self._region, name), layout) for name in REGIONS}
        panes |= {
            "top": Pane(shell, "top", self._top, layout),
            "above": Pane(shell, "above", self._above, layout),
        }
        board = StageView(shell, lambda: places.current.stage, layout, self._on_board_event)
        bridge = Bridge(places, invite, resume, 1 + len(panes), layout)
        main = box("main", panes["status"], board, panes["reading"])
        beside = box("beside", *(panes[name] for name in ("lead", "tabs", "side", "actions")))
        parts = [bridge, box("layout", panes["top"], main, beside), panes["above"]]
        super().__init__(parts, _dom_classes=("rx", "rx-page"))
        shell.act(lambda: None)

    def __repr__(self) -> str:
        return f"<Page: {self.match.game.title}>"

    @property
    def study(self) -> Study:
        return self.match.study

    def _keep_up(self) -> None:
        assert self._invite
        self.places.keep_up()
        self._invite.keep_up()

    def _region(self, name: str) -> Node:
        draw: Callable[[], Node] = getattr(self.places.current, name)
        return self._invite.tally() if self._invite and name == "lead" else None, draw()

    def _top(self) -> Node:
        return self._header.render(), self._invite.bar() if self._invite else None

    def _above(self) -> Node:
        shell = self.places.shell
        dialog = self._dialogs.get(shell.messages.dialog)
        return dialog.render() if dialog else None, RuleCard(shell).render()

    def _picture(self) -> Scene:
        stage = self.places.current.stage or self.places.activities["explore"].stage
        assert stage
        return stage.scene(stage.look(None))

    def still(self) -> str:
        scene, stage = self._picture(), self.places.current.stage
        return scene_svg(scene, draw_present_marks(scene, stage.overlay.marks if stage else {}))

    def _on_board_event(self, what: str, name: str) -> None:
        if what == "rest":
            update_still(self)

    def close(self) -> None:
        if hasattr(self, "places") and self.comm:
            if self._invite:
                self._invite.close()
            self.places.close()
            self.viewer.close()
            _close_all(self.children)
        super().close()


def _close_all(widgets: tuple[Widget, ...]) -> None:
    for widget in widgets:
        _close_all(getattr(widget, "children", ()))
        widget.close()


def page(start: Match | Start, *, seat: int | None = None, **traits: Any) -> Page:
    """The page of a game by its name, which resumes the browser's last study; or of a game, state, study or match.

    With a `seat`, it is that seat's own page of a match: it sees its cards, makes its moves, and has its own place in the tree.
    """
    shown = engines.load(start) if isinstance(start, str) else start
    if isinstance(shown, Game):
        shown = board_for(shown.id).opening(shown)
    if isinstance(shown, State | Study):
        shown = Match(shown, scheduler=default_scheduler())
    if not isinstance(shown, Match):
        raise BadInput(
            f"page shows a game's name, a game, a state, a study or a match, not {quoted(start)}. "
            "For a ship, use ShipEditor(ship), or page(ship.in_flight())."
        )
    resume: Resume = "latest" if isinstance(start, str) else "own" if isinstance(start, Game) else "room"
    made = Page(shown, "host" if seat is None else plain(seat), resume)
    set_traits(made, traits)
    return made


def gallery() -> HTML:
    """A picture of each game, for a notebook."""
    return HTML(gallery_html(served=False))
