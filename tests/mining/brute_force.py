"""The slow, obvious way to mine, and random baskets to try it on."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

from lab.mining import Rule

NAMES = ["tea", "Jam", "bun", "rice", "Tea", "oil", "egg", "Ale", "fig", "nut", "ham", "pie"]


def random_lists(seed, most_items=8, most_baskets=150):
    """Sparse or dense, with repeated baskets and with items that always come together."""
    rng = random.Random(seed)
    names = rng.sample(NAMES, rng.randint(2, most_items))
    rates = [rng.random() ** rng.choice([0.3, 1, 3]) for _ in names]
    lists = []
    for _ in range(rng.randint(1, most_baskets)):
        basket = [name for name, rate in zip(names, rates, strict=True) if rng.random() < rate]
        if seed % 3 == 0 and names[0] in basket:
            basket.append(names[1])
        lists += [basket] * rng.choice([1, 1, 1, 5])
    return lists


def subsets(names, sizes):
    return (frozenset(chosen) for size in sizes for chosen in combinations(names, size))


def count_sets(lists):
    baskets = map(set, lists)
    return Counter(s for names in baskets for s in subsets(names, range(1, len(names) + 1)))


def spelling(names):
    return sorted((name.casefold(), name) for name in names)


def exact_lift(rule):
    return Fraction(rule.count * rule.total, rule.antecedent_count * rule.consequent_count)


def all_rules(lists, support, confidence, lift=0, max_len=None, max_consequent=1):
    """Every rule in the default order, with the floors read as exact decimals."""
    support, confidence, lift = (Fraction(str(floor)) for floor in (support, confidence, lift))
    counts, rules = count_sets(lists), []
    for whole, count in counts.items():
        if count < support * len(lists) or len(whole) > (max_len or len(whole)):
            continue
        for then in subsets(whole, range(1, min(len(whole) - 1, max_consequent or 99) + 1)):
            rule = Rule(whole - then, then, count, counts[whole - then], counts[then], len(lists))
            if count >= confidence * rule.antecedent_count and exact_lift(rule) >= lift:
                rules.append(rule)
    return sorted(
        rules,
        key=lambda rule: (
            -exact_lift(rule),
            -Fraction(rule.count, rule.antecedent_count),
            spelling(rule.antecedent),
            spelling(rule.consequent),
        ),
    )
