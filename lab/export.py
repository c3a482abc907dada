"""Rules and baskets as CSV files that open properly in a spreadsheet."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import numpy as np

from lab.baskets import Baskets
from lab.mining import Rules

BASKET_NUMBER = "basket number"
MEASURES = ("support", "confidence", "lift", "base_rate", "leverage", "conviction")

# A spreadsheet would run a formula, and turn 2.0 into 2. The reader takes the guard off again.
NEEDS_GUARD = re.compile(r"'*([\t\r]|\s*[=+\-@＝＋－＠]|\d+\.0$)")
# Some spreadsheets split on semicolons and tabs too.
_NEEDS_QUOTES = re.compile(r'[,";\t\r\n]')


def rules_csv(rules: Rules, period: str = "") -> bytes:
    """Every rule, best lift first. A side with several items reads `bun + jam`."""
    header = ["antecedent", "consequent", "count", *MEASURES, "baskets"]
    ending = f",{rules.total}" + (f",{cell(period)}" if period else "")
    side = cache(lambda names: cell(" + ".join(sorted(names))))
    figures: dict[tuple[int, ...], str] = {}
    lines = [",".join(header + ["period"] * bool(period))]
    for rule in rules:
        counts = rule.count, rule.antecedent_count, rule.consequent_count
        if counts not in figures:
            values = (_figure(getattr(rule, measure)) for measure in MEASURES)
            figures[counts] = f"{rule.count},{','.join(values)}{ending}"
        lines.append(f"{side(rule.antecedent)},{side(rule.consequent)},{figures[counts]}")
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


def _figure(value: float) -> str:
    # A rule that never fails has no finite conviction, and a spreadsheet has no infinity.
    return f"{value:.10g}" if abs(value) < np.inf else ""
