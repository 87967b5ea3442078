"""The engines' modules import each other without a cycle, and never late to hide one."""

import ast
from pathlib import Path

import networkx as nx

import engines

ROOT = Path(engines.__file__).parent


def module_name(path, root):
    return ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")


def run_time_imports(node):
    """Those outside any `if TYPE_CHECKING:`."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from run_time_imports(child)


def faults(root):
    trees = {
        module_name(path, root): ast.parse(path.read_text(encoding="utf-8")) for path in root.rglob("*.py")
    }
    graph, found = nx.DiGraph(), []
    for module, tree in trees.items():
        for node in run_time_imports(tree):
            if node not in tree.body:
                found.append(f"{module} imports late, on line {node.lineno}")
            for alias in node.names:
                source = getattr(node, "module", alias.name)
                inner = f"{source}.{alias.name}"
                graph.add_edge(module, inner if inner in trees else source)
    return found + [
        f"cycle: {', '.join(sorted(group))}"
        for group in nx.strongly_connected_components(graph)
        if len(group) > 1
    ]


def test_the_engines_have_no_cycle_and_no_late_import():
    assert faults(ROOT) == []


def test_a_cycle_and_a_late_import_are_found(tmp_path):
    root = tmp_path / "game"
    root.mkdir()
    (root / "a.py").write_text("from game import b\nif TYPE_CHECKING:\n    from game.c import C\n")
    (root / "b.py").write_text("def late():\n    from game.a import A\n")
    (root / "c.py").write_text("import game.a\n")
    assert faults(root) == ["game.b imports late, on line 2", "cycle: game.a, game.b"]
