"""The game's words for its things and its moves."""

from collections import Counter
from typing import Any

from engines.core.language import N_, _, given_name
from engines.core.phrases import listed
from engines.galaxy_trucker.box import NUMERALS, Box
from engines.galaxy_trucker.cards import Term
from engines.galaxy_trucker.ship.squares import FRONT, REAR, SIDE_WORDS, SIDES
from engines.galaxy_trucker.ship.tiles import KINDS, Tile

SEATS = (N_("Amber"), N_("Sky"), N_("Mint"), N_("Rose"))
WORDS: dict[str, dict[str, str]] = {
    "side": dict(zip(SIDES, SIDE_WORDS, strict=True)),
    "contest": {"crew": N_("crew"), "engines": N_("engines"), "cannons": N_("cannons")},
    "force": {
        "small": N_("a small meteor"),
        "large": N_("a large meteor"),
        "light": N_("light fire"),
        "heavy": N_("heavy fire"),
    },
    "colour": {
        "red": N_("red"),
        "yellow": N_("yellow"),
        "green": N_("green"),
        "blue": N_("blue"),
        "purple": N_("purple"),
        "brown": N_("brown"),
        "cyan": N_("cyan"),
    },
}
_COUNTED = {
    "days": (N_("1 day"), N_("{0} days")),
    "crew": (N_("1 crew"), N_("{0} crew")),
    "goods": (N_("1 block"), N_("{0} blocks")),
    "batteries": (N_("1 battery"), N_("{0} batteries")),
    "credits": (N_("1 credit"), N_("{0} credits")),
}
_SIDE_KINDS = {"1": N_("single"), "2": N_("double"), "3": N_("universal"), "P": N_("plated")}
MOVES = {
    "take": N_("Take a face-down tile"),
    "pick": N_("Take the face-up {0:tile_in_full}"),
    "fetch": N_("Pick up the {0:tile} that was set aside"),
    "place": N_("Add it at {0}, turned {1}°"),
    "return": N_("Return it face up"),
    "aside": N_("Set it aside"),
    "lift": N_("Lift the last tile again"),
    "look": N_("Look through pile {0}"),
    "complete": N_("Let the builder complete the ship"),
    "finish": N_("Finish, in starting place {0}"),
    "flip": N_("Turn the timer"),
    "timeout": N_("The timer runs out"),
    "wait": N_("Let the others build"),
    "cut-in": N_("{0:seat} acts next"),
    "remove": N_("Give up the tile at {0}"),
    "alien": N_("Take a {0:colour} alien at {1}"),
    "done": N_("Done"),
    "fly": N_("Fly on"),
    "give-up": N_("Give up"),
    "power": N_("Power {0}"),
    "declare": N_("Declare"),
    "pay": N_("Pay a battery from {0}"),
    "lose": N_("Lose crew at {0}"),
    "load": N_("Load {0:block} into {1}"),
    "unload": N_("Take {0:block} out of {1}"),
    "drop": N_("Hand over {0:block} from {1}"),
    "land": N_("Land on planet {0}"),
    "accept": N_("Accept"),
    "pass": N_("Pass"),
    "shield": N_("Raise the shield"),
    "shoot": N_("Shoot the meteor headed for {0}"),
    "brace": N_("Take the hit"),
    "keep": N_("Keep the piece with {0}"),
    "give": N_("Hand {0:title} to {1:player}"),
    "roll": N_("Roll {0}"),
    "draw": N_("Draw {0}"),
    "level": N_("A level {0:level} card"),
    "tile": N_("A {0} tile"),
    "fleet": N_("Lot {0}"),
}


def _halves(halves: int) -> str:
    whole, half = divmod(abs(halves), 2)
    return ("−" if halves < 0 else "") + (str(whole) if whole or not half else "") + ("½" if half else "")


def _term(box: Box, term: Term) -> str:
    if term.hits:
        says = _("{0} from the {1}")
        return listed(
            [says.format(name(box, "force", force), name(box, "side", side)) for force, side in term.hits]
        )
    if term.blocks:
        return _("goods ({0})").format(", ".join(name(box, "colour", block) for block in term.blocks))
    return (
        _(_COUNTED[term.kind][term.count != 1]).format(term.count) if term.kind in _COUNTED else _("nothing")
    )


def _blocks(box: Box, colour: str, count: int) -> str:
    if count == 1:
        return name(box, "block", colour)
    return _("{0} {1} blocks").format(count, name(box, "colour", colour))


def _line(box: Box, side: int, line: int, board: str) -> str:
    rolls = "-".join(map(str, box.hulls[board].rolls(line)))
    return (_("column {0}") if side in (FRONT, REAR) else _("row {0}")).format(rolls)


def _in_full(box: Box, tile: Tile) -> str:
    sides = [
        f"{_(_SIDE_KINDS[kind])} {_(side)}"
        for kind, side in zip(tile.sides, SIDES, strict=True)
        if kind != "0"
    ]
    kind, _sides, *more = str(tile).split()
    extras = [
        _("for {0}").format(word) if word.isdigit() else _("facing {0}").format(_(word)) for word in more
    ]
    return " ".join([_(KINDS[kind].title), *extras, f"({', '.join(sides)})"])


def name(box: Box, kind: str, value: Any) -> str:
    match kind:
        case "seat":
            return given_name(value) or _(SEATS[value])
        case "player":  # As moves count them, from 1.
            return name(box, "seat", value - 1)
        case "tile":
            return _(KINDS[value.kind].title)
        case "kind":
            return _(KINDS[value].title)
        case "tile_in_full":
            return _in_full(box, value)
        case "block":
            return _("a {0} block").format(name(box, "colour", value))
        case "blocks":
            return listed([_blocks(box, colour, count) for colour, count in Counter(value).items()])
        case "halves":
            return _halves(value)
        case "level":
            return NUMERALS[value]
        case "term":
            return _term(box, value)
        case "line":
            return _line(box, *value)
        case "card":
            return f"{_(box.card_types[box.cards[value].type][0])} {value.rpartition('-')[2]}"
    return _(WORDS[kind][value]) if kind in WORDS else str(value)
