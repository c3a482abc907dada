"""The Python cell's requests: what to show in it, and what to hand to its own worker."""

import json
from binascii import b2a_base64

from lab.baskets import Integers
from lab.errors import LabError
from lab.lesson import words
from lab.page import cell_script
from lab.page.cell_starters import starters
from lab.page.view import Json, View, limit

__all__ = ["baskets_file", "inputs", "opening", "script"]


def mining_settings(view: View) -> Json:
    """The table's knobs, as the keywords of `lab.mine`."""
    return {
        "min_support": view["support"],
        "min_confidence": view["confidence"],
        "min_lift": view["lift"],
        "max_len": limit(view["length"]),
        "max_consequent": limit(view["right"]),
    }


def filters(view: View) -> Json:
    return {"concise": view["concise"], "if": view.matching("if"), "then": view.matching("then")}


def example_pair(view: View) -> tuple[str, str]:
    """The chosen pair, or the table's best, or else the two commonest items."""
    try:
        candidates = [view.chosen, *view.rules[:50]]
    except LabError:  # The miner refused these knobs, but the baskets can still be counted.
        candidates = []
    for rule in candidates:
        if rule and len(rule.antecedent) == len(rule.consequent) == 1:
            return min(rule.antecedent), min(rule.consequent)
    commonest = [view.baskets.items[code] for code in view.baskets.counts.argsort()[-2:]] or [""]
    return commonest[0], commonest[-1]


def opening(view: View) -> Json:
    baskets = words.counted(len(view.baskets), "basket")
    return {
        "starters": starters(*example_pair(view)),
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
    """What `cell_runner.Cell.run` needs. It is text, which the page passes on unread."""
    baskets = view.baskets
    return json.dumps(
        {
            "items": baskets.items,
            "offsets": packed(baskets.offsets),
            "codes": packed(baskets.codes),
            "period": baskets.period,
            "settings": mining_settings(view),
            "filters": filters(view),
        }
    )


def script(view: View) -> Json:
    text = cell_script.write(mining_settings(view), filters(view))
    return {"name": cell_script.SCRIPT_FILE, "text": text}


def baskets_file(view: View) -> Json:
    """The baskets for the script. JSON keeps every name and every empty basket as it is."""
    lines = (json.dumps(sorted(basket), ensure_ascii=False) for basket in view.baskets)
    return {"name": cell_script.BASKETS_FILE, "text": "[\n" + ",\n".join(lines) + "\n]\n"}
