"""A small table of transactions, read from text as a book or an exam paper prints it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from lab.errors import LabError
from lab.textbook.apriori import Itemset
from lab.wording import shorten

MOST_TRANSACTIONS, MOST_ITEMS, LONGEST_NAME, LONGEST_TEXT = 30, 12, 24, 4000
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

SEPARATORS = r"[,;|\t，、]"
HEADING = re.compile(r"\W*(tid|id|trans\w*)\b\D*\b(item|product)\D*$|[-|:\s]+$", re.IGNORECASE)
LABEL = re.compile(r"([^:,;|\t]+):|((?:t|tid|trans\w*) ?\d+)\b", re.IGNORECASE)
NUMBER = re.compile(r"(\d+)(?:[.)]|\s*\W)")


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


def fields(line: str, separator: str) -> list[str]:
    bare = re.sub(r"^[(<](.*)[)>],?$", r"\1", line)
    return [name for part in re.split(separator, bare) if (name := part.strip(" \"'{}[]"))]


def from_ones_and_zeros(lines: list[str]) -> list[str] | None:
    """A column an item, as lines of names."""
    separator = SEPARATORS if re.search(SEPARATORS, lines[0]) else r"\s"
    names, *rows = (fields(line, separator) for line in lines)
    if not rows or not all(len(row) > 2 and {*row[1:]} <= {"0", "1"} for row in rows):
        return None
    labelled = any(row[0] not in {"0", "1"} for row in rows) or names[0].lower() in {"tid", "id"}
    names = names[1 - len(rows[0]) :] if labelled else names
    if any(len(row) != len(names) + labelled for row in rows):
        raise LabError("Each row of 0s and 1s needs one figure for each name in the first line.")
    return [
        f"{row[0] if labelled else f'T{place}'}: "
        + "".join(f"{name}," for name, one in zip(names, row[labelled:], strict=True) if one == "1")
        for place, row in enumerate(rows, start=1)
    ]


def is_numbered(lines: list[str], headed: bool) -> bool:
    """Whether each line starts with a number of its own that is not an item."""
    found = [number for line in lines if (number := NUMBER.match(line))]
    if not lines or len({number[1] for number in found}) < len(lines):
        return False
    rests = " ".join(number.string[number.end() :] for number in found)
    if headed or re.search(r"[^\W\d]", rests):
        return True
    # The items are numbers too. A label then has more digits, or another mark after it.
    longest_item = max(map(len, re.findall(r"\d+", rests)), default=0)
    marked = all(number[0][-1] not in f"{rests} ," for number in found) and "\t" not in rests
    return marked or all(len(number[1]) > longest_item for number in found)


@lru_cache(maxsize=2)
def read_table(text: str) -> SmallTable:
    """A transaction a line. Its label is optional, and so are braces and a heading."""
    if len(text) > LONGEST_TEXT:
        raise too_big(f"This is more than {LONGEST_TEXT:,} characters")
    typed = [line for raw in text.splitlines() if (line := raw.strip("\ufeff\xa0 \t|"))]
    lines = (typed and from_ones_and_zeros(typed)) or [x for x in typed if not HEADING.match(x)]
    if len(lines) > MOST_TRANSACTIONS:
        raise too_big(f"This has {len(lines)} transactions")
    pattern = NUMBER if is_numbered(lines, headed=len(lines) < len(typed)) else LABEL
    labels, bodies = [], []
    for place, line in enumerate(lines, start=1):
        label = pattern.match(line)
        labels.append(shorten(label[label.lastindex or 0].strip(), 8) if label else f"T{place}")
        bodies.append(line[label.end() if label else 0 :].lstrip(" \t,;|:.=-"))
    return SmallTable(tuple(labels), transactions_of(bodies))


def transactions_of(lines: list[str]) -> tuple[frozenset[str], ...]:
    if re.fullmatch("[A-Z]+", "".join(lines)):
        separator = ""  # ABD means A, B and D
    else:
        separator = SEPARATORS if re.search(SEPARATORS, "".join(lines)) else r"\s"
    rows = [fields(line, separator) for line in lines]
    items = {name.casefold(): Item(name) for row in reversed(rows) for name in row}
    if not items:
        raise LabError("Type a transaction on each line, with commas between its items.")
    if len(longest := max(items.values(), key=len)) > LONGEST_NAME:
        raise LabError(
            f"“{shorten(longest, 40)}” is too long for an item, which can have {LONGEST_NAME} "
            "characters. Is a comma missing?"
        )
    for place, row in enumerate(rows, start=1):
        if (
            len(row) == 1
            and len(parts := row[0].casefold().split()) > 1
            and items.keys() >= {*parts}
        ):
            raise LabError(f"Line {place} needs commas between its items, as the others have.")
    if len(items) > MOST_ITEMS:
        raise too_big(f"This has {len(items)} different items")
    return tuple(frozenset(items[name.casefold()] for name in row) for row in rows)


def too_big(fault: str) -> LabError:
    return LabError(
        f"{fault}. A table to work by hand can have {MOST_TRANSACTIONS} transactions and "
        f"{MOST_ITEMS} items. For more, use Your own receipts."
    )
