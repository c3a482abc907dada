"""Counting in dense baskets, where a few frequent items turn up again and again."""

import numpy as np

from lab.baskets import FAST_SORT, Baskets
from lab.mining.arrays import BATCH, Array, Ints, batches, changes, gather
from lab.mining.counting.bits import count_shared, exact_float, stems_of, turn

# With fewer baskets than this, merging the repeats takes longer than it saves.
WORTH_MERGING = 2048
SCRAMBLE = 0x9E3779B97F4A7C15


class DenseCounter:
    """A row of bits for each frequent item."""

    def __init__(self, baskets: Baskets, codes: Ints) -> None:
        masks, weights = _merge_repeats(_masks(baskets, codes))
        self.bits = _turn(masks, len(codes))
        self.weights = weights.astype(exact_float(len(baskets)))
        # How many words it takes to count a set that begins with each item.
        self.words: Ints = np.full(len(codes), len(weights))

    def count(self, members: Ints, left: Ints, right: Ints) -> Ints:
        """How many baskets hold both the sets `left[i]` and `right[i]`, which share a prefix."""
        stems, stem = stems_of(left)
        added = gather(members[-1], right)
        return count_shared(self.bits, self.weights, members.take(stems, axis=1), stem, added)


def _masks(baskets: Baskets, codes: Ints) -> Array:
    """Each basket that isn't empty as a row of bits, one for each of the items `codes`."""
    items = np.arange(len(codes), dtype=np.uint64)
    flags = np.zeros((-(-len(codes) // 64), len(baskets.items)), np.uint64)
    flags[items >> 6, codes] = 1 << (items & 63)
    offsets = baskets.offsets[changes(baskets.offsets)]
    masks = np.empty((len(offsets) - 1, len(flags)), np.uint64)
    for start, stop in batches(np.diff(offsets)):
        lines = baskets.codes[offsets[start] : offsets[stop]].astype(np.intp)
        firsts = (offsets[start:stop] - offsets[start]).astype(np.intp)
        for word, flag in enumerate(flags):
            masks[start:stop, word] = np.add.reduceat(flag.take(lines), firsts)
    return masks


def _merge_repeats(masks: Array) -> tuple[Array, Ints]:
    """Regroup baskets in blocks of 64 that each have a weight, so that there are fewer to count.

    A basket seen 5 times goes once in a block of weight 1, and once in a block of weight 4.
    """
    if len(masks) < WORTH_MERGING:
        return masks, np.ones(-(-len(masks) // 64), np.intp)
    # Any order that brings equal baskets together will do.
    keys = masks[:, 0].copy()
    for word in masks.T[1:]:
        keys = keys * np.uint64(SCRAMBLE) + word
    ordered = masks.take(keys.argsort(kind=FAST_SORT), axis=0)
    firsts = np.flatnonzero(np.any([changes(word) for word in ordered.T], axis=0))
    distinct, repeats = ordered.take(firsts, axis=0), np.diff(firsts, append=len(ordered))
    blocks, weights = [], []
    for power in range(int(repeats.max()).bit_length()):
        chosen = distinct.compress(repeats & 1 << power, axis=0)
        blocks += [chosen, np.zeros((-len(chosen) % 64, masks.shape[1]), np.uint64)]
        weights += [1 << power] * -(-len(chosen) // 64)
    return np.concatenate(blocks), np.array(weights)


def _turn(masks: Array, items: int) -> Array:
    """Turn a row for each basket into a row for each item."""
    bits = np.empty((items, -(-len(masks) // 64)), np.uint64)
    step = max(BATCH // 16 // masks.shape[1], 1)
    for start in range(0, bits.shape[1], step):
        some = masks[64 * start : 64 * (start + step)]
        squares = np.zeros((-(-len(some) // 64), 64, masks.shape[1]), np.uint64)
        squares.reshape(-1, masks.shape[1])[: len(some)] = some
        rows = turn(squares.transpose(1, 2, 0)).swapaxes(0, 1)
        bits[:, start : start + step] = rows.reshape(-1, len(squares))[:items]
    return bits
