"""What the learned evaluation sees of Cryo."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from engines.core.judge import FeatureGroup, Features, Judge
from engines.core.language import N_
from engines.core.phrases import Phrase
from engines.core.state import State
from engines.core.steps import Move
from engines.cryo.analysis.judgement import income, promised
from engines.cryo.analysis.prospects import holdings, launching, scouting
from engines.cryo.analysis.scraps import paying_scraps, scrap_promise
from engines.cryo.cards.deck import CARDS
from engines.cryo.components.box import CHAMBERS, SABOTAGE, SECTIONS, SUNSET, CryoBox, chambers_of
from engines.cryo.components.goods import TRACKS
from engines.cryo.recall.incidents import first_intact
from engines.cryo.scoring import figures, house_points, majority
from engines.cryo.table import Player, Table
from engines.cryo.turn import Turn

RECALLS = 9
"""About how many each player makes in a whole game."""
STOCKED = (
    N_("It leaves {0:seat} with {1:#crystal}, not {2}."),
    N_("It leaves {0:seat} with {1:#organic}, not {2}."),
    N_("It leaves {0:seat} with {1} tech, not {2}."),
    N_("It leaves {0:seat} with {1:#nanite}, not {2}."),
    N_("It leaves {0:seat} with {1} energy, not {2}."),
)


@lru_cache(maxsize=4096)
def _platform_features(box: CryoBox, player: Player, room: int, capacity: int) -> dict[str, float]:
    _crystals, organics, tech, nanites, energy = player.stock
    asleep, hand, load = sum(player.stasis), len(player.hand), min(player.pods, capacity)
    together = max([sum([player.stasis[index] for index in chambers_of(section)]) for section in SECTIONS])
    earned = income(box, player.slots)
    features: dict[str, float] = {
        "awake": player.pods,
        "any awake": player.pods > 0,
        "room up to 3": min(room, 3),
        "can wake": min(3, organics + nanites, together, room),
        "vehicles": len(player.vehicles),
        "any vehicles": bool(player.vehicles),
        "capacity": capacity,
        "load": load,
        "fuelled load": load * min(energy, 3) / 3,
        "cards": hand,
        "any cards": hand > 0,
        "cards up to 3": min(hand, 3),
        "playable cards": min(hand, tech + nanites),
        "upgrades": len(player.upgrades),
        "missions": len(player.missions),
        "slots": sum(map(bool, player.slots)),
        "income": earned,
        "income × drones out": earned * len(player.deployed),
        "drones": len(player.home),
        "no drone": not player.home,
        "incidents": len(player.incidents),
        "asleep": asleep,
        "asleep up to 3": min(asleep, 3),
        "asleep together up to 3": min(together, 3),
    }
    for track, count in zip(TRACKS, player.stock, strict=True):
        features |= zip(_stock_names(track), (count, count > 0, min(count, 2), min(count, 3)), strict=True)
    features |= {f"vehicle {name}": 1 for name in player.vehicles}
    features |= {f"card {name}": 1 for name in player.hand}
    features |= {f"upgrade {card.name}": card.name in player.upgrades for card in CARDS}
    return features | {f"mission {name}": player.missions.count(name) for name in player.missions}


def _stock_names(track: str) -> tuple[str, ...]:
    return track, f"any {track}", f"{track} up to 2", f"{track} up to 3"


@lru_cache(maxsize=256)
def _in_line(sabotaged: tuple[str, ...], incidents: tuple[str, ...]) -> list[tuple[int, bool]]:
    """The chamber that each section would lose next, and whether its token is a sabotage."""
    return [
        (CHAMBERS.index(chamber), token == SABOTAGE)
        for section, token in zip(SECTIONS, incidents, strict=True)
        if (chamber := first_intact(sabotaged, section))
    ]


def _seat_features(table: Table, seat: int, moves_next: bool) -> dict[str, float]:
    in_line = _in_line(table.sabotaged, table.incidents)
    player, points, cards = table.players[seat], figures(table, seat), table.box.cards
    capacity, vehicle = max([(table.capacity(seat, name), name) for name in player.vehicles], default=(0, ""))
    launch, scout = launching(table, seat, vehicle, min(player.pods, capacity)), scouting(table, seat)
    has_drone = bool(player.home)
    return {
        **_platform_features(table.box, player, table.room(seat), capacity),
        **holdings(table.caverns, seat),
        **launch,
        **scout,
        **{f"points of {name}": cards[name].points(table, seat) for name in player.missions},
        "points": sum(points) + house_points(table, seat),
        "settled": points[0],
        "mission points": points[3],
        "majorities": points[4],
        "best mission in hand": max([cards[name].points(table, seat) for name in player.hand], default=0),
        "launch after a scrap × has a drone": launch["launch after a scrap"] * has_drone,
        "launch after a scrap × deploys next": launch["launch after a scrap"] * has_drone * moves_next,
        "scout after a scrap × has a drone": scout["scout after a scrap"] * has_drone,
        "scout after a scrap × deploys next": scout["scout after a scrap"] * has_drone * moves_next,
        "salvaging": table.salvage.count(seat),
        "moves next": moves_next,
        "may take the sunset": SUNSET in table.incidents and bool(player.deployed),
        "threatened": sum([player.stasis[chamber] for chamber, threat in in_line if threat]),
        "next in line": sum([player.stasis[chamber] for chamber, _threat in in_line]),
    }


def _for_each_card(kind: str) -> tuple[str, ...]:
    return tuple(f"{kind} {card.name}" for card in CARDS)


class CryoJudge(Judge[Table]):
    groups = (
        FeatureGroup("CRYO-SALVAGE-1", N_("It leaves {0:seat} with {1:#pod} salvaging, not {2}."), ("salvaging",)),
        FeatureGroup("CRYO-SABOTAGE-2", N_("It leaves {0:seat} with {1:#pod} in the way of a sabotage, not {2}."),
                     ("threatened", "next in line"), more_is_better=False),
        FeatureGroup("CRYO-POD-1", N_("It leaves {0:seat} with {1:#pod} awake, not {2}."),
                     ("awake", "any awake", "room up to 3", "can wake")),
        FeatureGroup("CRYO-LAUNCH-2", N_("It leaves {0:seat} with {1:#vehicle}, not {2}."),
                     ("vehicles", "any vehicles", "capacity", "load", "fuelled load", *_for_each_card("vehicle"))),
        *(FeatureGroup("CRYO-RES-1", says, _stock_names(track)) for track, says in zip(TRACKS, STOCKED, strict=True)),
        FeatureGroup("CRYO-CARD-2", N_("It leaves {0:seat} with {1:#card} in hand, not {2}."),
                     ("cards", "any cards", "cards up to 3", "playable cards", *_for_each_card("card"))),
        *(FeatureGroup(card.modifier.rule, N_("It lets {0:seat} install {3:upgrade}, from the {3:card} card:"),
                       (f"upgrade {card.name}", "upgrades"), about=card.name) for card in CARDS),
        FeatureGroup("CRYO-SCORE-4", N_("It leaves {0:seat} with {1:#mission}, not {2}."),
                     ("missions", *_for_each_card("mission"))),
        FeatureGroup("CRYO-RECALL-3", N_("It leaves {0:seat} with {1:#tile} in the platform's slots, not {2}."),
                     ("slots", "income", "income × drones out")),
        FeatureGroup("CRYO-RECALL-1", N_("It leaves {0:seat} with {1:#drone} to deploy, not {2}."),
                     ("drones", "no drone", "incidents")),
    )  # fmt: skip
    caveat = N_("In tests, these chances foretold the winner no better than the lead in points did.")
    review_caveat = N_("In tests, playouts confirmed only about 6 in 10 of these. Take them as suggestions.")
    set_ups = tuple({"players": players} for players in (2, 2, 2, 3, 2, 2, 2, 2, 4))

    def features(self, state: State[Table]) -> Features:
        table, count = state.table, state.players
        waiting = bool(state.pending) and isinstance(state.pending[-1], Turn)
        first = table.turn if waiting else (table.turn + 1) % count
        seats = [_seat_features(table, seat, seat == first) for seat in range(count)]
        if table.over or any(SUNSET in player.incidents for player in table.players):
            return Features("sunset", 0, seats)
        left = 0 if SUNSET in table.incidents else min((table.track + 1) / count / RECALLS, 1)
        return Features("play", sqrt(left), seats)

    def pending_points(self, state: State[Table], seat: int) -> float:
        return promised(state, seat) + scrap_promise(state, seat) if seat == state.table.turn else 0

    def candidates(self, state: State[Table]) -> Sequence[Move]:
        return [*state.game.strategy.shortlist(state), *paying_scraps(state)]

    def contrast(self, better: State[Table], worse: State[Table], seat: int) -> Phrase | None:
        gaps = [
            (majority(better.table, kept)[seat] - majority(worse.table, lost)[seat], kept.name)
            for kept, lost in zip(better.table.caverns, worse.table.caverns, strict=True)
            if kept.face_up and lost.face_up
        ]
        if (gap := max(gaps, default=(0, "")))[0] > 0:
            return Phrase("CRYO-SCORE-5", N_("It scores {0:#point} more for the majority in {1}."), gap)
        if (pods := better.table.settled(seat) - worse.table.settled(seat)) > 0:
            return Phrase("CRYO-SCORE-1", N_("It gets {0:#pod} more into the caverns."), (pods,))
        return None
