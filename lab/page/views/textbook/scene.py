"""What every picture of a small table shares: its transactions, its floor and its caption."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypedDict

from lab.errors import LabError
from lab.lesson import words
from lab.lesson.small.table import OPENING, SmallTable, read_table
from lab.mining.arguments import least_count
from lab.page.view import View
from lab.textbook.apriori import Counts, Itemset, Level, all_frequent, run

MOST_FREQUENT_ITEMS = 12  # which can make 4,095 sets


class Transaction(TypedDict):
    label: str
    look: str
    items: list[tuple[str, str]]  # each name, with its look


class Floor(TypedDict):
    count: int
    share: float
    note: str  # how a share became a count


class Scene(TypedDict):
    text: str  # the table, to edit
    transactions: list[Transaction]
    floor: Floor
    caption: str


class Film(Scene):
    frame: int
    last: int
    chapters: list[tuple[str, int]]  # each name, with its first frame


class Mined(NamedTuple):
    table: SmallTable
    min_count: int
    levels: list[Level]
    frequent: Counts


@lru_cache(maxsize=1)
def mine(table: SmallTable, min_count: int) -> Mined:
    common = sum(len(table.holding([item])) >= min_count for item in table.items)
    if common > MOST_FREQUENT_ITEMS:
        raise LabError(
            f"At a count of {min_count}, {common} items are frequent. There is room to work with "
            f"{MOST_FREQUENT_ITEMS}, so raise the minimum count.",
            field="min_count",
        )
    levels = run(table.transactions, min_count)
    return Mined(table, min_count, levels, all_frequent(levels))


def mined(view: View) -> Mined:
    table = read_table(view["rows"] or OPENING)
    if "min_share" in view:
        return mine(table, least_count(view["min_share"], len(table.labels)))
    return mine(table, view["min_count"])


def chosen_set(view: View, table: SmallTable) -> Itemset:
    """The link's itemset, or an empty one if this table has no such set."""
    found = tuple(item for item in table.items if item in view["set"])
    return found if len(found) == len({*view["set"]}) else ()


def lit(table: SmallTable, itemset: Iterable[str] = (), then: Itemset = ()) -> list[Transaction]:
    """The transactions, with those that hold an itemset lit. With `then`, it is a rule's IF."""
    looks = dict.fromkeys(itemset, "if" if then else "hit")
    shown: list[Transaction] = []
    for label, items in zip(table.labels, table.transactions, strict=True):
        look = "" if not looks else "holds" if items >= {*looks} else "lacks"
        if look == "holds" and not items >= {*then}:
            look = "partly"
        names = [(item, "then" if item in then else looks.get(item, "")) for item in sorted(items)]
        shown.append({"label": label, "look": look, "items": names})
    return shown


def scene(view: View, caption: str, transactions: list[Transaction]) -> Scene:
    least, total = mined(view).min_count, len(transactions)
    share, note = 1000 * least // total / 1000, ""  # rounded down, so that it gives this count
    if "min_share" in view:
        share = view["min_share"]
        exact = f"{share * total:.6g}"
        note = f"{words.exact_percent(share)} of {total} is {exact}"
        note += "." if exact == str(least) else f", so a set needs {least}."
    return {
        "text": view["rows"] or OPENING,
        "transactions": transactions,
        "floor": {"count": least, "share": min(1, share), "note": note},
        "caption": caption,
    }


def subscript(letter: str, size: int) -> str:
    return letter + str(size).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
