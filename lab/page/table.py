"""The table of rules, a page at a time."""

import heapq
import time

from lab.lesson import words
from lab.mining import Miner
from lab.page.empty import why_empty
from lab.page.rows import table_rows
from lab.page.view import Json, View

__all__ = ["caption", "mine_again", "show"]

PAGE_SIZE = 50
SUGGESTIONS = 40


def show(view: View) -> Json:
    rules = view.rules
    pages = max(1, -(-len(rules) // PAGE_SIZE))
    page = min(view["page"], pages)
    start = (page - 1) * PAGE_SIZE
    shown = rules.page(view["sort"], view["order"] == "down", start, start + PAGE_SIZE)
    return {
        "rows": table_rows(view, shown),
        "page": page,
        "pages": pages,
        "first": start + 1,
        "matching": len(rules),
        "possible": view.mined.before_floors,
        "empty": None if shown else why_empty(view),
        "sort": view["sort"],
        "order": view["order"],
        "floors": view.dataset.floors,
        "name": view.dataset.name,
        "period": view.baskets.period,
        "baskets": len(view.baskets),
        "suggestions": {side: suggestions(view, side) for side in ("if", "then")},
    }


def suggestions(view: View, side: str) -> list[str]:
    """The commonest items that fit what is typed in a filter."""
    typed = view[side].strip().casefold()
    items = zip(view.baskets.counts.tolist(), view.baskets.items, strict=True)
    fitting = (item for item in items if typed in item[1].casefold())
    return sorted(name for _, name in heapq.nlargest(SUGGESTIONS, fitting))


def mine_again(view: View) -> str:
    """Throw the counts away and count again, on the clock."""
    started = time.perf_counter()
    view.dataset.miner = Miner(view.baskets)
    rules = words.counted(len(view.mined), "rule")
    milliseconds = 1000 * (time.perf_counter() - started)
    baskets = words.counted(len(view.baskets), "basket")
    return f"Counted {baskets} again in {milliseconds:,.1f} ms: the same {rules}."


def caption(view: View) -> str:
    """Which baskets and which settings, for a printed sheet."""
    length = "any length" if view["length"] == "any" else f"up to {view['length']} items"
    return (
        f"Seed {view['seed']}: {words.counted(len(view.baskets), 'basket')} from "
        f"{view.baskets.period}. Min support {words.exact_percent(view['support'])}, "
        f"min confidence {words.exact_percent(view['confidence'])}, min lift {view['lift']:g}, "
        f"rules of {length}."
    )
