"""The engines' modules import each other without a cycle, even for types, and never late to hide one."""

import ast
from pathlib import Path

import networkx as nx
import pytest

import engines
from engines.core.steps import Step

ROOT = Path(engines.__file__).parent
MUTUAL = {
    # A state holds its game, whose methods take states.
    ("engines.core.state", "engines.core.game"),
    # A table and its box hold the modifiers and cards, whose methods take tables.
    ("engines.cryo.table", "engines.cryo.modifier"),
    ("engines.cryo.components.box", "engines.cryo.cards.card"),
    ("engines.galaxy_trucker.table", "engines.galaxy_trucker.modifier"),
    ("engines.galaxy_trucker.box", "engines.galaxy_trucker.expansion"),
    ("engines.junk_orbit.table", "engines.junk_orbit.modifier"),
}
"""The only imports that may close a cycle, and only under `TYPE_CHECKING`."""


def module_name(path, root):
    return ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")


def faults(root, mutual=()):
    trees = {
        module_name(path, root): ast.parse(path.read_text(encoding="utf-8")) for path in root.rglob("*.py")
    }
    graph, found = nx.DiGraph(), []
    for module, tree in trees.items():
        guards = [node for node in tree.body if isinstance(node, ast.If)]
        for_types = [
            each for node in guards if ast.unparse(node.test) == "TYPE_CHECKING" for each in node.body
        ]
        for node in ast.walk(tree):
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            if node not in tree.body + for_types:
                found.append(f"{module} imports late, on line {node.lineno}")
            for alias in node.names:
                source = getattr(node, "module", alias.name)
                inner = f"{source}.{alias.name}"
                edge = (module, inner if inner in trees else source)
                if not (node in for_types and edge in mutual):
                    graph.add_edge(*edge)
    return found + [
        f"cycle: {', '.join(sorted(group))}"
        for group in nx.strongly_connected_components(graph)
        if len(group) > 1
    ]


def test_the_engines_have_no_other_cycle_and_no_late_import():
    assert faults(ROOT, MUTUAL) == []


def test_a_cycle_and_a_late_import_are_found(tmp_path):
    root = tmp_path / "game"
    root.mkdir()
    (root / "a.py").write_text("from game import b\nif TYPE_CHECKING:\n    from game.c import C\n")
    (root / "b.py").write_text("def late():\n    from game.a import A\n")
    (root / "c.py").write_text("import game.a\n")
    late = "game.b imports late, on line 2"
    assert faults(root) == [late, "cycle: game.a, game.b, game.c"]
    assert faults(root, {("game.a", "game.c")}) == [late, "cycle: game.a, game.b"]


def descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


@pytest.mark.parametrize("name", engines.games())
def test_a_game_lists_every_step_of_its_package(name):
    """Only a base of other steps may be left out."""
    game, package = engines.load(name), f"engines.{name.replace('-', '_')}."
    defined = {kind for kind in descendants(Step) if kind.__module__.startswith(package)}
    assert {kind for kind in defined if kind.__struct_config__.tag or not kind.__subclasses__()} == {
        *game.steps
    }
