"""Apriori: find the frequent itemsets one size at a time, and count as few as possible.

An itemset is a tuple of names in alphabetical order. Adding an item can only lose transactions,
so a set with a rare subset is rare too, and need not be counted.

>>> receipts = [{"bun", "jam", "tea"}, {"bun", "jam"}, {"bun", "tea"}, {"bun", "tea"}]
>>> apriori(receipts, min_count=2)
{('bun',): 4, ('jam',): 2, ('tea',): 3, ('bun', 'jam'): 2, ('bun', 'tea'): 3}
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Set
from itertools import combinations, groupby
from typing import NamedTuple

Itemset = tuple[str, ...]
Counts = dict[Itemset, int]
Transactions = Sequence[Set[str]]


class Level(NamedTuple):
    """What became of the itemsets of one size, k."""

    joined: list[Itemset]
    pruned: dict[Itemset, Itemset]  # each with the rare subset that ruled it out
    candidates: Counts  # the rest, counted: the books' C_k
    frequent: Counts  # those that reach the minimum: L_k


def count(itemset: Itemset, transactions: Transactions) -> int:
    """How many transactions hold every item of the set, whatever else they hold."""
    return sum(transaction >= set(itemset) for transaction in transactions)


def join(frequent: Iterable[Itemset]) -> Iterator[Itemset]:
    """Merge each two sets that differ only in their last item.

    >>> list(join([("a", "b"), ("a", "c"), ("b", "c")]))
    [('a', 'b', 'c')]
    """
    for _, alike in groupby(sorted(frequent), key=lambda itemset: itemset[:-1]):
        for first, second in combinations(alike, 2):
            yield (*first, second[-1])


def rare_subset(itemset: Itemset, frequent: Collection[Itemset]) -> Itemset | None:
    """A subset, one item shorter, that is not frequent.

    >>> rare_subset(("a", "b", "c"), [("a", "b"), ("a", "c")])
    ('b', 'c')
    """
    for subset in combinations(itemset, len(itemset) - 1):
        if subset and subset not in frequent:
            return subset
    return None


def levels(
    items: Iterable[str], count_of: Callable[[Itemset], int], min_count: int
) -> Iterator[Level]:
    """Start from single items. Then prune, count, keep and join, until nothing joins."""
    frequent: Counts = {}
    joined: list[Itemset] = [(item,) for item in sorted(items)]
    while joined:
        pruned = {one: rare for one in joined if (rare := rare_subset(one, frequent))}
        candidates = {one: count_of(one) for one in joined if one not in pruned}
        frequent = {one: n for one, n in candidates.items() if n >= min_count}
        yield Level(joined, pruned, candidates, frequent)
        joined = list(join(frequent))


def run(transactions: Transactions, min_count: int) -> list[Level]:
    """Every level, counted by reading through the transactions."""
    items = {item for transaction in transactions for item in transaction}
    return list(levels(items, lambda itemset: count(itemset, transactions), min_count))


def all_frequent(found: Iterable[Level]) -> Counts:
    return {one: n for level in found for one, n in level.frequent.items()}


def apriori(transactions: Transactions, min_count: int) -> Counts:
    """Every frequent itemset, with its count."""
    return all_frequent(run(transactions, min_count))
