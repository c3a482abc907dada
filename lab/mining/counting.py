"""Counting how many baskets hold each candidate set."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lab.baskets import Baskets

if TYPE_CHECKING:
    from lab.baskets import Integers


class Counter:
    """Each frequent item as a row of bits, one bit a basket."""

    def __init__(self, baskets: Baskets, frequent: Integers) -> None:
        numbers = np.full(len(baskets.items), -1)
        numbers[frequent] = np.arange(len(frequent))
        items = numbers[baskets.codes]
        owners = np.repeat(np.arange(len(baskets)), np.diff(baskets.offsets))[items >= 0]
        self.bits = np.zeros((len(frequent), -(-len(baskets) // 64)), dtype=np.uint64)
        ones = np.uint64(1) << (owners & 63).astype(np.uint64)
        np.add.at(self.bits, (items[items >= 0], owners >> 6), ones)

    def count(self, items: Integers) -> Integers:
        """How many baskets hold each column of `items`."""
        counts = np.empty(items.shape[1], dtype=np.int32)
        step = max(32768 // self.bits.shape[1], 1)
        for start in range(0, len(counts), step):
            rows = self.bits[items[0, start : start + step]]
            for place in items[1:]:
                rows &= self.bits[place[start : start + step]]
            counts[start : start + step] = np.bitwise_count(rows).sum(axis=1)
        return counts
