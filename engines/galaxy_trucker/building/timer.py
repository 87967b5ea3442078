"""GT-BUILD-10: the sand timer. The engine has no clock, so a timeout is a move."""

from msgspec.structs import replace

from engines.core.phrases import Event, Refusal
from engines.galaxy_trucker.building.heap import at_bench, face_up
from engines.galaxy_trucker.table import Table


def is_up(table: Table) -> bool:
    return table.yard.run >= table.route.timer_runs and not table.yard.sand


def why_not_flip(table: Table, seat: int) -> Refusal | None:
    yard = table.yard
    if not yard.run:
        return Refusal("GT-LEARN-1" if table.options.learning else "GT-FREE-1", "This building has no timer.")
    if yard.sand:
        return Refusal("GT-BUILD-10", "The timer can be turned only when it has run out.")
    if is_up(table):
        return Refusal("GT-BUILD-10", "The timer has had its last run.")
    if yard.run + 1 == table.route.timer_runs and not table.players[seat].bench.place:
        return Refusal("GT-BUILD-10", "Only a player who has finished may start the timer's last run.")
    return None


def flip(table: Table, seat: int) -> tuple[Table, Event]:
    yard = replace(table.yard, run=table.yard.run + 1, sand=True)
    args = (seat, yard.run, table.route.timer_runs)
    return replace(table, yard=yard), Event(
        "GT-BUILD-10", "{0:seat} starts run {1} of {2} of the timer.", args
    )


def run_out(table: Table) -> tuple[Table, Event]:
    table = replace(table, yard=replace(table.yard, sand=False))
    if not is_up(table):
        return table, Event("GT-BUILD-10", "The timer runs out.")
    for seat, player in enumerate(table.players):
        bench = player.bench
        if bench.held and bench.bound:
            table = at_bench(table, seat, held=None, aside=(*bench.aside, bench.held))
        elif bench.held:
            table = at_bench(face_up(table, (*table.yard.face_up, bench.held)), seat, held=None)
    return table, Event("GT-BUILD-10", "The timer runs out for the last time. Building is over.")
