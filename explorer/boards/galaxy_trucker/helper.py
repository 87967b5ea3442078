"""Setting a flight up, and adding up a finished one with the engine's own rewards."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from engines import BadInput
from engines.core.language import N_, _
from engines.galaxy_trucker.box import NUMERALS
from engines.galaxy_trucker.cards import COLOURS
from engines.galaxy_trucker.flight import rewards
from engines.galaxy_trucker.ship.squares import CENTRE, COLUMN, ROW
from engines.galaxy_trucker.ship.tiles import START_CABIN
from engines.galaxy_trucker.table import Table
from explorer.boards.drawing import DIM, EDGE, INK, Drawing
from explorer.boards.galaxy_trucker.art import tokens
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.helper import Entry, Filled, Helper, Part, Tally, Task, for_each, in_a_row, seat_names

COUNTS: dict[str, str] = {
    "exposed": N_("Exposed connectors"),
    **{str(colour): colour.title() for colour in COLOURS},
    "lost": N_("Tiles lost"),
    "credits": N_("Credits in hand, with any for titles"),
}
PAYING = ("lawyer", "manager", "merchant")


def _level(filled: Filled) -> int:
    return int(filled["level"]) if filled["level"].isdigit() else 1


def _expanded(filled: Filled) -> bool:
    return bool(filled["expansion"]) and filled["level"] != "learning"


def _back(text: str, height: float = 40) -> Drawing:
    return Drawing().rect(-20, -height / 2, 40, height, "#243258", DIM, 1.5, 6).text(0, 0, text, 15, INK)


def _board(squares: frozenset[str]) -> Drawing:
    board = Drawing()
    for square in sorted(squares):
        board.rect(18 * (COLUMN[square] - 7.5), 18 * (ROW[square] - 7.5), 17, 17, EDGE, r=2)
    return board.put(tile_art(START_CABIN), scale=0.18)


def _table(game: Any, filled: Filled) -> Table:
    table: Table = game.table_of(
        {"level": _level(filled), "phase": "flight", "players": [{} for _seat in filled.seats]}
    )
    places = [filled[f"place-{seat}"] for seat in filled.seats]
    for seat, (who, place) in enumerate(zip(seat_names(game, filled), places, strict=True)):
        if not place:
            raise BadInput(_("Choose each player's place."))
        if place.isdigit() and places.count(place) > 1:
            raise BadInput(_("Two ships cannot both arrive in place {0}.").format(place))
        has = {
            name: filled.count(f"{name}-{seat}", f"{_(title)}, {who}", 999) for name, title in COUNTS.items()
        }
        ability = filled[f"ability-{seat}"] if _expanded(filled) else ""
        aboard = (
            filled.count(f"aliens-{seat}", f"{_('Aliens aboard')}, {who}", 3) if ability == "manager" else 0
        )
        table = table.with_player(
            seat,
            flying=place.isdigit(),
            at=-int(place) if place.isdigit() else 0,
            goods={CENTRE: tuple(colour for colour in COLOURS for _block in range(has[colour]))},
            aliens=dict(list(zip(ROW, tokens.ALIENS, strict=False))[:aboard]),
            lost=has["lost"],
            credits=has["credits"],
        )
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
        if _expanded(filled):
            removed = game.new(players=players, expansion=True).table.yard.removed
            text = _("Mix in the 52 new tiles. Then remove {0} of all the tiles, unseen.").format(removed)
            tasks.append(Task("KOT-TILES-1", text, in_a_row(_back(f"−{removed}"))))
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
        rows += [for_each(game, filled, name, _(title)) for name, title in COUNTS.items()]
        if _expanded(filled):
            abilities = {"": "—", **{name: game.name("ability", name) for name in PAYING}}
            rows.append(for_each(game, filled, "ability", _("Cyan alien"), choices=abilities))
            if any(filled[f"ability-{seat}"] == "manager" for seat in filled.seats):
                rows.append(for_each(game, filled, "aliens", _("Aliens aboard")))
        return [Part(_("At the journey's end"), seat_names(game, filled), rows)]

    def tally(self, game: Any, filled: Filled) -> Tally:
        table = _table(game, filled)
        lines = rewards.sheet(table, [filled.count(f"exposed-{seat}", "", 999) for seat in filled.seats])
        titled = [replace(line, title=_(line.title) or game.rules[line.rule].title) for line in lines]
        return Tally(titled, rewards.winners(rewards.totals(lines)))
