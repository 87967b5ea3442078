from random import Random

import pytest

import engines
from explorer.analysis import choose
from explorer.study import Study
from explorer.study.story import story_lines
from tests.examples import KEPLER, branched, kepler


def texts(nodes):
    return [node.text for node in nodes]


def test_playing_something_else_keeps_both_lines_and_playing_the_same_adds_none():
    study = branched()
    study.go(study.root)
    study.play("LAUNCH  4 Tharsis", "stop tharsis")
    assert texts(study.root.walk()) == ["", "launch 4 tharsis", "stop tharsis", "stop copernicus"]


def test_promote_and_delete():
    study = branched()
    study.promote(study.node)
    assert texts(study.mainline()) == ["launch 4 tharsis", "stop copernicus"]
    study.delete(study.node)
    assert texts(study.mainline()) == ["launch 4 tharsis", "stop tharsis"]
    assert study.node.text == "launch 4 tharsis"
    with pytest.raises(engines.BadInput, match="start"):
        study.delete(study.root)


def test_undo_and_redo_step_over_draws():
    study = Study(kepler())
    study.play("launch 4 tharsis", "stop tharsis", "move nyc")
    end = study.play(study.state.moves()[0])
    study.undo()
    assert study.node.text == "stop tharsis"
    study.redo()
    assert study.node is end


def test_an_edit_is_a_marked_step_in_the_middle_of_a_line():
    study = branched()
    study.edit(KEPLER | {"cities": {}})
    study.play("launch 1 hamilton")
    assert texts(study.node.line()) == ["launch 4 tharsis", "stop copernicus", "(edit)", "launch 1 hamilton"]


def test_every_node_gives_the_state_that_playing_its_line_gave():
    state, rng = engines.load("junk-orbit").new(players=4), Random(0)
    study, seen = Study(state), {}
    while state.actor is not None:
        state = state.play(move := choose(state, "random", rng))
        seen[study.play(move)] = state
    assert len(seen) > 100
    assert all(study.state_at(node) == seen[node] for node in rng.sample(list(seen), len(seen)))


def test_the_story_tells_each_line_with_its_rules():
    story = "\n".join(story_lines(branched()))
    assert story.startswith("Junk Orbit: From Kepler") and "2. Yellow: stop tharsis" in story
    assert "A variation after step 1:" in story and "[JO-HIT-1]" in story
