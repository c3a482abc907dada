"""Count pairs by listing those in each basket. The work doesn't grow with the number of items."""

from typing import NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.mining.arrays import (
    BATCH,
    Array,
    Ints,
    batches,
    finder,
    gather,
    grouped,
    repeats,
    runs,
    tally,
)
from lab.mining.counting.bits import Pairs
from lab.mining.limits import STEPS_PER_PAIR


class Lines(NamedTuple):
    """The lines of frequent items. A line leads a pair with each later line in its basket."""

    # Each line's item, basket by basket, with the rarest first in each.
    items: Ints
    # Where the leading lines are in `items`: first those of item 0, then of item 1, and so on.
    leaders: Ints
    # How many later lines each leader has.
    later: Ints
    # How many leaders each item has.
    held: Ints


class ListedPairs:
    STEPS, BATCH = STEPS_PER_PAIR, BATCH

    def __init__(self, baskets: Baskets, codes: Ints) -> None:
        self.lines = lines = lines_of(baskets, codes)
        self.width, self.held = len(codes), lines.held
        self.starts = np.append(0, lines.held.cumsum())
        # How many pairs, frequent or not, begin with each item.
        self.listed = np.zeros(self.width, np.int64)
        used = lines.held.nonzero()[0]
        self.listed[used] = np.add.reduceat(lines.later, self.starts[used], dtype=np.int64)
        # Charging for every item keeps a batch's keys within 32 bits.
        self.costs: Ints = self.listed + self.width // 1024 + 1

    def pairs(self, start: int, stop: int, least: int) -> Pairs:
        """The pairs in `least` baskets or more that begin with the items `start` up to `stop`."""
        own = slice(self.starts[start], self.starts[stop])
        later = self.lines.later[own].astype(np.intp)
        space = (stop - start) * self.width
        keys = repeats(np.arange(0, space, self.width), self.listed[start:stop])
        keys += gather(self.lines.items, runs(self.lines.leaders[own] + 1, later))
        common, counts = tally(keys, space, least)

        def rows(kept: Ints, length: int) -> Array:
            bits = np.zeros((len(kept), 8 * length), np.uint8)
            row = finder(gather(common, kept), space, len(keys))(keys)
            hits, held = (row >= 0).nonzero()[0], self.held[start:stop]
            basket = gather(repeats(runs(np.zeros_like(held), held), later), hits)
            cells = (basket >> 3) + gather(row, hits) * bits.shape[1]
            np.add.at(bits.reshape(-1), cells, 1 << (basket.astype(np.uint8) & 7))
            return bits.view(np.uint64)

        first, second = np.divmod(common, self.width)
        return Pairs(first + start, second, counts, rows)


def lines_of(baskets: Baskets, codes: Ints) -> Lines:
    """The lines of the items `codes`, which are numbered in that order."""
    numbers = np.full(len(baskets.items), len(codes), np.min_scalar_type(len(codes)))
    numbers[codes] = np.arange(len(codes))
    sizes = np.diff(baskets.offsets).astype(np.intp)
    pieces = []
    # No piece has over 2**16 baskets, and short numbers sort sooner.
    for start, stop in batches(sizes + 2, 2 * BATCH):
        items = gather(numbers, baskets.codes[baskets.offsets[start] : baskets.offsets[stop]])
        pieces.append(_piece(items, sizes[start:stop], len(codes)))

    held = np.zeros(len(codes), np.intp)
    for piece in pieces:
        held += piece.held
    leaders, later = np.empty(held.sum(), np.int32), np.empty(held.sum(), numbers.dtype)
    free, done = held.cumsum() - held, 0
    for piece in pieces:
        places = runs(free, piece.held)
        leaders[places], later[places] = piece.leaders + done, piece.later
        free += piece.held
        done += len(piece.items)
    return Lines(np.concatenate([piece.items for piece in pieces]), leaders, later, held)


def _piece(items: Ints, sizes: Ints, width: int) -> Lines:
    """The Lines of a few baskets of these sizes. An item numbered `width` is rare, and dropped."""
    counts = np.bincount(items, minlength=width)[:width]
    by_item = grouped(np.arange(len(items)), items)[: counts.sum()]
    owners = gather(repeats(np.arange(len(sizes)), sizes).astype(np.uint16), by_item)
    by_basket = grouped(np.arange(len(owners)), owners)
    places = np.empty(len(by_item), np.int32)
    places[by_basket] = np.arange(len(places), dtype=np.int32)
    later = gather(np.bincount(owners).cumsum(), owners) - places - 1
    leading = (later > 0).nonzero()[0]
    return Lines(
        gather(repeats(np.arange(width), counts).astype(items.dtype), by_basket),
        gather(places, leading),
        gather(later, leading).astype(items.dtype),
        np.diff(leading.searchsorted(counts.cumsum()), prepend=0),
    )
