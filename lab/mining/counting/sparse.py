"""Counting in sparse baskets, where each holds only a few of many frequent items."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from lab.mining.arrays import Array, Ints, batches, changes, gather
from lab.mining.counting.bits import Pairs, count_shared, exact_float, stems_of
from lab.mining.counting.lines import ListedPairs
from lab.mining.counting.turning import TurnedPairs
from lab.mining.limits import Budget
from lab.mining.sets import Cutoffs, Find, SameSizeSets


class SparseCounter:
    """Gives each frequent pair (a, b) a row of bits.

    That row needs a bit only for each basket that holds a, the rarer item, so it is short.
    The baskets with a, b and c are those in both row (a, b) and row (a, c).
    """

    def __init__(
        self, source: ListedPairs | TurnedPairs, item_counts: Ints, cutoffs: Cutoffs, budget: Budget
    ) -> None:
        self.width = len(item_counts)
        self.item_counts, self.cutoffs, self.budget = item_counts, cutoffs, budget
        self.frequent_pairs = 0
        self.float = exact_float(int(item_counts[-1]))
        # Neighbouring items form a band, whose rows share one length and one array.
        words = np.maximum.accumulate(source.held // 64 + 1)
        self.bands = [*changes(np.frexp(words + 3)[1]).nonzero()[0].tolist(), self.width]
        self.words: Ints = words[np.array(self.bands[1:]) - 1].repeat(np.diff(self.bands))
        self.pairs, self.bits = self._all_pairs(source)
        self.first_rows = self.pairs.members[0].searchsorted(self.bands)

    def _all_pairs(self, source: ListedPairs | TurnedPairs) -> tuple[SameSizeSets, list[Array]]:
        """The frequent pairs, and their rows of bits band by band."""
        spent, found, bits = source.costs.cumsum(), [], []
        self.budget.steps = int(spent[-1]) * source.STEPS
        for begin, end in pairwise(self.bands):
            rows = []
            for start, stop in batches(source.costs[begin:end], source.BATCH):
                pairs = source.pairs(begin + start, begin + stop, self.cutoffs.least)
                first, second, counts, row = self._kept(pairs, int(self.words[begin]))
                found.append((first, second, counts))
                rows.append(row)
                self.budget.report(2, spent[begin + stop - 1] / spent[-1])
            bits.append(np.concatenate(rows))
        first, second, counts = map(np.concatenate, zip(*found, strict=True))
        members = np.array([first, second])
        return SameSizeSets(
            members, members[::-1].copy(), counts, self.width, self.frequent_pairs
        ), bits

    def _kept(self, pairs: Pairs, words: int) -> tuple[Ints, Ints, Ints, Array]:
        """The pairs worth keeping: both items, the count, and the bits if larger sets need them."""
        kept, frequent = self.cutoffs.sift(2, pairs.counts, gather(self.item_counts, pairs.first))
        self.frequent_pairs += frequent
        words = words if self.cutoffs.max_len != 2 else 0
        self.budget.keep(2, len(kept), 8 * words * len(kept))
        bits = pairs.rows(kept, words) if words * len(kept) else np.zeros((len(kept), words), "u8")
        return pairs.first[kept], pairs.second[kept], pairs.counts[kept], bits

    @cached_property
    def _find(self) -> Find:
        return self.pairs.finder(4 * len(self.pairs))

    def count(self, members: Ints, left: Ints, right: Ints) -> Ints:
        """How many baskets hold both the sets `left[i]` and `right[i]`, which share a prefix."""
        stems, stem = stems_of(left)
        # Each set's last pair is looked up once, and not once for each of its candidates.
        low, high = int(left.min(initial=members.shape[1])), int(right.max(initial=0)) + 1
        last = gather(self._find(members[0, low:high], members[-1, low:high]), right - low)
        members = members.take(stems, axis=1)
        rows = self._find(members[0], members[1:])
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
