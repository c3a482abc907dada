"""The one-page summary: every measure, worked on the top rule."""

import re
from typing import TypedDict

from lab.lesson import words
from lab.mining import Rule
from lab.mining.measures import MEASURES
from lab.page.view import View
from lab.page.views import lesson

__all__ = ["show"]

# What a measure's written formula calls each count of a rule.
COUNTS = {
    "All": ("total", "every basket"),
    "IF": ("antecedent_count", "baskets with the antecedent"),
    "THEN": ("consequent_count", "baskets with the consequent"),
    "Both": ("count", "baskets with both sides"),
}


class Counted(TypedDict):
    name: str
    count: str
    meaning: str


class Worked(TypedDict):
    label: str
    meaning: str
    formula: str
    working: str
    value: str
    optional: bool


class Summary(TypedDict):
    antecedent: str
    consequent: str
    counts: list[Counted]
    measures: list[Worked]
    facts: dict[str, str]


def working(formula: str, rule: Rule) -> str:
    return re.sub("[A-Za-z]+", lambda name: f"{getattr(rule, COUNTS[name[0]][0]):,}", formula)


def show(view: View, names: list[str]) -> Summary:
    view = view.with_settings({"data": None})  # its text is about the shop
    rule = view.sample.rule("top")
    return {
        "antecedent": words.side(rule.antecedent),
        "consequent": words.side(rule.consequent),
        "counts": [
            {"name": name, "count": working(name, rule), "meaning": meaning}
            for name, (_, meaning) in COUNTS.items()
        ],
        "measures": [
            {
                "label": measure.label,
                "meaning": measure.meaning,
                "formula": measure.written,
                "working": working(measure.written, rule),
                "value": words.measure(rule, name),
                "optional": bool(measure.optional),
            }
            for name, measure in MEASURES.items()
        ],
        "facts": lesson.facts(view, names),
    }
