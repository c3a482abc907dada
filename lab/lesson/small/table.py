"""A table of transactions that is small enough to mine by hand."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from lab.errors import LabError
from lab.lesson.small.reading import read_rows
from lab.textbook.apriori import Itemset
from lab.wording import shorten

MOST_TRANSACTIONS, MOST_ITEMS = 30, 26
LONGEST_LABEL, LONGEST_NAME, LONGEST_TEXT = 10, 24, 4000
# The lesson asks about this table.
OPENING = """\
egg, jam, tea
egg, jam
bun, jam, tea
egg, milk, tea
jam, milk
bun, egg, jam, tea
egg, jam, milk
egg, jam, tea"""
OPENING_COUNT = 2


class Item(str):
    """A name that sorts as people expect: apple before Bread, and I2 before I10."""

    def __lt__(self, other: str) -> bool:
        return dictionary_order(self) < dictionary_order(other)


@lru_cache(maxsize=64)
def dictionary_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(LONGEST_NAME), name.casefold())


class SmallTable(NamedTuple):
    labels: tuple[str, ...]
    transactions: tuple[frozenset[str], ...]

    @property
    def items(self) -> list[str]:
        return sorted(frozenset().union(*self.transactions))

    def holding(self, itemset: Iterable[str]) -> list[str]:
        """The labels of the transactions that hold every one of these items."""
        rows = zip(self.labels, self.transactions, strict=True)
        return [label for label, items in rows if items.issuperset(itemset)]


def braces(itemset: Iterable[str]) -> str:
    return "{" + ", ".join(sorted(itemset)) + "}"


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def where_is(itemset: Itemset, table: SmallTable) -> str:
    return f"{braces(itemset)} is in {listed(table.holding(itemset) or ['no transaction'])}"


@lru_cache(maxsize=2)
def read_table(text: str) -> SmallTable:
    if len(text) > LONGEST_TEXT:
        raise too_big(f"This is more than {LONGEST_TEXT:,} characters")
    rows = read_rows(text)
    if len(rows) > MOST_TRANSACTIONS:
        raise too_big(f"This has {len(rows)} transactions")
    items = {name.casefold(): Item(name) for _, names in reversed(rows) for name in names}
    check_items(items, [names for _, names in rows])
    return SmallTable(
        tuple(short_label(label or f"T{place}") for place, (label, _) in enumerate(rows, start=1)),
        tuple(frozenset(items[name.casefold()] for name in names) for _, names in rows),
    )


def short_label(label: str) -> str:
    """Transaction 12 becomes T12. So does a bare 12, which could be taken for a count."""
    short = f"T{label}" if label.isdecimal() else re.sub(r"^(\w)\D{4,}(\d+)$", r"\1\2", label)
    return shorten(short, LONGEST_LABEL)


def check_items(items: dict[str, Item], rows: list[list[str]]) -> None:
    if not items:
        raise LabError("Type a transaction on each line, with commas between its items.")
    if len(longest := max(items.values(), key=len)) > LONGEST_NAME:
        raise LabError(
            f"“{shorten(longest, 40)}” is too long for an item, which can have {LONGEST_NAME} "
            "characters. Is a comma missing?"
        )
    for place, row in enumerate(rows, start=1):
        words = row[0].casefold().split() if len(row) == 1 else []
        if len(words) > 1 and items.keys() >= {*words}:
            raise LabError(f"Line {place} needs commas between its items, as the others have.")
    if len(items) > MOST_ITEMS:
        raise too_big(f"This has {len(items)} different items")


def too_big(fault: str) -> LabError:
    return LabError(
        f"{fault}. A table to work by hand can have {MOST_TRANSACTIONS} transactions and "
        f"{MOST_ITEMS} items. For more, choose Your own receipts in Contents."
    )
