"""Imports point down only, and never in a circle, in Python and in JavaScript."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# From the top down. A part may import its own files, and those of any lower line.
PYTHON = """host
    page
    cell course
    lesson
    __init__
    shop receipts
    export
    mining
    textbook
    baskets lists fields randomness latest wording errors"""
JAVASCRIPT = """main shell arrive
    stages
    table trial own cell textbook marking
    pictures
    lesson
    progress
    python offline
    link widgets notices on-demand scope later redraw config guard"""


def python_imports():
    """Every import counts, even one inside a function or for the type checker."""
    files = {
        path.relative_to(ROOT / "lab").with_suffix(""): path for path in ROOT.glob("lab/**/*.py")
    }

    def file_of(name):
        module = Path(*name.split(".")[1:])
        return next((one for one in (module / "__init__", module) if one in files), None)

    def imported(node):
        if isinstance(node, ast.Import):
            return [
                file_of(alias.name) for alias in node.names if alias.name.split(".")[0] == "lab"
            ]
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "lab":
            return [
                file_of(f"{node.module}.{one.name}") or file_of(node.module) for one in node.names
            ]
        return []

    trees = {name: ast.parse(path.read_text(encoding="utf-8")) for name, path in files.items()}
    return {
        name: {one for node in ast.walk(trees[name]) for one in imported(node)} for name in files
    }


def javascript_imports():
    folder = ROOT / "site/js"

    def imported(path):
        code = re.sub(r"/\*\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.S)
        names = re.findall(r'(?:from |import\()"(\.[^"]*)\.js"', code)
        return {(path.parent / name).resolve().relative_to(folder.resolve()) for name in names}

    return {
        path.relative_to(folder).with_suffix(""): imported(path) for path in folder.rglob("*.js")
    }


def faults(imports, layers):
    depth = {part: n for n, line in enumerate(layers.splitlines()) for part in line.split()}
    ground = max(depth.values())
    found = [
        f"{name} imports {other}"
        for name, others in imports.items()
        for other in others
        if name.parts[0] != other.parts[0]
        if depth[other.parts[0]] < depth[name.parts[0]] + (0 < depth[name.parts[0]] < ground)
    ]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as circle:
        found.append(" <- ".join(map(str, circle.args[1])))
    return found


@pytest.mark.parametrize(
    ("read", "layers"),
    [(python_imports, PYTHON), (javascript_imports, JAVASCRIPT)],
    ids=["py", "js"],
)
def test_imports_point_down(read, layers):
    imports = read()
    assert sum(map(len, imports.values())) > 150
    assert faults(imports, layers) == []


def test_an_upward_import_and_a_circle_are_both_caught():
    task, table = Path("lesson/task"), Path("table/table")
    assert len(faults({task: {table}, table: {task}}, JAVASCRIPT)) == 2
