"""What the page is sent about a small table."""

import random

import pytest

import lab
from tests.page.asking import Page
from tests.textbook.test_algorithms import HAN

END = 99_999
BOOK = {"rows": "\n".join(", ".join(f"I{item}" for item in row) for row in HAN)}


@pytest.fixture(scope="module")
def page():
    return Page()


def film(page, ask, settings):
    last = page.ask(ask, settings)["last"]
    return [page.ask(ask, {**settings, "frame": frame}) for frame in range(last + 1)]


def test_the_book_s_example_is_joined_pruned_and_counted_in_order(page):
    frames = film(page, "textbook.show_levels", BOOK)
    assert [len(table["rows"]) for table in frames[-1]["tables"]] == [5, 6, 2]
    captions = [frame["caption"] for frame in frames]
    assert sum(text.startswith("Prune") for text in captions) == 4 + 1
    assert "Prune {I1, I3, I5} without counting it: its subset {I3, I5} is not in L₂." in captions
    joining = next(frame for frame in frames if frame["caption"].endswith("make {I1, I3, I5}."))
    parents = [row["name"] for row in joining["tables"][0]["rows"] if row["look"] == "parent"]
    assert parents == ["{I1, I3}", "{I1, I5}"]
    counting = next(frame for frame in frames if frame["caption"].startswith("{I1, I2, I5} is in"))
    assert [one["label"] for one in counting["transactions"] if one["look"] == "holds"] == [
        "T1",
        "T8",
    ]


@pytest.mark.parametrize(("share", "count"), [(0.22, 2), (2 / 9, 2), (0.23, 3), (0, 1), (1, 9)])
def test_a_share_rounds_up_to_a_count(page, share, count):
    assert (
        page.ask("textbook.show_lattice", {**BOOK, "min_share": share})["floor"]["count"] == count
    )


@pytest.mark.parametrize("seed", range(12))
def test_every_picture_of_a_random_table_agrees_with_the_miner(page, seed):
    chance = random.Random(seed)
    names = "abcdefgh"[: 1 + seed % 8]
    lists = [chance.sample(names, chance.randint(1, min(4, len(names)))) for _ in range(seed + 1)]
    settings = {"rows": "\n".join(",".join(row) + "," for row in lists), "min_count": 1 + seed % 3}

    def mined(kind):
        sets = lab.itemsets(lab.Baskets.from_lists(lists), min_count=1 + seed % 3, kind=kind)
        return {"{" + ", ".join(sorted(one.items)) + "}": str(one.count) for one in sets}

    levels = film(page, "textbook.show_levels", settings)[-1]["tables"]
    assert {row["name"]: row["count"] for one in levels for row in one["rows"]} == mined("frequent")

    *growing, result, work = film(page, "textbook.show_trees", settings)
    found = [one.split(": ") for row in result["picture"]["patterns"] for one in row["found"]]
    assert dict(found) == mined("frequent")
    assert work["picture"]["work"][-1][1:] == [len(found)] * 2
    grown = growing[len(lists) + 1]["picture"]["tree"]
    for item, total, _ in grown["header"]:
        assert sum(node["count"] for node in grown["nodes"] if node["item"] == item) == total

    lattice = page.ask("textbook.show_lattice", settings)
    sets = [one for column in lattice["columns"] for one in column]
    assert len(sets) == (2 ** len(set().union(*lists)) - 1 if lattice["drawn"] else len(found))
    for kind, standings in {"closed": {"closed", "maximal"}, "maximal": {"maximal"}}.items():
        assert {one["name"] for one in sets if one["standing"] in standings} == {*mined(kind)}
    for column in lattice["columns"]:  # the border crosses each column once
        frequent = [one["name"] in dict(found) for one in column]
        assert frequent == sorted(frequent, reverse=True)
    for one in sets:
        chosen = {**settings, "set": one["items"]}
        assert one["name"] in page.ask("textbook.show_lattice", chosen)["caption"]
        splits = page.ask("textbook.show_splits", {**chosen, "frame": 2})
        assert bool(splits["rows"]) == any("," in name for name, _ in found)


def test_a_confidence_never_rounds_to_the_wrong_side_of_its_floor(page):
    rows = page.ask("textbook.show_splits", {"rows": "a,b\na,b\na", "strong": 0.67})["rows"]
    assert [(row["confidence"], row["verdict"]) for row in rows] == [
        ("100%", "strong"),
        ("66.67%", "weak"),
    ]


def test_the_largest_table_is_shown_whole(page):
    settings = {"rows": "a b c d e f g h i j k l\n" * 30, "frame": END}
    assert (
        sum(len(one["rows"]) for one in page.ask("textbook.show_levels", settings)["tables"])
        == 4095
    )
    assert "4,095 itemsets" in page.ask("textbook.show_trees", settings)["caption"]


def test_the_sheet_prints_the_tables_that_students_are_dealt(page):
    sheet = page.ask("textbook.exercise_sheet", {"exercise": 40, "exercises": 3})
    assert [one["number"] for one in sheet] == [40, 41, 42]
    dealt = page.ask("textbook.show_exercise", {"exercise": 41})
    assert sheet[1]["transactions"] == dealt["transactions"]
    assert all(any(row["count"] == "pruned" for row in one["tables"][4]["rows"]) for one in sheet)


def test_a_big_file_is_summarised_and_stops_where_plain_python_would_crawl():
    chance = random.Random(1)
    lists = [chance.sample(range(1000), 12) for _ in range(300)]
    page = Page().holding([[f"item {n}" for n in row] for row in lists])
    run = page.ask("apriori.run", {"data": "own", "support": 0.025})
    assert not run["whole"]
    assert run["frames"][-1]["caption"].startswith("No bigger set")
    assert max(len(sets) for level in run["levels"] for sets in level["sets"].values()) == 8
    cut_short = page.ask("apriori.run", {"data": "own", "support": 0.001})
    assert "Raise min support" in cut_short["frames"][-1]["caption"]


def test_the_itemset_table_sorts_pages_filters_and_exports(page):
    every = lab.itemsets(lab.simulate(), 0.03)
    shown = page.ask("itemsets.show", {"length": "any", "sets_by": "size"})
    assert shown["count"] == f"{len(every)} frequent itemsets"
    assert shown["rows"][0]["size"] == max(len(one.items) for one in every)
    assert shown["bars"][0]["support"] == every[0].support
    settings = {"length": "any", "kind": "maximal", "if": "crew socks"}
    rows = page.ask("itemsets.show", settings)["rows"]
    assert {(row["kind"], "crew socks" in row["items"]) for row in rows} == {
        ("closed, maximal", True)
    }
    assert len(page.ask("itemsets.as_csv", settings)["text"].splitlines()) == 1 + len(rows)


def test_rare_items_do_not_count_towards_the_limit(page):
    rows = (
        "100 f a c d g i m p\n200 a b c f l m o\n300 b f h j o\n400 b c k s p\n500 a f c e l p m n"
    )
    result = page.ask("textbook.show_trees", {"rows": rows, "min_count": 3, "frame": END})
    assert "the same 18 itemsets" in result["caption"]
    assert page.ask("textbook.show_lattice", {"rows": rows})["totals"]["never"] > 100_000
    refusal = page.reply("textbook.show_levels", {"rows": rows, "min_count": 1})["error"]
    assert (refusal["field"], "17 items are frequent" in refusal["message"]) == ("min_count", True)


def test_the_share_that_is_shown_gives_back_its_count(page):
    for total, count in [(3, 2), (9, 2), (7, 7), (30, 29), (8, 2)]:
        rows = {"rows": "a,b\n" * total}
        share = page.ask("textbook.show_levels", {**rows, "min_count": count})["floor"]["share"]
        assert (
            page.ask("textbook.show_levels", {**rows, "min_share": share})["floor"]["count"]
            == count
        )


def test_numbered_items_keep_their_names_in_the_lattice(page):
    lattice = page.ask("textbook.show_lattice", BOOK)
    assert ([column[0]["short"] for column in lattice["columns"][:3]], lattice["key"]) == (
        ["I2", "I1,2", "I1,2,3"],
        [],
    )
