"""Setting Cryo up, and adding up a finished game with the engine's own scoring."""

from typing import Any

from msgspec.structs import replace

from engines.core.game import ScoreLine
from engines.core.language import N_, _
from engines.cryo import scoring
from engines.cryo.components.box import CARD_SLOTS, PODS, SABOTAGE
from engines.cryo.components.goods import ENERGY, ICONS, bundle_of
from engines.cryo.setup import bare_table, starting_stock
from engines.cryo.table import Cavern, Table
from explorer.boards.cryo import art
from explorer.boards.drawing import DIM, INK, Drawing
from explorer.boards.helper import (
    MOST,
    Entry,
    Filled,
    Helper,
    Misfilled,
    Part,
    Tally,
    Task,
    beyond_our_box,
    for_each,
    in_a_row,
)
from explorer.boards.house_pad import counted_lines, house_parts

CAVERNS, FIRST_SHOWN = 14, 6
COUNTS = {"cards": N_("Vehicles and upgrades"), "awake": N_("Pods on platform and vehicles")}
NEEDS = {
    "moth": N_("Energy left"),
    "ram": N_("Incident tokens kept"),
    "shark": N_("Materials left"),
    "mole": N_("Tiles on the platform"),
    "spider": N_("Pods on salvage spaces"),
}
"""What a mission counts that the pad does not know already."""


def _need(game: Any, card: str) -> str:
    destroyed = card == "spider" and game.rulings["memorial"] == "destroyed"
    return _("Pods destroyed") if destroyed else _(NEEDS[card])


def _cavern_title(number: int) -> str:
    return _("Cavern {0}").format(number + 1)


def _cavern_names(filled: Filled, number: int) -> list[str]:
    return [f"high{number}", f"low{number}", *(f"pods{number}-{seat}" for seat in filled.seats)]


def _caverns(filled: Filled) -> tuple[Cavern, ...]:
    caverns = []
    for number in range(CAVERNS):
        title = _cavern_title(number)
        pods = tuple(filled.count(f"pods{number}-{seat}") for seat in filled.seats)
        values = f"high{number}", f"low{number}"
        low, high = sorted(map(filled.count, values))
        if any(pods) and (blank := [name for name in values if not filled[name].strip()]):
            raise Misfilled(_("{0} needs its two values.").format(title), *blank)
        if any(pods):
            caverns.append(Cavern(title, pods, face_up=True, points=(high, low)))
    return tuple(caverns)


def _table(game: Any, filled: Filled) -> Table:
    table = replace(bare_table(game.box, len(filled.seats)), caverns=_caverns(filled), salvage=(), over=True)
    for seat in filled.seats:
        missions = tuple(card for card in game.box.cards if filled[f"{card}-{seat}"])
        if len(missions) > CARD_SLOTS:
            says = N_("{0:seat} has {1} missions, but may play only {2}.")
            ticks = (f"{card}-{seat}" for card in missions)
            raise Misfilled(game.say(says, seat, len(missions), CARD_SLOTS), *ticks)
        cards, awake = (filled.count(f"{name}-{seat}") for name in COUNTS)
        has = {card: filled.count(f"for-{card}-{seat}") if card in missions else 0 for card in NEEDS}
        if (pods := table.settled(seat) + awake + has["spider"]) > PODS:
            counted = [*(f"pods{number}" for number in range(CAVERNS)), "awake", "for-spider"]
            names = (name for each in counted if filled[name := f"{each}-{seat}"].strip("0 "))
            says = N_("That is {1:#pod} for {0:seat}, who has only {2}.")
            raise Misfilled(game.say(says, seat, pods, PODS), *names)
        table = replace(table, salvage=table.salvage + (seat,) * has["spider"]).with_player(
            seat,
            missions=missions,
            pods=awake,
            vehicles=("rhino",) * cards,
            stock=(has["shark"], 0, 0, 0, has["moth"]),
            incidents=("card",) * has["ram"],
            slots=("card",) * has["mole"],
            destroyed=has["spider"],
        )
    return table


def _limits(game: Any) -> dict[str, tuple[int, bool]]:
    """By mission, the most that it can count, and whether a stand-in says so."""
    box, edition = game.box, game.edition
    made_up = edition.stand_in_tables
    loot = sum(token != SABOTAGE for token in box.piles["early"] + box.piles["late"])
    limits = {
        "moth": (box.limits[ENERGY], edition.label("tracks", "energy", "most") == "stand-in"),
        "shark": (sum(box.limits[:ENERGY]), False),
        "ram": (loot + 1, "incidents" in made_up),
        "mole": (len(box.slots), "platform" in made_up),
        "spider": (len(box.salvage), "salvage" in made_up),
    }
    return limits | {"spider": (PODS, False)} if game.rulings["memorial"] == "destroyed" else limits


def _doubts(game: Any, filled: Filled) -> list[Misfilled]:
    doubts = []
    for card, (most, made_up) in _limits(game).items():
        for seat in filled.seats:
            if made_up and filled[f"{card}-{seat}"]:
                name, label = f"for-{card}-{seat}", f"{_need(game, card)}, {game.name('seat', seat)}"
                doubts += beyond_our_box(label, filled.count(name), most, name)
    return doubts


def _blank(width: float, height: float, text: str = "") -> Drawing:
    return (
        Drawing().rect(-width / 2, -height / 2, width, height, art.TILE, DIM, 1, 4).text(0, 0, text, 11, INK)
    )


class CryoHelper(Helper):
    def tasks(self, game: Any, filled: Filled) -> list[Task]:
        seats, players = filled.seats, len(filled.seats)

        def task(number: int, picture: Drawing, more: str = "") -> Task:
            rule = game.rules[f"CRYO-SETUP-{number}"]
            return Task(rule.id, f"{rule.text} {more}".strip(), picture)

        row = f"damage-{players}-players"
        damage = _("With {0} players, that is {1}.").format(players, game.box.counts[row])
        if game.edition.label("counts", row, "count") == "stand-in":
            damage = _("We do not know the number for {0} players: see your rulebook.").format(players)
        spaces = {
            2: N_("Leave the cavern spaces marked 3+ and 4+ empty."),
            3: N_("Leave the cavern spaces marked 4+ empty."),
        }
        stocks = [
            Task(
                "CRYO-SETUP-4" if seat else "CRYO-SETUP-2",
                game.say(
                    N_("In turn order, player {0} starts with {1:goods}."),
                    seat + 1,
                    bundle_of(starting_stock(game.box, seat)),
                ),
                in_a_row(
                    *(
                        art.icon(icon)
                        for icon, n in zip(ICONS, starting_stock(game.box, seat), strict=False)
                        for _each in range(n)
                    )
                ),
            )
            for seat in seats
        ]
        stack = _blank(24, 24, f"×{players}")
        return [
            task(1, in_a_row(*map(art.drone, seats))),
            Task("CRYO-SETUP-3", _("Choose the first player at random."), in_a_row(_blank(30, 30, "1"))),
            *stocks,
            task(5, in_a_row(*map(art.pod, seats))),
            task(6, in_a_row(stack, stack, stack)),
            task(7, in_a_row(art.damage(), scale=3), damage),
            task(
                8,
                in_a_row(_blank(20, 16, "?"), _blank(26, 22, "?"), _blank(32, 28, "?")),
                _(spaces[players]) if players in spaces else "",
            ),
            task(10, in_a_row(art.token(SABOTAGE), _blank(24, 24, "?"), art.sunset())),
            task(11, in_a_row(stack, stack, stack, art.sunset())),
            task(12, in_a_row(*(_blank(20, 30, sign) for sign in "✓✓✓××"))),
        ]

    def pad(self, game: Any, filled: Filled) -> list[Part]:
        names = filled.seats
        used = max(
            (
                number + 1
                for number in range(CAVERNS)
                if any(filled[name] for name in _cavern_names(filled, number))
            ),
            default=0,
        )
        caverns: list[tuple[str, list[Entry | None]]] = []
        for number in range(min(max(used + 2, FIRST_SHOWN), CAVERNS)):
            title, pods = for_each(game, filled, f"pods{number}", _cavern_title(number), most=PODS)
            values = [
                Entry(f"{name}{number}", f"{title}, {label}")
                for name, label in (("high", _("High")), ("low", _("Low")))
            ]
            caverns.append((str(number + 1), [*values, *pods]))
        missions = []
        for card in game.box.cards:
            missions.append(for_each(game, filled, card, game.name("mission", card), tick=True))
            if card in NEEDS and any(held := [filled[f"{card}-{seat}"] for seat in filled.seats]):
                most, made_up = _limits(game)[card]
                title, entries = for_each(
                    game, filled, f"for-{card}", _need(game, card), most=MOST if made_up else most
                )
                missions.append(
                    (f"↳ {title}", [entry if has else None for entry, has in zip(entries, held, strict=True)])
                )
        mosts = {"cards": 2 * CARD_SLOTS, "awake": PODS}
        counts = [for_each(game, filled, name, _(title), most=mosts[name]) for name, title in COUNTS.items()]
        return [
            Part(
                _("Caverns with pods: the two values, then each player's pods"),
                [_("High"), _("Low"), *names],
                caverns,
                by_seat=True,
            ),
            Part(_("Platforms"), names, counts),
            Part(_("Missions"), names, missions),
            *house_parts(game, filled),
        ]

    def tally(self, game: Any, filled: Filled) -> Tally:
        table, seats = _table(game, filled), filled.seats
        lines = scoring.printed_lines(table)[: scoring.MISSIONS]
        for name, card in game.box.cards.items():
            if any(held := [name in player.missions for player in table.players]):
                points = tuple(card.points(table, seat) * held[seat] for seat in seats)
                lines.append(ScoreLine(card.mission_rule, game.name("mission", name), points))
        lines += [
            ScoreLine(scoring.majority_rules(each)[-1], each.name, scoring.majority(table, each))
            for each in table.caverns
        ]
        tie_break = ScoreLine(
            "CRYO-SCORE-7", _("Tie-break: pods in caverns"), tuple(map(table.settled, seats))
        )
        lines += counted_lines(game, filled)
        ranks = [(sum(line.points[seat] for line in lines), game.tie_break(table, seat)) for seat in seats]
        winners = tuple(seat for seat in seats if ranks[seat] == max(ranks))
        return Tally(lines, winners, tie_break, _doubts(game, filled))
