"""The Python cell's requests: what to show in it, and what to hand to its own worker."""

import json
from binascii import b2a_base64
from typing import Any, TypedDict

from lab.baskets import Integers
from lab.cell.script import BASKETS_FILE, SCRIPT_FILE, write_script
from lab.cell.starters import Starter, starters
from lab.lesson import words
from lab.mining import TooManyRules
from lab.page.rows import (
    SavedFile,
)
from lab.page.view import View
from lab.wording import counted

__all__ = ["baskets_file", "inputs", "opening", "script"]


class CellOpening(TypedDict):
    starters: list[Starter]
    names: list[tuple[str, str]]
    file: str  # the name of the file or data set, or "" for the shop


def filters(view: View) -> dict[str, Any]:
    return {"concise": view["concise"], "if": view.matching("if"), "then": view.matching("then")}


def example_pair(view: View) -> tuple[str, str]:
    """The chosen pair, or the table's best, or else the two commonest items."""
    try:
        candidates = [view.chosen, *view.rules[:50]]
    except TooManyRules:  # The miner refused these knobs, but the baskets can still be counted.
        candidates = []
    for rule in candidates:
        if rule and len(rule.antecedent) == len(rule.consequent) == 1:
            return min(rule.antecedent), min(rule.consequent)
    commonest = [view.baskets.items[code] for code in view.baskets.counts.argsort()[-2:]] or [""]
    return commonest[0], commonest[-1]


def opening(view: View) -> CellOpening:
    baskets = counted(len(view.baskets), "basket")
    return {
        "starters": starters(*example_pair(view)),
        "file": view.dataset.name if view["data"] != "shop" else "",
        "names": [
            ("baskets", f"{baskets} from {view.dataset.name}, each a set of names"),
            ("rules", "the live table's rules, best lift first"),
            (
                "settings",
                f"its knobs, such as min support {words.exact_percent(view['support'])} and "
                f"min confidence {words.exact_percent(view['confidence'])}",
            ),
            ("lab", "the miner itself. Try help(lab.mine)"),
            ("np", "numpy"),
        ],
    }


def packed(numbers: Integers) -> str:
    return b2a_base64(numbers.astype("<i4").tobytes()).decode()


def inputs(view: View) -> str:
    """What `lab.cell.runner.Cell.run` needs. It is text, which the page passes on unread."""
    baskets = view.baskets
    return json.dumps(
        {
            "items": baskets.items,
            "offsets": packed(baskets.offsets),
            "codes": packed(baskets.codes),
            "period": baskets.period,
            "settings": view.mining,
            "filters": filters(view),
        }
    )


def script(view: View) -> SavedFile:
    text = write_script(view.mining, filters(view))
    return {"name": SCRIPT_FILE, "text": text}


def baskets_file(view: View) -> SavedFile:
    """The baskets for the script. JSON keeps every name and every empty basket as it is."""
    lines = (json.dumps(sorted(basket), ensure_ascii=False) for basket in view.baskets)
    return {"name": BASKETS_FILE, "text": "[\n" + ",\n".join(lines) + "\n]\n"}
