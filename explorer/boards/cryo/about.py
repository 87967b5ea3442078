"""What each thing on the board is and does, and the legend. A spot's label holds only what may be seen."""

from engines.core.game import Game
from engines.core.language import N_, _
from engines.cryo.components.box import LAUNCH, SABOTAGE, SUNSET
from engines.cryo.recall.platform import RULES
from engines.cryo.table import Table
from explorer.boards.board import About, Look, Sign
from explorer.boards.cryo import art
from explorer.boards.cryo.table import caves
from explorer.boards.cryo.table.ship import ACTIONS, action_art
from explorer.boards.drawing import DIM, GOOD, Drawing
from explorer.boards.scene import Spot

DOES = {
    "dock": (N_("A drone that comes here performs one of the actions joined to it."), "CRYO-DEPLOY-4"),
    "action": (N_("Take the top tile for its benefit, or for a slot of your platform."), "CRYO-TILE-1"),
    "chamber": (N_("Pods sleep here until they are woken, or destroyed by sabotage."), "CRYO-STASIS-1"),
    "salvage": (N_("A pod here earns this material at each of its owner's recalls."), "CRYO-RECALL-4"),
    "cavern": (N_("Each pod here scores 2, and the two largest groups score the cavern."), "CRYO-SCORE-5"),
    "tunnel": (N_("A launch pays the energy from the surface to here."), "CRYO-LAUNCH-4"),
    "deck": (N_("A card icon lets you draw one, or play one from your hand."), "CRYO-CARD-2"),
    "slot": (N_("A tile above the arrow is a cost, and one below it a benefit."), "CRYO-RETURN-4"),
    "hand": (N_("Each card has four uses, and serves for one."), "CRYO-CARD-1"),
    "track": (N_("Each recall uses up one token."), "CRYO-INCIDENT-3"),
}
TOKENS = {SABOTAGE: "CRYO-SABOTAGE-1", SUNSET: "CRYO-SUNSET-1", "": "CRYO-INCIDENT-3"}
ICONS = {
    "crystal": (N_("Crystal"), ("CRYO-ENERGY-1", "CRYO-RES-1")),
    "organic": (N_("Organic"), ("CRYO-STASIS-1", "CRYO-RES-1")),
    "tech": (N_("Tech"), ("CRYO-RESEARCH-1", "CRYO-RES-1")),
    "nanite": (N_("Nanite"), ("CRYO-RES-2", "CRYO-RES-1")),
    "energy": (N_("Energy"), ("CRYO-RES-3",)),
    "card": (N_("Card"), ("CRYO-CARD-2", "CRYO-CARD-3")),
}


def about(look: Look[Table], spot: Spot) -> About | None:
    table, rules, label = look.state.table, look.state.game.rules, spot.label.rstrip(".")

    def by_rule(rule: str) -> About:
        return About(f"{label}. {rules[rule].text}", rule)

    match spot.name.split(":"):
        case "hand", _seat, card, use:
            rule = rules[getattr(table.box.cards[card], f"{use}_rule")]
            return About(_("A card in hand: {0}. {1}").format(rule.title, rule.text), rule.id)
        case "dock", dock if dock == LAUNCH:
            return by_rule("CRYO-LAUNCH-2")
        case "dock", dock if dock in table.damaged:
            return About(spot.label, "CRYO-DEPLOY-3")
        case "action", site if (kind := table.box.sites[site].kind) != "resource":
            return About(spot.label, ACTIONS[kind][3])
        case "incident", section:
            return by_rule(TOKENS.get(table.incidents[int(section) - 1] or "", "CRYO-LOOT-1"))
        case "cavern", name if not next(each.face_up for each in table.caverns if each.name == name):
            return by_rule("CRYO-SCOUT-1")
        case "chamber", chamber if chamber in table.sabotaged:
            return by_rule("CRYO-SABOTAGE-2")
        case "stock", _seat, track:
            return by_rule({"energy": "CRYO-RES-3", "nanites": "CRYO-RES-2"}.get(track, "CRYO-RES-1"))
        case "bay" | "machine", _seat, machine:
            return About(spot.label, RULES[machine])
        case "cavern", _name:
            text, cited = DOES["cavern"]
            return About(look.state.game.rules["CRYO-SCORE-1"].as_changed(f"{label}. {_(text)}"), cited)
        case kind, *_rest if kind in DOES:
            return About(f"{label}. {_(DOES[kind][0])}", DOES[kind][1])
    return None


def _reach() -> Drawing:
    """A drone, the four actions that it may choose from, and the diagonals that it may not."""
    picture = Drawing()
    for x in (-1, 0, 1):
        for y in (-1, 0, 1):
            if x and y:
                picture.text(30 * x, 28 * y, "×", 14, DIM)
            elif x or y:
                picture.rect(30 * x - 11, 28 * y - 10, 22, 20, art.WELL, GOOD, 2, 4)
    return picture.put(art.drone(0))


def _route() -> Drawing:
    way = Drawing().line([(-92, 0), (40, 0)], DIM, 3).line([(-92, -14), (-92, 14)], art.ICE, 4)
    for x, energy in ((-62, 1), (10, 2)):
        way.put(caves.gate_art(energy), x, 0).circle(x + 36, 0, 14, art.WELL, art.ICE, 1.5)
    return way.text(80, 0, "= 3", 14, art.COLOURS["energy"], bold=True)


def legend(game: Game[Table]) -> list[Sign]:
    def named(rule: str, picture: Drawing, w: float, h: float, *also: str) -> Sign:
        return Sign(game.rules[rule].title, picture, w, h, (rule, *also))

    return [
        *(Sign(_(name), art.icon(icon), 24, 24, rules) for icon, (name, rules) in ICONS.items()),
        Sign(_("Both"), art.tile("crystal+tech", 44, 30), 52, 38, ("CRYO-TILE-4", "CRYO-TILE-1")),
        Sign(_("One of the two"), art.tile("crystal/tech", 44, 30), 52, 38, ("CRYO-TILE-4", "CRYO-RETURN-5")),
        named("CRYO-CORE-4", art.drone(0), 36, 36, "CRYO-TURN-2"),
        named(
            "CRYO-CORE-5", Drawing().put(art.pod(0, "2"), -10).put(art.capsule(), 11), 44, 28, "CRYO-SCORE-1"
        ),
        named("CRYO-SETUP-7", art.damage(), 32, 30, "CRYO-DEPLOY-3"),
        *(
            Sign(_(name), action_art(kind), 50, 50, (rule,))
            for kind, (name, _in, _out, rule) in ACTIONS.items()
        ),
        named("CRYO-SABOTAGE-2", art.token(SABOTAGE), 60, 36, "CRYO-SABOTAGE-1"),
        named("CRYO-LOOT-1", art.token("tech"), 60, 36),
        named("CRYO-SUNSET-1", art.token(SUNSET), 60, 36, "CRYO-END-1"),
        *(
            named(f"CRYO-{use.upper()}-1", art.use_sign(use), 24, 24, "CRYO-CARD-1")
            for use in ("upgrade", "mission", "vehicle")
        ),
        named("CRYO-DEPLOY-4", _reach(), 96, 88),
        named("CRYO-LAUNCH-4", _route(), 204, 40),
        named("CRYO-SCORE-5", caves.example_cavern(), 104, 78, "CRYO-LAUNCH-6"),
    ]
