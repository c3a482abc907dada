"""Bytes to a table, for CSV, TSV, .dat, .basket and pasted text."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

import chardet

from lab.errors import LabError
from lab.receipts import limits
from lab.receipts.arff import is_arff, read_arff
from lab.receipts.cells import has_digit, is_bracketed
from lab.receipts.choices import Ambiguous, Choices, Option
from lab.receipts.roles import role_of
from lab.receipts.table import BATCH, Batch, Progress, Table, gather, unpacked

_LIST_OF_LISTS = re.compile(r"\s*+(\w+\s*=\s*)?\[\s*\[")
_INNER_LIST = re.compile(r"""\[(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|[^\[\]'"])*+\]""")
_MARKUP = re.compile(r"""\s*+(<(\?xml|!doctype|html|table)\b|\[?\s*\{\s*"[^"\n]*"\s*:)""", re.I)


class _LooseQuoteError(Exception):
    """Text follows a closing quote, as in: "Best" mug."""


def read_text(data: bytes, name: str, choices: Choices, progress: Progress) -> Table:

    encoding = choices.get("encoding") or _detect(data)
    try:
        # Naming plain UTF-8 should not turn a byte-order mark into part of the first cell.
        codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        file = io.TextIOWrapper(io.BytesIO(data), codec)
    except (LookupError, ValueError):
        raise LabError(f"There is no encoding “{encoding}”. Try utf-8 or cp1252.") from None

    def reported(batches: Iterable[Batch]) -> Iterator[Batch]:
        for number, batch in enumerate(batches):
            if number % 64 == 0:
                progress("Reading the file", file.buffer.tell() / len(data))
            yield batch

    try:
        head = file.read(1 << 16)
        file.seek(0)
        if is_arff(head):
            table = read_arff(file, reported)
        elif _MARKUP.match(head):
            raise LabError("This is JSON, XML or a web page, not a table. Export it as CSV.")
        elif _LIST_OF_LISTS.match(head):
            table = gather(reported(_inner_lists(file.read())))
        else:
            delimiter = choices["delimiter"] if "delimiter" in choices else _delimiter(head, name)
            _check_size(data, head, delimiter)
            try:
                table = gather(reported(_rows(file, delimiter, strict=True)))
            except _LooseQuoteError:
                file.seek(0)
                table = gather(reported(_rows(file, delimiter, strict=False)))
            table.found["delimiter"] = delimiter
    except UnicodeError as error:
        if re.search("unexpected end|truncated|incomplete", str(error)):
            raise LabError(
                "The file is cut off in the middle of a letter. Save it again."
            ) from None
        raise LabError(
            f"The file is not {encoding} text. Choose another encoding, or save it as CSV UTF-8."
        ) from None
    table = unpacked(table)
    table.found["encoding"] = encoding
    table.ends_mid_line = not data[-4:].rstrip(b"\0").endswith((b"\n", b"\r"))
    return table


def _check_size(data: bytes, head: str, delimiter: str) -> None:
    """Refuse at once, by counting bytes, a file whose first lines suggest that it is too big."""
    for sign, unit in (("\n", "lines"), (delimiter or "\n", "cells")):
        if head.count(sign) * len(data) > len(head) * limits.LIMITS[unit] / 4:
            limits.check(data.count(sign.encode()), unit)


def _detect(data: bytes) -> str:
    found = chardet.detect(data, max_bytes=len(data), encoding_era=chardet.EncodingEra.MODERN_WEB)
    if found["encoding"] is None:
        raise LabError(
            f"This is a binary file ({found['mime_type']}), not text or a workbook. "
            "Export the receipts as CSV or xlsx."
        )
    return codecs.lookup(found["encoding"]).name


def _delimiter(head: str, name: str) -> str:
    """The sign that splits the most lines, and splits them most evenly."""
    if stated := re.match(r'"?sep=([^"\r\n])', head, re.I):
        return stated[1]
    lines = [line.strip(" ") for line in head.split("\n")[:500]]
    lines = [line for line in lines if line.strip() and not line.startswith(("# ", "```"))]
    if _mostly(is_bracketed(line) and not re.search(r"[\]}]\W*[\[{]", line) for line in lines):
        return ""
    if _mostly(re.match(r"[^\W\d]* ?\d+: [^:]*$", line) for line in lines):
        return ":"  # a textbook's "T1: tea, jam"

    labels = [re.match(r"([^\W\d]?\d+) +[^\s,;|][^\t]*$", line) for line in lines]
    numbers = {label[1] for label in labels if label}
    if len(numbers) > max(2, 0.7 * len(lines)) and _mostly("," in line for line in lines[:20]):
        if all(len(line.split()) == 2 for line in lines):
            return " "
        raise LabError(
            f"Lines such as “{lines[-1][:60]}” start with a number and a space. If that labels the "
            "basket, put a colon after it. If it is part of a name, choose the comma as delimiter."
        )

    def score(sign: str) -> float:
        rows = list(csv.reader(lines, delimiter=sign, skipinitialspace=True))
        split = Counter(len(row) for row in rows if len(row) > 1)
        named = any(len(row) > 1 and any(map(role_of, row)) for row in rows[:3])
        # Names often hold a comma, and hardly ever a tab.
        weight = (3 if sign == "\t" and split.total() > 1 else 1) * (2 if named else 1)
        return (split.total() + max(split.values(), default=0)) * weight

    best = max("\t;|,", key=score)
    spaced = [line for line in lines if " " in line]
    if score(best) or not spaced or any(line.startswith('"') for line in lines):
        return best if score(best) else ","
    if name.lower().endswith(".dat") or _mostly(map(has_digit, " ".join(lines).split())):
        return " "
    raise Ambiguous(
        f"There are no commas in this file. Is “{spaced[0][:60]}” several items or one?",
        [
            Option("Several: spaces separate the items", {"delimiter": " "}),
            Option("One: each line is a single name", {"delimiter": ""}),
        ],
    )


def _mostly(verdicts: Iterable[object]) -> bool:
    votes = list(map(bool, verdicts))
    return sum(votes) > 0.7 * len(votes)


def _rows(file: Iterable[str], delimiter: str, strict: bool) -> Iterator[Batch]:
    reader = (
        csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)
        if delimiter
        else csv.reader(file, delimiter="\0", quoting=csv.QUOTE_NONE)
    )
    while True:
        first = reader.line_num + 1
        rows: list[list[str]] = []
        try:
            rows.extend(islice(reader, BATCH))
        except csv.Error as error:
            if "expected after" in str(error):
                raise _LooseQuoteError from None
            raise _unclosed(first + sum(map(_height, rows)), "limit" in str(error)) from None
        if not rows:
            return
        if reader.line_num + 1 - first == len(rows):
            yield rows, range(first, first + len(rows))
            continue
        lines = list(accumulate(map(_height, rows[:-1]), initial=first))
        if not strict:  # where quotes are loose, a cell that spans lines has swallowed them
            tall = (line for line, row in zip(lines, rows, strict=True) if _height(row) > 1)
            raise _unclosed(next(tall, first))
        yield rows, lines


def _height(row: list[str]) -> int:
    return 1 + "".join(row).count("\n")


def _unclosed(line: int, too_long: bool = False) -> LabError:
    fault = "a cell that is far too long, or " if too_long else ""
    return LabError(
        f'Line {line:,} has {fault}a quote mark (") that is never closed. '
        "The file may be cut off: export it again, or mend that line."
    )


def _inner_lists(text: str) -> Iterator[Batch]:
    """A row for each basket of a list of lists, as Python or JSON writes it."""
    if text.count("[") > text.count("]"):
        raise LabError("The list of baskets is cut off: a [ is never closed. Copy all of it.")
    line, place = 1, 0
    for found in _INNER_LIST.finditer(text):
        line += text.count("\n", place, found.start())
        place = found.start()
        yield [[found[0]]], [line]
