"""Baskets: the one data type that everything else takes."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from importlib import import_module
from itertools import compress, count, repeat
from numbers import Integral
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar, overload

import numpy as np

from lab.errors import LabError
from lab.lists import flat_array, is_list, item_names, lines_of_lists

if TYPE_CHECKING:
    from numpy.typing import NDArray

T = TypeVar("T")
# Quoted, so that other modules can import these without loading numpy.typing.
Integers: TypeAlias = "NDArray[np.signedinteger[Any]]"
Marks: TypeAlias = "NDArray[np.bool_]"

# Long arrays are worked through in pieces that stay in the processor's cache.
PIECE = 1 << 16
# numpy's default sort is its fastest, except in the browser, where it is 6 to 20 times slower.
FAST_SORT: Any = "stable" if sys.platform == "emscripten" else None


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
        self._derived: dict[object, Any] = {}

    @classmethod
    def from_lines(
        cls, baskets: Integers, codes: Integers, names: Sequence[str], total: int, period: str = ""
    ) -> Self:
        """Gather receipt lines: line `j` puts `names[codes[j]]` in basket `baskets[j]`."""
        baskets, codes = _checked_lines(baskets, codes, names, total)
        tally = _tally(codes, len(names))
        items = sorted(dict.fromkeys(compress(names, tally.tolist())))
        place = dict(zip(items, count()))
        # One number holds a line's basket and item, so one sort brings repeats together.
        shift = len(items).bit_length()
        wide: Any = np.int32 if (total + 1) << shift < 2**31 else np.int64
        renumbered = np.array(list(map(place.get, names, repeat(0))), dtype=wide)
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
        counts = np.bincount(renumbered, tally)[: len(items)].astype(np.intp)
        if len(repeated):
            counts -= _tally(lines[repeated], len(items))
            offsets -= repeated.searchsorted(offsets)
            lines = np.delete(lines, repeated)
        gathered = cls(tuple(items), offsets, lines, period)
        gathered.counts = counts
        return gathered

    @classmethod
    def from_lists(cls, lists: Iterable[Iterable[str | int | float | None]]) -> Self:
        """Make baskets from lists of item names.

        Names are trimmed, a repeat counts once, and None, NaN and blanks are padding.
        """
        return cls.from_lines(*lines_of_lists(lists))

    @staticmethod
    def from_frame(frame: object, **choices: Any) -> Baskets:
        """Read a pandas or Polars frame as its file would be read, with the same choices."""
        # The reader is built on this class, and most programs never need it.
        baskets: Baskets = import_module("lab.receipts").read_frame(frame, choices).baskets
        return baskets

    @cached_property
    def counts(self) -> Integers:
        """How many baskets hold each item."""
        return _tally(self.codes, len(self.items))

    def derived(self, work_out: Callable[[Baskets], T]) -> T:
        """`work_out(self)`, done once and kept for as long as these baskets are."""
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        kept: T = self._derived[work_out]
        return kept

    def holding(self, names: Iterable[str]) -> Marks:
        """Mark the baskets that hold every one of `names`."""
        held = np.ones(len(self), dtype=bool)
        for name in item_names(names):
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
        if not isinstance(index, int | np.integer):
            raise LabError(
                f"Baskets are indexed by a number or a slice, not {type(index).__name__}. "
                'To find those with an item, use baskets.holding(["tea"]).'
            )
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


def _checked_lines(
    baskets: object, codes: object, names: Sequence[str], total: object
) -> tuple[Integers, Integers]:
    if not isinstance(total, Integral) or int(total) < 0:
        raise LabError(f"The total is how many baskets there are, not {total!r}.")
    if (
        not is_list(names)
        or not hasattr(names, "__getitem__")
        or not all(map(isinstance, names, repeat(str)))
    ):
        raise LabError('The names must be a list of text, as in ["tea", "jam"].')
    lines = []
    for kind, given, limit in (("Basket", baskets, int(total)), ("Item", codes, len(names))):
        numbers = flat_array(given, "iu", f"{kind} numbers must be whole, one for each line.")
        if len(numbers) and not 0 <= numbers.min() <= numbers.max() < limit:
            raise LabError(f"{kind} numbers must be from 0 to {limit - 1}.")
        lines.append(numbers)
    if len(lines[0]) != len(lines[1]):
        raise LabError("Every line needs one basket number and one item number.")
    return lines[0], lines[1]
