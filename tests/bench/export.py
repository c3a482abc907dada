"""Weigh a long rules CSV: python -m tests.bench.export. The miner's benchmark times one."""

import tracemalloc

from lab import mine
from lab.export import rules_csv_pieces

if __name__ == "__main__":
    rules = mine([[f"product {n}" for n in range(19)]])
    tracemalloc.start()
    written = sum(map(len, rules_csv_pieces(rules)))
    peak = tracemalloc.get_traced_memory()[1]
    print(f"{len(rules):,} rules: {written / 1e6:.0f} MB written, {peak / 1e6:.0f} MB at the peak")
