"""Baskets for the miner's benchmark: public files, and generated data of several kinds."""

from typing import NamedTuple

import numpy as np

import lab


class Case(NamedTuple):
    name: str
    lists: list
    min_support: float
    min_confidence: float


ONLINE_RETAIL = "bench/online_retail.csv.xz"
# A file with a separator is split line by line. The others go through the lab's reader.
PUBLIC = {
    "groceries": ("bench/groceries.basket.csv", ",", 0.001, 0.5),
    "retail": ("bench/retail.dat", " ", 0.001, 0.5),
    "chess": ("bench/chess.dat", " ", 0.7, 0.9),
    "adult": ("bench/adult.basket.csv", ",", 0.05, 0.9),
    "online-1%": (ONLINE_RETAIL, None, 0.01, 0.5),
    "online-0.6%": (ONLINE_RETAIL, None, 0.006, 0.5),
    "supermarket": ("receipts/supermarket.arff", None, 0.1, 0.9),
    "market": ("receipts/Market_Basket_Optimisation.csv", None, 0.0005, 0.5),
    "members": ("receipts/Groceries_dataset.csv", None, 0.0002, 0.1),
    "bakery": ("receipts/BreadBasket_DMS.csv", None, 0.0005, 0.3),
}


def public(folder, wanted):
    for name, (file, separator, *floors) in PUBLIC.items():
        if not wanted(name):
            continue
        if separator:
            lines = (folder / file).read_text(encoding="utf-8").splitlines()
            rows = (line.strip().split(separator) for line in lines)
            yield Case(name, [list(map(str.strip, row)) for row in rows], *floors)
        else:
            yield Case(name, list(map(sorted, lab.read_baskets(folder / file))), *floors)


def generated(wanted):
    for name, make, *floors in [
        ("T10I4D100K", lambda: patterns(100_000, 1000, 10, 4), 0.001, 0.5),
        ("T40I10D10K", lambda: patterns(10_000, 1000, 40, 10), 0.012, 0.5),
        ("species", lambda: records(8000, 22, 12, 0.12, 0.7), 0.25, 0.9),
    ]:
        if wanted(name):
            yield Case(name, make(), *floors)


def named(rows, items):
    names = [f"item {code}" for code in range(items)]
    return [[names[code] for code in row] for row in rows]


def patterns(total, items, basket_size, pattern_size):
    """Sparse, after IBM's Quest: each basket is a few planted sets with some items missing."""
    rng = np.random.default_rng(1)
    popular = rng.exponential(size=items)
    planted = [
        rng.choice(items, 1 + rng.poisson(pattern_size - 1), False, popular / popular.sum())
        for _ in range(2000)
    ]
    weights = rng.exponential(size=len(planted))
    draws = 1 + rng.poisson(basket_size / pattern_size / 0.8 - 1, total)
    picks = rng.choice(len(planted), draws.sum(), p=weights / weights.sum())
    codes = np.concatenate([planted[pick] for pick in picks])
    owners = np.repeat(np.repeat(np.arange(total), draws), [len(planted[pick]) for pick in picks])
    kept = rng.random(len(codes)) < 0.8
    rows = np.split(codes[kept], np.searchsorted(owners[kept], np.arange(1, total)))
    return named((dict.fromkeys(row.tolist()) for row in rows), items)


def records(total, fields, kinds, noise, variety):
    """Dense, like a table of categories: each row is one of a few kinds, with some noise."""
    rng = np.random.default_rng(3)
    unusual = rng.uniform(0, variety, fields)

    def draw(rows):
        return (rng.random((rows, fields)) < unusual) * rng.integers(1, 5, (rows, fields))

    values = draw(kinds)[rng.integers(kinds, size=total)]
    values = np.where(rng.random(values.shape) < noise, draw(total), values)
    return named((values + 5 * np.arange(fields)).tolist(), 5 * fields)


def ten_items_each(total, items=5000):
    """Receipt lines for `Baskets.from_lines`: ten draws a basket from a long-tailed range."""
    weights = 1 / np.arange(10, items + 10)
    codes = np.random.default_rng(4).choice(items, 10 * total, p=weights / weights.sum())
    names = [f"item {code}" for code in range(items)]
    return np.arange(total, dtype=np.int32).repeat(10), codes.astype(np.int32), names
