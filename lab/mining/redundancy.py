"""Find the rules that say nothing that a shorter rule doesn't."""

import numpy as np

from lab.mining import measures
from lab.mining.arrays import Flags, Ints
from lab.mining.itemsets import Itemsets


def redundant(itemsets: Itemsets, ifs: Ints, thens: Ints, counts: Ints) -> Flags:
    """Mark each rule that one of these, with part of its IF and the same THEN, is as sure as."""
    confidence = measures.confidence(counts, itemsets.counts[ifs])
    rules = list(zip(itemsets.named(ifs), thens.tolist(), confidence.tolist(), strict=True))
    known = {(names, then): value for names, then, value in rules}
    best: dict[tuple[frozenset[str], int], float] = {}

    def below(names: frozenset[str], then: int) -> float:
        if (names, then) not in best:
            parts = [names - {name} for name in names]
            rivals = [max(known.get((part, then), -1), below(part, then)) for part in parts]
            best[names, then] = max(rivals, default=-1)
        return best[names, then]

    return np.array([below(names, then) >= value for names, then, value in rules], dtype=bool)
