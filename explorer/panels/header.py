"""The bar at the top, and the menu that it opens."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.panels.browser.markup import VALUE, button, on, pressed, select
from explorer.panels.dialogs.dialog import Dialog
from explorer.panels.places import Places
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Notice

WAYS_IN = ("play", "learn", "explore", "rules", "table")
DIALOGS = {"new": N_("New game"), "players": N_("Players"), "open": N_("Open"), "save": N_("Save & share")}
LANGUAGES = {"en": "English", "ko": "한국어 (모델 번역)"}


class StandIns(Panel):
    @property
    def _kinds(self) -> str:
        return "; ".join(self.game.guide.stand_ins(self.shell.viewer().state))

    def render(self) -> Node:
        return self._kinds and button(_("Stand-ins"), self.stand_ins, kind="rx-badge")

    def stand_ins(self) -> None:
        text = _("Made up by us, not the publisher's: {0}. Correct values under My box.")
        self.say(Notice(text.format(self._kinds), good=True))


class Language(Panel):
    def render(self) -> Node:
        languages = {code: LANGUAGES.get(code, code) for code in self.game.languages}
        return len(languages) > 1 and select(
            "language", languages, self.shell.language, on(self.speak, VALUE), aria_label=_("Language")
        )

    def speak(self, language: str) -> None:
        self.shell.language = one_of(language, self.game.languages, "language")
        self.shell.records.set("language", self.shell.language)


class Header(Panel):
    def __init__(self, places: Places, badge: Callable[[], Node]) -> None:
        super().__init__(places.shell)
        self._places, self._badge = places, badge

    def ways(self, names: tuple[str, ...]) -> list[h.Element]:
        places = self._places
        here = places.current.name if places.current.name in places.activities else places.base.name
        return [
            button(places.activities[name].label, self.way_in, name, aria_pressed=pressed(name == here))
            for name in names
            if name in places.activities
        ]

    def render(self) -> Node:
        places = self._places
        if places.way_back:
            back: Node = button(["◂ ", places.way_back], places.back, kind="rx-home")
        else:
            back = self.shell.browser.address and h.a(".rx-home", href="./")["◂ ", _("Games")]
        opened = pressed(self.shell.messages.dialog == "menu")
        return h.header[
            back,
            h.h1[_(self.game.title)],
            h.nav(".rx-switch", aria_label=_("Ways in"))[self.ways(WAYS_IN)],
            bool(places.current.stage) and StandIns(self.shell).render(),
            self._badge(),
            button("☰", self.toggle_menu, kind="rx-menu-button", aria_label=_("Menu"), aria_expanded=opened),
        ]

    def way_in(self, name: str) -> None:
        """Go to an activity. Rules, My box and Teach open on top of the current one, so Back returns to it."""
        if name in ("rules", "box", "teach"):
            self._places.visit(name)
        else:
            self._places.turn_to(name)

    def toggle_menu(self) -> None:
        messages = self.shell.messages
        messages.open_dialog("" if messages.dialog else "menu")


class Menu(Dialog):
    title = N_("Menu")

    def __init__(self, header: Header, more: Callable[[], Node]) -> None:
        super().__init__(header.shell)
        self._header, self._more = header, more

    def body(self) -> Node:
        shell = self.shell
        dialogs = [button(_(text), shell.messages.open_dialog, name) for name, text in DIALOGS.items()]
        return (
            h.nav(".rx-menu.rx-ways", aria_label=_("Ways in"))[self._header.ways(WAYS_IN)],
            shell.viewer().is_host
            and h.div(".rx-menu")[dialogs, self._header.ways(("box", "teach")), self._more()],
            Language(shell).render(),
        )
