"""pyfim as a second opinion on itemsets."""

import random

import fim
import pytest

import lab


@pytest.mark.parametrize("kind", ["frequent", "closed", "maximal"])
@pytest.mark.parametrize("max_len", [None, 2])
@pytest.mark.parametrize(("items", "size", "least"), [(12, 9, 30), (300, 12, 4), (3000, 4, 2)])
def test_same_itemsets(items, size, least, max_len, kind):
    rng = random.Random(items)
    names, weights = [f"i{n}" for n in range(items)], [1 / (2 + n) for n in range(items)]
    lists = [rng.choices(names, weights, k=rng.randint(1, size)) for _ in range(1500)]
    # pyfim leaves out a set that is in every basket, unless there is also an empty one.
    lists = [[*basket, "bag"] for basket in lists] if items == 12 else lists
    theirs = fim.fpgrowth([*lists, []], target=kind[0].replace("f", "s"), supp=-least, report="a")
    expected = {frozenset(one): n for one, n in theirs if len(one) <= (max_len or len(one))}
    ours = lab.itemsets(lists, min_count=least, max_len=max_len, kind=kind)
    assert {one.items: one.count for one in ours} == expected
    assert len(ours) == len(expected)
