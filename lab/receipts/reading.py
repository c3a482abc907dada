"""Read a file or a data frame into baskets, or ask which of several readings is meant."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np

from lab.baskets import Baskets
from lab.errors import LabError
from lab.receipts import formats, layouts, limits, names, remarks
from lab.receipts.account import Dropped, Reading
from lab.receipts.cells import PLACEHOLDERS
from lab.receipts.choices import CHOICES, Ambiguous, Choices, checked
from lab.receipts.formats import dataframe
from lab.receipts.formats.packed import unpacked
from lab.receipts.frame import Frame, frames
from lab.receipts.layouts.fit import Purchases, named
from lab.receipts.table import Ints, Progress, Table
from lab.wording import counted, shorten

_DEFAULTS: Choices = {"spellings": "merge", "leave_out": [], "keep": []}


class Receipts(ABC):
    """Something that holds a table, to read in many ways."""

    name = ""

    def read(
        self, choices: Mapping[str, Any] | None = None, progress: Progress | None = None
    ) -> Reading:
        """The one reading that stands. Options that give the same baskets are one reading."""
        made = checked(choices or {})
        try:
            return self._read(made, progress or (lambda text, fraction: None))
        except Ambiguous as doubt:
            question, options = doubt.question, doubt.options
        tried: list[Baskets | LabError] = []
        for option in reversed(options):  # so that the table left in memory is the first one's
            try:
                tried.insert(0, self.read(made | option.choices, progress).baskets)
            except LabError as error:
                tried.insert(0, error.with_traceback(None))
        prints = list(map(_fingerprint, tried))
        different = sorted(set(map(prints.index, prints)))
        if len(different) == 1 < len(options):
            return self.read(made | options[0].choices, progress)
        examples = _examples([tried[place] for place in different])
        raise Ambiguous(question, [options[place] for place in different], examples)

    @abstractmethod
    def table(self, made: Choices, progress: Progress = lambda text, fraction: None) -> Table:
        """The cells, given these choices."""

    def _read(self, made: Choices, progress: Progress) -> Reading:
        table = self.table(made, progress)
        progress("Finding the baskets", None)
        told, made = "format" in made, _DEFAULTS | layouts.implied(table) | made | table.found
        frame, fit = layouts.best_fit(frames(table, made), made)
        frame.choices = plan = made | fit.choices
        if table.note:
            frame.account.note(table.note, format="text")
        baskets = self._baskets(frame, *layouts.purchases(frame))
        baskets.period = remarks.find_period(frame)
        remarks.add_notes(baskets, frame)
        applying = [name for name, choice in CHOICES.items() if plan["layout"] in choice.layouts]
        if plan["format"] in {"text", "workbook"} and not told:  # it goes without saying
            applying.remove("format")
        choices = {name: plan[name] for name in applying if name in plan}
        columns, suspects = named(frame.columns), remarks.find_suspects(baskets, frame)
        dropped, changes = frame.account.dropped, frame.account.changes
        return Reading(baskets, fit.why, choices, table, columns, dropped, changes, suspects)

    def _baskets(self, frame: Frame, bought: Purchases, basket_of: Ints) -> Baskets:
        (rows, codes, words), plan, account = bought, frame.choices, frame.account
        # Renumber the items that were bought, since the table's words include every id and date.
        counts = np.bincount(codes, minlength=len(words))
        items = [words[code] for code in np.flatnonzero(counts).tolist()]
        codes = (np.cumsum(counts > 0, dtype=np.int32) - 1)[codes]
        by_line, exact = plan["layout"] == "lines", plan["spellings"] == "exact"
        if plan.get("names") != "written":
            weighted = self.name.lower().endswith(".basket")
            tidy = names.tidied(items, plan["layout"] in {"rows", "cell"}, weighted)
            items = account.renamed(items, tidy, names="written")
        if not exact:
            merged = names.merged(items, counts[counts > 0].tolist())
            items = account.renamed(items, merged, spellings="exact")

        blanks = PLACEHOLDERS.intersection(items).difference(plan["keep"])
        causes = {name: ("stands for no item", {"keep": [name]}) for name in blanks}
        for name in plan["leave_out"]:
            causes |= dict.fromkeys(names.meant_by(name, items, exact), ("is left out", {}))
        for name, (cause, undo) in sorted(causes.items()):
            gone = np.array([item == name for item in items])[codes]
            lines = account.lines[np.flatnonzero(np.bincount(rows[gone]))]
            account.dropped.append(Dropped(f"“{name}” {cause}", lines, undo, by_line))
            rows, codes = rows[~gone], codes[~gone]
        if not len(codes):
            said = [f"Dropped: {one.reason} ({len(one.lines):,})." for one in account.dropped]
            told = " ".join(["No items were found.", *said, *map(str, account.changes)])
            raise LabError(f"{told} Check the layout and the columns.")

        # A row is a basket even when it is empty, but lines make a basket only if one stays.
        present = np.zeros(int(basket_of.max()) + 1, dtype=bool)
        lineal = by_line and "nameless" not in account.keep_lines
        present[basket_of[rows if lineal else account.kept]] = True
        numbers = np.cumsum(present, dtype=np.int32) - 1
        return Baskets.from_lines(numbers[basket_of[rows]], codes, items, int(numbers[-1]) + 1)


class ReceiptFile(Receipts):
    """A file. Only a choice in `formats.PARSING` parses it again."""

    def __init__(self, data: bytes, name: str = "") -> None:
        if not isinstance(data, bytes):
            raise LabError(f"A ReceiptFile takes a file's bytes, not {type(data).__name__}.")
        limits.check(len(data), "bytes")
        self._data, self.name = unpacked(data, name)
        if not self._data:
            raise LabError("The file is empty. Export it again.")
        self.is_workbook = formats.workbook.fits(self._data)
        self._parsed: tuple[Choices, Table] | None = None

    def table(self, made: Choices, progress: Progress = lambda text, fraction: None) -> Table:
        wanted = {name: made[name] for name in formats.PARSING if name in made}
        if self._parsed:
            asked, found = self._parsed[0], self._parsed[1].found
            settled = asked.keys() <= wanted.keys() and wanted.items() <= found.items()
            if asked == wanted or settled:
                return self._parsed[1]
        self._parsed = None  # two big tables may not fit in memory together
        self._parsed = wanted, formats.parse(self._data, self.name, wanted, progress)
        return self._parsed[1]


class ReceiptFrame(Receipts):
    """A pandas or Polars data frame."""

    def __init__(self, frame: object) -> None:
        self._table = dataframe.read(frame)

    def table(self, made: Choices, progress: Progress = lambda text, fraction: None) -> Table:
        for name in made.keys() & formats.PARSING:
            raise LabError(f"A data frame has no {name} to choose. Leave that out.")
        return self._table


def _fingerprint(outcome: Baskets | LabError) -> object:
    if isinstance(outcome, LabError):
        return str(outcome)
    return outcome.items, hash(outcome.offsets.tobytes()), hash(outcome.codes.tobytes())


def _examples(outcomes: list[Baskets | LabError]) -> list[list[str]]:
    """What each option gives, from the first basket in which they differ."""
    readings = [islice(one, 10_000) for one in outcomes if isinstance(one, Baskets)]
    start = next((n for n, at in enumerate(zip(*readings, strict=False)) if len(set(at)) > 1), 0)

    def example(one: Baskets | LabError) -> list[str]:
        if isinstance(one, Ambiguous):
            return [f"One more question, then perhaps {one.examples[0][0]}", *one.examples[0][1:]]
        if isinstance(one, LabError):
            return [str(one)]
        size = f"{counted(len(one), 'basket')}, {counted(len(one.items), 'item')}"
        first = one[max(0, min(start, len(one) - 3)) : start + 3]
        return [size, *(shorten(" + ".join(sorted(basket)) or "(empty)", 90) for basket in first)]

    return list(map(example, outcomes))
