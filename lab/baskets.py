"""Baskets: the one data type that everything else takes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, count
from numbers import Integral
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import numpy as np

from lab.errors import LabError

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Quoted, so that other modules can import these without loading numpy.typing.
Integers: TypeAlias = "NDArray[np.signedinteger[Any]]"
Marks: TypeAlias = "NDArray[np.bool_]"

EXAMPLE = '[["tea", "jam"], ["rice"]]'


class Baskets:
    """Anonymous receipts, each a set of item names.

    Basket `i` holds the items numbered `codes[offsets[i]:offsets[i + 1]]`, each once.
    `items` is sorted, and lists only what was bought.
    """

    def __init__(
        self, items: tuple[str, ...], offsets: Integers, codes: Integers, period: str = ""
    ) -> None:
        self.items = items
        self.offsets = offsets
        self.codes = codes
        self.period = period

    @classmethod
    def from_lines(
        cls, baskets: Integers, codes: Integers, names: Sequence[str], total: int, period: str = ""
    ) -> Self:
        """Gather receipt lines: line `j` puts `names[codes[j]]` in basket `baskets[j]`."""
        bought = np.flatnonzero(np.bincount(codes, minlength=len(names)))
        items = sorted({names[code] for code in bought})
        place = {name: index for index, name in enumerate(items)}
        renumbered = np.array([place.get(name, 0) for name in names], dtype=np.int64)
        width = max(len(items), 1)
        lines = np.sort(baskets.astype(np.int64) * width + renumbered[codes])
        lines = lines[np.diff(lines, prepend=-1) != 0]
        offsets = np.searchsorted(lines, np.arange(total + 1, dtype=np.int64) * width)
        return cls(tuple(items), offsets, (lines % width).astype(np.int32), period)

    @classmethod
    def from_lists(cls, lists: Iterable[Iterable[str]]) -> Self:
        """Make baskets from lists of item names."""
        rows = _rows(lists)
        place: dict[object, int] = defaultdict(count().__next__)
        try:
            codes = np.fromiter(map(place.__getitem__, chain.from_iterable(rows)), np.int32)
        except TypeError:
            raise LabError(f"Items must be names, not lists or sets, as in {EXAMPLE}.") from None
        names = [_name(item) for item in place]
        baskets = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
        named = np.array([bool(name) for name in names], dtype=bool)[codes]
        return cls.from_lines(baskets[named], codes[named], names, len(rows))

    @cached_property
    def counts(self) -> Integers:
        """How many baskets hold each item."""
        return np.bincount(self.codes, minlength=len(self.items))

    def holding(self, names: Iterable[str]) -> Marks:
        """Mark the baskets that hold every one of `names`."""
        held = np.ones(len(self), dtype=bool)
        for name in names:
            has = np.zeros(len(self), dtype=bool)
            if name in self.items:
                lines = np.flatnonzero(self.codes == self.items.index(name))
                has[np.searchsorted(self.offsets, lines, side="right") - 1] = True
            held &= has
        return held

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> frozenset[str]:
        index = range(len(self))[index]
        codes = self.codes[self.offsets[index] : self.offsets[index + 1]]
        return frozenset(self.items[code] for code in codes)

    def __iter__(self) -> Iterator[frozenset[str]]:
        return (self[index] for index in range(len(self)))


def _rows(lists: Iterable[Iterable[object]]) -> list[Collection[object]]:
    """The baskets, each of a kind that can be measured and read."""
    if isinstance(lists, str | bytes | Mapping) or not isinstance(lists, Iterable):
        raise LabError(f"Baskets must be a list of lists, as in {EXAMPLE}.")
    rows: list[Any] = list(lists)
    if set(map(type, rows)) <= {list, tuple, set, frozenset}:
        return rows
    for number, row in enumerate(rows, start=1):
        if isinstance(row, str | bytes | Mapping) or not isinstance(row, Iterable):
            raise LabError(
                f"Basket {number} is a {type(row).__name__}, not a list of item names. "
                f"Give each basket a list of its own, as in {EXAMPLE}."
            )
    return [list(row) for row in rows]


def _name(item: object) -> str:
    """An item's name, or "" for padding."""
    if isinstance(item, str):
        return item.strip()
    if item is None or (isinstance(item, float | np.floating) and item != item):
        return ""
    if isinstance(item, Integral) and not isinstance(item, bool):
        return str(item)
    raise LabError(f"{item!r} is not an item name. List what each basket holds, as in {EXAMPLE}.")
