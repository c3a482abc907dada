"""Every frequent set of one run under one numbering, so that a rule can be a few numbers."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate

import numpy as np

from lab.baskets import FAST_SORT, Baskets
from lab.mining.apriori import frequent_items, frequent_sets
from lab.mining.arrays import Array, Flags, Ints, changes, finder, gather
from lab.mining.limits import Progress
from lab.mining.sets import Cutoffs, SameSizeSets


class SetCatalogue:
    """The sets in `levels`, numbered on from one size to the next. Item `i` is set `i` too."""

    def __init__(self, baskets: Baskets, codes: Ints, levels: list[SameSizeSets]) -> None:
        self.names = [baskets.items[code] for code in codes.tolist()]
        self.levels = levels
        self.total = len(baskets)
        self.starts = [0, *accumulate(map(len, levels))]
        self.counts = np.concatenate([np.zeros(0, np.int32), *(sets.counts for sets in levels)])
        self._name_ranks: Ints = np.zeros(0, np.intp)

    def size_of(self, number: int) -> int:
        return bisect_right(self.starts, number)

    def by_size(
        self, numbers: Ints, sizes: range | None = None
    ) -> Iterator[tuple[SameSizeSets, Ints, Ints]]:
        """For each size: its sets, where in `numbers` they come, and their columns in the level."""
        if sizes is None:
            sizes = range(1, self.size_of(int(numbers.max(initial=-1))) + 1)
        for size in sizes:
            start, stop = self.starts[size - 1 : size + 1]
            where = ((numbers >= start) & (numbers < stop)).nonzero()[0]
            yield self.levels[size - 1], where, gather(numbers, where) - start

    def spelled(self, numbers: Ints, spell: Callable[[Iterable[str]], object]) -> Array:
        """What `spell` makes of each set's names. It sees a set once, however often that comes."""
        distinct = np.sort(numbers, axis=None, kind=FAST_SORT)
        distinct = distinct[changes(distinct)]
        found: list[object] = []
        for sets, _, columns in self.by_size(distinct):
            names = self._name_array.take(sets.members.take(columns, axis=1)).tolist()
            found += map(spell, zip(*names, strict=True))
        places = finder(distinct, len(self.counts), numbers.size)(numbers)
        return np.fromiter(found, object, len(found)).take(places)

    def number(self, names: frozenset[str]) -> int:
        """The number of the set with just these names, or -1 if it isn't frequent."""
        items = np.array([[item] for item, name in enumerate(self.names) if name in names])
        if not 0 < len(items) == len(names) <= len(self.levels):
            return -1
        found = (self.levels[len(items) - 1].members == items).all(axis=0).nonzero()[0]
        return self.starts[len(items) - 1] + int(found[0]) if len(found) else -1

    def names_in(self, numbers: Ints) -> list[str]:
        """The items that are in any of these sets."""
        chosen, used = np.zeros(len(self.counts), bool), np.zeros(len(self.names), bool)
        chosen[numbers] = True
        for sets, start in zip(self.levels, self.starts, strict=False):
            used[sets.members.compress(chosen[start : start + len(sets)], axis=1)] = True
        return sorted(self._name_array[used])

    def holding_any(self, names: Iterable[str]) -> Flags:
        wanted = set(names)
        marked = np.array([name in wanted for name in self.names], dtype=bool)
        held = [marked]
        for sets in self.levels[1:]:
            held.append(gather(held[-1], sets.subsets[-1]) | gather(marked, sets.members[-1]))
        return np.concatenate(held)

    def name_order(self, numbers: Ints) -> Ints:
        """Keys that sort these sets alphabetically. They compare only with each other."""
        highest = int(numbers.max(initial=0))
        if highest >= len(self._name_ranks):
            if len(numbers) * 4 < highest:
                return self._rank_by_name(numbers)
            self._name_ranks = self._rank_by_name(np.arange(self.starts[self.size_of(highest)]))
        return gather(self._name_ranks, numbers)

    @cached_property
    def _name_array(self) -> Array:
        return np.array(self.names, dtype=object)

    @cached_property
    def _letters(self) -> Ints:
        """Each item's place in the alphabet of names, from 1."""
        spellings = [(name.casefold(), name) for name in self.names]
        return np.argsort(sorted(range(len(spellings)), key=spellings.__getitem__)) + 1

    def _rank_by_name(self, numbers: Ints) -> Ints:
        longest = self.size_of(int(numbers.max()))
        words = np.zeros((longest, len(numbers)), np.min_scalar_type(len(self.names)))
        for sets, where, places in self.by_size(numbers):
            words[: sets.size, where] = np.sort(
                self._letters[sets.members[:, places]], axis=0, kind=FAST_SORT
            )
        order = np.lexsort(words[::-1])
        ranks = np.empty(len(numbers), np.intp)
        ranks[order] = changes(numbers[order]).cumsum()
        return ranks


def catalogue_of(baskets: Baskets, cutoffs: Cutoffs, progress: Progress | None) -> SetCatalogue:
    codes = frequent_items(baskets, cutoffs.least)
    return SetCatalogue(baskets, codes, frequent_sets(baskets, codes, cutoffs, progress))
