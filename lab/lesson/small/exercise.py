"""A practice table for any number. A number always gives the same table, so answers stay true."""

from functools import lru_cache
from itertools import count, product
from typing import NamedTuple

from lab.lesson.small.table import SmallTable
from lab.randomness import random_bits
from lab.textbook.apriori import Counts, Level, all_frequent, run
from lab.textbook.condensed import closed
from lab.textbook.fp_growth import Tree

SHELVES = [
    ("corn", "kale", "leek", "pea", "yam"),
    ("date", "fig", "kiwi", "lime", "plum"),
    ("glue", "ink", "map", "pen", "tape"),
    ("belt", "cap", "hat", "sock", "tie"),
    ("bolt", "hook", "nail", "rope", "saw"),
    ("cod", "egg", "ham", "oil", "rice"),
]
ITEMS, TRANSACTIONS, MIN_COUNT = 5, 7, 2
# Every basket of two to four items. A three is twice as likely as any other.
BASKETS = [
    marks
    for marks in product((0, 1), repeat=ITEMS)
    for _ in range({2: 1, 3: 2, 4: 1}.get(sum(marks), 0))
]
MOST_FREQUENT, MOST_LEAVES = 13, 4  # what fits a phone


class Exercise(NamedTuple):
    table: SmallTable
    min_count: int
    levels: list[Level]
    tree: Tree

    @property
    def frequent(self) -> Counts:
        return all_frequent(self.levels)


def teaches_everything(dealt: Exercise) -> bool:
    """Something to prune and to count, a set on the floor, one that is not closed, and a link."""
    if len(dealt.levels) != 3 or len(dealt.table.items) < ITEMS:
        return False
    _, pairs, triples = dealt.levels
    frequent, lists = dealt.frequent, dealt.tree.header.values()
    return (
        bool(triples.pruned and triples.frequent)
        and dealt.min_count in pairs.frequent.values()
        and len(closed(frequent)) < len(frequent) <= MOST_FREQUENT
        and sum(not node.children for nodes in lists for node in nodes) <= MOST_LEAVES
        and any(len(nodes) > 1 for nodes in lists)
    )


@lru_cache(maxsize=2)
def exercise(number: int) -> Exercise:
    labels = tuple(f"T{place + 1}" for place in range(TRANSACTIONS))
    names = SHELVES[number % len(SHELVES)]
    for attempt in count():
        draws = random_bits(number, ["exercise"], TRANSACTIONS, attempt * TRANSACTIONS)[0].tolist()
        rows = [zip(names, BASKETS[draw % len(BASKETS)], strict=True) for draw in draws]
        transactions = tuple(frozenset(name for name, held in row if held) for row in rows)
        tree = Tree([(items, 1) for items in transactions], MIN_COUNT)
        table = SmallTable(labels, transactions)
        dealt = Exercise(table, MIN_COUNT, run(transactions, MIN_COUNT), tree)
        if teaches_everything(dealt):
            break
    return dealt
