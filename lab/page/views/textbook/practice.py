"""A practice table with its blanks, and a printed sheet of them with worked solutions."""

from typing import Literal, TypedDict

from lab.errors import LabError
from lab.lesson.checks import Task
from lab.lesson.small.blanks import PARTS
from lab.lesson.small.exercise import exercise
from lab.lesson.small.table import braces
from lab.page.view import View
from lab.page.views.textbook.levels import SetTable, candidate_table, frequent_table
from lab.page.views.textbook.scene import Transaction, lit
from lab.page.views.textbook.tree_layout import DrawnTree, drawn
from lab.page.views.textbook.trees import Pattern, patterns
from lab.textbook.condensed import closed, maximal
from lab.textbook.fp_growth import grow


class Dealt(TypedDict):
    number: int
    min_count: int
    transactions: list[Transaction]


class BlankCell(TypedDict):
    row: str
    column: str
    kind: Literal["count", "tick"]


class Practice(Dealt):
    part: str
    text: str  # the table, for the stepper
    cells: list[BlankCell]
    given: SetTable | None  # what the part starts from
    tree: DrawnTree | None  # its nodes are the cells, in order


class Solved(Dealt):
    tables: list[SetTable]
    closed: list[str]
    maximal: list[str]
    tree: DrawnTree
    patterns: list[Pattern]


def dealt(number: int) -> Dealt:
    one = exercise(number)
    return {"number": number, "min_count": one.min_count, "transactions": lit(one.table)}


def show_exercise(view: View, task: Task | None = None) -> Practice:
    part = task["check"] if task else ""
    one = exercise(view["exercise"])
    if task and part not in PARTS:
        raise LabError("This question has nothing to fill in.")
    size = {"pair_counts": 1, "join_and_prune": 2}.get(part)
    blanks = PARTS[part](one) if part else ()
    return {
        **dealt(view["exercise"]),
        "part": part,
        "text": "\n".join(", ".join(sorted(items)) for items in one.table.transactions),
        "cells": [{"row": cell.row, "column": cell.column, "kind": cell.kind} for cell in blanks],
        "given": frequent_table(one.levels[size - 1], size) if size else None,
        "tree": drawn(one.tree, {}) if part == "tree_counts" else None,
    }


def solved(number: int) -> Solved:
    one = exercise(number)
    tables = []
    for size, level in enumerate(one.levels, start=1):
        tables += [candidate_table(level, size, {}, 0), frequent_table(level, size)]
    return {
        **dealt(number),
        "tables": tables,
        "closed": list(map(braces, closed(one.frequent))),
        "maximal": list(map(braces, maximal(one.frequent))),
        "tree": drawn(one.tree, {}),
        "patterns": patterns(list(grow(one.tree, one.min_count))),
    }


def exercise_sheet(view: View) -> list[Solved]:
    first = max(1, view["exercise"])
    return [solved(number) for number in range(first, first + view["exercises"])]
