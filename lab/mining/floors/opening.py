"""Pick floors for baskets that nobody has looked at yet."""

import numpy as np

from lab.baskets import Baskets
from lab.mining.arrays import runs
from lab.mining.limits import TooManyRules
from lab.mining.miner import Miner

SUPPORTS = (
    0.9,
    0.7,
    0.5,
    0.3,
    0.2,
    0.1,
    0.05,
    0.03,
    0.02,
    0.01,
    0.005,
    0.002,
    0.001,
    5e-4,
    2e-4,
    1e-4,
    0,
)
CONFIDENCES = (0.9, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05, 0)
ENOUGH, FLOOD = 40, 1000
# Fewer baskets than this are an anecdote, shown only when there is nothing else.
EVIDENCE = 5

# Past this many lines a sample will do, for as long as the floor is this many of its baskets.
SAMPLE_LINES, SAMPLE_EVIDENCE = 400_000, 25


def opening_floors(baskets: Baskets) -> tuple[float, float]:
    """Round floors of support and confidence that give a readable table of pairs."""
    whole = Miner(baskets)
    baskets = whole.baskets
    sampled = Miner(_sample(baskets)) if len(baskets.codes) > 2 * SAMPLE_LINES else whole
    support, confidences = SUPPORTS[0], np.zeros(0)
    for lower in SUPPORTS:
        if lower * len(baskets) < EVIDENCE and len(confidences) >= ENOUGH / 4:
            break
        miner = sampled if lower * len(sampled.baskets) >= SAMPLE_EVIDENCE else whole
        try:
            found = miner.rules(lower, 0, max_len=2).unordered("confidence")
        except TooManyRules:
            break
        if len(confidences) and np.count_nonzero(found >= CONFIDENCES[0]) > FLOOD:
            break
        if len(found) > len(confidences):
            support, confidences = lower, found
        if np.count_nonzero(found >= 0.3) >= ENOUGH or len(found) > FLOOD:
            break
    shown = {floor: np.count_nonzero(confidences >= floor) for floor in CONFIDENCES}
    wanted = min(ENOUGH, len(confidences) / 2)
    confidence = next(floor for floor in CONFIDENCES[3:] if shown[floor] >= wanted)
    for higher in reversed(CONFIDENCES):
        if higher > confidence and shown[confidence] > FLOOD and shown[higher]:
            confidence = higher
    return float(support), float(confidence)


def _sample(baskets: Baskets) -> Baskets:
    # Steps of the golden ratio spread evenly, and fall in with no rhythm of the file.
    spread = np.arange(len(baskets)) * 0.6180339887498949 % 1
    chosen = np.flatnonzero(spread < SAMPLE_LINES / len(baskets.codes))
    sizes = np.diff(baskets.offsets)[chosen]
    codes = baskets.codes[runs(baskets.offsets[chosen], sizes)]
    return Baskets(baskets.items, np.append(0, sizes.cumsum()), codes)
