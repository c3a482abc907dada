"""CSV, TSV, .dat, .basket and pasted text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, islice
from typing import IO

from lab.errors import LabError
from lab.receipts import limits
from lab.receipts.cells import has_digit, is_bracketed
from lab.receipts.choices import Ambiguous, Option
from lab.receipts.formats.text import Text, mostly
from lab.receipts.table import BATCH, Batch, Table, batch_of

PIECE = 1 << 15  # letters at a time
_MARKUP = re.compile(r"""\s*+(<(\?xml|!doctype|html|table)\b|\[?\s*\{\s*"[^"\n]*"\s*:)""", re.I)


def read(text: Text) -> Table:
    if _MARKUP.match(text.head) and "format" not in text.choices:
        raise LabError("This is JSON, XML or a web page, not a table. Export it as CSV.")
    delimiter = text.choices["delimiter"] if "delimiter" in text.choices else _delimiter(text)
    # Refuse at once, by counting bytes, a file whose first lines suggest that it is too big.
    for sign, unit in (("\n", "lines"), (delimiter or "\n", "cells")):
        if text.head.count(sign) * len(text.data) > len(text.head) * limits.LIMITS[unit] / 4:
            limits.check(text.data.count(sign.encode()), unit)
    try:
        table = text.gather(_rows(text.file, delimiter, strict=True))
    except csv.Error:  # text follows a closing quote, as in: "Best" mug
        text.file.seek(0)
        table = text.gather(_rows(text.file, delimiter, strict=False))
    table.found["delimiter"] = delimiter
    return table


def _delimiter(text: Text) -> str:
    """The sign that splits the most rows, and splits them most evenly."""
    if stated := re.match(r'"?sep=([^"\r\n])', text.head, re.I):
        return stated[1]
    lines = text.first_lines
    if mostly(is_bracketed(line) and not re.search(r"[\]}]\W*[\[{]", line) for line in lines):
        return ""
    if mostly("::" in line for line in lines):
        return "::"
    if mostly(re.match(r"[^\W\d]* ?\d+:(?!\d)[^:]*$", line) for line in lines):
        return ":"  # a textbook's "T1: tea, jam"

    def score(sign: str) -> float:
        rows = list(csv.reader(lines, delimiter=sign, skipinitialspace=True))
        split = Counter(len(row) for row in rows if len(row) > 1)
        # Names often hold a comma, and hardly ever a tab.
        weight = 3 if sign == "\t" and split.total() > 1 else 1
        return (split.total() + max(split.values(), default=0)) * weight / max(len(rows), 1)

    best = max("\t;|,", key=score)
    spaced = [line for line in lines if " " in line]
    if score(best) or not spaced or any(re.fullmatch(r'"([^"]|"")*"', line) for line in lines):
        return best if score(best) else ","
    if text.name.lower().endswith(".dat") or mostly(map(has_digit, " ".join(lines).split())):
        return " "
    several = Option("Several: spaces separate the items", {"delimiter": " "})
    one = Option("One: each line is a single name", {"delimiter": ""})
    raise Ambiguous(f"Is “{spaced[0][:60]}” several items or one?", [several, one])


def _rows(file: IO[str], delimiter: str, strict: bool) -> Iterator[Batch]:
    """`str.split` is several times as quick as `csv`, so it reads for as long as it can."""
    done, piece = 0, ""
    while len(delimiter) == 1 and delimiter != " " and (piece := file.read(PIECE)):
        piece += file.readline()
        if not (batch := _split(piece, delimiter, done)):
            break
        yield batch
        done += len(batch.lines)
    yield from _parsed(chain(io.StringIO(piece), file), delimiter, strict, done)


def _split(piece: str, delimiter: str, done: int) -> Batch | None:
    """Some whole lines, if each is a row of the same width, with quotes only round whole cells."""
    if "\0" in piece or len(piece) > csv.field_size_limit():
        return None
    piece = piece.removesuffix("\n") + "\n"
    height, parts = piece.count("\n"), (delimiter + piece).split('"')
    # Outside quotes, a NUL now stands between cells, and each line's end is a cell of its own.
    outside = [part.replace(delimiter, "\0").replace("\n", "\0\n\0") for part in parts[::2]]
    if not len(parts) % 2 or any(part and not part[0] == part[-1] == "\0" for part in outside):
        return None
    if "\n" in "".join(parts[1::2]):
        return None
    parts[::2] = [part or '"' for part in outside]  # two quote marks in a row stand for one
    cells = "".join(parts)[1:-1].split("\0")
    width = cells.index("\n")
    ends = slice(width, None, width + 1)
    if width < 2 or cells[ends] != ["\n"] * height:
        return None
    del cells[ends]
    return Batch(cells, [width] * height, range(done + 1, done + 1 + height))


def _parsed(file: Iterable[str], delimiter: str, strict: bool, done: int) -> Iterator[Batch]:
    """The rest of a file, after `done` lines."""
    if delimiter == "::":  # MovieLens writes it, and csv takes only one character
        file, delimiter = (line.replace("::", "\t") for line in file), "\t"
    reader = csv.reader(file, delimiter="\0", quoting=csv.QUOTE_NONE)
    if delimiter:
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)
    while True:
        first = done + reader.line_num + 1
        rows: list[list[str]] = []
        try:
            rows.extend(islice(reader, BATCH))
        except csv.Error as error:
            if "expected after" in str(error):
                raise
            raise _unclosed(first + sum(map(_height, rows)), "limit" in str(error)) from None
        if not rows:
            return
        if done + reader.line_num + 1 - first == len(rows):
            yield batch_of(rows, range(first, first + len(rows)))
            continue
        lines = list(accumulate(map(_height, rows[:-1]), initial=first))
        if not strict:  # where quotes are loose, a cell that spans lines has swallowed them
            tall = (line for line, row in zip(lines, rows, strict=True) if _height(row) > 1)
            raise _unclosed(next(tall, first))
        yield batch_of(rows, lines)


def _height(row: list[str]) -> int:
    return 1 + "".join(row).count("\n")


def _unclosed(line: int, too_long: bool = False) -> LabError:
    fault = "a cell that is far too long, or " * too_long + 'a quote mark (") that is never closed'
    advice = "The file may be cut off: export it again, or mend that line."
    return LabError(f"Line {line:,} has {fault}. {advice}")
