"""Correcting component values from one's own copy of the game."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

import engines
from engines import BadInput
from engines.core.editions import Corrections, Value
from engines.core.game import Game, read_state
from engines.core.input.forms import one_of
from engines.core.language import N_, _
from engines.core.upgrades import has_older_components
from explorer.boards.corrector import Parts
from explorer.panels.box.drafts import Drafts
from explorer.panels.box.form import Form
from explorer.panels.box.stage import HERE, BoxStage
from explorer.panels.browser.markup import (
    FIELDS,
    VALUE,
    Fields,
    button,
    labelled,
    note,
    on,
    row,
    select,
    submit,
)
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.messages import Notices
from explorer.panels.shared.shell import Notice, Shell
from explorer.panels.storage.library import Library
from explorer.play.viewer import Viewer
from explorer.study import Study
from explorer.study.boxes import corrected, with_box
from explorer.study.files import dumps
from explorer.study.links import pack


class MyBox(Activity):
    """It always shows the box that the browser keeps. The open study follows each correction where it can."""

    name, label_text = "box", N_("My box")
    side_open = True

    def __init__(self, shell: Shell, viewer: Viewer, library: Library) -> None:
        super().__init__(shell)
        self.stage = self._stage = BoxStage(shell, viewer, library)
        self._viewer, self._library, self._chosen_table = viewer, library, ""
        self._corrector = self._stage.board.corrector
        self._drafts = Drafts(self._corrector, shell.records)
        self._asking: Callable[[], None] | None = None
        """What would erase the owner's values, once it is confirmed."""
        self._link = "", ""

    @property
    def _mine(self) -> Game[Any]:
        return self._library.my_box()

    @property
    def _table(self) -> str:
        edition, chosen = self._mine.edition, self._chosen_table
        first = min(edition.stand_in_tables, default=next(iter(edition.titles()), ""))
        return chosen if chosen in edition.titles() else first

    def enter(self, detail: str) -> None:
        self._stage.reset()

    def open_fields(self) -> dict[str, str]:
        return {"spot": self._stage.spot, "table": self._chosen_table}

    def reopen_fields(self, fields: dict[str, str]) -> None:
        self._stage.spot, self._chosen_table = fields.get("spot", ""), fields.get("table", "")

    def status(self) -> Node:
        stage, gesture, text = (
            self._stage,
            self._stage.gesture,
            _("Choose a part of the board to correct it."),
        )
        if view := stage.view:
            text = f"{stage.views()[view][0]}. {text}"
        ending = gesture and button(
            _("Done") if gesture.repeats else _("Cancel"), self.begin, "", kind="main"
        )
        return h.div(".rx-news")[None if self.shell.messages.dialog else Notices(self.shell).render()], h.div(
            ".rx-prompt"
        )[
            h.span(aria_live="polite")[gesture.prompt if gesture else text],
            ending,
            bool(stage.undos) and button(_("Take back"), self.undo, kind="rx-end", data_repeats=True),
        ]

    def undo(self) -> None:
        self._stage.undos.pop()()

    def side(self) -> Node:
        return h.h2[self.label], h.div(".rx-scroll.rx-tab", data_key="box", tabindex=0)[self._body()]

    def _clicked(self) -> Parts | None:
        spot = self._stage.spot
        return self._stage.parts_at(spot) if spot else None

    def _values(self) -> list[Value]:
        edition = self._mine.edition
        if parts := self._clicked():
            behind = (value for value in edition.values() if value[:2] in parts.rows)
            return sorted(behind, key=lambda value: parts.rows.index(value[:2]))
        return [value for value in edition.values() if value.table == self._table]

    def _body(self) -> Node:
        if self._asking:
            text = _(
                "This erases the values in your box. Save them as a file first if you may want them again."
            )
            return h.p[text], row(
                button(_("Erase my values"), self.confirm), button(_("Cancel"), self.cancel)
            )
        if gesture := self._stage.gesture:
            return note(gesture.prompt)
        if parts := self._clicked():
            back = button(_("◂ Back"), self.open_table, self._table, kind="rx-quiet")
            return h.div(".rx-row.rx-tweaks")[back, self._by_hand(parts)], self._form(Form.cards)
        mine = self._mine
        labels = Counter((value.table, value.label) for value in mine.edition.values())
        left, done = (
            sum(n for (_t, label), n in labels.items() if label == each) for each in ("stand-in", "owner")
        )
        titles = {
            name: f"{_(title)} ({labels[name, 'stand-in']})" for name, title in mine.edition.titles().items()
        }
        form, additions = self._form(Form.grid), self._stage.parts_at("")
        return (
            h.div(".rx-progress")[
                _("{0} stand-in values left").format(left),
                h.progress(value=done, max=max(done + left, 1), aria_label=_("My box")),
            ],
            self._other_values(mine),
            has_older_components(mine.edition)
            and (
                note(_("Your values lie over an older edition of ours. The newest has more sourced ones.")),
                button(_("Lay them over the newest"), self.renew),
            ),
            h.ul(".rx-problems")[(h.li[problem] for problem in mine.my_box.problems())],
            row(
                button(_("Save the file"), self.save_box),
                button(_("Share my box"), self.share_box, data_copies=True),
                button(_("Forget mine"), self.ask_to_forget, disabled=not mine.edition.corrections),
            ),
            self._link[0] == mine.edition.key
            and labelled(_("Link"), h.input(value=self._link[1], readonly=True)),
            self._views(),
            additions and row(self._by_hand(additions)),
            labelled(_("Components"), select("table", titles, self._table, on(self.open_table, VALUE))),
            form,
            self._table in self._corrector.growing
            and bool(mine.edition.spare_row(self._table))
            and button(_("Add a row"), self.add_row),
        )

    def _form(self, lay_out: Callable[[Form, Sequence[Value]], Node]) -> Node:
        values, drafts = self._values(), self._drafts
        form = Form(self._mine, self._corrector, drafts, on(self.draft, FIELDS))
        here = {value[:3] for value in values}
        elsewhere = [why for key, why in drafts.faults.items() if key not in here]
        return h.form(on(self.use, FIELDS), data_key=self._stage.spot or self._table)[
            h.div(".rx-row.rx-sticky")[
                submit(_("Use these values")),
                button(_("All these are right"), self.approve, FIELDS),
                bool(drafts.texts) and button(_("Discard"), self.discard),
            ],
            h.div[(h.p(".rx-fault")[_("Typed earlier: {0}").format(why)] for why in elsewhere)],
            lay_out(form, values),
        ]

    def _by_hand(self, parts: Parts) -> Node:
        gestures = (
            button(label, self.begin, label) for label, each in parts.gestures.items() if each.targets
        )
        return gestures, (
            button(label, self.tweak, label, data_repeats=len(label) == 1) for label in parts.changes
        )

    def _views(self) -> Node:
        titles = {view: title for view, (title, _state) in self._stage.views().items()}
        choice = select("shown", {"": _("The open study")} | titles, self._stage.view, on(self.show, VALUE))
        return bool(titles) and labelled(_("The board shows"), choice)

    def _other_values(self, mine: Game[Any]) -> Node:
        theirs = self._viewer.game.edition
        return theirs != mine.edition and (
            note(_("The open study is played with other values than those in your box.")),
            row(
                button(_("Play on from here with my box"), self.play_on)
                if self._stage.view == HERE
                else button(_("Use my box in it"), self.use_mine),
                bool(theirs.corrections) and button(_("Make its values my box"), self.ask_to_adopt),
            ),
        )

    def show(self, view: str) -> None:
        self._stage.chosen_view = view and one_of(view, self._stage.views(), "view")

    def open_table(self, name: str) -> None:
        self._stage.spot, self._chosen_table = "", name and one_of(name, self._mine.edition.titles(), "table")

    def begin(self, gesture: str) -> None:
        self._stage.gesture_label, self._stage.spot = gesture, self._stage.spot if self._clicked() else ""

    def draft(self, fields: Fields) -> None:
        self._drafts.take(self._mine, self._values(), fields)

    def discard(self) -> None:
        self._drafts.clear()

    def use(self, fields: Fields, approved: Sequence[Value] = ()) -> None:
        self.draft(fields)
        if faults := self._drafts.check_all(self._mine):
            raise BadInput(next(iter(faults.values())))
        if keys := self._drafts.texts.keys() | {value[:3] for value in approved}:
            self._stage.correct(self._drafts.changes(self._mine, keys))
        else:
            self.shell.messages.say(Notice(_("There is nothing new to use."), good=True))
        self._drafts.clear()

    def approve(self, fields: Fields) -> None:
        """Stand-ins that happen to be right become the owner's values."""
        self.use(fields, [value for value in self._values() if value.label == "stand-in"])

    def tweak(self, label: str) -> None:
        if (parts := self._clicked()) and label in parts.changes:
            self._stage.correct(parts.changes[label], quietly=True)

    def add_row(self) -> None:
        edition = self._mine.edition
        added: Corrections = {self._table: {edition.spare_row(self._table): {}}}
        self._stage.correct(added)

    def renew(self) -> None:
        mine = self._mine
        self._library.keep_box(corrected(engines.load(mine.id), mine.my_box.corrections()))
        self._stage.reset()

    def _with_mine(self) -> Game[Any]:
        return with_box(self._viewer.game, self._mine.edition.data())

    def use_mine(self) -> None:
        kept = self._stage.follow(self._with_mine)
        self.shell.messages.say(Notice(kept or _("The study now uses your values."), good=True))

    def play_on(self) -> None:
        """As a new study, so the old one stays on the shelf."""
        game, old = self._with_mine(), self._library.study
        study = Study(read_state(game, game.my_box.carried_over(old.state)))
        study.seats = old.seats
        self.shell.go.open(study)
        self.shell.messages.say(Notice(_("This is a new study. The earlier one is under Open."), good=True))

    def _file(self) -> dict[str, Any]:
        if self._drafts.texts:
            self.use(Fields())
        return self._mine.edition.data()

    def save_box(self) -> None:
        self.shell.browser.download(f"my-{self._viewer.game.id}.edition.json", dumps(self._file()))

    def share_box(self) -> None:
        link = self.shell.browser.copy_link(f"#{pack(self._file())}")
        self._link = self._mine.edition.key, link

    def ask_to_forget(self) -> None:
        self._asking = self._forget

    def ask_to_adopt(self) -> None:
        self._asking = partial(self._library.keep_box, self._viewer.game)
        if not self._mine.edition.corrections:
            self.confirm()

    def cancel(self) -> None:
        self._asking = None

    def confirm(self) -> None:
        asked, self._asking = self._asking, None
        if asked:
            asked()
            self._drafts.clear()
            self._stage.reset()

    def _forget(self) -> None:
        game, in_use = self._viewer.game, self._viewer.game.edition == self._mine.edition
        self.shell.records.set("box", None)
        if in_use:
            kept = self._stage.follow(partial(with_box, game, {"base": game.edition.base}))
            self.shell.messages.say(Notice(kept, good=True))
