from itertools import count
from types import SimpleNamespace

import pytest

from lab import LabError, mine, simulate
from lab.host import seeds
from lab.host.seeds import Audition, find_class_seed
from tests.shop.shops import BAKERY, MANGO, planted, products

FIGURES = {"headline": {"support": 0.14, "confidence": 0.72, "lift": 3.0}, "second": {"lift": 2.9}}


def test_the_search_accepts_mango_lanes_seed_and_not_its_neighbours():
    assert find_class_seed(MANGO, FIGURES, start=MANGO.class_seed - 500) == MANGO.class_seed


def test_the_bakerys_seed_is_the_first_that_shows_its_story():
    assert find_class_seed(BAKERY) == BAKERY.class_seed
    baskets = simulate(shop=BAKERY)
    assert products(mine(baskets, 0.03, 0.3, max_len=2)[0]) == ("scone", "clotted cream")
    assert mine(baskets, 0.006, 0.3, max_len=2)[0].count in (3, 4)


def test_a_figure_can_be_asked_for():
    seed = find_class_seed(MANGO, {"causal": {"lift": 2.0}})
    assert round(planted(simulate(seed), "causal").lift, 1) == 2


def test_a_hopeless_search_shows_progress_and_says_why(monkeypatch):
    told = []
    monkeypatch.setattr(seeds, "time", SimpleNamespace(monotonic=count().__next__))
    with pytest.raises(
        LabError, match=r"from seed 7\.\s+7 times, the headline pair's lift does not round to 9"
    ):
        find_class_seed(MANGO, {"headline": {"lift": 9}}, progress=told.append, seconds=7)
    assert told == [2, 4, 6]


def test_a_shop_that_no_seed_could_suit_is_told_why():
    with pytest.raises(LabError, match=r"class\.min_support: 0.3 hides"):
        find_class_seed(MANGO._replace(min_support=0.3), tries=10)


def test_an_unknown_role_is_refused():
    with pytest.raises(LabError, match="The roles are headline"):
        Audition(MANGO, {"best": {"lift": 3}})
