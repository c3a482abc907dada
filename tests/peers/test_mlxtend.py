"""mlxtend as a second opinion. Floors fall between counts, since it can lose a rule on one."""

import random

import pandas as pd
import pytest
from mlxtend.frequent_patterns import association_rules, fpgrowth
from mlxtend.preprocessing import TransactionEncoder

from lab import Baskets, itemsets, mine

MEASURES = ["support", "confidence", "lift", "leverage", "conviction", "jaccard", "kulczynski"]


@pytest.mark.parametrize(
    ("items", "size", "min_support"), [(10, 8, 0.1013), (40, 5, 0.0113), (400, 5, 0.0037)]
)
def test_same_rules_and_measures(items, size, min_support):
    rng = random.Random(items)
    names, weights = [f"i{n}" for n in range(items)], [1 / (2 + n) for n in range(items)]
    lists = [rng.choices(names, weights, k=rng.randint(1, size)) for _ in range(2500)]
    lists = [[*basket, "bag"] for basket in lists] if items == 10 else lists
    encoder = TransactionEncoder()
    frame = pd.DataFrame(encoder.fit_transform(lists), columns=encoder.columns_)
    sets = fpgrowth(frame, min_support, use_colnames=True)
    theirs = association_rules(sets, min_threshold=0.1003)
    expected = {
        (row.antecedents, row.consequents): [getattr(row, name) for name in MEASURES]
        for row in theirs.itertuples()
    }

    rules = mine(Baskets.from_lists(lists), min_support, 0.1003, max_consequent=None)
    assert len(rules) == len(expected) > 30
    for rule in rules:
        assert [getattr(rule, name) for name in MEASURES] == pytest.approx(expected[rule[:2]])

    assert_same(mine(frame, min_support, 0.1003, max_consequent=None).to_pandas(), theirs)
    assert_same(itemsets(frame, min_support).to_pandas(), sets)


def assert_same(*frames):
    def by_names(frame):
        sides = frame.select_dtypes(object).map(lambda names: " ".join(sorted(names)))
        return frame.loc[sides.sort_values(list(sides)).index].reset_index(drop=True)

    pd.testing.assert_frame_equal(*map(by_names, frames), rtol=1e-9, atol=1e-12)
