"""Time the miner against its peers, in one run: python -m tests.bench.miner [DATA_FOLDER]

It needs the `bench` and `test` extras. Times are the process's CPU time, best of several, with
the contenders taking turns. It exits with 1 if rule counts differ or a target is missed.
"""

import argparse
import gc
import sys
import time
import tracemalloc
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from statistics import geometric_mean

import efficient_apriori
import fim
import numpy as np
import pandas as pd
import rusket
from mlxtend.frequent_patterns import association_rules, fpgrowth
from mlxtend.preprocessing import TransactionEncoder

import lab
from tests.bench import miner_data


def first_rules(baskets, min_support, min_confidence):
    # A new Baskets around the same arrays, so that no count survives from the last run.
    fresh = lab.Baskets(baskets.items, baskets.offsets, baskets.codes)
    rules = lab.mine(fresh, min_support, min_confidence)
    rules[:20]
    return len(rules)


def from_lists(case):
    return first_rules(lab.Baskets.from_lists(case.lists), case.min_support, case.min_confidence)


def with_pyfim(case):
    floors = {"supp": 100 * case.min_support, "conf": 100 * case.min_confidence}
    return len(fim.fpgrowth(case.lists, target="r", mode="o", zmin=2, report="aCl", **floors))


def one_hot(lists):
    encoder = TransactionEncoder()
    return pd.DataFrame(encoder.fit_transform(lists), columns=encoder.columns_)


def one_on_the_right(table, case):
    """Count a table's rules in whole numbers: rounding loses those exactly on the floor."""
    both, ifs = (np.rint(table[c] * len(case.lists)) for c in ("support", "antecedent support"))
    return int(((table["consequents"].map(len) == 1) & (both / ifs >= case.min_confidence)).sum())


def with_mlxtend(case):
    itemsets = fpgrowth(one_hot(case.lists), case.min_support, use_colnames=True)
    rules = association_rules(itemsets, min_threshold=case.min_confidence - 1e-9)
    return one_on_the_right(rules, case)


def with_rusket(case):
    model = rusket.FPGrowth.from_transactions(case.lists, min_support=case.min_support)
    rules = model.association_rules(metric="confidence", min_threshold=case.min_confidence - 1e-9)
    return one_on_the_right(rules, case)


def with_efficient_apriori(case):
    _, rules = efficient_apriori.apriori(case.lists, case.min_support, case.min_confidence, 99)
    return sum(len(rule.rhs) == 1 for rule in rules)


def race(contenders, repeats):
    """The best seconds of each contender, once all have given the same answer."""
    seconds, answers = dict.fromkeys(contenders, float("inf")), {}
    for _ in range(repeats):
        for name, work in contenders.items():
            gc.collect()
            start = time.process_time()
            answers[name] = work()
            seconds[name] = min(seconds[name], time.process_time() - start)
    if len(set(answers.values())) > 1:
        sys.exit(f"The rule counts differ: {answers}")
    return seconds, answers[name]


def against_pyfim(case, repeats):
    baskets = lab.Baskets.from_lists(case.lists)
    contenders = {
        "pyfim": lambda: with_pyfim(case),
        "loaded": lambda: first_rules(baskets, case.min_support, case.min_confidence),
        "lists": lambda: from_lists(case),
    }
    seconds, rules = race(contenders, repeats)
    ratios = seconds["pyfim"] / seconds["loaded"], seconds["pyfim"] / seconds["lists"]
    times = "".join(f"{1000 * value:9.1f}" for value in seconds.values())
    print(f"{case.name:14}{len(baskets):9,}{rules:9,}{times}{ratios[0]:8.2f}x{ratios[1]:8.2f}x")
    return ratios


def against_the_rest(case, repeats):
    peers = {
        "lab": from_lists,
        "mlxtend": with_mlxtend,
        "efficient-apriori": with_efficient_apriori,
    }
    if find_spec("pyarrow"):
        peers["rusket"] = with_rusket
    else:
        print("  rusket is left out: it needs pyarrow, which is not installed.")
    seconds, _ = race({name: lambda work=work: work(case) for name, work in peers.items()}, repeats)
    print(f"  lists to rules, ms: {', '.join(f'{n} {1000 * s:.0f}' for n, s in seconds.items())}")
    return seconds["mlxtend"] / seconds["lab"]


def scaling(repeats):
    """Ten times the baskets: the growth in time and in memory, and the larger run's bytes."""
    seconds, peaks = [], []
    for total in (100_000, 1_000_000):
        lines = miner_data.ten_items_each(total)
        tracemalloc.start()
        baskets = lab.Baskets.from_lines(*lines, total)
        first_rules(baskets, 0.001, 0.1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        best, rules = race({"lab": lambda b=baskets: first_rules(b, 0.001, 0.1)}, repeats)
        seconds.append(best["lab"])
        print(f"{total:9,} baskets: {rules:,} rules, {seconds[-1]:.3f} s, {peaks[-1] / 1e6:.0f} MB")
    return seconds[1] / seconds[0], peaks[1] / peaks[0], peaks[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, help="a folder with the four public files")
    parser.add_argument("--only", nargs="+", help="names of cases, or 'scaling'")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()

    def wanted(name):
        return not options.only or name in options.only

    cases = miner_data.generated(wanted)
    if options.data and options.data.is_dir():
        cases = chain(miner_data.public(options.data, wanted), cases)
    else:
        print("No data folder: timing generated data only, and only against pyfim.")

    print(f"{'':14}  baskets    rules pyfim ms   loaded    lists   loaded    lists")
    ratios, floors, ceilings = [], [], []
    for case in cases:
        ratios.append(against_pyfim(case, options.repeats))
        if case.name == "groceries":
            floors.append(
                ("groceries against mlxtend", against_the_rest(case, options.repeats), 25)
            )
    if ratios:
        loaded, lists = zip(*ratios, strict=True)
        floors.append(("loaded against pyfim, geometric mean", geometric_mean(loaded), 2))
        floors.append(("loaded against pyfim, worst", min(loaded), 0.7))
        floors.append(("lists against pyfim, geometric mean", geometric_mean(lists), 1))
    if wanted("scaling"):
        slower, larger, peak = scaling(options.repeats)
        ceilings = [("time at 10x", slower, 12), ("memory at 10x", larger, 12)]
        ceilings.append(("GB for a million baskets", peak / 1e9, 1))

    results = [(*row, "at least", row[1] >= row[2]) for row in floors]
    results += [(*row, "at most", row[1] <= row[2]) for row in ceilings]
    for name, value, target, bound, met in results:
        print(f"{name:40}{value:7.2f}  target {bound} {target}: {'met' if met else 'MISSED'}")
    return 0 if all(met for *_, met in results) else 1


if __name__ == "__main__":
    sys.exit(main())
