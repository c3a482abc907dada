"""Rows of cells, whatever the file's format. Each different text is stored and cleaned once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from itertools import compress, count, islice
from operator import eq, iadd, itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lab.lists import packed
from lab.receipts import limits
from lab.receipts.cells import clean, split_list
from lab.receipts.choices import Choices

Ints = NDArray[np.integer]
Mask = NDArray[np.bool_]
Progress = Callable[[str, float | None], object]

BATCH = 200  # rows at a time: few enough to stay in the processor's cache
CELLS_A_REPORT = 30_000


class Batch(NamedTuple):
    """Some rows: their cells end to end, how many each has, and the line that each starts on."""

    cells: list[str]
    widths: Sequence[int]
    lines: Sequence[int]


@dataclass
class Table:
    """Row `i` is the words numbered `cells[starts[i]:starts[i + 1]]`. Word 0 is the blank."""

    words: list[str]
    cells: Ints
    starts: Ints
    lines: Ints
    found: Choices = field(default_factory=dict)  # the choices that the format settled
    implied: Choices = field(default_factory=dict)  # and those that it suggests
    aside: Sequence[int] = ()  # columns that the file itself marks as no data
    note: str = ""  # what the format left out of the cells
    sheets: list[str] = field(default_factory=list)
    ends_mid_line: bool = False

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def widths(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def blank(self) -> Mask:
        """Which rows hold nothing."""
        blank: Mask = self.widths == 0
        if not (blank.all() or self.cells.take(self.starts[:-1], mode="clip").all()):
            blank[~blank] = np.maximum.reduceat(self.cells, self.starts[:-1][~blank]) == 0
        return blank

    def row(self, index: int) -> list[str]:
        """A row's cells, up to the last that holds something."""
        codes = self.cells[self.starts[index] : self.starts[index + 1]].tolist()
        while codes and not codes[-1]:
            codes.pop()
        return [self.words[code] for code in codes]

    def column(self, place: int) -> Ints:
        """A column's word numbers, with 0 where a row stops short of it."""
        if self.widths.min() == self.widths.max() > place:
            return self.cells[place :: self.widths[0]].copy()
        codes: Ints = self.cells.take(self.starts[:-1] + place, mode="clip")
        codes[self.widths <= place] = 0
        return codes

    def locate(self, cells: Mask) -> tuple[Ints, Ints, Ints]:
        """The row, the column and the word number of each marked cell."""
        places = np.flatnonzero(cells).astype(np.int32)
        sizes = np.diff(np.searchsorted(places, self.starts))
        rows = np.repeat(np.arange(len(self), dtype=np.int32), sizes)
        return rows, places - self.starts[rows], self.cells[places]

    def used(self, codes: Ints) -> list[int]:
        """The different word numbers among `codes`."""
        seen = np.zeros(len(self.words), dtype=bool)
        seen[codes] = True
        return list(np.flatnonzero(seen).tolist())

    def judge(self, codes: Ints, test: Callable[[str], Any]) -> Mask:
        """`test` of each word in `codes`, called once for each different word."""
        used = self.used(codes)
        verdicts = np.zeros(len(self.words), dtype=bool)
        verdicts[list(compress(used, map(test, map(self.words.__getitem__, used))))] = True
        return verdicts.take(codes)

    def split(self, codes: Ints, separator: str) -> "Table":
        """The table that one column holds, where each of its cells is a list."""
        split = lru_cache(4096)(lambda code: split_list(self.words[code], separator))
        return replace(gather(batched(map(split, codes.tolist()))), lines=self.lines)


def batch_of(rows: list[list[str]], lines: Sequence[int]) -> Batch:
    return Batch(reduce(iadd, rows, []), list(map(len, rows)), lines)


def batched(rows: Iterator[list[str]]) -> Iterator[Batch]:
    """Rows that take a line each."""
    line = 1
    while batch := list(islice(rows, BATCH)):
        yield batch_of(batch, range(line, line := line + len(batch)))


def gather(batches: Iterable[Batch], report: Callable[[int], object] = lambda line: None) -> Table:
    """Number every cell. No Python code runs for a single cell, which is what makes it quick."""
    raw = defaultdict(count(1).__next__, {"": 0})  # each new text gets the next number
    cells, widths, lines = bytearray(), bytearray(packed([0])), bytearray()
    due = 0
    for texts, row_widths, first_lines in batches:
        if len(cells) >= due:
            report(first_lines[0])
            due = len(cells) + 4 * CELLS_A_REPORT
        # The two blanks make itemgetter give a tuple, however few the cells.
        texts += "", ""
        cells += packed(itemgetter(*texts)(raw))[:-8]
        widths += packed(row_widths)
        lines += packed(first_lines)
        limits.check(len(lines) // 4, "lines")
        limits.check(len(cells) // 4, "cells")
        limits.check(len(raw), "different values")
    codes, sizes = np.frombuffer(cells, np.int32), np.frombuffer(widths, np.int32)
    limits.check(int(sizes.max()), "columns")
    starts = np.cumsum(sizes, dtype=np.int32)
    return Table(cleaned(raw, codes), codes, starts, np.frombuffer(lines, np.int32))


def cleaned(raw: dict[str, int], codes: Ints) -> list[str]:
    """The cleaned words. Where two become the same, `codes` is changed to use only one."""
    plain = all(map(str.isascii, raw)) and all(map(str.isprintable, raw))
    texts = list(map(str.strip if plain else clean, raw))
    if all(map(eq, texts, raw)):
        return texts
    words = defaultdict(count(1).__next__, {"": 0})
    renumbered = np.fromiter(map(words.__getitem__, texts), np.int32)
    for part in np.array_split(codes, 1 + len(codes) // 50_000):  # in place, to spare memory
        renumbered.take(part, out=part, mode="clip")
    return list(words)
