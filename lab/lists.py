"""Python lists as receipt lines. A table that only looks like a list of baskets is refused."""

import math
import re
import struct
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import count, groupby
from numbers import Real
from operator import iadd, itemgetter
from typing import TYPE_CHECKING, Any

import numpy as np

from lab.errors import LabError

if TYPE_CHECKING:
    from numpy.typing import NDArray

EXAMPLE = '[["tea", "jam"], ["rice"]]'
LISTS = {list, tuple, set, frozenset}
# Python's, numpy's and pandas's gaps, which `astype(str)` leaves as these words.
GAPS = {"None", "nan", "NaN", "<NA>", "NaT"}
AMOUNT = re.compile(r"-?\d+(\.\d+)?|true|false|yes|no|[tfyn]", re.IGNORECASE)
DIGIT = re.compile(r"\d")

ROWS_AT_ONCE = 256
# A table shows what it is in its first rows.
ROWS_LOOKED_AT = 100
# This many different numbers in a column is a sign of order numbers.
MANY_NUMBERS = 10
LONGEST_USUAL_ORDER = 50
FEW_QUANTITIES = 20


def lines_of_lists(
    lists: Iterable[Iterable[Any]],
) -> tuple["NDArray[np.int32]", "NDArray[np.int32]", list[str], int]:
    """The arguments of `Baskets.from_lines`."""
    rows = _rows(lists)
    sizes, codes, items = _encode(rows)
    names = _names(items)
    head = rows[:ROWS_LOOKED_AT]
    if len(head) and sizes.min() == sizes.max() > 1 and not isinstance(head[0], set | frozenset):
        cells = codes[: len(head) * sizes[0]].reshape(len(head), -1)
        _refuse_tables(np.array(names, dtype=object)[cells].tolist(), list(head[0]))
    baskets = np.arange(len(rows), dtype=np.int32).repeat(sizes)
    if "" in names:
        named = np.array([bool(name) for name in names])[codes]
        baskets, codes = baskets[named], codes[named]
    return baskets, codes, names, len(rows)


def item_names(items: Iterable[Any]) -> frozenset[str]:
    """Some items that a caller asks about. A product number means its digits, as in a basket."""
    if isinstance(items, str):
        raise LabError(f"Give a list of names. Write [{items!r}].")
    if not is_list(items):
        raise LabError(f'Give a list of names, as in ["tea", "jam"], not {items!r}.')
    return frozenset(item if isinstance(item, str) else _name(item) for item in items)


def flat_array(values: object, kinds: str, needs: str) -> "NDArray[Any]":
    """`values` as a flat array of one of these numpy kinds. `needs` says so otherwise."""
    try:
        array = np.asarray(list(values) if isinstance(values, Iterator) else values)
    except ValueError:
        raise LabError(needs) from None
    if array.ndim != 1 or (len(array) and array.dtype.kind not in kinds):
        raise LabError(needs)
    return array


def is_frame(thing: object) -> bool:
    # Of the class, since a pandas Series has an attribute for each of its labels.
    return hasattr(type(thing), "columns")


def is_list(thing: object) -> bool:
    if type(thing) in LISTS:
        return True
    return np.iterable(thing) and not isinstance(thing, str | bytes | bytearray | Mapping)


def packed(numbers: Sequence[int]) -> bytes:
    """Python's numbers as 32-bit ones, several times sooner than numpy would take them."""
    return struct.Struct(f"{len(numbers)}i").pack(*numbers)


def _rows(lists: Iterable[Iterable[object]]) -> list[Any]:
    if is_frame(lists):
        raise LabError("A data frame is not a list of baskets. Use Baskets.from_frame(frame).")
    if not is_list(lists):
        raise LabError(f"Baskets must be a list of lists, as in {EXAMPLE}.")
    return list(lists)


def _encode(rows: list[Any]) -> tuple["NDArray[np.int32]", "NDArray[np.int32]", list[object]]:
    """The baskets' sizes, each line's item by number, and the items as they first appear.

    No Python loop runs over the lines. A few baskets at a time stay in the processor's cache.
    """
    place: dict[object, int] = defaultdict(count().__next__)
    sizes, numbers = bytearray(), bytearray()
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        if not LISTS.issuperset(map(type, some)):
            some = rows[start : start + ROWS_AT_ONCE] = list(map(_listed, some, count(start + 1)))
        sizes += packed(list(map(len, some)))
        lines: list[object] = reduce(iadd, some, [])
        try:
            codes = itemgetter(*lines)(place) if len(lines) > 1 else [place[x] for x in lines]
        except TypeError:
            raise LabError(f"Items must be names, not lists or sets, as in {EXAMPLE}.") from None
        numbers += packed(codes)
    return np.frombuffer(sizes, np.int32), np.frombuffer(numbers, np.int32), list(place)


def _listed(row: Any, number: int) -> Collection[object]:
    """A basket of a kind that can be measured and read."""
    if not is_list(row):
        raise LabError(
            f"Basket {number} is a {type(row).__name__}, not a list of item names. "
            f"Give each basket a list of its own, as in {EXAMPLE}."
        )
    return row if isinstance(row, set | frozenset) else list(row)


def _names(items: list[Any]) -> list[str]:
    if set(map(type, items)) == {str} and GAPS.isdisjoint(names := list(map(str.strip, items))):
        return names  # the usual case, with no Python call for each item
    return list(map(_name, items))


def _name(item: object) -> str:
    """An item's trimmed text, or a product number's digits, or "" for padding."""
    text = str(item).strip()
    if text in GAPS:
        return ""
    if isinstance(item, str):
        return text
    if isinstance(item, Real) and not isinstance(item, bool) and item % 1 == 0:
        return str(math.floor(item))
    raise LabError(f"{item!r} is not an item name. List what each basket holds, as in {EXAMPLE}.")


def _refuse_tables(rows: list[list[str]], first_row: list[object]) -> None:
    """Rows of one length may be a table's, whose cells mean nothing without their columns."""
    unless = "If each row really is a basket, give the rows as sets: map(set, rows)."
    if _holds_amounts(rows):
        raise LabError(
            "These are rows of 0 and 1, or of quantities. List each basket's items: "
            f"[[name for name, n in zip(names, row) if n] for row in rows]. {unless}"
        )
    columns = list(zip(*rows, strict=True))
    beside_words, lines = any(map(_holds_words, columns)), _are_short_orders(columns)
    for place, (column, first) in enumerate(zip(columns, first_row, strict=True), start=1):
        if lines or _holds_order_numbers(column, beside_words, typed=not isinstance(first, str)):
            raise LabError(
                f"These are a table's rows: column {place} holds numbers such as {column[0]}, "
                "which look like no item. Gather each basket's items first: "
                f'frame.groupby("order")["item"].agg(list). {unless}'
            )


def _holds_amounts(rows: list[list[str]]) -> bool:
    """A basket seldom repeats a product number. Quantities are often 0, or the same few."""
    values = set().union(*rows) - {""}
    if not all(map(AMOUNT.fullmatch, values)):
        return False
    quarter = sum(len(row) - row.count("") for row in rows) / 4
    repeats = sum(len(row) - row.count("") - len(values.intersection(row)) for row in rows)
    zeros = sum(row.count("0") + row.count("0.0") for row in rows)
    same_few = len(rows) > 1 and len(values) <= FEW_QUANTITIES
    # A basket's padding comes at its end, and a pivot table's anywhere.
    holes = any(any(row[row.index("") :]) for row in rows if "" in row)
    return repeats > 0 and (zeros >= quarter or (repeats >= quarter and (same_few or holes)))


def _are_short_orders(columns: list[tuple[str, ...]]) -> bool:
    """Two columns: a few numbers in runs, and beside them other values that come again."""
    orders, items, *more = columns
    runs = sum(1 for _ in groupby(orders))
    in_runs = 1 < len(set(orders)) == runs <= len(orders) / 2 and all(map(str.isdecimal, orders))
    return in_runs and not more and len(set(items)) < len(items) and set(orders).isdisjoint(items)


def _holds_words(column: Sequence[str]) -> bool:
    names = set(column) - {""}
    return 2 * sum(not DIGIT.search(name) for name in names) > len(names)


def _holds_order_numbers(column: Sequence[str], beside_words: bool, typed: bool) -> bool:
    """They have digits, and show two of three signs: names beside them, runs, and variety."""
    numbers = set(column)
    if len(column) < 2 or not all(map(DIGIT.search, numbers)):
        return False
    if beside_words and typed:
        return True
    runs = sum(1 for _ in groupby(column))
    in_runs = len(numbers) == runs < len(column) <= LONGEST_USUAL_ORDER * runs
    return beside_words + in_runs + (len(numbers) >= MANY_NUMBERS) >= 2
