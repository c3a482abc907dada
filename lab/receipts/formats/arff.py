"""Weka's ARFF files, dense or sparse, to a table whose first row names the attributes."""

import csv
import re
from collections.abc import Iterable, Iterator

from lab.errors import LabError
from lab.receipts.formats.text import Text
from lab.receipts.table import Batch, Table, batch_of

_VALUE = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^\s,{}]+"""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_VALUE})\s*(?:\{{\s*({_VALUE}))?", re.I)
_SPARSE_PAIR = re.compile(rf"(\d{{1,9}})\s+({_VALUE})")


def fits(text: Text) -> bool:
    return re.search(r"^[ \t]*@(relation|attribute)\s", text.head, re.I | re.M) is not None


def read(text: Text) -> Table:
    table = text.gather(_rows(text.file))
    table.implied = {"header": int(table.lines[0])}
    return table


def _rows(file: Iterable[str]) -> Iterator[Batch]:
    stripped = enumerate(map(str.strip, file), start=1)
    lines = ((number, line) for number, line in stripped if line and not line.startswith("%"))
    names, defaults = [], []
    for number, line in lines:
        if found := _ATTRIBUTE.match(line):
            names.append(_unquoted(found[1]))
            # A sparse row leaves out zeros, and an attribute's first value is its zero.
            # Where that value is "t" alone, the row can only mean that it was not bought.
            defaults.append(_unquoted(found[2]) if found[2] and "," in line else "0")
        elif line.lower().startswith("@data") and names:
            yield batch_of([names], [number])
            break
    else:
        raise LabError("This ARFF file is cut off: it needs @attribute lines, then @data.")
    for number, line in lines:
        row = _sparse(line, defaults) if line.startswith("{") else _dense(line)
        if len(row) != len(names):
            raise LabError(f"Line {number:,} is cut off, or does not fit the @attribute lines.")
        yield batch_of([row], [number])


def _dense(line: str) -> list[str]:
    line = re.sub(r",\s*\{[\d.]+\}$|\s%[^'\"]*$", "", line)  # a row's weight, or a comment
    sign, quote = "," if "," in line else "\t", "'" if "'" in line else '"'
    if quote not in line or len(line) > csv.field_size_limit():
        return line.split(sign)
    row = csv.reader(
        [line], delimiter=sign, quotechar=quote, escapechar="\\", skipinitialspace=True
    )
    return next(row)


def _sparse(line: str, defaults: list[str]) -> list[str]:
    pairs = {int(place): _unquoted(value) for place, value in _SPARSE_PAIR.findall(line)}
    if "}" not in line or max(pairs, default=0) >= len(defaults):
        return []
    return list(map(pairs.get, range(len(defaults)), defaults))


def _unquoted(value: str) -> str:
    return re.sub(r"\\(.)", r"\1", value[1:-1]) if value[0] in "'\"" else value
