"""Data frames in and out, and the example notebook."""

import ast
import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

import lab
from lab.receipts import Ambiguous
from tests.mining import brute

ROOT = Path(__file__).parents[2]
LISTS = [["jam", "tea"], ["tea"], ["bun", "jam", "tea"], ["bun"], ["jam", "thé, vert"], ["tea"]]
LONG = pd.DataFrame(
    [(1001 + n, item) for n, basket in enumerate(LISTS) for item in basket],
    columns=["order", "item"],
)
COUNTS = pd.crosstab(LONG["order"], LONG["item"])
RETURNED = pd.DataFrame({"order": [1001], "item": ["rice"], "qty": [-1]})
SHAPES = {
    "long": LONG,
    "dated": LONG.assign(date=pd.to_datetime(LONG["order"], unit="D")).drop(columns="order"),
    "categories": LONG.astype("category"),
    "orders in the index": LONG.set_index("order"),
    "both in the index": LONG.assign(qty=2).set_index(["order", "item"]),
    "a return": pd.concat([LONG.assign(qty=1), RETURNED]),
    "gaps": pd.concat([LONG, pd.DataFrame({"order": [np.nan, 1002], "item": ["rice", None]})]),
    "nullable": pd.concat([LONG, pd.DataFrame({"order": [1002]})]).convert_dtypes(),
    "true and false": COUNTS > 0,
    "ones": COUNTS,
    "sparse": (COUNTS > 0).astype(pd.SparseDtype(bool, False)),
    "ones beside an id": COUNTS.reset_index(),
    "pivot": LONG.assign(qty=3).pivot_table(["qty"], "order", "item"),
    "lists in a column": LONG.groupby("order").agg(list).reset_index(),
    "sets in a column": pd.DataFrame({"items": map(frozenset, LISTS)}),
    "padded rows": pd.DataFrame([[*row, None, None][:3] for row in LISTS]),
    "a series of lists": pd.Series(LISTS),
    "lists": LISTS,
    "polars long": pl.DataFrame(LONG.to_dict("list")),
    "polars one-hot": pl.DataFrame((COUNTS > 0).to_dict("list")),
    "polars nulls": pl.DataFrame((COUNTS > 0).replace(False, None).to_dict("list")),
    "polars lists": pl.DataFrame({"order": range(6), "items": LISTS}),
    "polars series": pl.Series(LISTS),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_rules(shape):
    assert list(lab.mine(SHAPES[shape], 0, 0)) == brute.mine(LISTS, 0, 0)


@pytest.mark.parametrize("dtype", [bool, int, float])
@pytest.mark.parametrize(
    "names",
    [
        ["ticket", "dish", "date", "card", "total", "name", "void", "email", "status"],
        [0, 1, 2, 3],
        [10, 2044],
        ["item1", "item2", "item3"],
    ],
)
def test_in_a_frame_of_marks_every_column_is_an_item_and_every_row_a_basket(names, dtype):
    for seed in range(12):
        marks = np.random.default_rng(seed).random((2 + seed, len(names))) < 0.5
        marks[0, 0] = True
        baskets = lab.Baskets.from_frame(pd.DataFrame(marks.astype(dtype), columns=names))
        assert list(baskets) == [set(np.array(names, str)[row].tolist()) for row in marks]


@pytest.mark.parametrize(
    "name", ["shopify-orders", "etsy-order-items", "voided-line", "onehot-sum-row"]
)
def test_a_frame_reads_as_its_file_does(name):
    path = ROOT / f"tests/receipts/awkward/{name}.csv"
    for frame in (pd.read_csv(path), pl.read_csv(path)):
        assert list(lab.Baskets.from_frame(frame)) == list(lab.read_baskets(path))


def test_a_doubt_is_a_question_that_a_choice_answers():
    frame = pd.read_csv(io.StringIO("order,a,b\n1,tea,red\n1,jam,blue\n2,tea,blue\n2,bun,red"))
    with pytest.raises(Ambiguous, match=r"(?s)item_column='a'.*from_frame"):
        lab.mine(frame)
    baskets = lab.Baskets.from_frame(frame, item_column="a", leave_out="bun")
    assert list(baskets) == [{"tea", "jam"}, {"tea"}]


@pytest.mark.parametrize(
    ("frame", "choices", "message"),
    [
        (LONG[:0], {}, "empty"),
        (pl.DataFrame(), {}, "empty"),
        (pl.LazyFrame({"tea": [1]}), {}, "collect"),
        (LISTS, {}, "from_lists"),
        (LONG["item"], {}, "not Series"),
        (LONG, {"delimiter": ","}, "no delimiter"),
        (LONG, {"item_column": "product"}, "no column “product”"),
    ],
)
def test_refusals(frame, choices, message):
    with pytest.raises(lab.LabError, match=message):
        lab.Baskets.from_frame(frame, **choices)


def test_a_frame_keeps_the_order_and_its_columns_even_when_empty():
    rules = lab.mine(LISTS, 0, 0)
    frame, empty = rules.to_pandas(), lab.mine(LISTS, 1).to_pandas()
    rows = zip(frame.antecedents, frame.consequents, frame.lift, strict=True)
    assert list(rows) == [(rule.antecedent, rule.consequent, rule.lift) for rule in rules]
    assert empty.empty
    assert empty.dtypes.equals(frame.dtypes)


def test_mining_lists_imports_no_frame_code():
    code = "import lab, sys; lab.mine([['tea', 'jam']])[0]; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "lab.mining.rules" in loaded
    assert not {"pandas", "polars", "lab.receipts", "lab.mining.table.notebook"} & {*loaded}


def test_the_example_notebook_runs_and_every_cell_shows_a_table():
    cells = json.loads((ROOT / "examples/first-rules.ipynb").read_text(encoding="utf-8"))["cells"]
    names = {}
    for source in ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"):
        *steps, last = map(ast.unparse, ast.parse(source).body)
        exec("\n".join(steps), names)
        shown = eval(last, names)
        assert len(shown) > 0
        assert "<table" in shown._repr_html_()
    assert list(names["rules"]) == list(lab.mine(lab.simulate()))


def test_every_column_of_marks_is_an_item_whatever_its_name():
    names = ["None", "NA", "?", "-1", "nan", "Tea", "tea", "2.0"]
    frame = pd.DataFrame(np.tri(len(names), dtype=bool), columns=names)
    assert lab.Baskets.from_frame(frame).items == tuple(sorted(names))


def test_dummies_of_a_long_frame_are_gathered_by_their_order():
    by_index = pd.get_dummies(LONG.set_index("order")["item"])
    by_column = pd.get_dummies(LONG, columns=["item"], prefix="", prefix_sep="")
    for frame in (by_index, by_column):
        assert list(lab.Baskets.from_frame(frame)) == list(map(frozenset, LISTS))
    numbered = pd.get_dummies(pd.Series([1, 2, 1], pd.Index([7, 7, 8], name="order")))
    assert list(lab.Baskets.from_frame(numbered)) == [{"1", "2"}, {"1"}]
