"""What the learned evaluation sees of Cryo."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from msgspec.structs import replace

from engines.core.judge import Aspect, Effort, Judge, Outlook
from engines.core.language import N_
from engines.core.phrases import Phrase
from engines.core.state import State
from engines.core.steps import Move
from engines.cryo.analysis.judgement import income, promised
from engines.cryo.analysis.prospects import holdings, launching, scouting
from engines.cryo.analysis.scraps import paying_scraps, scrap_promise
from engines.cryo.cards.deck import CARDS
from engines.cryo.caves.launch import LaunchStep
from engines.cryo.components.box import CHAMBERS, LAUNCH, SABOTAGE, SECTIONS, SUNSET, CryoBox, chambers_of
from engines.cryo.components.goods import TRACKS
from engines.cryo.deploy.docks import Lift
from engines.cryo.recall.incidents import first_intact
from engines.cryo.scoring import figures, majority
from engines.cryo.table import Player, Table
from engines.cryo.turn import RECALL, Turn

RECALLS = 9
"""About how many each player makes in a whole game."""
REMEMBERED = 4096
NAMES = tuple(card.name for card in CARDS)
STOCKED = (
    N_("It leaves {0:seat} with {1:#crystal}, not {2}."),
    N_("It leaves {0:seat} with {1:#organic}, not {2}."),
    N_("It leaves {0:seat} with {1} tech, not {2}."),
    N_("It leaves {0:seat} with {1:#nanite}, not {2}."),
    N_("It leaves {0:seat} with {1} energy, not {2}."),
)
MARGINS = ("far behind", "one behind", "level", "one ahead", "two ahead", "far ahead")


@lru_cache(maxsize=4096)
def _own(box: CryoBox, player: Player, room: int, capacity: int) -> tuple[float, ...]:
    """All that follows from a seat's own platform, in the order of the aspects."""
    _crystals, organics, tech, nanites, energy = player.stock
    asleep, hand, load = sum(player.stasis), len(player.hand), min(player.pods, capacity)
    together = max([sum([player.stasis[index] for index in chambers_of(section)]) for section in SECTIONS])
    earned = income(box, player.slots)
    return (
        *(player.pods, min(player.pods, 1), min(room, 3), min(3, organics + nanites, together, room)),
        *(len(player.vehicles), bool(player.vehicles), capacity, load, load * min(energy, 3) / 3),
        *[name in player.vehicles for name in NAMES],
        *[each for count in player.stock for each in (count, count > 0, min(count, 2), min(count, 3))],
        *(hand, hand > 0, min(hand, 3), min(hand, tech + nanites)),
        *[name in player.hand for name in NAMES],
        *[name in player.upgrades for name in NAMES],
        *(len(player.upgrades), len(player.missions)),
        *[player.missions.count(name) for name in NAMES],
        *(sum(map(bool, player.slots)), earned, earned * len(player.deployed)),
        *(len(player.home), not player.home, len(player.incidents)),
        *(asleep, min(asleep, 3), min(together, 3)),
    )


@lru_cache(maxsize=256)
def _in_line(sabotaged: tuple[str, ...], incidents: tuple[str, ...]) -> list[tuple[int, bool]]:
    """The chamber that each section would lose next, and whether its token is a sabotage."""
    return [
        (CHAMBERS.index(chamber), token == SABOTAGE)
        for section, token in zip(SECTIONS, incidents, strict=True)
        if (chamber := first_intact(sabotaged, section))
    ]


def _seat(table: Table, seat: int, first: bool, dusk: bool) -> tuple[float, ...]:
    in_line = _in_line(table.sabotaged, table.incidents)
    player, points, cards = table.players[seat], figures(table, seat), table.box.cards
    capacity, vehicle = max([(table.capacity(seat, name), name) for name in player.vehicles], default=(0, ""))
    launch, scout = launching(table, seat, vehicle, min(player.pods, capacity)), scouting(table, seat)
    deploys = first and bool(player.home)
    return (
        *(
            sum(points),
            points[3],
            max([cards[name].points(table, seat) for name in player.hand], default=0),
        ),
        *[cards[name].points(table, seat) if name in player.missions else 0 for name in NAMES],
        *(points[0], points[4], *holdings(table.caverns, seat)),
        *(*launch, launch[-1] * deploys, launch[-1] * bool(player.home)),
        *(*scout, scout[-1] * deploys, scout[-1] * bool(player.home)),
        *(table.salvage.count(seat), first, dusk and bool(player.deployed)),
        sum([player.stasis[chamber] for chamber, threat in in_line if threat]),
        sum([player.stasis[chamber] for chamber, _threat in in_line]),
        *_own(table.box, player, table.room(seat), capacity),
    )


_KNOWN: dict[tuple[object, ...], tuple[float, ...]] = {}


def _remembered(table: Table, seat: int, first: bool, dusk: bool) -> tuple[float, ...]:
    """A search meets the same platform again and again, wherever its drones stand and whatever the rivals hold."""
    player = table.players[seat]
    shared = table.box, table.caverns, table.salvage, table.sabotaged, table.incidents
    seen = replace(player, home=(), deployed=()), len(player.home), seat, first, dusk, shared
    if (known := _KNOWN.get(seen)) is None:
        if len(_KNOWN) >= REMEMBERED:
            _KNOWN.clear()
        known = _KNOWN[seen] = _seat(table, seat, first, dusk)
    return known


def _named(kind: str) -> tuple[str, ...]:
    return tuple(f"{kind} {name}" for name in NAMES)


def _within_reach(action: str) -> tuple[str, ...]:
    return f"{action} by a scrap", f"{action} next", f"{action} with a drone"


class CryoJudge(Judge[Table]):
    aspects = (
        Aspect(N_("points"), "CRYO-SCORE-7", ("points",)),
        Aspect(N_("missions"), "CRYO-SCORE-4", ("mission points", "best in hand", *_named("points of"))),
        Aspect(N_("pods in caverns"), "CRYO-SCORE-5", ("settled", "majorities", "caverns", *MARGINS)),
        Aspect(N_("being ready to launch"), "CRYO-LAUNCH-1", ("launch now", "launch soon", "launch", *_within_reach("launch")),
               N_("It leaves {0:seat} able to pay for a launch worth {1:#point}, not {2}."), until="settled"),
        Aspect(N_("being ready to scout"), "CRYO-SCOUT-1", ("scout now", "scout soon", "scout twice", *_within_reach("scout")),
               N_("It leaves {0:seat} able to pay for scouting a cavern worth about {1:#point}, not {2}."), until="settled"),
        Aspect(N_("salvage"), "CRYO-SALVAGE-1", ("salvaging",), N_("It leaves {0:seat} with {1:#pod} salvaging, not {2}.")),
        Aspect(N_("the order of play"), "CRYO-TURN-1", ("moves next", "may end it")),
        Aspect(N_("sabotage"), "CRYO-SABOTAGE-2", ("threatened", "next in line"),
               N_("It leaves {0:seat} with {1:#pod} in the way of a sabotage, not {2}."), good=-1),
        Aspect(N_("pods awake"), "CRYO-POD-1", ("awake", "one awake", "room", "can wake"),
               N_("It leaves {0:seat} with {1:#pod} awake, not {2}.")),
        Aspect(N_("vehicles"), "CRYO-LAUNCH-2", ("vehicles", "a vehicle", "capacity", "load", "fuelled load", *_named("vehicle")),
               N_("It leaves {0:seat} with {1:#vehicle}, not {2}.")),
        *(Aspect(N_("resources"), "CRYO-RES-1", tuple(f"{how} {track}" for how in ("all", "any", "two", "three")), says)
          for track, says in zip(TRACKS, STOCKED, strict=True)),
        Aspect(N_("cards in hand"), "CRYO-CARD-2", ("cards", "a card", "three cards", "playable", *_named("card")),
               N_("It leaves {0:seat} with {1:#card} in hand, not {2}.")),
        *(Aspect(N_("upgrades"), card.modifier.rule, (f"upgrade {card.name}",),
                 N_("It lets {0:seat} install {3:upgrade}, from the {3:card} card:"), about=card.name) for card in CARDS),
        Aspect(N_("upgrades"), "CRYO-UPGRADE-1", ("upgrades",)),
        Aspect(N_("missions"), "CRYO-SCORE-4", ("missions", *_named("mission")),
               N_("It leaves {0:seat} with {1:#mission}, not {2}.")),
        Aspect(N_("platform actions"), "CRYO-RECALL-3", ("slots", "income", "income soon"),
               N_("It leaves {0:seat} with {1:#tile} in the platform's slots, not {2}.")),
        Aspect(N_("drones at home"), "CRYO-RECALL-1", ("drones", "no drone", "incidents"),
               N_("It leaves {0:seat} with {1:#drone} to deploy, not {2}.")),
        Aspect(N_("pods in stasis"), "CRYO-SABOTAGE-2", ("asleep", "three asleep", "three together")),
    )  # fmt: skip
    effort = Effort(
        moves=7, beam=2, finalists=3, within=1, worlds=2, turns=1, practice_beam=4, wide_beam=30,
        review_beam=4, review_worlds=(3, 5), review_rounds=1, review_work=24_000,
    )  # fmt: skip
    set_ups = tuple({"players": players} for players in (2, 2, 2, 3, 2, 2, 2, 2, 4))

    def outlook(self, state: State[Table]) -> Outlook:
        table, count = state.table, state.players
        waiting = bool(state.pending) and isinstance(state.pending[-1], Turn)
        first, dusk = table.turn if waiting else (table.turn + 1) % count, SUNSET in table.incidents
        seats = [_remembered(table, seat, seat == first, dusk) for seat in range(count)]
        if table.over or any(SUNSET in player.incidents for player in table.players):
            return Outlook("sunset", 0, seats)
        return Outlook("play", 0 if dusk else sqrt(min((table.track + 1) / count / RECALLS, 1)), seats)

    def promise(self, state: State[Table], seat: int) -> float:
        return promised(state, seat) + scrap_promise(state, seat) if seat == state.table.turn else 0

    def candidates(self, state: State[Table], wide: bool = False) -> Sequence[Move]:
        return [*state.game.shortlist(state), *paying_scraps(state)]

    def underrated(self, move: Move) -> bool:
        return move == RECALL or move.args == (LAUNCH,)

    def intricate(self, state: State[Table], move: Move) -> bool:
        step = state.pending[0]
        landed = isinstance(step, Lift) and step.dock == LAUNCH
        return landed or isinstance(step, LaunchStep) or move.args == (LAUNCH,)

    def looks_ahead(self, state: State[Table]) -> bool:
        """Only where the drone goes matters much to the next player."""
        return isinstance(state.pending[0], Turn)

    def closing(self, state: State[Table]) -> bool:
        return SUNSET in state.table.incidents

    def at_rest(self, state: State[Table], seat: int) -> bool:
        return state.table.turn != seat != state.actor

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
