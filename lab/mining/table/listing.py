"""What tables of rules and of itemsets share: a list that is sorted only as far as it is read."""

import gc
import math
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, pairwise
from numbers import Integral, Real
from typing import Self, TypeVar, overload

import numpy as np

from lab.errors import LabError
from lab.lists import flat_array
from lab.mining.arrays import Array, Flags, Ints, gather
from lab.mining.table.catalogue import SetCatalogue
from lab.mining.table.ordering import Key, ranked
from lab.wording import counted

S = TypeVar("S")
T = TypeVar("T")

GLIMPSE = 10
FIRST_PAGE = 32
BATCH = 1 << 18


@contextmanager
def collector_paused() -> Iterator[None]:
    """Python looks for garbage among all new objects, over and over. A table's hold none."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


class Listing(Sequence[T]):
    """Entries in one order, which iteration, indexing, `column`, `at` and `where` all use.

    They are stored as they were found, each a column of `table` that begins with the numbers of
    its sets. A position is a place in the order, and a row is a place in storage.
    """

    NOUN: str
    SIDES: tuple[str, ...]  # the columns that hold sets of names
    FIGURES: tuple[str, ...]
    SHOWN: tuple[str, ...]  # the columns of a notebook's table
    ORDER: tuple[tuple[str, bool], ...]  # columns, and whether each descends

    def __init__(self, catalogue: SetCatalogue, table: Ints) -> None:
        self._catalogue = catalogue
        self._table = table
        self._best: Ints = np.zeros(0, np.intp)
        self.total = catalogue.total

    @abstractmethod
    def _objects(self, rows: Ints) -> Iterator[T]:
        """The entries in these rows."""

    @abstractmethod
    def _values(self, name: str, rows: "Ints | slice") -> Array:
        """One figure of these rows."""

    @abstractmethod
    def _with(self, table: Ints) -> Self:
        """A listing of only these entries."""

    def __len__(self) -> int:
        return int(self._table.shape[1])

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return self.at(np.arange(*index.indices(len(self))))
        if not isinstance(index, Integral):
            many = f"{self.NOUN}s"
            raise LabError(
                f"{many.title()} are indexed by a number or a slice, not {type(index).__name__}. "
                f'Try {many}.column("{self.ORDER[0][0]}"), {many}.where(mask) '
                f"or {many}.at(positions)."
            )
        if not -len(self) <= index < len(self):
            raise IndexError(f"There is no {self.NOUN} {index}: there are {len(self):,}.")
        return self.at([int(index)])[0]

    def __iter__(self) -> Iterator[T]:
        # In long batches, since the entries of one share their sets of names.
        cuts = pairwise([0, FIRST_PAGE, *range(64 * FIRST_PAGE, len(self), BATCH), len(self)])
        return chain.from_iterable(self[start:stop] for start, stop in cuts)

    def __repr__(self) -> str:
        lines = [self._title(), *map(repr, self[:GLIMPSE])]
        return "\n".join(lines + ["..."] * (len(self) > GLIMPSE))

    def _repr_html_(self) -> str:
        """What Jupyter shows."""
        from lab.mining.table.notebook import html_table

        caption = self._title() + f": the first {GLIMPSE}" * (len(self) > GLIMPSE)
        return html_table(caption, self.SHOWN, self[:GLIMPSE])

    def _title(self) -> str:
        return f"{counted(len(self), self.NOUN)} from {counted(self.total, 'basket')}"

    def column(self, name: str) -> Array:
        """One figure of every entry."""
        return gather(self.unordered(name), self._leading(len(self)))

    def unordered(self, name: str) -> Array:
        """A column without the cost of sorting. It lines up only with other such columns."""
        values = self._values(self._known(name, self.FIGURES), slice(None))
        # Wide enough that a caller can multiply two counts.
        return values.astype(np.int64) if values.dtype.kind == "i" else values

    def sides(self, side: str, spell: Callable[[Iterable[str]], S]) -> list[S]:
        """What `spell` makes of the names on one side of every entry."""
        return list(self._spelled(self._known(side, self.SIDES), spell))

    def at(self, positions: "Sequence[int] | Ints") -> list[T]:
        """What `[self[i] for i in positions]` gives."""
        ranks = flat_array(positions, "iu", "Positions are a list of whole numbers, as in [0, 2].")
        ranks = ranks.astype(np.int64)
        if len(ranks) and not -len(self) <= ranks.min() <= ranks.max() < len(self):
            raise IndexError(f"A position is past the last of the {len(self):,} {self.NOUN}s.")
        ranks[ranks < 0] += len(self)
        return self._listed(self._leading(int(ranks.max(initial=-1)) + 1)[ranks])

    def where(self, mask: Flags) -> Self:
        """The entries that `mask` marks."""
        needs = f"The mask needs one True or False for each of {len(self):,} {self.NOUN}s."
        marks = flat_array(mask, "b", needs)
        if len(marks) != len(self):
            raise LabError(needs)
        return self._in_order(self._leading(len(self))[marks.astype(bool)])

    def part(self, start: int, stop: int) -> Self:
        """`self[start:stop]`, as a table and not a list."""
        start, stop = self._span(start, stop)
        return self._in_order(self._leading(stop)[start:stop])

    def between(self, name: str, low: float, high: float = math.inf) -> Self:
        """The entries with a figure from `low` to `high`, both included."""
        if not isinstance(low, Real) or not isinstance(high, Real):
            raise LabError(f"The bounds must be numbers, not {low!r} and {high!r}.")
        values = self.unordered(name)
        return self._marked((values >= low) & (values <= high))

    def page(self, sort: str, descending: bool, start: int, stop: int) -> list[T]:
        """Positions `start` up to `stop` of the table, sorted by a figure or by a side's names."""
        return self._listed(self._page_rows(sort, descending, start, stop))

    def _spelled(self, side: str, spell: Callable[[Iterable[str]], object]) -> Array:
        numbers = gather(self._table[self.SIDES.index(side)], self._leading(len(self)))
        with collector_paused():
            return self._catalogue.spelled(numbers, spell)

    def _listed(self, rows: Ints) -> list[T]:
        with collector_paused():
            return list(self._objects(rows))

    def _page_rows(self, sort: str, descending: bool, start: int, stop: int) -> Ints:
        keys = self._keys(sort, descending)
        start, stop = self._span(start, stop)
        return ranked(np.arange(len(self) if start < stop else 0), keys, start, stop)

    def _span(self, start: int, stop: int) -> tuple[int, int]:
        try:
            return slice(start, stop).indices(len(self))[:2]
        except TypeError:
            raise LabError(f"Rows are whole numbers, not {start!r} and {stop!r}.") from None

    def _marked(self, rows: Flags) -> Self:
        return self._with(self._table.compress(rows, axis=1))

    def _in_order(self, rows: Ints) -> Self:
        chosen = self._with(self._table.take(rows, axis=1))
        chosen._best = np.arange(len(rows))
        return chosen

    def _leading(self, wanted: int) -> Ints:
        """The rows of at least the `wanted` best entries. Most readers stop at the first few."""
        if wanted > len(self._best):
            stop = max(wanted, FIRST_PAGE, 64 * len(self._best))
            stop = stop if 4 * stop < len(self) else len(self)
            self._best = ranked(np.arange(len(self)), self._keys(*self.ORDER[0]), 0, stop)
        return self._best

    def _keys(self, sort: str, descending: bool) -> list[Key]:
        self._known(sort, self.SIDES + self.FIGURES)
        if not isinstance(descending, int | np.bool_):
            raise LabError(f"descending must be True or False, not {descending!r}.")
        order = [(sort, descending), *(key for key in self.ORDER if key[0] != sort)]
        return [self._key(*key) for key in order]

    def _key(self, name: str, descending: bool) -> Key:
        def key(rows: Ints) -> Array:
            chosen = slice(None) if len(rows) == len(self) else rows
            if name in self.SIDES:
                values = self._catalogue.name_order(self._table[self.SIDES.index(name), chosen])
            else:
                values = self._values(name, chosen)
            return -1 * values if descending else values

        return key

    def _known(self, name: object, columns: tuple[str, ...]) -> str:
        if not isinstance(name, str) or name not in columns:
            raise LabError(
                f"{self.NOUN.title()}s have no column {name!r}. Choose from {', '.join(columns)}."
            )
        return name
