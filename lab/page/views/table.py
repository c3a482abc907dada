"""The table of rules, a page at a time."""

import heapq
import time
from typing import TypedDict

from lab.lesson import words
from lab.mining import Miner, Rule
from lab.mining.evidence import judge
from lab.mining.measures import MEASURES
from lab.page.hidden import Advice, why_empty, why_hidden
from lab.page.rows import BasketsNamed, Row, baskets_named, row, weighed
from lab.page.view import View
from lab.wording import counted

__all__ = ["caption", "find_chosen", "mine_again", "show"]

PAGE_SIZE = 50
SUGGESTIONS = 40


class Heading(TypedDict):
    name: str
    label: str
    short: str
    meaning: str


class TableRow(Row):
    more: list[str]  # the optional measures, if they are shown


class Table(TypedDict):
    named: BasketsNamed
    headings: list[Heading]
    rows: list[TableRow]
    count: str
    page: int
    pages: int
    sort: str
    order: str
    empty: Advice | None
    suggestions: dict[str, list[str]]


class Whereabouts(TypedDict):
    page: int | None
    hidden: Advice | None


SIDES: list[Heading] = [
    {"name": "antecedent", "label": "IF", "short": "IF", "meaning": "What the basket holds"},
    {
        "name": "consequent",
        "label": "THEN",
        "short": "THEN",
        "meaning": "What it tends to hold too",
    },
]


def paged(rows: int, wanted: int) -> tuple[int, int, int]:
    """The nearest page that exists, how many there are, and that page's first row."""
    pages = max(1, -(-rows // PAGE_SIZE))
    page = min(wanted, pages)
    return page, pages, (page - 1) * PAGE_SIZE


def show(view: View) -> Table:
    rules = view.rules
    page, pages, start = paged(len(rules), view["page"])
    shown = rules.page(view["sort"], view["order"] == "down", start, start + PAGE_SIZE)
    measures = {name: one for name, one in MEASURES.items() if view["measures"] or not one.optional}
    optional = [name for name in measures if measures[name].optional]
    rows = map(weighed, shown, judge(shown, view.baskets)) if view["evidence"] else map(row, shown)
    return {
        "named": baskets_named(view),
        "headings": SIDES
        + [
            {"name": name, "label": one.label, "short": one.short, "meaning": one.meaning}
            for name, one in measures.items()
        ],
        "rows": [
            {**drawn, "more": [words.measure(rule, name) for name in optional]}
            for rule, drawn in zip(shown, rows, strict=True)
        ],
        "count": f"{len(rules):,} of {view.mined.before_floors:,} rules",
        "page": page,
        "pages": pages,
        "sort": view["sort"],
        "order": view["order"],
        "empty": None if shown else why_empty(view),
        "suggestions": {side: suggestions(view, side) for side in ("if", "then")},
    }


def suggestions(view: View, side: str) -> list[str]:
    """The commonest items that fit what is typed in a filter."""
    typed = view[side].strip().casefold()
    items = zip(view.baskets.counts.tolist(), view.baskets.items, strict=True)
    fitting = (item for item in items if typed in item[1].casefold())
    return sorted(name for _, name in heapq.nlargest(SUGGESTIONS, fitting))


def page_of(view: View, rule: Rule) -> int | None:
    place = view.rules.position(rule, view["sort"], view["order"] == "down")
    return None if place is None else place // PAGE_SIZE + 1


def find_chosen(view: View) -> Whereabouts:
    """The page that the chosen rule is on, or else what hides it."""
    rule = view.chosen
    page = rule and page_of(view, rule)
    return {"page": page or None, "hidden": why_hidden(view, rule) if rule and not page else None}


def mine_again(view: View) -> str:
    """Throw the counts away and count again, on the clock."""
    started = time.perf_counter()
    view.dataset.miner = Miner(view.baskets)
    rules = counted(len(view.mined), "rule")
    milliseconds = 1000 * (time.perf_counter() - started)
    baskets = counted(len(view.baskets), "basket")
    return f"Counted {baskets} again in {milliseconds:,.1f} ms: the same {rules}."


def caption(view: View, names: list[str] | None = None) -> str:
    """Which baskets a printed sheet is about. `names` has each of its steps' `data`."""
    sources = (view.with_settings({"data": name}) for name in dict.fromkeys(names or ["shop"]))
    return " ".join(map(source_in_words, sources))


def source_in_words(view: View) -> str:
    if view["data"] != "shop":
        return f"{view.dataset.name}: {counted(len(view.baskets), 'real basket')}."
    length = "any length" if view["length"] == "any" else f"up to {view['length']} items"
    return (
        f"Seed {view['seed']}: {counted(len(view.baskets), 'basket')} from "
        f"{view.baskets.period}. Min support {words.exact_percent(view['support'])}, "
        f"min confidence {words.exact_percent(view['confidence'])}, min lift {view['lift']:g}, "
        f"rules of {length}."
    )
