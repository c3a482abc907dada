import random

import pytest

import lab
from lab.export import itemsets_csv
from lab.mining import Miner, TooManyRules, limits, miner
from tests.mining import brute

KEYS = {
    "count": lambda one: one[1],
    "size": lambda one: len(one[0]),
    "items": lambda one: brute.spelled(one[0]),
    "closed": lambda one: one[2],
}


@pytest.mark.parametrize("seed", range(60))
def test_each_kind_and_any_page_match_brute_force(seed):
    lists, rng = brute.random_lists(seed), random.Random(seed)
    baskets = lab.Baskets.from_lists(map(set, lists))
    least, max_len = rng.randint(1, 1 + len(lists) // 4), rng.choice([None, 1, 2, 3])
    expected = brute.itemsets(lists, least, max_len)
    for kind, place in [("maximal", 3), ("closed", 2), ("frequent", 1)]:
        found = lab.itemsets(baskets, min_count=least, max_len=max_len, kind=kind)
        assert [one[:2] for one in found] == [one[:2] for one in expected if one[place]]
    assert [one.support for one in found] == found.column("support").tolist()
    assert found.column("support").tolist() == [one[1] / len(lists) for one in expected]

    for sort, key in KEYS.items():
        page = sort, rng.random() < 0.5, rng.randint(0, 5), rng.randint(0, 30)
        rows = zip(found.page(*page), found.marks(*page), strict=True)
        ordered = sorted(expected, key=key, reverse=page[1])
        assert [one[:2] + marks for one, marks in rows] == ordered[page[2] : page[3]]


def test_a_length_limit_makes_no_set_closed_or_maximal():
    baskets = lab.Baskets.from_lists([["tea", "jam", "bun"]] * 2 + [["tea"], ["rice"]])
    closed = lab.itemsets(baskets, 0.25, max_len=2, kind="closed")
    assert [(*one.items, one.count) for one in closed] == [("tea", 3), ("rice", 1)]
    assert not lab.itemsets(baskets, 0.5, max_len=2, kind="maximal")
    assert len(lab.itemsets(baskets, 0.5).having(["tea"])) == 4
    assert not lab.itemsets(baskets, min_count=10**30)


def test_rules_and_itemsets_count_once(monkeypatch):
    one = Miner(lab.simulate())
    rules = one.rules(0.03)
    monkeypatch.setattr(miner, "catalogue_of", None)
    assert rules[0].antecedent in {found.items for found in one.itemsets(min_count=15)}


def test_refusals_name_their_cause(monkeypatch):
    baskets = lab.Baskets.from_lists([[f"item {n}" for n in range(20)]])
    with pytest.raises(lab.LabError, match="not both"):
        lab.itemsets(baskets, 0.1, 2)
    with pytest.raises(lab.LabError, match="frequent, closed, maximal"):
        lab.itemsets(baskets, kind="open")
    monkeypatch.setattr(limits, "MAX_PLACES", 1000)
    assert len(lab.itemsets(baskets, max_len=2)) == 210
    with pytest.raises(TooManyRules, match="takes the sets of 3 items"):
        lab.itemsets(baskets, max_len=2, kind="closed")


def test_csv():
    found = lab.itemsets(lab.Baskets.from_lists([["=tea", "jam, é"], ["=tea"]]))
    assert itemsets_csv(found, "June").decode().split("\r\n") == [
        "\ufeffitems,size,count,support,baskets,period",
        "'=tea,1,2,1,2,June",
        '"jam, é",1,1,0.5,2,June',
        '"\'=tea + jam, é",2,1,0.5,2,June',
        "",
    ]
