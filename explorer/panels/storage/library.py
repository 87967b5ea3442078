"""The host's own things: the open study as a whole, and what the browser keeps.

It is for saving and opening. Nothing that it gives is filtered for a seat, so none of it is shown.
"""

from typing import Any

import engines
from engines import BadInput
from engines.core.game import Game
from engines.core.language import _
from engines.core.upgrades import up_to_date
from explorer.play.match import Match
from explorer.storage.progress import Progress
from explorer.storage.records import Records
from explorer.storage.shelf import Shelf
from explorer.study import Study
from explorer.study.boxes import with_box

AT_ONCE = 1000
"""A study of up to so many nodes is saved with the click. A larger one waits until the browser asks."""


class Library:
    def __init__(self, match: Match, records: Records) -> None:
        self._match, self.records = match, records
        self.shelf = Shelf(records)
        self.progress = Progress(records, self.shelf)
        self._watched = match.study
        self.shelf.skip(match.study)

    @property
    def study(self) -> Study:
        return self._match.study

    def check(self, study: Study) -> None:
        if study.game.id != self.study.game.id:
            raise BadInput(_("This is a game of {0}. Open it on that game's page.").format(study.game.title))

    def open(self, study: Study, *, quietly: bool = False) -> None:
        """One that is opened `quietly` is saved only once it changes."""
        self.check(study)
        self._match.open(study)
        if quietly:
            self.shelf.save(self._watched, shown=False)
            self.shelf.skip(study)
            self._watched = study
        self._match.resume()

    def autosave(self, *, however_large: bool = False) -> None:
        if self.study is not self._watched:
            self.shelf.save(self._watched, shown=False)
            self._watched = self.study
            self.shelf.save(self.study, shown=True, opened=True)
        elif however_large or len(self.study.nodes) <= AT_ONCE:
            self.shelf.save(self.study, shown=True)

    @property
    def stamp(self) -> str:
        """Empty until the open study is on the shelf."""
        return self.shelf.entry_of(self.study).stamp

    def keep_before_delete(self) -> None:
        title = _("{0}, before Delete").format(self.study.title or _("Untitled"))
        self.shelf.keep_copy(self.study, title)

    def my_box(self) -> Game[Any]:
        return engines.load(self.study.game.id, self.records.get("box"))

    def next_box(self) -> Game[Any]:
        """For a new game: the owner's values, or else those of the open study, or else the newest edition.

        It has the open study's house rules and changed rulings.
        """
        game = up_to_date(self.study.game)
        box = game if game.edition.corrections and not self.records.get("box") else self.my_box()
        return with_box(game, box.edition.data())

    def keep_box(self, game: Game[Any]) -> None:
        self.records.set("box", game.edition.data() if game.edition.corrections else None)
