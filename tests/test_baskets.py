import random

import numpy as np
import pytest

from lab import Baskets, LabError


@pytest.mark.parametrize("seed", range(30))
def test_lines_in_any_order_make_the_same_baskets(seed, monkeypatch):
    monkeypatch.setattr("lab.baskets.PIECE", 16)
    rng = random.Random(seed)
    names = ["tea", "jam", "bun", "tea", "unsold"]
    lists = [rng.choices(range(4), k=rng.randint(0, 5)) for _ in range(rng.choice([1, 257, 300]))]
    lines = [(basket, code) for basket, codes in enumerate(lists) for code in codes]
    rng.shuffle(lines)
    expected = [{names[code] for code in codes} for codes in lists]
    for baskets in (
        Baskets.from_lines(*np.array(lines, dtype=int).reshape(-1, 2).T, names, len(lists)),
        Baskets.from_lists([names[code] for code in codes] for codes in lists),
    ):
        assert list(baskets) == expected
        assert baskets[-1] == expected[-1]
        assert list(baskets.items) == sorted(set().union(*expected))
        assert baskets.counts.tolist() == [sum(n in b for b in expected) for n in baskets.items]
        assert baskets.holding(["tea", "jam"]).tolist() == [{"tea", "jam"} <= b for b in expected]


def test_line_keys_pass_32_bits():
    lines = np.arange(50_000, dtype=np.int32)
    baskets = Baskets.from_lines(lines, lines, [f"i{n}" for n in range(50_000)], 50_000)
    assert (baskets[0], baskets[-1]) == ({"i0"}, {"i49999"})


def test_names_are_trimmed_and_padding_is_ignored():
    baskets = Baskets.from_lists([[" tea", "tea ", None], (float("nan"), " ", "jam"), {""}])
    assert list(baskets) == [{"tea"}, {"jam"}, set()]
    assert baskets.items == ("jam", "tea")


def test_product_numbers_become_names():
    assert list(Baskets.from_lists(np.array([[7, 12], [7, np.nan]]))) == [{"7", "12"}, {"7"}]
    assert Baskets.from_lists([[7, "7", np.int64(8)]]).items == ("7", "8")


def test_gaps_that_became_text_are_still_padding():
    rows = np.array([["tea", np.nan, None], ["Nan", "tea", " NaN"]], dtype=object).astype(str)
    assert list(Baskets.from_lists(rows)) == [{"tea"}, {"Nan", "tea"}]


@pytest.mark.parametrize("seed", range(20))
def test_baskets_of_one_size_are_no_table(seed):
    rng = random.Random(seed)
    numbers = range(rng.choice([6, 30, 500]))
    named = [f"{rng.choice(['tea', 'jam'])}{'x' * n}" for n in numbers]
    size, total = rng.randint(2, 5), rng.choice([1, 4, 300])
    for pool in (numbers, [f"i{n}" for n in numbers], named):
        lists = [sorted(rng.sample(pool, size)) for _ in range(total)]
        assert list(Baskets.from_lists(lists)) == [set(map(str, row)) for row in lists]


def test_sets_are_always_baskets():
    assert list(Baskets.from_lists(map(set, [[7, "tea"], [7, "jam"]]))) == [
        {"7", "tea"},
        {"7", "jam"},
    ]


def test_the_lists_are_left_alone():
    lists = [["tea", "tea"], ["jam"]]
    Baskets.from_lists(lists)
    assert lists == [["tea", "tea"], ["jam"]]


@pytest.mark.parametrize(
    ("lists", "message"),
    [
        ("tea", "list of lists"),
        (None, "list of lists"),
        ({"first": ["tea"]}, "list of lists"),
        ([["tea"], "jam"], "Basket 2 is a str"),
        ([["tea"], None], "Basket 2"),
        ([{"tea": 0}], "Basket 1 is a dict"),
        ([[["tea"], "jam"]], "not lists"),
        ([["tea", 2.5]], "2.5 is not an item name"),
        ([[True, False]], "True is not an item name"),
        ([[0, 1, 1], [1, 0, 0]], "rows of 0 and 1"),
        ([["yes", "no", "no"], ["no", "no", "yes"]], "rows of 0 and 1"),
        (np.array([[0, 1, 2], [1, 0, 0], [2, 0, 1]]), "quantities"),
        (np.array([[3, 0, 0], [0, 2, 1.0]]).astype(str), "quantities"),
        ([[n, None, n, 1] for n in range(2, 40)], "quantities"),
        ([[2, None, 2, 1], [None, 1, 1, None]], "quantities"),
        (np.array([[17, "tea"], [18, "jam"], [17, "bun"]], dtype=object), "column 1 .* 17"),
        ([("tea", "A-1"), ("jam", "A-1"), ("tea", "A-2")], "column 2 .* A-1"),
        ([[f"C{n * 7 % 20}", "tea"] for n in range(40)], "groupby"),
        ([[1, 10], [1, 11], [2, 10], [2, 12]], "column 1 holds"),
        ([[n // 3, n * 7 % 11] for n in range(60)], "groupby"),
    ],
)
def test_other_shapes_are_refused(lists, message):
    with pytest.raises(LabError, match=message):
        Baskets.from_lists(lists)


@pytest.mark.parametrize(("baskets", "codes"), [([2], [0]), ([0], [-1]), ([0], [1]), ([0, 1], [0])])
def test_lines_out_of_range_are_refused(baskets, codes):
    with pytest.raises(LabError, match="number"):
        Baskets.from_lines(np.array(baskets), np.array(codes), ["tea"], 2)


def test_holding_wants_a_list():
    with pytest.raises(LabError, match="list of names"):
        Baskets.from_lists([["tea"]]).holding("tea")
    assert Baskets.from_lists([[7], [8]]).holding([7]).tolist() == [True, False]


def test_a_slice_gives_a_list_of_baskets():
    baskets = Baskets.from_lists([["tea"], ["jam", "tea"], ["rice"]])
    assert baskets[1:] == [{"jam", "tea"}, {"rice"}]
