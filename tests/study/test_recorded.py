"""Games and positions that the first release wrote. They open and replay for ever: never change the records.

`games.jsonl` holds whole games over all the options and rulings. `positions.jsonl` holds a position for each
kind of step that play can leave pending, with the moves that followed. `steps.json` lists each step's fields.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import engines
from engines.core.steps import by_tag
from explorer.study import from_link

SAMPLES = Path(__file__).parents[1] / "samples" / "1"
STEPS = json.loads((SAMPLES / "steps.json").read_text())
ONLY_BASES = {"cryo": {"action", "choice", "reveal"}, "galaxy-trucker": {"choice"}, "junk-orbit": set()}
"""Tags of classes that other steps were built on. No play left one pending, and none could be carried out."""


def records(name, game):
    every = map(json.loads, (SAMPLES / name).read_text().splitlines())
    return [record for record in every if record["game"] == game]


def replayed(record):
    study = from_link(record["link"])
    assert [node.error for node in study.nodes.values() if node.error] == []
    assert len(study.nodes) - 1 == record["moves"]
    assert list(study.state.scores()) == record["scores"]
    return study


@pytest.mark.parametrize("game", STEPS)
def test_whole_games_replay_to_their_scores(game):
    games = records("games.jsonl", game)
    assert len(games) >= 45
    for record in games:
        end = replayed(record).state
        # The release wrongly gave the win to Galaxy Truckers who all had 0 credits (GT-END-3).
        nobody = game == "galaxy-trucker" and not any(record["scores"])
        assert (end.actor, list(end.winners())) == (None, [] if nobody else record["winners"])


@pytest.mark.parametrize("game", STEPS)
def test_a_position_opens_and_plays_on_at_each_kind_of_step(game):
    positions = records("positions.jsonl", game)
    assert len(positions) >= 17
    for record in positions:
        study = replayed(record)
        start = study.state_at(study.root)
        assert (start.actor, len(start.moves())) == (record["actor"], record["legal"]), record["step"]


@pytest.mark.parametrize("game", STEPS)
def test_each_released_step_keeps_its_tag_and_its_fields(game):
    """A step may gain a field, if it has a default."""
    kinds = by_tag(engines.load(game).steps)
    for tag in STEPS[game].keys() - ONLY_BASES[game]:
        fields, optional = kinds[tag].__struct_encode_fields__, len(kinds[tag].__struct_defaults__)
        assert set(fields[: len(fields) - optional]) <= set(STEPS[game][tag]) <= set(fields), tag


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_lot_gives_the_same_ready_made_ships_in_every_process(hash_seed):
    """These two seeds once gave different ships, so that a saved flight did not replay after a restart."""
    program = (
        "import engines; game = engines.load('galaxy-trucker');"
        "print(game.new(level=1, ships='ready', expansion=True, may_give_up=False).play('fleet 5').prompt.rule)"
    )
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    assert (
        subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
        == "GT-FLIGHT-1\n"
    )
