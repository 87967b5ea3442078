"""Setting a flight up, and adding up a finished one with the engine's own rewards."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from engines.core.game import read_table
from engines.core.language import N_, _
from engines.galaxy_trucker.box import NUMERALS
from engines.galaxy_trucker.building.restrictions import MAX_ASIDE
from engines.galaxy_trucker.cards import COLOURS
from engines.galaxy_trucker.flight import rewards
from engines.galaxy_trucker.ship.squares import CENTRE, COLUMN, ROW
from engines.galaxy_trucker.ship.tiles import START_CABIN
from engines.galaxy_trucker.table import Table
from explorer.boards.drawing import DIM, EDGE, INK, Drawing
from explorer.boards.galaxy_trucker.art import tokens
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.helper import (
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
from explorer.boards.house_pad import counted_by_hand, counted_lines, house_parts

COUNTS: dict[str, str] = {
    "exposed": N_("Exposed connectors"),
    **{str(colour): colour.title() for colour in COLOURS},
    "lost": N_("Tiles lost"),
    "credits": N_("Credits in hand, with any for titles"),
}
ROADS = {"1": N_("1 card"), "2": N_("2 cards"), "3": N_("3 cards")}
PAYING = ("lawyer", "manager", "merchant")


def _level(filled: Filled) -> int:
    return int(filled["level"]) if filled["level"].isdigit() else 1


def _expanded(filled: Filled) -> bool:
    return bool(filled["expansion"]) and filled["level"] != "learning"


def _may_double(filled: Filled) -> bool:
    return _expanded(filled) and bool(filled["trek"]) and len(filled.seats) == 2


def _back(text: str, height: float = 40) -> Drawing:
    return Drawing().rect(-20, -height / 2, 40, height, "#243258", DIM, 1.5, 6).text(0, 0, text, 15, INK)


def _board(squares: frozenset[str]) -> Drawing:
    board = Drawing()
    for square in sorted(squares):
        board.rect(18 * (COLUMN[square] - 7.5), 18 * (ROW[square] - 7.5), 17, 17, EDGE, r=2)
    return board.put(tile_art(START_CABIN), scale=0.18)


def _a_ship(game: Any, level: int) -> list[Task]:
    """Our outlines of these ships are not the real ones, so none is drawn."""
    name = f"{NUMERALS[level]}A"
    rule = game.rules[game.box.hulls[name].rule]
    text = _("Each player takes ship board {0}, and puts a starting cabin where it shows one.").format(name)
    tasks = [
        Task(rule.id, text, in_a_row(_back(name), Drawing().put(tile_art(START_CABIN), scale=0.3), scale=1.6))
    ]
    if level == 1:
        text = _("Roll a die. Everyone turns their board so that this number is at the top of its compass.")
        tasks.append(Task(rule.id, text, in_a_row(_back("1–6"))))
    return tasks


def _titles(filled: Filled) -> list[Task]:
    doubled = _may_double(filled) and bool(filled["two-titles"])
    count = len(filled.seats) * (1 + doubled)
    titles = in_a_row(*[_back("★")] * count, scale=1.4)
    if _level(filled) > 1:
        text = _("Everyone keeps what they hold. Whoever has a gold title builds under its restriction.")
        return [Task("GT-TREK-4", text, titles)]
    text = _("Draw {0} titles at random, and lay them face up.").format(count)
    if not _expanded(filled):
        return [Task("GT-TREK-1", text, titles)]
    dock = _("Put the titles in the title dock. With all the new parts, or Rough Roads, use its 4-8-12 side.")
    return [
        Task(
            "KOT-TREK-3" if doubled else "GT-TREK-1",
            f"{text} {_('The two new titles may be among them.')}",
            titles,
        ),
        Task("KOT-TREK-1", dock, in_a_row(*map(_back, ("4", "8", "12")), scale=1.4)),
    ]


def _rough_roads(filled: Filled) -> list[Task]:
    count = int(filled["roads"])
    text = _("Shuffle the Rough Roads deck, draw {0}, and read what is drawn before building.").format(count)
    if filled["trek"] and _level(filled) > 1:
        text += " " + _("Leave out the cards of earlier flights.")
    return [Task("KOT-ROADS-1", text, in_a_row(*[_back("!", 58)] * count, scale=1.4))]


def _handicap(filled: Filled) -> list[Task]:
    count = int(filled["handicap"])
    text = _(
        "Agree who takes a handicap, and draw {0} from the Rough Roads deck for them alone. "
        "Replace a card that works only for everyone."
    ).format(count)
    return [Task("KOT-ROADS-2", text, in_a_row(*[_back("!", 58)] * count, scale=1.4))]


def _places(filled: Filled) -> list[str]:
    places = [filled[f"place-{seat}"] for seat in filled.seats]
    if not all(places):
        raise Misfilled(_("Choose each player's place."))
    for place in sorted(filter(str.isdigit, places)):
        names = [f"place-{seat}" for seat in filled.seats if places[seat] == place]
        if len(names) > 1:
            raise Misfilled(_("Two ships cannot both arrive in place {0}.").format(place), *names)
        if place != "1" and str(ahead := int(place) - 1) not in places:
            says = _("A ship is in place {0}, but none in place {1}. Only the ships that arrive take places.")
            raise Misfilled(says.format(place, ahead), *names)
    return places


def _check_aliens(game: Any, filled: Filled) -> None:
    for ability in PAYING:
        seats = [seat for seat in filled.seats if filled[f"ability-{seat}"] == ability]
        if len(seats) > 1:
            says = N_("Only one ship can have the {0:ability}.")
            raise Misfilled(game.say(says, ability), *(f"ability-{seat}" for seat in seats))
        if ability == "manager" and seats and not filled.count(name := f"aliens-{seats[0]}"):
            raise Misfilled(_("Count the aliens aboard, the Manager among them."), name)


def _doubts(game: Any, filled: Filled) -> list[Misfilled]:
    """Goods beyond the bank, and more tiles or connectors than a ship of this level can have."""
    doubts = []
    for colour, goods in game.box.goods.items():
        names = [name for seat in filled.seats if filled.count(name := f"{colour}-{seat}")]
        if goods.bank:
            most = goods.bank + goods.added * _expanded(filled)
            doubts += beyond_our_box(_(COUNTS[colour]), sum(map(filled.count, names)), most, *names)
    numeral = NUMERALS[_level(filled)]
    tiles = max(len(game.box.hulls[name].squares) for name in (numeral, f"{numeral}A"))
    for count, most in (("lost", tiles + MAX_ASIDE), ("exposed", 2 * tiles + 2)):
        for seat in filled.seats:
            name, label = f"{count}-{seat}", f"{_(COUNTS[count])}, {game.name('seat', seat)}"
            doubts += beyond_our_box(label, filled.count(name), most, name)
    return doubts


def _table(game: Any, filled: Filled) -> Table:
    table: Table = read_table(
        game, {"level": _level(filled), "phase": "flight", "players": [{} for _seat in filled.seats]}
    )
    places = _places(filled)
    for seat, place in enumerate(places):
        has = {name: filled.count(f"{name}-{seat}") for name in COUNTS}
        ability = filled[f"ability-{seat}"] if _expanded(filled) else ""
        aboard = filled.count(f"aliens-{seat}") if ability == "manager" else 0
        table = table.with_player(
            seat,
            flying=place.isdigit(),
            at=-int(place) if place.isdigit() else 0,
            goods={CENTRE: tuple(colour for colour in COLOURS for _block in range(has[colour]))},
            aliens=dict(list(zip(ROW, tokens.ALIENS, strict=False))[:aboard]),
            lost=has["lost"],
            credits=has["credits"],
        )
        table = table.with_modifiers(seat, {*table.players[seat].modifiers} - {*counted_by_hand(game)})
        if ability:
            table = table.with_more_modifiers(seat, game.box.expansion.abilities[ability])
    return table


class TruckerHelper(Helper):
    def options(self) -> list[Entry]:
        levels = {str(level): _("Level {0}").format(NUMERALS[level]) for level in (1, 2, 3)}
        return [
            Entry("level", _("Flight"), levels | {"learning": _("Learning flight")}),
            Entry("expansion", _("Keep on Trucking"), tick=True),
        ]

    def set_up_options(self, filled: Filled) -> list[Entry]:
        roads = {"": _("None"), **{count: _(title) for count, title in ROADS.items()}}
        options = [Entry("trek", _("Transgalactic Trek"), tick=True)]
        if _expanded(filled):
            options += [Entry("two-titles", _("Two titles each"), tick=True)] * _may_double(filled)
            options += [
                Entry("a-ship", _("The A ship"), tick=True),
                Entry("roads", _("Rough Roads"), roads),
                Entry("handicap", _("Handicap"), roads),
            ]
        return options if filled["level"] != "learning" else []

    def tasks(self, game: Any, filled: Filled) -> list[Task]:
        level, learning, players = _level(filled), filled["level"] == "learning", len(filled.seats)
        numeral, route, box = NUMERALS[level], game.box.routes[level], game.box
        heap = in_a_row(*[_back("?")] * 5, scale=1.2)
        board = _("Each player takes ship board {0}, and puts a starting cabin on row 7, column 7.").format(
            numeral
        )
        flight = _("Lay out flight board {0}, with each player's rocket beside it.").format(numeral)
        bank = [*map(tokens.block, COLOURS), tokens.cell(), tokens.human()]
        tasks = [
            Task("GT-BUILD-3", board, _board(box.hulls[numeral].squares)),
            Task("GT-DAYS-1", flight, in_a_row(*map(tokens.rocket, filled.seats))),
            Task(
                "GT-GOODS-3",
                _("Put the goods, batteries, crew, credits and two dice within reach."),
                in_a_row(*bank),
            ),
            Task("GT-BUILD-1", _("Mix the tiles face down in the middle of the table."), heap),
        ]
        later = bool(filled["trek"]) and level > 1
        if _expanded(filled) and filled["a-ship"]:
            tasks[:1] = _a_ship(game, level)
        if _expanded(filled) and later:
            text = _("The tiles that were removed before the first flight stay out.")
            tasks.append(Task("KOT-TILES-2", text, in_a_row(_back("−"))))
        elif _expanded(filled):
            removed = game.new(players=players, expansion=True).table.yard.removed
            text = _("Mix in the 52 new tiles. Then remove {0} of all the tiles, unseen.").format(removed)
            tasks.append(Task("KOT-TILES-1", text, in_a_row(_back(f"−{removed}"))))
        if _expanded(filled):
            text = _("Shuffle the new adventure cards in with those of their levels.")
            tasks.append(
                Task("KOT-CARDS-1", text, in_a_row(*(_back(each, 58) for each in NUMERALS[1:]), scale=1.4))
            )
        if learning:
            text = _(
                "Shuffle the 8 cards that are marked for the learning flight. It needs no timer and no aliens."
            )
            return [*tasks, Task("GT-LEARN-1", text, in_a_row(_back("×8", 58), scale=1.6))]
        pile = ", ".join(f"{count} of level {NUMERALS[each]}" for each, count in Counter(route.pile).items())
        cards = in_a_row(*(_back(NUMERALS[each], 58) for each in route.pile), scale=1.4)
        timer = _("Put the timer on its first circle, and start it as building begins. It has {0} runs.")
        return [
            *tasks,
            *(_titles(filled) if filled["trek"] else ()),
            *(_rough_roads(filled) if _expanded(filled) and filled["roads"] in ROADS else ()),
            *(_handicap(filled) if _expanded(filled) and filled["handicap"] in ROADS else ()),
            Task(
                "GT-BUILD-9",
                _("Deal four face-down piles of cards, each with {0}. Three may be looked at.").format(pile),
                cards,
            ),
            Task(
                "GT-BUILD-10",
                timer.format(route.timer_runs),
                in_a_row(*(_back(str(run + 1)) for run in range(route.timer_runs)), scale=1.2),
            ),
        ]

    def pad(self, game: Any, filled: Filled) -> list[Part]:
        places = {"": "—", **{str(seat + 1): str(seat + 1) for seat in filled.seats}, "out": _("Gave up")}
        rows = [for_each(game, filled, "place", _("Place"), choices=places)]
        rows += [
            for_each(game, filled, name, _(title), most=999 if name == "credits" else 99)
            for name, title in COUNTS.items()
        ]
        if _expanded(filled):
            abilities = {"": "—", **{name: game.name("ability", name) for name in PAYING}}
            rows.append(for_each(game, filled, "ability", _("Cyan alien"), choices=abilities))
            if any(filled[f"ability-{seat}"] == "manager" for seat in filled.seats):
                rows.append(for_each(game, filled, "aliens", _("Aliens aboard"), most=3))
        return [Part(_("At the journey's end"), filled.seats, rows), *house_parts(game, filled)]

    def tally(self, game: Any, filled: Filled) -> Tally:
        table = _table(game, filled)
        if _expanded(filled):
            _check_aliens(game, filled)
        lines = rewards.sheet(
            table, [filled.count(f"exposed-{seat}") for seat in filled.seats], counted_lines(game, filled)
        )
        titled = [replace(line, title=_(line.title) or game.rules[line.rule].title) for line in lines]
        return Tally(titled, rewards.winners(rewards.totals(lines)), doubts=_doubts(game, filled))
