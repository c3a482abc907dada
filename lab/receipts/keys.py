"""Which columns tell one basket from the next, in a file with an item a line."""

import re
from itertools import groupby

import numpy as np

from lab.errors import LabError
from lab.receipts.cells import has_digit, is_flag, is_number, is_when
from lab.receipts.choices import Ambiguous, Option
from lab.receipts.columns import Column
from lab.receipts.frame import Frame
from lab.receipts.roles import ITEM_ROLES, compact
from lab.receipts.table import numbering


def basket_key(frame: Frame, item: Column | None) -> list[Column]:
    by_name = {compact(column.name): column for column in frame.columns}
    if "lineitemname" in by_name and "name" in by_name:  # Shopify calls the order's number Name
        return [by_name["name"]]
    ids = [one for one in frame.having("basket") if one is not item]
    shared = [one for one in ids if is_shared(frame, one)]
    shared = shared or [one for one in frame.having("id") if is_shared(frame, one)]
    if shared:
        return _with_scope(frame, _one_of([[one] for one in shared])[0])

    customer, when = (
        frame.having("customer")[:1],
        frame.having("date")[:1] + frame.having("time")[:1],
    )
    unnamed = [one for one in runs(frame) if one is not item and not one.role]
    if customer and not ids and not unnamed:
        return customer + when
    if unnamed and not customer:
        return _with_scope(frame, _one_of([[one] for one in unnamed])[0])
    if ids and not customer:
        return ids[:1]
    when = when or [one for one in frame.columns if one.values and one.mostly(is_when)][:2]
    owners = customer or [one for one in repeating(frame) if one is not item][:3]
    keys = [[one] for one in ids + unnamed]
    keys += [[one, *when] for one in owners if when] + [[one] for one in owners]
    keys = keys or ([when] if when else [])
    keys = keys or [[one] for one in frame.columns if one.values and one is not item][:8]
    if not keys:
        raise LabError("No column tells the baskets apart. Choose another layout or delimiter.")
    return _one_of(keys)


def runs(frame: Frame) -> list[Column]:
    """The columns that behave like a receipt's number: each value is one run of varied lines."""
    found = []
    for column in _candidates(frame):
        stretches = sum(1 for value, _ in groupby(column.cells) if value)
        if max(2, len(column.cells) / 100) <= len(column.values) >= 0.95 * stretches and any(
            variety([column], other) > 0.7 for other in frame.columns if other.full
        ):
            found.append(column)
    ids = [column for column in found if column.mostly(has_digit)]
    return ids or (found if len(frame.columns) == 2 and len(frame.sample) > 5 else [])


def repeating(frame: Frame) -> list[Column]:
    """The columns of ids that come back here and there, beside a column of words."""
    if all(column.mostly(has_digit) for column in frame.columns if column.values):
        return []
    return [
        column
        for column in _candidates(frame)
        if column.mostly(lambda value: re.fullmatch(r"#?[^\W\d]{0,4}[-_]?\d+", value))
        and len(column.values) > 1
    ]


def _candidates(frame: Frame) -> list[Column]:
    return [
        column
        for column in frame.columns[:100]
        if column.full
        and column.role not in {*ITEM_ROLES, "quantity", "count", "other", "total"}
        and not column.mostly(is_when)
        and not column.mostly(lambda value: is_number(value) and re.search(r"[.,]\d\d?$", value))
        and not (column.mostly(is_flag) and len(column.cells) > 20)
        and is_shared(frame, column)
    ]


def variety(key: list[Column], column: Column) -> float:
    """Of the lines that follow a basket's first, the share that bring a new value in `column`."""
    baskets = list(zip(*(one.cells for one in key), strict=True))
    count = len(set(baskets))
    later = len(baskets) - count
    return (len(set(zip(baskets, column.cells, strict=True))) - count) / later if later else 1


def describe(key: list[Column]) -> str:
    examples = (next(iter(column.values), "")[:30] for column in key)
    return f"{' and '.join(column.name for column in key)} (such as {', '.join(examples)})"


def is_shared(frame: Frame, column: Column) -> bool:
    """Whether lines share this column's values, or leave it blank after a basket's first line."""
    if not column.unique or not column.full:
        return True
    codes = frame.table.column(column.place)[frame.body]
    return len(frame.table.used(codes)) < len(codes)


def _one_of(keys: list[list[Column]]) -> list[Column]:
    """The key, if they all make the same baskets. Otherwise only the person can know."""
    keys = [key for key in keys if key[0].full] or keys
    different: dict[tuple[int, ...], list[Column]] = {}
    for key in keys:
        numbers = numbering()
        lines = zip(*(column.cells for column in key), strict=True)
        different.setdefault(tuple(numbers[line] for line in lines), key)
    if len(different) > 1:
        raise _which_key("What do the lines of one basket have in common?", [*different.values()])
    return keys[0]


def _with_scope(frame: Frame, key: Column) -> list[Column]:
    """The key alone, unless its numbers start again each day or in each store."""
    table = frame.table
    ids = table.column(key.place)[frame.body]
    scopes = []
    for scope in frame.having("store")[:1] + frame.having("date")[:1]:
        values = table.column(scope.place)[frame.body]
        known = (ids != 0) & (values != 0)
        owners, values = ids[known], values[known]
        one_of_them = np.zeros(len(table.words), dtype=np.int32)
        one_of_them[owners] = values
        differ = np.flatnonzero(one_of_them[owners] != values)
        tried = differ[:: 1 + len(differ) // 200]
        pairs = zip(values[tried].tolist(), one_of_them[owners[tried]].tolist(), strict=True)
        # A receipt's lines may be minutes apart.
        apart = sum(_day(table.words[one]) != _day(table.words[other]) for one, other in pairs)
        if apart * len(differ) > len(tried) * max(1, 0.05 * len(owners)):
            scopes.append(scope)
    if scopes:
        names = " and ".join(scope.name for scope in scopes)
        question = f"The same {key.name} turns up with another {names}. What makes one basket?"
        raise _which_key(question, [[key, *scopes], [key]])
    return [key]


def _day(text: str) -> str:
    return re.sub(r"[ T]\d\d?:.*|(?<=^\d{5})\.\d+$", "", text)


def _which_key(question: str, keys: list[list[Column]]) -> Ambiguous:
    options = [
        Option(describe(key), {"layout": "lines", "basket_columns": [one.name for one in key]})
        for key in keys
    ]
    return Ambiguous(question, options)
