"""What a rule's four counts say. Each formula takes plain ints or whole arrays of them.

Every measure is one division of exact whole numbers, so it is correctly rounded: equal fractions
give equal floats, and 7 baskets in 100 clear a floor of 0.07.
"""

import math
from typing import Any, TypeAlias

import numpy as np

# An int gives a float, and an array of ints an array of floats.
Numbers: TypeAlias = Any


def support(count: Numbers, total: Numbers) -> Numbers:
    """The share of all baskets that hold both sides."""
    return _ratio(count, total)


def confidence(count: Numbers, antecedent_count: Numbers) -> Numbers:
    """The share of the IF baskets that hold THEN too."""
    return _ratio(count, antecedent_count)


def base_rate(consequent_count: Numbers, total: Numbers) -> Numbers:
    """The share of all baskets that hold THEN."""
    return _ratio(consequent_count, total)


def lift(
    count: Numbers, antecedent_count: Numbers, consequent_count: Numbers, total: Numbers
) -> Numbers:
    """Confidence over base rate: how many times as often THEN turns up beside IF."""
    return _ratio(_times(count, total), _times(antecedent_count, consequent_count))


def leverage(
    count: Numbers, antecedent_count: Numbers, consequent_count: Numbers, total: Numbers
) -> Numbers:
    """Support, less the support that unrelated sides would have."""
    excess = _times(count, total) - _times(antecedent_count, consequent_count)
    return _ratio(excess, _times(total, total))


def conviction(
    count: Numbers, antecedent_count: Numbers, consequent_count: Numbers, total: Numbers
) -> Numbers:
    """The misses that unrelated sides would have, over the real misses: infinite with none."""
    expected = _times(antecedent_count, total - consequent_count)
    return _ratio(expected, _times(antecedent_count - count, total), undefined=math.inf)


def _times(left: Numbers, right: Numbers) -> Numbers:
    # The browser's integers have 32 bits. A float holds whole numbers exactly up to 2**53.
    return left * 1.0 * right


def _ratio(top: Numbers, bottom: Numbers, undefined: float = 0.0) -> Numbers:
    if not isinstance(bottom, np.ndarray):
        return top / bottom if bottom else _times(top, 0) + undefined
    if bottom.all():
        return top / bottom
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(bottom == 0, undefined, top / bottom)
