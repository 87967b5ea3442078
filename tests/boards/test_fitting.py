"""Every board fits the rooms that a page gives it, and keeps the rest one tap away."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import inf

import pytest

import engines
from explorer.analysis.bots import choose
from explorer.boards.annotation import centre, placed_marks, pointer_paths
from explorer.boards.board import Look, board_for
from explorer.boards.scene import Draw, Play
from explorer.boards.views import VIEW_BUTTON, in_view_of

PHONE, LESSON, LAPTOP = (390, 580), (390, 500), (980, 630)
ROOMS = [PHONE, LESSON, (390, 330), (560, 385), (690, 630), LAPTOP, (1500, 940), (195, 580)]
GAMES = {
    "two ships": ("junk-orbit", {"players": 2}),
    "five ships": ("junk-orbit", {"players": 5}),
    "two crews": ("cryo", {"players": 2}),
    "four crews": ("cryo", {"players": 4}),
    "first flight": ("galaxy-trucker", {"level": 1}),
    "long ships": ("galaxy-trucker", {"level": 3, "players": 4, "ship": "IIIA"}),
}


@cache
def played(title):
    name, options = GAMES[title]
    states, luck = [engines.load(name).new(**options)], random.Random(3)
    while (state := states[-1]).actor is not None:
        states.append(state.play(choose(state, "greedy", luck)))
    return states


def decisions(title):
    """One of each kind, and the end."""
    kinds = {state.prompt.rule if state.pending else "": state for state in played(title)}
    return list(kinds.values())


def draw(look):
    return board_for(look.state.game.id).draw(look)


def tapped(look, name):
    return replace(look, picked={**look.picked, **draw(look).spots[name].action.picked})


def moves_lit(spots):
    return {spot.action.moves for spot in spots if spot.lit and isinstance(spot.action, Play)}


@pytest.mark.parametrize("title", GAMES)
def test_every_view_has_the_shape_of_its_room_and_holds_its_spots(title):
    for number, state in enumerate(decisions(title)):
        for room in ROOMS[number % 2 :: 2]:
            look = Look(state, room=room, editing=number % 5 == 4)
            first = draw(look)
            views = [draw(tapped(look, name)) for name in first.spots if name.startswith(VIEW_BUTTON)]
            for scene in views or [first]:
                zoom = min(room[0] / scene.width, room[1] / scene.height)
                assert zoom * scene.width > 0.75 * room[0] and zoom * scene.height > 0.9 * room[1]
                for name, spot in scene.spots.items():
                    x, y, w, h = spot.box
                    assert -1 <= x <= scene.width - w + 1 and -1 <= y <= scene.height - h + 1, (room, name)


@pytest.mark.parametrize("title", GAMES)
def test_on_a_phone_every_lit_move_is_in_view_or_behind_a_lit_button(title):
    for state in decisions(title):
        look = Look(state, room=PHONE, focus=max(state.actor or 0, 0))
        scene = draw(look)
        found = moves_lit(scene.spots.values())
        for button in set(scene.elsewhere.values()):
            behind = draw(tapped(look, button))
            hidden = [behind.spots[name] for name, way in scene.elsewhere.items() if way == button]
            assert scene.spots[button].lit == any(spot.lit for spot in hidden)
            found |= moves_lit(hidden)
        assert found >= moves_lit(draw(replace(look, room=None)).spots.values())


@pytest.mark.parametrize("title", GAMES)
@pytest.mark.parametrize("room", [PHONE, LESSON, (560, 385)])
def test_what_a_decision_asks_for_is_in_view(title, room):
    for state in decisions(title):
        if state.actor not in (None, engines.CHANCE):
            spots = draw(Look(state, state.actor, room)).spots
            offered = [spot for name, spot in spots.items() if spot.lit and not name.startswith(VIEW_BUTTON)]
            building = getattr(state.table, "phase", "") == "building"
            assert offered or (building and "heap" in spots), state.prompt.text


@pytest.mark.parametrize("title", ["two ships", "five ships"])
@pytest.mark.parametrize("room", ROOMS)
def test_no_city_covers_the_name_of_another(title, room):
    spots = draw(Look(played(title)[-1], room=room)).spots
    cities = [centre(spot) for name, spot in spots.items() if name.startswith("city:")]
    assert len(cities) == len(played(title)[-1].table.orbits.cities)
    for (x0, y0), (x1, y1) in combinations(cities, 2):
        assert abs(x0 - x1) >= 78 or abs(y0 - y1) >= 39


@pytest.mark.parametrize("title", ["two ships", "four crews"])
def test_the_view_keeps_still_while_bots_move(title):
    states, bots = played(title), frozenset({1, 2, 3})
    waiting = [state for state in states if state.actor in bots]
    assert len({draw(Look(state, 0, PHONE, bots=bots)).view for state in waiting[::7]}) == 1


def test_a_chosen_view_outlasts_the_moves_of_bots_but_not_the_viewers_turn():
    states, bots = played("two crews"), frozenset({1})
    start = next(n for n, state in enumerate(states) if n > 60 and state.actor == states[n + 1].actor == 1)
    look = tapped(Look(states[start], 0, PHONE, bots=bots), VIEW_BUTTON + "caves")
    assert draw(replace(look, state=states[start + 1])).view == "caves"
    mine = next(state for state in states[start:] if state.actor == 0 and state.moves()[0].verb == "deploy")
    assert draw(replace(look, state=mine)).view == "ship"


def test_two_positions_can_be_compared_in_one_view_by_all_their_labels():
    early, late = (Look(played("two crews")[n], room=PHONE) for n in (60, -1))
    assert draw(early).view != draw(late).view == draw(in_view_of(draw(late), early)).view
    assert draw(late).labels()["dock:e1"] == draw(replace(late, room=None)).spots["dock:e1"].label


def test_what_is_pointed_at_is_shown_until_another_view_is_chosen():
    board = board_for("cryo")
    look = Look(
        board.opening(engines.load("cryo")), room=PHONE, points_at=("cavern:c1", "dock:e1", "dock:e4")
    )
    scene = draw(look)
    assert "cavern:c1" in scene.spots and scene.elsewhere["dock:e1"] == VIEW_BUTTON + "ship"
    assert list(placed_marks(scene, ["e1"])) == ["dock:e1"]
    assert len(pointer_paths(scene, [("dock:e1", "cavern:c1")])) == 1
    assert "dock:e1" in draw(tapped(look, VIEW_BUTTON + "ship")).spots


@pytest.mark.parametrize("title", GAMES)
@pytest.mark.parametrize("room", [PHONE, LAPTOP])
def test_a_player_cannot_force_a_draw_or_run_the_timer_out(title, room):
    for state in decisions(title):
        look = Look(state, room=room, choosing_draws=False)
        scene = draw(look)
        assert not any(name.startswith(("roll:", "draw:", "button:timeout")) for name in scene.elsewhere)
        actions = [spot.action for spot in scene.spots.values()]
        moves = [action.moves[0] for action in actions if isinstance(action, Play)]
        assert "timeout" not in moves
        if state.actor == engines.CHANCE:
            assert all(map(state.why_not, moves))
            assert Draw() in actions or state.game.id != "galaxy-trucker"


@pytest.mark.parametrize("title", ["two ships", "two crews", "first flight"])
def test_a_wide_loose_board_is_whole_and_a_narrow_one_fits_a_phone(title):
    state = played(title)[40]
    assert draw(Look(state, room=(900, inf))).spots.keys() == draw(Look(state)).spots.keys()
    narrow = draw(Look(state, room=(390, inf)))
    assert narrow.height / narrow.width < 1.7


@pytest.mark.parametrize("room", [(390, 580), (390, 500), (560, 385), (690, 630)])
def test_no_heap_of_junk_lies_under_the_cargo(room):
    game = engines.load("junk-orbit")
    for city in game.position({"players": [{}, {}]}).table.orbits.cities:
        state = game.position({"players": [{"cargo": ["2"]}, {}], "cities": {city: ["1", "1", "1"]}})
        spots = board_for("junk-orbit").draw(Look(state, room=room)).spots
        _x, top, _w, height = spots[f"junk:{city}:2"].box
        assert top + height <= spots["cargo:0:0"].box[1] + 1, city
