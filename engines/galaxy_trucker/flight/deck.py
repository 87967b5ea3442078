"""The adventure deck. A card is drawn when somebody first sees it, in a pile or in flight."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Effect, Move, Outcome
from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.table import Result, Slot, Table

PILES = (1, 2, 3, 4)
OPEN_PILES = PILES[:3]
Level = Annotated[int, Meta(ge=1, le=3)]
_card, _level, _face = attrgetter("card"), attrgetter("level"), attrgetter("level", "card")


@lru_cache(maxsize=32)
def fresh_deck(box: Box, level: int, learning: bool) -> tuple[Slot, ...]:
    if learning:
        return tuple(
            sorted(Slot(card.level, 0, name) for name, card in box.base_cards.items() if card.learning)
        )
    return tuple(sorted(Slot(each, pile) for pile in PILES for each in box.routes[level].pile))


def unseen_cards(table: Table, level: int) -> list[str]:
    """The cards of a level that are nowhere in sight. An unseen card of the deck is one of them."""
    placed = {table.card.id, *table.discard, *map(_card, table.deck)}
    return list(filterfalse(placed.__contains__, table.box.decks[level, table.options.has("cards")]))


def as_seen(table: Table, seat: int) -> Table:
    """The table with the cards that this seat has not looked at put back among the unknown."""
    known = (0, *table.players[seat].looked) if seat >= 0 else (0,)
    piled = table.phase == "building"
    deck = (
        slot if slot.pile in known else Slot(slot.level, slot.pile if piled else 0) for slot in table.deck
    )
    return replace(table, deck=tuple(sorted(deck)))


def _without(deck: tuple[Slot, ...], slot: Slot) -> tuple[Slot, ...]:
    index = deck.index(slot)
    return deck[:index] + deck[index + 1 :]


class ReadPile(Chance[Table], frozen=True, tag="read-pile"):
    """GT-BUILD-9: settle the cards of a pile that a player picks up."""

    seat: Seat
    pile: Level

    def prompt(self, table: Table) -> Prompt:
        return Prompt("GT-BUILD-9", "{0:seat} looks through pile {1}.", (self.seat, self.pile))

    def _unread(self, table: Table) -> list[Slot]:
        return [slot for slot in table.deck if slot.pile == self.pile and not slot.card]

    def lots(self, table: Table) -> Sequence[str]:
        unread = self._unread(table)
        return unseen_cards(table, unread[0].level) if unread else ()

    def play(self, table: Table, move: Move) -> Result:
        slot = self._unread(table)[0]
        deck = sorted((*_without(table.deck, slot), replace(slot, card=move.args[0])))
        return Outcome(replace(table, deck=tuple(deck)), (), (self,))

    def skip(self, table: Table) -> Result:
        cards = [slot.card for slot in table.deck if slot.pile == self.pile and slot.card]
        event = Event(
            "GT-BUILD-9",
            "{0:seat} sees {2:card+} in pile {1}.",
            (self.seat, self.pile, cards),
            seen_by=self.seat,
            others=N_("{0:seat} looks through pile {1}."),
        )
        return Outcome(table, (event,))

    def seen_by(self, table: Table, move: Move) -> int:
        return self.seat


class TurnCard(Effect[Table], frozen=True, tag="turn-card"):
    def run(self, table: Table) -> Result:
        if not table.anyone_flying:
            return Outcome(table)
        levels = set(map(_level, table.deck))
        if not table.discard and table.level in levels and len(levels) > 1:
            event = Event(
                "GT-DECK-1", "The deck is shuffled until a level {0:level} card is on top.", (table.level,)
            )
            return Outcome(table, (event,), (DrawCard(table.level),))
        return Outcome(table, (), (DrawCard(levels.pop()) if len(levels) == 1 else DrawLevel(),))


class DrawLevel(Chance[Table], frozen=True, tag="draw-level"):
    """The back of the top card."""

    verb = "level"

    def prompt(self, table: Table) -> Prompt:
        return Prompt("GT-FLIGHT-1", "Draw the level of the next card.")

    def lots(self, table: Table) -> Sequence[int]:
        return list(map(_level, table.deck))

    def play(self, table: Table, move: Move) -> Result:
        return Outcome(table, (), (DrawCard(move.args[0]),))


class DrawCard(Chance[Table], frozen=True, tag="draw-card"):
    level: Level

    def prompt(self, table: Table) -> Prompt:
        return Prompt("GT-FLIGHT-1", "The leader turns up a level {0:level} card.", (self.level,))

    def lots(self, table: Table) -> Sequence[str]:
        """Each card of the deck is as likely as any other, and an unseen one is any of the unseen cards."""
        cards = [slot.card for slot in table.deck if slot.level == self.level]
        known = list(filter(None, cards))
        others = unseen_cards(table, self.level) if len(known) < len(cards) else []
        return (
            known * len(others) + others * (len(cards) - len(known)) if known and others else known or others
        )

    def play(self, table: Table, move: Move) -> Result:
        (name,) = move.args
        deck = table.deck
        cards = list(map(_card, deck))
        top = cards.index(name) if name in cards else list(map(_face, deck)).index((self.level, ""))
        table = replace(table, deck=deck[:top] + deck[top + 1 :], card=table.box.cards[name])
        args = (table.order()[0], name, len(table.deck))
        return Outcome(table, (Event("GT-FLIGHT-1", "{0:seat} turns up {1:card}, leaving {2:#card}.", args),))

    def skip(self, table: Table) -> Result:
        """The box has no more cards of this level."""
        return Outcome(replace(table, deck=tuple(slot for slot in table.deck if slot.level != self.level)))
