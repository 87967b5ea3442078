"""Under the ship: buttons for the moves that are not a place on it."""

from msgspec.structs import replace

from engines.core.language import N_, _
from engines.core.steps import CHANCE
from engines.galaxy_trucker.analysis.habits import habitual_line, moves_for_plan
from engines.galaxy_trucker.flight.batteries import PayBatteries, uses_left
from engines.galaxy_trucker.flight.giving_up import FlyOn
from engines.galaxy_trucker.flight.goods import Load
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.table import DONE
from explorer.boards.drawing import Drawing
from explorer.boards.galaxy_trucker.art import tokens
from explorer.boards.galaxy_trucker.art.ships import draw_power
from explorer.boards.galaxy_trucker.canvas import Buttons, Canvas
from explorer.boards.galaxy_trucker.flight.adventure import flying_on
from explorer.boards.galaxy_trucker.flight.threats import draw_dice
from explorer.boards.galaxy_trucker.grid import Grid
from explorer.boards.galaxy_trucker.ship.clicks import block_in_hand, moves_at
from explorer.boards.scene import Draw, Play, Select

IN_THE_SHIPYARD = ("aside", "return", "timeout")
"""The moves whose buttons are there, and not under the ship."""
ALSO_BUTTONS = ("lift", "flip", "shield", "boost-shield", "shoot")
"""The moves that get a button although they have a place to click."""
QUIET = ("give-up", "wait", "lift", "finish")
CHORES: dict[type, str] = {Load: N_("Load the most valuable"), PayBatteries: N_("Pay from any")}


def _plans(canvas: Canvas, grid: Grid, buttons: Buttons, step: Declare) -> None:
    """The best strength for each number of batteries, at one click."""
    player = canvas.player
    for plan in dict.fromkeys(player.ship.plans(step.drive)[1 : uses_left(player) + 1]):
        if plan.powered and (line := moves_for_plan(step, plan)) and len(line) > 1:
            planned = replace(step, powered=plan.powered, boosts=plan.boosts)
            if not planned.moves(canvas.table):  # With no choice left, it declares itself.
                line.pop()
            preview, cost = Drawing(), len(plan.powered)
            draw_power(preview, grid, player.ship, plan.powered, plan.boosts)
            halves = planned.strength(player)
            text = f"{cost} → {canvas.game.name('halves', halves)}"
            label = canvas.game.say(
                N_("Declare {0:halves}, the best for {1:#battery|batteries}"), halves, cost
            )
            buttons.add(
                f"plan:{cost}", text, Play(*line), lit=True, icon=tokens.cell(), label=label, preview=preview
            )


def _dock(canvas: Canvas, buttons: Buttons, step: Load) -> None:
    held = block_in_hand(canvas)
    for colour in dict.fromkeys(step.dock):
        text, label = f"×{step.dock.count(colour)}", canvas.game.say(N_("Load {0:block}"), colour)
        buttons.add(
            f"dock:{colour}",
            text,
            Select(block=colour),
            on=colour == held,
            icon=tokens.block(colour),
            label=label,
        )
    if "unload" in canvas.moves:
        buttons.add("unload", _("Take blocks out"), Select(block="unload"), on=not held)


def _text(canvas: Canvas, verb: str, default: str, *args: int) -> str:
    step, say = canvas.step, canvas.game.say
    if isinstance(step, Declare) and verb == "declare":
        player = canvas.table.players[step.seat]
        return say(N_("Declare {0:halves}"), step.strength(player))
    if isinstance(step, Load) and step.dock:
        return _("Leave the rest")
    if isinstance(step, FlyOn):
        return say(N_("{0:seat} flies on") if verb == "fly" else N_("{0:seat} gives up"), step.seat)
    if step and verb == "reward":
        return say(N_("Take {0:term}"), canvas.table.card.lines[step.row - 1].rewards[args[0] - 1])
    return say(N_("Finish: place {0}"), *args) if verb == "finish" else default


def _has_buttons(canvas: Canvas, verb: str) -> bool:
    placed = canvas.state.places(canvas.moves[verb][0])
    return verb in ALSO_BUTTONS or not (placed or verb in IN_THE_SHIPYARD)


def _is_offered(canvas: Canvas, verb: str) -> bool:
    """In a game, a stray tap must not finish a ship that has not been begun. The list of moves still has that."""
    unbegun = len(canvas.player.ship.squares) < 2 and "take" in canvas.moves and not canvas.choosing_draws
    return verb not in canvas.withheld and not (verb == "finish" and unbegun)


def _hint(canvas: Canvas) -> str:
    if canvas.state.actor == CHANCE:
        return ""
    if "remove" in canvas.moves:
        return _("Tap a tile of the ship to give it up.")
    if "place" in canvas.moves:
        return _("Tap a lit square. Where ↻ shows, turn the tile first.")
    if canvas.moves.keys() & {"take", "pick"}:
        return _("Tap the heap or a face-up tile.") if "take" in canvas.moves else _("Tap a face-up tile.")
    if canvas.moves.keys() & {"land", "stop"}:
        return _("Tap a lit row of the card.")
    on_ship = any(not _has_buttons(canvas, verb) and verb not in IN_THE_SHIPYARD for verb in canvas.moves)
    return _("Lit tiles of the ship can be tapped.") if on_ship and canvas.table.phase != "building" else ""


def draw_actions(canvas: Canvas, grid: Grid, x: float, y: float, w: float) -> float:
    """Gives the bottom edge."""
    state, step, buttons = canvas.state, canvas.step, Buttons(canvas.scene, x, y, w)
    if canvas.resting:
        return y
    if "roll" in canvas.moves:
        return draw_dice(canvas, grid, x, y, w)
    if state.actor == CHANCE and step:
        buttons.add("luck", _("Draw at random"), Draw(), on=True)
    forced = canvas.choosing_draws and len(state.moves()) <= 12
    if not step or state.actor in canvas.bots or (state.actor == CHANCE and not forced):
        return buttons.bottom
    if len(line := flying_on(canvas)) > 1:
        buttons.add("next", _("All fly on: next card"), Play(*line), on=True)
    if state.actor != CHANCE and not canvas.acting:
        text = canvas.game.say(N_("Show {0:seat}, who must decide"), state.actor)
        buttons.add("show", text, Select(shown=state.actor))
        return buttons.bottom
    chosen = moves_at(canvas, canvas.picked.get("square", ""))
    for move in chosen:
        buttons.add(str(move), canvas.game.describe(state, move), Play(move), lit=True)
    if chosen:
        buttons.add("cancel", _("Back"), Select(square=None))
        return buttons.bottom
    if isinstance(step, Load):
        _dock(canvas, buttons, step)
    if type(step) in CHORES and canvas.aided and (line := habitual_line(state)) != [DONE]:
        buttons.add("routine", _(CHORES[type(step)]), Play(*line), lit=True)
    for verb, moves in canvas.moves.items():
        for move in moves if _has_buttons(canvas, verb) and _is_offered(canvas, verb) else ():
            text = _text(canvas, verb, canvas.game.describe(state, move), *move.args)
            buttons.add(str(move), text, Play(move), lit=verb not in QUIET)
    if canvas.compact and canvas.choosing_draws and canvas.legal("timeout"):
        buttons.add("timeout", _("Run it out"), Play("timeout"))
    if isinstance(step, Declare) and canvas.aided:
        _plans(canvas, grid, buttons, step)
    if hint := _hint(canvas):
        buttons.note(hint)
    return max(buttons.bottom, y + 41)
