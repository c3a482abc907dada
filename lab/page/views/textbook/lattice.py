"""Every possible itemset, with the border between the frequent and the rest."""

import re
from itertools import combinations
from string import ascii_letters, digits
from typing import Literal, TypedDict

from lab.lesson.small.blanks import why_closed, why_maximal
from lab.lesson.small.table import braces, where_is
from lab.page.view import View
from lab.page.views.textbook.scene import Mined, Scene, chosen_set, lit, mined, scene
from lab.textbook.apriori import Itemset, count, rare_subset
from lab.textbook.condensed import closed, maximal, supersets
from lab.wording import counted

MOST_DRAWN = 6
Standing = Literal["maximal", "closed", "frequent", "rare", "never"]


class LatticeSet(TypedDict):
    items: list[str]
    name: str
    short: str
    count: str
    standing: Standing
    chosen: bool
    subsets: list[int]  # their places in the column before


class Lattice(Scene):
    drawn: bool  # with too many items to draw, the columns hold only the frequent sets
    columns: list[list[LatticeSet]]
    key: list[tuple[str, str]]  # each item's letter, and its name
    totals: dict[Standing, int]


def letters(items: list[str]) -> dict[str, str]:
    """Initials where they differ; or two letters (Be, Br); or else A, B, C."""
    initials = [item[0].upper() for item in items]
    longer = [item[: min(2, initials.count(item[0].upper()))].capitalize() for item in items]
    plain = [chr(ord("A") + place) for place in range(len(items))]
    return dict(zip(items, longer if len({*longer}) == len(items) else plain, strict=True))


def short_name(itemset: Itemset, letter: dict[str, str]) -> str:
    """BEJ for bun, egg and jam. Numbered items share their stem: I1,2,5."""
    if not letter:
        return itemset[0] + "".join("," + item.lstrip(ascii_letters) for item in itemset[1:])
    return "".join(letter[item] for item in itemset)


def are_numbered(items: list[str]) -> bool:
    stems = {item.rstrip(digits) for item in items}
    return len(stems) == 1 and all(re.fullmatch(r"[A-Za-z]?\d\d?", item) for item in items)


def standings(run: Mined) -> dict[Itemset, Standing]:
    """For each set that Apriori counted."""
    found: dict[Itemset, Standing] = {one: "rare" for lv in run.levels for one in lv.candidates}
    found |= dict.fromkeys(run.frequent, "frequent")
    found |= dict.fromkeys(closed(run.frequent), "closed")
    return found | dict.fromkeys(maximal(run.frequent), "maximal")


def about(itemset: Itemset, run: Mined) -> str:
    if rare := rare_subset(itemset, run.frequent):
        return f"{braces(itemset)} is never counted, because its subset {braces(rare)} is rare."
    if itemset not in run.frequent:
        return f"{where_is(itemset, run.table)}. All its subsets are frequent, but it is rare."
    above = supersets(run.frequent)[itemset]
    is_closed, closed_because = why_closed(itemset, run.frequent[itemset], above)
    is_maximal, maximal_because = why_maximal(itemset, above)
    if is_maximal:
        return f"Maximal, and so closed too. {maximal_because}"
    if is_closed:
        return f"Closed, but not maximal. {closed_because} But {maximal_because}"
    return f"Frequent, but not closed. {closed_because}"


def show_lattice(view: View) -> Lattice:
    run = mined(view)
    items, chosen = run.table.items, chosen_set(view, run.table)
    drawn, standing = len(items) <= MOST_DRAWN, standings(run)
    letter = {} if are_numbered(items) else letters(items)
    columns: list[list[LatticeSet]] = []
    before: list[Itemset] = []
    for size in range(1, len(items) + 1):
        sets = (
            [*combinations(items, size)] if drawn else [x for x in run.frequent if len(x) == size]
        )
        counts = {one: run.frequent.get(one) or count(one, run.table.transactions) for one in sets}
        # Commonest first, so that the border is one line, which rises with the floor.
        sets.sort(key=lambda one: (-counts[one], one not in standing))
        columns.append(
            [
                {
                    "items": list(one),
                    "name": braces(one),
                    "short": short_name(one, letter),
                    "count": str(counts[one]) if one in standing else "",
                    "standing": standing.get(one, "never"),
                    "chosen": one == chosen,
                    "subsets": [at for at, less in enumerate(before) if {*less} < {*one}],
                }
                for one in sets
            ]
        )
        before = sets if drawn else []
    totals: dict[Standing, int] = {
        "frequent": len(run.frequent),
        "closed": len(closed(run.frequent)),
        "maximal": len(maximal(run.frequent)),
        "rare": len(standing) - len(run.frequent),
        "never": 2 ** len(items) - 1 - len(standing),
    }
    opening = (
        f"{counted(len(items), 'item')} can make {counted(2 ** len(items) - 1, 'itemset')}. Those "
        "above the border are frequent. Choose one to see why it stands where it does."
        if drawn
        else f"The lattice is drawn for up to {MOST_DRAWN} items, and this table has {len(items)}. "
        "So here are only its frequent sets. Choose one."
    )
    return {
        **scene(view, about(chosen, run) if chosen else opening, lit(run.table, chosen)),
        "drawn": drawn,
        "columns": [column for column in columns if column],
        "key": [(mark, item) for item, mark in letter.items() if mark != item],
        "totals": totals,
    }
