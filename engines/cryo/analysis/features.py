"""What the learned evaluation sees of Cryo."""

from functools import lru_cache
from math import sqrt

from engines.core.judge import Aspect, Effort, Judge, Outlook
from engines.core.language import N_
from engines.core.phrases import Phrase
from engines.core.state import State
from engines.cryo.analysis.judgement import income, promised
from engines.cryo.cards.deck import CARDS
from engines.cryo.components.box import SUNSET, CryoBox
from engines.cryo.scoring import figures, majority
from engines.cryo.table import Player, Table
from engines.cryo.turn import Turn

RECALLS = 9
"""About how many each player makes in a whole game."""
STOCK = ("crystals", "organics", "tech", "nanites", "energy")
KINDS = range(1, len(CARDS) + 1)


@lru_cache(maxsize=4096)
def _own(box: CryoBox, player: Player, room: int, capacity: int) -> tuple[float, ...]:
    """All that follows from a seat's own platform, in the order of the aspects."""
    _crystals, organics, _tech, nanites, energy = player.stock
    asleep, hand, load = sum(player.stasis), len(player.hand), min(player.pods, capacity)
    return (
        *(player.pods, asleep, min(asleep, 3), min(room, 3), min(3, organics + nanites, asleep, room)),
        *(bool(player.vehicles), len(player.vehicles), capacity, load, load * min(energy, 3) / 3),
        *[each for count in player.stock for each in (count > 0, min(count, 3), count)],
        *(hand > 0, min(hand, 3), min(hand, 5)),
        len(player.upgrades),
        *[name in player.upgrades for name in box.cards],
        len(player.missions),
        *[name in player.missions for name in box.cards],
        *(income(box, player.slots), sum(map(bool, player.slots))),
        *(len(player.home), not player.home, len(player.incidents)),
    )


class CryoJudge(Judge[Table]):
    aspects = (
        Aspect(N_("points"), "CRYO-SCORE-7", ("points", "mission points")),
        Aspect(N_("pods in caverns"), "CRYO-SCORE-5", ("settled", "majorities", "caverns")),
        Aspect(N_("salvage"), "CRYO-SALVAGE-1", ("salvaging",)),
        Aspect(N_("the order of play"), "CRYO-TURN-1", ("moves next", "may end it")),
        Aspect(N_("pods awake"), "CRYO-POD-1", ("awake", "asleep", "three asleep", "room", "can wake")),
        Aspect(
            N_("being ready to launch"),
            "CRYO-LAUNCH-1",
            ("a vehicle", "vehicles", "capacity", "load", "fuelled load"),
        ),
        Aspect(
            N_("resources"),
            "CRYO-RES-1",
            tuple(f"{how} {kind}" for kind in STOCK for how in ("any", "three", "all")),
        ),
        Aspect(N_("cards in hand"), "CRYO-CARD-2", ("a card", "three cards", "cards")),
        Aspect(N_("upgrades"), "CRYO-UPGRADE-1", ("upgrades", *(f"upgrade {kind}" for kind in KINDS))),
        Aspect(N_("missions"), "CRYO-SCORE-4", ("missions", *(f"mission {kind}" for kind in KINDS))),
        Aspect(N_("platform actions"), "CRYO-RECALL-3", ("income", "slots")),
        Aspect(N_("drones at home"), "CRYO-RECALL-1", ("drones", "no drone", "incidents")),
    )
    effort = Effort(moves=6, beam=2, finalists=2, within=0.4, worlds=2, turns=1)
    set_ups = tuple({"players": players} for players in (2, 2, 2, 3, 2, 2, 2, 2, 4))

    def outlook(self, state: State[Table]) -> Outlook:
        table, count, seats = state.table, state.players, []
        waiting = bool(state.pending) and isinstance(state.pending[-1], Turn)
        first, dusk = table.turn if waiting else (table.turn + 1) % count, SUNSET in table.incidents
        for seat, player in enumerate(table.players):
            points = figures(table, seat)
            capacity = max([table.capacity(seat, vehicle) for vehicle in player.vehicles], default=0)
            caverns = sum([cavern.pods[seat] > 0 for cavern in table.caverns])
            seats.append(
                (
                    *(sum(points), points[3], points[0], points[4], caverns, table.salvage.count(seat)),
                    *(seat == first, dusk and bool(player.deployed)),
                    *_own(table.box, player, table.room(seat), capacity),
                )
            )
        if table.over or any(SUNSET in player.incidents for player in table.players):
            return Outlook("sunset", 0, seats)
        return Outlook("play", 0 if dusk else sqrt(min((table.track + 1) / count / RECALLS, 1)), seats)

    def promise(self, state: State[Table], seat: int) -> float:
        return promised(state, seat) if seat == state.table.turn else 0

    def looks_ahead(self, state: State[Table]) -> bool:
        """Only where the drone goes matters much to the next player."""
        return isinstance(state.pending[0], Turn)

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
