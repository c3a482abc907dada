"""A pandas or Polars frame to a table, as if it had been saved. Neither library is imported."""

import json
from collections import defaultdict
from itertools import count
from typing import Any

import numpy as np

from lab.errors import LabError
from lab.lists import GAPS, is_list
from lab.receipts.cells import PLACEHOLDERS
from lab.receipts.table import Ints, Table, cleaned

MAX_CELLS = 250_000_000
_MARKS = {"": 0, "0": 1, "1": 2}
# In a frame of nothing but marks, every column is an item and every row a basket.
_ALL_ITEMS = {
    **{"layout": "onehot", "skip_columns": [], "keep_lines": ["blank", "void"]},
    **{"names": "written", "spellings": "exact", "keep": sorted(PLACEHOLDERS)},
}


def read(frame: Any) -> Table:
    """The columns' names are line 1, and the rows follow."""
    columns = _columns(frame)
    if not columns or not len(frame):
        raise LabError("The data frame is empty. Give one with at least a row and a column.")
    if len(frame) * len(columns) > MAX_CELLS:
        raise LabError(
            f"The data frame has more than {MAX_CELLS:,} cells. "
            "Give one with a row for each item bought, or give the baskets as lists."
        )
    words = defaultdict(count(len(_MARKS)).__next__, _MARKS)
    grid = np.empty((len(frame) + 1, len(columns)), np.int32)
    for place, (name, series) in enumerate(columns):
        # A pivot table's column is named like ("Quantity", "tea").
        grid[0, place] = words[_text(name[-1] if isinstance(name, tuple) else name)]
        grid[1:, place] = _numbered(series, words)
    implied = _implied(grid[1:], [_text(name) for name, _ in columns])
    cells, rows = grid.reshape(-1), np.arange(len(grid) + 1, dtype=np.int32)
    table = Table(cleaned(words, cells), cells, rows * len(columns), rows[1:])
    table.found = {"format": "text"}
    table.implied = implied
    return table


def _implied(body: Ints, names: list[str]) -> dict[str, Any]:
    """What a frame of marks is. `get_dummies` gives one mark a row, beside the basket's number."""
    marks = body.max(axis=0) < len(_MARKS)
    if marks.all():
        return _ALL_ITEMS
    others = np.flatnonzero(~marks).tolist()
    if len(others) == 1 < marks.sum() and ((body[:, marks] == _MARKS["1"]).sum(axis=1) == 1).all():
        return _ALL_ITEMS | {"basket_columns": [names[others[0]]]}
    return {}


def _columns(frame: Any) -> list[tuple[object, Any]]:
    """Each column's name and values."""
    if hasattr(frame, "get_columns"):  # Polars
        return [(series.name, series) for series in frame.get_columns()]
    if not hasattr(frame, "iloc") or frame.ndim != 2:
        advice = "Call collect() on it." if hasattr(frame, "collect") else ""
        raise LabError(
            f"This takes a pandas or Polars DataFrame, not {type(frame).__name__}. "
            + (advice or "For lists, use Baskets.from_lists.")
        )
    # An index that only labels the rows says nothing. One that repeats may number the baskets.
    levels = map(frame.index.get_level_values, range(frame.index.nlevels))
    repeating = [(one.name, one) for one in levels if one.name is not None and not one.is_unique]
    return [*repeating, *frame.items()]


def _numbered(series: Any, words: dict[str, int]) -> Ints:
    """The number of each value's text in `words`. Each different value is spelled once."""
    array = np.asarray(series)
    if array.dtype.kind in "biuf" and ((marks := array != 0) == array).all():
        return np.asarray(marks + np.int32(_MARKS["0"]))
    if array.dtype.kind in "iuM":  # whole numbers and dates, which numpy can tell apart
        different, which = np.unique(array, return_inverse=True)
        return np.array([words[_text(value)] for value in different]).take(which)
    values, places = series.to_list(), defaultdict[object, int](count().__next__)
    try:
        codes = list(map(places.__getitem__, values))
    except TypeError:  # a list can't be looked up
        return np.array([words[_text(value)] for value in values])
    return np.array([words[_text(value)] for value in places]).take(codes)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if is_list(value):
        return json.dumps(list(map(_text, value)), ensure_ascii=False)
    text = str(int(value) if isinstance(value, bool | np.bool_) else value)
    # A gap makes floats of a whole column of order numbers.
    return "" if text in GAPS else text.removesuffix(".0")
