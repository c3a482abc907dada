import math
import random

import pytest

from lab import Baskets, Rule, mine, simulate
from lab.mining.evidence import judge, tries
from tests.shop.shops import planted

BASKETS = simulate()


def evidence(*counts, antecedent=("a",)):
    return judge([Rule(antecedent, ["c"], *counts)], BASKETS)[0]


def test_in_the_class_sample_the_planted_pairs_are_real_and_no_others():
    rules = list(mine(BASKETS, 0.002, 0, max_len=2))
    judged = zip(rules, judge(rules, BASKETS), strict=True)
    real = {rule for rule, found in judged if found.label == "real"}
    roles = ("headline", "second", "modest", "avoid", "causal", "shared")
    expected = {planted(BASKETS, role) for role in roles}
    assert real == expected | {rule.flipped() for rule in expected}


def test_the_same_lift_on_more_baskets_is_better_evidence():
    thin, thick = evidence(3, 10, 25, 500), evidence(300, 1000, 2500, 50_000)
    assert (thin.words, thick.words) == ("Could be luck", "Real link")
    assert thin.low < 1 < thick.low < 6 < thick.high < thin.high


def test_a_longer_rule_needs_more_evidence():
    assert evidence(20, 50, 80, 500).label == "real"
    assert evidence(20, 50, 80, 500, antecedent=list("abde")).label == "luck"


def test_a_tiny_link_on_a_million_baskets_is_flat():
    assert evidence(144_000, 200_000, 700_000, 1_000_000).label == "flat"


def test_any_counts_give_an_interval_round_the_lift_in_both_directions():
    chooser, rules = random.Random(1), []
    for _ in range(2000):
        total = chooser.choice([1, 2, 5, 30, 500, 3_000_000])
        ifs, thens = (chooser.choice([0, 1, total, chooser.randint(0, total)]) for _ in "ac")
        fewest, most = max(0, ifs + thens - total), min(ifs, thens)
        both = chooser.choice([fewest, most, chooser.randint(fewest, most)])
        rules.append(Rule(["a"], ["c"], both, ifs, thens, total))
    forward, back = judge(rules, BASKETS), judge([rule.flipped() for rule in rules], BASKETS)
    for rule, found, flipped in zip(rules, forward, back, strict=True):
        assert 0 <= found.low <= rule.lift <= found.high, rule
        assert math.isfinite(found.high) or not rule.antecedent_count * rule.consequent_count
        assert found[:2] == pytest.approx(flipped[:2], rel=1e-3, abs=1e-4)
        assert found.label != "real" or rule.total > 5


def test_all_lengths_together_stay_within_the_allowance():
    splits = {size: math.comb(26, size) * (2 ** (size - 1) - 1) for size in range(2, 27)}
    assert 0.99 < sum(count / tries(26, size) for size, count in splits.items()) <= 1


def test_no_rules_and_very_long_rules_are_judged():
    assert judge([], BASKETS) == []
    names = [str(number) for number in range(2000)]
    rule = Rule(names[:600], names[600:1200], 3, 3, 3, 100)
    assert judge([rule], Baskets.from_lists([names]))[0].label == "luck"
