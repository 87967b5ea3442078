"""House rules and games that somebody registers, or installs as a package."""

import json
import os
import pickle
import random
import subprocess
import sys

import pytest

import engines
from engines import BadInput, kit
from engines.core import house_rules
from explorer.analysis import ask, simulate
from explorer.lessons import search_rules
from explorer.play.sight import Sight
from explorer.study import Study, from_link, to_link
from tests.conformance import check_game
from tests.panels.test_at_the_table import pad
from tests.panels.user import User


@pytest.fixture(autouse=True)
def forgotten_afterwards():
    yield
    house_rules.registered.clear()


def heavy(points):
    class Heavy(kit.JunkOrbitRule):
        name, title = "heavy", "Heavy junk"
        text = "A delivered tile of {value} or more scores a bounty."
        values = range(2, 7)

        def points(self, table, seat):
            return points * sum(tile.value >= self.value for tile in table.players[seat].delivered)

    return Heavy


DELIVERED = {"players": [{"delivered": ["4 tharsis", "2 lima"], "cargo": ["1"]}, {}]}


def test_registering_again_replaces_the_rule_everywhere():
    for bounty in (10, 20):
        engines.register(heavy(bounty))
        game = engines.load("junk-orbit", house_rules={"heavy": 3})
        state = game.position(DELIVERED)
        assert state.scores()[0] == from_link(to_link(Study(state))).state.scores()[0] == 6 + bounty
        assert search_rules(game, "bounty")[0].id == "HOUSE-HEAVY"
        over = game.position({"players": [DELIVERED["players"][0], {}], "turn": 1, "ended_by": 0})
        assert {row["score"] for row in simulate(over, games=2).records()} == {6 + bounty, 0}
    assert engines.load("junk-orbit").house_rules["heavy"].value is None


class Rest(kit.Decision):
    def prompt(self, table):
        return kit.Prompt("HOUSE-REST", "{0:seat} may rest.", (self.seat,))

    def moves(self, table):
        return [kit.Move("rest", (1,)), kit.Move("rest", (2,))]

    def play(self, table, move):
        return kit.Outcome(table, [kit.Event("HOUSE-REST", "{0:seat} rests.", (self.seat,))])


class Resting:
    __slots__ = ()
    name, title, text = "rest", "Resting", "Now and then, you rest."
    verbs = {"rest": "Rest for {0}"}  # noqa: RUF012


class JunkRest(Resting, kit.JunkOrbitRule):
    def after_pick_up(self, seat):
        return [Rest(seat)]


class CryoRest(Resting, kit.CryoRule):
    def after_turn(self, table, seat):
        return [Rest(seat)]


class TruckRest(Resting, kit.GalaxyTruckerRule):
    def after_card(self, table):
        return [Rest(seat) for seat in table.order()]


@pytest.mark.parametrize("rule", [JunkRest, CryoRest, TruckRest])
def test_a_rule_may_add_a_decision_which_saves_and_shows(rule):
    engines.register(rule)
    game, rng = engines.load(rule.game, house_rules={"rest": True}), random.Random(0)
    state = game.new(**{"ships": "ready", "may_give_up": False} if rule is TruckRest else {})
    check_game(state, 0, lambda _state: True, thorough=0.03, secrets=False)
    while state.prompt.rule != "HOUSE-REST":
        state = state.play(rng.choice(state.moves()))
    assert pickle.loads(pickle.dumps(state)) == state
    assert simulate(state, games=1, bots="greedy").records()
    user = User(state)
    user.press("What can I do?", "Rest for 2")
    assert "rest 2" in [node.text for node in user.study.nodes.values()]


def test_an_answer_says_that_it_leaves_out_added_steps():
    engines.register(JunkRest)
    state = engines.load("junk-orbit", house_rules={"rest": True}).position(DELIVERED)
    assert "Resting" in ask(state, "threats").doubt


def test_the_pad_asks_for_its_points():
    engines.register(heavy(1))
    game = engines.load("junk-orbit", house_rules={"heavy": 3})
    sheet, text = pad(game, "tiles-0=6; tiles-1=4; house-heavy-won-1=5; house-heavy-lost-0=1")
    assert sheet["Total"] == [5, 9] and "Purple" in text


class Drop(kit.Decision):
    pass


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ({"name": "cargo-limit"}, "belongs to one of ours"),
        ({"name": "My Rule"}, "small letters"),
        ({"title": ""}, "title"),
        ({"text": "It has {limit}."}, "only {value}"),
        ({"printed": 2}, "both lines"),
        ({"values": [object()]}, "number or a word"),
        ({"changes": ["JO-PICK-UP-1"]}, "Did you mean 'JO-PICKUP-1'"),
        ({"after_pickup": lambda self, seat: ()}, "Did you mean after_pick_up"),
        ({"after_hit": lambda self, seat, victim: Drop(seat)}, "already has a step called Drop"),
        ({"__annotations__": {"title": str}}, "without a type annotation"),
    ],
)
def test_a_slip_in_a_rule_is_named(lines, words):
    base = kit.JunkOrbitRule
    rule = type(base)("Mine", (base,), {"name": "mine", "title": "Mine", "text": "A rule."} | lines)
    with pytest.raises(BadInput, match=f"Mine: .*{words}"):
        engines.register(rule)
    assert "mine" not in engines.load("junk-orbit").house_rules


def test_only_a_class_is_registered():
    with pytest.raises(BadInput, match="Only the class"):
        engines.register(engines.load("cryo"))


def test_work_that_needs_a_missing_rule_says_so_and_is_kept():
    rule = engines.register(heavy(10))
    user = User("junk-orbit")
    user.press("New game", "Start the game", **{"house:heavy": "3"})
    link, kept = to_link(user.study), user.browser.studies()[0].state
    house_rules.registered.clear()
    with pytest.raises(BadInput, match=r"unknown house rule 'heavy'.*install its package"):
        from_link(link)
    without = User("junk-orbit", browser=user.browser, study=user._study)
    assert "stays on the shelf" in without.notice.text and "'heavy'" in without.notice.text
    told = User("junk-orbit", fragment=link.partition("#")[2]).notice.text
    assert "'heavy', which is not installed" in told and "register" not in told
    without.press("New game", "Start the game")
    engines.register(rule)
    assert kept in [study.state for study in without.browser.studies()]


def test_a_missing_rule_is_not_taken_for_one_that_is_only_a_little_like_it():
    with pytest.raises(BadInput, match=r"'tourist'. If it is somebody's own.*register. Choose from"):
        engines.load("junk-orbit", house_rules={"tourist": 1})


@pytest.mark.parametrize(
    ("stock", "told"),
    [
        (lambda stock: stock.energy, r"AttributeError in .*<lambda>, line \d+: 'tuple' object has no"),
        (lambda stock: kit.put(stock, 4, 8), "the track ends at .* does not allow"),
        (lambda stock: kit.put(stock, 4, 1.5), "what its type says"),
    ],
)
def test_check_game_tells_what_is_wrong_with_a_rule(stock, told):
    class Sunshine(kit.Effect):
        def run(self, table):
            return table.with_player(0, stock=stock(table.players[0].stock))

    @engines.register
    class Solar(kit.CryoRule):
        name, title, text = "solar", "Solar panels", "Gain energy."

        def after_turn(self, table, seat):
            return Sunshine()

    with pytest.raises(kit.BrokenGame, match=told):
        kit.check_game(engines.load("cryo", house_rules={"solar": True}), 1)


def test_a_rivals_line_is_hidden_unless_the_rule_says_that_it_is_public():
    engines.register(heavy(10))
    game = engines.load("junk-orbit", house_rules={"heavy": 3, "cargo-penalty": 3, "delivery-bonus": 1})
    lines = {line.rule: line.points[0] for line in Sight(1).sheet(game.position(DELIVERED))}
    assert lines == {
        "JO-SCORE-1": None,
        "HOUSE-HEAVY": None,
        "HOUSE-CARGO-PENALTY": -3,
        "HOUSE-DELIVERY-BONUS": 2,
    }


PLUGIN = """
import engines
from engines import kit
from tests.toy.games import Pig

engines.load("cryo")

class Tithe(kit.CryoRule):
    name, title, text = "tithe", "Tithe", "Everyone scores 100."

    def points(self, table, seat):
        return 100
"""
PROGRAM = """
import json, multiprocessing, sys, warnings
import engines
from explorer.analysis import simulate

if __name__ == "__main__":
    lazy = "plugin" not in sys.modules
    multiprocessing.set_start_method("spawn")
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        game = engines.load("cryo", house_rules={"tithe": True})
    try:
        engines.load("cryo", house_rules={"lost": True})
    except engines.BadInput as error:
        missing = str(error)
    scores = [row["score"] for row in simulate(game, games=2, bots="random", workers=2).records()]
    print(json.dumps([lazy, engines.games(), [str(each.message) for each in warned], missing, min(scores)]))
"""


def test_an_installed_package_is_found_in_any_process_and_a_broken_one_harms_nothing(tmp_path):
    (info := tmp_path / "plugin-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: plugin\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[rules_explorer.plugins]\nlost = nowhere:Lost\npig = plugin:Pig\ntithe = plugin:Tithe\n"
    )
    (tmp_path / "plugin.py").write_text(PLUGIN)
    (tmp_path / "program.py").write_text(PROGRAM)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, tmp_path / "program.py"], env=environment, capture_output=True, check=True
    )
    lazy, games, warned, missing, lowest = json.loads(done.stdout)
    assert lazy and "pig" in games and lowest >= 100
    assert len(warned) == 1 and "lost = nowhere:Lost" in warned[0] and "No module named 'nowhere'" in missing
