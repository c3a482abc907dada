"""Rules, itemsets and baskets as CSV files that open properly in a spreadsheet."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, repeat

import numpy as np

from lab.baskets import Baskets
from lab.errors import LabError
from lab.mining import Rules, arguments
from lab.mining.arrays import changes
from lab.mining.itemset import Itemsets
from lab.mining.limits import Progress
from lab.mining.measures import MEASURES
from lab.mining.rule import COUNTS

BASKET_NUMBER = "basket number"
# Programs read these by place. Any other measure goes at the end of the row.
FIRST_FIGURES = ("count", "support", "confidence", "lift", "base_rate", "leverage", "conviction")
LAST_FIGURES = tuple(name for name in MEASURES if name not in FIRST_FIGURES)
ITEMSET_FIGURES = ("size", "count", "support")
RULES_A_PIECE = 16_384

# A spreadsheet would run a formula, and turn 2.0 into 2. The reader takes the guard off again.
NEEDS_GUARD = re.compile(r"'*([\t\r]|\s*[=+\-@＝＋－＠]|\d+\.0$)")
# Some spreadsheets split on semicolons and tabs too.
_NEEDS_QUOTES = re.compile(r'[,";\t\r\n]')


def rules_csv(rules: Rules, period: str | None = "", progress: Progress | None = None) -> bytes:
    """Every rule, best lift first. A side with several items reads `bun + jam`."""
    return b"".join(rules_csv_pieces(rules, period, progress))


def rules_csv_pieces(
    rules: Rules, period: str | None = "", progress: Progress | None = None
) -> Iterator[bytes]:
    """`rules_csv` a few thousand rules at a time, for a file too long to hold."""
    if not isinstance(rules, Rules):
        raise LabError(
            f"This takes the Rules that lab.mine gives, not {type(rules).__name__}. "
            "For only some of them, use rules.part(0, 10) or rules.where(mask)."
        )
    shared = _shared(rules.total, period)
    arguments.callback("progress", progress)
    header = ",".join(["antecedent", "consequent", *FIRST_FIGURES, *shared, *LAST_FIGURES])
    yield _encode(header + "\r\n", marked=not "".join([*rules.names(), *shared.values()]).isascii())

    for start in range(0, len(rules), RULES_A_PIECE):
        piece = rules.part(start, start + RULES_A_PIECE)
        sides = piece.sides("antecedent", _side), piece.sides("consequent", _side)
        figures = _figures(piece, ",".join(shared.values()))
        yield _encode("".join(map(",".join, zip(*sides, figures, strict=True))))
        if progress:
            progress("Writing the rules", (start + len(piece)) / len(rules))


def itemsets_csv(itemsets: Itemsets, period: str | None = "") -> bytes:
    """Every itemset, commonest first. One with several items reads `bun + jam`."""
    return b"".join(itemsets_csv_pieces(itemsets, period))


def itemsets_csv_pieces(itemsets: Itemsets, period: str | None = "") -> Iterator[bytes]:
    """`itemsets_csv` a few thousand itemsets at a time."""
    if not isinstance(itemsets, Itemsets):
        raise LabError(
            f"This takes the Itemsets that lab.itemsets gives, not {type(itemsets).__name__}."
        )
    shared = _shared(itemsets.total, period)
    header = ",".join(["items", *ITEMSET_FIGURES, *shared])
    ending = ",".join(shared.values()) + "\r\n"
    yield _encode(header + "\r\n", marked=not "".join([*itemsets.names(), ending]).isascii())
    for start in range(0, len(itemsets), RULES_A_PIECE):
        piece = itemsets.part(start, start + RULES_A_PIECE)
        lines = zip(piece.sides("items", _side), _cells(piece, ITEMSET_FIGURES), repeat(ending))
        yield _encode("".join(map(",".join, lines)))


def baskets_csv(baskets: Baskets) -> bytes:
    """A basket a row, after its number and the period."""
    baskets = arguments.any_baskets(baskets)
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
    return _encode(text, marked=not text.isascii())


def _encode(text: str, marked: bool = False) -> bytes:
    # Excel reads accents properly only after a byte-order mark. Plain ASCII is spared one.
    return text.encode("utf-8-sig" if marked else "utf-8", "replace")


def _shared(total: int, period: object) -> dict[str, str]:
    """The cells that are the same on every line."""
    if not isinstance(period, str | None):
        raise LabError(f'The period must be text, such as "March 2024", not {period!r}.')
    return {"baskets": str(total)} | ({"period": cell(period)} if period else {})


def _side(names: Iterable[str]) -> str:
    return cell(" + ".join(sorted(names)))


def _figures(rules: Rules, shared: str) -> Iterator[str]:
    """Each rule's line, after its sides. Neighbours with the same counts are written once."""
    new = np.any([changes(rules.column(name)) for name in COUNTS], axis=0)
    distinct = rules.where(new)
    lines = zip(_cells(distinct, FIRST_FIGURES), _cells(distinct, LAST_FIGURES), strict=True)
    written = [f"{first},{shared},{last}\r\n" for first, last in lines]
    return map(written.__getitem__, (new.cumsum() - 1).tolist())


def _cells(rules: Rules | Itemsets, names: tuple[str, ...]) -> list[str]:
    """Some figures of each rule, with commas between."""
    values = np.array([rules.column(name) for name in names]).T.ravel().tolist()
    text = (",".join(["%.10g"] * len(names)) + "\n") * len(rules) % tuple(values)
    # A rule that never fails has no finite conviction, and a spreadsheet has no infinity.
    return text.replace("inf", "").splitlines()
