"""Say which knob emptied the table, and what setting would fill it again."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from lab.baskets import Marks
from lab.errors import LabError
from lab.lesson import words
from lab.mining import Rule
from lab.page.view import Json, View

SPELL = {"support": words.exact_percent, "confidence": words.exact_percent, "lift": "{:g}".format}


def round_down(value: float) -> float:
    """To two significant figures, so that the best rule still clears the floor."""
    if value <= 0:
        return 0
    scale = 10 ** max(0, 1 - math.floor(math.log10(value)))
    figures = math.floor(value * scale)
    return float(max(f / scale for f in (figures - 1, figures, figures + 1) if f / scale <= value))


def looser_floors(view: View) -> Iterator[dict[str, float]]:
    """Ways to lower the floors, fewest knobs first."""
    yield {"lift": 0}
    yield {"confidence": 0}
    supports = [view["support"] / 4]
    while supports[-1] * len(view.baskets) > 1:
        supports.append(supports[-1] / 4)
    for support in supports:
        yield {"support": support}
    yield {"confidence": 0, "lift": 0}
    for support in supports:
        yield {"support": support, "confidence": 0, "lift": 0}


def best_under(view: View, ways: Iterable[dict[str, float]]) -> Rule | None:
    """The best rule of the first of these floors that shows any."""
    for floors in ways:
        # Pairs are enough to find a floor that works, and they keep a low support cheap.
        length = "2" if "support" in floors else view["length"]
        try:
            rules = view.with_settings(**floors, length=length).rules
        except LabError:
            continue
        if len(rules):
            return rules.page(next(iter(floors)), True, 0, 1)[0]
    return None


def blamed(view: View, rule: Rule) -> list[str]:
    return [knob for knob in SPELL if getattr(rule, knob) < view[knob]]


def marked(view: View, side: str) -> Marks:
    """Which items pass a side's filter."""
    wanted = set(view.matching(side) or view.baskets.items)
    return np.array([name in wanted for name in view.baskets.items], dtype=bool)


def nearest_pair(view: View) -> Rule | None:
    """A pair that passes the filters and misses few floors, if any pair is ever bought.

    It is counted directly: mining down to a rare item's support would take seconds a keystroke.
    """
    baskets = view.baskets
    near, far = ("if", "then") if view.matching("if") else ("then", "if")
    fits_near, fits_far = marked(view, near), marked(view, far)
    owners = np.repeat(np.arange(len(baskets), dtype=np.int32), np.diff(baskets.offsets))
    far_lines = fits_far[baskets.codes]
    partners = np.bincount(owners[far_lines], minlength=len(baskets))[owners] - far_lines
    paired = baskets.codes[fits_near[baskets.codes] & (partners > 0)]
    if not len(paired):
        return None
    item = int(np.bincount(paired).argmax())
    beside = baskets.holding([baskets.items[item]])[owners] & far_lines & (baskets.codes != item)
    together = np.bincount(baskets.codes[beside])

    def pair(other: int) -> Rule:
        codes = (item, other) if near == "if" else (other, item)
        a, c = (frozenset([baskets.items[code]]) for code in codes)
        with_a, with_c = (int(baskets.counts[code]) for code in codes)
        return Rule(a, c, int(together[other]), with_a, with_c, len(baskets))

    pairs = map(pair, np.flatnonzero(together).tolist())
    return min(pairs, key=lambda rule: (len(blamed(view, rule)), -rule.count, -rule.confidence))


def nearest_rule(view: View) -> Rule | None:
    if not view.matching("if") and not view.matching("then"):
        return best_under(view, looser_floors(view))
    pair = nearest_pair(view)
    if pair is None or "support" in blamed(view, pair):
        return pair
    return best_under(view, [{"lift": 0}, {"confidence": 0}]) or pair


def why_empty(view: View) -> Json:
    for side in ("if", "then"):
        if view.matching(side) == []:
            text = f"No product's name contains “{view[side].strip()}”."
            return {"text": text, "fix": {side: ""}, "label": f"Clear the {side.upper()} filter"}
    if best := nearest_rule(view):
        fix: Json = {knob: round_down(getattr(best, knob)) for knob in blamed(view, best)}
        now = " and ".join(f"min {knob} {SPELL[knob](view[knob])}" for knob in fix)
        then = " and ".join(f"min {knob} to {SPELL[knob](fix[knob])}" for knob in fix)
        # In real receipts, long rules at a lower support are often too many to mine.
        if "support" in fix and view["data"] == "own" and view["length"] != "2":
            fix, then = {**fix, "length": "2"}, f"{then}, for pairs"
        text = f"Nothing is broken: no rule here reaches {now}."
        return {"text": text, "fix": fix, "label": f"Lower {then}"}
    if view["if"] or view["then"]:
        text = "No rule has these products on these sides."
        return {"text": text, "fix": {"if": "", "then": ""}, "label": "Clear the filters"}
    return {"text": "No basket holds two different items, so no floor would show a rule."}
