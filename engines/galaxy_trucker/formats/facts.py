"""A table in players' words."""

from msgspec import inspect as types

from engines.core.facts import Facts, of
from engines.core.language import N_, _
from engines.core.phrases import Namer
from engines.galaxy_trucker.ship.fitting import COMPASS
from engines.galaxy_trucker.table import Player, Slot, Table

PHASES = {
    "building": N_("building"),
    "launch": N_("before launch"),
    "flight": N_("in flight"),
    "over": N_("over"),
}


def facts(name: Namer, table: Table) -> Facts:
    def card(slot: Slot) -> str:
        words = (
            name("card", slot.card) if slot.card else _("a level {0} card").format(name("level", slot.level))
        )
        return (
            _("{0} in pile {1}").format(words, slot.pile)
            if slot.pile and table.phase == "building"
            else words
        )

    yard, found = table.yard, Facts()
    for seat, player in enumerate(table.players):
        found |= of(name("seat", seat), _of_ship(name, player) | _of_player(name, table, player))
    for title in table.titles:
        holder = _("nobody") if title.holder is None else name("seat", title.holder)
        found[name("title", title.name)] = holder + (_(" (gold)") if title.gold else "")
    for purpose, roll in table.rolls.items():
        found[_("Roll for {0}").format(_("the compass") if purpose == COMPASS else name("road", purpose))] = (
            roll
        )
    return found | {
        _("Phase"): _(PHASES[table.phase]),
        _("Level"): name("level", table.level),
        _("Ship board"): table.players[0].ship.hull.name,
        _("Heap"): [name("tile_in_full", tile) for tile in (*yard.heap, *yard.unseen)],
        _("Face-up tiles"): [name("tile_in_full", tile) for tile in yard.face_up],
        _("Tiles removed unseen"): yard.removed,
        _("Run of the timer"): yard.run,
        _("Sand in the timer"): yard.sand,
        _("Card in play"): table.card.id and name("card", table.card.id),
        _("Deck"): list(map(card, table.deck)),
        _("Cards resolved"): [name("card", each) for each in table.discard],
        _("Rough Roads"): [name("road", each) for each in table.roads],
        _("Rough Roads drawn so far"): [name("road", each) for each in table.spent_roads],
        **of(_("Options"), _of_options(name, table)),
    }


def _of_options(name: Namer, table: Table) -> Facts:
    info, found = types.type_info(type(table.options)), Facts()
    assert isinstance(info, types.StructType)
    for field in info.fields:
        assert isinstance(field.type, types.Metadata) and field.type.extra_json_schema
        value, kind = getattr(table.options, field.name), (field.type.extra or {}).get("names", "")
        listed = isinstance(value, list)
        found[_(field.type.extra_json_schema["title"])] = (
            [name(kind, each) for each in value] if listed else value
        )
    return found


def _of_ship(name: Namer, player: Player) -> Facts:
    found = Facts()
    for square, tile in player.ship.squares.items():
        alien = player.aliens.get(square)
        found |= {
            _("tile at {0}").format(square): name("tile_in_full", tile),
            _("humans at {0}").format(square): player.humans.get(square, 0),
            _("alien at {0}").format(square): name("colour", alien) if alien else "",
            _("sleepers at {0}").format(square): player.sleepers.get(square, 0),
            _("batteries at {0}").format(square): player.batteries.get(square, 0),
            _("goods at {0}").format(square): [name("colour", each) for each in player.goods.get(square, ())],
        }
    return found


def _of_player(name: Namer, table: Table, player: Player) -> Facts:
    bench, expansion = player.bench, table.box.expansion
    own = [each for each in player.modifiers if each.name not in table.roads]
    return {
        _("credits"): player.credits,
        _("credits from titles"): player.prizes,
        _("tiles lost"): player.lost,
        _("day on the track"): player.at,
        _("gave up"): not player.flying,
        _("rear first"): player.ship.hull.reversed,
        _("ability"): [name("rule", each.rule) for each in own if each.name in expansion.abilities],
        _("handicap"): [name("rule", each.rule) for each in own if each.name in expansion.roads],
        _("piles seen"): list(map(str, player.looked)),
        _("pile in hand"): bench.reading,
        _("tile in hand"): name("tile_in_full", bench.held) if bench.held else "",
        _("tiles set aside"): [name("tile_in_full", tile) for tile in bench.aside],
        _("tile that can still be lifted"): bench.loose,
        _("must keep the tile"): bench.bound,
        _("starting place"): bench.place,
        _("strength declared"): player.declared and name("halves", player.declared),
        _("stalled"): player.stalled,
        _("batteries used on this card"): player.used,
        _("days moved on this card"): player.moved,
        _("tiles fallen on this card"): player.fallen,
    }
