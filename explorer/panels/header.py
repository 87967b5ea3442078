"""The bar at the top: the game, the ways in, files, whose view, and the language."""

import htpy as h
from htpy import Node

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.panels.browser.markup import VALUE, button, on, pressed, row, select
from explorer.panels.panel import Panel
from explorer.panels.screen import Mode, Notice
from explorer.play.match import View

MODES: dict[Mode, str] = {
    "learn": N_("Learn"),
    "explore": N_("Explore"),
    "rules": N_("Rules"),
    "table": N_("At the table"),
}
DRAWERS = {"new": N_("New game"), "open": N_("Open"), "save": N_("Save & share")}
LANGUAGES = {"en": "English", "ko": "한국어 (모델 번역)"}


class Header(Panel):
    def render(self) -> Node:
        screen = self.screen
        game, exploring = screen.game, screen.mode == "explore"
        modes = [
            button(_(text), self.mode, mode, aria_pressed=pressed(mode == screen.mode))
            for mode, text in MODES.items()
            if mode != "table" or screen.board.helper
        ]
        drawers = [
            button(_(text), self.drawer, name, aria_expanded=pressed(name == screen.drawer))
            for name, text in DRAWERS.items()
            if exploring or name == "open"
        ]
        languages = {code: LANGUAGES.get(code, code) for code in game.languages}
        speaking = select(
            "language", languages, screen.language, on(self.speak, VALUE), aria_label=_("Language")
        )
        made_up = screen.mode != "table" and bool(game.stand_ins(screen.state.table))
        return h.header[
            bool(screen.address) and h.a(".rx-home", href="./")["◂ ", _("Games")],
            h.h1[_(game.title)],
            h.nav(".rx-switch", aria_label=_("Ways in"))[modes],
            row(drawers),
            h.div(".rx-row.rx-end")[
                made_up and button(_("Stand-ins in play"), self.stand_ins, kind="rx-badge"),
                exploring and game.has_secrets and self._views(),
                len(languages) > 1 and speaking,
            ],
        ]

    def _views(self) -> Node:
        screen, seat = self.screen, self.match.seat
        seats = {
            str(each): screen.game.say(N_("As {0:seat} sees it"), each)
            for each in range(screen.state.players)
        }
        views = {"all": _("All cards open"), "mover": _("As the mover sees it"), **seats}
        return select(
            "view", views, "all" if seat is None else seat, on(self.view, VALUE), aria_label=_("Whose view")
        )

    def mode(self, mode: Mode) -> None:
        if mode == self.screen.mode == "learn":
            self.screen.learn(None)
        self.screen.turn_to(mode)

    def drawer(self, name: str) -> None:
        self.screen.open_drawer("" if name == self.screen.drawer else name)

    def view(self, name: str) -> None:
        views: dict[str, View] = {"all": None, "mover": "mover"}
        views |= {str(seat): seat for seat in range(self.screen.state.players)}
        self.match.seat, self.screen.picked = views[one_of(name, views, "view")], {}

    def speak(self, language: str) -> None:
        self.screen.language = one_of(language, self.screen.game.languages, "language")
        self.screen.records.set("language", self.screen.language)

    def stand_ins(self) -> None:
        kinds = "; ".join(self.screen.game.stand_ins(self.screen.state.table))
        text = _("Made up by us, not the publisher's: {0}. Correct values under My box.")
        self.screen.notice = Notice(text.format(kinds), good=True)
