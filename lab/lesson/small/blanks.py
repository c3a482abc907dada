"""The blanks that a student fills in on a practice table, and the slip that each can show.

An answer is its cells with commas between: a count, "y" for a tick, or nothing.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from lab.errors import LabError
from lab.lesson.small.exercise import Exercise
from lab.lesson.small.table import braces, listed, where_is
from lab.textbook.apriori import Itemset
from lab.textbook.condensed import supersets
from lab.textbook.fp_growth import Node
from lab.wording import counted

TICK = "y"


class Blank(NamedTuple):
    row: str
    column: str
    kind: Literal["count", "tick"]
    right: str
    mistake: str  # what it is called when this blank is wrong
    why: str  # the reason for the right value
    # Wrong values that give their own cause away, each with its name.
    telling: tuple[tuple[str, str], ...] = ()


class Slip(NamedTuple):
    mistake: str
    cell: int
    why: str


def tick(row: str, column: str, right: bool, mistake: str, why: str) -> Blank:
    return Blank(row, column, "tick", TICK * right, mistake, why)


def set_count(itemset: Itemset, count: int, dealt: Exercise) -> Blank:
    rows = dealt.table.transactions
    either, alone = sum(bool(row & {*itemset}) for row in rows), rows.count(frozenset(itemset))
    why = f"{where_is(itemset, dealt.table)}."
    telling = (str(either), "either"), (str(alone) if alone else "-", "exact")
    return Blank(braces(itemset), "Count", "count", str(count), "miscount", why, telling)


def pair_counts(dealt: Exercise) -> Iterator[Blank]:
    for pair, count in dealt.levels[1].candidates.items():
        yield set_count(pair, count, dealt)
        mistake = "on_floor" if count == dealt.min_count else "floor"
        why = f"{braces(pair)} has a count of {count}, and the minimum is {dealt.min_count}."
        yield tick(braces(pair), "In L₂", count >= dealt.min_count, mistake, why)


def join_and_prune(dealt: Exercise) -> Iterator[Blank]:
    singles, pairs, triples = dealt.levels
    for triple in combinations([item for (item,) in singles.frequent], 3):
        name, parents = braces(triple), (triple[:2], triple[::2])
        joined, pruned = triple in triples.joined, triple in triples.pruned
        if joined:
            made = f"{listed(map(braces, parents))} are in L₂ and start alike, so they give {name}."
        else:
            missing = next(parent for parent in parents if parent not in pairs.frequent)
            made = f"Only {listed(map(braces, parents))} could give {name}, and "
            made += f"{braces(missing)} is not in L₂."
        yield tick(name, "Joined", joined, "missed_join" if joined else "false_join", made)
        if pruned:
            fate = f"{name} has the subset {braces(triples.pruned[triple])}, which is not in L₂."
        else:
            fate = f"Every pair within {name} is in L₂." if joined else made
        mistake = "missed_prune" if pruned else "false_prune" if joined else "never_joined"
        yield tick(name, "Pruned", pruned, mistake, fate)
        if triple in triples.candidates:
            yield set_count(triple, triples.candidates[triple], dealt)
        else:
            yield Blank(name, "Count", "count", "", "needless_count", fate)


def closed_and_maximal(dealt: Exercise) -> Iterator[Blank]:
    frequent = dealt.frequent
    for itemset, above in supersets(frequent).items():
        row = f"{braces(itemset)}: {frequent[itemset]}"
        is_closed, why = why_closed(itemset, frequent[itemset], above)
        yield tick(row, "Closed", is_closed, "is_closed" if is_closed else "not_closed", why)
        is_maximal, why = why_maximal(itemset, above)
        yield tick(row, "Maximal", is_maximal, "is_maximal" if is_maximal else "not_maximal", why)


def why_closed(itemset: Itemset, count: int, above: dict[Itemset, int]) -> tuple[bool, str]:
    twin = next((one for one in above if above[one] == count), None)
    if twin:
        return False, f"{braces(twin)} has the same count as {braces(itemset)}: {count}."
    return True, f"Every superset of {braces(itemset)} has a count under {count}."


def why_maximal(itemset: Itemset, above: dict[Itemset, int]) -> tuple[bool, str]:
    if above:
        return False, f"{braces(itemset)} is inside {braces(next(iter(above)))}, which is frequent."
    return True, f"No superset of {braces(itemset)} is frequent."


def nodes_in_order(node: Node) -> Iterator[Node]:
    """Each node below this one, followed by its own branch."""
    for child in node.children.values():
        yield child
        yield from nodes_in_order(child)


def tree_counts(dealt: Exercise) -> Iterator[Blank]:
    tree, table = dealt.tree, dealt.table
    for node in nodes_in_order(tree.root):
        path = [*node.prefix(), node.item]
        rows = zip(table.labels, map(tree.reordered, table.transactions), strict=True)
        through = [label for label, items in rows if items[: len(path)] == path]
        why = f"Only {listed(through)} can follow {' → '.join(['root', *path])}."
        telling = (
            (str(tree.counts[node.item]), "item_total"),
            (str(tree.ends.count(node)), "ends_here"),
            (str(len(table.holding(path))), "anywhere"),
        )
        yield Blank(" → ".join(path), "Count", "count", str(node.count), "miscount", why, telling)


PARTS: dict[str, Callable[[Exercise], Iterator[Blank]]] = {
    part.__name__: part for part in (pair_counts, join_and_prune, closed_and_maximal, tree_counts)
}


def model_answer(part: str, dealt: Exercise) -> str:
    return ",".join(blank.right for blank in PARTS[part](dealt))


def filled(part: str, dealt: Exercise, answer: object) -> list[tuple[Blank, str]]:
    blanks, cells = list(PARTS[part](dealt)), str(answer).split(",")
    if not any(cells) or len(cells) != len(blanks):
        raise LabError("Fill in the table first.")
    tidy = (str(int(cell)) if cell.isdecimal() and len(cell) < 9 else cell for cell in cells)
    return list(zip(blanks, tidy, strict=True))


def first_slip(part: str, dealt: Exercise, answer: object) -> Slip | None:
    cells = filled(part, dealt, answer)
    wrong = [(place, *cell) for place, cell in enumerate(cells) if cell[1] != cell[0].right]
    empty = [blank for _, blank, cell in wrong if blank.kind == "count" and not cell]
    # A count that is left out because of a wrong tick beside it is part of that slip.
    slipped = {blank.row for _, blank, cell in wrong if blank.column == "Pruned" and cell}
    slipped |= {blank.row for _, blank, cell in wrong if blank.column == "Joined" and not cell}
    if forgotten := [blank for blank in empty if blank.row not in slipped]:
        left = counted(len(forgotten), "count")
        raise LabError(f"Nearly there: {left} still to fill in. Write 0 where there are none.")
    if not wrong:
        return None
    place, blank, cell = wrong[0]
    mistake = next((name for value, name in blank.telling if value == cell), blank.mistake)
    others = len({blank.row for _, blank, _ in wrong}) - 1
    more = f" After this one, {counted(others, 'slip')} to go." if others else ""
    return Slip(mistake, place, blank.why + more)


def in_words(part: str, dealt: Exercise, answer: object) -> str:
    """The answer as a hand-in sheet shows it."""
    rows: dict[str, list[str]] = {}
    for blank, cell in filled(part, dealt, answer):
        if cell:
            said = blank.column[0].lower() + blank.column[1:] if blank.kind == "tick" else cell
            rows.setdefault(blank.row, []).append(said)
    return "; ".join(f"{row} {', '.join(said)}" for row, said in rows.items())
