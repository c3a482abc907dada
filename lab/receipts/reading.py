"""Read a file into baskets, and keep an account of how it was understood."""

import difflib
from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.errors import LabError
from lab.export import BASKET_NUMBER
from lab.receipts import limits
from lab.receipts.cells import PLACEHOLDERS, clean, folded
from lab.receipts.choices import CHOICES, Choices, checked
from lab.receipts.frame import Frame, find_frame
from lab.receipts.guess import Plan, make_plan
from lab.receipts.layouts import Extraction
from lab.receipts.remarks import Suspect, basket_notes, find_period, find_suspects
from lab.receipts.roles import numbered
from lab.receipts.table import Ints, Mask, Progress, Table
from lab.receipts.text import read_text
from lab.receipts.workbook import is_workbook, read_workbook

FIRST_ROWS, SAMPLES = 12, 5
# The lab's own export holds items only, whatever they are called.
_OWN_EXPORT: Choices = {
    "layout": "rows",
    "header": 1,
    "spellings": "exact",
    "keep": sorted(PLACEHOLDERS),
}
_DEFAULTS: Choices = {"spellings": "merge", "leave_out": (), "keep": ()}
_PARSING = ("encoding", "delimiter", "sheet")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Dropped(NamedTuple):
    reason: str
    lines: Ints  # every line's number, in order
    samples: list[Row]
    whole: bool  # False where one item went, and the rest of the line stayed
    item: str = ""  # the name that was the cause, if one was


@dataclass(frozen=True)
class Reading:
    baskets: Baskets
    format: str  # text, arff or workbook
    choices: Choices  # every choice that applies, as made or worked out; reads the same again
    columns: list[str]
    sheets: list[str]
    first_rows: list[Row]
    line_count: int
    dropped: list[Dropped]
    notes: list[str]
    suspects: list[Suspect]


class ReceiptFile:
    """A file to read in many ways. Only a new encoding, delimiter or sheet parses it again."""

    def __init__(self, data: bytes, name: str = "") -> None:
        limits.check(len(data), "bytes")
        if not data:
            raise LabError("The file is empty. Export it again.")
        self._data, self.name = data, name
        self.is_workbook = is_workbook(data)
        self._parsed: tuple[Choices, Table] | None = None

    @property
    def table(self) -> Table | None:
        """The cells as last parsed. A reading that fails later on still leaves them here."""
        return self._parsed[1] if self._parsed else None

    def read(
        self, choices: Mapping[str, Any] | None = None, progress: Progress | None = None
    ) -> Reading:
        progress = progress or (lambda text, fraction: None)
        made = checked(choices or {})
        table = self._table({name: made[name] for name in _PARSING if name in made}, progress)
        own_export = len(table) and table.row(0)[:1] == [BASKET_NUMBER] and numbered(table.row(0))
        made = _DEFAULTS | (_OWN_EXPORT if own_export else {}) | made | table.found
        progress("Finding the baskets", None)
        frame = find_frame(table, made)
        plan = make_plan(frame, made)
        extraction = Extraction(frame, plan, self.name.lower().endswith(".basket"))
        baskets, dropped = _gather_baskets(extraction, made)
        return Reading(
            baskets=baskets,
            format=table.format,
            choices=_understood(frame, plan, made),
            columns=[column.name for column in frame.columns],
            sheets=table.sheets,
            first_rows=[_row(table, index) for index in range(min(FIRST_ROWS, len(table)))],
            line_count=int(table.lines[-1]),
            dropped=dropped,
            notes=_plan_notes(frame, plan) + extraction.notes + basket_notes(baskets),
            suspects=find_suspects(baskets, frame, plan),
        )

    def _table(self, wanted: Choices, progress: Progress) -> Table:
        if self._parsed:
            asked, table = self._parsed
            if asked.keys() <= wanted.keys() and (
                wanted == asked or wanted.items() <= table.found.items()
            ):
                return table
            del table
        self._parsed = None  # two big tables may not fit in memory together
        if self.is_workbook:
            table = read_workbook(self._data, wanted, progress)
        else:
            table = read_text(self._data, self.name, wanted, progress)
        self._parsed = wanted, table
        return table


def _gather_baskets(extraction: Extraction, made: Choices) -> tuple[Baskets, list[Dropped]]:
    table, purchases = extraction.table, extraction.purchases
    by_line = extraction.plan.layout == "lines"
    dropped = [_dropped(table, *entry) for entry in extraction.dropped.items() if entry[1].any()]

    # Renumber the items that were bought, since the table's words include every id and date.
    counts = np.bincount(purchases.codes, minlength=len(purchases.names))
    names = [purchases.names[code] for code in np.flatnonzero(counts).tolist()]
    rows, codes = purchases.rows, (np.cumsum(counts > 0, dtype=np.int32) - 1)[purchases.codes]

    reasons = {name: f"“{name}” stands for no item" for name in PLACEHOLDERS - {*made["keep"]}}
    reasons[""] = "no item name"
    spelling = folded if made["spellings"] == "merge" else str
    if spelling is folded:
        names = _merged(names, counts[counts > 0].tolist(), reasons.keys(), extraction.notes)
    for name in made["leave_out"]:
        meant = [item for item in names if spelling(item) == spelling(clean(name))]
        reasons |= {item: f"“{item}” is left out" for item in meant}
        extraction.notes += [] if meant else [_absent(name, names)]
    for name in sorted(reasons.keys() & names):
        gone = np.array([item == name for item in names])[codes]
        holding = np.zeros(len(table), dtype=bool)
        holding[rows[gone]] = True
        dropped.append(_dropped(table, reasons[name], holding, by_line, name))
        rows, codes = rows[~gone], codes[~gone]
    if not len(codes):
        causes = "; ".join(f"{entry.reason}: {len(entry.lines):,}" for entry in dropped)
        causes = f" (lines dropped for {causes})" if causes else ""
        raise LabError(f"No items were found{causes}. Check the layout and the columns.")

    # A row is a basket even when it is empty, but lines make a basket only if one of them stays.
    present = np.zeros(int(extraction.basket_of.max()) + 1, dtype=bool)
    present[extraction.basket_of[rows if by_line else extraction.kept]] = True
    numbers = np.cumsum(present, dtype=np.int32) - 1
    owners = numbers[extraction.basket_of[rows]]
    period = find_period(extraction.frame)
    return Baskets.from_lines(owners, codes, names, int(numbers[-1]) + 1, period), dropped


def _merged(names: list[str], counts: list[int], exempt: Set[str], notes: list[str]) -> list[str]:
    """Each name in its commonest spelling."""
    commonest: dict[str, str] = {}
    for _, name in sorted(zip(counts, names, strict=True)):
        if name not in exempt:
            commonest[folded(name)] = name
    merged = [name if name in exempt else commonest[folded(name)] for name in names]
    if pairs := [(old, new) for old, new in zip(names, merged, strict=True) if old != new]:
        more = f", and likewise for {len(pairs) - 1:,} more" if len(pairs) > 1 else ""
        notes.append("“{}” counts as “{}”".format(*pairs[0]) + f"{more}.")
    return merged


def _absent(name: str, names: list[str]) -> str:
    """A note on an item that is not there to leave out. A near miss is a typing error."""
    items = {folded(item): item for item in names}
    for near in difflib.get_close_matches(folded(name), items, n=1, cutoff=0.85):
        raise LabError(f"There is no item “{name}” to leave out. Did you mean “{items[near]}”?")
    return f"There is no item “{name}” to leave out."


def _row(table: Table, index: int) -> Row:
    return Row(int(table.lines[index]), table.row(index))


def _dropped(table: Table, reason: str, rows: Mask, whole: bool = True, item: str = "") -> Dropped:
    samples = [_row(table, index) for index in np.flatnonzero(rows)[:SAMPLES].tolist()]
    return Dropped(reason, table.lines[rows], samples, whole, item)


def _understood(frame: Frame, plan: Plan, made: Choices) -> Choices:
    found = frame.table.found | {
        "layout": plan.layout,
        "header": 0 if frame.header is None else int(frame.table.lines[frame.header]),
        "basket_columns": [column.name for column in plan.basket],
        "item_column": plan.item.name if plan.item else "",
        "quantity_column": plan.quantity.name if plan.quantity else "",
        "item_separator": plan.separator,
        "skip_columns": [column.name for column in plan.skip],
        "mark": plan.mark,
        "spellings": made["spellings"],
        "leave_out": list(made["leave_out"]),
        "keep": list(made["keep"]),
    }
    applying = (name for name, choice in CHOICES.items() if plan.layout in choice.layouts)
    return {name: found[name] for name in applying if name in found}


def _plan_notes(frame: Frame, plan: Plan) -> list[str]:
    notes = []
    if len(frame.table.sheets) > 1:
        notes.append(f"Only the sheet “{frame.table.found['sheet']}” is read.")
    if plan.basket and all(one.role in {"customer", "date", "time"} for one in plan.basket):
        names = " and ".join(column.name for column in plan.basket)
        notes.append(
            f"A basket here is all the lines with the same {names}, not a numbered receipt."
        )
    return notes
