"""The set-up form, drawn from a game's options, rulings and house rules."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

import htpy as h
from htpy import Node
from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

import engines
from engines import BadInput
from engines.core.game import Game
from engines.core.house_rules import TOPIC, HouseRule
from engines.core.input.documents import parse_document
from engines.core.input.forms import one_of
from engines.core.language import N_, _
from engines.core.upgrades import up_to_date
from explorer.analysis import BOTS
from explorer.panels.browser.markup import FIELDS, Fields, labelled, note, on, row, select, submit, tick_box
from explorer.panels.dialogs.dialog import Dialog
from explorer.panels.dialogs.players import bot_choices
from explorer.panels.shared.shell import Shell
from explorer.panels.storage.library import Library
from explorer.play.games import FIRST_OPPONENT, new_game

UP_FRONT = ("players", "level")
"""The options that are asked for. The others are behind More."""
LONGEST_LIST = 25
"""A house rule that has more values is typed."""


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


def _control(game: Game[Any], field: types.Field, preset: Mapping[str, Any] = {}) -> Node:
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
    default = preset.get(field.name, field.default)
    chosen = "" if default is NODEFAULT else json.dumps(default)
    return h.div[labelled(title, select(field.name, choices, chosen), about) if choices else None, several]


def _controls(game: Game[Any], fields: tuple[types.Field, ...]) -> list[Node]:
    """The choices in one grid, and the ticks in another."""
    ticks = [field for field in fields if isinstance(field.default, bool) or field.default_factory is list]
    choices = [field for field in fields if field not in ticks]
    control = partial(_control, game)
    return [h.div(".rx-fields")[map(control, choices)], h.div(".rx-fields")[map(control, ticks)]]


def _chosen(field: types.Field, typed: Fields) -> dict[str, Any]:
    if several := typed[f"{field.name}[]"]:
        return {field.name: parse_document(f"[{several}]")}
    if text := typed[field.name]:
        return {field.name: parse_document(text)}
    return {field.name: False} if field.default is True else {}


def _house_control(rule: HouseRule) -> Node:
    name, title = f"house:{rule.name}", _(rule.title)
    if rule.is_switch():
        return h.div(".rx-field")[
            tick_box(title, name, rule.value, value="yes"), h.small[rule.as_rule().text]
        ]
    printed = _("As printed") if rule.printed is None else _("{0} (as printed)").format(rule.printed)
    chosen = "" if rule.value == rule.printed else str(rule.value)
    text = rule.text_for_any_value()
    if len(rule.values) > LONGEST_LIST:
        field = h.input(name=name, value=chosen, placeholder=printed)
        return labelled(title, field, f"{text} (N: {rule.allowed()})")
    values = rule.values if rule.printed in rule.values else (rule.printed, *rule.values)
    choices = dict(("", printed) if each == rule.printed else (str(each), str(each)) for each in values)
    return labelled(title, select(name, choices, chosen), text)


def _house_rules(game: Game[Any]) -> Node:
    """Open when the last game had some, as the new one will too."""
    rules = game.house_rules.values()
    numbers, switches = (
        [_house_control(rule) for rule in rules if rule.is_switch() == kind] for kind in (0, 1)
    )
    return (
        bool(rules)
        and h.details(open=bool(game.house_rules_in_force))[
            h.summary[_(TOPIC)],
            h.div(".rx-stack")[
                note(_("Change the printed game. These are not the publisher's rules.")),
                h.div(".rx-fields")[numbers],
                h.div(".rx-fields")[switches],
            ],
        ]
    )


def _house_value(rule: HouseRule, typed: Fields) -> object:
    text = typed[f"house:{rule.name}"].strip()
    return text or (False if rule.is_switch() else rule.printed)


class NewGame(Dialog):
    title = N_("New game")

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library = library

    def body(self) -> Node:
        game = up_to_date(self._library.study.game)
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
        opponents = {**bot_choices(), "": _("People on this screen")}
        against = labelled(_("Opponents"), select("bots", opponents, FIRST_OPPONENT))
        fields = _fields(game.Options)
        viewer = self.shell.viewer()
        with_guests = not viewer.elsewhere.isdisjoint(viewer.people)
        preset = {"players": viewer.state.players} if with_guests else {}
        first = [_control(game, field, preset) for field in fields if field.name in UP_FRONT]
        others = tuple(field for field in fields if field.name not in UP_FRONT)
        silent = h.h3[_("Rulings, where the rulebook is silent")], rulings
        more = h.div(".rx-stack")[bool(others) and _controls(game, others), bool(rulings) and silent]
        return h.form(".rx-stack", on(self.start, FIELDS))[
            h.div(".rx-fields")[first[:1], against, first[1:]],
            bool(others or rulings) and h.details[h.summary[_("More")], more],
            _house_rules(game),
            row(submit(_("Start the game"))),
        ]

    def start(self, typed: Fields) -> None:
        old = up_to_date(self._library.study.game)
        rulings = {switch: typed[f"ruling:{switch}"] or setting for switch, setting in old.rulings.items()}
        house_rules = {name: _house_value(rule, typed) for name, rule in old.house_rules.items()}
        edition = self._library.next_box().edition.data()
        options = {
            name: value for field in _fields(old.Options) for name, value in _chosen(field, typed).items()
        }
        bot = typed["bots"] and one_of(typed["bots"], BOTS, "bot")
        try:
            game = engines.load(old.id, edition, rulings, house_rules)
            study = new_game(game, bot, options, self._library.study.seats.names)
        except BadInput as error:
            raise BadInput(error.plain) from None
        self.shell.go.open(study, "game")
