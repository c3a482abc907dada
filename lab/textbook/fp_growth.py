"""FP-growth: pack the transactions into a tree, then read the frequent itemsets off it.

Transactions that start alike share a path, so the commonest items go first. No candidates are
made: the paths that lead to an item are a smaller table, which is mined in the same way.

>>> receipts = [{"bun", "jam", "tea"}, {"bun", "jam"}, {"bun", "tea"}, {"bun", "tea"}]
>>> fp_growth(receipts, min_count=2)
{('jam',): 2, ('bun', 'jam'): 2, ('tea',): 3, ('bun', 'tea'): 3, ('bun',): 4}
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from lab.textbook.apriori import Counts, Itemset, Transactions

Paths = Sequence[tuple[Collection[str], int]]  # some items, and how many transactions hold them


class Node:
    def __init__(self, item: str, parent: "Node | None") -> None:
        self.item, self.parent, self.count = item, parent, 0
        self.children: dict[str, Node] = {}

    def prefix(self) -> tuple[str, ...]:
        """The items on the way from the root to this node, without its own."""
        above = self.parent
        return (*above.prefix(), above.item) if above and above.parent else ()


class Tree:
    """An FP-tree. Its header lists each frequent item's nodes, commonest item first.

    >>> tree = Tree([("ab", 2), ("b", 1), ("ac", 1)], min_count=2)
    >>> tree.counts, tree.base("b")
    ({'a': 3, 'b': 3}, [(('a',), 2)])
    """

    def __init__(self, paths: Paths, min_count: int, order: Collection[str] = ()) -> None:
        totals: Counter[str] = Counter()
        for items, count in paths:
            totals.update(dict.fromkeys(items, count))
        order = order or sorted(totals, key=lambda item: (-totals[item], item))
        self.counts = {item: totals[item] for item in order if totals[item] >= min_count}
        self.header: dict[str, list[Node]] = {item: [] for item in self.counts}
        self.root = Node("", None)
        self.ends = [self.add(items, count) for items, count in paths]

    def reordered(self, items: Collection[str]) -> list[str]:
        return [item for item in self.header if item in items]

    def add(self, items: Collection[str], count: int) -> Node:
        """Follow the path as far as it exists, grow the rest, and return its last node."""
        node = self.root
        for item in self.reordered(items):
            if item not in node.children:
                node.children[item] = Node(item, node)
                self.header[item].append(node.children[item])
            node = node.children[item]
            node.count += count
        return node

    def base(self, item: str) -> Paths:
        """The conditional pattern base: each path to the item, with the item's count there."""
        return [(node.prefix(), node.count) for node in self.header[item] if node.prefix()]


def grow(tree: Tree, min_count: int, suffix: Itemset = ()) -> Iterator[tuple[Itemset, Tree, Tree]]:
    """Each frequent itemset, newest item first; the tree it was found in; and its own tree."""
    for item in reversed(tree.header):
        found = (item, *suffix)
        conditional = Tree(tree.base(item), min_count, order=tree.header)
        yield found, tree, conditional
        yield from grow(conditional, min_count, found)


def fp_growth(transactions: Transactions, min_count: int) -> Counts:
    """Every frequent itemset, with its count."""
    steps = grow(Tree([(items, 1) for items in transactions], min_count), min_count)
    return {tuple(sorted(found)): tree.counts[found[0]] for found, tree, _ in steps}
