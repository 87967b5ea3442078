"""A position's data, or a seat's view of it, in players' words."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from engines.core.facts import Facts, of
from engines.core.language import N_, _
from engines.core.phrases import Namer
from engines.cryo.components.goods import TRACKS
from engines.cryo.formats.hidden import HIDDEN

Names = Callable[[str, Iterable[Any]], list[str]]
_TRACKS = (N_("crystals"), N_("organics"), N_("tech"), N_("nanites"), N_("energy"))
_LISTS = {
    "hand": (N_("hand"), "card"),
    "vehicles": (N_("vehicles"), "card"),
    "upgrades": (N_("upgrades"), "upgrade"),
    "missions": (N_("missions"), "mission"),
    "incidents": (N_("incident tokens"), "token"),
    "deployed": (N_("drones on the ship"), "dock"),
    "home": (N_("drones on the platform"), "machine"),
}
_PILES = {"early": N_("Early incident tokens, unseen"), "late": N_("Late incident tokens, unseen")}


def facts(name: Namer, data: Mapping[str, Any]) -> Facts:
    def named(kind: str, value: Any) -> str:
        return _("unseen") if value == HIDDEN else "" if value == "" else name(kind, value)

    def names(kind: str, values: Iterable[Any]) -> list[str]:
        return [named(kind, value) for value in values]

    found: Facts = {}
    for seat, player in enumerate(data["players"]):
        found |= of(name("seat", seat), _of_player(named, names, player))
        for space, cavern in data["caverns"].items():
            found |= of(name("seat", seat), {_("pods in cavern {0}").format(space): cavern["pods"][seat]})
    for space, tile in data["face_down"].items():
        found[_("Cavern {0}, face down").format(space)] = named("face", tile)
    for space, cavern in data["caverns"].items():
        face = _("{0}: costs {1}, scores {2} and {3}")
        found[_("Cavern {0}").format(space)] = face.format(
            cavern["tile"], name("goods", cavern["cost"]), *cavern["points"]
        )
    for space, stack in data["spaces"].items():
        tiles: Facts = {_("top tile"): named("face", stack["top"]), _("tiles beneath"): stack["below"]}
        found |= of(name("site", space), tiles)
    for section, token in enumerate(data["incidents"], 1):
        found[_("Incident in {0}").format(name("section", section))] = named("token", token)
    for pile, faces in data["unseen"].items():
        title = (
            _(_PILES[pile])
            if pile in _PILES
            else _("Tiles of {0}, unseen").format(name("section", int(pile)))
        )
        found[title] = names("face", faces)
    found |= {name("salvage", space): name("seat", seat) for space, seat in data["salvage"].items()}
    return found | {
        _("Tokens above the sunset"): data["track"],
        _("Damaged docks"): names("dock", data["damaged"]),
        _("Sabotaged chambers"): names("chamber", data["sabotaged"]),
        _("Discards"): names("card", data["discard"]),
        _("Deck"): names("card", data["deck"]),
        _("Whose turn"): name("seat", data["turn"]),
        _("Scrapped on this turn"): data["scrapped"],
        _("Game over"): data["over"],
    }


def _of_player(named: Namer, names: Names, player: Mapping[str, Any]) -> Facts:
    return {
        **{_(title): player[track] for track, title in zip(TRACKS, _TRACKS, strict=True)},
        _("pods awake"): player["pods"],
        _("pods destroyed"): player["destroyed"],
        **{_("pods in {0}").format(named("chamber", at)): pods for at, pods in player["stasis"].items()},
        **{_(title): names(kind, player[field]) for field, (title, kind) in _LISTS.items()},
        **{named("slot", slot): named("face", tile) for slot, tile in player["slots"].items()},
    }
