"""What holds for every request: its arguments are checked, and it says what it depends on."""

import random

import pytest

from lab.mining.measures import MEASURES
from lab.page.settings import ARGUMENTS
from tests.page.asking import Page

SOCKS = {"a": ["white sneakers"], "c": ["crew socks"]}
REQUESTS = {
    "table.show": {},
    "table.find_chosen": {},
    "table.caption": {},
    "breakdown.of_chosen": {},
    "breakdown.of_named": {"opening": "top"},
    "breakdown.of_toy": {},
    "breakdown.of_homework": {},
    "breakdown.receipts": {"group": "all", "start": 8},
    "pictures.scatter": {},
    "pictures.lift_map": {},
    "apriori.run": {},
    "actions.advise": {"opening": "top"},
    "shelf.experiment": {"opening": "causal"},
    "shelf.reveal": {},
    "periods.show": {},
    "luck.show": {"guided": False},
    "cell.opening": {},
    "lesson.facts": {"names": ["top.lift", "hand.lift", "picked.rule"]},
}
VALUES = {
    "seed": [1, 2],
    "draw": [1, 2],
    "support": [0.05, 0.1],
    "confidence": [0.1, 0.6],
    "lift": [1.2],
    "length": ["3"],
    "if": ["midi"],
    "sort": ["support"],
    "view": ["support"],
    "page": [2],
    "evidence": [True],
    "measures": [True],
    "flip": [True],
    "both": [5],
    "discount": [0.1],
    "then_price": [99],
    "run": [1],
    "arm": ["100"],
}


@pytest.mark.parametrize("name", REQUESTS)
def test_a_reply_depends_only_on_the_settings_that_it_says_it_uses(name):
    rng, page, other_page = random.Random(name), Page(), Page()

    def some_settings():
        chosen = {key: rng.choice([None, *values]) for key, values in VALUES.items()}
        return chosen | {"arm": "100"} | rng.choice([SOCKS, dict.fromkeys(SOCKS)])

    for _ in range(3):
        settings = some_settings()
        reply = page.reply(name, settings, **REQUESTS[name])
        others = some_settings() | {key: settings.get(key) for key in reply["uses"]}
        assert other_page.reply(name, others, **REQUESTS[name]) == reply
        assert "value" in reply


def test_a_reply_does_not_depend_on_what_it_never_read():
    assert Page().reply("pictures.lift_map", {"support": 0.5})["uses"] == ["data", "seed"]
    assert Page().reply("lesson.facts", names=["top.lift"])["uses"] == ["data", "seed"]


def test_one_request_s_pick_never_reaches_the_next():
    page, names = Page(), ["picked.rule"]
    plain = page.ask("lesson.facts", names=names)
    assert page.ask("lesson.facts", names=names, picked=SOCKS) != plain
    assert page.ask("lesson.facts", names=names) == plain


def test_a_link_names_one_reading_of_a_file_and_gets_no_other():
    page = Page().holding([["tea", "jam"]])
    assert page.reply("table.show", {"data": "own", "file": "2"})["error"]["code"] == "no-file"


@pytest.mark.parametrize("name", [name for name in ARGUMENTS if ARGUMENTS[name].kind != "record"])
def test_a_bad_argument_is_refused_by_name(name):
    for value in (None, -1, {"a": 1}, [1], 1.5):
        error = Page().reply("table.show", **{name: value})["error"]
        assert (error["code"], error["field"]) == ("input", name)


def test_a_refusal_names_the_knob_in_the_page_s_own_words():
    page = Page().holding([[f"item {n}" for n in range(60)]])
    error = page.reply("table.show", {"data": "own", "length": "any"})["error"]
    assert (error["code"], error["field"]) == ("too-many", "support")
    assert "limit the rule length to" in error["message"]


def test_rules_too_long_to_shuffle_name_the_knob():
    page = Page().holding([list("abcdefghijk")] * 2 + [["z"]])
    settings = {"data": "own", "length": "any", "shuffled": True, "a": list("abcdefghij"), "c": "k"}
    error = page.reply("luck.show", settings, guided=False)["error"]
    assert (error["field"], "shorter rule length" in error["message"]) == ("length", True)


def test_every_measure_is_a_column_and_a_sort_order():
    page = Page()
    for name in MEASURES:
        table = page.ask("table.show", {"measures": True, "sort": name})
        assert [heading["name"] for heading in table["headings"]][2:] == list(MEASURES)
        assert table["sort"] == name
    best = page.ask("table.show", {"measures": True})["rows"][0]
    both, only_if, only_then, _ = page.ask("breakdown.of_chosen", SOCKS)["groups"].values()
    assert best["more"][2] == f"{both / (both + only_if + only_then):.2f}"


def test_the_chosen_rule_is_found_on_its_page_or_brought_back():
    page = Page()
    settings = {"confidence": 0, "order": "up", **SOCKS}
    found = page.ask("table.find_chosen", settings)
    assert found["page"] > 1
    rows = page.ask("table.show", settings | {"page": found["page"]})["rows"]
    assert SOCKS in [{"a": row["a"], "c": row["c"]} for row in rows]
    for knobs in ({"support": 0.3, "lift": 5}, {"then": "belt"}):
        hidden = page.ask("table.find_chosen", knobs | SOCKS)["hidden"]
        assert ("min support 30% and min lift 5" in hidden["text"]) == ("lift" in knobs)
        assert page.ask("table.find_chosen", knobs | SOCKS | hidden["fix"])["page"] == 1
