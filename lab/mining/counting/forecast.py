"""Look ahead before a long count, so that a hopeless run is refused now and not minutes later."""

import numpy as np

from lab.mining import limits
from lab.mining.arrays import Array, Ints, runs
from lab.mining.counting import SupportCounter
from lab.mining.sets import Cutoffs, SameSizeSets


def look_ahead(
    sets: SameSizeSets, counter: SupportCounter, cutoffs: Cutoffs, budget: limits.Budget
) -> None:
    """Refuse the run if the larger sets that grow from `sets` would be too many."""
    partners = sets.partners()
    candidates = int(partners.sum(dtype=np.int64))
    if candidates > limits.MAX_CANDIDATES:
        raise limits.too_many_sets(sets.size + 1)
    each = counter.words.take(sets.members[0]) + limits.STEPS_PER_LOOKUP * sets.size
    budget.steps = int((1.0 * each * partners).sum())
    if budget.steps > limits.LONG_COUNT:
        # A fiftieth of the candidates, or fewer if even those would be a long count.
        sample = max(candidates // max(50, budget.steps // limits.LONG_COUNT), 500)
        estimates = forecast(sets, counter, cutoffs, sample)
        # Having said yes once, don't think better of it over a small change in the estimate.
        limit = limits.HARD_MAX_PLACES if budget.looked_ahead else limits.MAX_PLACES
        places = float(budget.places)
        for size, estimate in enumerate(estimates, start=sets.size + 1):
            places += estimate * limits.places(size)
            if places > limit:
                raise limits.too_many_sets(size)
        budget.looked_ahead = True


def forecast(
    sets: SameSizeSets, counter: SupportCounter, cutoffs: Cutoffs, sample: int
) -> list[float]:
    """Estimate how many frequent sets there are of each larger size.

    It grows only enough sets to make about `sample` candidates a size. Each set that it grows
    stands in for those that it passes over.
    """
    members, partners, stands_for = sets.members, sets.partners(), np.ones(len(sets))
    counts: Ints = sets.counts
    estimates: list[float] = []
    while partners.any() and len(members) != cutoffs.max_len and sum(estimates) < limits.MAX_PLACES:
        chosen, chances = _choose(stands_for, partners, sample)
        repeats = partners[chosen]
        left, right = chosen.repeat(repeats), runs(chosen + 1, repeats)
        grown = counter.count(members, left, right)
        # A rarer subset than the one grown from can only keep more, so this never overstates.
        kept, _ = cutoffs.sift(len(members) + 1, grown, counts[left])
        left, counts = left[kept], grown[kept]
        members = np.vstack([members[:, left], members[-1, right[kept]]])
        partners = left.searchsorted(left, side="right") - np.arange(1, len(left) + 1)
        stands_for = stands_for[left] / chances[left]
        estimates.append(float(stands_for.sum()))
    return estimates


def _choose(stands_for: Array, partners: Ints, sample: int) -> tuple[Ints, Array]:
    """Pick sets at even steps, favouring those with many partners. Also give each one's chance."""
    promise = stands_for * partners * partners
    scale = max(sample / (promise * partners).sum(), 8 / promise.sum())
    chances = np.minimum(promise * scale, 1)
    return np.diff(np.floor(chances.cumsum() + 0.5), prepend=0).nonzero()[0], chances
