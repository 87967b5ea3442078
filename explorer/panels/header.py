"""The bar at the top: the game, the three ways in, files, whose view, and the language."""

from typing import cast, get_args

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.panels.markup import Html, button, h, select
from explorer.panels.pane import Click, Panel
from explorer.panels.session import Mode, Notice

MODES = {"learn": N_("Learn"), "explore": N_("Explore"), "rules": N_("Rules")}
DRAWERS = {"new": N_("New game"), "open": N_("Open"), "save": N_("Save & share")}
LANGUAGES = {"en": "English", "ko": "한국어 (모델 번역)"}


class Header(Panel):
    def render(self) -> Html:
        session = self.session
        game, exploring = session.game, session.mode == "explore"
        modes = (
            button(_(text), "mode", mode, aria_pressed=str(mode == session.mode).lower())
            for mode, text in MODES.items()
        )
        drawers = (
            button(_(text), "drawer", name, aria_expanded=str(name == session.drawer).lower())
            for name, text in DRAWERS.items()
            if exploring or name == "open"
        )
        languages = {code: LANGUAGES.get(code, code) for code in game.languages}
        return h(
            "header",
            h("a.rx-home", "◂ ", _("Games"), href="./") if session.stored.get("served") else None,
            h("h1", _(game.title)),
            h("nav.rx-switch", modes, aria_label=_("Ways in")),
            h("div.rx-row", drawers),
            h(
                "div.rx-row.rx-end",
                button(_("Stand-ins in play"), "stand_ins", "", "rx-badge")
                if game.stand_ins(session.state.table)
                else None,
                self._views() if exploring and game.has_secrets else None,
                len(languages) > 1
                and select(
                    "language", languages, session.language, data_do="language", aria_label=_("Language")
                ),
            ),
        )

    def _views(self) -> Html:
        session = self.session
        seats = {
            str(seat): session.game.say(N_("As {0:seat} sees it"), seat)
            for seat in range(session.state.players)
        }
        views = {"all": _("All cards open"), "mover": _("As the mover sees it"), **seats}
        return select("view", views, session.view, data_do="view", aria_label=_("Whose view"))

    def do_mode(self, click: Click) -> None:
        session = self.session
        mode = cast(Mode, one_of(click.arg, get_args(Mode), "mode"))
        if mode == session.mode == "learn":
            session.attempt = None
        session.stop_bots()
        session.mode, session.drawer, session.rule, session.picked = mode, "", "", {}
        session.tell({"kind": "address", "fragment": "" if mode == "explore" else mode})

    def do_drawer(self, click: Click) -> None:
        self.session.drawer = "" if click.arg == self.session.drawer else click.arg
        if self.session.drawer == "open":
            self.session.tell({"kind": "stored"})

    def do_view(self, click: Click) -> None:
        self.session.view = (
            "all" if click.arg == "all" else "mover" if click.arg == "mover" else click.number()
        )
        self.session.picked = {}
        self.session.revision += 1

    def do_language(self, click: Click) -> None:
        self.session.language = one_of(click.arg, self.session.game.languages, "language")
        self.session.tell({"kind": "language", "language": self.session.language})

    def do_stand_ins(self, click: Click) -> None:
        kinds = "; ".join(self.session.game.stand_ins(self.session.state.table))
        text = _("Made up by us, not the publisher's: {0}. Correct values under My box.")
        self.session.notice = Notice(text.format(kinds), good=True)
