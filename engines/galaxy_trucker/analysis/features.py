"""What the learned evaluation sees of Galaxy Trucker."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from msgspec.structs import replace

from engines.core.judge import FeatureGroup, Features, Judge
from engines.core.language import N_, _
from engines.core.phrases import Phrase
from engines.core.state import State
from engines.core.steps import Move, Pick
from engines.galaxy_trucker.analysis.building_habits import (
    EXPERT_PATIENCE,
    building_moves,
    finished_ship,
    rated_places,
)
from engines.galaxy_trucker.building.launch import cabins_for_alien, full_batteries, full_cabins
from engines.galaxy_trucker.building.turns import Build
from engines.galaxy_trucker.flight.giving_up import FlyOn
from engines.galaxy_trucker.flight.rewards import flight_earnings, goods_value, totals
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.power import Drive
from engines.galaxy_trucker.ship.squares import SIDES
from engines.galaxy_trucker.table import Player, Table

ALIEN_STRENGTH = 2
ADVISED_PLACES = 6


@lru_cache(maxsize=256)
def _hull_features(ship: Ship) -> dict[str, float]:
    return {
        "tiles": len(ship.squares) / 3,
        "weak points": len(ship.weak_points) / 2,
        "tiles on one joint": sum([len(ship.joins(square)) < 2 for square in ship.squares]) / 2,
        "exposed": len(ship.exposed) / 2,
        "small meteors": 4 * float(sum(ship.risk(f"small {side}") for side in SIDES)),
        "large meteors ahead": 4 * float(ship.risk("large front")),
        "large meteors aside": 4 * float(ship.risk("large left") + ship.risk("large right")),
    }


def _strength_features(player: Player, part: Drive, alien: str) -> dict[str, float]:
    plans = player.ship.plans(part)
    most = plans[min(player.charge // 2, len(plans) - 1)].halves / 2
    if most and alien in player.aliens.values():
        most += ALIEN_STRENGTH
    return {
        f"{part}s": most,
        f"free {part}s": plans[0].halves / 2,
        f"{part}s up to 5": min(most, 5),
        f"any {part}s": 2 * (most > 0),
    }


def _ship_features(player: Player) -> dict[str, float]:
    """The factors bring all features to a like size, which the training needs."""
    ship, charge, humans = player.ship, player.charge, sum(player.humans.values())
    holds = [ship.squares[square] for square in ship.working("hold")]
    room = sum([tile.capacity for tile in holds]) - len(player.blocks)
    shielded = len({side for square in ship.working("shield") for side in ship.squares[square].covers})
    return {
        **_hull_features(ship),
        **_strength_features(player, "cannon", "purple"),
        **_strength_features(player, "engine", "brown"),
        "batteries": charge / 2,
        "batteries up to 3": min(charge, 3),
        "batteries up to 7": min(charge, 7),
        "shields": shielded * min(charge, 3) / 3,
        "crew": player.crew / 2,
        "any humans": 2 * (humans > 0),
        "humans up to 4": min(humans, 4),
        "crew up to 8": min(player.crew, 8),
        "aliens": len(player.aliens),
        "room": room / 2,
        "room up to 5": min(room, 5),
        "special room": min(sum([tile.capacity for tile in holds if tile.kind == "special-hold"]), 3),
    }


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
    groups = (
        FeatureGroup("GT-END-1", N_("It leaves {0:seat} in a place worth {1:#credit} on arrival, not {2}."),
                     ("arrival reward", "leads", "gap to leader")),
        FeatureGroup("GT-HIT-5", N_("It leaves {0:seat} with {1:#tile} whose loss would split the ship, not {2}."),
                     ("weak points", "tiles on one joint"), unit=2, more_is_better=False),
        FeatureGroup("GT-EXPOSED-1", N_("It leaves {0:seat} with {1:#exposed connector}, not {2}."),
                     ("exposed", "small meteors"), unit=2, more_is_better=False),
        FeatureGroup("GT-HIT-3", N_("It leaves {0:seat} open to {1}% of large meteors from ahead, not {2}%."),
                     ("large meteors ahead", "large meteors aside"), unit=25, more_is_better=False),
        FeatureGroup("GT-POWER-2", N_("It gives {0:seat} a cannon strength of up to {1}, not {2}."),
                     ("cannons", "free cannons", "cannons up to 5", "any cannons")),
        FeatureGroup("GT-POWER-1", N_("It gives {0:seat} an engine strength of up to {1}, not {2}."),
                     ("engines", "free engines", "engines up to 5", "any engines")),
        FeatureGroup("GT-POWER-3", N_("It leaves {0:seat} with {1:#battery|batteries}, not {2}."),
                     ("batteries", "batteries up to 3", "batteries up to 7", "shields"), unit=2),
        FeatureGroup("GT-CREW-1", N_("It leaves {0:seat} with a crew of {1}, not {2}."),
                     ("crew", "any humans", "humans up to 4", "crew up to 8", "aliens"), unit=2),
        FeatureGroup("GT-GOODS-1", N_("It leaves {0:seat} with room for {1:#block} of goods, not {2}."),
                     ("room", "room up to 5", "special room"), unit=2),
    )  # fmt: skip
    par = 0.5
    trusts_move_order = True
    set_ups = tuple(
        {"players": players, "level": level, "ships": ships}
        for players, ships in ((2, "build"), (3, "build"), (2, "build"), (2, "ready"), (4, "build"))
        for level in (1, 2, 3)
    )

    def features(self, state: State[Table]) -> Features:
        table = state.table
        earnings, order, building = flight_earnings(table), table.order(), table.phase == "building"
        seats: list[dict[str, float]] = []
        for seat, (player, total) in enumerate(zip(table.players, totals(earnings), strict=True)):
            seats.append({"points": player.credits + player.prizes + total})
            if not player.flying or table.phase == "over":
                continue
            if table.phase != "flight" and not player.humans:
                player = _boarded(player, player.ship)
            seats[seat] |= _ship_features(player) | {
                "flying": 3,
                "alone": 3 * (len(order) == 1),
                "goods": goods_value(table, player) / 2,
                "arrival reward": earnings[0].points[seat],
                "looks reward": earnings[1].points[seat],
                "leads": 2 * (player.bench.place == 1 if building else seat == order[0]),
                "gap to leader": max(player.at - table.players[order[0]].at, -12) / 2,
            }
            if building:
                seats[seat] |= {"unbuilt": 10 * _unbuilt(player), "building": 3 * (not player.bench.place)}
        later = tuple(f"building {level}" for level in range(table.level + 1, 4) if table.options.trek)
        if building:
            return Features(f"building {table.level}", max(map(_unbuilt, table.players)), seats, later)
        cards = len(table.deck) + bool(table.card.id) / 2 if table.phase != "over" else 0
        left = min(cards / (4 * len(table.route.pile)), 1)
        retired = (
            () if later else tuple(seat for seat, player in enumerate(table.players) if not player.flying)
        )
        return Features(f"flight {table.level}" if left else "landed", sqrt(left), seats, later, retired)

    def candidates(self, state: State[Table]) -> Sequence[Move]:
        step = state.pending[0]
        if isinstance(step, Build):
            return building_moves(state.table, step, state.moves(), EXPERT_PATIENCE)
        return state.moves() if isinstance(step, FlyOn) else state.game.strategy.shortlist(state)

    def advice_candidates(self, state: State[Table]) -> Sequence[Move]:
        """With a tile in hand, also the places that the expert would be too choosy to take."""
        step, moves = state.pending[0], list(self.candidates(state))
        if isinstance(step, Build) and (player := state.table.players[step.seat]).bench.held:
            places = rated_places(player.ship, player.bench.held)[:ADVISED_PLACES]
            moves += [move for _rating, move in places if move in state.options and move not in moves]
        return moves

    def can_judge(self, state: State[Table], move: Move) -> bool:
        """Of building, only what is added to the ship and when it stops: time and looks at cards are not valued."""
        return not isinstance(state.pending[0], Build) or move.verb in ("place", "finish")

    def project(self, state: State[Table], move: Move, pick: Pick) -> State[Table] | None:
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
        return replace(state, table=replace(table, phase="launch", players=tuple(players)))

    def circumstances(self, state: State[Table]) -> Sequence[str]:
        table, step, words = state.table, state.pending[0], []
        if table.options.trek:
            words.append(state.game.say(N_("flight {0:level}"), table.level))
        if isinstance(step, Build) and (held := table.players[step.seat].bench.held):
            words.append(state.game.name("tile", held))
        return words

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
            _("the expansion"): options.expansion
            or options.parts
            or options.boards
            or {*table.modifiers} - {*table.box.house_rules},
        }
        return [kind for kind, in_play in kinds.items() if in_play]
