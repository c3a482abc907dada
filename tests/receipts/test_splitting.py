"""The quick way to split a table must give what `csv` alone gives."""

import csv
import io
import random

from lab import LabError
from lab.receipts.formats import delimited
from lab.receipts.table import gather

CELLS = ["tea", "jam", "", " é ", '"a, b"', '""', '"7"" tin"', '""""', '","'] * 12
SLIPS = ['"a\nb"', '7" tin', '"Best" mug', ' "a,b"', '"', "a,b", "\n", "\0", '"\n"']


def outcome(batches):
    try:
        table = gather(batches)
    except (LabError, csv.Error) as error:
        return str(error)
    return list(map(table.row, range(len(table)))), table.widths.tolist(), table.lines.tolist()


def test_split_agrees_with_csv(monkeypatch):
    monkeypatch.setattr(delimited, "PIECE", 20)
    taken = 0
    for seed in range(600):
        rng = random.Random(seed)
        width, height = rng.randint(1, 4), rng.randint(1, 9)
        lines = [",".join(rng.choices(CELLS + SLIPS, k=width)) for _ in range(height)]
        text = "\n".join(lines) + rng.choice(["", "\n"])
        quick = outcome(delimited._rows(io.StringIO(text), ",", True))
        assert quick == outcome(delimited._parsed(io.StringIO(text), ",", True, 0)), text
        taken += delimited._split(text, ",", 0) is not None
    assert 100 < taken < 500
