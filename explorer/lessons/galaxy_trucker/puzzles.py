"""Find the building mistakes, and reach a strength with the batteries at hand."""

from functools import partial
from itertools import combinations
from random import Random
from typing import Any

import engines
from engines.galaxy_trucker import Ship, build_ship
from engines.galaxy_trucker.analysis.habits import moves_for_plan
from engines.galaxy_trucker.cards import ENEMIES
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.ship.squares import CENTRE
from explorer.lessons.courses import Puzzle
from explorer.lessons.goals import Goal
from explorer.lessons.lesson import Step


def _game() -> Any:
    return engines.load("galaxy-trucker")


def _fewest_to_remove(ship: Ship, turned: list[str]) -> tuple[str, ...]:
    """Taking the turned tiles off is one cure, but one tile between two mistakes may be a cheaper one."""
    for count in range(1, len(turned)):
        for squares in combinations(ship.squares, count):
            if not (rest := ship.minus(squares)).tile_problems and not rest.problems():
                return squares
    return tuple(turned)


def _mistakes(luck: Random) -> Step:
    box, level = _game().box, luck.choice((1, 2))
    while True:
        sound = build_ship(box.hulls["I" * level], box.tiles, luck.randrange, tries=1)
        ship, turned = sound, luck.sample(sorted(sound.squares.keys() - {CENTRE}), luck.choice((2, 3)))
        for square in turned:
            ship = ship.plus(square, luck.choice(sound.squares[square].rotations[1:]))
        if not ship.problems() or ship.minus(turned).problems():
            continue
        cure = _fewest_to_remove(ship, turned)
        if len(cure) > 1:
            return Step(
                f"This ship breaks the building rules. Click the {len(cure)} tiles that must go to make it legal.",
                position={"level": level, "phase": "launch", "players": [{"ship": ship.texts()}, {}]},
                goal=Goal(rules=["GT-CREW-1"], position={"players.0.lost": len(cure)}),
                solution=[f"remove {square}" for square in cure],
                hint=f"Check every join, exhaust and barrel. One of the tiles is in row {cure[0].split(',')[0]}.",
                done="The ship is legal, and still in one piece.",
                unaided=True,
            )


def _strength(luck: Random, boosted: bool) -> Step:
    game = _game()
    box = game.box
    boosters = [tile for tile in box.new_tiles if boosted and tile.kind == "cannon-booster"]
    enemies = [card for card in box.base_cards.values() if card.type in ENEMIES]
    while True:
        tiles = [*luck.sample(box.tiles, len(box.tiles) // 3), *boosters]
        ship = build_ship(box.hulls["II"], tiles, luck.randrange, tries=1)
        plans, stores = ship.plans("cannon"), ship.working("battery")
        batteries = min(luck.choice((2, 3)), len(ship.powerable("cannon")) - 1, len(plans) - 1)
        stores = [square for square in stores if ship.squares[square].capacity >= batteries]
        if batteries < 2 or not stores or (boosted and ship.unwired):
            continue
        plan = plans[batteries]
        beaten = [card for card in enemies if 2 * card.strength < plan.halves]
        worths = {mount.halves for mount in ship.mounts("cannon").values() if mount.double}
        if not beaten or not (len(plan.boosts) > 1 if boosted else len(worths) > 1):
            continue
        player = {"ship": ship.texts(), "humans": "full", "batteries": {stores[0]: batteries}}
        card = max(beaten, key=lambda card: card.strength)
        position = {"level": 2, "card": card.id, "players": [player, {"humans": "full"}]}
        state, solution = game.position(position), []
        for move in moves_for_plan(Declare(0, "cannon"), plan) or ():
            if isinstance(state.pending[0], Declare):  # With nothing left to add, it declares itself.
                state = state.play(move)
                solution.append(str(move))
        strength = game.name("halves", plan.halves)
        return Step(
            f"You have {batteries} batteries. Reach cannon strength {strength}.",
            position=position,
            goal=Goal(says=[f"declares cannon strength {strength}."], until=["GT-POWER-2"]),
            solution=solution,
            within=4 * batteries + 1,
            hint=f"Power the tile at {plan.powered[0]}.",
            done=f"No other use of {batteries} batteries gives more.",
            unaided=True,
        )


PUZZLES = {
    "mistakes": Puzzle("Find the building mistakes", "launch", _mistakes),
    "strength": Puzzle("Reach this strength", "enemies", partial(_strength, boosted=False)),
    "boosters": Puzzle("Reach this strength with boosters", "boosters", partial(_strength, boosted=True)),
}
