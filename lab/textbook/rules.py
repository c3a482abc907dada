"""The rules that one frequent itemset gives.

Every such rule has the same count on top of its fraction. Moving an item from IF to THEN can only
raise the count below, so once a rule fails, so does each rule with more in its THEN.

>>> counts = {("a",): 4, ("b",): 2, ("a", "b"): 2}
>>> [(rule.antecedent, rule.strong) for rule in rules_from(("a", "b"), counts, 0.6)]
[(('b',), True), (('a',), False)]
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from lab.textbook.apriori import Counts, Itemset


class Split(NamedTuple):
    antecedent: Itemset
    consequent: Itemset
    strong: bool
    ruled_out_by: "Split | None"  # a failed rule with less in its THEN


def rules_from(itemset: Itemset, counts: Counts, min_confidence: float) -> Iterator[Split]:
    """Each way to split the set into IF and THEN, shortest THEN first."""
    failed: list[Split] = []
    for size in range(1, len(itemset)):
        for consequent in combinations(itemset, size):
            antecedent = tuple(item for item in itemset if item not in consequent)
            blocker = next((one for one in failed if set(one.consequent) < set(consequent)), None)
            strong = not blocker and counts[itemset] / counts[antecedent] >= min_confidence
            split = Split(antecedent, consequent, strong, blocker)
            if not strong and not blocker:
                failed.append(split)
            yield split
