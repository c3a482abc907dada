"""Find the table within the file: its header, its body, and the lines that are neither."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lab.errors import LabError
from lab.receipts.cells import PLACEHOLDERS, has_digit, is_flag, is_number, is_when
from lab.receipts.choices import Ambiguous, Choices, Option
from lab.receipts.roles import numbered, role_of
from lab.receipts.table import Mask, Table

SAMPLE_ROWS, SAMPLE_CELLS = 1000, 200_000
_REMARK = re.compile(r"#+ |```|sep=.?$|@CONVERTED|@ITEM=")


@dataclass
class Column:
    """A column's name, and its cells in the first rows."""

    place: int
    name: str
    role: str
    cells: list[str]

    @cached_property
    def values(self) -> Counter[str]:
        return Counter(cell for cell in self.cells if cell and cell not in PLACEHOLDERS)

    @property
    def full(self) -> bool:
        return self.values.total() >= 0.9 * len(self.cells)

    @property
    def unique(self) -> bool:
        return len(self.values) == self.values.total()

    def share(self, test: Callable[[str], object]) -> float:
        passed = sum(count for value, count in self.values.items() if test(value))
        return passed / max(self.values.total(), 1)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return self.share(test) >= 0.9


@dataclass
class Frame:
    table: Table
    header: int | None  # the row, not the line
    body: Mask
    outside: dict[str, Mask]  # the rows that are not in the body, by reason
    sample: list[list[str]]
    names: list[str]  # as the header spells them
    columns: list[Column]

    def having(self, *roles: str) -> list[Column]:
        """The columns with these roles that hold something, in the order of the roles."""
        return [one for role in roles for one in self.columns if one.role == role and one.values]


def find_frame(table: Table, choices: Choices) -> Frame:
    if table.blank.all():
        raise LabError("The file is empty: it has only blank lines. Export it again.")
    first_cells = table.column(0)
    remarks = table.judge(first_cells, _REMARK.match)
    if table.found.get("delimiter") == " ":
        remarks |= table.judge(first_cells, "#".__eq__)
    body = ~table.blank & ~remarks
    outside = {"blank line": table.blank.copy(), "comment": remarks}

    def exclude(reason: str, rows: object) -> None:
        outside[reason] = np.zeros(len(table), dtype=bool)
        outside[reason][rows] = True  # type: ignore[index]
        outside[reason] &= body
        body[outside[reason]] = False

    places, rows = _first_rows(table, body)
    header = _chosen_header(table, choices) if "header" in choices else None
    if "header" not in choices and (found := _find_header(table, places, rows)) is not None:
        header = places[found]
    names = [] if header is None else table.row(header)
    if header is not None:
        body[header] = outside["comment"][header] = False
        exclude("above the header", slice(header))
        twins = body & (first_cells == first_cells[header])
        for place in range(1, min(len(names), 50)):
            if twins.any():
                twins &= table.column(place) == table.cells[table.starts[header] + place]
        # Under "tea,jam", a line "tea,jam" is a basket.
        if any(map(role_of, names)) or not any(
            set(names) & set(row) for row in rows if row != names
        ):
            exclude("the header again", twins)
    else:
        exclude("title", places[: _title_rows(places, rows)])
    last = np.flatnonzero(body)[-3:].tolist()
    exclude("total", [row for row in last if _is_total(table.row(row))])
    if not body.any():
        raise LabError("The file has a header or comments but no baskets. Export it again.")

    sample = _first_rows(table, body)[1]
    width = max(len(names), *map(len, sample))
    return Frame(table, header, body, outside, sample, names, _columns(names, sample, width))


def _first_rows(table: Table, body: Mask) -> tuple[list[int], list[list[str]]]:
    places = np.flatnonzero(body)[:SAMPLE_ROWS]
    places = places[: max(20, SAMPLE_CELLS // int(table.widths[places].max(initial=1)))]
    return places.tolist(), [table.row(place) for place in places.tolist()]


def _columns(names: list[str], rows: list[list[str]], width: int) -> list[Column]:
    columns, taken = [], set()
    for place in range(width):
        given = names[place] if place < len(names) else ""
        name = given or f"column {place + 1}"
        while name in taken:
            name += f" ({place + 1})"
        taken.add(name)
        cells = [row[place] if place < len(row) else "" for row in rows]
        columns.append(Column(place, name, role_of(given), cells))
    return columns


def _chosen_header(table: Table, choices: Choices) -> int | None:
    if choices["header"] == 0:
        return None
    rows = np.flatnonzero((table.lines == min(choices["header"], 2**31 - 1)) & ~table.blank)
    if not len(rows):
        raise LabError(f"Line {choices['header']} holds no header. Choose another, or 0 for none.")
    return int(rows[0])


def _find_header(table: Table, places: list[int], rows: list[list[str]]) -> int | None:
    """Which of the first rows names the columns, if any does."""
    best, most = None, 0
    for index, row in enumerate(rows[:12]):
        filled = sum(map(bool, row))
        widest_above = max((sum(map(bool, above)) for above in rows[:index]), default=0)
        if index and filled <= widest_above and sum(bool(role_of(cell)) for cell in row) < 2:
            continue  # a title is narrower than its table
        signs = _header_signs(row, rows[index + 1 :], table.found.get("delimiter") == " ")
        if signs > max(most, 1 if index else 0) or (signs and index and widest_above == 1 > most):
            best, most = index, signs
    if best is None and _stands_apart(rows):
        raise Ambiguous(
            f"Is “{', '.join(rows[0])[:80]}” a header or a basket?",
            [
                Option("A header: it names the columns", {"header": int(table.lines[places[0]])}),
                Option("A basket", {"header": 0}),
            ],
        )
    return best


def _header_signs(row: list[str], below: list[list[str]], spaced: bool) -> int:
    """How many of a row's cells look like the name of what is under them."""
    below = [other for other in below[:200] if other != row]
    if not below:
        known = sum(bool(role_of(cell)) for cell in row)
        return known if known > 1 else 0
    seen = {cell for other in below for cell in other}
    columns = _columns([], below, len(row))
    named = [(name, column) for name, column in zip(row, columns, strict=True) if name]
    fresh = [(name, column) for name, column in named if name not in seen]

    # One-hot, where a cell repeats its column's name or holds the same filler as its neighbours.
    echoes = sum(name in column.values for name, column in named)
    fillers = {value for name, column in named if name in column.values for value in column.values}
    if (
        echoes > max(2, len(row) / 2)
        and len(fillers - set(row)) == 1
        and not fillers
        & {*row} - {name for name, column in named if column.values.keys() & set(row) == {name}}
    ):
        filler = (fillers - set(row)).pop()
        if sum(other.count(filler) > 1 for other in below) > 1:
            return echoes

    run = numbered(row)
    all_flags = all(map(is_flag, seen - set(columns[0].values))) and len(row) > 2
    if run and not spaced and not all(map(is_flag, row)):
        repeats = sum(row[place] in seen for place in run)
        if all_flags or (not repeats and len(row) >= max(map(len, below)) and len(below) > 1):
            return len(run)
        if not any(map(is_number, seen - set(columns[0].values))) and is_number(row[run[0]]):
            return len(run)
    known = sum(bool(role_of(name)) for name, _ in fresh)
    if len(fresh) < 0.75 * len(named) or (known < 2 and len(fresh) < len(named)):
        return 0
    if len(row) < max(map(len, below)) and (
        known or len(row) < np.sort([*map(len, below)])[len(below) // 2]
    ):
        return known if known * 2 >= len(named) else 0
    unlike = sum(_unlike(name, column) for name, column in fresh if not role_of(name))
    return (known if known * 3 >= len(named) or known > 1 or unlike else 0) + unlike


def _unlike(name: str, column: Column) -> bool:
    """Whether a cell is of another kind than the cells under it."""
    if not column.values or name in PLACEHOLDERS:
        return False
    if column.mostly(is_flag):
        return not is_flag(name)
    if column.mostly(lambda value: is_number(value) or is_when(value)):
        return not (is_number(name) or is_when(name) or len(re.findall(r"\d", name)) > 2)
    return column.full and column.mostly(has_digit) and not has_digit(name)


def _stands_apart(rows: list[list[str]]) -> bool:
    """Whether the first row spans the table and shares nothing with rows that share plenty."""
    seen = Counter(cell for row in rows[1:] for cell in set(row) if cell)
    if len(rows) < 6 or len(rows[0]) < max(2, *map(len, rows)) or seen.keys() & set(rows[0]):
        return False
    # The share of cells seen only once estimates the chance that a basket's item is a new one.
    novelty = (1 + sum(count == 1 for count in seen.values())) / seen.total()
    return bool(novelty ** len(rows[0]) < 0.02) and len(set(map(tuple, rows[1:]))) > 2


def _title_rows(places: list[int], rows: list[list[str]]) -> int:
    """How many rows of prose stand above the only gap in a file with no header."""
    gaps = [index for index in range(1, len(places)) if places[index] > places[index - 1] + 1]
    if not gaps or gaps[0] > 5 or len(gaps) > 1 + len(rows) / 20:
        return 0
    above = [[cell for cell in row if cell] for row in rows[: gaps[0]]]
    seen = {cell for row in rows[gaps[0] :] for cell in row}
    prose = all((len(row) == 1 or ":" in row[0]) and row[0] not in seen for row in above)
    return gaps[0] if prose and any(" " in row[0] or ":" in row[0] for row in above) else 0


def _is_total(row: list[str]) -> bool:
    label, *rest = (cell for cell in row if cell)
    return role_of(label) == "total" and bool(rest) and all(map(is_number, rest))
