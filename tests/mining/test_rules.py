import gc
import math
import random
from fractions import Fraction

import pytest

from lab import Baskets, LabError
from lab.mining import Rule, count_rule, itemsets, mine
from lab.mining.measures import MEASURES
from lab.mining.rule import COUNTS
from lab.mining.table import ordering
from tests.mining import brute

SEEDS = range(25)
TOY = Rule(["a"], ["c"], 10, 20, 25, 100)


def table(seed, confidence=0, max_consequent=None):
    lists = brute.random_lists(seed)
    rules = mine(Baskets.from_lists(lists), 0, float(confidence), max_consequent=max_consequent)
    return rules, brute.mine(lists, 0, confidence, max_consequent=max_consequent)


def test_the_measures_of_the_toy_shop():
    assert [getattr(TOY, name) for name in MEASURES] == [
        0.1,
        0.5,
        0.25,
        2,
        0.05,
        1.5,
        10 / 35,
        0.45,
    ]
    assert (TOY.flipped().confidence, TOY.flipped().lift) == (0.4, 2)
    assert Rule(["a"], ["c"], 20, 20, 25, 100).conviction == math.inf


def test_a_rule_is_a_value():
    assert {TOY, TOY.flipped().flipped()} == {TOY}
    assert repr(TOY) == "<Rule {a} -> {c}: 10 of 100 baskets, confidence 0.5, lift 2>"
    with pytest.raises(AttributeError):
        TOY.count = 3


def test_count_rule_agrees_with_the_miner_and_allows_unbought_names():
    baskets = Baskets.from_lists(brute.random_lists(5))
    for rule in mine(baskets, 0, 0, max_consequent=None):
        assert count_rule(baskets, rule.antecedent, rule.consequent) == rule
    unbought = count_rule(baskets, ["caviar"], ["tea"])
    for rule in (unbought, unbought.flipped()):
        assert (rule.count, rule.confidence, rule.lift) == (0, 0, 0)
    with pytest.raises(LabError, match=r"\['tea'\]"):
        count_rule(baskets, "tea", ["oat"])


def test_indexes_like_a_list():
    rules, expected = table(5)
    assert len(expected) > 64
    for index in (0, 40, -1, -len(expected), slice(3, 50, 7), slice(None, None, -1), slice(9, 2)):
        assert table(5)[0][index] == rules[index] == expected[index]
    with pytest.raises(IndexError):
        rules[len(expected)]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_way_of_reading_has_one_order(seed):
    rng, expected = random.Random(seed), table(seed)[1]
    for name in (*COUNTS, *MEASURES):
        assert table(seed)[0].column(name).tolist() == [getattr(rule, name) for rule in expected]
    picks = [rng.randrange(-len(expected), len(expected)) for _ in expected[:5]]
    assert table(seed)[0].at(picks) == [expected[pick] for pick in picks]
    assert list(table(seed)[0].part(2, 9)) == expected[2:9]
    assert table(seed)[0].sides("consequent", sorted) == [sorted(r.consequent) for r in expected]
    mask = [rng.random() < 0.5 for _ in expected]
    chosen = table(seed)[0].where(mask)
    assert list(chosen) == [rule for rule, marked in zip(expected, mask, strict=True) if marked]
    assert chosen.page("lift", True, 0, len(chosen)) == list(chosen)
    assert chosen.names() == sorted(
        {n for rule in chosen for n in rule.antecedent | rule.consequent}
    )


def test_what_needs_no_order_sorts_nothing(monkeypatch):
    rules, expected = table(5)
    monkeypatch.setattr("lab.mining.table.listing.ranked", None)
    figures = zip(rules.unordered("count"), rules.unordered("lift"), strict=True)
    assert sorted(figures) == sorted((rule.count, rule.lift) for rule in expected)
    middling, dots = rules.between("count", 2, 4), rules.spread(9, extremes=["lift"])
    monkeypatch.undo()
    assert list(middling) == [rule for rule in expected if 2 <= rule.count <= 4]
    assert 7 <= len(dots) <= 9
    assert {expected[0].lift, expected[-1].lift} <= {rule.lift for rule in dots}


@pytest.mark.parametrize("seed", SEEDS)
def test_pages_and_positions_match_a_full_sort(seed, monkeypatch):
    monkeypatch.setattr(ordering, "FEW_ROWS", 2)
    rng = random.Random(seed)
    rules, best_first = table(seed)
    for sort in ("antecedent", "consequent", *COUNTS, *MEASURES):
        value = brute.spelled if sort in ("antecedent", "consequent") else float
        descending = rng.random() < 0.5
        expected = sorted(best_first, key=lambda r: value(getattr(r, sort)), reverse=descending)
        start = rng.randint(0, len(expected))
        stop = start + rng.choice([0, 1, 5, 30])
        assert rules.page(sort, descending, start, stop) == expected[start:stop]
        if start < len(expected):
            assert rules.position(expected[start], sort, descending) == start
    assert rules.position(TOY, "lift", True) is None


@pytest.mark.parametrize("seed", SEEDS)
def test_having_wants_any_of_the_names(seed):
    rules, expected = table(seed)
    ifs, thens = {"tea", "jam", "caviar"}, {"bun", "oat", "Rice"}
    assert list(rules.having(ifs)) == [r for r in expected if r.antecedent & ifs]
    both = [r for r in expected if r.antecedent & ifs and r.consequent & thens]
    assert list(rules.having(ifs, thens)) == both
    assert len(rules.having()) == len(expected)


@pytest.mark.parametrize("seed", range(60))
def test_without_redundant_matches_its_definition(seed):
    rules, expected = table(seed, Fraction(seed % 4, 4), [1, 2, None][seed % 3])
    confidences = {rule[:2]: brute.confidence(rule) for rule in expected}
    assert list(rules.without_redundant()) == [
        rule
        for rule in expected
        if all(
            confidences.get((part, rule.consequent), 0) < confidences[rule[:2]]
            for part in brute.subsets(rule.antecedent)[:-1]
        )
    ]


def test_mistakes_are_explained():
    rules, _ = table(5)
    with pytest.raises(LabError, match=r"no column 'lfit'.*lift"):
        rules.page("lfit", True, 0, 5)
    for mask in ([True], range(len(rules))):
        with pytest.raises(LabError, match="for each of"):
            rules.where(mask)


def test_making_rules_leaves_the_garbage_collector_as_it_was():
    rules = mine(Baskets.from_lists([["tea", "jam"]]))
    for switch in (gc.disable, gc.enable):
        switch()
        assert len(list(rules)) == 2
        assert gc.isenabled() == (switch is gc.enable)


def test_a_notebook_shows_a_few_rows_and_names_stay_text():
    names = ["<img src=x onerror=go()>", "A&B", "y" * 5000, "tea", "jam"]
    for table in (mine([names]), itemsets([names])):
        html = table._repr_html_()
        assert f"{len(table)} {table.NOUN}s from 1 basket: the first 10" in html
        assert html.count("<tr>") == 11
        assert "&lt;img src=x onerror=go()&gt;" in html
        assert "A&amp;B" in html
        assert "<img" not in html
        assert len(html) < 5000


@pytest.mark.parametrize("seed", range(15))
def test_asking_for_items_on_either_side(seed):
    lists, rng = [*map(set, brute.random_lists(seed)), {"tea", "oat"}], random.Random(seed)
    names = sorted(set().union(*lists))
    ifs, thens = rng.choice([None, rng.sample(names, 2)]), rng.sample(names, 1)
    found = mine(lists, 0, 0, max_consequent=2, antecedent=ifs, consequent=thens)
    assert list(found) == [
        rule
        for rule in brute.mine(lists, 0, 0, max_consequent=2)
        if rule.antecedent & {*(ifs or names)} and rule.consequent & {*thens}
    ]
    with pytest.raises(LabError, match=r"consequent 'TEA'.+Did you mean 'tea'"):
        mine(lists, consequent=["TEA"])
