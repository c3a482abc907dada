"""SPMF's files of numbered items, where @ITEM lines name them or utilities follow a colon."""

import re
from collections.abc import Iterable, Iterator

from lab.receipts.formats.text import Text, mostly
from lab.receipts.table import Batch, Table, batch_of


def fits(text: Text) -> bool:
    utilities = (re.fullmatch(r"\d[\d ]*:[\d.]+:[-\d. ]+", line) for line in text.first_lines)
    return re.search(r"^@(ITEM=|CONVERTED)", text.head, re.M) is not None or mostly(utilities)


def read(text: Text) -> Table:
    table = text.gather(_rows(text.file))
    table.implied = {"layout": "rows", "header": 0, "skip_columns": []}
    table.note = "@ITEM lines name the items. Utilities, after a colon, are no items."
    return table


def _rows(file: Iterable[str]) -> Iterator[Batch]:
    names = {}
    for number, line in enumerate(file, start=1):
        if found := re.match(r"@ITEM=(-?\d+)=(.*)", line):
            names[found[1]] = found[2]
        elif not line.startswith(("@", "#", "%")):
            codes = [code for code in line.partition(":")[0].split() if code not in {"-1", "-2"}]
            yield batch_of([[names.get(code, code) for code in codes]], [number])
