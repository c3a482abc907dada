"""Frequent sets of items as a table, and which of them are closed and maximal."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.lists import item_names
from lab.mining import arguments, measures
from lab.mining.arrays import Array, Ints, gather
from lab.mining.limits import Progress, TooManyRules
from lab.mining.sets import Cutoffs
from lab.mining.table.catalogue import SetCatalogue, catalogue_of
from lab.mining.table.listing import Listing


class Itemset(NamedTuple):
    """Some items that are together in `count` baskets out of `total`."""

    items: frozenset[str]
    count: int  # type: ignore[assignment]  # hides tuple.count, which a set has no use for
    total: int

    @property
    def support(self) -> float:
        return self.count / self.total

    def __repr__(self) -> str:
        names = ", ".join(sorted(self.items))
        return f"<Itemset {{{names}}}: {self.count} of {self.total} baskets>"


class Supersets:
    """How each set of a catalogue compares with the frequent sets that have one item more."""

    def __init__(self, baskets: Baskets, cutoffs: Cutoffs, catalogue: SetCatalogue) -> None:
        self.baskets, self.cutoffs, self.catalogue = baskets, cutoffs, catalogue
        self._highest: Ints | None = None

    def highest(self, progress: Progress | None = None) -> Ints:
        """The count of each set's commonest frequent superset, or 0 if it has none."""
        if self._highest is None:
            whole = self._one_size_further(progress)
            highest = np.zeros_like(whole.counts)
            for start, larger in zip(whole.starts, whole.levels[1:], strict=False):
                for subsets in larger.subsets:
                    np.maximum.at(highest[start:], subsets, larger.counts)
            self._highest = highest[: len(self.catalogue.counts)]
        return self._highest

    def _one_size_further(self, progress: Progress | None) -> SetCatalogue:
        """A limit on length hides the longer sets, but they still decide what is closed."""
        longest = len(self.catalogue.levels)
        if longest != self.cutoffs.max_len:
            return self.catalogue
        try:
            return catalogue_of(self.baskets, Cutoffs(self.cutoffs.least, longest + 1), progress)
        except TooManyRules:
            raise TooManyRules(
                f"Telling which sets are closed or maximal takes the sets of {longest + 1} items "
                "too, and too many turn up at this support. Raise min support."
            ) from None


class Itemsets(Listing[Itemset]):
    """Itemsets, commonest first, then smallest, then by names."""

    NOUN = "itemset"
    SIDES = ("items",)
    FIGURES = ("count", "support", "size", "closed", "maximal")
    SHOWN = ("items", "count", "support")
    ORDER = (("count", True), ("size", False), ("items", False))

    def __init__(self, supersets: Supersets, table: "Ints | None" = None) -> None:
        every = np.arange(len(supersets.catalogue.counts))[None] if table is None else table
        super().__init__(supersets.catalogue, every)
        self._supersets = supersets

    def to_pandas(self) -> Any:
        """A data frame with the columns of mlxtend's `apriori`."""
        from lab.mining.table.notebook import data_frame

        items = self._spelled("items", frozenset)
        return data_frame({"support": self.column("support"), "itemsets": items})

    def of_kind(self, kind: str, progress: Progress | None = None) -> "Itemsets":
        """Those that are "frequent", which is all of them, or "closed" or "maximal"."""
        if arguments.itemset_kind(kind) == "frequent":
            return self
        self._supersets.highest(progress)
        return self._marked(self.unordered(kind))

    def having(self, items: Iterable[str]) -> "Itemsets":
        """The itemsets that hold any of `items`."""
        return self._marked(gather(self._catalogue.holding_any(item_names(items)), self._table[0]))

    def names(self) -> list[str]:
        """The items that are in some itemset."""
        return self._catalogue.names_in(self._table[0])

    def marks(self, sort: str, descending: bool, start: int, stop: int) -> list[tuple[bool, bool]]:
        """Whether each itemset on that `page` is closed, and whether it is maximal."""
        rows = self._page_rows(sort, descending, start, stop)
        closed, maximal = (self._values(kind, rows).tolist() for kind in ("closed", "maximal"))
        return list(zip(closed, maximal, strict=True))

    def _objects(self, rows: Ints) -> Iterator[Itemset]:
        items = self._catalogue.spelled(self._table[0, rows], frozenset)
        counts = self._values("count", rows).tolist()
        return map(tuple.__new__, repeat(Itemset), zip(items, counts, repeat(self.total)))

    def _values(self, name: str, rows: "Ints | slice") -> Array:
        numbers = self._table[0, rows]
        if name == "size":
            return np.searchsorted(self._catalogue.starts, numbers, side="right")
        counts = gather(self._catalogue.counts, numbers)
        if name in ("closed", "maximal"):
            highest = gather(self._supersets.highest(), numbers)
            return highest < (counts if name == "closed" else 1)
        return counts if name == "count" else np.asarray(measures.support(counts, self.total))

    def _with(self, table: Ints) -> "Itemsets":
        return Itemsets(self._supersets, table)
