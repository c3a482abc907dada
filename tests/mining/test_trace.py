from itertools import combinations

import pytest

from lab import Baskets
from lab.mining import TooManyRules, trace
from tests.mining import brute


@pytest.mark.parametrize("seed", range(60))
def test_every_fate_matches_brute_force(seed):
    lists = brute.random_lists(seed)
    baskets, counts = Baskets.from_lists(lists), brute.count_sets(lists)
    least = 1 + seed % 5 * len(lists) // 20

    def frequent(names):
        return not names or counts[frozenset(names)] >= least

    levels = trace(baskets, least / len(lists), None, examples=1000)
    assert sum(level.kept_total for level in levels) == sum(map(frequent, counts))
    for size, level in enumerate(levels, start=1):
        every = list(combinations(baskets.items, size))
        counted = [names for names in every if all(map(frequent, combinations(names, size - 1)))]
        assert (level.size, level.least_count, level.possible) == (size, least, len(every))
        assert sorted(level.kept + level.rare) == [(n, counts[frozenset(n)]) for n in counted]
        assert [frequent(names) for names, _ in level.kept + level.rare] == (
            [True] * level.kept_total + [False] * level.rare_total
        )
        assert len(set(level.skipped)) == level.skipped_total
        for names, subset in level.skipped:
            assert set(subset) < set(names)
            assert not frequent(subset)
        if size == 2:
            assert level.skipped_total == len(every) - len(counted)

    for capped, level in zip(trace(baskets, least / len(lists), 3, 2), levels[:3], strict=True):
        assert capped[:6] == level[:6]
        assert [len(shown) for shown in capped[6:]] == [min(2, total) for total in level[3:6]]


def test_a_joined_triple_is_pruned_by_its_rare_pair():
    lists = [["bun", "jam"], ["bun", "tea"], ["jam"], ["jam"], ["tea"], ["tea"]]
    triples = trace(Baskets.from_lists(lists), 0.1)[2]
    assert triples.skipped == [(("bun", "jam", "tea"), ("jam", "tea"))]
    assert (triples.kept_total, triples.rare_total) == (0, 0)


@pytest.mark.parametrize(
    "lists", [[list(range(40))], [[f"a{n}", f"b{n}"] for n in range(2500)]], ids=["long", "wide"]
)
def test_a_search_that_would_explode_is_refused(lists):
    baskets = Baskets.from_lists(map(set, lists))
    with pytest.raises(TooManyRules, match="support"):
        trace(baskets, 0)
    assert trace(baskets, 0, max_len=1)[0].kept_total == len(baskets.items)
