"""What keeps the code easy to find one's way in, besides the import layers."""

import ast
from collections import defaultdict
from pathlib import Path

import grimp

import game
from game.ui.actions import Action

SOURCE = Path(game.__file__).parent


def trees(folder=SOURCE):
    for file in sorted(folder.rglob("*.py")):
        yield file.relative_to(SOURCE).as_posix(), ast.parse(file.read_text(encoding="utf-8"))


def test_no_import_circle_has_more_than_six_modules():
    """Imports inside functions and those for type checkers count too."""
    graph = grimp.build_graph("game", cache_dir=None)
    circles = {
        frozenset(graph.find_upstream_modules(name) & graph.find_downstream_modules(name) | {name})
        for name in graph.modules
    }
    assert [sorted(circle) for circle in circles if len(circle) > 6] == []


def test_no_public_class_name_means_two_things():
    homes = defaultdict(list)
    for file, tree in trees():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(file)
            elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
                homes[node.target.id].append(file)
    assert {name: at for name, at in homes.items() if len(at) > 1 and name[0] != "_"} == {}


def test_named_keys_are_spelt_only_where_they_are_read_and_bound():
    """Some names, such as Up and Left, are also plain words."""
    named = {"Enter", "Esc", "Tab", "Shift+Tab", "Space", "PgUp", "PgDn", "Backspace", "F1", "F11"}
    assert named <= {key for action in Action for key in action.value.keys}
    spelt = {
        file
        for file, tree in trees(SOURCE / "ui")
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.value in named
    }
    assert spelt == {"ui/actions.py", "ui/key_presses.py"}
