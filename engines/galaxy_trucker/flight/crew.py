"""Crew: room for them, and losing them."""

from collections.abc import Container, Sequence

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker import motions, places
from engines.galaxy_trucker.modifier import added_moves, added_refusal, owner_of
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import DONE, Count, Player, Result, Steps, Table, with_count

CABIN_BERTHS = 2


def cabins_with_room(player: Player) -> list[str]:
    """The cabins that could take another human."""
    cabins = player.ship.working("cabin")
    return [at for at in cabins if at not in player.aliens and player.humans.get(at, 0) < CABIN_BERTHS]


def without_aliens(table: Table, seat: int, squares: Container[str]) -> Table:
    player = table.players[seat]
    aliens = {square: colour for square, colour in player.aliens.items() if square not in squares}
    modifiers = tuple(
        modifier for modifier in player.modifiers if not modifier.alien or modifier.alien in aliens.values()
    )
    table = table.with_player(seat, aliens=aliens)
    return table if modifiers == player.modifiers else table.with_modifiers(seat, modifiers)


def after_crew_loss(player: Player, seat: int, cabins: tuple[str, ...]) -> Steps:
    steps: Steps = ()
    for modifier in player.modifiers:
        steps += modifier.after_crew_loss(seat, cabins)
    return steps


def take_figure(table: Table, seat: int, square: str, rule: str) -> tuple[Table, Event]:
    player = table.players[seat]
    if square in player.aliens:
        args = (seat, square, player.aliens[square])
        event = Event(
            rule,
            "{0:seat} loses the {2:colour} alien at {1}.",
            args,
            ("GT-CREW-3",),
            motions=motions.off_ship("alien", seat, square, player.aliens[square]),
        )
        return without_aliens(table, seat, (square,)), event
    event = Event(
        rule,
        "{0:seat} loses a human at {1}.",
        (seat, square),
        motions=motions.off_ship("human", seat, square),
    )
    return table.with_player(seat, humans=with_count(player.humans, square, -1)), event


def unsupported_aliens_leave(table: Table, seat: int) -> Result:
    player = table.players[seat]
    leaving = [square for square, colour in player.aliens.items() if not player.ship.supports(square, colour)]
    if not leaving:
        return Outcome(table)
    leaving.sort()
    events = tuple(
        Event(
            "GT-CREW-3",
            "{0:seat}'s {1:colour} alien has no life support and leaves.",
            (seat, player.aliens[at]),
            motions=motions.off_ship("alien", seat, at, player.aliens[at]),
        )
        for at in leaving
    )
    return Outcome(
        without_aliens(table, seat, leaving), events, after_crew_loss(player, seat, tuple(leaving))
    )


class OfferCabin(Decision[Table], frozen=True):
    """An offer to put someone in a cabin, which `done` declines. Each other move names the cabin second."""

    def offers(self, table: Table) -> list[Move]:
        raise NotImplementedError

    def accept(self, table: Table, move: Move) -> Result:
        raise NotImplementedError

    def moves(self, table: Table) -> list[Move]:
        offers = self.offers(table)
        return [*offers, DONE] if offers else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args[1:])

    def play(self, table: Table, move: Move) -> Result:
        return Outcome(table) if move == DONE else self.accept(table, move)


class LoseCrew(Decision[Table], frozen=True, tag="lose-crew"):
    automatic = True
    count: Count
    humans_only: bool = False
    cabins: tuple[str, ...] = ()
    """Where crew has been taken from so far."""

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-LOSE-1", "{0:seat} must lose {1} more crew. Choose a cabin.", (self.seat, self.count)
        )

    def moves(self, table: Table) -> list[Move]:
        if not self.count:
            return []
        return [Move("lose", (square,)) for square in self.occupied(table)] + added_moves(table, self)

    def occupied(self, table: Table) -> list[str]:
        """The cabins with crew that this loss can take."""
        player = table.players[self.seat]
        return sorted([*player.humans, *(() if self.humans_only else player.aliens)])

    def rest(self, square: str) -> "LoseCrew":
        """What is still to be lost after one figure from this square."""
        return LoseCrew(self.seat, self.count - 1, self.humans_only, (*self.cabins, square))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        if move.verb != "lose" or move.args[0] not in self.occupied(table):
            return owner_of(table, self, move).play(table, self, move)
        table, event = take_figure(table, self.seat, move.args[0], "GT-LOSE-1")
        return Outcome(table, (event,), (self.rest(move.args[0]),))

    def skip(self, table: Table) -> Result:
        player = table.players[self.seat]
        return Outcome(table, (), after_crew_loss(player, self.seat, self.cabins) if self.cabins else ())

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if refusal := added_refusal(table, self, verb, words):
            return refusal
        if verb != "lose" or len(words) != 1:
            return None
        player, square = table.players[self.seat], read_square(words[0])
        if square in player.aliens:
            return Refusal("GT-LOSE-1", "This loss takes humans, and {0} holds an alien.", (square,))
        return Refusal("GT-LOSE-1", "There is no crew at {0}.", (square,))
