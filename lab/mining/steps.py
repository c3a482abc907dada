"""Replay a real run for the step-by-step view: what was kept, found rare, or never counted."""

from math import comb
from typing import NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.mining import arguments
from lab.mining.apriori import Sets, find_subsets, frequent_items, frequent_sets, join
from lab.mining.arrays import Ints

Names = tuple[str, ...]


class Counted(NamedTuple):
    names: Names
    count: int  # type: ignore[assignment]  # hides tuple.count


class Skipped(NamedTuple):
    names: Names
    rare_subset: Names


class Level(NamedTuple):
    """What became of the sets of one size. The lists are examples; the totals are exact."""

    size: int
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
    replay = _Replay(baskets, least, arguments.length("examples", examples, 0))
    found = list(frequent_sets(baskets, replay.codes, least, max_len))
    levels = [replay.singles()]
    for sets, larger in zip(found, [*found[1:], None], strict=False):
        if sets.size != max_len:
            levels.append(replay.grow(sets, larger))
    return [level for level in levels if level.kept_total + level.rare_total + level.skipped_total]


class _Replay:
    def __init__(self, baskets: Baskets, least: int, examples: int | None) -> None:
        self.baskets = baskets
        self.examples = examples
        self.codes = frequent_items(baskets, least)
        self.rare_codes = np.flatnonzero(baskets.counts < least)
        self.holders: dict[str, int] = {}

    def spread(self, total: int) -> Ints:
        """Places for the examples, from one end of a list to the other."""
        shown = total if self.examples is None else min(total, self.examples)
        return np.arange(shown, dtype=np.int64) * total // max(shown, 1)

    def names(self, codes: Ints) -> list[Names]:
        """Name the sets that are the columns of `codes`."""
        return [tuple(sorted(self.baskets.items[code] for code in row)) for row in codes.T.tolist()]

    def counted(self, codes: Ints, counts: "Ints | None" = None) -> list[Counted]:
        """Examples, commonest first. The miner forgets a rare set's count, so that is retaken."""
        shown = self.spread(codes.shape[1])
        sets = self.names(codes[:, shown])
        found = map(self.count, sets) if counts is None else counts[shown].tolist()
        return sorted(map(Counted, sets, found), key=lambda each: (-each.count, each.names))

    def count(self, names: Names) -> int:
        held = -1
        for name in names:
            if name not in self.holders:
                self.holders[name] = int.from_bytes(np.packbits(self.baskets.holding([name])).data)
            held &= self.holders[name]
        return held.bit_count()

    def singles(self) -> Level:
        counts, fates = self.baskets.counts, (self.codes, self.rare_codes)
        kept, rare = (self.counted(codes[None], counts[codes]) for codes in fates)
        return Level(1, len(counts), len(self.codes), len(self.rare_codes), 0, kept, rare, [])

    def grow(self, sets: Sets, larger: Sets | None) -> Level:
        """Sort the candidates joined from `sets` by their fate. `larger` holds those kept."""
        left, right = join(sets)
        added = sets.members[-1][right]
        codes = self.codes[np.vstack([sets.members[:, left], added])]
        missing = find_subsets(sets, left, right) < 0
        pruned = missing.any(axis=0)
        rare = ~pruned if larger is None else ~pruned & (larger.find(left, added) < 0)
        kept = [] if larger is None else self.counted(self.codes[larger.members], larger.counts)
        possible = comb(len(self.baskets.items), sets.size + 1)
        if sets.size == 1:
            skipped_total = possible - len(left)
            skipped = self.pairs_with_a_rare_item(skipped_total)
        else:
            skipped_total = int(pruned.sum())
            shown = pruned.nonzero()[0][self.spread(skipped_total)]
            spare = codes[missing[:, shown].argmax(axis=0), shown].tolist()
            skipped = [
                Skipped(names, tuple(name for name in names if name != self.baskets.items[code]))
                for names, code in zip(self.names(codes[:, shown]), spare, strict=True)
            ]
        totals = len(larger or ()), int(rare.sum()), skipped_total
        return Level(
            sets.size + 1, possible, *totals, kept, self.counted(codes[:, rare]), sorted(skipped)
        )

    def pairs_with_a_rare_item(self, total: int) -> list[Skipped]:
        # With the rare items listed first, each pairs with every item after it.
        codes = np.concatenate([self.rare_codes, self.codes])
        ends = (len(codes) - 1 - np.arange(len(self.rare_codes), dtype=np.int64)).cumsum()
        shown = self.spread(total)
        rare = ends.searchsorted(shown, side="right")
        pairs = codes[np.array([rare, shown - ends[rare] + len(codes)])]
        return list(map(Skipped, self.names(pairs), self.names(pairs[:1])))
