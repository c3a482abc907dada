"""The textbook's algorithms at work on a small table, and practice tables to work by hand."""

from lab.page.views.textbook.lattice import show_lattice
from lab.page.views.textbook.levels import show_levels
from lab.page.views.textbook.practice import exercise_sheet, show_exercise
from lab.page.views.textbook.splits import show_splits
from lab.page.views.textbook.trees import show_trees

__all__ = [
    "exercise_sheet",
    "show_exercise",
    "show_lattice",
    "show_levels",
    "show_splits",
    "show_trees",
]
