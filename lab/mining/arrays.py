"""Small whole-array moves that the miner makes again and again."""

import sys
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from lab.baskets import FAST_SORT

if TYPE_CHECKING:
    from numpy.typing import NDArray

Ints: TypeAlias = "NDArray[np.integer]"
Flags: TypeAlias = "NDArray[np.bool_]"
Array: TypeAlias = "NDArray[Any]"

# Arrays of about this length stay in the processor's cache, where work is several times faster.
BATCH = 1 << 15


def gather(values: Array, places: Array) -> Array:
    """The values at these places, counting along the rows."""
    # `take` is the quicker way natively, and the slower in the browser.
    return values.ravel()[places] if sys.platform == "emscripten" else values.take(places)


def runs(starts: Ints, lengths: Ints, step: int = 1) -> Ints:
    """Count up from each start, for its length: starts 5, 0 and lengths 2, 3 give 5 6 0 1 2."""
    if not lengths.all():
        used = lengths.nonzero()[0]
        starts, lengths = gather(starts, used), gather(lengths, used)
    if not len(starts):
        return np.zeros(0, np.intp)
    # Adding up the gaps between the numbers beats `repeat`, above all in the browser.
    ends = lengths.cumsum(dtype=np.intp)
    gaps = np.full(ends[-1], step, np.intp)
    gaps[0] = starts[0]
    gaps[ends[:-1]] = starts[1:] - starts[:-1] - (lengths[:-1] - 1) * step
    return gaps.cumsum(out=gaps)


def repeats(values: Ints, lengths: Ints) -> Ints:
    """What `values.repeat(lengths)` gives."""
    return runs(values, lengths, step=0)


def batches(costs: Array, size: int = BATCH) -> Iterator[tuple[int, int]]:
    """Cut a list of jobs into ranges that cost about `size` each."""
    spent = costs.cumsum(dtype=np.int64)
    if not len(costs) or spent[-1] <= size:
        return iter([(0, len(costs))] if len(costs) else [])
    cuts = changes(spent // size).nonzero()[0]
    return pairwise([*cuts.tolist(), len(costs)])


def changes(values: Array) -> Flags:
    """Mark each value that differs from the one before it, and the first."""
    marks = np.empty(len(values), dtype=bool)
    marks[:1] = True
    np.not_equal(values[1:], values[:-1], out=marks[1:])
    return marks


def finder(keys: Ints, space: int, uses: int) -> Callable[[Ints], Ints]:
    """Make a function that says where numbers below `space` are in the sorted `keys`, or -1."""
    if space <= min(64 * uses + BATCH, 1 << 24):
        table = np.full(space, -1, np.int32)
        table[keys] = np.arange(len(keys))
        return table.take
    ended = np.append(keys, -1)

    def search(wanted: Ints) -> Ints:
        places = keys.searchsorted(wanted)
        return np.where(gather(ended, places) == wanted, places, -1)

    return search


def tally(keys: Ints, space: int, least: int) -> tuple[Ints, Ints]:
    """The numbers below `space` that are in `keys` at least `least` times, and how many times."""
    if space <= 16 * len(keys):
        counts = np.bincount(keys)
        common = (counts >= least).nonzero()[0]
        return common, gather(counts, common)
    keys = np.sort(keys, kind=FAST_SORT)
    firsts = changes(keys).nonzero()[0]
    counts = np.diff(firsts, append=len(keys))
    return keys[firsts[counts >= least]], counts[counts >= least]
