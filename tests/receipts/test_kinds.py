"""Every kind of file gives the baskets that were written into it, however it was saved."""

import csv

import pytest

from tests.receipts.kinds import TABLES, TEXTS
from tests.receipts.shop import BASKETS, bag, drawn, found, reading, workbook, written

SAVED = {
    "semicolons": lambda table: written(table, ";"),
    "tabs in UTF-16": lambda table: written(table, "\t").encode("utf-16"),
    "all quoted": lambda table: written(table, quoting=csv.QUOTE_ALL),
    "Windows": lambda table: written(table).replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": lambda table: written(table).replace("\n", "\r"),
    "no last line end": lambda table: written(table).rstrip("\n"),
    "sep line": lambda table: "sep=;\n" + written(table, ";"),
    "title": lambda table: written([["Sales in March"], [], *table]),
    "comments": lambda table: "# Exported: 2024-04-01\n# by the till\n" + written(table),
    "code fence": lambda table: f"```csv\n{written(table)}```\n",
    "total": lambda table: written([*table, ["Total", 123]]),
    "blank rows below": lambda table: written([*table, ["", "", ""], []]),
    "workbook": lambda table: workbook(
        {"Sales": [[str(v) if isinstance(v, list) else v for v in row] for row in table]}
    ),
}


@pytest.mark.parametrize("kind", TABLES)
def test_table_is_recognised_whatever_its_baskets(kind):
    layout, write = TABLES[kind]
    for seed, count in enumerate([30, 12, 20, 60, 150]):
        baskets = drawn(seed, count)
        result = reading(write(baskets))
        assert bag(result.baskets) == bag(baskets), seed
        assert result.choices["layout"] == layout


@pytest.mark.parametrize("kind", TABLES)
def test_table_reads_the_same_however_it_is_saved(kind):
    table = TABLES[kind][1](BASKETS)
    for way, save in SAVED.items():
        assert found(save(table)) == bag(BASKETS), way


@pytest.mark.parametrize("kind", TEXTS)
def test_text_is_recognised_whatever_its_baskets(kind):
    for seed, count in enumerate([30, 12, 60]):
        baskets = drawn(seed, count)
        assert found(TEXTS[kind](baskets)) == bag(baskets), seed


@pytest.mark.parametrize("kind", [*TABLES, *TEXTS])
def test_the_choices_as_understood_read_the_same_again(kind):
    content = TABLES[kind][1](BASKETS) if kind in TABLES else TEXTS[kind](BASKETS)
    first = reading(content)
    again = reading(content, **first.choices)
    assert list(again.baskets) == list(first.baskets)
    assert again.choices == first.choices
