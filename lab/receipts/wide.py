"""Where a basket spreads across a row: which columns hold items, and which only label it."""

import re
from collections import Counter

from lab.receipts.cells import has_digit, is_flag, is_number, is_positive, is_when
from lab.receipts.choices import Ambiguous, Option
from lab.receipts.columns import Column
from lab.receipts.frame import Frame
from lab.receipts.roles import ITEM_ROLES, numbered


def _labels(frame: Frame) -> list[Column]:
    """The columns that label a row of items, such as its number or its date."""
    if run := numbered(frame.names):
        return [column for column in frame.columns[: len(frame.names)] if column.place not in run]
    shapes = Counter(_shape(cell) for row in frame.sample[:200] for cell in row if cell)
    wordy = any(not column.mostly(has_digit) for column in frame.used[:8])
    last_named = len(frame.names) - 1 if frame.overflows else None

    def is_label(column: Column) -> bool:
        if column.role and (column.unique or column.place != last_named):
            return column.role not in ITEM_ROLES and (len(frame.columns) > 1 or column.numeric)
        if not column.full or len(frame.sample) == 1 or len(frame.columns) == 1:
            return False
        if column.mostly(is_when) or (wordy and column.numeric):
            return True
        # T100 is an id beside I1 and I2, as it would not be beside T1 and T2.
        shape, count = Counter(map(_shape, column.cells[:200])).most_common(1)[0]
        alike = "0" in shape and count >= 0.9 * len(column.cells[:200])
        if alike and column.unique and shapes[shape] - count <= 0.1 * (shapes.total() - count):
            return True
        return column.place == 0 and _is_row_label(frame, column)

    return list(filter(is_label, frame.columns))


def _shape(value: str) -> str:
    return re.sub(r"\d+", "0", value)


def _is_row_label(frame: Frame, first: Column) -> bool:
    """Whether a first column that looks like the others still only labels the rows."""
    rows = len(first.cells)
    if not first.unique or rows < 4:
        return False
    numbers = [int(cell) for cell in first.cells if cell.isdecimal() and len(cell) < 19]
    counts_up = len(numbers) == rows and numbers == list(range(numbers[0], numbers[0] + rows))
    if (counts_up and rows >= 10) or (frame.names and not frame.names[0]):
        return True
    rest = [cell for row in frame.sample for cell in row[1:] if cell]
    apart = rows > 4 and first.values.keys().isdisjoint(rest) and len(set(rest)) <= len(rest) / 2
    if rest and (counts_up or apart):
        raise Ambiguous(
            f"Is the first column ({', '.join(first.cells[:3])}, …) a label or an item?",
            [
                Option("A label for each basket", {"layout": "rows", "skip_columns": [first.name]}),
                Option("An item", {"layout": "rows", "skip_columns": []}),
            ],
        )
    return False


def is_onehot(frame: Frame, item: Column | None) -> bool:
    """Whether each item has a column of its own. `item` is a column named as if it held them."""
    repeats = any(row.count(cell) > 1 for row in frame.sample for cell in row[1:3] if cell)
    if frame.header is None:
        widths = {len(row) for row in frame.sample}
        flags = all(column.share(is_flag) == 1 for column in frame.used[1:])

        return flags and repeats and len(widths) == 1 and len(frame.used) > 2
    marks = [column for column in frame.used if _holds_marks(frame, column)]
    if item and not item.mostly(is_flag):
        ids = frame.having("basket", "id", "customer")
        if any(not column.unique for column in ids) or len(marks) < 4:
            return False
    if numbered(frame.names) and not (repeats or all(one.mostly(is_flag) for one in marks)):
        return False  # item numbers under Item 1, Item 2
    rest = [one for one in frame.used if not (one.role or one.unique or _holds_marks(frame, one))]
    return len(marks) > max(1, len(rest)) or bool(_own_words(frame))


def _holds_marks(frame: Frame, column: Column) -> bool:
    """Whether a column says, for each row, that one item was or was not bought."""
    rows = len(column.cells)
    nameless = frame.names and not "".join(frame.names[column.place : column.place + 1])
    all_differ = column.unique and column.full
    if nameless or (all_differ and column.role in {"basket", "id", "customer"}):
        return False
    odd = sum(n for value, n in column.values.items() if not (is_flag(value) or is_number(value)))
    if odd > (1 + rows // 50 if len(column.values) > 1 and rows > 4 else 0):
        return False
    if not column.values or column.mostly(is_flag):
        return True
    if column.role or (all_differ and rows > 4):
        return False
    # Quantities: sometimes none, or always a few.
    few = all(len(value) == 1 for value in column.values) and not column.unique
    return (
        any(is_positive(value) is False for value in column.values)
        or not column.full
        or (few and len(frame.columns) > 3)
    )


def _own_words(frame: Frame) -> list[str]:
    """The one or two words that fill a table, where they are no yes and no that we know."""
    columns = [one for one in frame.used if not one.role and not (one.unique and one.full)]
    words = {value for column in columns for value in column.values}
    known = any(map(is_number, words)) or all(map(is_flag, words))
    if known or len(words) > 2:
        return []
    everywhere = all(sum(word in column.values for column in columns) > 2 for word in words)
    return sorted(words) if everywhere else []


def own_mark(frame: Frame) -> str:
    words = _own_words(frame)
    if len(words) == 2:
        options = [Option(word, {"layout": "onehot", "mark": word}) for word in words]
        raise Ambiguous("Which word means that the item was bought?", options)
    return "".join(words)


def _not_marks(frame: Frame) -> list[Column]:
    own = set(_own_words(frame))
    return [
        column
        for column in frame.columns
        if not _holds_marks(frame, column) and not (own and column.values.keys() <= own)
    ]


def _not_traits(frame: Frame) -> list[Column]:
    """Ids, dates and measurements: columns in which hardly two rows agree."""
    return [
        column
        for column in frame.columns
        if len(column.values) > (4 if column.unique else 12) and (column.unique or column.numeric)
    ]


NOT_ITEMS = {"rows": _labels, "onehot": _not_marks, "traits": _not_traits}
