"""What each thing on the board is and does, and the legend."""

from engines.core.game import Game
from engines.core.language import N_, _
from engines.galaxy_trucker.flight.hits import RULES
from engines.galaxy_trucker.ship.tiles import KINDS, Tile
from engines.galaxy_trucker.table import Table
from explorer.boards.board import About, Look, Sign
from explorer.boards.drawing import BAD, GOOD, Drawing
from explorer.boards.galaxy_trucker.art import tokens
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.canvas import Canvas
from explorer.boards.galaxy_trucker.ship.panel import contents
from explorer.boards.scene import Scene, Spot

DOES = {
    "cabin": N_("It takes 2 humans before launch."),
    "cannon": N_("It counts 1 forward or ½ any other way, and shoots large meteors."),
    "double-cannon": N_("For 1 battery it counts 2 forward or 1 any other way, or shoots a large meteor."),
    "engine": N_("It counts 1 engine strength."),
    "double-engine": N_("For 1 battery it counts 2 engine strength."),
    "battery": N_("It is filled before launch, and powers doubles and shields anywhere on the ship."),
    "hold": N_("Each container holds 1 block, but no red one."),
    "special-hold": N_("Each container holds 1 block, red ones too."),
    "shield": N_("For 1 battery it stops a small meteor or light fire from the two sides that it covers."),
    "structure": N_("It only joins other tiles."),
    "brown-life-support": N_("A cabin joined to it may take a brown alien, which adds 2 to engines."),
    "purple-life-support": N_("A cabin joined to it may take a purple alien, which adds 2 to cannons."),
}
"""By kind or by part. Any other is told by its rule."""
PLACES = {
    "heap": "GT-BUILD-1",
    "pile": "GT-BUILD-9",
    "timer": "GT-BUILD-10",
    "player": "GT-END-3",
    "roll": "GT-HIT-1",
}


def _does(game: Game[Table], name: str) -> str:
    kind = KINDS[name]
    parts = (name,) if name in DOES else kind.parts
    text = " ".join(_(DOES[part]) if part in DOES else game.rules[kind.rule].text for part in parts)
    return game.rules["GT-HIT-2"].as_changed(text) if "shield" in parts else text


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _tile(game: Game[Table], tile: Tile, held: list[str]) -> About:
    load = _(", with {0}").format(", ".join(held)) if held else ""
    text = f"{_sentence(game.name('tile_in_full', tile))}{load}. {_does(game, tile.kind)}"
    return About(text, KINDS[tile.kind].rule)


def about(look: Look[Table], spot: Spot) -> About | None:
    canvas = Canvas(look, Scene(0, 0))
    table, game, bench = canvas.table, canvas.game, canvas.player.bench
    match spot.name.split(":"):
        case "square", seat, square:
            if tile := table.players[int(seat)].ship.squares.get(square):
                return _tile(game, tile, contents(canvas, int(seat), square))
            return About(spot.label, "GT-BUILD-3")
        case ["hand"] if bench.held:
            return _tile(game, bench.held.rotations[canvas.turns], [])
        case "aside", number:
            return _tile(game, bench.aside[int(number)], [])
        case "face-up", text:
            return _tile(game, Tile.parse(text), [])
        case "row", _ if table.card.id:
            return About(spot.label, table.card.rule)
        case ["card"] if table.card.id:
            return About(f"{spot.label}. {game.rules[table.card.rule].text}", table.card.rule)
        case ["card"]:
            return About(spot.label, "GT-FLIGHT-1")
        case "draw", card:
            return About(spot.label, table.box.cards[card].rule)
        case kind, *_rest if kind in PLACES:
            return About(spot.label, PLACES[kind])
    return None


def _small(text: str) -> Drawing:
    return Drawing().put(tile_art(Tile.parse(text)), scale=0.44)


def _pairs(*pairs: tuple[str, str, bool]) -> Drawing:
    """Tiles side by side, each pair marked as allowed or not."""
    row = Drawing()
    for number, (left, right, legal) in enumerate(pairs):
        x = 102 * (number - (len(pairs) - 1) / 2)
        row.put(_small(left), x - 22, -8).put(_small(right), x + 22, -8)
        row.text(x, 25, "✓" if legal else "✕", 15, GOOD if legal else BAD, bold=True)
    return row


def legend(game: Game[Table]) -> list[Sign]:
    def tile(name: str) -> Sign:
        kind = KINDS[name]
        also = {"cannon": ("GT-BUILD-7",), "engine": ("GT-BUILD-6",)}.get(name, ())
        return Sign(
            _sentence(_(kind.title)), _small(f"{name} 0000"), 50, 50, (kind.rule, *also), _does(game, name)
        )

    joins = _pairs(
        ("structure 0100", "structure 0001", True),
        ("structure 0200", "structure 0003", True),
        ("structure 0100", "structure 0002", False),
    )
    aliens = {"purple": "GT-POWER-2", "brown": "GT-POWER-1", "cyan": "KOT-CYAN-2"}
    return [
        Sign(_("Single, double and universal connectors"), joins, 310, 72, ("GT-BUILD-4",)),
        *map(tile, KINDS),
        Sign(_("Plating"), _small("structure P000"), 50, 50, ("KOT-PLATING-1",)),
        Sign(_("A human"), tokens.human(), 30, 30, ("GT-CREW-1",)),
        *(
            Sign(_("A {0} alien").format(game.name("colour", colour)), tokens.alien(colour), 30, 32, (rule,))
            for colour, rule in aliens.items()
        ),
        Sign(_("A battery token"), tokens.cell(), 30, 30, ("GT-POWER-3",)),
        *(
            Sign(_sentence(game.name("block", colour)), tokens.block(colour), 28, 28, ("GT-END-2",))
            for colour in tokens.BLOCKS
        ),
        *(
            Sign(
                _sentence(game.name("force", force)),
                Drawing().put(tokens.projectile(force), 0, 4),
                32,
                42,
                (rule,),
            )
            for force, rule in RULES.items()
        ),
        Sign(_("A rocket on the flight track"), tokens.rocket(0), 34, 30, ("GT-DAYS-1",)),
    ]
