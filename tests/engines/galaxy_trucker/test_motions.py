"""The pieces that events move, and the places at which moves are made."""

from engines.core.phrases import Motion
from engines.galaxy_trucker import Tile
from tests.engines.galaxy_trucker.tables import GAME, flight, hit_by, play, trucker


def motions(state):
    return [motion for event in state.events for motion in event.motions]


def paths(state):
    return [(motion.piece, *motion.path) for motion in motions(state)]


def places(state):
    return {str(move): list(state.places(move)) for move in state.moves()}


def test_a_shot_comes_down_its_line_and_what_it_cuts_off_falls():
    hit = hit_by("heavy front", trucker("7,8 hold; 7,9 hold")).play("roll 8")
    assert paths(hit) == [("shot", "edge:0:front:8", "square:0:7,8"), ("tile", "square:0:7,8", "player:0")]
    fallen = hit.play("keep 7,7")
    assert motions(fallen) == [
        Motion("tile", ("square:0:7,9", "player:0"), 0, Tile.parse("hold 3333")),
        Motion("shot", ("edge:1:front:8", "edge:1:rear:8"), face="heavy"),
    ]


def test_a_shielded_meteor_reaches_the_ship_and_a_battery_leaves():
    asked = hit_by("small right", trucker("6,7 shield; 7,6 battery"), trucker(flying=False)).play("roll 7")
    assert places(asked) == {"shield": ["square:0:6,7"], "brace": []}
    assert paths(asked.play("shield")) == [
        ("meteor", "edge:0:right:7", "square:0:7,7"),
        ("battery", "square:0:7,6", "player:0"),
    ]


def test_a_rocket_passes_every_space_and_goes_round_the_track():
    """Two engines take the second ship from day 22 past the leader on 23 to day 25, which is space 1 of 24."""
    state = flight("open-space-1a", trucker(at=23), trucker("7,6 engine; 7,8 engine", at=22))
    assert motions(state) == [Motion("rocket", ("space:22", "space:23", "space:0", "space:1"), 1)]


def test_a_tile_goes_from_the_heap_to_the_hand_to_the_ship():
    tile = GAME.box.tiles[0]
    held = play(GAME.new(), "take", f"draw {tile}")
    assert motions(held) == [Motion("tile", ("heap", "hand"), 0, tile)]
    move = next(move for move in held.moves() if move.verb == "place" and move.args[1] == 90)
    welded = Motion("tile", ("hand", f"square:0:{move.args[0]}"), 0, tile.rotations[1])
    assert motions(held.play(move)) == [welded]


def test_only_the_guns_in_range_are_the_places_of_a_defence():
    guns = trucker("6,7 double-cannon; 7,8 double-cannon; 7,6 battery")
    asked = hit_by("large front", guns).play("roll 8")
    assert places(asked)["shoot 7,8"] == ["square:0:7,8"]
    assert GAME.guide.intended_move(asked, "square:0:7,7") == ""


def test_a_square_that_offers_no_move_means_the_same_move_there():
    asked = flight("slavers-1", trucker("7,6 cabin; 7,8 cabin; 8,7 hold"))
    assert asked.why_not(GAME.guide.intended_move(asked, "square:0:8,7")).reason == "There is no crew at 8,7."
    assert paths(asked.play("lose 7,6")) == [("human", "square:0:7,6", "player:0")]
