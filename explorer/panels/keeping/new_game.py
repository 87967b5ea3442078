"""The set-up form, drawn from a game's options and rulings."""

import json
from functools import partial
from typing import Any

import htpy as h
from htpy import Node
from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

import engines
from engines import BadInput
from engines.core.game import Game
from engines.core.input.documents import parse_document
from engines.core.input.forms import one_of
from engines.core.language import _
from engines.core.upgrades import up_to_date
from explorer.analysis import BOTS
from explorer.panels.browser.markup import FIELDS, Fields, labelled, on, row, select, submit, tick_box
from explorer.panels.keeping.boxes import next_box
from explorer.panels.keeping.files import drawer
from explorer.panels.panel import Panel
from explorer.panels.studying.bots import bot_choices
from explorer.study import Study
from explorer.study.seats import Seats

UP_FRONT = 9
"""So many options are shown at once. The others fold away."""


def _members(info: types.Type) -> list[types.Type]:
    """The plain types that a field may take."""
    if isinstance(info, types.Metadata):
        return _members(info.type)
    return (
        [each for member in info.types for each in _members(member)]
        if isinstance(info, types.UnionType)
        else [info]
    )


def _literals(info: types.Type) -> list[Any]:
    return [
        value for member in _members(info) if isinstance(member, types.LiteralType) for value in member.values
    ]


def _fields(options: type[Struct]) -> tuple[types.Field, ...]:
    info = types.type_info(options)
    assert isinstance(info, types.StructType)
    return info.fields


def _control(game: Game[Any], field: types.Field) -> Node:
    """A tick, a choice of one, a choice of several, or the last two together."""
    meta = (field.type.extra_json_schema if isinstance(field.type, types.Metadata) else None) or {}
    title, about = _(meta.get("title", field.name)), _(meta["description"]) if "description" in meta else ""
    if isinstance(field.default, bool):
        return h.div(".rx-field")[
            tick_box(title, field.name, field.default, value="true"), about and h.small[about]
        ]
    values = meta.get("examples") or _literals(field.type)
    values = [field.default, *values] if field.default not in (NODEFAULT, *values) else values
    choices = {json.dumps(value): "—" if value is None else _(str(value)) for value in values}
    items = [
        item
        for each in _members(field.type)
        if isinstance(each, types.ListType)
        for item in _literals(each.item_type)
    ]
    kind = ((field.type.extra if isinstance(field.type, types.Metadata) else None) or {}).get("names", "")
    named = {game.name(kind, item): item for item in items}
    ticks = (tick_box(name, f"{field.name}[]", value=json.dumps(item)) for name, item in named.items())
    several = h.details[h.summary[_("Name them…") if choices else title], ticks] if items else None
    chosen = "" if field.default is NODEFAULT else json.dumps(field.default)
    return h.div[labelled(title, select(field.name, choices, chosen), about) if choices else None, several]


def _controls(game: Game[Any], fields: tuple[types.Field, ...], *more: Node) -> list[Node]:
    """The choices in one grid, and the ticks in another."""
    ticks = [field for field in fields if isinstance(field.default, bool) or field.default_factory is list]
    choices = [field for field in fields if field not in ticks]
    control = partial(_control, game)
    return [h.div(".rx-fields")[map(control, choices), more], h.div(".rx-fields")[map(control, ticks)]]


def _chosen(field: types.Field, typed: Fields) -> dict[str, Any]:
    if several := typed[f"{field.name}[]"]:
        return {field.name: parse_document(f"[{several}]")}
    if text := typed[field.name]:
        return {field.name: parse_document(text)}
    return {field.name: False} if field.default is True else {}


class NewGame(Panel):
    def shown(self) -> bool:
        return self.screen.drawer == "new"

    def render(self) -> Node:
        game = up_to_date(self.screen.game)
        rulings = [
            labelled(
                rule.title,
                select(
                    f"ruling:{rule.switch}",
                    {name: _(text) for name, text in rule.choices.items()},
                    game.rulings[rule.switch],
                ),
            )
            for rule in game.rules.values()
            if rule.switch and not rule.corrected
        ]
        others = labelled(_("The other seats"), select("bots", {"": _("I play them too"), **bot_choices()}))
        fields = _fields(game.Options)
        more = h.details[h.summary[_("More options")], h.div(".rx-stack")[_controls(game, fields[UP_FRONT:])]]
        silent = h.details[h.summary[_("Rulings, where the rulebook is silent")], h.div(".rx-stack")[rulings]]
        form = h.form(".rx-stack", on(self.start, FIELDS))[
            _controls(game, fields[:UP_FRONT], others),
            bool(fields[UP_FRONT:]) and more,
            bool(rulings) and silent,
            row(submit(_("Start the game"))),
        ]
        return drawer(self.screen, _("New game"), form)

    def start(self, typed: Fields) -> None:
        screen, old = self.screen, up_to_date(self.screen.game)
        rulings = {switch: typed[f"ruling:{switch}"] or setting for switch, setting in old.rulings.items()}
        game = engines.load(old.id, next_box(screen).edition.data(), rulings)
        options = {
            name: value for field in _fields(game.Options) for name, value in _chosen(field, typed).items()
        }
        try:
            study = Study(game, **options)
        except BadInput as error:
            raise BadInput(error.plain) from None
        bot = typed["bots"] and one_of(typed["bots"], BOTS, "bot")
        names = screen.explored.study.seats.names
        if bot:
            study.seats = Seats(dict.fromkeys(range(1, study.state.players), bot), 0, names=names[:1])
        else:
            study.seats = Seats(view="mover" if game.has_hands else None, names=names)
        screen.open(study)
        screen.open_tab("moves")
        screen.explored.go_on()
