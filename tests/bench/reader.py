"""Time the reader against pandas: python -m tests.bench.reader [--million].

Times are process CPU time, the median of five runs that take turns.
"""

import csv
import io
import sys
import time
import tracemalloc

import numpy as np
import pandas as pd

from lab import Baskets
from lab.export import baskets_csv
from lab.receipts import ReceiptFile, read
from tests.bench.timing import median_seconds

TARGET = 1
WORDS = "RED WHITE VINTAGE HEART LANTERN JUMBO BAG CAKE CASES TEA SET GLASS STAR HOLDER"


def product_names(rng, count):
    words = WORDS.split()
    return [f"{' '.join(rng.choice(words, 4))}{',' * (n % 60 == 0)} {n}" for n in range(count)]


def popular(rng, count, size):
    weights = 1 / (np.arange(count) + 30)
    return rng.choice(count, size, p=weights / weights.sum())


def as_csv(rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue().encode()


def online_retail(lines=540_000, invoices=25_900):
    """The shape of UCI Online Retail: its columns, its size, 4,200 products, 2% returns."""
    rng = np.random.default_rng(1)
    names = product_names(rng, 4200)
    weights = rng.lognormal(0, 1.1, invoices)
    owners = np.sort(rng.choice(invoices, lines, p=weights / weights.sum())).tolist()
    times = pd.date_range("2010-12-01 08:00", periods=invoices, freq="20min").astype(str).tolist()
    header = "InvoiceNo StockCode Description Quantity InvoiceDate UnitPrice CustomerID Country"
    rows = [header.split()]
    items, amounts = popular(rng, len(names), lines).tolist(), rng.integers(1, 25, lines).tolist()
    for owner, item, amount in zip(owners, items, amounts, strict=True):
        returned = owner % 50 == 7
        rows.append(
            [
                f"{'C' * returned}{536365 + owner}",
                f"{20000 + item}{'A' * (item % 9 == 0)}",
                names[item],
                -amount if returned else amount,
                times[owner],
                (item % 800 + 20) / 100,
                "" if owner % 4 == 3 else 12000 + owner * 7 % 4400,
                "France" if owner % 11 == 0 else "United Kingdom",
            ]
        )
    return as_csv(rows)


def basket_rows(baskets):
    rng = np.random.default_rng(2)
    names = np.array([f"product {chr(97 + n % 26)}{n}" for n in range(2000)], dtype=object)
    return as_csv(names[popular(rng, len(names), (baskets, 10))].tolist())


def with_pandas(data):
    frame = pd.read_csv(io.BytesIO(data))
    return frame.groupby("InvoiceNo")["Description"].apply(list).tolist()


def item_a_line():
    data = online_retail()
    frame = pd.read_csv(io.BytesIO(data))
    sold = frame[frame["Quantity"] > 0].groupby("InvoiceNo")["Description"].apply(frozenset)
    file = ReceiptFile(data)
    baskets = file.read().baskets
    if sorted(map(sorted, baskets)) != sorted(map(sorted, sold)):
        sys.exit("The reader and pandas disagree about the baskets.")
    del frame, sold
    ours, theirs, again = median_seconds(
        [
            lambda: read(data, {}),
            lambda: with_pandas(data),
            lambda: file.read({"leave_out": baskets.items[0]}),
        ]
    )
    print(f"An item a line, 540,000 lines, {len(data) / 1e6:.0f} MB")
    print(f"  reader {ours:.2f} s, pandas {theirs:.2f} s: {ours / theirs:.2f}x (at most {TARGET}x)")
    print(f"  leaving an item out afterwards: {again / ours:.2f}x the first reading")
    return ours / theirs


def basket_a_row():
    data = basket_rows(100_000)
    ours, plain = median_seconds(
        [
            lambda: read(data, {}),
            lambda: Baskets.from_lists(csv.reader(io.StringIO(data.decode()))),
        ]
    )
    print("A basket a row, 100,000 baskets of 10")
    print(f"  reader {ours:.2f} s: {ours / plain:.2f}x csv.reader into Baskets.from_lists")


def million():
    for layout, data in [
        ("a basket a row", lambda: basket_rows(1_000_000)),
        ("an item a line", million_lines),
    ]:
        content = data()
        start = time.process_time()
        read(content, {})
        seconds = time.process_time() - start
        tracemalloc.start()
        baskets = read(content, {}).baskets
        peak = tracemalloc.get_traced_memory()[1] + len(content)
        tracemalloc.stop()
        print(f"{len(baskets):,} baskets of 10, {layout}, {len(content) / 1e6:.0f} MB")
        print(f"  {seconds:.1f} s, {peak / 1e6:.0f} MB at the peak with the file itself")
    start = time.process_time()
    baskets_csv(baskets)
    print(f"  exported in {time.process_time() - start:.1f} s")


def million_lines():
    items = popular(np.random.default_rng(4), 2000, 10_000_000).tolist()
    lines = (f"{line // 10},item {item}\n" for line, item in enumerate(items))
    return ("order,item\n" + "".join(lines)).encode()


if __name__ == "__main__":
    if "--million" in sys.argv:
        sys.exit(million())
    ratio = item_a_line()
    basket_a_row()
    sys.exit(ratio > TARGET)
