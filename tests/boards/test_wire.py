"""What `wire.js` builds from the messages is the scene that was drawn."""

import json
import subprocess
from pathlib import Path

import pytest

import engines
from explorer.bench.studies import study_of
from explorer.boards.board import Look, board_for
from explorer.boards.browser import wire
from explorer.boards.browser.wire import Wire

READ = """
import { readFileSync } from "node:fs";
const { Receiver } = await import(process.argv[1]);
const receiver = new Receiver();
const shapes = (name) =>
  receiver.sprites.get(name).map((shape) => (shape[0] === "put" ? shape.with(1, shapes(shape[1])) : shape));
const scenes = JSON.parse(readFileSync(0)).map((message) => {
  const scene = receiver.read(message);
  const spots = scene?.spots.map((spot) => [spot.name, spot.box, spot.label, !!spot.lit, spot.preview ? shapes(spot.preview) : []]);
  return scene && [Object.values(scene.layers).map(shapes), spots];
});
console.log(JSON.stringify(scenes));
"""


def received(messages):
    command = ["node", "--input-type=module", "-e", READ, Path(wire.__file__).with_suffix(".js").as_uri()]
    sent = b"[" + b",".join(messages) + b"]"
    return json.loads(subprocess.run(command, input=sent, capture_output=True, check=True).stdout)


def leaves(thing):
    if isinstance(thing := getattr(thing, "shapes", thing), list | tuple):
        return [leaf for each in thing for leaf in leaves(each)]
    return [thing]


def is_same(got, scene):
    spots = [(name, spot.box, spot.label, spot.lit, spot.preview or ()) for name, spot in scene.spots.items()]
    drawn = leaves([scene.ground, scene.pieces, scene.top, spots])
    return all(a == b or abs(a - b) < 0.06 for a, b in zip(leaves(got), drawn, strict=True))


def scenes(name, count):
    study = study_of(name, count)
    return [
        board_for(name).draw(Look(study.state_at(node), room=(390, 580)))
        for node in list(study.nodes.values())[:count]
    ]


@pytest.mark.parametrize("name", ["junk-orbit", "cryo", "galaxy-trucker"])
@pytest.mark.parametrize("limit", [250, 4000])
def test_each_scene_arrives_as_it_was_drawn(name, limit):
    line, drawn = Wire(limit), scenes(name, 25)
    got = received([line.encode(scene, {}) for scene in drawn])
    assert all(is_same(*pair) for pair in zip(got, drawn, strict=True))


def test_after_a_lost_message_nothing_is_shown_until_the_scene_comes_whole():
    line, drawn = Wire(), scenes("junk-orbit", 4)
    first, _lost, third = (line.encode(scene, {}) for scene in drawn[:3])
    line.forget()
    whole, after = (line.encode(scene, {}) for scene in drawn[2:])
    got = received([first, third, after, whole, whole, after])
    assert got[1:3] == [None, None]
    assert is_same(got[3], drawn[2]) and is_same(got[4], drawn[2]) and is_same(got[5], drawn[3])


def test_a_scene_that_has_not_changed_costs_next_to_nothing():
    board, line = board_for("cryo"), Wire()
    look = Look(board.opening(engines.load("cryo")))
    sizes = [len(line.encode(board.draw(look), {})) for _time in range(2)]
    assert sizes[0] > 20_000 and sizes[1] < 300
