"""Say which knob emptied the table, and what setting would fill it again."""

import math
from collections.abc import Iterator

from lab.errors import LabError
from lab.lesson import words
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


def why_empty(view: View) -> Json:
    for side in ("if", "then"):
        if view.matching(side) == []:
            text = f"No product's name contains “{view[side].strip()}”."
            return {"text": text, "fix": {side: ""}, "label": f"Clear the {side.upper()} filter"}
    for floors in looser_floors(view):
        # Pairs are enough to find a floor that works, and they keep a low support cheap.
        length = "2" if "support" in floors else view["length"]
        try:
            rules = view.with_settings(**floors, length=length).rules
        except LabError:
            continue
        if len(rules):
            best = rules.page(next(iter(floors)), True, 0, 1)[0]
            blamed = [knob for knob in floors if getattr(best, knob) < view[knob]]
            fix = {knob: round_down(getattr(best, knob)) for knob in blamed}
            now = " and ".join(f"min {knob} {SPELL[knob](view[knob])}" for knob in fix)
            then = " and ".join(f"min {knob} to {SPELL[knob](fix[knob])}" for knob in fix)
            text = f"Nothing is broken: no rule here reaches {now}."
            return {"text": text, "fix": fix, "label": f"Lower {then}"}
    if view["if"] or view["then"]:
        text = "No rule has these products on these sides."
        return {"text": text, "fix": {"if": "", "then": ""}, "label": "Clear the filters"}
    return {"text": "No basket holds two different items, so no floor would show a rule."}
