"""Say which knob hides a rule, or every rule, and what setting would bring it back."""

from typing import TypedDict

from lab.lesson import words
from lab.mining import Rule, Rules
from lab.mining.floors.lowering import NO_PAIRS, Floors, lowered, nearest_rule
from lab.page.settings import Changes
from lab.page.view import View

SPELL = {"support": words.exact_percent, "confidence": words.exact_percent, "lift": "{:g}".format}


class Advice(TypedDict):
    text: str
    fix: Changes  # empty where nothing would help
    label: str


def floors_of(view: View) -> Floors:
    return {knob: view[knob] for knob in SPELL}


def spelled(floors: Floors, joint: str = "") -> str:
    return " and ".join(f"min {knob}{joint} {SPELL[knob](floors[knob])}" for knob in floors)


def why_empty(view: View) -> Advice:
    for side in ("if", "then"):
        if view.matching(side) == []:
            text = f"No product's name contains “{view[side].strip()}”."
            return {"text": text, "fix": {side: ""}, "label": f"Clear the {side.upper()} filter"}

    def search(floors: Floors) -> Rules:
        length = "2" if "support" in floors else view["length"]
        return view.with_settings({**floors, "length": length}).rules

    floors = floors_of(view)
    if best := nearest_rule(view.baskets, floors, search, *map(view.matching, ("if", "then"))):
        lower = lowered(floors, best)
        text = f"Nothing is broken: no rule here reaches {spelled({k: floors[k] for k in lower})}."
        label = f"Lower {spelled(lower, ' to')}"
        # In real receipts, long rules at a lower support are often too many to mine.
        if "support" in lower and view["data"] != "shop" and view["length"] != "2":
            return {"text": text, "fix": {**lower, "length": "2"}, "label": f"{label}, for pairs"}
        return {"text": text, "fix": {**lower}, "label": label}
    if view["if"] or view["then"]:
        text = "No rule has these products on these sides."
        return {"text": text, "fix": {"if": "", "then": ""}, "label": "Clear the filters"}
    return {"text": NO_PAIRS, "fix": {}, "label": ""}


def why_hidden(view: View, rule: Rule) -> Advice:
    """Why a rule is not in the table."""
    if not rule.count:
        return {"text": "No basket holds both, so it is not in the table.", "fix": {}, "label": ""}
    floors = floors_of(view)
    lower = lowered(floors, rule)
    cause = f"It misses {spelled({knob: floors[knob] for knob in lower})}"
    text = f"{cause if lower else 'The other knobs hide it'}, so it is not in the table."
    fix: Changes = {"if": None, "then": None, "concise": None, **lower, **long_enough(rule)}
    return {"text": text, "fix": fix, "label": "Bring it back"}


def long_enough(rule: Rule) -> Changes:
    size = len(rule.antecedent | rule.consequent)
    right = {"right": "any"} if len(rule.consequent) > 1 else {}
    return {"length": str(size) if size < 5 else "any", **right} if size > 2 else {}
