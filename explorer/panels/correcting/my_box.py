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
from engines.core.game import Game
from engines.core.input.forms import one_of
from engines.core.language import N_, _
from engines.core.upgrades import has_older_components
from explorer.boards.corrector import Parts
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
from explorer.panels.correcting.board import HERE, correct, follow, gesture_of, parts_at, view_of, views
from explorer.panels.correcting.drafts import Drafts
from explorer.panels.correcting.form import Form
from explorer.panels.keeping.boxes import corrected, keep_box, my_box
from explorer.panels.keeping.files import share
from explorer.panels.panel import Tab
from explorer.panels.screen import Correcting, Notice, Screen
from explorer.study import Study
from explorer.study.files import dumps
from explorer.study.links import pack


class MyBox(Tab):
    """It always shows the box that the browser keeps. The open study follows each correction where it can."""

    name, title = "my-box", N_("My box")

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._drafts = Drafts(screen.board.corrector, screen.records)
        self._asking: Callable[[], None] | None = None
        """What would erase the owner's values, once it is confirmed."""
        self._link = "", ""

    @property
    def _mine(self) -> Game[Any]:
        return my_box(self.screen)

    @property
    def _table(self) -> str:
        edition, chosen = self._mine.edition, self.screen.correcting.table
        first = min(edition.stand_in_tables, default=next(iter(edition.titles()), ""))
        return chosen if chosen in edition.titles() else first

    def _set(self, **fields: Any) -> None:
        self.screen.correcting = self.screen.correcting._replace(**fields)

    def _clicked(self) -> Parts | None:
        spot = self.screen.correcting.spot
        return parts_at(self.screen, spot) if spot else None

    def _values(self) -> list[Value]:
        edition = self._mine.edition
        if parts := self._clicked():
            behind = (value for value in edition.values() if value[:2] in parts.rows)
            return sorted(behind, key=lambda value: parts.rows.index(value[:2]))
        return [value for value in edition.values() if value.table == self._table]

    def body(self) -> Node:
        if self._asking:
            text = _(
                "This erases the values in your box. Save them as a file first if you may want them again."
            )
            return h.p[text], row(
                button(_("Erase my values"), self.confirm), button(_("Cancel"), self.cancel)
            )
        if gesture := gesture_of(self.screen):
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
        form, additions = self._form(Form.grid), parts_at(self.screen, "")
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
            h.ul(".rx-problems")[(h.li[problem] for problem in mine.box_problems())],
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
            self._table in self.screen.board.corrector.growing
            and bool(mine.edition.spare_row(self._table))
            and button(_("Add a row"), self.add_row),
        )

    def _form(self, lay_out: Callable[[Form, Sequence[Value]], Node]) -> Node:
        values, drafts = self._values(), self._drafts
        form = Form(self._mine, self.screen.board.corrector, drafts, on(self.draft, FIELDS))
        here = {value[:3] for value in values}
        elsewhere = [why for key, why in drafts.faults.items() if key not in here]
        return h.form(on(self.use, FIELDS), data_key=self.screen.correcting.spot or self._table)[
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
        titles = {view: title for view, (title, _state) in views(self.screen).items()}
        choice = select(
            "shown", {"": _("The open study")} | titles, view_of(self.screen), on(self.show, VALUE)
        )
        return bool(titles) and labelled(_("The board shows"), choice)

    def _other_values(self, mine: Game[Any]) -> Node:
        theirs = self.screen.game.edition
        return theirs != mine.edition and (
            note(_("The open study is played with other values than those in your box.")),
            row(
                button(_("Play on from here with my box"), self.play_on)
                if view_of(self.screen) == HERE
                else button(_("Use my box in it"), self.use_mine),
                bool(theirs.corrections) and button(_("Make its values my box"), self.ask_to_adopt),
            ),
        )

    def show(self, view: str) -> None:
        self._set(view=view and one_of(view, views(self.screen), "view"))

    def open_table(self, name: str) -> None:
        self._set(spot="", table=name and one_of(name, self._mine.edition.titles(), "table"))

    def begin(self, gesture: str) -> None:
        self._set(gesture=gesture, spot=self.screen.correcting.spot if self._clicked() else "")

    def draft(self, fields: Fields) -> None:
        self._drafts.take(self._mine, self._values(), fields)

    def discard(self) -> None:
        self._drafts.clear()

    def use(self, fields: Fields, approved: Sequence[Value] = ()) -> None:
        self.draft(fields)
        if faults := self._drafts.check_all(self._mine):
            raise BadInput(next(iter(faults.values())))
        if keys := self._drafts.texts.keys() | {value[:3] for value in approved}:
            correct(self.screen, self._drafts.changes(self._mine, keys))
        else:
            self.screen.notice = Notice(_("There is nothing new to use."), good=True)
        self._drafts.clear()

    def approve(self, fields: Fields) -> None:
        """Stand-ins that happen to be right become the owner's values."""
        self.use(fields, [value for value in self._values() if value.label == "stand-in"])

    def tweak(self, label: str) -> None:
        if (parts := self._clicked()) and label in parts.changes:
            correct(self.screen, parts.changes[label], quietly=True)

    def add_row(self) -> None:
        edition = self._mine.edition
        added: Corrections = {self._table: {edition.spare_row(self._table): {}}}
        correct(self.screen, added)

    def renew(self) -> None:
        mine = self._mine
        keep_box(self.screen, corrected(engines.load(mine.id), mine.lasting_corrections()))
        self.screen.correcting = Correcting()

    def _with_mine(self) -> Game[Any]:
        return engines.load(self.screen.game.id, self._mine.edition.data(), self.screen.game.rulings)

    def use_mine(self) -> None:
        kept = follow(self.screen, self._with_mine)
        self.screen.notice = Notice(kept or _("The study now uses your values."), good=True)

    def play_on(self) -> None:
        """As a new study, so the old one stays on the shelf."""
        game, seats = self._with_mine(), self.screen.study.seats
        study = Study(game.own_position(game.carried_over(self.screen.state)))
        study.seats = seats
        self.screen.open(study)
        self.screen.open_tab("moves")
        self.screen.notice = Notice(_("This is a new study. The earlier one is under Open."), good=True)

    def _file(self) -> dict[str, Any]:
        if self._drafts.texts:
            self.use(Fields())
        return self._mine.edition.data()

    def save_box(self) -> None:
        self.screen.download(f"my-{self.screen.game.id}.edition.json", dumps(self._file()))

    def share_box(self) -> None:
        link = share(self.screen, f"#{pack(self._file())}")
        self._link = self._mine.edition.key, link

    def ask_to_forget(self) -> None:
        self._asking = self._forget

    def ask_to_adopt(self) -> None:
        self._asking = partial(keep_box, self.screen, self.screen.game)
        if not self._mine.edition.corrections:
            self.confirm()

    def cancel(self) -> None:
        self._asking = None

    def confirm(self) -> None:
        asked, self._asking = self._asking, None
        if asked:
            asked()
            self._drafts.clear()
            self.screen.correcting = Correcting()

    def _forget(self) -> None:
        game, in_use = self.screen.game, self.screen.game.edition == self._mine.edition
        self.screen.records.set("box", None)
        if in_use:
            kept = follow(
                self.screen, partial(engines.load, game.id, {"base": game.edition.base}, game.rulings)
            )
            self.screen.notice = Notice(kept, good=True)
