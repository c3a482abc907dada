"""Two shorter lists that stand for all the frequent itemsets.

A set is closed if every item that is added to it loses a transaction. It is maximal if every item
that is added makes it rare. So a maximal set is always closed.

>>> frequent = {("a",): 4, ("b",): 2, ("a", "b"): 2}
>>> list(closed(frequent)), list(maximal(frequent))
([('a',), ('a', 'b')], [('a', 'b')])
"""

from itertools import combinations

from lab.textbook.apriori import Counts, Itemset


def supersets(frequent: Counts) -> dict[Itemset, Counts]:
    """For each frequent set, the frequent sets that have one more item."""
    above: dict[Itemset, Counts] = {itemset: {} for itemset in frequent}
    for itemset, count in frequent.items():
        for subset in combinations(itemset, len(itemset) - 1):
            if subset:
                above[subset][itemset] = count
    return above


def closed(frequent: Counts) -> Counts:
    above = supersets(frequent)
    return {one: count for one, count in frequent.items() if count not in above[one].values()}


def maximal(frequent: Counts) -> Counts:
    above = supersets(frequent)
    return {one: count for one, count in frequent.items() if not above[one]}
