"""Play: the board, the goal, the score, whose turn it is and what has just happened. All else is one tap away."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from engines import CHANCE, BadInput, IllegalMove
from engines.core.language import N_, _
from explorer.boards.board import Look
from explorer.boards.scene import Room
from explorer.lessons.playing import guide_for
from explorer.panels.browser.markup import button, note, pressed
from explorer.panels.play.tips import Tips
from explorer.panels.rules.search import RuleSearch
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.advice import advise, can_advise
from explorer.panels.shared.controls import BoardControls
from explorer.panels.shared.moves import MoveList
from explorer.panels.shared.score import ScoreSheet, total
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.stage import Stage
from explorer.panels.shared.status import Prompt, Status
from explorer.panels.shared.story import Log
from explorer.panels.storage.library import Library
from explorer.play.games import again, new_game
from explorer.play.match import Attention
from explorer.play.viewer import Viewer
from explorer.storage.known import KnownRules

SHEETS = {
    "moves": N_("Your moves"),
    "log": N_("What happened"),
    "score": N_("Score"),
    "ask": N_("Ask the rules"),
}
FOUND = 4


class PlayStage(Stage):
    """Draws are left to luck, a new move replaces what was taken back, and a clock waits for the player."""

    def __init__(self, shell: Shell, viewer: Viewer) -> None:
        super().__init__(shell, viewer)
        self._started: tuple[int, int] | None = None
        self.tips = Tips(self)

    def keep_up(self, watched: bool | None) -> None:
        super().keep_up(watched)
        self.tips.keep_up()

    def rings(self) -> tuple[str, ...]:
        return (self.tips.tip.spot,) if self.tips.tip and self.tips.tip.spot else ()

    @property
    def _round(self) -> tuple[int, int]:
        return self.viewer.opening, self.viewer.game.turn(self.viewer.position).stage

    @property
    def clock_waits(self) -> bool:
        viewer = self.viewer
        if viewer.has_guests:
            return viewer.clock_waits
        return viewer.is_host and bool(viewer.clocks.timers) and self._started != self._round

    def start_clock(self) -> None:
        self._started = self._round
        self.viewer.start_clock()

    def attention(self, watched: bool) -> Attention:
        return super().attention(watched and not self.clock_waits)._replace(for_good=True)

    def look(self, room: Room | None) -> Look[Any]:
        return replace(super().look(room), choosing_draws=self.viewer.choose_draws)

    def play(self, *moves: str) -> None:
        if self.viewer.interlude:
            raise BadInput(_("Press Go on first."))
        if self.viewer.position.actor == CHANCE and not self.viewer.choose_draws:
            self.viewer.draw()
            return
        started = self._round
        try:
            super().play(*moves)
        except IllegalMove as refusal:
            if refusal.rule != self.viewer.position.prompt.rule:  # That one only says what is to be done now.
                KnownRules(self.shell.records).trip([refusal.rule or ""])
            raise
        self._started = started


class PlayStatus(Status):
    stage: PlayStage

    @property
    def you(self) -> int | None:
        return self.viewer.you

    def whose_turn(self) -> Node:
        viewer = self.viewer
        mine = viewer.you is not None and viewer.position.actor == viewer.you
        return mine and not viewer.interlude and h.b(".rx-yours")[_("Your turn."), " "]

    def reference(self, rule: str) -> Node:
        return self.rule_button(_("Rule"), rule, "rx-cite")

    def prompt(self) -> Prompt:
        viewer = self.viewer
        if self.stage.clock_waits and not viewer.interlude:
            start = viewer.role != "onlooker" and button(
                _("Start the clock"), self.stage.start_clock, kind="main"
            )
            return Prompt(_("The clock waits until you are ready."), viewer.position.prompt.rule, start)
        if viewer.thinking and viewer.position.actor is not None:
            return Prompt(self.game.say(N_("{0:seat} is thinking…"), viewer.position.actor))
        return super().prompt()


class Play(Activity):
    name, label_text = "play", N_("Play")

    def __init__(
        self, shell: Shell, viewer: Viewer, library: Library | None, stage: PlayStage | None = None
    ) -> None:
        super().__init__(shell)
        self._viewer, self._library = viewer, library
        stage = self.stage = self._stage = stage or PlayStage(shell, viewer)
        self._status, self._controls = PlayStatus(stage), BoardControls(stage)
        self._moves, self._log, self._score = MoveList(stage), Log(stage), ScoreSheet(stage)
        self._search = RuleSearch(shell, FOUND)
        self._sheet = ""
        self._result_closed: object = None

    @property
    def title(self) -> str:
        return _("Game")

    @property
    def address(self) -> str:
        return "game"

    def enter(self, detail: str) -> None:
        """With no detail, a game that is over gives way to a new one."""
        viewer, self._sheet = self._viewer, ""
        if not self._library:
            return
        if viewer.is_game and (detail or not viewer.game_is_over):
            self.come_back()
        else:
            names = viewer.given_names if viewer.is_game else ()
            self.shell.go.open(new_game(self._library.next_box(), names=names), "game")

    def come_back(self) -> None:
        """To the end of the game, with the cards hidden as they were."""
        viewer = self._viewer
        if viewer.is_host and viewer.is_game:
            viewer.attend(self._stage.attention(watched=False))
            viewer.to_the_game()

    @property
    def _over(self) -> bool:
        return self._viewer.position.actor is None

    @property
    def _shown(self) -> str:
        sheet = "" if self._over and self._sheet == "moves" else self._sheet
        return sheet or ("result" if self._over and self._result_closed != self._viewer.moment else "")

    @property
    def side_open(self) -> bool:
        return bool(self._shown)

    def close_side(self) -> None:
        self._result_closed = self._viewer.moment if self._shown == "result" else self._result_closed
        self._sheet = ""

    def open_sheet(self, name: str) -> None:
        self._sheet = "" if name == self._sheet else name

    def lead(self) -> Node:
        return self._aim(), self._scores()

    def _aim(self) -> Node:
        game = self._viewer.game
        return h.div(".rx-aim")[
            h.p(".rx-goal")[_(guide_for(game.id).goal or game.blurb)], self._stage.tips.render()
        ]

    def _scores(self) -> Node:
        viewer = self._viewer
        sheet, mover = viewer.sheet(), viewer.game.turn(viewer.position).seat
        mover = viewer.position.actor if mover is None else mover
        seats = [
            h.span(".rx-seat", aria_current=seat == mover and not self._over and "true")[
                self._score.dot(seat), h.span[self._name(seat)], h.b[total(sheet, seat)]
            ]
            for seat in range(viewer.state.players)
        ]
        return button(
            seats, self.open_sheet, "score", kind="rx-seats", aria_expanded=pressed(self._sheet == "score")
        )

    def _name(self, seat: int) -> Node:
        name = self._viewer.game.name("seat", seat)
        return (_("You"), h.small[" ", name]) if seat == self._viewer.you else name

    def status(self) -> Node:
        return self._status.render()

    def side(self) -> Node:
        if (shown := self._shown) == "result":
            return self.sheet(h.h2(".rx-verdict")[self._verdict()], self._result(), key=shown)
        if not shown:
            return None
        body = {
            "moves": self._choices,
            "log": self._log.render,
            "score": self._score.render,
            "ask": self._search.render,
        }[shown]
        return self.sheet(h.h2[_(SHEETS[shown])], body(), key=shown)

    def _choices(self) -> Node:
        viewer = self._viewer
        if viewer.position.actor == CHANCE and not viewer.choose_draws:
            return note(_("Luck decides what happens next."))
        return self._moves.choices()

    def _verdict(self) -> str:
        viewer, winners = self._viewer, self._viewer.position.winners()
        if winners == (viewer.you,):
            return _("You win!")
        return viewer.game.say(N_("The win goes to {0:seat+}."), winners) if winners else _("Nobody wins.")

    def _result(self) -> Node:
        return self._score.table(), h.div(".rx-onward")[self._onward()]

    def _onward(self) -> Node:
        return (
            bool(self._library) and button(_("Play again"), self.play_again, kind="main"),
            button(_("Where did I go wrong?"), self.explore, "review"),
            button(_("Explore this game"), self.explore, "happened"),
        )

    def play_again(self) -> None:
        assert self._library
        self.shell.go.open(again(self._library.study), "game")

    def explore(self, tool: str) -> None:
        """The game is over, so its cards are open."""
        if self._viewer.is_host:
            self._viewer.set_view(None)
        self.shell.go.visit(f"explore={tool}")

    def actions(self) -> Node:
        return h.div(".rx-bar")[
            self._take_back(),
            button(_("Result"), self.show_result, aria_expanded=pressed(self._shown == "result"))
            if self._over
            else self._aids(),
            button(_("Log"), self.open_sheet, "log", aria_expanded=pressed(self._sheet == "log")),
            button(_("Ask"), self.open_sheet, "ask", aria_expanded=pressed(self._sheet == "ask")),
            self._controls.tool_button("ask"),
        ]

    def _take_back(self) -> Node:
        viewer = self._viewer
        return viewer.is_host and button(_("Take back"), viewer.take_back, disabled=not viewer.can_undo)

    def _aids(self) -> Node:
        return (
            button(_("Hint"), advise, self._stage, disabled=not can_advise(self._stage)),
            button(_("Moves"), self.open_sheet, "moves", aria_expanded=pressed(self._sheet == "moves")),
        )

    def show_result(self) -> None:
        self._sheet, self._result_closed = "", None
