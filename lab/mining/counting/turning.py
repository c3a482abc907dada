"""Count pairs by laying an item's baskets out as rows of bits, and turning those into columns.

The work grows with the number of frequent items, and not with the square of a basket's size.
"""

import numpy as np

from lab.baskets import Baskets
from lab.mining.arrays import BATCH, Array, Ints, gather, grouped, repeats
from lab.mining.counting.bits import Pairs, exact_float, turn
from lab.mining.limits import STEPS_PER_TURN


class TurnedPairs:
    """`masks[w, b]` has a bit for each of the items 64w to 64w + 63 that basket b holds."""

    STEPS, BATCH = STEPS_PER_TURN, 3 * BATCH

    def __init__(self, baskets: Baskets, codes: Ints) -> None:
        self.held: Ints = baskets.counts[codes]
        self.costs = self.costs_of(self.held)
        self.starts = np.append(0, self.held.cumsum())
        # The baskets with item 0, then those with item 1, and so on.
        self.holders = _holders(baskets, codes)
        # The last basket is an empty one, to fill up rows with.
        self.masks = np.zeros((-(-len(codes) // 64), len(baskets) + 1), np.uint64)
        flags = 1 << np.arange(64, dtype=np.uint64)
        for word, mask in enumerate(self.masks):
            held = self.held[64 * word : 64 * word + 64]
            holders = self.holders[self.starts[64 * word] :][: held.sum()]
            np.add.at(mask, holders, flags[: len(held)].repeat(held))

    @staticmethod
    def costs_of(held: Ints) -> Ints:
        """How many words are turned for each item."""
        later = np.arange(len(held), 0, -1, dtype=np.int64) + 32
        return (held // 64 + 1) * later

    def pairs(self, start: int, stop: int, least: int) -> Pairs:
        """The pairs in `least` baskets or more that begin with the items `start` up to `stop`."""
        held, skipped = self.held[start:stop], start // 64
        words = int(held[-1]) // 64 + 1
        holders = np.full((len(held), 64 * words), self.masks.shape[1] - 1)
        filled = np.arange(64 * words) < held[:, None]
        holders[filled] = self.holders[self.starts[start] : self.starts[stop]]
        blocks = self.masks[skipped:].take(holders.reshape(-1, 64).T, axis=1)
        # bits[s, w, a] is the row of item 64w + s, over the baskets that hold item a.
        bits = turn(blocks.swapaxes(0, 1)).reshape(64, -1, len(held), words)

        ones = np.ones(words, exact_float(int(held[-1])))
        counts = np.bitwise_count(bits).astype(ones.dtype).reshape(-1, words) @ ones
        by_pair = counts.reshape(bits.shape[:3]).T.reshape(len(held), -1)
        first, second = np.divmod((by_pair >= least).ravel().nonzero()[0], by_pair.shape[1])
        in_order = second + 64 * skipped > first + start
        first, second = first[in_order], second[in_order]

        def rows(kept: Ints, length: int) -> Array:
            chosen, found = gather(second, kept), np.zeros((len(kept), length), np.uint64)
            found[:, :words] = bits[chosen & 63, chosen >> 6, gather(first, kept)]
            return found

        found = by_pair[first, second].astype(np.int32)
        return Pairs(first + start, second + 64 * skipped, found, rows)


def _holders(baskets: Baskets, codes: Ints) -> Ints:
    numbers = np.full(len(baskets.items), len(codes), np.min_scalar_type(len(codes)))
    numbers[codes] = np.arange(len(codes))
    owners = repeats(np.arange(len(baskets), dtype=np.int32), np.diff(baskets.offsets))
    return grouped(owners, gather(numbers, baskets.codes))
