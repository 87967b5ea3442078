import asyncio
import gc
import threading

import pytest

import engines
from engines import CHANCE, BadInput, IllegalMove
from explorer.play import EventLoop, Match, Threads
from explorer.play.jobs import Job
from explorer.play.match import Attention
from explorer.study import Study
from tests.examples import GAMES, kepler
from tests.loops import run_beside


def first_move(state, rng):
    return state.moves()[0]


@pytest.mark.parametrize("name", GAMES)
def test_a_new_game_makes_its_own_draws_and_repeats_with_a_seed(name):
    one, two = (Match(name, seed=3, players=3) for _ in range(2))
    assert one.state.actor in range(3) and one.state.players == 3
    assert [node.text for node in one.study.mainline()] == [node.text for node in two.study.mainline()]


def test_bots_have_moved_when_play_returns_and_undo_takes_their_moves_back_too():
    match = Match(kepler(), bots={1: first_move}, seed=0)
    match.play("launch 4 tharsis", "stop tharsis")
    before = match.state
    match.play("move nyc")
    after = match.state
    assert after.actor == 0 and 1 in {node.actor for node in match.study.node.line()}
    match.undo()
    assert match.state == before
    match.redo()
    assert match.state == after


def test_bots_alone_play_a_whole_game():
    assert Match("cryo", bots=dict.fromkeys(range(2), "random"), seed=1).state.actor is None


def test_observers_hear_of_one_change_once_whoever_makes_it():
    match, heard = Match(kepler()), []
    match.observe(lambda change: heard.append(change["new"]), "state")
    match.play("launch 4 tharsis", "stop tharsis")
    match.study.undo()
    launched = kepler().play("launch 4 tharsis")
    assert heard == [launched.play("stop tharsis"), launched]


def test_a_study_does_not_keep_its_match_alive():
    study = Study(kepler())
    Match(study).observe(pytest.fail, "state")
    gc.collect()
    study.play("launch 4 tharsis")


def test_a_line_with_an_illegal_move_plays_none_of_it():
    match = Match(kepler())
    with pytest.raises(IllegalMove, match="JO-LAUNCH-2"):
        match.play("launch 4 tharsis", "stop tycho")
    assert match.state == kepler() and len(match.study.nodes) == 1


def test_a_person_can_choose_the_draws():
    match = Match(kepler())
    match.choose_draws = True
    match.play("launch 4 tharsis", "stop tharsis", "move nyc")
    assert match.state.actor == CHANCE


@pytest.mark.parametrize(
    ("start", "arguments", "message"),
    [
        (3, {}, "a game's name, a game, a state or a study"),
        ("cryo", {"bots": {2: "search"}}, "bots: 2 is not a seat from 0 to 1"),
        ("cryo", {"bots": ["search"]}, "give them by seat"),
        ("cryo", {"bots": {1: "serch"}}, "Did you mean 'search'"),
        ("cryo", {"seat": "0"}, "seat: '0' is not a seat"),
        ("cryo", {"scheduler": Threads}, "give AtOnce"),
        (kepler(), {"players": 3}, "options are for a new game"),
    ],
)
def test_a_near_miss_says_what_is_wanted(start, arguments, message):
    with pytest.raises(BadInput, match=message):
        Match(start, **arguments)


def test_a_seat_sees_neither_the_cards_nor_the_choices_of_another():
    state = engines.load("cryo").position(
        {"players": [{}, {"hand": ["rhino"], "missions": ["moth"]}], "turn": 1}
    )
    sight = Match(state, seat=0).sight
    assert not sight.sees_choices(state) and Match(state, seat=1).sight.sees_choices(state)
    assert sight.known(state).view(0) == state.view(0) and sight.known(state) != state
    assert [None in line.points for line in sight.sheet(state)].count(True) == 1


def test_the_timer_runs_only_while_somebody_watches_the_latest_move(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("explorer.play.clocks.monotonic", lambda: now[0])
    match = Match("galaxy-trucker", seed=0)

    def left_after(seconds):
        now[0] += seconds
        return match.clocks.left(match.clocks.timers[0])

    assert left_after(5) == 90
    match.attend(Attention(watching=True))
    assert left_after(10) == 80
    match.play("take")
    match.undo()
    match.ring(match.clocks.timers[0].key)
    assert left_after(100) == 80 and "timeout" not in [node.text for node in match.study.nodes.values()]
    match.last()
    assert left_after(30) == 50
    match.ring(match.clocks.timers[0].key)
    assert match.study.node.text == "timeout"


def test_bots_think_in_threads_beside_the_caller():
    may_move, moved = threading.Event(), threading.Event()

    def slow(state, rng):
        may_move.wait(30)
        return state.moves()[0]

    match = Match(kepler(), bots={0: slow}, scheduler=Threads())
    match.observe(lambda change: moved.set(), "state")
    assert match.thinking and match.state == kepler()
    may_move.set()
    assert moved.wait(30)
    match.bots = {}


def test_without_threads_work_takes_turns_with_other_things_and_can_be_cancelled(monkeypatch):
    done = []

    def endless(progress):
        while True:
            done.append(0)
            yield

    async def visit():
        monkeypatch.setattr(threading.Thread, "start", pytest.fail)
        match = Match(kepler(), bots={0: "greedy"}, scheduler=EventLoop())
        job = Job("Counting", endless, pytest.fail, lambda change: change())
        match.scheduler.run(job.slices())
        while match.state.actor != 1:
            await asyncio.sleep(0)
        job.cancel()
        count = len(done)
        await asyncio.sleep(0.05)
        assert count == len(done) > 0

    run_beside(visit())
