"""Apriori: find the frequent sets of items one size at a time. Join, prune, count, keep.

A set with a rare subset can't be frequent, so it is never counted. Each step works on a whole
batch of sets at once, as columns of an array (see sets.py).
"""

from collections.abc import Iterator

import numpy as np

from lab.baskets import Baskets
from lab.mining.arrays import BATCH, Ints, batches, gather, repeats, runs
from lab.mining.counting import SupportCounter, counter_for
from lab.mining.counting.forecast import look_ahead
from lab.mining.counting.sparse import SparseCounter
from lab.mining.limits import Budget, Progress
from lab.mining.sets import Cutoffs, SameSizeSets


def frequent_items(baskets: Baskets, least: int) -> Ints:
    """The items in `least` baskets or more, rarest first."""
    codes = np.flatnonzero(baskets.counts >= least)
    return codes[np.argsort(baskets.counts[codes], kind="stable")]


def frequent_sets(
    baskets: Baskets, codes: Ints, cutoffs: Cutoffs, progress: Progress | None = None
) -> list[SameSizeSets]:
    """The frequent sets of the items `codes`, size by size."""
    items = np.arange(len(codes))[None]
    levels = [SameSizeSets(items, items * 0, baskets.counts[codes], len(codes), len(codes))]
    if len(codes) > 1 and cutoffs.max_len != 1:
        budget = Budget(progress)
        counter = counter_for(baskets, codes, cutoffs, budget)
        if isinstance(counter, SparseCounter):
            levels.append(counter.pairs)
        while len(levels[-1]) > 1 and len(levels) != cutoffs.max_len:
            look_ahead(levels[-1], counter, cutoffs, budget)
            levels.append(grow(levels[-1], counter, cutoffs, budget))
    return [sets for sets in levels if sets.frequent]


def grow(
    sets: SameSizeSets, counter: SupportCounter, cutoffs: Cutoffs, budget: Budget
) -> SameSizeSets:
    """The frequent sets that are one item larger than `sets`."""
    size, found, frequent = sets.size + 1, [], 0
    for candidates in join(sets):
        budget.report(size, candidates[-1, :1].sum() / len(sets))
        subsets = prune(candidates)
        counts = count(sets, subsets, counter)
        common = (counts >= cutoffs.least).nonzero()[0]
        subsets, counts = subsets.take(common, axis=1), gather(counts, common)
        ceilings = rarest_subset(sets, subsets)
        kept, passed = cutoffs.sift(size, counts, ceilings)
        implied = gather(counts == ceilings, kept)
        found.append((subsets.take(kept, axis=1), gather(counts, kept), implied))
        frequent += passed
        budget.keep(size, len(kept))
    subsets, counts, implied = (
        np.concatenate(parts, axis=-1) for parts in zip(*found, strict=True)
    )
    return SameSizeSets(members_of(sets, subsets), subsets, counts, sets.width, frequent, implied)


def join(sets: SameSizeSets) -> Iterator[Ints]:
    """Make candidates, a batch at a time, from each two sets that differ only in their last item.

    A candidate is a column that lists its subsets: each is one of `sets`, or -1 if it is rare.
    """
    partners = sets.partners()
    find = sets.finder(int(partners.sum(dtype=np.int64)) * (sets.size - 1))
    for start, stop in batches(partners, 4 * BATCH // (sets.size + 3)):
        own = np.arange(start, stop)
        left, right = repeats(own, partners[start:stop]), runs(own + 1, partners[start:stop])
        others = find(sets.subsets[:-1].take(left, axis=1), gather(sets.members[-1], right))
        yield np.concatenate([others, right[None], left[None]], dtype=np.int32)


def prune(candidates: Ints) -> Ints:
    """Drop the candidates that have a rare subset."""
    return candidates.compress(candidates.min(axis=0) >= 0, axis=1)


def count(sets: SameSizeSets, candidates: Ints, counter: SupportCounter) -> Ints:
    """How many baskets hold each candidate.

    If every basket with tea has jam, then tea, jam and buns are in just as many baskets as tea
    and buns. So a candidate with such a subset takes the count of its rarest subset.
    """
    left, right = candidates[-1], candidates[-2]
    if sets.implied.sum() * 20 < len(sets):  # Too few to be worth picking out.
        return counter.count(sets.members, left, right)
    counts = rarest_subset(sets, candidates)
    unknown = np.flatnonzero(~gather(sets.implied, candidates).any(axis=0))
    counts[unknown] = counter.count(sets.members, gather(left, unknown), gather(right, unknown))
    return counts


def rarest_subset(sets: SameSizeSets, candidates: Ints) -> Ints:
    """How many baskets hold each candidate's rarest subset."""
    counts: Ints = gather(sets.counts, candidates).min(axis=0)
    return counts


def members_of(sets: SameSizeSets, candidates: Ints) -> Ints:
    """The items of each candidate joined from `sets`."""
    added = gather(sets.members[-1], candidates[-2])
    return np.concatenate([sets.members.take(candidates[-1], axis=1), added[None]])
