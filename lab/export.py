"""Rules and baskets as CSV files that open properly in a spreadsheet."""

import re
from collections.abc import Callable, Iterable
from itertools import islice, pairwise, repeat

import numpy as np

from lab.baskets import Baskets, Integers
from lab.mining import Rules, measures

BASKET_NUMBER = "basket number"
MEASURES = ("support", "confidence", "lift", "base_rate", "leverage", "conviction")

# A spreadsheet would run a formula, and turn 2.0 into 2. The reader takes the guard off again.
NEEDS_GUARD = re.compile(r"'*([\t\r]|\s*[=+\-@＝＋－＠]|\d+\.0$)")
# Some spreadsheets split on semicolons and tabs too.
_NEEDS_QUOTES = re.compile(r'[,";\t\r\n]')


def rules_csv(
    rules: Rules, period: str = "", progress: Callable[[str, float], object] | None = None
) -> bytes:
    """Every rule, best lift first. A side with several items reads `bun + jam`."""
    header = ["antecedent", "consequent", "count", *MEASURES, "baskets"]
    shared = [str(rules.total)]
    if period:
        header.append("period")
        shared.append(cell(period))

    lines = [",".join(header)]
    remaining = iter(rules)
    while batch := list(islice(remaining, 512)):
        ifs, thens, *counts, _ = zip(*batch, strict=True)
        columns = _figures(*map(np.array, counts), total=rules.total)
        rows = zip(_sides(ifs), _sides(thens), *columns, *map(repeat, shared), strict=False)
        lines += map(",".join, rows)
        if progress:
            progress("Writing the rules", (len(lines) - 1) / len(rules))
    return csv_file(lines)


def baskets_csv(baskets: Baskets) -> bytes:
    """A basket a row, after its number and the period."""
    widest = int(np.diff(baskets.offsets).max(initial=1))
    period = [cell(baskets.period)] if baskets.period else []
    header = [BASKET_NUMBER, *["period"] * len(period)]
    lines = [",".join(header + [f"item {place}" for place in range(1, widest + 1)])]
    names = np.array([cell(item) for item in baskets.items], dtype=object)[baskets.codes].tolist()
    for number, (start, stop) in enumerate(pairwise(baskets.offsets.tolist()), start=1):
        lines.append(",".join([str(number), *period, *names[start:stop]]))
    return csv_file(lines)


def cell(text: str) -> str:
    """Text as a CSV cell. An apostrophe in front stops a spreadsheet from running it."""
    if NEEDS_GUARD.match(text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def csv_file(lines: Iterable[str]) -> bytes:
    text = "\r\n".join([*lines, ""])
    # Excel reads accents properly only after a byte-order mark. Plain ASCII is spared one.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")


def _sides(sides: Iterable[frozenset[str]]) -> Iterable[str]:
    return map(cell, map(" + ".join, map(sorted, sides)))


def _figures(both: Integers, ifs: Integers, thens: Integers, *, total: int) -> list[list[str]]:
    """The count and the `MEASURES` of some rules, a column each."""
    counts = both, ifs, thens, total
    columns = (
        both,
        measures.support(both, total),
        measures.confidence(both, ifs),
        measures.lift(*counts),
        measures.base_rate(thens, total),
        measures.leverage(*counts),
        measures.conviction(*counts),
    )
    # A rule that never fails has no finite conviction, and a spreadsheet has no infinity.
    return [
        ("%.10g," * len(both) % tuple(column.tolist())).replace("inf", "").split(",")[:-1]
        for column in columns
    ]
