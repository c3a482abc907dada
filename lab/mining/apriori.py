"""Apriori: find the frequent sets of items one size at a time. Join, prune, count, keep."""

from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np

from lab.baskets import Baskets
from lab.mining import limits
from lab.mining.arrays import Ints, runs

Progress = Callable[[str, float | None], None]


class Sets:
    def __init__(self, members: Ints, subsets: Ints, counts: Ints, width: int) -> None:
        self.members = members
        self.subsets = subsets
        self.counts = counts
        self.width = width
        self.size = len(members)

    def __len__(self) -> int:
        return len(self.counts)

    @cached_property
    def _keys(self) -> Ints:
        return self.subsets[-1].astype(np.int64) * self.width + self.members[-1]

    def find(self, prefixes: Ints, items: Ints) -> Ints:
        keys = prefixes.astype(np.int64) * self.width + items
        found = np.minimum(self._keys.searchsorted(keys), len(self) - 1)
        return np.where(self._keys[found] == keys, found, -1)


def frequent_items(baskets: Baskets, least: int) -> Ints:
    codes = np.flatnonzero(baskets.counts >= least)
    return codes[np.argsort(baskets.counts[codes], kind="stable")]


def join(sets: Sets) -> tuple[Ints, Ints]:
    prefixes = sets.subsets[-1]
    own = np.arange(len(sets))
    partners = np.bincount(prefixes).cumsum()[prefixes] - own - 1
    if partners.sum(dtype=np.int64) * (sets.size + 1) > limits.MAX_PLACES:
        raise limits.too_many_sets(sets.size + 1)
    return own.repeat(partners), runs(own + 1, partners)


def find_subsets(sets: Sets, left: Ints, right: Ints) -> Ints:
    added = sets.members[-1][right]
    return np.array([*(sets.find(row[left], added) for row in sets.subsets[:-1]), right, left])


def frequent_sets(
    baskets: Baskets, codes: Ints, least: int, max_len: int | None, progress: Progress | None = None
) -> Iterator[Sets]:
    width = len(codes)
    own = np.arange(width)[None]
    sets = Sets(own, own * 0, baskets.counts[codes], width)
    bits = np.array([np.packbits(baskets.holding([baskets.items[code]])) for code in codes])
    while len(sets):
        yield sets
        if sets.size == max_len:
            return
        if progress:
            progress(f"Counting sets of {sets.size + 1} items", None)
        subsets = find_subsets(sets, *join(sets))
        subsets = subsets[:, subsets.min(axis=0) >= 0]
        members = np.vstack([sets.members[:, subsets[-1]], sets.members[-1][subsets[-2]]])
        counts = np.zeros(members.shape[1], np.intp)
        for at in range(0, len(counts), 256):
            held = np.bitwise_and.reduce(bits[members[:, at : at + 256]])
            counts[at : at + 256] = np.bitwise_count(held).sum(axis=1)
        kept = counts >= least
        sets = Sets(members[:, kept], subsets[:, kept], counts[kept], width)
