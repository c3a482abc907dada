"""Counting with bits. A row has a bit for each basket, so AND finds the baskets rows share."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from lab.mining.arrays import BATCH, Array, Ints, changes, gather, repeats


class Pairs(NamedTuple):
    """Some frequent pairs, in dictionary order."""

    first: Ints
    second: Ints
    counts: Ints
    # Takes some pairs' places and a length in words. Gives each a bit for each basket of `first`.
    rows: Callable[[Ints, int], Array]


def count_shared(bits: Array, weights: Array, stems: Ints, stem: Ints, last: Ints) -> Ints:
    """For each i, count the baskets in all the rows `stems[:, stem[i]]` and in row `last[i]`.

    A bit in word w of a row stands for `weights[w]` baskets. `stem` ascends, so neighbours
    share the work of their stem.
    """
    counts = np.empty(len(last), weights.dtype)
    step = max(BATCH // len(weights), 4)
    for first in range(0, stems.shape[1], step):
        group = stems[:, first : first + step]
        held = bits.take(group[0], axis=0)
        for rows in group[1:]:
            held &= bits.take(rows, axis=0)
        begin, end = stem.searchsorted((first, first + step)).tolist()
        own = stem[begin:end] - first
        for start in range(begin, end, step):
            stop = min(start + step, end)
            shared = bits.take(last[start:stop], axis=0)
            shared &= held.take(own[start - begin : stop - begin], axis=0)
            np.matmul(
                np.bitwise_count(shared).astype(weights.dtype), weights, out=counts[start:stop]
            )
    return counts.astype(np.int32)


def turn(blocks: Array) -> Array:
    """Flip squares of 64 by 64 bits: bit j of `blocks[i, ...]` becomes bit i of `[j, ...]`.

    Swap each square's two off-diagonal quarters, then do the same within every quarter.
    """
    turned = blocks.copy()
    for half in (32, 16, 8, 4, 2, 1):
        upper, lower = turned.reshape(32 // half, 2, -1).swapaxes(0, 1)
        differ = upper >> half
        differ ^= lower
        differ &= (2**64 - 1) // (2**half + 1)  # `half` ones, `half` zeros, and so on
        lower ^= differ
        differ <<= half
        upper ^= differ
    return turned


def stems_of(left: Ints) -> tuple[Ints, Ints]:
    """The distinct numbers in the ascending `left`, and which of them each entry is."""
    firsts = changes(left).nonzero()[0]
    lengths = np.concatenate([firsts[1:], [len(left)]]) - firsts
    return gather(left, firsts), repeats(np.arange(len(firsts)), lengths)


def exact_float(total: int) -> type[np.floating]:
    """The smallest float that counts exactly up to `total`. Floats add up faster than integers."""
    return np.float32 if total <= 2**24 else np.float64
