import random

import pytest

import lab
from lab.mining import count_rule
from lab.page.settings import as_link, read_link
from tests.page.asking import Page

SOCKS = {"a": ["white sneakers"], "c": ["crew socks"]}


@pytest.fixture(scope="module")
def page():
    return Page()


def test_the_class_table_opens_on_the_lesson_s_figures(page):
    rows = [row["text"] for row in page.ask("table.show")["rows"]]
    top = rows[0]
    assert top["rule"] == "white sneakers → crew socks"
    assert (top["support"], top["confidence"], top["lift"]) == ("14%", "72%", "3.0")
    assert (rows[2]["rule"], rows[2]["lift"]) == ("midi dress → leather belt", "2.9")
    assert any(row["consequent"] == "gift wrap" and row["lift"] == "1.0" for row in rows)


@pytest.mark.parametrize("order", ["up", "down"])
@pytest.mark.parametrize("sort", ["support", "confidence", "base_rate", "lift", "antecedent"])
def test_pages_hold_every_rule_once_in_order(page, sort, order):
    settings = {"confidence": 0, "sort": sort, "order": order}
    pages = page.ask("table.show", settings)["pages"]
    rows = [
        row
        for number in range(1, pages + 1)
        for row in page.ask("table.show", {**settings, "page": number})["rows"]
    ]
    values = [row.get(sort, row["text"][sort]) for row in rows]
    assert pages > 1
    assert values == sorted(values, reverse=order == "down")
    assert len({row["text"]["rule"] for row in rows}) == len(
        lab.mine(lab.simulate(), 0.03, 0, 0, 2)
    )


def test_filters_match_part_of_a_name_on_their_own_side(page):
    table = page.ask("table.show", {"if": "SNEAK", "then": "wrap"})
    assert [row["text"]["rule"] for row in table["rows"]] == ["white sneakers → gift wrap"]
    assert table["suggestions"]["if"] == ["white sneakers"]
    assert table["count"] == f"1 of {len(lab.mine(lab.simulate(), 0.03, 0, 0, 2))} rules"


@pytest.mark.parametrize(
    ("settings", "blamed"),
    [
        ({"support": 0.5}, ["support"]),
        ({"confidence": 1}, ["confidence"]),
        ({"lift": 40}, ["lift"]),
        ({"confidence": 1, "lift": 40, "support": 0.9}, ["support", "confidence", "lift"]),
        ({"if": "zebra"}, ["if"]),
    ],
)
def test_an_empty_table_blames_the_right_knob(page, settings, blamed):
    assert list(page.ask("table.show", settings)["empty"]["fix"]) == blamed


def test_the_fix_for_an_empty_table_always_fills_it(page):
    chance, emptied = random.Random(1), 0
    for _ in range(60):
        settings = {
            "support": chance.choice([0.01, 0.1, 0.3, 1]),
            "confidence": chance.choice([0, 0.6, 0.95]),
            "lift": chance.choice([0, 2, 9]),
            "if": chance.choice(["", "", "midi", "beret"]),
        }
        if empty := page.ask("table.show", settings)["empty"]:
            emptied += 1
            assert page.ask("table.show", {**settings, **empty["fix"]})["rows"], settings
    assert emptied > 20


@pytest.mark.parametrize(
    "damage",
    [{"seed": "abc"}, {"seed": -1}, {"support": 2}, {"lift": "nan"}, {"sort": "x"}, {"sed": 4}],
)
def test_a_damaged_setting_is_named_and_ignored(page, damage):
    reply = page.reply("table.show", damage)
    assert reply["damaged"] == list(damage)
    assert reply["value"] == page.ask("table.show")


def test_settings_survive_a_trip_through_a_link(page):
    settings = {"seed": 7, "support": 0.07, "concise": True, "a": ["x & y", "z"], "if": "#a=b"}
    assert read_link(page.door.bench.table, as_link(settings)) == (settings, [])


def test_each_mark_is_one_basket_in_its_true_group(page):
    breakdown = page.ask("breakdown.of_chosen", SOCKS)
    expected = [
        2 * ("white sneakers" not in basket) + ("crew socks" not in basket)
        for basket in lab.simulate()
    ]
    assert breakdown["marks"] == expected
    assert list(breakdown["groups"].values()) == [expected.count(group) for group in range(4)]


def test_the_receipts_of_a_group_belong_to_it(page):
    found = page.ask("breakdown.receipts", SOCKS, group="if-only", start=8)["receipts"]
    assert found
    for number, items in found:
        assert set(items) == lab.simulate()[number - 1]
        assert "white sneakers" in items
        assert "crew socks" not in items


def test_a_link_to_a_rule_that_cannot_be_is_damaged(page):
    reply = page.reply("breakdown.of_chosen", {"a": ["unicorn"], "c": ["gift wrap"]})
    assert (reply["value"], reply["damaged"]) == (None, ["a", "c"])


def test_the_lift_map_agrees_with_counting_and_shows_the_avoiding_pair(page):
    lift_map = page.ask("pictures.lift_map", {"support": 1})
    baskets = lab.simulate()
    for cell, _ in lift_map["cells"]:
        assert cell["lift"] == count_rule(baskets, cell["a"], cell["c"]).lift
    avoiding = " + ".join(sorted(page.door.bench.shop.story.pairs["avoid"]))
    assert f"avoidance: {avoiding}" in lift_map["summary"]


def test_a_crowded_scatter_says_so_and_keeps_the_extremes(page):
    settings = {"support": 0.004, "confidence": 0, "length": "3"}
    scatter = page.ask("pictures.scatter", {**settings, "view": "support"})
    best = page.ask("table.show", settings)["rows"][0]
    assert len(scatter["choices"]) <= 500
    assert "even spread" in scatter["summary"]
    assert max(rule["lift"] for rule in scatter["choices"]) == best["lift"]


def test_the_door_opens_only_to_listed_functions(page):
    with pytest.raises(LookupError):
        page.ask("table.suggestions", side="before")
