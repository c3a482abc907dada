"""Time the shop and its statistics against mining the class sample. Runs in Pyodide too."""

import time

import numpy as np

from lab import Baskets, mine, simulate
from lab.lesson.experiment import shelf_test
from lab.lesson.mystery import mystery
from lab.lesson.periods import compare_periods
from lab.mining.evidence import judge
from lab.mining.luck import Luck
from lab.randomness import SPAN, random_bits
from lab.shop import load_shop


def milliseconds(work, repeats):
    """The median time. `work` is told the number of its run."""
    times = []
    for run in range(repeats):
        start = time.perf_counter()
        work(run)
        times.append(time.perf_counter() - start)
    return 1000 * sorted(times)[repeats // 2]


def long_tailed_baskets(total=100_000, items=5000, lines=1_000_000):
    where, what = random_bits(1, ["basket", "item"], lines) / float(SPAN)
    codes = (items * what**3).astype(np.int32)
    names = [f"item {code}" for code in range(items)]
    return Baskets.from_lines((total * where).astype(np.int32), codes, names, total)


def main():
    shop, baskets, large = load_shop(), simulate(), long_tailed_baskets()
    table, million = list(mine(baskets, 0.03, 0.3, max_len=2)), simulate(n=1_000_000)
    big_table = mine(million, 0.01, 0.2, max_len=2)[:50]
    jobs = {
        "mine the class sample": (lambda _: mine(baskets, 0.03, 0.3, max_len=2), 51),
        "draw 500 baskets": (simulate, 51),
        "draw 1,000,000 baskets": (lambda run: simulate(run, 1_000_000), 1),
        "judge the opening table": (lambda _: judge(table, baskets), 51),
        "judge 50 rules of 1,000,000 baskets": (lambda _: judge(big_table, million), 51),
        "200 shuffles, pairs": (lambda run: Luck(baskets, seed=run).finish(), 5),
        "200 shuffles, up to 3 items": (lambda _: Luck(baskets, max_len=3).finish(), 3),
        "1 shuffle of 100,000 baskets": (lambda run: Luck(large, seed=run).run(), 1),
        "compare two periods": (lambda run: compare_periods(shop, seed=run), 11),
        "shelf test, 10,000 an arm": (lambda _: shelf_test(shop, *shop.story.pairs["causal"]), 11),
        "a mystery shop": (lambda run: mystery(shop, run), 21),
    }
    times = {name: milliseconds(*job) for name, job in jobs.items()}
    for name, taken in times.items():
        print(f"{name:38}{taken:9.1f} ms{taken / times['mine the class sample']:9.1f}x")


if __name__ == "__main__":
    main()
