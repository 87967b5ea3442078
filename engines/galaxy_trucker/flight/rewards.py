"""The end of a flight: what each player is paid, and pays."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.game import ScoreLine, house_lines
from engines.core.language import N_
from engines.core.phrases import Event
from engines.core.steps import Effect, Outcome
from engines.galaxy_trucker.modifier import Modifier
from engines.galaxy_trucker.table import Player, Result, Table
from engines.galaxy_trucker.trek.awards import AwardTitles


def _gets_full_price(table: Table, player: Player) -> bool:
    return player.flying or table.box.values.quitters_get_full_price


def goods_value(table: Table, player: Player) -> int:
    """GT-END-2, and GT-QUIT-3 for half of it, rounded up."""
    prices = table.box.prices
    total = sum([prices[block] for block in player.blocks])
    return total if _gets_full_price(table, player) else (total + 1) // 2


def _base_earnings(table: Table, connectors: Sequence[int] = ()) -> list[ScoreLine]:
    players, route = table.players, table.route
    order = table.order() if table.phase != "building" else ()
    exposed = {
        seat: connectors[seat] if connectors else players[seat].ship.exposed_connectors for seat in order
    }
    neatest, seats = min(exposed.values(), default=0), range(len(players))
    places = [route.finish[order.index(seat)] if seat in order else 0 for seat in seats]
    looks = [route.best_looking * (exposed.get(seat) == neatest) for seat in seats]
    sales = [(goods_value(table, each), _gets_full_price(table, each)) for each in players]
    lines = [
        ScoreLine("GT-END-1", N_("Order of arrival"), tuple(places)),
        ScoreLine("GT-END-1", N_("Best-looking ship"), tuple(looks)),
        ScoreLine("GT-END-2", N_("Goods sold"), tuple([value * full for value, full in sales])),
    ]
    if not all(full for _value, full in sales):
        halves = tuple([value * (not full) for value, full in sales])
        lines.append(ScoreLine("GT-QUIT-3", N_("Goods sold at half price"), halves))
    cost = table.box.values.lost_tile_cost
    losses = tuple([-cost * (each.lost + len(each.bench.aside)) for each in players])
    lines.append(ScoreLine("GT-END-2", N_("Lost tiles"), losses))
    if table.box.house_rules:
        lines += house_lines(filter(table.modifiers.__contains__, table.box.house_rules), table, secret=False)
    return lines


def _payouts(table: Table) -> list[tuple[Modifier, int, int]]:
    """Each modifier that pays or costs something, with the seat and the credits."""
    return [
        (modifier, seat, credits)
        for seat, player in enumerate(table.players)
        for modifier in player.modifiers
        if (credits := modifier.bonus(table, player, "payout"))
    ]


def flight_earnings(table: Table, connectors: Sequence[int] = ()) -> list[ScoreLine]:
    """What ending the flight now would add to each player's credits. A modifier's line has no title."""
    seats = range(len(table.players))
    return _base_earnings(table, connectors) + [
        ScoreLine(modifier.rule, "", tuple([credits * (each == seat) for each in seats]))
        for modifier, seat, credits in _payouts(table)
    ]


def sheet(table: Table, connectors: Sequence[int] = (), more: Sequence[ScoreLine] = ()) -> list[ScoreLine]:
    """For real ships, `connectors` are each seat's exposed ones, and `more` the lines that players have counted."""
    players = table.players
    lines = [
        ScoreLine("GT-END-3", N_("Credits in hand"), tuple([each.credits for each in players])),
        *flight_earnings(table, connectors),
        *more,
    ]
    if table.titles:
        lines.append(
            ScoreLine("GT-TREK-3", N_("Titles on this flight"), tuple(each.prizes for each in players))
        )
    debts = tuple([max(-total, 0) for total in totals(lines)])
    return [*lines, ScoreLine("GT-END-2", N_("Debts written off"), debts)] if any(debts) else lines


def totals(lines: list[ScoreLine]) -> list[int]:
    return [sum(points) for points in zip(*[line.points for line in lines], strict=True)]


def winners(credits: Sequence[int]) -> tuple[int, ...]:
    """GT-END-3: it takes a credit to win."""
    return tuple(seat for seat, own in enumerate(credits) if own == max(credits) > 0)


class EndFlight(Effect[Table], frozen=True, tag="end-flight"):
    def run(self, table: Table) -> Result:
        events = [Event("GT-FLIGHT-1", "The flight is over.")]
        for line in _base_earnings(table):
            for seat, points in enumerate(line.points):
                args = (seat, abs(points), line.title)
                if points < 0:
                    events.append(Event(line.rule, "{2:word}: {0:seat} pays {1:#credit}.", args))
                elif points:
                    events.append(Event(line.rule, "{2:word}: {0:seat} takes {1:#credit}.", args))
        for modifier, seat, credits in _payouts(table):
            says = (
                N_("{2:rule}: {0:seat} is {1:#credit} better off.")
                if credits > 0
                else N_("{2:rule}: {0:seat} pays {1:#credit}.")
            )
            events.append(Event(modifier.rule, says, (seat, abs(credits), modifier.rule), modifier.rulings))
        return Outcome(
            table, tuple(events), (AwardTitles(), SettleAccounts()) if table.titles else (SettleAccounts(),)
        )


class SettleAccounts(Effect[Table], frozen=True, tag="reckon"):
    def run(self, table: Table) -> Result:
        events = tuple(
            Event("GT-END-3", "{0:seat} ends the flight with {1:#credit}.", (seat, total))
            for seat, total in enumerate(totals(sheet(table)))
        )
        return Outcome(replace(table, phase="over"), events)
