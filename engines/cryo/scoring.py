"""The score, as if the game ended now."""

from collections.abc import Iterator
from functools import lru_cache

from engines.core.game import ScoreLine, house_lines
from engines.core.language import _
from engines.core.phrases import Event
from engines.cryo.components.box import CryoBox
from engines.cryo.table import Cavern, Table

MISSIONS = 3
"""Their place among the lines of the sheet."""


@lru_cache(maxsize=8192)
def _shares(pods: tuple[int, ...], points: tuple[int, int], tied_second_scores: bool) -> tuple[int, ...]:
    most, second = sorted(pods, reverse=True)[:2]
    prizes = {most: points[0], second: points[1]}  # Tied leaders get the lower value: CRYO-SCORE-6.
    if second < most and pods.count(second) > 1 and not tied_second_scores:
        del prizes[second]
    return tuple(prizes.get(count, 0) if count else 0 for count in pods)


def majority_of(box: CryoBox, pods: tuple[int, ...], points: tuple[int, int]) -> tuple[int, ...]:
    """What each seat scores for a cavern's two values (CRYO-SCORE-5)."""
    return _shares(pods, points, box.rulings["tied-second"] == "lower")


def majority(table: Table, cavern: Cavern) -> tuple[int, ...]:
    return majority_of(table.box, cavern.pods, cavern.points)


def majority_rules(cavern: Cavern) -> tuple[str, ...]:
    """The rules that decide a cavern, the main one first."""
    most, second = sorted(cavern.pods, reverse=True)[:2]
    if not second:
        return ("CRYO-SCORE-5", "CRYO-AMB-27")
    if most == second:
        return ("CRYO-SCORE-6",)
    return ("CRYO-SCORE-5", "CRYO-AMB-2") if cavern.pods.count(second) > 1 else ("CRYO-SCORE-5",)


def mission_points(table: Table, seat: int) -> int:
    return sum([table.box.cards[name].points(table, seat) for name in table.players[seat].missions])


@lru_cache(maxsize=1024)
def _underground(caverns: tuple[Cavern, ...], seat: int, tied_second_scores: bool) -> tuple[int, int]:
    """The pods in caverns, and the points for majorities."""
    return (
        sum([cavern.pods[seat] for cavern in caverns]),
        sum([_shares(c.pods, c.points, tied_second_scores)[seat] for c in caverns if c.face_up]),
    )


def figures(table: Table, seat: int) -> tuple[int, ...]:
    """A seat's points on each printed line of the sheet."""
    player, values = table.players[seat], table.box.values
    settled, majorities = _underground(table.caverns, seat, table.box.rulings["tied-second"] == "lower")
    return (
        settled * values.pod_points,
        len(player.vehicles) + len(player.upgrades),
        player.pods * values.awake_points,
        mission_points(table, seat),
        majorities,
    )


def house_points(table: Table, seat: int) -> int:
    """The points on the house rules' own lines."""
    rules = table.box.house_rules
    return sum([rule.points(table, seat) or 0 for rule in rules]) if rules else 0


def score(table: Table, seat: int) -> int:
    return sum(figures(table, seat)) + house_points(table, seat)


def sheet(table: Table) -> list[ScoreLine]:
    return printed_lines(table) + house_lines(table.box.house_rules, table, secret=not table.over)


def printed_lines(table: Table) -> list[ScoreLine]:
    titles = (
        _("Pods in caverns"),
        _("Vehicles and upgrades"),
        _("Pods awake"),
        _("Missions"),
        _("Cavern majorities"),
    )
    lines = zip(*(figures(table, seat) for seat in range(len(table.players))), strict=True)
    return [
        ScoreLine(f"CRYO-SCORE-{n + 1}", titles[n], points, secret=n == MISSIONS and not table.over)
        for n, points in enumerate(lines)
    ]


def final_scoring(table: Table) -> Iterator[Event]:
    for seat, player in enumerate(table.players):
        settled, built, awake, *_rest = figures(table, seat)
        yield Event(
            "CRYO-SCORE-1",
            "{0:seat} scores {1:#point} for pods in caverns.",
            (seat, settled),
            ("CRYO-CORE-1",),
        )
        yield Event("CRYO-SCORE-2", "{0:seat} scores {1:#point} for vehicles and upgrades.", (seat, built))
        yield Event(
            "CRYO-SCORE-3", "{0:seat} scores {1:#point} for pods on the platform and vehicles.", (seat, awake)
        )
        for name in player.missions:
            card = table.box.cards[name]
            args, also = (seat, card.points(table, seat), name), ("CRYO-SCORE-4", *card.mission_rulings)
            yield Event(
                card.mission_rule, "{0:seat} scores {1:#point} for the mission {2:mission}.", args, also
            )
    for cavern in table.caverns:
        for seat, points in enumerate(majority(table, cavern)):
            if pods := cavern.pods[seat]:
                rule, *rest = majority_rules(cavern)
                numbers = (seat, points, pods, cavern.name)
                yield Event(
                    rule, "{0:seat} scores {1:#point} with {2:#pod} in cavern {3}.", numbers, tuple(rest)
                )
    for line in house_lines(table.box.house_rules, table, secret=False):
        for seat, points in enumerate(line.points):
            yield Event(line.rule, "{0:seat} scores {1:#point} ({2}).", (seat, points, line.title))
    ranks = [(score(table, seat), table.settled(seat)) for seat in range(len(table.players))]
    best = max(ranks)
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == best)
    yield Event(
        "CRYO-SCORE-7",
        "The win goes to {0:seat+}, with {1:#point} and {2:#pod} in caverns.",
        (winners, *best),
    )
