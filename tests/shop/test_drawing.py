from itertools import combinations

import numpy as np
import pytest

from lab import LabError, mine, simulate
from lab.mining import count_rule
from lab.randomness import name_key
from lab.shop import Pull
from lab.shop.network import Network
from tests.shop.shops import MANGO, SHOPS, planted, products


def fingerprint(baskets):
    return name_key("|".join(",".join(sorted(basket)) for basket in baskets))


def test_a_seed_gives_the_same_baskets_everywhere_and_for_good():
    """If this fails, saved links and answer keys have changed their meaning."""
    assert fingerprint(simulate()) == 0x54003E58498F4699
    assert fingerprint(simulate(2**32 - 1, 6000, "december")) == 0x1CF6D9F9BDE5C622


def test_a_larger_sample_starts_with_the_smaller_one():
    assert list(simulate(3, 5000))[:70] == list(simulate(3, 70))


def test_each_period_has_its_label_and_its_own_shoppers():
    march = simulate(3, period="march")
    assert (march.period, simulate(3).period) == ("March", "September")
    assert list(march) == list(simulate(3, period="March")) != list(simulate(3))


def test_the_order_of_products_in_the_file_does_not_matter():
    backwards = MANGO._replace(products=dict(reversed(MANGO.products.items())))
    assert list(simulate(shop=backwards)) == list(simulate())


def test_no_receipt_is_empty_or_gift_wrap_alone():
    baskets = simulate(1, 5000)
    assert len(baskets) == 5000
    assert all(basket - {"gift wrap"} for basket in baskets)


def test_the_class_sample_gives_the_figures_of_the_lesson():
    baskets = simulate()
    table = list(mine(baskets, 0.03, 0.3, max_len=2))
    top, second = table[0], table[2]
    assert products(top) == ("white sneakers", "crew socks")
    assert (round(top.support, 2), round(top.confidence, 2), round(top.lift, 1)) == (0.14, 0.72, 3)
    assert (products(second), round(second.lift, 1)) == (("midi dress", "leather belt"), 2.9)
    assert baskets.holding(["gift wrap"]).mean() == pytest.approx(0.7, abs=0.015)
    assert len(table) <= 50
    modest, avoid = planted(baskets, "modest"), planted(baskets, "avoid")
    assert modest in table
    assert modest.confidence >= 0.45
    assert 1.3 <= modest.lift <= 1.6
    assert avoid.count >= 15
    assert avoid.lift == pytest.approx(0.4, abs=0.1)
    for role in ("causal", "shared"):
        assert planted(baskets, role) in table
        assert planted(baskets, role).lift == pytest.approx(2, abs=0.25)


def test_luck_tops_the_class_table_at_a_low_floor_and_then_goes():
    thin = mine(simulate(), 0.006, 0.3, max_len=2)[0]
    assert thin.count in (3, 4)
    assert thin.lift >= 5
    assert any(MANGO.products[name].rate <= 0.04 for name in products(thin))
    assert count_rule(simulate(MANGO.class_seed + 1), thin.antecedent, thin.consequent).count <= 1


def test_the_lessons_figures_are_the_models_expected_values():
    network = Network(MANGO)
    lifts = {role: round(network.lift(*pair), 1) for role, pair in MANGO.story.pairs.items()}
    assert list(lifts.values()) == [3.0, 2.9, 1.5, 0.4, 1.9, 1.9, 1.0, 1.0]
    assert network.share("white sneakers", "crew socks") == pytest.approx(0.14, abs=0.005)
    assert network.share("gift wrap") == pytest.approx(0.7)


TANGLED = MANGO._replace(
    pulls=(Pull("crew socks", "sandals", 0.4), Pull("sandals", "midi dress", 0.5), *MANGO.pulls)
)


@pytest.mark.parametrize("shop", [*SHOPS.values(), TANGLED], ids=[*SHOPS, "tangled"])
def test_drawn_shares_match_the_exact_sums(shop):
    network, n = Network(shop, shop.story.periods["seasonal"]), 50_000
    bought = network.draw(1, n)
    for pair in combinations(shop.products, 2):
        share = network.share(*pair)
        seen = np.mean(bought[network.row[pair[0]]] & bought[network.row[pair[1]]])
        assert abs(seen - share) < 4.5 * (share / n) ** 0.5, pair


@pytest.mark.parametrize("shop", SHOPS.values(), ids=SHOPS)
def test_unrelated_products_have_a_lift_near_one(shop):
    network = Network(shop)
    linked = {frozenset(pair) for pair in shop.story.pairs.values()}
    for pair in combinations(shop.products, 2):
        assert frozenset(pair) in linked or 0.9 < network.lift(*pair) < 1.1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"n": 0}, "number of baskets"),
        ({"n": 10**9}, "1 to 2,000,000"),
        ({"n": 2.5}, "whole number"),
        ({"seed": -1}, "seed"),
        ({"period": "smarch"}, "Use september, december"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(LabError, match=message):
        simulate(**arguments)
