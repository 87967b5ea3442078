"""What the learned evaluation sees of Galaxy Trucker."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from msgspec.structs import replace

from engines.core.judge import Aspect, Effort, Judge, Outlook
from engines.core.language import N_, _
from engines.core.phrases import Phrase
from engines.core.state import State
from engines.core.steps import Move, Pick
from engines.galaxy_trucker.analysis.patient_building import finished_ship, patient_moves
from engines.galaxy_trucker.building.launch import cabins_for_alien, full_batteries, full_cabins
from engines.galaxy_trucker.building.turns import Build
from engines.galaxy_trucker.flight.giving_up import FlyOn
from engines.galaxy_trucker.flight.rewards import flight_earnings, goods_value, totals
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import SIDES
from engines.galaxy_trucker.table import Player, Table

ALIEN_STRENGTH = 2


@lru_cache(maxsize=256)
def _hull_features(ship: Ship) -> tuple[float, ...]:
    small = sum(ship.risk(f"small {side}") for side in SIDES)
    flanks = ship.risk("large left") + ship.risk("large right")
    hanging = sum([len(ship.joins(square)) < 2 for square in ship.squares])
    risks = (4 * float(risk) for risk in (small, ship.risk("large front"), flanks))
    return len(ship.squares) / 3, len(ship.weak_points) / 2, hanging / 2, len(ship.exposed) / 2, *risks


def _strengths(ship: Ship, player: Player) -> list[float]:
    features: list[float] = []
    for plans, colour in ((ship.plans("cannon"), "purple"), (ship.plans("engine"), "brown")):
        free, most = plans[0].halves / 2, plans[min(player.charge // 2, len(plans) - 1)].halves / 2
        most += ALIEN_STRENGTH * (most > 0 and colour in player.aliens.values())
        features += (most, free, min(most, 5), 2 * (most > 0))
    return features


def _aboard(player: Player) -> tuple[float, ...]:
    """All that follows from a ship and what it carries, in the order of the aspects."""
    ship, charge, humans = player.ship, player.charge, sum(player.humans.values())
    holds = [ship.squares[square] for square in ship.working("hold")]
    room = sum([tile.capacity for tile in holds]) - len(player.blocks)
    special = sum([tile.capacity for tile in holds if tile.kind == "special-hold"])
    shielded = len({side for square in ship.working("shield") for side in ship.squares[square].covers})
    return (
        *_hull_features(ship),
        *_strengths(ship, player),
        *(charge / 2, min(charge, 3), min(charge, 7), shielded * min(charge, 3) / 3),
        *(player.crew / 2, 2 * min(humans, 1), min(humans, 4), min(player.crew, 8), len(player.aliens)),
        *(room / 2, min(room, 5), min(special, 3)),
    )


def _boarded(player: Player, ship: Ship) -> Player:
    """The player as they would launch in this ship."""
    player = replace(player, ship=ship, humans=full_cabins(ship), batteries=full_batteries(ship))
    for colour in ("purple", "brown"):
        for cabin in cabins_for_alien(player, colour)[:1]:
            humans = {square: count for square, count in player.humans.items() if square != cabin}
            player = replace(player, humans=humans, aliens={**player.aliens, cabin: colour})
    return player


def _unbuilt(player: Player) -> float:
    return 0 if player.bench.place else 1 - len(player.ship.squares) / len(player.ship.hull.squares)


class TruckerJudge(Judge[Table]):
    aspects = (
        Aspect(N_("credits"), "GT-END-3", ("points",), N_("It leaves {0:seat} due {1:#credit}, not {2}.")),
        Aspect(N_("staying in the flight"), "GT-QUIT-1", ("flying", "alone", "goods")),
        Aspect(N_("the place on the track"), "GT-END-1", ("arrival", "looks", "lead", "gap"),
               N_("It leaves {0:seat} in a place worth {1:#credit} on arrival, not {2}.")),
        Aspect(N_("room to build on"), "GT-BUILD-3", ("unbuilt", "building")),
        Aspect(N_("the size of the ship"), "GT-BUILD-3", ("tiles",), N_("It gives {0:seat} a ship of {1:#tile}, not {2}."), unit=3),
        Aspect(N_("how the ship holds together"), "GT-HIT-5", ("weak points", "hanging"),
               N_("It leaves {0:seat} with {1:#tile} whose loss would split the ship, not {2}."), good=-1, unit=2),
        Aspect(N_("exposed connectors"), "GT-EXPOSED-1", ("exposed", "small meteors"),
               N_("It leaves {0:seat} with {1:#exposed connector}, not {2}."), good=-1, unit=2),
        Aspect(N_("cover against large meteors"), "GT-HIT-3", ("large ahead", "large aside"),
               N_("It leaves {0:seat} open to {1}% of large meteors from ahead, not {2}%."), good=-1, unit=25),
        Aspect(N_("cannons"), "GT-POWER-2", ("cannons", "free cannons", "five cannons", "a cannon"),
               N_("It gives {0:seat} a cannon strength of up to {1}, not {2}.")),
        Aspect(N_("engines"), "GT-POWER-1", ("engines", "free engines", "five engines", "an engine"),
               N_("It gives {0:seat} an engine strength of up to {1}, not {2}.")),
        Aspect(N_("batteries and shields"), "GT-POWER-3", ("charge", "three cells", "seven cells", "shields"),
               N_("It leaves {0:seat} with {1:#battery|batteries}, not {2}."), unit=2),
        Aspect(N_("crew"), "GT-CREW-1", ("crew", "a human", "four humans", "eight crew", "aliens"),
               N_("It leaves {0:seat} with a crew of {1}, not {2}."), unit=2),
        Aspect(N_("room for goods"), "GT-GOODS-1", ("room", "room for five", "special room"),
               N_("It leaves {0:seat} with room for {1:#block} of goods, not {2}."), unit=2),
    )  # fmt: skip
    width = sum(len(aspect.features) for aspect in aspects)
    effort = Effort(moves=6, beam=2, finalists=3, within=12, worlds=5, turns=0, noise=2)
    par = 0.5
    habitual = True
    foreseen = N_("That is for the finished ship, if a bot builds the rest.")
    set_ups = tuple(
        {"players": players, "level": level, "ships": ships}
        for players, ships in ((2, "build"), (3, "build"), (2, "build"), (2, "ready"), (4, "build"))
        for level in (1, 2, 3)
    )

    def outlook(self, state: State[Table]) -> Outlook:
        return self._outlook(state.table)

    def _outlook(self, table: Table) -> Outlook:
        earnings, order = flight_earnings(table), table.order()
        building, seats = table.phase == "building", list[Sequence[float]]()
        for seat, (player, total) in enumerate(zip(table.players, totals(earnings), strict=True)):
            points = player.credits + player.prizes + total
            if not player.flying or table.phase == "over":
                seats.append((points, *(0,) * (self.width - 1)))
                continue
            if table.phase != "flight" and not player.humans:
                player = _boarded(player, player.ship)
            gap = max(player.at - table.players[order[0]].at, -12)
            leads = player.bench.place == 1 if building else seat == order[0]
            seats.append(
                (
                    *(points, 3, 3 * (len(order) == 1), goods_value(table, player) / 2),
                    *(earnings[0].points[seat], earnings[1].points[seat], 2 * leads, gap / 2),
                    *((10 * _unbuilt(player), 3 * (not player.bench.place)) if building else (0, 0)),
                    *_aboard(player),
                )
            )
        later = tuple(f"building {level}" for level in range(table.level + 1, 4) if table.options.trek)
        if building:
            return Outlook(f"building {table.level}", max(map(_unbuilt, table.players)), seats, later)
        cards = len(table.deck) + bool(table.card.id) / 2 if table.phase != "over" else 0
        left = min(cards / (4 * len(table.route.pile)), 1)
        return Outlook(f"flight {table.level}" if left else "landed", sqrt(left), seats, later)

    def candidates(self, state: State[Table], wide: bool = False) -> Sequence[Move]:
        step = state.pending[0]
        if isinstance(step, Build):
            return patient_moves(state.table, step.seat, state.moves(), wide)
        return state.moves() if isinstance(step, FlyOn) else state.game.shortlist(state)

    def looks_ahead(self, state: State[Table]) -> bool:
        return not isinstance(state.pending[0], Build)

    def weighs(self, state: State[Table], move: Move) -> bool:
        """Of building, only what is added to the ship and when it stops: time and looks at cards are not valued."""
        return not isinstance(state.pending[0], Build) or move.verb in ("place", "finish")

    def foresee(self, state: State[Table], move: Move, pick: Pick | None) -> Outlook | None:
        """While building, the seat's finished ship at launch, among copies of its ship as it is now."""
        if not isinstance(step := state.pending[0], Build):
            return None
        table = state.table if move.verb == "finish" else state.play(move).table
        if table.phase != "building":
            table = state.table
        before, player = state.table.players[step.seat], table.players[step.seat]
        ship = player.ship if move.verb == "finish" else finished_ship(table, step.seat, pick)
        players = [replace(before, at=0)] * len(table.players)
        players[step.seat] = replace(player, ship=ship, at=0)
        return self._outlook(replace(table, phase="launch", players=tuple(players)))

    def contrast(self, better: State[Table], worse: State[Table], seat: int) -> Phrase | None:
        kept, lost = better.table.players[seat], worse.table.players[seat]
        if kept.flying and not lost.flying:
            return Phrase(
                "GT-QUIT-3", N_("It stays in the flight, with its rewards and full prices for goods.")
            )
        if (tiles := lost.lost - kept.lost) > 0:
            return Phrase("GT-END-2", N_("It saves {0:#tile}."), (tiles,))
        if (credits := kept.credits - lost.credits) > 0:
            return Phrase("GT-END-3", N_("It earns {0:#credit} more."), (credits,))
        if (goods := goods_value(better.table, kept) - goods_value(worse.table, lost)) > 0:
            return Phrase("GT-END-2", N_("It carries goods worth {0:#credit} more."), (goods,))
        return None

    def unmeasured(self, table: Table) -> Sequence[str]:
        options = table.options
        kinds = {
            _("the Trek"): options.trek,
            _("the learning flight"): options.learning,
            _("free building"): options.ships == "free",
            _("the expansion"): options.expansion or options.parts or options.boards or table.modifiers,
        }
        return [kind for kind, in_play in kinds.items() if in_play]
