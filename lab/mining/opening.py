"""Pick floors for baskets that nobody has looked at yet."""

import numpy as np

from lab.baskets import Baskets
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


def opening_floors(baskets: Baskets) -> tuple[float, float]:
    """Round floors of support and confidence that give a readable table of pairs."""
    miner = Miner(baskets)
    support, confidences = SUPPORTS[0], np.zeros(0)
    for lower in SUPPORTS:
        if lower * len(baskets) < EVIDENCE and len(confidences) >= ENOUGH / 4:
            break
        try:
            found = miner.rules(lower, 0, max_len=2).column("confidence")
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
