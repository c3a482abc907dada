"""The slow, obvious way to mine, in exact fractions, as the oracle for the real miner."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

from lab.mining import Rule

NAMES = ["tea", "Jam", "jam", "bun", "Rice", "rice cake", "égg", "oat", "Zest"]


def random_lists(seed):
    """Baskets of a few items: sparse or dense, and either side of 64 in number."""
    rng = random.Random(seed)
    names = rng.sample(NAMES, rng.randint(2, 7))
    top = rng.choice([0.3, 0.7, 1.3])
    rates = [rng.uniform(0, top) for _ in names]
    return [
        [name for name, rate in zip(names, rates, strict=True) if rng.random() < rate]
        for _ in range(rng.choice([1, 5, 20, 63, 64, 65, 200]))
    ]


def subsets(names, longest=None):
    sizes = range(1, min(len(names), longest or len(names)) + 1)
    return [frozenset(subset) for size in sizes for subset in combinations(names, size)]


def count_sets(lists, max_len=None):
    return Counter(subset for basket in lists for subset in subsets(set(basket), max_len))


def spelled(names):
    return sorted((name.casefold(), name) for name in names)


def confidence(rule):
    return Fraction(rule.count, rule.antecedent_count)


def lift(rule):
    return confidence(rule) / Fraction(rule.consequent_count, rule.total)


def mine(lists, min_support, min_confidence, min_lift=0, max_len=None, max_consequent=1):
    """Every rule, best first. The floors are Fractions."""
    counts = count_sets(lists, max_len)
    rules = [
        Rule(whole - then, then, count, counts[whole - then], counts[then], len(lists))
        for whole, count in counts.items()
        if Fraction(count, len(lists)) >= min_support
        for then in subsets(whole, max_consequent)
        if then != whole
    ]
    return sorted(
        (rule for rule in rules if confidence(rule) >= min_confidence and lift(rule) >= min_lift),
        key=lambda r: (-lift(r), -confidence(r), spelled(r.antecedent), spelled(r.consequent)),
    )


def itemsets(lists, least, max_len=None):
    """Every frequent set, commonest first: its items, count, and whether closed and maximal."""
    counts = {items: count for items, count in count_sets(lists).items() if count >= least}
    found = []
    for items, count in counts.items():
        above = [counts[other] for other in counts if other > items]
        if len(items) <= (max_len or len(items)):
            found.append((items, count, count not in above, not above))
    return sorted(found, key=lambda one: (-one[1], len(one[0]), spelled(one[0])))
