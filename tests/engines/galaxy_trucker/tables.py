"""Short ways to write ships and flights.

A ship is written "7,6 double-cannon left; 8,7 engine", around a starting cabin at 7,7. A tile whose sides are
left out has universal connectors everywhere but at its barrel and its exhaust. Flights are of level II unless
a test says otherwise: 24 spaces, with the ships on days 6, 3, 1 and 0.
"""

import re

import engines
from engines.galaxy_trucker import Ship, Tile

GAME = engines.load("galaxy-trucker")


def tiles(text=""):
    found = {"7,7": "start-cabin 3333"}
    for entry in filter(str.strip, text.split(";")):
        square, kind, *rest = entry.split()
        if not rest or not re.fullmatch("[0-3P]{4}", rest[0]):
            plain = Tile.parse(" ".join([kind, "3333", *rest]))
            rest.insert(
                0, "".join("0" if side in (plain.barrel, plain.exhaust) else "3" for side in range(4))
            )
        found[square] = " ".join([kind, *rest])
    return found


def ship(text="", board="II"):
    return Ship.parse(tiles(text), board)


def trucker(text="", **fields):
    return {"ship": tiles(text), "humans": "full", "batteries": "full", "sleepers": "full", **fields}


def flight(card, *players, game=GAME, **table):
    """The card has just been turned up. A missing second player flies a lone starting cabin."""
    level = {} if "board" in table else {"level": 2}
    players = [*players, trucker()][: max(len(players), 2)]
    state = game.position({**level, "deck": [1, 1], "card": card, "players": players, **table})
    assert not [problem.reason for each in state.table.players for problem in each.ship.tile_problems]
    return state


def arrival(*players, **table):
    """The last card has been resolved."""
    return flight("", *players, **{"deck": [], "phase": "flight", **table})


def launch(*players, **table):
    return flight("", *({"ship": tiles(text)} for text in players), phase="launch", **table)


def with_card(name, table="cards", **fields):
    """The game with one card's values changed, as in an owner's box."""
    return engines.load("galaxy-trucker", edition={"values": {table: {name: fields}}})


def hit_by(hits, *players, **table):
    """A card with just these meteors or shots, for everyone."""
    return flight("meteor-swarm-1a", *players, game=with_card("meteor-swarm-1a", penalty=hits), **table)


def play(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def rolls(state, *numbers):
    return play(state, *(f"roll {number}" for number in numbers))


def moves(state):
    return {str(move) for move in state.moves()}


def refusal(state, move):
    return state.why_not(move).rule


def seat(state, number=0):
    return state.table.players[number]


def days(state):
    return [player.at for player in state.table.players]


def crews(state):
    return [player.crew for player in state.table.players]


def flying(state):
    return [player.flying for player in state.table.players]


def gone(before, after, number=0):
    return set(seat(before, number).ship.squares) - set(seat(after, number).ship.squares)


def resolved(state):
    return not state.table.card.id


def told(state):
    return " ".join(event.text for event in state.events)
