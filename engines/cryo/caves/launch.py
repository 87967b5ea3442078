"""Launching: choose a vehicle, then a tunnel, then where its pods settle."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Effect, Move, Outcome
from engines.core.table import less, put
from engines.cryo.caves.scouting import in_play, settle
from engines.cryo.caves.survey import Route, Survey, survey
from engines.cryo.choice import SKIP, Moves, TurnDecision, each, number
from engines.cryo.components.box import LAUNCH
from engines.cryo.components.goods import ENERGY, times, together
from engines.cryo.components.rows import Count
from engines.cryo.resources.costs import Pay, can_pay, why_not_pay
from engines.cryo.table import Table, more

Split = tuple[tuple[str, Count], ...]
"""The caverns to settle, each with its pods."""


def fare(table: Table, seat: int, vehicle: str, energy: int) -> tuple[int, tuple[str, ...]]:
    """The energy to pay for a route, and the rules that lowered it. Without a vehicle, that of a plain one."""
    card = table.box.cards.get(vehicle)
    also: tuple[str, ...] = ()
    if card and (lower := card.fare(energy)) != energy:
        energy, also = lower, (card.vehicle_rule, "CRYO-AMB-23")
    for modifier in table.modifiers(seat):
        if (lower := modifier.launch_energy(energy)) != energy:
            energy, also = lower, (*also, modifier.rule)
    return energy, also


def loads(table: Table, seat: int, vehicle: str) -> range:
    """How many pods can be aboard: those left behind must fit without the vehicle."""
    capacity = table.capacity(seat, vehicle)
    most = min(capacity, table.players[seat].pods)
    return range(max(min(capacity - table.room(seat), most), 1), most + 1)


def splits(caverns: tuple[str, ...], pods: int) -> Iterator[Split]:
    yield from (((cavern, pods),) for cavern in caverns)
    if len(caverns) == 2:
        yield from (((caverns[0], pods - rest), (caverns[1], rest)) for rest in range(1, pods))


def settlement_cost(table: Table, split: Split) -> str:
    return together(*[in_play(table, name).cost for name, _pods in split])


def settling(split: Split) -> Move:
    return Move("settle", sum(split, ()))


def split_of(move: Move) -> Split:
    return tuple(zip(move.args[::2], move.args[1::2], strict=True))


def _why_not_tunnel(table: Table, seat: int, vehicle: str, tunnel: str, caves: Survey) -> Refusal | None:
    if tunnel not in caves.landings:
        return Refusal("CRYO-SETUP-9", "That tunnel is not used with {0} players.", (len(table.players),))
    if not caves.landings[tunnel]:
        return Refusal("CRYO-LAUNCH-3", "Tunnel {0:tunnel} touches no face-up cavern.", (tunnel,))
    if tunnel not in caves.routes:
        return Refusal("CRYO-AMB-20", "No open route leads from the surface to tunnel {0:tunnel}.", (tunnel,))
    player = table.players[seat]
    energy, also = fare(table, seat, vehicle, caves.routes[tunnel].energy)
    if energy > (held := player.stock[ENERGY]):
        args = (tunnel, energy, held)
        return Refusal(
            "CRYO-LAUNCH-4",
            "Tunnel {0:tunnel} takes {1} energy, and you have {2}.",
            args,
            (*also, "CRYO-RES-3"),
        )
    player = replace(player, stock=put(player.stock, ENERGY, held - energy))
    costs = [in_play(table, name).cost for name in caves.landings[tunnel]]
    return why_not_pay(player, "/".join(costs), "CRYO-LAUNCH-6")


def _tunnels(table: Table, seat: int, vehicle: str) -> Iterator[str]:
    caves = survey(table)
    for tunnel, ends in caves.landings.items():
        if ends and not _why_not_tunnel(table, seat, vehicle, tunnel, caves):
            yield tunnel


def _way(table: Table, route: Route) -> tuple[str, ...]:
    """The places that a vehicle passes, from the launch dock into the last tunnel of its route."""
    way = [f"dock:{LAUNCH}"]
    for near, far in pairwise(route.places):
        way += (
            f"tunnel:{near}-{far}" if f"{near}-{far}" in table.box.tunnels else f"tunnel:{far}-{near}",
            f"cavern:{far}",
        )
    return tuple(way[:-1])


class Launch(TurnDecision, frozen=True, tag="launch"):
    def _why_not(self, table: Table, vehicle: str) -> Refusal | None:
        player = table.players[self.seat]
        if vehicle not in player.vehicles:
            return Refusal("CRYO-LAUNCH-2", "You have not played a {0:card} as a vehicle.", (vehicle,))
        if not player.pods:
            return Refusal("CRYO-LAUNCH-2", "A vehicle must carry at least one pod, and you have none awake.")
        if not any(_tunnels(table, self.seat, vehicle)):
            args, also = (vehicle, player.stock[ENERGY]), ("CRYO-LAUNCH-6",)
            return Refusal(
                "CRYO-LAUNCH-4",
                "With {1} energy your {0:card} reaches no cavern that you can pay for.",
                args,
                also,
            )
        return None

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-LAUNCH-2", "{0:seat} may choose a vehicle to launch.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        vehicles = table.players[self.seat].vehicles
        return (*each("launch", tuple([name for name in vehicles if not self._why_not(table, name)])), SKIP)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        if move == SKIP:
            return Outcome(table, (Event("CRYO-AMB-5", "{0:seat} performs no action.", (self.seat,)),))
        event = Event("CRYO-LAUNCH-2", "{0:seat} launches a {1:card}.", (self.seat, move.args[0]))
        return Outcome(table, (event,), (ChooseTunnel(self.seat, move.args[0]),))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return (
            self._why_not(table, one_of(" ".join(words), table.box.cards, "card"))
            if verb == "launch"
            else None
        )

    def places(self, table: Table, move: Move) -> Sequence[str]:
        vehicles = table.players[self.seat].vehicles
        return [f"card:{self.seat}:vehicle:{n}" for n, name in enumerate(vehicles) if name in move.args]


class ChooseTunnel(TurnDecision, frozen=True, tag="choose-tunnel"):
    vehicle: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-LAUNCH-3", "{0:seat} chooses a tunnel for the {1:card}.", (self.seat, self.vehicle)
        )

    def moves(self, table: Table) -> Moves:
        return each("tunnel", tuple(_tunnels(table, self.seat, self.vehicle)))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, tunnel = self.seat, move.args[0]
        route = survey(table).routes[tunnel]
        energy, also = fare(table, seat, self.vehicle, route.energy)
        args = (tunnel, route.legs)
        return Outcome(
            table,
            (
                Event(
                    "CRYO-LAUNCH-3",
                    "The way to tunnel {0:tunnel} takes {1:sum} energy.",
                    args,
                    ("CRYO-AMB-20",),
                    motions=(Motion("vehicle", _way(table, route), seat, self.vehicle),),
                ),
            ),
            (Pay(seat, times("energy", energy), "CRYO-LAUNCH-4", also), Settle(seat, self.vehicle, tunnel)),
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "tunnel":
            return None
        tunnel = one_of(" ".join(words), table.box.tunnels, "tunnel")
        return _why_not_tunnel(table, self.seat, self.vehicle, tunnel, survey(table))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        """The tunnel, and the caverns to which it is the cheapest way."""
        tunnel, caves = move.args[0], survey(table)
        ends = [name for name in caves.landings[tunnel] if caves.cheapest_tunnel(name) == tunnel]
        return (f"tunnel:{tunnel}", *(f"cavern:{name}" for name in ends))


class Settle(TurnDecision, frozen=True, tag="settle"):
    vehicle: str
    tunnel: str

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, self.vehicle, self.tunnel)
        return Prompt(
            "CRYO-LAUNCH-5",
            "{0:seat} chooses where the pods of the {1:card} settle from tunnel {2:tunnel}.",
            args,
        )

    def moves(self, table: Table) -> Moves:
        player, ends = table.players[self.seat], survey(table).landings[self.tunnel]
        return tuple(
            settling(split)
            for pods in reversed(loads(table, self.seat, self.vehicle))
            for split in splits(ends, pods)
            if can_pay(player, settlement_cost(table, split))
        )

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, split = self.seat, split_of(move)
        again = ("CRYO-AMB-21",) if any(in_play(table, name).pods[seat] for name, _pods in split) else ()
        pay = Pay(seat, settlement_cost(table, split), "CRYO-LAUNCH-6", again)
        return Outcome(table, (), (pay, Unload(seat, self.vehicle, split)))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "settle" or len(words) not in (2, 4):
            return None
        split = tuple(
            (one_of(words[n], table.box.caverns, "cavern"), number(words, n + 1))
            for n in range(0, len(words), 2)
        )
        allowed, total = loads(table, self.seat, self.vehicle), sum(pods for _name, pods in split)
        for name, pods in split:
            if name not in survey(table).landings[self.tunnel]:
                return Refusal(
                    "CRYO-LAUNCH-5",
                    "Cavern {0} is not face up at an end of tunnel {1:tunnel}.",
                    (name, self.tunnel),
                )
            if not pods:
                return Refusal("CRYO-AMB-22", "Each cavern that you settle gets at least one pod.")
        if total >= allowed.stop:
            rule = table.box.cards[self.vehicle].vehicle_rule
            return Refusal(
                "CRYO-LAUNCH-7", "You can put at most {0:#pod} aboard.", (allowed.stop - 1,), (rule,)
            )
        if total < allowed.start:
            args, also = (allowed.start,), ("CRYO-AMB-22",)
            return Refusal(
                "CRYO-POD-3", "At least {0:#pod} must go: there is no room for the rest.", args, also
            )
        return why_not_pay(table.players[self.seat], settlement_cost(table, split), "CRYO-LAUNCH-6")

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"cavern:{move.args[0]}",) if len(split_of(move)) == 1 else ()


class Unload(Effect[Table], frozen=True, tag="unload"):
    seat: int
    vehicle: str
    split: Split

    def run(self, table: Table) -> Outcome[Table]:
        seat, also = self.seat, ("CRYO-LAUNCH-5", "CRYO-POD-2")
        events = []
        for name, pods in self.split:
            table = settle(table, seat, name, min(pods, table.players[seat].pods))
            motion = Motion("pod", (f"awake:{seat}", f"cavern:{name}"), seat, count=pods)
            events.append(
                Event(
                    "CRYO-LAUNCH-7",
                    "{0:seat} settles {1:#pod} in cavern {2}.",
                    (seat, pods, name),
                    also,
                    motions=(motion,),
                )
            )
        player = table.players[seat]
        table = table.with_player(seat, vehicles=less(player.vehicles, self.vehicle))
        motion = Motion("card", (f"seat:{seat}", "discard"), face=self.vehicle)
        events.append(
            Event("CRYO-LAUNCH-8", "The {0:card} is discarded.", (self.vehicle,), motions=(motion,))
        )
        return Outcome(replace(table, discard=more(table.discard, self.vehicle)), tuple(events))


LaunchStep = Launch | ChooseTunnel | Settle
"""Any step of a launch that is under way."""
