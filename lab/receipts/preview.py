"""How a file was understood, in a form that a page can draw."""

from contextlib import suppress
from typing import Any

import numpy as np

from lab.errors import LabError
from lab.export import cell, csv_file
from lab.receipts.cells import PLACEHOLDERS
from lab.receipts.choices import CHOICES, Choices, checked
from lab.receipts.frame import find_frame
from lab.receipts.reading import Dropped, Reading, ReceiptFile
from lab.receipts.table import Ints, Table

Json = dict[str, Any]

SHEET_ROWS, SHEET_COLUMNS, CELL_LETTERS, LINE_LETTERS = 6, 12, 60, 200
FIRST_BASKETS, BASKET_ITEMS, LINE_RUNS = 4, 6, 20
_ENCODING_NAMES = {"ascii": "Plain text (ASCII)", "utf-8-sig": "Unicode (UTF-8, marked)"}
# Once there is a table, these have either been settled or can't be what stands in the way.
_NO_HELP = ("encoding", "delimiter", "sheet", "spellings")


def understood(file: ReceiptFile, reading: Reading) -> Json:
    baskets, table = reading.baskets, file.table
    assert table is not None
    first = [sorted(baskets[index]) for index in range(min(FIRST_BASKETS, len(baskets)))]
    return {
        "baskets": len(baskets),
        "items": len(baskets.items),
        "lines": reading.line_count,
        "lines_dropped": sum(len(entry.lines) for entry in reading.dropped if entry.whole),
        "period": baskets.period,
        "controls": _controls(reading.choices, reading.sheets),
        "columns": reading.columns,
        "sheet": _sheet(table, reading.columns, reading.choices),
        "first_baskets": [
            {"items": items[:BASKET_ITEMS], "more": len(items[BASKET_ITEMS:])} for items in first
        ],
        "dropped": [_dropped(entry, reading.choices["keep"]) for entry in reading.dropped],
        "notes": reading.notes,
    }


def not_understood(file: ReceiptFile, made: Choices) -> Json:
    """As much as is known of a file that gave no baskets, and the choices that might help."""
    table = file.table
    if table is None:
        choices = dict.fromkeys(() if file.is_workbook else ("encoding", "delimiter")) | made
        return {"controls": _controls(choices, []), "columns": [], "sheet": None}
    # With no layout chosen, offer the choices of a till's export, which most often needs them.
    layout = made.get("layout", "lines")
    names = [name for name, choice in CHOICES.items() if layout in choice.layouts]
    choices = dict.fromkeys(name for name in names if name not in _NO_HELP) | made | table.found
    header, columns = 0, []
    with suppress(LabError):
        frame = find_frame(table, checked(made) | table.found)
        header = 0 if frame.header is None else int(table.lines[frame.header])
        choices["header"] = header
        columns = [column.name for column in frame.columns]
    return {
        "controls": _controls(choices, table.sheets),
        "columns": columns,
        "sheet": _sheet(table, columns, {"header": header}),
    }


def dropped_csv(file: ReceiptFile, reading: Reading) -> bytes:
    """Every line that lost something, with the reason and its cells."""
    table = file.table
    assert table is not None
    entries = sorted(
        (row, entry.reason)
        for entry in reading.dropped
        for row in np.searchsorted(table.lines, entry.lines).tolist()
    )
    rows = ([str(table.lines[row]), reason, *table.row(row)] for row, reason in entries)
    return csv_file(["line,reason,cells", *(",".join(map(cell, row)) for row in rows)])


def _controls(choices: Choices, sheets: list[str]) -> list[Json]:
    """A control for each choice that applies. A value of None is not worked out yet."""
    controls = []
    for name, choice in CHOICES.items():
        if name not in choices or choice.kind == "items":
            continue
        value = choices[name]
        options = {sheet: sheet for sheet in sheets} if choice.kind == "sheet" else choice.options
        if options and value is not None and value not in options:
            options = {value: _ENCODING_NAMES.get(value) or str(value), **options}
        controls.append(
            {
                "name": name,
                "label": choice.label,
                "kind": choice.kind,
                "help": choice.help,
                "options": list(options.items()),
                "value": value,
            }
        )
    return controls


def _role(column: str, choices: Choices) -> str:
    if column in choices.get("basket_columns", ()):
        return "basket"
    if column == choices.get("quantity_column"):
        return "quantity"
    if "skip_columns" in choices:
        return "" if column in choices["skip_columns"] else "item"
    return "item" if column == choices.get("item_column") else ""


def _sheet(table: Table, columns: list[str], choices: Choices) -> Json | None:
    """The first rows under the header. Of a wide file, the columns in use come before others."""
    header = choices["header"]
    shown = np.flatnonzero((table.lines > header) & ~table.blank)[:SHEET_ROWS]
    rows = [table.row(index) for index in shown.tolist()]
    if not rows:
        return None
    width = max(len(columns) if header else 0, *map(len, rows))
    names = columns[:width] + [""] * (width - len(columns))
    roles = [_role(name, choices) for name in names]
    rank = {"basket": 0, "quantity": 0, "item": 1, "": 1 if "skip_columns" in choices else 2}
    places = list(range(width))
    if width > SHEET_COLUMNS:
        places = sorted(places, key=lambda place: rank[roles[place]])[:SHEET_COLUMNS]
    return {
        "columns": [{"name": _cut(names[place]), "role": roles[place]} for place in places],
        "more": width - len(places),
        "rows": [
            {"line": line, "cells": [_cut("".join(row[place : place + 1])) for place in places]}
            for line, row in zip(table.lines[shown].tolist(), rows, strict=True)
        ],
    }


def _dropped(entry: Dropped, kept: list[str]) -> Json:
    return {
        "reason": entry.reason,
        "count": len(entry.lines),
        "whole": entry.whole,
        "lines": _runs(entry.lines),
        "samples": [
            {"line": line, "text": _cut(" | ".join(cells), LINE_LETTERS)}
            for line, cells in entry.samples
        ],
        "placeholder": entry.item if entry.item in PLACEHOLDERS - {*kept} else "",
    }


def _runs(lines: Ints) -> str:
    """Line numbers as a printer's dialog takes them: 3, 7–9, 12."""
    starts = np.flatnonzero(np.diff(lines, prepend=-1) != 1)
    stops = np.append(starts[1:], len(lines))[:LINE_RUNS]
    runs = zip(lines[starts[:LINE_RUNS]].tolist(), lines[stops - 1].tolist(), strict=True)
    text = ", ".join(f"{first}" if first == last else f"{first}–{last}" for first, last in runs)
    rest = len(lines) - int(stops[-1])
    return f"{text} and {rest:,} more" if rest else text


def _cut(text: str, most: int = CELL_LETTERS) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
