"""A record of what Apriori did at each size, for watching it step by step."""

from __future__ import annotations

from itertools import islice
from math import comb
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.mining import limits
from lab.mining.apriori import apriori

if TYPE_CHECKING:
    from lab.baskets import Integers


class Counted(NamedTuple):
    """A set, and how many baskets hold it."""

    names: tuple[str, ...]
    count: int  # type: ignore[assignment]  # Hides tuple.count.


class Skipped(NamedTuple):
    """A set that was never counted, and a rare subset that doomed it."""

    names: tuple[str, ...]
    rare_subset: tuple[str, ...]


class Level(NamedTuple):
    """The sets of one size: exact totals, and examples with the commonest first."""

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
    """Run the miner and report each size it reached, with up to `examples` sets of each fate."""
    limits.check_baskets(baskets)
    least = limits.least_count(limits.check_share("min_support", min_support), len(baskets))
    max_len = limits.check_length("max_len", max_len, 1)
    levels: list[Level] = []

    def named(codes: list[int]) -> tuple[str, ...]:
        return tuple(sorted((baskets.items[code] for code in codes), key=str.casefold))

    def commonest(codes: Integers, counts: Integers, columns: Integers) -> list[Counted]:
        columns = columns[np.argsort(-counts[columns], kind="stable")[:examples]]
        rows = zip(codes[:, columns].T.tolist(), counts[columns].tolist(), strict=True)
        return [Counted(named(row), count) for row, count in rows]

    def watch(codes: Integers, without: Integers, counts: Integers) -> None:
        size = len(codes)
        kept, pruned = np.flatnonzero(counts >= least), np.flatnonzero(counts < 0)
        rare = np.flatnonzero((counts >= 0) & (counts < least))
        skipped, skipped_total = [], len(pruned)
        for column in pruned[::-1][:examples]:
            row, place = codes[:, column].tolist(), int(without[:, column].argmin())
            skipped.append(Skipped(named(row), named(row[:place] + row[place + 1 :])))
        if size == 2:
            skipped_total = comb(len(baskets.items), 2) - len(counts)
            order = np.argsort(-baskets.counts, kind="stable").tolist()
            pairs = (
                Skipped(named([order[first], order[second]]), named([order[second]]))
                for first in range(len(order))
                for second in range(max(first + 1, levels[0].kept_total), len(order))
            )
            skipped = list(islice(pairs, examples))
        if len(counts) or skipped_total or size == 1:
            totals = comb(len(baskets.items), size), len(kept), len(rare), skipped_total
            lists = commonest(codes, counts, kept), commonest(codes, counts, rare), skipped
            levels.append(Level(size, least, *totals, *lists))

    singles = np.arange(len(baskets.items))[None]
    watch(singles, singles, baskets.counts)
    apriori(baskets, least, max_len, watch=watch)
    return levels
