"""Is a rule more than luck? An interval for its lift, and a plain label."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.mining.arrays import Array
from lab.mining.chance import critical_z, lift_interval
from lab.mining.rule import Rule

LABELS = {"real": "Real link", "luck": "Could be luck", "flat": "No link to speak of"}

# Lifts too near 1 to matter. Avoidance must clear the low end: receipts are never empty, and
# that alone puts unrelated products a little under 1.
FLAT = (0.9, 1.1)


class Evidence(NamedTuple):
    """The true lift lies between `low` and `high`. `label` is a key of LABELS."""

    low: float
    high: float
    label: str

    @property
    def words(self) -> str:
        return LABELS[self.label]


def judge(rules: Iterable[Rule], baskets: Baskets) -> list[Evidence]:
    """The evidence for each rule, allowing for every rule that the miner could have shown.

    So no knob changes a rule's evidence, and no search through the knobs cheats it.
    """
    rules = list(rules)
    sizes = (len(rule.antecedent) + len(rule.consequent) for rule in rules)
    z = np.array([critical_z(tries(len(baskets.items), size)) for size in sizes])
    lows, highs = lift_interval(count_columns(rules), z)
    ends = zip(lows.tolist(), highs.tolist(), strict=True)
    return [Evidence(low, high, label(low, high)) for low, high in ends]


def count_columns(rules: list[Rule]) -> Array:
    counts = [(r.count, r.antecedent_count, r.consequent_count, r.total) for r in rules]
    return np.array(counts, dtype=np.float64).reshape(-1, 4).T


@lru_cache(maxsize=256)
def tries(items: int, size: int) -> int:
    """How many rules of this size there could be, over their share of the false alarms.

    A rule and its reverse are one try. Pairs get 80% of the false alarms, rules of three items
    10%, of four 5%, and so on, so that all sizes together stay within the allowance.
    """
    possible: int = max(1, math.comb(items, size) * (2 ** max(size - 1, 1) - 1))
    return math.ceil(possible * 1.25) if size <= 2 else possible * 10 << (size - 3)


def label(low: float, high: float) -> str:
    if FLAT[0] <= low and high <= FLAT[1]:
        return "flat"
    return "real" if low > 1 or high < FLAT[0] else "luck"
