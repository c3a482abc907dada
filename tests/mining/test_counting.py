"""Each way of counting, on data large enough to reach its bands, batches and merging."""

import random

import numpy as np
import pytest

from lab import Baskets
from lab.mining import TooManyRules, apriori, arrays, count_rule, limits, mine
from lab.mining.counting import counter_for
from lab.mining.counting.dense import DenseCounter
from lab.mining.counting.lines import ListedPairs
from lab.mining.counting.sparse import SparseCounter
from lab.mining.counting.turning import TurnedPairs
from lab.mining.limits import Budget
from lab.mining.sets import Cutoffs
from tests.mining import brute


def sparse(source):
    return lambda baskets, codes, *rest: SparseCounter(
        source(baskets, codes), baskets.counts[codes], *rest
    )


COUNTERS = {
    "dense": lambda baskets, codes, *_: DenseCounter(baskets, codes),
    "listed": sparse(ListedPairs),
    "turned": sparse(TurnedPairs),
}


def skewed(seed, total, items):
    """A few popular items and a long tail. Item 0 implies item 1."""
    rng = random.Random(seed)
    weights = [1 / (1 + item) for item in range(items)]
    lists = [rng.choices(range(items), weights, k=rng.randint(0, 5)) for _ in range(total)]
    return [[f"i{item}" for item in basket + [1] * (0 in basket)] for basket in lists]


def found(baskets, least, max_len):
    codes = apriori.frequent_items(baskets, least)
    return {
        frozenset(baskets.items[code] for code in members): count
        for sets in apriori.frequent_sets(baskets, codes, Cutoffs(least, max_len))
        for members, count in zip(codes[sets.members].T.tolist(), sets.counts.tolist(), strict=True)
    }


def expected(lists, least, max_len):
    return {names: n for names, n in brute.count_sets(lists, max_len).items() if n >= least}


@pytest.mark.parametrize("way", COUNTERS)
@pytest.mark.parametrize("seed", range(40))
def test_small_cases(way, seed, monkeypatch):
    monkeypatch.setattr(apriori, "counter_for", COUNTERS[way])
    lists, least = brute.random_lists(seed), 1 + seed % 3
    assert found(Baskets.from_lists(lists), least, None) == expected(lists, least, None)


@pytest.mark.parametrize("way", COUNTERS)
@pytest.mark.parametrize(
    ("total", "items", "least", "max_len"),
    [
        (3000, 12, 2, None),
        (3000, 64, 1, 3),
        (3000, 65, 3, None),
        (800, 900, 1, None),
        (5000, 300, 4, 2),
    ],
)
def test_larger_cases_in_small_batches(way, total, items, least, max_len, monkeypatch):
    monkeypatch.setattr(apriori, "counter_for", COUNTERS[way])
    monkeypatch.setattr(arrays.batches, "__defaults__", (500,))
    for module in ("apriori", "arrays", "counting.bits", "counting.dense", "counting.lines"):
        monkeypatch.setattr(f"lab.mining.{module}.BATCH", 500)
    for source in (ListedPairs, TurnedPairs):
        monkeypatch.setattr(source, "BATCH", 500)
    lists = skewed(items, total, items)
    assert found(Baskets.from_lists(lists), least, max_len) == expected(lists, least, max_len)


@pytest.mark.parametrize("way", COUNTERS)
@pytest.mark.parametrize("max_len", [2, 3])
@pytest.mark.parametrize("seed", range(4))
def test_sets_too_many_to_hold_still_give_their_confident_rules(way, max_len, seed, monkeypatch):
    monkeypatch.setattr(apriori, "counter_for", COUNTERS[way])
    monkeypatch.setattr(limits, "LONG_COUNT", [1, 10**9][seed % 2])  # with a forecast, and without
    rng = random.Random(seed)
    lists = [[f"i{n}" for n in range(14) if rng.random() < 0.3] for _ in range(150)]
    knobs = 0, 0.2 * max_len if seed else 1, 0, max_len, None
    baskets = Baskets.from_lists(lists)
    whole = mine(baskets, *knobs)
    held = sum(len(names) > 1 for names in brute.count_sets(lists, max_len))
    for limit in ("MAX_PLACES", "HARD_MAX_PLACES"):
        monkeypatch.setattr(limits, limit, 4 * held * 2 // 3)
    with pytest.raises(TooManyRules):
        mine(baskets, 0, 0, 0, max_len)
    sifted = mine(baskets, *knobs)
    assert (list(sifted), sifted.before_floors) == (list(whole), whole.before_floors)
    assert list(sifted.without_redundant()) == list(whole.without_redundant())


def test_the_counter_suits_the_data():
    def chosen(lists):
        baskets = Baskets.from_lists(lists)
        codes = apriori.frequent_items(baskets, 1)
        return type(counter_for(baskets, codes, Cutoffs(1), Budget(None)))

    assert chosen(skewed(0, 2000, 500)) is SparseCounter
    assert chosen([list(range(2, 90))] * 200) is DenseCounter


def test_more_items_than_a_32_bit_key_can_pair():
    triples = 23_000
    lines = np.arange(3 * triples)
    baskets = Baskets.from_lines(lines // 3, lines, [f"i{n}" for n in lines.tolist()], triples)
    rules = mine(baskets, 0, 0, max_consequent=None)
    assert len(rules) == 12 * triples
    for rule in rules.at(range(0, len(rules), 9001)):
        assert rule == count_rule(baskets, rule.antecedent, rule.consequent)
