"""An FP-tree laid out to draw: a row for each item of its header, and a column for each leaf."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TypedDict

from lab.lesson.small.blanks import nodes_in_order
from lab.textbook.fp_growth import Node, Tree


class TreeNode(TypedDict):
    item: str
    path: str
    count: int  # 0 for a node that has not grown yet
    column: float
    row: int
    parent: int  # its place in the list, or -1 for the root
    look: str


class DrawnTree(TypedDict):
    header: list[tuple[str, int, str]]  # each item, its count and its look
    nodes: list[TreeNode]
    columns: int
    root: float  # its column


def way_up(node: Node) -> Iterator[Node]:
    while node.parent:
        yield node
        node = node.parent


def passing(ends: Iterable[Node]) -> Counter[Node]:
    """Each node's count, with only the transactions that end at these nodes added."""
    return Counter(node for end in ends for node in way_up(end))


def drawn(
    tree: Tree, looks: Mapping[Node, str], item: str = "", counts: Counter[Node] | None = None
) -> DrawnTree:
    nodes, rows = list(nodes_in_order(tree.root)), list(tree.header)
    leaves = [node for node in nodes if not node.children]

    def column(node: Node) -> float:
        below = [column(child) for child in node.children.values()]
        return (below[0] + below[-1]) / 2 if below else leaves.index(node) if node.parent else 0

    return {
        "header": [(one, count, "now" * (one == item)) for one, count in tree.counts.items()],
        "nodes": [
            {
                "item": node.item,
                "path": " → ".join([*node.prefix(), node.item]),
                "count": node.count if counts is None else counts[node],
                "column": column(node),
                "row": rows.index(node.item),
                "parent": nodes.index(node.parent) if node.parent in nodes else -1,
                "look": looks.get(node, ""),
            }
            for node in nodes
        ],
        "columns": max(1, len(leaves)),
        "root": column(tree.root),
    }
