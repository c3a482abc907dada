"""Which row, if any, names the columns. Each sign counts the cells that look like names."""

import re
from collections import Counter

from lab.receipts.cells import PLACEHOLDERS, has_digit, is_flag, is_number, is_when
from lab.receipts.choices import Ambiguous, Option
from lab.receipts.columns import Column, columns_of
from lab.receipts.roles import numbered, role_of

Rows = list[list[str]]


def find_header(rows: Rows, lines: list[int], spaced: bool) -> int | None:
    """The header's place among the first rows, which start on `lines`."""
    best, most, widest = None, 0, 0
    for index, row in enumerate(rows[:15]):
        filled = sum(map(bool, row))
        after_gap = index > 0 and lines[index] > lines[index - 1] + 1
        # What stands above a header is narrower than it, or set apart from it.
        if filled > widest or after_gap or _known(row) > 1:
            below = [other for other in rows[index + 1 : index + 200] if other != row]
            signs = _signs(row, below, spaced)
            if signs > most and (signs > 1 or index == 0 or after_gap):
                best, most = index, signs
        widest = max(widest, filled)
    if best is None and not spaced and (_stands_apart(rows) or _may_be_positions(rows)):
        raise Ambiguous(
            f"Is “{', '.join(rows[0])[:80]}” a header or a basket?",
            [
                Option("A header: it names the columns", {"header": lines[0]}),
                Option("A basket", {"header": 0}),
            ],
        )
    return best


def _signs(row: list[str], below: Rows, spaced: bool) -> int:
    if not below:
        return _known(row) if _known(row) > 1 or role_of(row[0]) in {"basket", "id"} else 0
    columns = columns_of([], below, len(row))
    seen = Counter(cell for other in below for cell in other if cell)
    counted = 0 if spaced else _counts_up(row, below, columns, seen)
    return (
        counted
        or _echoes(row, below, columns)
        or _names(row, below, columns, seen)
        or _over_marks(row, below, seen)
    )


def _known(names: list[str]) -> int:
    return sum(bool(role_of(name)) for name in names)


def _counts_up(row: list[str], below: Rows, columns: list[Column], seen: Counter[str]) -> int:
    """Item 1, Item 2, Item 3, or 0, 1, 2, unless the items themselves are named like that."""
    run = numbered(row)
    if not run or all(map(is_flag, row)):
        return 0
    if any(role_of(name) in {"basket", "id"} for name in row):
        return len(row)
    under = [columns[place] for place in run if columns[place].values]
    if len(under) > 2 and all(column.mostly(is_flag) for column in under):
        return len(run)
    if is_number(row[run[0]]) and under and not under[0].numeric:
        return len(run)
    spans = len(row) >= max(map(len, below))
    stem = row[run[0]].rstrip("0123456789")
    alike = stem and any(cell.rstrip("0123456789") == stem for cell in seen)
    fresh = not any(row[place] in seen for place in run)
    return len(run) if spans and fresh and not alike and (len(below) > 1 or role_of(stem)) else 0


def _echoes(row: list[str], below: Rows, columns: list[Column]) -> int:
    """Each cell holds its column's name, or else a blank or one word for "not bought"."""
    own = [(name, one) for name, one in zip(row, columns, strict=True) if name in one.values]
    fillers = Counter(
        cell for name, column in own for cell in column.values.elements() if cell != name
    )
    filler, count = fillers.most_common(1)[0] if fillers else ("", 0)
    if count < 2 + len(below) / 10:
        filler, count = "", 0
    strays = fillers.total() - count
    if len(own) <= max(2, len(row) / 2) or strays > len(below) * len(own) / 50 or filler in row[1:]:
        return 0
    gaps = sum(other.count(filler) > bool(filler) for other in below)
    return len(own) if gaps > 1 else 0


def _names(row: list[str], below: Rows, columns: list[Column], seen: Counter[str]) -> int:
    """Words that are known as names of columns, or that are unlike the cells under them."""
    named = [(name, column) for name, column in zip(row, columns, strict=True) if name]
    fresh = [(name, column) for name, column in named if name not in seen]
    known = _known([name for name, _ in fresh])
    unlike = sum(_unlike(name, column) for name, column in fresh if not role_of(name))
    if len(fresh) < len(named) * (0.75 if max(known, unlike) > 1 else 1):
        return 0
    if unlike < 2 and sum(len(other) > len(row) for other in below) > len(below) / 2:
        return known if known * 2 > len(named) else 0
    over_ids = any(role_of(name) and _unlike(name, column) for name, column in fresh)
    return known + unlike if unlike or over_ids or known > 1 or known == len(named) else 0


def _over_marks(row: list[str], below: Rows, seen: Counter[str]) -> int:
    """Different words above a table that is filled with one or two others."""
    mark = seen.most_common(1)[0][0]
    repeats = sum(other.count(mark) > 1 for other in below)
    fresh = len(set(row) - seen.keys()) == len(row) > 2
    return len(row) if fresh and repeats > 1 and len(seen) <= 3 else 0


def _unlike(name: str, column: Column) -> bool:
    if not column.values or name in PLACEHOLDERS:
        return False
    if column.mostly(is_flag):
        return not is_flag(name)
    if column.numeric:  # a cancelled invoice, C536379, may head a column of numbers
        return not (is_number(name) or is_when(name) or len(re.findall(r"\d", name)) > 2)
    return column.full and column.mostly(has_digit) and not has_digit(name)


def _may_be_positions(rows: Rows) -> bool:
    """Whether the first row is 0, 1, 2, ... across the whole table, as pandas heads one."""
    widest = max(map(len, rows), default=0)
    return min(len(rows), widest) > 2 and rows[0] == list(map(str, range(widest)))


def _stands_apart(rows: Rows) -> bool:
    """Whether the first row spans the table and shares nothing with rows that share plenty."""
    seen = Counter(cell for row in rows[1:] for cell in set(row) if cell)
    if len(rows) < 6 or len(rows[0]) < max(2, *map(len, rows)) or seen.keys() & set(rows[0]):
        return False
    # The share of cells seen only once estimates the chance that a basket's item is a new one.
    novelty = min(1, (1 + sum(count == 1 for count in seen.values())) / seen.total())
    return novelty ** len(rows[0]) < 0.02 and len(set(map(tuple, rows[1:]))) > 2
