import random
from fractions import Fraction

import pytest

from lab.baskets import Baskets
from lab.mining import mine
from tests.mining import brute


@pytest.mark.parametrize("seed", range(120))
def test_equals_brute_force(seed):
    rng = random.Random(seed)
    lists = brute.random_lists(seed)
    floors = [
        Fraction(rng.randint(0, len(lists) // 4), len(lists)),
        Fraction(rng.randint(0, 6), 6),
        rng.choice([0, 0, 1, Fraction(6, 5)]),
    ]
    lengths = rng.choice([None, None, 2, 3]), rng.choice([1, 1, 2, None])
    rules = mine(Baskets.from_lists(lists), *map(float, floors), *lengths)
    assert list(rules) == brute.mine(lists, *floors, *lengths)
