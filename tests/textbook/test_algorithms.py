"""The textbook's algorithms, against a published example, brute force and the numpy miner."""

import random
from fractions import Fraction
from itertools import combinations

import pytest

import lab
from lab.textbook.apriori import apriori, run
from lab.textbook.condensed import closed, maximal
from lab.textbook.fp_growth import Tree, fp_growth, grow
from lab.textbook.rules import rules_from
from tests.mining import brute

# Han, Kamber and Pei, Data Mining: Concepts and Techniques, 3rd edition, table 6.1.
HAN = [set(row) for row in ["125", "24", "23", "124", "13", "23", "13", "1235", "123"]]


def test_apriori_gives_the_book_s_levels():
    levels = run(HAN, 2)
    assert [len(level.frequent) for level in levels] == [5, 6, 2, 0]
    assert ["".join(one) for one in levels[2].joined] == ["123", "125", "135", "234", "235", "245"]
    assert ["".join(one) for one in levels[2].pruned] == ["135", "234", "235", "245"]
    assert (levels[3].joined, levels[3].candidates) == ([tuple("1235")], {})


def test_fp_growth_gives_the_book_s_tree_and_bases():
    tree = Tree([(row, 1) for row in HAN], 2)
    assert list(tree.counts.items()) == [("2", 7), ("1", 6), ("3", 6), ("4", 2), ("5", 2)]
    bases = {item: {"".join(path): n for path, n in tree.base(item)} for item in "5431"}
    assert bases == {
        "5": {"21": 1, "213": 1},
        "4": {"21": 1, "2": 1},
        "3": {"21": 2, "2": 2, "1": 2},
        "1": {"2": 4},
    }
    for_3 = next(conditional for found, _, conditional in grow(tree, 2) if found == ("3",))
    nodes = [(*node.prefix(), node.item, node.count) for on in for_3.header.values() for node in on]
    assert set(nodes) == {("2", 4), ("2", "1", 2), ("1", 2)}


def test_the_book_s_itemset_gives_three_strong_rules():
    rules = rules_from(tuple("125"), apriori(HAN, 2), 0.7)
    assert {"".join(rule.antecedent) for rule in rules if rule.strong} == {"15", "25", "5"}


@pytest.mark.parametrize("seed", range(40))
def test_both_algorithms_the_miner_and_brute_force_agree(seed):
    lists = brute.random_lists(seed)
    least = 1 + seed % 5 * len(lists) // 20
    transactions, baskets = [set(row) for row in lists], lab.Baskets.from_lists(lists)
    every = {tuple(sorted(one)): n for one, n in brute.count_sets(lists).items() if n >= least}
    assert apriori(transactions, least) == fp_growth(transactions, least) == every
    above = {one: [every[more] for more in every if set(more) > set(one)] for one in every}
    assert closed(every) == {one: n for one, n in every.items() if n not in above[one]}
    assert maximal(every) == {one: n for one, n in every.items() if not above[one]}
    for kind, sets in {
        "frequent": every,
        "closed": closed(every),
        "maximal": maximal(every),
    }.items():
        mined = lab.itemsets(baskets, min_count=least, kind=kind)
        assert {tuple(sorted(one.items)): one.count for one in mined} == sets


@pytest.mark.parametrize("seed", range(20))
def test_a_rule_that_is_ruled_out_would_have_failed(seed):
    chance = random.Random(seed)
    rows = [set("abcd")] * 2 + [set(chance.sample("abcd", 3)) for _ in range(chance.randint(1, 8))]
    counts, twentieths = apriori(rows, 1), chance.randint(4, 20)
    rules = list(rules_from(tuple("abcd"), counts, twentieths / 20))
    sides = [one for size in (1, 2, 3) for one in combinations("abcd", size)]
    assert [rule.consequent for rule in rules] == sides
    for rule in rules:
        assert rule.strong == (Fraction(2, counts[rule.antecedent]) >= Fraction(twentieths, 20))
        if blocker := rule.ruled_out_by:
            assert not blocker.strong
            assert set(blocker.consequent) < set(rule.consequent)
