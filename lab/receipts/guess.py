"""Work out the layout and the columns that the person has not chosen, or ask."""

import re
from collections import Counter
from dataclasses import dataclass, field

from lab.errors import LabError
from lab.receipts import keys
from lab.receipts.cells import has_digit, is_bracketed, is_flag, is_number, is_when, split_list
from lab.receipts.choices import LAYOUTS, Ambiguous, Choices, Option, find
from lab.receipts.frame import Column, Frame
from lab.receipts.roles import ITEM_ROLES, numbered


@dataclass
class Plan:
    layout: str
    basket: list[Column] = field(default_factory=list)
    item: Column | None = None
    quantity: Column | None = None
    skip: list[Column] = field(default_factory=list)
    separator: str = ""
    mark: str = ""


def make_plan(frame: Frame, choices: Choices) -> Plan:
    names = [column.name for column in frame.columns]

    def chosen(choice: str) -> list[Column] | None:
        if choice not in choices:
            return None
        wanted = choices[choice] if isinstance(choices[choice], list) else [choices[choice]]
        return [frame.columns[find(name, names, "column")] for name in wanted if name]

    basket, skip = chosen("basket_columns"), chosen("skip_columns")
    item = next(iter(chosen("item_column") or []), None)
    layout = choices.get("layout") or _layout(frame, basket, item)
    if layout not in {"lines", "cell"}:
        if skip is None:
            skip = {"rows": _labels, "onehot": _not_marks, "traits": _not_traits}[layout](frame)
        mark = choices["mark"] if "mark" in choices else _mark(frame) if layout == "onehot" else ""
        return Plan(layout, basket or [], skip=skip, mark=mark)

    item = item or _named_item(frame, basket or [])
    if layout == "cell":
        item = item or _list_column(frame) or max(frame.columns, key=_wordiness)
        separator = choices.get("item_separator", _separator(item) or ",")
        return Plan(layout, basket or [], item, separator=separator)
    basket = basket or keys.basket_key(frame, item)
    item = item or _varying_item(frame, basket)
    if item in basket:
        raise LabError(f"“{item.name}” can't be both the basket and the item. Change one of them.")
    quantity = chosen("quantity_column")
    if quantity is None:
        quantity = [one for one in frame.having("quantity", "count") if one.share(has_digit) > 0.5]
    return Plan(layout, basket, item, next(iter(quantity), None))


def _layout(frame: Frame, basket: list[Column] | None, item: Column | None) -> str:
    if item is None:
        if _is_onehot(frame):
            return "onehot"
        if numbered(frame.names) and not _named_item(frame, []):
            return "rows"
        if len(numbered(frame.names)) > 1 or _overflows(frame):
            return "rows"
    named = item or _named_item(frame, basket or [])
    if listed := _list_column(frame, named):
        ids = basket or frame.having("basket", "id") or keys.runs(frame)
        repeated = any(not column.unique for column in ids if column is not listed)
        if not repeated or listed.mostly(is_bracketed):
            return "cell"
    if sum(bool(column.values) for column in frame.columns) == 1:
        return "rows"
    if named or basket:
        return "lines"
    if frame.table.format == "arff":
        return "traits"
    return _unnamed_layout(frame)


def _unnamed_layout(frame: Frame) -> str:
    """The layout of a file whose column names, if it has any, say nothing about items."""
    widths = Counter(map(len, frame.sample))
    used = [column for column in frame.columns if column.values]
    even = max(widths.values()) >= 0.9 * len(frame.sample) and all(c.full for c in used[:2])
    if not even or (frame.header is None and len(used) > 3 and all(map(_is_numeric, used))):
        return "rows"
    ids = [one for one in frame.having("basket", "id", "customer") if not one.unique]
    ids = ids or keys.runs(frame) or keys.repeating(frame)
    others = [column for column in used if column not in ids]
    wordy = [column for column in others if not _is_numeric(column)]
    shared = any(
        len(one.values.keys() & other.values.keys()) > min(len(one.values), len(other.values)) / 4
        for one, other in zip(wordy, wordy[1:], strict=False)
    )
    if shared:  # the same names turn up in several columns
        return "rows"
    if ids and others:
        lines = frame.header is not None or bool(wordy) or len(frame.sample) >= 20
        if lines and all(column.mostly(has_digit) for column in ids):
            return "lines"
        raise _which_layout(f"Is “{ids[0].cells[0]}” a receipt's number or an item?", "lines")
    if frame.header is not None and len(wordy) > 2 and not _echoes_names(frame):
        raise _which_layout("Do the cells name items, or describe each row?", "traits")
    return "rows"


def _which_layout(question: str, other: str) -> Ambiguous:
    return Ambiguous(question, [Option(LAYOUTS[one], {"layout": one}) for one in (other, "rows")])


def _echoes_names(frame: Frame) -> bool:
    return any(column.name in column.values for column in frame.columns)


def _overflows(frame: Frame) -> bool:
    """Whether baskets run on past a short header, such as `id,items`."""
    longer = sum(len(row) > len(frame.names) for row in frame.sample)
    ids_repeat = any(not column.unique for column in frame.having("basket", "id"))
    return bool(frame.names) and longer > 0.1 * len(frame.sample) and not ids_repeat


def _is_numeric(column: Column) -> bool:
    return column.mostly(lambda value: is_number(value) or is_when(value))


def _wordiness(column: Column) -> int:
    return 0 if _is_numeric(column) else sum(map(len, column.cells))


# The item column


def _named_item(frame: Frame, basket: list[Column]) -> Column | None:
    """The column whose name says it holds items. Words are better than codes."""
    columns = [one for one in frame.having(*ITEM_ROLES) if one not in basket]
    if not frame.having("item name", "item", "item code"):  # "Name" may well be the customer's
        columns = [one for one in columns if one.name.casefold() != "name" or not one.unique]
    columns.sort(key=lambda one: (one.role == "category", one.name.casefold() == "name"))
    words = (one for one in columns if one.role != "category" and not one.mostly(_is_code))
    plain = [one for one in columns if one.role not in {"category", "description"}]
    best = next(words, None)
    if best and best.name.casefold() == "name" and plain and not keys.varies(frame, best):
        return plain[0]
    # Without a header's word for it, a column called Basket that holds lists is the items.
    return best or next(iter(columns), None)


def _is_code(value: str) -> bool:
    return " " not in value and has_digit(value)


def _varying_item(frame: Frame, basket: list[Column]) -> Column:
    """The one column that changes from line to line of a basket, as items do."""
    others = [one for one in frame.columns if one.values and one not in basket]
    others = [one for one in others if not one.role and not one.mostly(is_when)] or others
    if not others:
        raise LabError("An item a line needs two columns. Choose another layout or delimiter.")
    others = [one for one in others if keys.variety(basket, one) > 0.7] or others
    others = [one for one in others if not one.mostly(_is_code)] or others
    if len(others) > 1:
        options = [
            Option(keys.describe([one]), {"layout": "lines", "item_column": one.name})
            for one in others[:8]
        ]
        raise Ambiguous("Which column names the item?", options)
    return others[0]


def _list_column(frame: Frame, named: Column | None = None) -> Column | None:
    """The column whose cells are whole baskets, if there is one."""
    used = [column for column in frame.columns if column.values]
    if named is None and len(used) > 1 and frame.header is None:
        # With no header, a column of lists stands beside ids and dates, not beside other names.
        rest = [column for column in used if not column.mostly(has_digit)]
        used = rest if len(rest) == 1 else [] if rest or not all(c.full for c in used) else used
    for column in [named] if named else sorted(used, key=_wordiness, reverse=True):
        separator = _separator(column)
        if column.mostly(is_bracketed):
            return column
        if not separator or column.mostly(is_when):
            continue
        if sum(bool(one.values) for one in frame.columns) == 1:
            return column
        parts = [part for value in column.values for part in set(split_list(value, separator))]
        recurring = len(set(parts)) < len(parts) or (named and len(frame.sample) < 20)
        decimals = column.mostly(lambda value: re.fullmatch(r"-?[\d.]+(,\d\d?)?", value))
        if (
            column.share(re.compile(re.escape(separator)).search) > 0.25
            and recurring
            and not decimals
        ):
            return column
    return None


def _separator(column: Column) -> str:
    holding = {sign: sum(sign in value for value in column.values) for sign in "|;,、，"}
    best = max(holding, key=holding.__getitem__)
    if holding[best]:
        return best
    spaced = any(" " in value for value in column.values)
    return " " if spaced and column.mostly(lambda v: all(map(has_digit, v.split()))) else ""


# A basket a row


def _labels(frame: Frame) -> list[Column]:
    """The columns that label a row, such as its number or date, among columns of items."""
    if run := numbered(frame.names):
        return [one for one in frame.columns[: len(frame.names)] if one.place not in run]
    shapes = [
        Counter(_shape(value) for value in column.values.elements()) for column in frame.columns
    ]
    everywhere: Counter[str] = Counter()
    for shape in shapes:
        everywhere.update(shape)
    wordy = everywhere["0"] < everywhere.total() and any(
        not column.mostly(has_digit) for column in frame.columns[:8] if column.values
    )
    labels = []
    for column, shape in zip(frame.columns, shapes, strict=True):
        if column.role and column.role not in ITEM_ROLES and not _overflows_into(frame, column):
            labels.append(column)
        elif column.full and len(frame.sample) > 1 and len(frame.columns) > 1:
            common, count = shape.most_common(1)[0]
            alike = "0" in common and count >= 0.9 * shape.total()
            alone = everywhere[common] - count <= 0.1 * (everywhere.total() - count)
            if (
                column.mostly(is_when)
                or (wordy and _is_numeric(column))
                or (alike and alone and column.unique)
                or (column.place == 0 and _is_row_label(frame, column))
            ):
                labels.append(column)
    return labels


def _overflows_into(frame: Frame, column: Column) -> bool:
    return column.place == len(frame.names) - 1 and _overflows(frame) and not column.unique


def _shape(value: str) -> str:
    return re.sub(r"\d+", "0", value)


def _is_row_label(frame: Frame, first: Column) -> bool:
    """Whether a first column that looks like the others still only labels the rows."""
    rows = len(first.cells)
    if not first.unique or rows < 4:
        return False
    counts_up = all(cell.isdecimal() and len(cell) < 19 for cell in first.cells) and (
        [int(cell) - int(first.cells[0]) for cell in first.cells] == list(range(rows))
    )
    if (counts_up and rows >= 10) or (frame.header is not None and not frame.names[0]):
        return True
    rest = [cell for row in frame.sample for cell in row[1:] if cell]
    apart = rows > 4 and first.values.keys().isdisjoint(rest) and len(set(rest)) <= len(rest) / 2
    if counts_up or apart:
        raise Ambiguous(
            f"Is the first column ({', '.join(first.cells[:3])}, …) a label or an item?",
            [
                Option("A label for each basket", {"layout": "rows", "skip_columns": [first.name]}),
                Option("An item", {"layout": "rows", "skip_columns": []}),
            ],
        )
    return False


# One-hot and traits


def _is_onehot(frame: Frame) -> bool:
    if frame.header is None:
        widths = {len(row) for row in frame.sample}
        flags = all(column.share(is_flag) == 1 for column in frame.columns[1:] if column.values)
        return flags and len(widths) == 1 and min(widths) > 2 and len(frame.sample) > 1
    item = _named_item(frame, [])
    if item and not item.unique and frame.having("basket") and not item.mostly(is_flag):
        return False
    marks = [column for column in frame.columns if column.values and _holds_marks(frame, column)]
    unexplained = [one for one in frame.columns if one.values and not one.role and not one.unique]
    unexplained = [one for one in unexplained if not _holds_marks(frame, one)]
    if numbered(frame.names) and not any("0" in one.values or one.mostly(is_flag) for one in marks):
        return False  # item numbers under Item 1, Item 2
    ids_repeat = item is not None and not item.unique and len(marks) < 4
    return (len(marks) > max(1, len(unexplained)) and not ids_repeat) or bool(_own_marks(frame))


def _holds_marks(frame: Frame, column: Column) -> bool:
    """Whether a column says, for each row, that one item was or was not bought."""
    if frame.header is not None and not "".join(frame.names[column.place : column.place + 1]):
        return False
    if column.role in {"basket", "id", "customer"} and column.unique and column.full:
        return False
    odd = sum(n for value, n in column.values.items() if not (is_flag(value) or is_number(value)))
    if odd > (
        1 + len(column.cells) // 50 if len(column.values) > 1 and len(column.cells) > 4 else 0
    ):
        return False
    if not column.values or column.mostly(is_flag):
        return True
    sometimes_none = "0" in column.values or not column.full
    counts_up = column.unique and column.full and len(column.cells) > 4
    small = all(len(value) == 1 for value in column.values) and not column.unique
    return (
        not column.role and not counts_up and (sometimes_none or (small and len(frame.columns) > 3))
    )


def _own_marks(frame: Frame) -> list[str]:
    """The one or two words that fill a table, where they are no yes and no that we know."""
    columns = [one for one in frame.columns if not one.role and not (one.unique and one.full)]
    words = {value for column in columns for value in column.values}
    enough = sum(bool(column.values) for column in columns) > 2
    known = any(is_number(word) for word in words) or all(map(is_flag, words))
    return sorted(words) if enough and len(words) <= 2 and not known else []


def _mark(frame: Frame) -> str:
    words = _own_marks(frame)
    if len(words) == 2:
        options = [Option(word, {"layout": "onehot", "mark": word}) for word in words]
        raise Ambiguous("Which word means that the item was bought?", options)
    return "".join(words)


def _not_marks(frame: Frame) -> list[Column]:
    own = set(_own_marks(frame))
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
        if (column.unique and len(column.values) > 4)
        or (_is_numeric(column) and len(column.values) > 12)
    ]
