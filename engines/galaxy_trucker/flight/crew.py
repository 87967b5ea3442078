"""Crew: room for them, and losing them."""

from collections.abc import Container, Sequence

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import Choice, Count, Player, Result, Steps, Table, counted

CABIN_BERTHS = 2


def free_berths(player: Player) -> list[str]:
    """The cabins that could take another human."""
    cabins = player.ship.working("cabin")
    return [at for at in cabins if at not in player.aliens and player.humans.get(at, 0) < CABIN_BERTHS]


def without_aliens(table: Table, seat: int, squares: Container[str]) -> Table:
    player = table.players[seat]
    aliens = {square: colour for square, colour in player.aliens.items() if square not in squares}
    twists = tuple(twist for twist in player.twists if not twist.alien or twist.alien in aliens.values())
    table = table.put(seat, aliens=aliens)
    return table if twists == player.twists else table.with_twists(seat, twists)


def after_crew_loss(player: Player, seat: int, cabins: tuple[str, ...]) -> Steps:
    steps: Steps = ()
    for twist in player.twists:
        steps += twist.after_crew_loss(seat, cabins)
    return steps


def take_figure(table: Table, seat: int, square: str, rule: str) -> tuple[Table, Event]:
    player = table.players[seat]
    if square in player.aliens:
        args = (seat, square, player.aliens[square])
        event = Event(rule, "{0:seat} loses the {2:colour} alien at {1}.", args, ("GT-CREW-3",))
        return without_aliens(table, seat, (square,)), event
    if square in player.humans:
        event = Event(rule, "{0:seat} loses a human at {1}.", (seat, square))
        return table.put(seat, humans=counted(player.humans, square, -1)), event
    event = Event(
        "KOT-STASIS-1", "With nobody else to take, {0:seat} loses a sleeper at {1}.", (seat, square)
    )
    return table.put(seat, sleepers=counted(player.sleepers, square, -1)), event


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
        )
        for at in leaving
    )
    return Outcome(
        without_aliens(table, seat, leaving), events, after_crew_loss(player, seat, tuple(leaving))
    )


class LoseCrew(Choice, frozen=True, tag="lose-crew"):
    count: Count
    humans_only: bool = False
    cabins: tuple[str, ...] = ()
    """Where crew has been taken from so far."""

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-LOSE-1", "{0:seat} must lose {1} more crew. Choose a cabin.", (self.seat, self.count)
        )

    def choices(self, table: Table) -> list[Move]:
        if not self.count:
            return []
        player = table.players[self.seat]
        awake = [*player.humans, *(() if self.humans_only else player.aliens)]
        return [Move("lose", (square,)) for square in sorted(awake or player.sleepers)]

    def play(self, table: Table, move: Move) -> Result:
        table, event = take_figure(table, self.seat, move.args[0], "GT-LOSE-1")
        rest = LoseCrew(self.seat, self.count - 1, self.humans_only, self.cabins + move.args)
        return Outcome(table, (event,), (rest,))

    def otherwise(self, table: Table) -> Result:
        player = table.players[self.seat]
        return Outcome(table, (), after_crew_loss(player, self.seat, self.cabins) if self.cabins else ())

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "lose" or len(words) != 1:
            return None
        player, square = table.players[self.seat], read_square(words[0])
        if square in player.sleepers:
            return Refusal("KOT-STASIS-1", "Sleepers are not crew. They go only when nobody awake can.")
        if square in player.aliens:
            return Refusal("GT-LOSE-1", "This loss takes humans, and {0} holds an alien.", (square,))
        return Refusal("GT-LOSE-1", "There is no crew at {0}.", (square,))
