"""Find the table within the file: its header, its body, and the lines that are neither."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lab.errors import LabError
from lab.receipts.cells import is_number
from lab.receipts.choices import Choices
from lab.receipts.columns import Column, columns_of
from lab.receipts.header import find_header
from lab.receipts.roles import role_of
from lab.receipts.table import Mask, Table

SAMPLE_ROWS, SAMPLE_CELLS = 1000, 200_000
_UNIT = re.compile(r"[-–$€£¥%]|[(\[].{1,5}[)\]]|:?-{2,}:?|pcs|kg|EUR|USD|GBP")
_REMARK = re.compile(r"#+ (?!of )|```|sep=.?$|@CONVERTED|@ITEM=")


@dataclass
class Frame:
    table: Table
    header: int | None  # the row, not the line
    body: Mask
    outside: dict[str, Mask]  # the rows that are not in the body, by reason
    sample: list[list[str]]
    names: list[str]  # as the header spells them
    columns: list[Column]

    @cached_property
    def used(self) -> list[Column]:
        return [column for column in self.columns if column.values]

    @property
    def overflows(self) -> bool:
        """Whether baskets run on past a short header, such as `id,items`."""
        longer = sum(len(row) > len(self.names) for row in self.sample)
        ids_repeat = any(not column.unique for column in self.having("basket", "id"))
        return bool(self.names) and longer > 0.1 * len(self.sample) and not ids_repeat

    def having(self, *roles: str) -> list[Column]:
        """The columns with these roles that hold something, in the order of the roles."""
        return [one for role in roles for one in self.used if one.role == role]


def find_frame(table: Table, choices: Choices) -> Frame:
    if table.blank.all():
        raise LabError("The file is empty: it has only blank lines. Export it again.")
    body = np.ones(len(table), dtype=bool)
    outside = {}

    def exclude(reason: str, rows: Mask | list[int] | slice) -> None:
        marked = np.zeros(len(table), dtype=bool)
        marked[rows] = body[rows]
        if marked.any():
            outside[reason] = marked
            body[marked] = False

    spaced = table.found.get("delimiter") == " "
    exclude("blank line", table.blank)
    exclude("comment", table.judge(table.column(0), "#".__eq__ if spaced else _REMARK.match))
    last = np.flatnonzero(body)[1:][-3:].tolist()
    exclude("total", [row for row in last if _is_total(table.row(row))])
    places, rows = _first_rows(table, body)
    if "header" in choices:
        header = _chosen_header(table, choices["header"])
    else:
        found = find_header(rows, table.lines[places].tolist(), spaced)
        header = None if found is None else places[found]
    names = [] if header is None else table.row(header)
    if header is None:
        exclude("title", places[: _title_rows(places, rows)])
    else:
        for rows_outside in (body, *outside.values()):
            rows_outside[header] = False
        exclude("above the header", slice(header))
        under = [index for index, place in enumerate(places) if place > header][:1]
        exclude("units", [places[index] for index in under if _is_units(*rows[index:])])
        # Exports joined end to end repeat it. But under "tea,jam", "tea,jam" may be a basket.
        others = {cell for row in rows if row != names for cell in row}
        if any(map(role_of, names)) or others.isdisjoint(names):
            exclude("the header again", _twins(table, header, body))

    if not body.any():
        raise LabError("The file has a header or comments but no baskets. Export it again.")

    sample = _first_rows(table, body)[1]
    width = max(len(names), *map(len, sample))
    return Frame(table, header, body, outside, sample, names, columns_of(names, sample, width))


def _twins(table: Table, row: int, body: Mask) -> Mask:
    twins = body.copy()
    for place, code in enumerate(table.cells[table.starts[row] : table.starts[row + 1]][:50]):
        if twins.any():
            twins &= table.column(place) == code
    return twins


def _first_rows(table: Table, body: Mask) -> tuple[list[int], list[list[str]]]:
    places = np.flatnonzero(body)[:SAMPLE_ROWS]
    places = places[: max(20, SAMPLE_CELLS // int(table.widths[places].max(initial=1)))]
    return places.tolist(), [table.row(place) for place in places.tolist()]


def _chosen_header(table: Table, line: int) -> int | None:
    if line == 0:
        return None
    rows = np.flatnonzero((table.lines == min(line, 2**31 - 1)) & ~table.blank)
    if not len(rows):
        raise LabError(f"Line {line} holds no header. Choose another, or 0 for none.")
    return int(rows[0])


def _title_rows(places: list[int], rows: list[list[str]]) -> int:
    """How many rows of prose stand above the only gap in a file with no header."""
    gaps = [index for index in range(1, len(places)) if places[index] > places[index - 1] + 1]
    if not gaps or gaps[0] > 5 or len(gaps) > 1 + len(rows) / 20:
        return 0
    above = [[cell for cell in row if cell] for row in rows[: gaps[0]]]
    seen = {cell for row in rows[gaps[0] :] for cell in row}
    prose = all((len(row) == 1 or ":" in row[0]) and row[0] not in seen for row in above)
    return gaps[0] if prose and any(" " in row[0] or ":" in row[0] for row in above) else 0


def _is_units(row: list[str], *below: list[str]) -> bool:
    cells = set(row) - {""}
    return all(map(_UNIT.fullmatch, cells)) and all(map(cells.isdisjoint, below))


def _is_total(row: list[str]) -> bool:
    label, *rest = (cell for cell in row if cell)
    return role_of(label) == "total" and bool(rest) and all(map(is_number, rest))
