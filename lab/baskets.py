"""Baskets: the one data type that everything else takes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.integer]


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
        rows = [list(row) for row in lists]
        place: dict[str, int] = {}
        codes = [place.setdefault(name, len(place)) for row in rows for name in row]
        baskets = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
        return cls.from_lines(baskets, np.array(codes, dtype=np.intp), list(place), len(rows))

    @cached_property
    def counts(self) -> Integers:
        """How many baskets hold each item."""
        return np.bincount(self.codes, minlength=len(self.items))

    def holding(self, names: Iterable[str]) -> NDArray[np.bool_]:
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
