"""Baskets for the miner's benchmark: four public files, and generated data of several kinds."""

from typing import NamedTuple

import numpy as np


class Case(NamedTuple):
    name: str
    lists: list
    min_support: float
    min_confidence: float


PUBLIC = [
    ("groceries.basket.csv", ",", 0.001, 0.5),
    ("retail.dat", None, 0.001, 0.5),
    ("chess.dat", None, 0.7, 0.9),
    ("adult.basket.csv", ",", 0.05, 0.9),
]


def public(folder, wanted):
    for file, separator, *floors in PUBLIC:
        name = file.split(".")[0]
        if wanted(name):
            lines = (folder / file).read_text(encoding="utf-8").splitlines()
            yield Case(name, [line.split(separator) for line in lines], *floors)


def generated(wanted):
    for name, make, *floors in [
        ("patterns", lambda: patterns(100_000, 1000, 10, 4), 0.001, 0.5),
        ("long-patterns", lambda: patterns(30_000, 1000, 40, 10), 0.012, 0.5),
        ("clicks", lambda: clicks(300_000, 30_000), 0.002, 0.5),
        ("species", lambda: records(8000, 22, 12, 0.12, 0.7), 0.25, 0.9),
        ("boards", lambda: records(60_000, 42, 300, 0.06, 0.3), 0.88, 0.9),
        ("reports", lambda: records(150_000, 33, 2000, 0.4, 0.8), 0.35, 0.9),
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


def clicks(total, items):
    """Very sparse, like web visits: a few pages are everywhere, and a few visits are huge."""
    rng = np.random.default_rng(2)
    sizes = np.minimum(rng.lognormal(1.4, 1.2, total).astype(int) + 1, 1500)
    weights = 1 / np.arange(1, items + 1)
    codes = rng.choice(items, sizes.sum(), p=weights / weights.sum())
    rows = np.split(codes, np.cumsum(sizes)[:-1])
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
