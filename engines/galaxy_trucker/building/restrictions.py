"""What a player may not do while building, apart from where a tile fits."""

from msgspec import Struct

from engines.core.language import N_
from engines.core.phrases import Refusal
from engines.galaxy_trucker.building import timer
from engines.galaxy_trucker.table import Table

MAX_ASIDE = 2
WITH_EMPTY_HANDS = ("take", "pick", "fetch", "look", "lift", "complete", "finish")
WITH_A_TILE = ("place", "return", "aside")


class Situation(Struct, frozen=True, gc=False):
    """All that the restrictions on a verb depend on. There are few, so the verbs of each are found once."""

    seat: int
    learning: bool
    free: bool
    time_up: bool
    sand: bool
    why_not_flip: Refusal | None
    tiles_face_down: bool
    holding: bool
    bound: bool
    loose: bool
    aside: int
    has_built: bool
    finished: bool


def situation_of(table: Table, seat: int) -> Situation:
    player = table.players[seat]
    bench = player.bench
    return Situation(
        seat,
        table.options.learning,
        table.options.ships == "free",
        timer.is_up(table),
        table.yard.sand,
        timer.why_not_flip(table, seat),
        table.yard.face_down > 0,
        bench.held is not None,
        bench.bound,
        bool(bench.loose),
        len(bench.aside),
        len(player.ship.squares) > 1,
        bench.place > 0,
    )


def why_not(now: Situation, verb: str) -> Refusal | None:
    if now.time_up and verb != "finish":
        return Refusal("GT-BUILD-10", "The timer's last run has ended, and so has building.")
    if verb == "flip":
        return now.why_not_flip
    if verb == "timeout":
        return None if now.sand else Refusal("GT-BUILD-10", "The timer is not running.")
    if now.finished and verb != "wait":
        return Refusal("GT-BUILD-11", "{0:seat} has finished building.", (now.seat,))
    if now.holding and verb in WITH_EMPTY_HANDS:
        return Refusal("GT-BUILD-1", "One tile at a time: first put down the tile that you hold.")
    if not now.holding and verb in WITH_A_TILE:
        return Refusal("GT-BUILD-1", "Take a tile first.")
    if now.learning and verb in ("aside", "look"):
        return Refusal("GT-LEARN-1", "On the learning flight nobody sets tiles aside or looks at cards.")
    return _why_not_this(now, verb)


def _why_not_this(now: Situation, verb: str) -> Refusal | None:
    if verb == "take" and not now.tiles_face_down:
        return Refusal("GT-BUILD-1", "No tile is left face down.")
    if verb == "return" and now.bound:
        return Refusal("GT-BUILD-8", "A tile that was set aside can never be returned.")
    if verb == "aside" and now.aside >= MAX_ASIDE:
        return Refusal("GT-BUILD-8", "{0} tiles are already set aside.", (MAX_ASIDE,))
    if verb == "lift" and not now.loose:
        return Refusal("GT-BUILD-2", "A tile can be moved only until the next is taken.")
    if verb == "complete" and not now.free:
        return Refusal("GT-FREE-1", "The builder completes a ship only in free building.")
    if verb == "look" and not now.has_built:
        return Refusal("GT-BUILD-9", "Add a tile to the ship before looking at cards.")
    return None


def taken(table: Table, seat: int, verb: str) -> dict[int, int]:
    """The piles that others hold, for "look", or else the starting places that they have taken, with who."""
    return {
        player.bench.reading if verb == "look" else player.bench.place: other
        for other, player in enumerate(table.players)
        if other != seat
    }


def _why_not_place(table: Table, seat: int, number: int) -> Refusal | None:
    if not table.options.learning or table.box.rulings["learning-places"] == "free":
        return None
    best = min(set(range(1, len(table.players) + 1)) - taken(table, seat, "finish").keys())
    says = N_("On the learning flight you take the best free starting place, which is {0}.")
    return Refusal("GT-LEARN-2", says, (best,)) if number > best else None


def why_not_number(table: Table, seat: int, verb: str, number: int) -> Refusal | None:
    if verb not in ("look", "finish"):
        return None
    if (other := taken(table, seat, verb).get(number)) is None:
        return _why_not_place(table, seat, number) if verb == "finish" else None
    if verb == "look":
        return Refusal("GT-BUILD-9", "{0:seat} is holding pile {1}.", (other, number))
    return Refusal("GT-BUILD-11", "{0:seat} has taken starting place {1}.", (other, number))
