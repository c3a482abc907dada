"""The frequent itemsets behind the rules, a page at a time, and how often each item is bought."""

from typing import TypedDict

from lab.export import itemsets_csv
from lab.lesson import words
from lab.mining.itemset import Itemsets
from lab.page.rows import SavedFile
from lab.page.view import View, limit
from lab.page.views.export import check_rows
from lab.page.views.table import PAGE_SIZE, paged
from lab.wording import counted

__all__ = ["as_csv", "show"]

BARS = 30


class ItemsetRow(TypedDict):
    items: str
    size: int
    count: str
    support: str
    kind: str


class Bar(TypedDict):
    item: str
    support: float
    text: str
    frequent: bool


class ItemsetTable(TypedDict):
    rows: list[ItemsetRow]
    count: str
    page: int
    pages: int
    sort: str
    order: str
    bars: list[Bar]
    bars_title: str
    floor: float


def listed(view: View) -> Itemsets:
    sets = view.dataset.miner.itemsets(
        view["support"], None, limit(view["length"]), view["kind"], view.bench.progress
    )
    for side in ("if", "then"):
        if (names := view.matching(side)) is not None:
            sets = sets.having(names)
    return sets


def commonest_items(view: View) -> list[Bar]:
    baskets = view.baskets
    codes = (-baskets.counts).argsort(kind="stable")[:BARS].tolist()
    shares = {baskets.items[code]: int(baskets.counts[code]) / len(baskets) for code in codes}
    floor = view["support"]
    return [
        {"item": item, "support": share, "text": words.percent(share), "frequent": share >= floor}
        for item, share in shares.items()
    ]


def show(view: View) -> ItemsetTable:
    sets, items = listed(view), len(view.baskets.items)
    page, pages, start = paged(len(sets), view["sets_page"])
    which = view["sets_by"], view["sets_order"] == "down", start, start + PAGE_SIZE
    length = "" if view["length"] == "any" else f" of up to {view['length']} items"
    return {
        "rows": [
            {
                "items": ", ".join(sorted(one.items)),
                "size": len(one.items),
                "count": f"{one.count:,}",
                "support": words.percent(one.support),
                "kind": "closed, maximal" if maximal else "closed" if closed else "",
            }
            for one, (closed, maximal) in zip(sets.page(*which), sets.marks(*which), strict=True)
        ],
        "count": counted(len(sets), f"{view['kind']} itemset") + length,
        "page": page,
        "pages": pages,
        "sort": view["sets_by"],
        "order": view["sets_order"],
        "bars": commonest_items(view),
        "bars_title": f"The {BARS} commonest of {items:,} items" if items > BARS else "Every item",
        "floor": view["support"],
    }


def as_csv(view: View) -> SavedFile:
    sets = listed(view)
    check_rows(len(sets), "itemsets", "Raise min support, then export again.")
    return {"name": "itemsets.csv", "text": itemsets_csv(sets, view.baskets.period).decode()}
