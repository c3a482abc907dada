"""Follow a plan: turn the table's body into purchases, each a row and an item."""

import re
from dataclasses import dataclass

import numpy as np

from lab.baskets import FAST_SORT
from lab.errors import LabError
from lab.receipts import limits
from lab.receipts.cells import PLACEHOLDERS, is_bought, is_positive, split_list
from lab.receipts.frame import Frame
from lab.receipts.guess import Plan
from lab.receipts.table import Ints, Mask, numbering


@dataclass
class Purchases:
    """Row `rows[j]` of the table bought `names[codes[j]]`."""

    rows: Ints
    codes: Ints
    names: list[str]


class Extraction:
    """The purchases in a file, the basket of each row, and the rows that were dropped."""

    def __init__(self, frame: Frame, plan: Plan, counted_names: bool) -> None:
        self.frame, self.table, self.plan = frame, frame.table, plan
        self.kept = frame.body.copy()
        self.dropped = dict(frame.outside)
        self.notes: list[str] = []
        self._refuse_cut_off()
        key = self._key()
        self.purchases: Purchases = getattr(self, f"_{plan.layout}")()
        if counted_names:  # Orange writes two loaves as "bread=2"
            names = self.purchases.names
            self.purchases.names = [re.sub(r"\s*=\s*[\d.]+$", "", name) for name in names]
        self.basket_of = np.arange(len(self.table), dtype=np.int32) if key is None else key

    def _drop(self, reason: str, rows: Mask) -> None:
        if (rows & self.kept).any():
            self.dropped[reason] = rows & self.kept
            self.kept &= ~rows

    def _refuse_cut_off(self) -> None:
        widths = self.table.widths[self.kept]
        padded = self.plan.layout != "rows" or bool((self.table.cells == 0).any())
        stops_early = self.table.ends_mid_line and self.kept[-1] and len(widths) > 2 and padded
        if stops_early and widths[-1] < widths[:-1].min() == widths[:-1].max():
            raise LabError(
                f"The file is cut off: line {self.table.lines[-1]:,} stops after {widths[-1]} of "
                f"{widths[0]} cells. Export it again, or delete that last line."
            )

    def _key(self) -> Ints | None:
        """A number for each row, the same for rows that agree in every basket column."""
        key = None
        for column in self.plan.basket:
            codes = self.table.column(column.place)
            missing = self.table.judge(codes, {"", *PLACEHOLDERS}.__contains__)
            gaps = self.kept & (codes == 0)
            given = self.kept & ~missing
            if gaps.sum() > 0.1 * given.sum() and len(self.table.used(codes[given])) == given.sum():
                # Reports and merged cells give the number on a basket's first line only.
                above = np.where(self.kept & ~gaps, np.arange(len(codes)), 0)
                above = np.maximum.accumulate(above)
                codes, missing = codes[above], missing[above] | ~self.kept[above]
                self.notes.append(f"A line with no {column.name} joins the basket above it.")
            self._drop(f"no {column.name}", missing)
            if key is not None:
                pairs = key.astype(np.int64) * len(self.table.words) + codes
                codes = np.searchsorted(np.sort(pairs, kind=FAST_SORT), pairs).astype(np.int32)
            key = codes
        return key

    def _item_cells(self, wanted: Mask) -> tuple[Ints, Ints, Ints]:
        """The row, column and word of the wanted cells that are in the body's item columns."""
        rows, places, codes = self.table.locate(wanted & np.repeat(self.kept, self.table.widths))
        holds_items = np.ones(max(int(self.table.widths.max()), len(self.frame.columns)), bool)
        holds_items[[column.place for column in self.plan.skip + self.plan.basket]] = False
        if holds_items.all():
            return rows, places, codes
        inside = holds_items[places]
        return rows[inside], places[inside], codes[inside]

    def _drop_overlong(self) -> None:
        """A comma in an unquoted name shifts the cells after it, so none can be trusted."""
        width = len(self.frame.names)
        if width and self.table.widths.max() > width:
            longer = np.flatnonzero(self.kept & (self.table.widths > width))
            filled = np.cumsum(self.table.cells != 0, dtype=np.int32)
            starts, overlong = self.table.starts, np.zeros(len(self.table), dtype=bool)
            overlong[longer] = filled[starts[longer + 1] - 1] > filled[starts[longer] + width - 1]
            if overlong.sum() < self.kept.sum():  # otherwise it is a last column with no name
                self._drop("more cells than the header has names", overlong)

    def _rows(self) -> Purchases:
        rows, _, codes = self._item_cells(self.table.cells != 0)
        return Purchases(rows, codes, self.table.words)

    def _lines(self) -> Purchases:
        assert self.plan.item is not None
        self._drop_overlong()
        codes = self.table.column(self.plan.item.place)
        if self.plan.quantity:
            amounts = self.table.column(self.plan.quantity.place)
            returned = self.table.judge(amounts, lambda word: is_positive(word) is False)
            self._drop("quantity of 0 or less", returned)
        self._drop("no item name", codes == 0)
        return Purchases(
            np.flatnonzero(self.kept).astype(np.int32), codes[self.kept], self.table.words
        )

    def _cell(self) -> Purchases:
        assert self.plan.item is not None
        self._drop_overlong()
        rows = np.flatnonzero(self.kept).astype(np.int32)
        lists = self.table.column(self.plan.item.place)[rows]
        names, parts = numbering(), []
        sizes = np.zeros(len(self.table.words), dtype=np.int32)
        for code in self.table.used(lists):
            items = [
                names[name]
                for name in split_list(self.table.words[code], self.plan.separator)
                if name
            ]
            sizes[code] = len(items)
            parts += items
        counts = sizes[lists]
        limits.check(int(counts.sum(dtype=np.int64)), "cells")
        shifts = (np.cumsum(sizes) - sizes)[lists] - (np.cumsum(counts) - counts)
        places = np.repeat(shifts.astype(np.int32), counts)
        places += np.arange(len(places), dtype=np.int32)
        return Purchases(np.repeat(rows, counts), np.array(parts, np.int32)[places], list(names))

    def _onehot(self) -> Purchases:
        self._drop_overlong()
        mark = self.plan.mark.casefold()
        says = [word.casefold() == mark if mark else is_bought(word) for word in self.table.words]
        not_no = np.array([verdict is not False for verdict in says])
        rows, places, codes = self._item_cells(not_no[self.table.cells])
        unclear = np.zeros(len(self.table), dtype=bool)
        unclear[rows[np.array([verdict is None for verdict in says])[codes]]] = True
        self._drop("a cell says neither yes nor no", unclear)
        bought = self.kept[rows] & (places < len(self.frame.columns))

        # Where a blank means no, a line of bare commas amid the others is an empty basket.
        marks = [column for column in self.frame.columns if column not in self.plan.skip]
        if not self.plan.basket and any("" in column.cells for column in marks if column.values):
            inside = np.flatnonzero(self.frame.body)
            empty = self.table.blank & (self.table.widths > 1)
            empty[: inside[0] if self.frame.header is None else self.frame.header] = False
            empty[inside[-1] :] = False
            if empty.any() and not any(column.values for column in self.plan.skip):
                self.kept |= empty
                self.dropped["blank line"] = self.table.blank & ~empty
        given = self.frame.names + [""] * len(self.frame.columns)
        names = [given[column.place] or column.name for column in self.frame.columns]
        return Purchases(rows[bought], places[bought], names)

    def _traits(self) -> Purchases:
        self._drop_overlong()
        words, columns = self.table.words, self.frame.columns
        known = np.array(
            [bool(word) and word not in PLACEHOLDERS - {"none", "None"} for word in words]
        )
        rows, places, codes = self._item_cells(known[self.table.cells])
        named = places < len(columns)
        pairs = codes[named].astype(np.int64) * len(columns) + places[named]
        different = np.sort(pairs, kind=FAST_SORT)
        different = different[np.diff(different, prepend=-1) != 0]
        limits.check(len(different), "different values")
        parts = (divmod(pair, len(columns)) for pair in different.tolist())
        names = [f"{columns[place].name}={words[code]}" for code, place in parts]
        return Purchases(rows[named], np.searchsorted(different, pairs), names)
