"""FP-growth: the tree a transaction at a time, then each conditional tree, then the work done."""

from collections import Counter
from functools import lru_cache
from typing import NotRequired, TypedDict

from lab.lesson.small.blanks import nodes_in_order
from lab.lesson.small.table import SmallTable, braces, listed
from lab.page.view import View
from lab.page.views.textbook.scene import Film, Mined, Transaction, lit, mined, scene
from lab.page.views.textbook.tree_layout import DrawnTree, drawn, passing, way_up
from lab.textbook.apriori import Itemset
from lab.textbook.fp_growth import Tree, grow
from lab.wording import counted

Step = tuple[Itemset, Tree, Tree]
BEFORE_GROWING = 2  # frames: counting the items, and reordering


class Conditional(TypedDict):
    suffix: str
    base: list[str]
    tree: DrawnTree


class Pattern(TypedDict):
    item: str
    base: list[str]
    tree: list[str]  # each branch
    found: list[str]


class Picture(TypedDict):
    title: NotRequired[str]
    tree: NotRequired[DrawnTree]
    conditional: NotRequired[Conditional]
    patterns: NotRequired[list[Pattern]]
    work: NotRequired[list[tuple[str, int, int]]]  # what was done, by Apriori and by FP-growth


class Trees(Film):
    picture: Picture


@lru_cache(maxsize=1)
def growth(table: SmallTable, min_count: int) -> tuple[Tree, list[Step]]:
    tree = Tree([(items, 1) for items in table.transactions], min_count)
    return tree, list(grow(tree, min_count))


def reordered(table: SmallTable, tree: Tree, now: int = -1) -> list[Transaction]:
    return [
        {
            "label": table.labels[place],
            "look": "holds" if place == now else "lacks" if place > now >= 0 else "",
            "items": [(item, "") for item in tree.reordered(items)]
            + [(item, "dropped") for item in sorted(items - {*tree.header})],
        }
        for place, items in enumerate(table.transactions)
    ]


def base_of(tree: Tree, item: str) -> list[str]:
    return [f"{', '.join(path)}: {count}" for path, count in tree.base(item)]


def adding(table: SmallTable, tree: Tree, place: int) -> tuple[str, Picture]:
    path, counts = [*way_up(tree.ends[place])][::-1], passing(tree.ends[: place + 1])
    shared = [node.item for node in path if counts[node] > 1]
    new = [node.item for node in path if counts[node] == 1]
    label = table.labels[place]
    if not path:
        caption = f"{label} has no frequent item, so it adds nothing."
    elif not shared:
        caption = f"No path starts with {new[0]} yet, so {label} grows one: {', '.join(new)}."
    else:
        caption = f"{label} follows the path {', '.join(shared)}, and adds 1 to each count there."
        caption += (
            f" Then it grows a branch: {', '.join(new)}." if new else " It needs no new node."
        )
    looks = {node: "path" if counts[node] > 1 else "now" for node in path}
    return caption, {"title": "The FP-tree", "tree": drawn(tree, looks, counts=counts)}


def mining(step: Step) -> tuple[str, Picture]:
    found, tree, conditional = step
    item, nodes = found[0], tree.header[found[0]]
    looks = {above: "path" for node in nodes for above in way_up(node)}
    caption = f"Follow the link for {item}: {braces(found)} is frequent, with {tree.counts[item]}. "
    if conditional.header:
        caption += f"On the paths above it, keep {listed(conditional.header)}, and mine their tree."
    elif tree.base(item):
        caption += "On the paths above it, no item reaches the minimum."
    else:
        caption += "Nothing stands above it."
    return caption, {
        "title": f"The tree for {braces(found[1:])}" if found[1:] else "The FP-tree",
        "tree": drawn(tree, looks | dict.fromkeys(nodes, "now"), item),
        "conditional": {
            "suffix": braces(found),
            "base": base_of(tree, item),
            "tree": drawn(conditional, {}),
        },
    }


def patterns(steps: list[Step]) -> list[Pattern]:
    """The books' summary: a row for each item of the first tree."""
    rows: list[Pattern] = []
    for found, tree, conditional in steps:
        if len(found) == 1:
            leaves = [node for node in nodes_in_order(conditional.root) if not node.children]
            branches = [
                ", ".join(f"{node.item}: {node.count}" for node in [*way_up(leaf)][::-1])
                for leaf in leaves
            ]
            base = base_of(tree, found[0])
            rows.append({"item": found[0], "base": base, "tree": branches, "found": []})
        rows[-1]["found"].append(f"{braces(found)}: {tree.counts[found[0]]}")
    return rows


def work(run: Mined, tree: Tree, steps: list[Step]) -> list[tuple[str, int, int]]:
    trees = [one for one in (tree, *(step[2] for step in steps)) if one.header]
    candidates = [len(level.candidates) for level in run.levels]
    return [
        ("Passes through the table", sum(map(bool, candidates)), 2 if tree.header else 1),
        ("Sets counted in the table", sum(candidates), candidates[0]),
        ("Trees built", 0, len(trees)),
        ("Nodes in those trees", 0, sum(len(on) for one in trees for on in one.header.values())),
        ("Frequent itemsets found", len(run.frequent), len(steps)),
    ]


def show_trees(view: View) -> Trees:
    run = mined(view)
    table, (tree, steps) = run.table, growth(run.table, run.min_count)
    mine_from = BEFORE_GROWING + len(table.labels)
    last = mine_from + len(steps) + 1
    frame = min(view["frame"], last)
    transactions = reordered(table, tree)
    picture: Picture = {"title": "The FP-tree", "tree": drawn(tree, {}, counts=Counter())}
    if frame == 0:
        transactions = lit(table)
        caption = (
            "First pass: count each item. The header lists the frequent ones, commonest first. "
            "Ties go by the alphabet."
        )
    elif frame < BEFORE_GROWING:
        caption = "Put each transaction in the header's order, without its rare items."
    elif frame < mine_from:
        transactions = reordered(table, tree, frame - BEFORE_GROWING)
        caption, picture = adding(table, tree, frame - BEFORE_GROWING)
    elif frame < last - 1:
        caption, picture = mining(steps[frame - mine_from])
        holding = {*table.holding(steps[frame - mine_from][0])}
        for one in transactions:
            one["look"] = "holds" if one["label"] in holding else "lacks"
    elif frame < last:
        caption = "Each frequent itemset is found once, under its last item in the header's order."
        picture = {"patterns": patterns(steps)}
    else:
        caption = (
            f"FP-growth ends on the same {counted(len(steps), 'itemset')} as Apriori. "
            "It reads the table twice at most, and pays with trees in memory."
        )
        picture = {"work": work(run, tree, steps)}
    chapters = {"Order": 0, "Grow": BEFORE_GROWING, "Mine": mine_from, "Result": last - 1}
    return {
        **scene(view, caption, transactions),
        "frame": frame,
        "last": last,
        "chapters": [*chapters.items(), ("Work", last)],
        "picture": picture,
    }
