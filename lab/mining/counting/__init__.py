"""Choose the quickest way to count these baskets. Every way gives the same counts."""

from typing import TypeAlias

import numpy as np

from lab.baskets import Baskets
from lab.mining.arrays import Ints
from lab.mining.counting.dense import DenseCounter
from lab.mining.counting.lines import ListedPairs
from lab.mining.counting.sparse import SparseCounter
from lab.mining.counting.turning import TurnedPairs
from lab.mining.limits import MAX_BIT_BYTES, STEPS_PER_LOOKUP, Budget
from lab.mining.sets import Cutoffs

SupportCounter: TypeAlias = DenseCounter | SparseCounter

# Rows of bits this short are quick to count, however few of the bits are set.
FEW_WORDS = 16
# What it takes to lay a line out for listing, beyond what turning takes.
STEPS_PER_LINE = 40


def counter_for(baskets: Baskets, codes: Ints, cutoffs: Cutoffs, budget: Budget) -> SupportCounter:
    """A counter for the items `codes`."""
    if len(codes) > 64:
        words, counts = len(baskets) // 64 + 1, baskets.counts[codes]
        dense_bytes = len(codes) * words * 8
        dense_steps = len(codes) ** 2 // 2 * (words + 2 * STEPS_PER_LOOKUP)
        listing = _pairs_in(baskets, codes) * ListedPairs.STEPS + STEPS_PER_LINE * int(counts.sum())
        turning = int(TurnedPairs.costs_of(counts).sum()) * TurnedPairs.STEPS
        turns = turning < listing and dense_bytes < MAX_BIT_BYTES / 4
        # Past pairs, the sparse counter's shorter rows repay a slower start.
        allowance = 3 if cutoffs.max_len != 2 and words > FEW_WORDS else 1
        if (turning if turns else listing) < dense_steps * allowance or dense_bytes > MAX_BIT_BYTES:
            source = (TurnedPairs if turns else ListedPairs)(baskets, codes)
            return SparseCounter(source, counts, cutoffs, budget)
    return DenseCounter(baskets, codes)


def _pairs_in(baskets: Baskets, codes: Ints) -> int:
    """About how many pairs of the items `codes` all the baskets hold."""
    share = baskets.counts[codes].sum(dtype=np.int64) / len(baskets.codes)
    sizes = np.diff(baskets.offsets).astype(np.float64)
    return int((sizes * (sizes - 1)).sum() / 2 * share**2)
