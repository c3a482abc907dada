"""Two periods' rules, side by side."""

from typing import TypedDict

from lab.baskets import Baskets
from lab.export import rules_csv
from lab.lesson import words
from lab.lesson.periods import PERIOD_SIZE, STATUSES, Change, compare
from lab.mining import mine
from lab.page.rows import (
    Row,
    SavedFile,
    one_way,
    weighed,
)
from lab.page.view import View
from lab.shop import simulate
from lab.shop.wiring import link_kind
from lab.wording import counted

__all__ = ["export", "show"]


class PeriodChange(TypedDict):
    before: Row
    after: Row
    status: str
    words: str


class TwoPeriods(TypedDict):
    periods: list[str]
    baskets: str
    rows: list[PeriodChange]
    note: str


def baskets_of(view: View, side: str) -> Baskets:
    return simulate(view["seed"], PERIOD_SIZE, view[side], view.shop)


def show(view: View) -> TwoPeriods:
    shop = view.shop
    lots = baskets_of(view, "before"), baskets_of(view, "after")
    changes = {
        change.before: change
        for change in compare(*lots, shop.min_support, shop.min_confidence).changes
    }
    # Of a rule and its reverse, show the one that the lesson's text names.
    told = {(frozenset(pair[:1]), frozenset(pair[1:])) for pair in shop.story.pairs.values()}
    kept = set(one_way(sorted(changes, key=lambda rule: rule[:2] not in told)))
    rows = [change for rule, change in changes.items() if rule in kept]
    linked = [change_row(change) for change in rows if change.status != "unlinked"]
    return {
        "periods": [lot.period for lot in lots],
        "baskets": counted(PERIOD_SIZE, "basket"),
        "rows": linked,
        "note": (
            f"Both are mined at min support {words.exact_percent(shop.min_support)} and min "
            f"confidence {words.exact_percent(shop.min_confidence)}. Left out: "
            f"{counted(len(rows) - len(linked), 'pair')} with no clear link in either."
            + "".join(false_alarm(view, change) for change in rows)
        ),
    }


def false_alarm(view: View, change: Change) -> str:
    """A word on a rule that is said to change, where the shop's wiring did not."""
    if change.status not in {"vanishes", "appears"}:
        return ""
    (first,), (second,) = change.before[:2]
    periods = (view.shop.period(view[side]).key for side in ("before", "after"))
    if len({link_kind(view.shop, first, second, period)[0] for period in periods}) > 1:
        return ""
    return (
        f" The change in {words.arrow(change.before)} is a false alarm: we built this shop, and "
        "that pair is the same in both periods. Chance does this now and then."
    )


def change_row(change: Change) -> PeriodChange:
    return {
        "before": weighed(change.before, change.evidence_before),
        "after": weighed(change.after, change.evidence_after),
        "status": change.status,
        "words": STATUSES[change.status],
    }


def export(view: View, side: str) -> SavedFile:
    """All the rules of the period `side` ("before" or "after"), as a file."""
    baskets = baskets_of(view, side)
    rules = mine(baskets, view.shop.min_support, view.shop.min_confidence, max_len=2)
    return {"name": f"rules-{view[side]}.csv", "text": rules_csv(rules, baskets.period).decode()}
