"""The placeholders about small tables."""

from functools import cache
from itertools import combinations

from lab.lesson.small.blanks import PARTS, model_answer
from lab.lesson.small.exercise import exercise
from lab.lesson.small.table import OPENING, OPENING_COUNT, read_table
from lab.textbook.apriori import apriori, count
from lab.textbook.condensed import closed, maximal


@cache
def small() -> dict[str, str]:
    """The opening table. A set's count goes by its items: `small.egg_tea`."""
    table = read_table(OPENING)
    rows, items = table.transactions, table.items
    frequent = apriori(rows, OPENING_COUNT)
    figures = {"total": len(rows), "min_count": OPENING_COUNT, "possible": 2 ** len(items) - 1}
    kinds = {"frequent": frequent, "closed": closed(frequent), "maximal": maximal(frequent)}
    figures |= {kind: len(sets) for kind, sets in kinds.items()}
    for size in (1, 2, 3):
        figures |= {"_".join(one): count(one, rows) for one in combinations(items, size)}
    for pair in combinations(items, 2):
        figures["_or_".join(pair)] = sum(bool(row & {*pair}) for row in rows)
        figures["only_" + "_".join(pair)] = rows.count(frozenset(pair))
    return {name: str(figure) for name, figure in figures.items()}


def practice(number: int) -> dict[str, str]:
    """The student's own table, with the model answer to each of its parts."""
    dealt = exercise(number)
    answers = {part: model_answer(part, dealt) for part in PARTS}
    return {"min_count": str(dealt.min_count), **answers}
