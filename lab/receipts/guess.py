"""Work out the layout and the columns that the person has not chosen, or ask."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from lab.errors import LabError
from lab.receipts import keys, wide
from lab.receipts.cells import has_digit, is_bracketed, is_when, split_list
from lab.receipts.choices import LAYOUTS, Ambiguous, Choices, Option, find
from lab.receipts.columns import Column
from lab.receipts.frame import Frame
from lab.receipts.roles import ITEM_ROLES, numbered

MEASURE_ROLES = ("quantity", "count", "total")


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

    def chosen(choice: str) -> list[Column]:
        wanted = choices.get(choice, [])
        wanted = wanted if isinstance(wanted, list) else [wanted]
        return [frame.columns[find(name, names, "column")] for name in wanted if name]

    basket, item = chosen("basket_columns"), next(iter(chosen("item_column")), None)
    layout = choices.get("layout") or _layout(frame, basket, item)
    if layout in wide.NOT_ITEMS:
        skip = (
            chosen("skip_columns") if "skip_columns" in choices else wide.NOT_ITEMS[layout](frame)
        )
        mark = choices.get("mark")
        if mark is None and layout == "onehot":
            mark = wide.own_mark(frame)
        return Plan(layout, basket, skip=skip, mark=mark or "")

    item = item or _named_item(frame, basket)
    if layout == "cell":
        item = item or _list_column(frame) or max(frame.columns, key=_wordiness)
        separator = choices.get("item_separator", _separator(item) or ",")
        return Plan(layout, basket, item, separator=separator)

    basket = basket or keys.basket_key(frame, item)
    item = item or _varying_item(frame, basket)
    if item in basket:
        raise LabError(f"“{item.name}” can't be both the basket and the item. Change one of them.")
    quantities = [one for one in frame.having("quantity", "count") if one.share(has_digit) > 0.5]
    if "quantity_column" in choices:
        quantities = chosen("quantity_column")
    return Plan(layout, basket, item, next(iter(quantities), None))


def _layout(frame: Frame, basket: list[Column], item: Column | None) -> str:
    if item is None:
        item = _named_item(frame, basket)
        if wide.is_onehot(frame, item):
            return "onehot"
        if len(numbered(frame.names)) > (1 if item else 0) or frame.overflows:
            return "rows"
    one_each = item is not None and item.role == "item name" and frame.having("quantity")
    if not one_each and (listed := _list_column(frame, item)):
        ids = basket or frame.having("basket")[:1] or frame.having("id") or keys.runs(frame)
        if all(one.unique or one is listed for one in ids) or listed.mostly(is_bracketed):
            return "cell"
    if len(frame.used) == 1:
        return "rows"
    if item and not basket and _may_be_spaced_lists(frame, item):
        options = [
            Option("Several, with spaces between", {"layout": "cell", "item_separator": " "}),
            Option("One", {"layout": "lines"}),
        ]
        example = max(item.values, key=len)[:60]
        raise Ambiguous(f"Is “{example}” several items or one?", options)
    if item or basket:
        return "lines"
    return "traits" if frame.table.format == "arff" else _unnamed_layout(frame)


def _may_be_spaced_lists(frame: Frame, item: Column) -> bool:
    """Whether each line is a basket of its own, whose one name is made of recurring words."""
    ids = frame.having("basket", "id")
    words = [word for value in item.values for word in value.split()]
    alone = len(frame.used) == 2 and bool(ids) and not keys.is_shared(frame, ids[0])
    return alone and len(words) > 1.5 * len(set(words))


def _unnamed_layout(frame: Frame) -> str:
    """The layout of a file whose column names, if it has any, say nothing about items."""
    widths = Counter(map(len, frame.sample))
    even = frame.header is not None or max(widths.values()) >= 0.9 * len(frame.sample)
    only_numbers = all(column.numeric for column in frame.used)
    if not even or (frame.header is None and only_numbers and len(frame.used) > 3):
        return "rows"
    ids = [one for one in frame.having("basket", "id", "customer") if not one.unique]
    ids = ids or keys.runs(frame) or keys.repeating(frame)
    others = [column for column in frame.used if column not in ids]
    wordy = [column for column in others if not column.numeric]
    if any(_share_names(*pair) for pair in pairwise(wordy if wordy else frame.used[1:])):
        return "rows"
    if ids and others:
        plain = frame.header is not None or wordy or len(frame.sample) >= 20
        if plain and all(column.role or column.mostly(has_digit) for column in ids):
            return "lines"
        raise _which_layout(f"Does “{ids[0].cells[0]}” name a basket, or is it an item?", "lines")
    echoes = any(column.name in column.values for column in wordy)
    if frame.header is not None and len(wordy) > 2 and not echoes:
        raise _which_layout("Do the cells name items, or describe each row?", "traits")
    return "rows"


def _share_names(one: Column, other: Column) -> bool:
    common = one.values.keys() & other.values.keys()
    return len(common) > min(len(one.values), len(other.values)) / 4


def _which_layout(question: str, other: str) -> Ambiguous:
    return Ambiguous(question, [Option(LAYOUTS[one], {"layout": one}) for one in (other, "rows")])


def _named_item(frame: Frame, basket: list[Column]) -> Column | None:
    """The column whose name says that it holds items. Words are better than codes."""
    owners = basket or frame.having("basket", "id")[:1]
    columns = [
        column
        for column in frame.having(*ITEM_ROLES)
        if column not in basket
        # A bare "Name" that stays the same through each basket is the customer's.
        and not (
            column.name.casefold() == "name"
            and (column.unique or keys.variety(owners or [column], column) < 0.5)
        )
    ]
    words = [one for one in columns if one.role != "category" and not one.mostly(_is_code)]
    return next(iter(words + columns), None)


def _is_code(value: str) -> bool:
    return " " not in value and has_digit(value)


def _varying_item(frame: Frame, basket: list[Column]) -> Column:
    """The one column that changes from line to line of a basket, as items do."""
    others = [one for one in frame.used if one not in basket and not one.mostly(is_when)]
    others = [one for one in others if not (one.role in MEASURE_ROLES and one.numeric)]
    if not others:
        raise LabError("No column seems to name the items. Choose one, or another layout.")
    others = [one for one in others if not one.role] or others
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
    columns = [named] if named else sorted(frame.used, key=_wordiness, reverse=True)
    if frame.header is None and len(columns) > 1:
        # With no header, a column of lists stands beside ids and dates, not beside other names.
        wordy = [column for column in columns if not column.mostly(has_digit)]
        if len(wordy) > 1 or not all(column.full for column in columns):
            return None
    for column in columns:
        separator = _separator(column)
        if column.mostly(is_bracketed) or (separator and len(frame.used) == 1):
            return column
        if not separator or column.mostly(is_when) or column.mostly(_has_decimal_comma):
            continue
        lists = [split_list(value, separator) for value in column.values.elements()]
        parts = Counter(part for items in set(map(frozenset, lists)) for part in items)
        recur = len(parts) < parts.total() or (named and len(lists) < 20)
        if recur and sum(len(items) > 1 for items in lists) > len(lists) / 4:
            return column
    return None


def _has_decimal_comma(value: str) -> bool:
    return re.fullmatch(r"-?[\d.]+(,\d\d?)?( ?[€$£%])?", value) is not None


def _wordiness(column: Column) -> int:
    return 0 if column.numeric else sum(map(len, column.cells))


def _separator(column: Column) -> str:
    holding = {sign: sum(sign in value for value in column.values) for sign in "|;,、，"}
    best = max(holding, key=holding.__getitem__)
    if holding[best]:
        return best
    spaced = any(" " in value for value in column.values)
    return " " if spaced and column.mostly(lambda v: all(map(has_digit, v.split()))) else ""
