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
# For some moves, the quickest way natively is a slow one in WebAssembly.
IN_BROWSER = sys.platform == "emscripten"


def gather(values: Array, places: Array) -> Array:
    """The values at these places, counting along the rows."""
    return values.ravel()[places] if IN_BROWSER else values.take(places)


def runs(starts: Ints, lengths: Ints) -> Ints:
    """Count up from each start, for its length: starts 5, 0 and lengths 2, 3 give 5 6 0 1 2."""
    if IN_BROWSER:
        return _added_up(starts, lengths, step=1)
    numbers: Ints = (starts + lengths - lengths.cumsum(dtype=np.intp)).repeat(lengths)
    numbers += np.arange(len(numbers))
    return numbers


def repeats(values: Ints, lengths: Ints) -> Ints:
    """What `values.repeat(lengths)` gives."""
    return _added_up(values, lengths, step=0) if IN_BROWSER else values.repeat(lengths)


def _added_up(starts: Ints, lengths: Ints, step: int) -> Ints:
    """Runs of numbers, made by adding up the gaps between them."""
    if not lengths.all():
        used = lengths.nonzero()[0]
        starts, lengths = gather(starts, used), gather(lengths, used)
    if not len(starts):
        return np.zeros(0, np.intp)
    ends = lengths.cumsum(dtype=np.intp)
    gaps = np.full(ends[-1], step, np.intp)
    gaps[0] = starts[0]
    gaps[ends[:-1]] = starts[1:] - starts[:-1] - (lengths[:-1] - 1) * step
    return gaps.cumsum(out=gaps)


def grouped(values: Ints, groups: Ints) -> Ints:
    """The ascending `values`, in order of their groups."""
    if IN_BROWSER or groups.itemsize == 1:  # numpy sorts short numbers in linear time
        return gather(values, groups.argsort(kind="stable"))
    # A plain sort of both in one number is quicker still, given the processor's vector units.
    shift = int(values.max(initial=0)).bit_length()
    wide: Any = np.int32 if int(groups.max(initial=0)) + 1 << shift < 2**31 else np.int64
    keys = groups.astype(wide)
    keys <<= shift
    keys |= values
    keys.sort()
    keys &= (1 << shift) - 1
    return keys.astype(values.dtype, copy=False)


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
