import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from lab import Baskets, LabError, mine, simulate
from lab.mining import count_rule, luck
from lab.mining.luck import Luck
from lab.mining.shuffling import deal, shuffles
from tests.shop.shops import planted

BASKETS = simulate()
LUCK = Luck(BASKETS).finish()


def test_a_shuffle_keeps_every_items_popularity():
    chooser = random.Random(1)
    for seed in range(40):
        rates = {name: chooser.choice([0.05, 0.5, 0.9, 1]) for name in "abcdef"}
        rows = range(chooser.randint(1, 40))
        baskets = Baskets.from_lists(
            [[x for x in rates if chooser.random() < rates[x]] for _ in rows]
        )
        for shuffle in shuffles(baskets, np.arange(len(baskets.items)), 3, seed):
            assert (len(shuffle), shuffle.items) == (len(baskets), baskets.items)
            assert shuffle.counts.tolist() == baskets.counts.tolist()


@pytest.mark.parametrize("count", [2, 3, 4])
def test_every_choice_of_baskets_is_equally_likely(count):
    dealt = deal(np.full(9000, count), 6, 1, "test").reshape(-1, count)
    seen = Counter(map(tuple, dealt.tolist()))
    assert set(seen) == set(combinations(range(6), count))
    assert all(times == pytest.approx(9000 / len(seen), rel=0.17) for times in seen.values())


def test_the_funnel_matches_brute_force():
    baskets = simulate(4, 60)
    found = Luck(baskets, shuffles=20, seed=9).finish()
    extremes = []
    for shuffle in shuffles(baskets, np.flatnonzero(baskets.counts >= 3), 20, 9):
        rules = [count_rule(shuffle, [a], [c]) for a, c in combinations(shuffle.items, 2)]
        extremes.append([[1, *(r.lift for r in rules if r.count >= n)] for n in found.counts])
    for step, reach in enumerate(found.funnel()):
        lows, highs = (sorted(pick(row[step]) for row in extremes) for pick in (min, max))
        assert reach[1:] == (lows[1], highs[10], highs[18])


def test_the_thin_rule_is_inside_the_funnel_and_the_headline_far_outside():
    thin, headline = mine(BASKETS, 0.006, 0.3, max_len=2)[0], planted(BASKETS, "headline")
    assert thin.lift > headline.lift
    assert LUCK.standing(thin).inside
    assert LUCK.standing(headline) == (0, 200, False)
    assert not LUCK.standing(planted(BASKETS, "avoid")).inside
    funnel = LUCK.funnel()
    assert funnel[0].baskets == 3
    assert thin.lift < funnel[0].high
    assert next(reach.high for reach in funnel if reach.baskets >= 60) < 1.3


def test_luck_reaches_further_with_longer_rules():
    triple = mine(BASKETS, 0.006, 0.3, max_len=3)[0]
    with pytest.raises(LabError, match="max_len=3"):
        LUCK.standing(triple)
    longer = Luck(BASKETS, max_len=3, shuffles=40).finish()
    assert longer.funnel()[0].typical > 1.5 * LUCK.funnel()[0].typical


def test_batches_report_progress_and_give_the_same_funnel():
    again = Luck(BASKETS)
    assert again.funnel() == []
    again.run()
    assert 0 < again.done < again.planned == 200
    assert again.funnel() != LUCK.funnel()
    again.finish().run()
    assert (again.done, again.funnel()) == (200, LUCK.funnel())


@pytest.mark.parametrize("lists", [[["tea"]], [[], []], [["tea", "jam"]] * 3, [["a"]] * 5])
def test_baskets_with_no_room_for_luck_give_a_flat_funnel(lists):
    funnel = Luck(Baskets.from_lists(lists), shuffles=3).finish().funnel()
    assert {reach[1:] for reach in funnel} == {(1, 1, 1)}


def test_work_is_bounded(monkeypatch):
    monkeypatch.setattr(luck, "LINES_IN_ALL", 1000)
    assert Luck(BASKETS).planned == luck.FEWEST_SHUFFLES
    monkeypatch.setattr(luck, "MAX_LINES", 1000)
    with pytest.raises(LabError, match="Raise min support"):
        Luck(BASKETS)


def test_a_rule_under_the_funnels_floor_is_not_judged():
    with pytest.raises(LabError, match="lower min support"):
        LUCK.standing(count_rule(BASKETS, ["beret"], ["no such thing"]))
