"""A decision on one's own turn. At each of them one may scrap instead, once a turn."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.cryo.table import Table, less, more, put

Moves = tuple[Move, ...]
SKIP = Move("skip")


@lru_cache(maxsize=16384)
def each(verb: str, things: tuple[object, ...]) -> Moves:
    """The move with this verb for each different thing."""
    return tuple([Move(verb, (thing,)) for thing in dict.fromkeys(things)])


@lru_cache(maxsize=16384)
def _scraps(hand: tuple[str, ...], tiles: tuple[str, ...], slots: tuple[str, ...]) -> Moves:
    return each("scrap", hand) + each("scrap", tuple([slots[n] for n, tile in enumerate(tiles) if tile]))


def scraps(table: Table, seat: int) -> Moves:
    if table.scrapped:
        return ()
    player = table.players[seat]
    return _scraps(player.hand, player.slots, table.box.slots)


def number(words: Sequence[str], index: int = 0) -> int:
    """The count that a typed move gives, or 0."""
    word = words[index] if index < len(words) else ""
    return int(word) if word.isdecimal() and len(word) < 4 else 0


class Choice(Decision[Table], frozen=True, tag="choice"):
    def options(self, table: Table) -> Moves:
        """The moves other than scrapping."""
        raise NotImplementedError

    def choose(self, table: Table, move: Move) -> Outcome[Table]:
        raise NotImplementedError

    def object(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        """`refuse`, for the moves other than scrapping."""
        return None

    def moves(self, table: Table) -> Moves:
        options = self.options(table)
        return options + scraps(table, self.seat) if options and not table.scrapped else options

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        if move.verb != "scrap":
            return self.choose(table, move)
        table = replace(table, scrapped=True)
        seat, player, thing = self.seat, table.players[self.seat], move.args[0]
        also = ("CRYO-TURN-3", "CRYO-AMB-26")
        if thing in table.box.cards:
            card = table.box.cards[thing]
            table = replace(table, discard=more(table.discard, thing))
            return Outcome(
                table.seated(seat, replace(player, hand=less(player.hand, thing))),
                (
                    Event(
                        "CRYO-SCRAP-1",
                        "{0:seat} scraps a {1:card} card.",
                        (seat, thing),
                        ("CRYO-SCRAP-2", *also),
                    ),
                ),
                (Gain(seat, card.scrap, card.scrap_rule), self),
            )
        slot = table.box.slots.index(thing)
        return Outcome(
            table.seated(seat, replace(player, slots=put(player.slots, slot, ""))),
            (
                Event(
                    "CRYO-SCRAP-1",
                    "{0:seat} scraps the tile in {1:slot}.",
                    (seat, thing),
                    ("CRYO-SCRAP-2", *also),
                ),
            ),
            (Gain(seat, player.slots[slot], "CRYO-SCRAP-1"), self),
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "scrap":
            return self.object(table, verb, words)
        thing = one_of(" ".join(words), [*table.box.cards, *table.box.slots], "card or slot")
        if table.scrapped:
            return Refusal("CRYO-SCRAP-1", "You have already scrapped once this turn.", (), ("CRYO-TURN-3",))
        if thing in table.box.cards:
            return Refusal("CRYO-SCRAP-1", "You have no {0:card} card in your hand.", (thing,))
        return Refusal("CRYO-SCRAP-1", "There is no tile in {0:slot}.", (thing,))


class Gain(Effect[Table], frozen=True, tag="gain"):
    """The benefit on a tile, token or card."""

    seat: int
    face: str
    rule: str
    also: tuple[str, ...] = ()

    def run(self, table: Table) -> Outcome[Table]:
        from engines.cryo.benefits import gain  # A benefit can ask for a Choice, so it imports this module.

        return gain(table, self.seat, self.face, self.rule, self.also)
