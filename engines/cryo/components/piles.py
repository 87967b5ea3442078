"""Turning up tiles and tokens that nobody has seen."""

from typing import ClassVar

from msgspec.structs import replace

from engines.core.steps import Chance
from engines.core.table import less, put
from engines.cryo.table import Table

PILES = ("1", "2", "3", "4", "early", "late")


class Reveal(Chance[Table], frozen=True):
    verb: ClassVar[str] = "reveal"

    def pile(self, table: Table) -> str:
        raise NotImplementedError

    def lots(self, table: Table) -> tuple[str, ...]:
        """An empty pile, which only an owner's edition or a typed position can have, is drawn from as if full."""
        pile = self.pile(table)
        return table.unseen[PILES.index(pile)] or table.box.piles[pile]

    def seen(self, table: Table, face: str) -> Table:
        rest = less(self.lots(table), face)
        return replace(table, unseen=put(table.unseen, PILES.index(self.pile(table)), rest))
