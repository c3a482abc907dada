"""Baskets: the one data type that everything else takes."""

from __future__ import annotations

import math
import struct
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from itertools import count
from numbers import Real
from operator import iadd, itemgetter
from typing import TYPE_CHECKING, Any, Self, TypeAlias, overload

import numpy as np

from lab.errors import LabError

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Quoted, so that other modules can import these without loading numpy.typing.
Integers: TypeAlias = "NDArray[np.signedinteger[Any]]"
Marks: TypeAlias = "NDArray[np.bool_]"

# Long arrays are worked through in pieces that stay in the processor's cache.
PIECE = 1 << 16
# numpy's default sort is its fastest, except in the browser, where it is 6 to 20 times slower.
FAST_SORT: Any = "stable" if sys.platform == "emscripten" else None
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
        _check_lines(baskets, codes, len(names), total)
        bought = np.flatnonzero(_tally(codes, len(names))).tolist()
        items = sorted({names[code] for code in bought})
        place = {name: index for index, name in enumerate(items)}
        # One number holds a line's basket and item, so one sort brings repeats together.
        shift = len(items).bit_length()
        wide: Any = np.int32 if (total + 1) << shift < 2**31 else np.int64
        renumbered = np.array([place.get(name, 0) for name in names], dtype=wide)
        lines = baskets.astype(wide)
        lines <<= shift
        for start in range(0, len(lines), PIECE):
            piece = lines[start : start + PIECE]
            piece |= renumbered.take(codes[start : start + PIECE])
            piece.sort(kind=FAST_SORT)
        if not (lines[1:] >= lines[:-1]).all():
            lines.sort(kind="stable")  # This kind merges the sorted pieces.
        offsets = lines.searchsorted(np.arange(total + 1, dtype=wide) << shift)
        repeated = np.flatnonzero(lines[1:] == lines[:-1])
        lines &= (1 << shift) - 1
        lines = lines.astype(np.int32, copy=False)
        if len(repeated):
            offsets -= repeated.searchsorted(offsets)
            lines = np.delete(lines, repeated)
        return cls(tuple(items), offsets, lines, period)

    @classmethod
    def from_lists(cls, lists: Iterable[Iterable[str | int | float | None]]) -> Self:
        """Make baskets from lists of item names.

        Names are trimmed, a repeat counts once, and None, NaN and blanks are padding.
        """
        rows = _rows(lists)
        sizes = np.fromiter(map(len, rows), np.intp, len(rows))
        codes, items = _encode(rows)
        names = [item.strip() if isinstance(item, str) else _name(item) for item in items]
        if sizes.min(initial=3) > 2 and items and set(items) <= {0, 1}:
            raise LabError(f"These are rows of 0 and 1. List each basket's items, as in {EXAMPLE}.")
        baskets = np.arange(len(rows), dtype=np.int32).repeat(sizes)
        if "" in names:
            named = np.array([bool(name) for name in names])[codes]
            baskets, codes = baskets[named], codes[named]
        return cls.from_lines(baskets, codes, names, len(rows))

    @cached_property
    def counts(self) -> Integers:
        """How many baskets hold each item."""
        return _tally(self.codes, len(self.items))

    def holding(self, names: Iterable[str]) -> Marks:
        """Mark the baskets that hold every one of `names`."""
        if isinstance(names, str):
            raise LabError(f"Give a list of names. Write [{names!r}].")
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

    @overload
    def __getitem__(self, index: int) -> frozenset[str]: ...
    @overload
    def __getitem__(self, index: slice) -> list[frozenset[str]]: ...
    def __getitem__(self, index: int | slice) -> frozenset[str] | list[frozenset[str]]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        index = range(len(self))[index]
        codes = self.codes[self.offsets[index] : self.offsets[index + 1]]
        return frozenset(self.items[code] for code in codes.tolist())

    def __iter__(self) -> Iterator[frozenset[str]]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        return f"<Baskets: {len(self):,} baskets, {len(self.items):,} items>"


def _tally(codes: Integers, width: int) -> Integers:
    counts = np.zeros(width, np.intp)
    step = max(PIECE, 4 * width)
    for start in range(0, len(codes), step):
        counts += np.bincount(codes[start : start + step], minlength=width)
    return counts


def _check_lines(baskets: Integers, codes: Integers, width: int, total: int) -> None:
    if len(baskets) != len(codes):
        raise LabError("Every line needs one basket number and one item number.")
    for kind, numbers, limit in (("Basket", baskets, total), ("Item", codes, width)):
        if len(numbers) and not 0 <= numbers.min() <= numbers.max() < limit:
            raise LabError(f"{kind} numbers must be from 0 to {limit - 1}.")


def _encode(rows: list[Collection[object]]) -> tuple[Integers, list[object]]:
    """Number the items as they first appear, with no Python loop over the lines."""
    place: dict[object, int] = defaultdict(count().__next__)
    packed = bytearray()
    for start in range(0, len(rows), 256):
        lines: list[object] = reduce(iadd, rows[start : start + 256], [])
        try:
            codes = itemgetter(*lines)(place) if len(lines) > 1 else [place[x] for x in lines]
        except TypeError:
            raise LabError(f"Items must be names, not lists or sets, as in {EXAMPLE}.") from None
        packed += struct.Struct(f"{len(lines)}i").pack(*codes)
    return np.frombuffer(packed, np.int32), list(place)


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
    """The name of an item that isn't text: a product number's digits, or "" for padding."""
    if item is None or str(item) in ("nan", "<NA>"):
        return ""
    if isinstance(item, Real) and not isinstance(item, bool) and item % 1 == 0:
        return str(math.floor(item))
    raise LabError(f"{item!r} is not an item name. List what each basket holds, as in {EXAMPLE}.")
