"""Shuffle baskets: each item keeps its popularity, and every pairing is broken."""

import numpy as np

from lab.baskets import FAST_SORT, Baskets, Integers
from lab.mining.arrays import Ints
from lab.randomness import random_bits


def shuffles(
    baskets: Baskets, codes: Ints, copies: int, seed: int, batch: int = 0
) -> list[Baskets]:
    """Deal each of the items `codes` out to as many baskets as held it, `copies` times over."""
    total, counts = len(baskets), baskets.counts[codes]
    names = [baskets.items[code] for code in codes.tolist()]
    places = deal(np.tile(counts, copies), total, seed, f"shuffle/{batch}")
    items = np.arange(len(codes)).repeat(counts)
    return [
        Baskets.from_lines(row, items, names, total, baskets.period)
        for row in places.reshape(copies, len(items))
    ]


def deal(counts: Ints, total: int, seed: int, stream: str) -> Integers:
    """For each count in turn, that many different numbers below `total`."""
    # Repeats would dog the draws for an item in most baskets, so pick the baskets without it.
    common = counts > total // 2
    picks = distinct_picks(np.where(common, total - counts, counts), total, seed, stream)
    owners, places = np.divmod(picks, total)
    gaps = common[owners]
    held = np.ones((int(common.sum()), total), dtype=bool)
    held[(common.cumsum() - 1)[owners[gaps]], places[gaps]] = False
    dealt = np.empty(counts.sum(), dtype=np.int32)
    of_common = common.repeat(counts)
    dealt[of_common], dealt[~of_common] = held.nonzero()[1], places[~gaps]
    return dealt


def distinct_picks(counts: Ints, total: int, seed: int, stream: str) -> Integers:
    """Sorted keys, `owner * total + place`. A place drawn twice for one owner is drawn again."""
    wanted = (np.arange(len(counts), dtype=np.int64) * total).repeat(counts)
    rounds, drawn = [wanted[:0]], 0
    while len(wanted):
        bits = random_bits(seed, [stream], len(wanted), start=drawn)[0]
        drawn += len(wanted)
        places = (bits >> np.uint64(32)) * np.uint64(total) >> np.uint64(32)
        keys = np.sort(wanted + places.astype(np.int64), kind=FAST_SORT)
        repeated = np.diff(keys, prepend=-1) == 0
        for earlier in filter(len, rounds):
            repeated |= earlier.take(earlier.searchsorted(keys), mode="clip") == keys
        rounds.append(keys[~repeated])
        wanted = keys[repeated] // total * total
    return np.sort(np.concatenate(rounds), kind="stable")
