"""The textbook's Apriori on any baskets: what was kept, found rare, or never counted."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import combinations, islice
from math import comb
from operator import and_
from typing import NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.mining import arguments
from lab.mining.apriori import frequent_items, frequent_sets
from lab.mining.limits import TooManyRules
from lab.mining.sets import Cutoffs
from lab.textbook import apriori
from lab.textbook.apriori import Counts, Itemset

MOST_CANDIDATES = 10_000_000


class Counted(NamedTuple):
    """A set, and how many baskets hold it."""

    names: Itemset
    count: int  # type: ignore[assignment]  # hides tuple.count


class Skipped(NamedTuple):
    """A set that was never counted, and a rare subset that doomed it."""

    names: Itemset
    rare_subset: Itemset


class Level(NamedTuple):
    """What became of the sets of one size. The totals are exact; the lists are examples."""

    size: int
    # The fewest baskets that a set needs to be kept.
    least_count: int
    # Every set of this size that the items could form.
    possible: int
    kept_total: int
    rare_total: int
    skipped_total: int
    kept: list[Counted]
    rare: list[Counted]
    skipped: list[Skipped]


def trace(
    baskets: Baskets, min_support: float, max_len: int | None = None, examples: int = 40
) -> list[Level]:
    """One `Level` for each size that Apriori looked at, with up to `examples` sets of each fate."""
    least = arguments.least_count(min_support, len(arguments.some_baskets(baskets)))
    max_len = arguments.length("max_len", max_len, 1)
    levels = summaries(baskets, least, arguments.whole("examples", examples, 0), MOST_CANDIDATES)
    # The numpy miner sees an explosion coming much sooner, and refuses it.
    frequent_sets(baskets, frequent_items(baskets, least), Cutoffs(least, max_len))
    return list(islice(levels, max_len))


def summaries(baskets: Baskets, least: int, examples: int, room: float) -> Iterator[Level]:
    """The same levels, each worked out only when it is asked for."""
    items = baskets.items
    levels = within(apriori.levels(items, counter(baskets), least), room)
    singles = next(levels, apriori.Level([], {}, {}, {}))
    rare_items = [item for item in items if (item,) not in singles.frequent]

    def summary(size: int, level: apriori.Level, total: int, skipped: Iterator[Skipped]) -> Level:
        rare = {one: count for one, count in level.candidates.items() if count < least}
        totals = comb(len(items), size), len(level.frequent), len(rare), total
        shown = commonest(level.frequent, examples), commonest(rare, examples)
        return Level(size, least, *totals, *shown, sorted(islice(skipped, examples)))

    yield summary(1, singles, 0, iter([]))
    if singles.frequent and len(items) > 1:
        # A pair with a rare item is never even joined. With those items first, so are their pairs.
        pairs = next(levels, apriori.Level([], {}, {}, {}))
        never = comb(len(items), 2) - len(pairs.joined)
        every = combinations([*rare_items, *(item for (item,) in singles.frequent)], 2)
        doomed = (Skipped(tuple(sorted(pair)), pair[:1]) for pair in islice(every, never))
        yield summary(2, pairs, never, doomed)
    for size, level in enumerate(levels, start=3):
        yield summary(size, level, len(level.pruned), map(Skipped._make, level.pruned.items()))


def within(levels: Iterator[apriori.Level], room: float) -> Iterator[apriori.Level]:
    """Stop before a join that would take the candidates past `room`."""
    for level in levels:
        yield level
        alike = Counter(itemset[:-1] for itemset in level.frequent)
        joins = sum(comb(sets, 2) for sets in alike.values())
        room -= joins
        if room < 0:
            raise TooManyRules(
                f"The next level has {joins:,} candidates, which is too many for this plain "
                "version of Apriori. Raise min support to follow it to the end."
            )


def counter(baskets: Baskets) -> Callable[[Itemset], int]:
    """Counts as the textbook does, but with a bit for each basket, since there may be millions."""
    singles = dict(zip(baskets.items, baskets.counts.tolist(), strict=True))

    @cache
    def holders(item: str) -> int:
        return int.from_bytes(np.packbits(baskets.holding([item])).data)

    def count(itemset: Itemset) -> int:
        if len(itemset) == 1:
            return int(singles[itemset[0]])
        return reduce(and_, map(holders, itemset)).bit_count()

    return count


def commonest(counts: Counts, most: int) -> list[Counted]:
    return list(map(Counted._make, heapq.nlargest(most, counts.items(), key=lambda one: one[1])))
