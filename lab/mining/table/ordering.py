"""Sort only as much of a long table as one page of it needs."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from lab.baskets import FAST_SORT
from lab.mining.arrays import Array, Ints, changes, gather

# Gives some rows' sort values, smallest first. A later key only breaks an earlier one's ties.
Key: TypeAlias = Callable[[Ints], Array]

FEW_ROWS = 200


def ranked(rows: Ints, keys: Sequence[Key], start: int, stop: int) -> Ints:
    """What `sorted(rows)[start:stop]` would give."""
    if not keys or len(rows) < 2:
        return rows[start:stop]
    if len(rows) <= max(FEW_ROWS, 2 * (stop - start)):
        return rows[_order(rows, keys)[start:stop]]
    values = keys[0](rows)
    if values[0] == values[-1] and (values == values[0]).all():
        return ranked(rows, keys[1:], start, stop)
    first, last = np.partition(values, (start, stop - 1))[[start, stop - 1]]
    near = ((values >= first) & (values <= last)).nonzero()[0]
    ahead = int(np.count_nonzero(values < first))
    rows, values, start, stop = rows[near], values[near], start - ahead, stop - ahead
    if first == last:
        return ranked(rows, keys[1:], start, stop)
    if len(rows) <= max(FEW_ROWS, 2 * (stop - start)):
        return ranked(rows, keys, start, stop)
    # Crowds tie at the page's two ends, and the next key picks among them.
    head, tail = rows[values == first], rows[values == last]
    body = rows[(values > first) & (values < last)]
    return np.concatenate(
        [
            ranked(head, keys[1:], start, len(head)),
            ranked(body, keys, 0, len(body)),
            ranked(tail, keys[1:], 0, stop - len(head) - len(body)),
        ]
    )


def _order(rows: Ints, keys: Sequence[Key]) -> Ints:
    """Sort by the first key, then sort only the ties by the next, and so on."""
    values = keys[0](rows)
    order = values.argsort(kind=FAST_SORT)
    leads = changes(gather(values, order))  # where a run of ties begins
    for key in keys[1:]:
        tied = np.flatnonzero(~leads | np.append(~leads[1:], False))
        if not len(tied):
            break
        among = gather(order, tied)
        # Complex numbers sort by one part and then the other, so each run stays in its place.
        pairs = gather(leads, tied).cumsum() + 1j * gather(key(rows), among)
        within = pairs.argsort(kind="stable")
        order[tied], leads[tied] = gather(among, within), changes(gather(pairs, within))
    return order


def rank_of(row: int, rows: Ints, keys: Sequence[Key]) -> int:
    """How many of `rows`, which ascend, sort ahead of `row`."""
    ahead = 0
    for key in keys:
        values = key(rows)
        own = values[rows.searchsorted(row)]
        ahead += int(np.count_nonzero(values < own))
        rows = rows[values == own]
    return ahead
