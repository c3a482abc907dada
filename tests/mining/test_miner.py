import random
from fractions import Fraction

import numpy as np
import pytest

from lab import Baskets, LabError
from lab.mining import Miner, mine
from tests.mining import brute


def parse(text):
    return Baskets.from_lists(basket.split(",") for basket in text.split("|"))


def figures(rules, antecedent="tea", consequent="jam"):
    [rule] = [r for r in rules if (r.antecedent, r.consequent) == ({antecedent}, {consequent})]
    return rule.support, rule.confidence, rule.lift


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
    assert rules.before_floors == len(brute.mine(lists, floors[0], 0, 0, *lengths))


@pytest.mark.parametrize("floor", [0.07, np.float32(0.07), Fraction(7, 100)])
def test_support_on_the_floor_is_kept(floor):
    baskets = Baskets.from_lists([["tea", "jam"]] * 7 + [["rice"]] * 93)
    assert figures(mine(baskets, floor)) == (0.07, 1, 100 / 7)
    assert not mine(baskets, 0.0700001)


def test_confidence_and_lift_on_the_floor_are_kept():
    baskets = parse("tea,jam|tea,jam|tea,jam|tea|rice")
    assert figures(mine(baskets, 0, 0.75, 1.25)) == (3 / 5, 3 / 4, 5 / 4)
    assert len(mine(baskets, 0, 0.7500001)) == 1
    assert not mine(baskets, 0, 0, 1.2500001)


@pytest.mark.parametrize("text", ["tea,jam,|tea,,|rice,,", "tea,tea,jam|tea|rice"])
def test_padding_and_repeats_change_nothing(text):
    assert figures(mine(parse(text))) == (1 / 3, 1 / 2, 3 / 2)


def test_nothing_frequent_gives_an_empty_table():
    miner = Miner(parse("tea|jam|rice"))
    rules = miner.rules(0.5)
    assert (list(rules), rules.before_floors) == ([], 0)
    assert rules.page("antecedent", False, 0, 10) == []
    assert not rules.having(["tea"]).without_redundant()


def test_empty_baskets_count_but_make_no_rules():
    assert not mine(Baskets.from_lists([[], []]), 0)
    assert figures(mine(parse("|tea,jam||"))) == (1 / 4, 1, 4)


def test_products_of_counts_pass_32_bits():
    rules = mine(Baskets.from_lists([["tea", "jam"]] * 50_000 + [["rice"]] * 20_000), 5 / 7)
    assert figures(rules) == (5 / 7, 1, 7 / 5)
    assert rules.column("lift").tolist() == [7 / 5] * 2
    assert rules.column("leverage").tolist() == [10 / 49] * 2
    assert (rules.column("count") * rules.column("count")).tolist() == [50_000**2] * 2


def test_several_items_on_the_right():
    baskets = parse("tea,jam,bun|tea,jam,bun|rice")
    assert len(mine(baskets, 0.5, 1, max_consequent=None)) == 12
    assert len(mine(baskets, 0.5, 1)) == 9


def test_an_item_in_every_basket():
    rules = mine(parse("tea,jam|tea,jam|tea,jam"))
    assert [(r.support, r.confidence, r.lift) for r in rules] == [(1, 1, 1)] * 2


@pytest.mark.parametrize(
    ("knobs", "message"),
    [
        ({"min_support": 2}, r"2%, use 0\.02"),
        ({"min_confidence": 50}, r"min_confidence.*use 0\.5"),
        ({"min_support": 500}, "from 0 to 1"),
        ({"min_support": -0.1}, "min_support"),
        ({"min_support": True}, "min_support"),
        ({"min_support": "0.1"}, "min_support"),
        ({"min_confidence": float("nan")}, "min_confidence"),
        ({"min_lift": float("inf")}, "min_lift"),
        ({"min_lift": None}, "min_lift"),
        ({"max_len": 1}, "max_len.*from 2 up"),
        ({"max_len": 2.5}, "max_len"),
        ({"max_consequent": 0}, "max_consequent"),
        ({"max_consequent": True}, "max_consequent"),
    ],
)
def test_bad_knobs_are_named(knobs, message):
    with pytest.raises(LabError, match=message):
        mine(parse("tea,jam"), **knobs)


def test_needs_some_baskets():
    with pytest.raises(LabError, match="read_baskets"):
        mine("sales.csv")
    with pytest.raises(LabError, match="no baskets"):
        mine(Baskets.from_lists([]))


def test_a_miner_gives_fresh_answers_in_any_order_of_knobs():
    rng, lists = random.Random(0), brute.random_lists(5)
    baskets = Baskets.from_lists(lists)
    miner, knobs = Miner(baskets), [0, 0, 0, None, 1]
    choices = [[0, 0.05], [0, 0.4], [0, 1], [2, None], [1, None]]
    for _ in range(60):
        turned = rng.randrange(5)
        knobs[turned] = rng.choice(choices[turned])
        assert list(miner.rules(*knobs)) == list(mine(baskets, *knobs))


def test_confidence_and_lift_move_without_counting_again(monkeypatch):
    miner = Miner(parse("tea,jam|tea|rice"))
    first = miner.rules(0, 0)
    monkeypatch.setattr("lab.mining.miner.catalogue_of", None)
    assert miner.rules(0, 0) is first
    assert [len(miner.rules(0, *floors)) for floors in [(1, 0), (0, 1.5), (0, 2)]] == [1, 2, 0]
