"""Time the miner against its peers: python -m tests.bench.miner [DATA_FOLDER]

Both sides of every ratio start from the same lists or bytes, and end with the same result. Times
are the process's CPU time: medians, with the two sides taking turns. It exits with 1 if results
differ or a target is missed.
"""

import argparse
import heapq
import io
import lzma
import sys
import tracemalloc
from collections import defaultdict
from functools import partial
from itertools import chain
from operator import itemgetter
from pathlib import Path
from statistics import geometric_mean

import fim
import pandas as pd

import lab
from lab.export import rules_csv
from tests.bench import miner_data
from tests.bench.timing import median_seconds

# Below this, pyfim is done before numpy's fixed costs are paid, and nobody waits for either.
LEAST_SECONDS = 0.01
LIFT = itemgetter(4)
TARGETS = {"frequent": "s", "closed": "c", "maximal": "m"}


def our_rules(case):
    return lab.mine(case.lists, case.min_support, case.min_confidence)


def their_rules(case):
    """A tuple a rule, in no order: THEN, IF, support, confidence and lift."""
    floors = {"supp": 100 * case.min_support, "conf": 100 * case.min_confidence}
    return fim.fpgrowth(case.lists, target="r", mode="o", zmin=2, report="scl", **floors)


def their_frame(case):
    """The first five of our columns, with the same sets, in order of lift."""
    names = ["consequents", "antecedents", "support", "confidence", "lift"]
    frame = pd.DataFrame(their_rules(case), columns=names)
    frame["antecedents"] = list(map(frozenset, frame["antecedents"].tolist()))
    frame["consequents"] = list(map(frozenset, zip(frame["consequents"].tolist())))
    return frame.sort_values("lift", ascending=False, ignore_index=True)


def our_itemsets(kind, case):
    return list(lab.itemsets(case.lists, case.min_support, kind=kind))


def their_itemsets(kind, case):
    return fim.fpgrowth(case.lists, target=TARGETS[kind], supp=100 * case.min_support, report="a")


JOBS = {
    "first 20": (
        lambda case: our_rules(case)[:20],
        lambda case: heapq.nlargest(20, their_rules(case), key=LIFT),
    ),
    "every rule": (
        lambda case: list(our_rules(case)),
        lambda case: sorted(their_rules(case), key=LIFT, reverse=True),
    ),
    "data frame": (lambda case: our_rules(case).to_pandas(), their_frame),
    **{kind: (partial(our_itemsets, kind), partial(their_itemsets, kind)) for kind in TARGETS},
}


def agreed_rules(case):
    """How many rules there are, once both sides give the same rules and itemsets."""
    ours = {(rule.antecedent, *rule.consequent) for rule in our_rules(case)}
    if ours != {(frozenset(rule[1]), rule[0]) for rule in their_rules(case)}:
        sys.exit(f"The rules of {case.name} differ from pyfim's.")
    for kind in TARGETS:
        # pyfim leaves out a set that is in every basket.
        found = {one[:2] for one in our_itemsets(kind, case) if one.count < one.total}
        if found != {(frozenset(items), count) for items, count in their_itemsets(kind, case)}:
            sys.exit(f"The {kind} itemsets of {case.name} differ from pyfim's.")
    return len(ours)


def against_pyfim(case, repeats):
    """pyfim's seconds to the first rules, and how many times as fast the lab does each job."""
    rules = agreed_rules(case)
    jobs = [job for job in JOBS if job not in TARGETS or case.name in miner_data.PUBLIC]
    times = [median_seconds([partial(side, case) for side in JOBS[job]], repeats) for job in jobs]
    ratios = [theirs / ours for ours, theirs in times]
    cells = "".join(f"{ratio:10.2f}x" for ratio in ratios)
    print(f"{case.name:13}{len(case.lists):8,}{rules:9,}{1000 * times[0][1]:9.0f}{cells}")
    return times[0][1], dict(zip(jobs, ratios, strict=True))


def writing(case, repeats):
    """Our time includes sorting the rules and spelling their sides. pandas has the table ready."""
    rules = our_rules(case)
    frame = pd.read_csv(io.BytesIO(rules_csv(rules)))
    jobs = lambda: rules_csv(rules.between("lift", 0)), partial(frame.to_csv, index=False)
    ours, theirs = median_seconds(jobs, repeats)
    print(f"Writing {len(rules):,} rules as CSV: {ours:.2f} s, and pandas {theirs:.2f} s")
    return theirs / ours


def reading(path, repeats):
    data = lzma.decompress(path.read_bytes())

    def with_pandas():
        """It is spared dropping the returns, which the lab does."""
        return pd.read_csv(io.BytesIO(data)).groupby("InvoiceNo")["Description"].agg(list).tolist()

    ours, theirs = median_seconds([lambda: lab.read_baskets(data), with_pandas], repeats)
    print(f"Reading Online Retail: {ours:.2f} s, and pandas {theirs:.2f} s")
    return theirs / ours


def scaling(repeats):
    """Ten times the baskets: the growth in time and in memory."""
    seconds, peaks = [], []
    for total in (100_000, 1_000_000):
        lines = miner_data.ten_items_each(total)

        def work(lines=lines, total=total):
            return lab.mine(lab.Baskets.from_lines(*lines, total), 0.001, 0.1)[:20]

        tracemalloc.start()
        work()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        seconds += median_seconds([work], repeats)
        print(
            f"Loading and mining {total:,} baskets: {seconds[-1]:.2f} s, {peaks[-1] / 1e6:.0f} MB"
        )
    return seconds[1] / seconds[0], peaks[1] / peaks[0]


def summary(real):
    """Print each job's mean over the real sets. Give the figures that have a target."""
    means = {job: geometric_mean(ratios) for job, ratios in real.items()}
    title = f"Geometric mean of the real sets over {1000 * LEAST_SECONDS:.0f} ms"
    print(f"{title:39}" + "".join(f"{mean:10.2f}x" for mean in means.values()))
    return [
        ("First 20 rules, mean", means["first 20"], 2),
        ("First 20 rules, worst", min(real["first 20"]), 1),
        ("Every rule, worst", min(real["every rule"]), 0.5),
        ("Data frame, mean", means["data frame"], 2),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, help="the folder with bench/ and receipts/")
    parser.add_argument("--only", nargs="+", help="names of sets, writing, reading or scaling")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()

    def wanted(name):
        return not options.only or name in options.only

    if not options.data:
        print("No data folder: timing generated data only.")
    public = miner_data.public(options.data, wanted) if options.data else ()
    print(f"{'':13} baskets    rules pyfim ms" + "".join(f"{job:>11}" for job in JOBS))
    real = defaultdict(list)
    for case in chain(public, miner_data.generated(wanted)):
        seconds, ratios = against_pyfim(case, options.repeats)
        if case.name in miner_data.PUBLIC and seconds >= LEAST_SECONDS:
            for job, ratio in ratios.items():
                real[job].append(ratio)
    results = summary(real) if real else []
    if options.data and wanted("writing"):
        chess = next(miner_data.public(options.data, "chess".__eq__))
        results.append(("Writing CSV", writing(chess, options.repeats), 1))
    if options.data and wanted("reading"):
        export = options.data / miner_data.ONLINE_RETAIL
        results.append(("Reading Online Retail", reading(export, options.repeats), 1))
    if "scaling" in (options.only or ()):
        slower, larger = scaling(options.repeats)
        results += [("Speed a basket, at 10x", 10 / slower, 0.83)]
        results += [("Baskets a byte, at 10x", 10 / larger, 0.83)]

    for name, ratio, least in results:
        print(f"{name:24}{ratio:6.2f}x  at least {least}x: {'met' if ratio >= least else 'MISSED'}")
    return int(any(ratio < least for _, ratio, least in results))


if __name__ == "__main__":
    sys.exit(main())
