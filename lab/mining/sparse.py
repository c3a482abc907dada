"""Counting in sparse baskets, where each holds only a few of many frequent items."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from lab.baskets import Baskets
from lab.mining.arrays import BATCH, Array, Ints, batches, changes, finder, runs, tally
from lab.mining.bits import count_shared, exact_float, stems_of
from lab.mining.limits import STEPS_PER_PAIR, Budget
from lab.mining.sets import Find, Sets

ONE_BIT = (1 << np.arange(8)).astype(np.uint8)


class SparseCounter:
    """Lists the pairs in each basket, and gives each frequent pair (a, b) a row of bits.

    That row needs a bit only for each basket that holds a, the rarer item, so it is short.
    The baskets with a, b and c are those in both row (a, b) and row (a, c).
    """

    def __init__(
        self, baskets: Baskets, codes: Ints, least: int, longer: bool, budget: Budget
    ) -> None:
        self.width = len(codes)
        self.float = exact_float(len(baskets))
        self.items, self.later = _lines(baskets, codes)
        # The lines that begin a pair, grouped by item: item i has held[i] of them.
        self.lines, self.held, costs = _group(self.items, self.later, self.width)
        self.starts = np.append(0, self.held.cumsum())

        # Neighbouring items form a band, whose rows share one length and one array.
        words = np.maximum.accumulate(self.held // 64 + 1)
        self.bands = [*changes(np.frexp(words + 3)[1]).nonzero()[0].tolist(), self.width]
        self.words: Ints = words[np.array(self.bands[1:]) - 1].repeat(np.diff(self.bands))
        self.bits: list[Array] = []

        # Every item costs something, which also keeps a batch's keys within 32 bits.
        costs += self.width // 1024 + 1
        spent, found = costs.cumsum(), []
        budget.steps = int(spent[-1]) * STEPS_PER_PAIR
        for begin, end in pairwise(self.bands):
            rows = []
            for start, stop in batches(costs[begin:end]):
                *pairs, bits = self._pairs(begin + start, begin + stop, least, longer, budget)
                found.append(pairs)
                rows.append(bits)
                budget.report(2, spent[begin + stop - 1] / spent[-1])
            self.bits.append(np.concatenate(rows))
        first, second, counts = map(np.concatenate, zip(*found, strict=True))
        self.pairs = Sets(np.array([first, second]), np.array([second, first]), counts, self.width)
        self.first_rows = first.searchsorted(self.bands)

    def _pairs(
        self, start: int, stop: int, least: int, longer: bool, budget: Budget
    ) -> tuple[Ints, Ints, Ints, Array]:
        """The frequent pairs that begin with these items: both items, the count and the bits."""
        lines = self.lines[self.starts[start] : self.starts[stop]].astype(np.intp)
        held, words = self.held[start:stop], int(self.words[start])
        later = self.later.take(lines).astype(np.intp)
        line = np.arange(len(lines)).repeat(later)
        seconds = (lines + 1 + later - later.cumsum()).take(line)
        seconds += np.arange(len(line))
        space = (stop - start) * self.width
        keys = np.arange(0, space, self.width).repeat(held).take(line)
        keys += self.items.take(seconds)
        common, counts = tally(keys, space, least)
        budget.keep(2, len(common))
        budget.keep(3, 0, len(common) * words * 8 * longer)

        bits = np.zeros((len(common), words * 8 * longer), np.uint8)
        if bits.size:
            rows = finder(common, space, len(keys))(keys)
            hits = (rows >= 0).nonzero()[0]
            basket = runs(np.zeros_like(held), held).take(line.take(hits))
            cells = (basket >> 3) + rows.take(hits) * (words * 8)
            np.add.at(bits.reshape(-1), cells, ONE_BIT.take(basket & 7))
        first = common // self.width
        return first + start, common - first * self.width, counts, bits.view(np.uint64)

    @cached_property
    def _find(self) -> Find:
        return self.pairs.finder(4 * len(self.pairs))

    def count(self, members: Ints, left: Ints, added: Ints) -> Ints:
        """How many baskets hold the set `members[:, left[i]]` and the item `added[i]`."""
        stems, stem = stems_of(left)
        members = members.take(stems, axis=1)
        rows, last = self._find(members[0], members[1:]), self._find(members[0].take(stem), added)
        cuts = members[0].searchsorted(self.bands)
        ends = stem.searchsorted(cuts)
        counts = np.empty(len(left), np.int32)
        for band in np.diff(cuts).nonzero()[0].tolist():
            bits, top, own = self.bits[band], self.first_rows[band], slice(*ends[band : band + 2])
            counts[own] = count_shared(
                bits,
                np.ones(bits.shape[1], self.float),
                rows[:, cuts[band] : cuts[band + 1]] - top,
                stem[own] - cuts[band],
                last[own] - top,
            )
        return counts


def _lines(baskets: Baskets, codes: Ints) -> tuple[Ints, Ints]:
    """Each basket's frequent items, rarest first, and how many come after each in its basket."""
    shift = len(codes).bit_length()
    numbers = np.full(len(baskets.items), -1, np.int32)
    numbers[codes] = np.arange(len(codes))
    small = np.min_scalar_type(len(codes))
    sizes = np.diff(baskets.offsets).astype(np.intp)
    items, later = [], []
    # A basket's number in its batch and an item's number share one 32-bit key.
    for start, stop in batches(sizes + 1, min(BATCH, 1 << 30 - shift)):
        keys = numbers.take(baskets.codes[baskets.offsets[start] : baskets.offsets[stop]])
        keys |= (np.arange(stop - start, dtype=np.int32) << shift).repeat(sizes[start:stop])
        keys = keys.compress(keys >= 0)
        keys.sort()
        owners = (keys >> shift).astype(np.intp)
        ends = np.bincount(owners).cumsum().take(owners)
        items.append((keys & (1 << shift) - 1).astype(small))
        later.append((ends - np.arange(1, len(keys) + 1)).astype(small))
    return np.concatenate(items), np.concatenate(later)


def _group(items: Ints, later: Ints, width: int) -> tuple[Ints, Ints, Array]:
    """Sort the lines that begin a pair by item. Also give each item's lines and pairs in number."""
    pieces = []
    held, pairs = np.zeros(width, np.intp), np.zeros(width)
    for start in range(0, len(items), 8 * BATCH):
        lines = (later[start : start + 8 * BATCH] > 0).nonzero()[0] + start
        own = items.take(lines)
        sizes = np.bincount(own, minlength=width)
        pieces.append((lines.take(own.argsort(kind="stable")).astype(np.int32), sizes))
        held += sizes
        pairs += np.bincount(own, later.take(lines), width)
    grouped, free = np.empty(held.sum(), np.int32), held.cumsum() - held
    for piece, sizes in pieces:
        grouped[runs(free, sizes)] = piece
        free += sizes
    return grouped, held, pairs
