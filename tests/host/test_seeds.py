import pytest

from lab import LabError, mine, simulate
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


def test_a_hopeless_search_shows_progress_and_says_why():
    told = []
    with pytest.raises(LabError, match="5,000 times, the headline pair's lift does not round to 9"):
        find_class_seed(MANGO, {"headline": {"lift": 9}}, tries=5000, progress=told.append)
    assert told == [5000]


def test_an_unknown_role_is_refused():
    with pytest.raises(LabError, match="The roles are headline"):
        Audition(MANGO, {"best": {"lift": 3}})
