"""Whatever is passed to a documented call, it works or raises a LabError."""

import contextlib

import numpy as np
import pytest

import lab
from lab.export import baskets_csv, itemsets_csv, rules_csv
from lab.mining import Miner, count_rule, opening_floors, trace
from lab.shop import load_shop
from lab.shop.reading import DEFAULT_FILE
from lab.shop.wiring import true_link, wiring

BASKETS = lab.Baskets.from_lists([["tea", "jam"], ["tea"], ["rice"]])
RULES, SHOP = lab.mine(BASKETS), load_shop()
SETS = lab.itemsets(BASKETS)
ODD = [
    *(None, True, -1, 1, 0.5, float("nan"), "", "tea", b"tea", print, object()),
    *([], ["tea"], [0.5], [None], [["tea"]], [[0], [0, 1]], {"tea"}, {"tea": 1}),
    *(np.array(1), np.array([0, 1]), np.eye(2), np.array(["tea", "jam"]), BASKETS, RULES, RULES[0]),
]
CALLS = [
    (lab.simulate, 1, 5, "june", SHOP),
    (load_shop, None),
    (true_link, SHOP, "sandals", "beret", "june"),
    (wiring, SHOP, "june"),
    (lab.Baskets.from_lists, [["tea"]]),
    (lab.Baskets.from_lines, [0, 1], [0, 0], ["tea"], 2),
    (BASKETS.holding, ["tea"]),
    (BASKETS.__getitem__, 0),
    (lab.mine, BASKETS, 0.1, 0.1, 0, 2, 1),
    (Miner(BASKETS).rules, 0.1, 0.1, 0, 2, 1, None),
    (trace, BASKETS, 0.1, 2, 5),
    (opening_floors, BASKETS),
    (count_rule, BASKETS, ["tea"], ["jam"]),
    (lab.Rule, ["tea"], ["jam"], 1, 2, 1, 3),
    (RULES.__getitem__, 0),
    (RULES.column, "lift"),
    (RULES.unordered, "lift"),
    (RULES.at, [0]),
    (RULES.where, [True, False]),
    (RULES.part, 0, 1),
    (RULES.between, "lift", 1, 2),
    (RULES.having, ["tea"], ["jam"]),
    (RULES.page, "lift", True, 0, 1),
    (RULES.position, RULES[0], "lift", True),
    (rules_csv, RULES, "June", None),
    (lab.itemsets, BASKETS, 0.1, None, 2, "closed"),
    (lab.itemsets, BASKETS, None, 1),
    (SETS.marks, "size", True, 0, 1),
    (SETS.having, ["tea"]),
    (itemsets_csv, SETS, "June"),
    (baskets_csv, BASKETS),
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0].__qualname__)
def test_no_other_exception_escapes(call):
    function, *right = call
    function(*right)
    for place in range(len(right)):
        for odd in ODD:
            with contextlib.suppress(lab.LabError):
                function(*right[:place], odd, *right[place + 1 :])


def test_a_shop_may_be_given_as_its_file():
    assert list(lab.simulate(shop=DEFAULT_FILE)) == list(lab.simulate())
    with pytest.raises(lab.LabError, match=r"x\.toml: can't read"):
        lab.simulate(shop="x.toml")
