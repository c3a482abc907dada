"""What many replies hold: a rule as the page draws it, the baskets' name, a file to save."""

from collections.abc import Iterable
from typing import TypedDict

from lab.lesson import words
from lab.mining import Rule
from lab.mining.evidence import Evidence
from lab.page.view import View
from lab.wording import counted


class Sides(TypedDict):
    """The settings that choose a rule."""

    a: list[str]
    c: list[str]


class RuleChoice(Sides):
    label: str


class RuleText(TypedDict):
    rule: str
    antecedent: str
    consequent: str
    count: str
    baskets: str
    support: str
    confidence: str
    base_rate: str
    lift: str


class EvidenceText(TypedDict):
    label: str
    words: str
    interval: str
    size_alone: str


class Row(Sides):
    count: int
    support: float
    confidence: float
    base_rate: float
    lift: float
    pull: words.Pull
    text: RuleText
    evidence: EvidenceText | None


class BasketsNamed(TypedDict):
    size: str
    about: str
    floors: dict[str, float]


class SavedFile(TypedDict):
    name: str
    text: str


def sides(rule: Rule) -> Sides:
    return {"a": sorted(rule.antecedent), "c": sorted(rule.consequent)}


def row(rule: Rule) -> Row:
    return {
        **sides(rule),
        "count": rule.count,
        "support": rule.support,
        "confidence": rule.confidence,
        "base_rate": rule.base_rate,
        "lift": rule.lift,
        "pull": words.pull(rule.lift),
        "evidence": None,
        "text": {
            "rule": words.arrow(rule),
            "antecedent": words.side(rule.antecedent),
            "consequent": words.side(rule.consequent),
            "count": f"{rule.count:,}",
            "baskets": counted(rule.count, "basket"),
            "support": words.percent(rule.support),
            "confidence": words.percent(rule.confidence),
            "base_rate": words.percent(rule.base_rate),
            "lift": words.times(rule.lift),
        },
    }


def weighed(rule: Rule, evidence: Evidence) -> Row:
    """A row, with its evidence."""
    return {
        **row(rule),
        "evidence": {
            "label": evidence.label,
            "words": evidence.words,
            "interval": words.lift_range(evidence),
            "size_alone": words.size_alone(evidence),
        },
    }


def one_way(rules: Iterable[Rule]) -> list[Rule]:
    """A rule and its reverse have the same count and lift, so keep the first of the two."""
    kept: dict[frozenset[frozenset[str]], Rule] = {}
    for rule in rules:
        kept.setdefault(frozenset([rule.antecedent, rule.consequent]), rule)
    return list(kept.values())


def choices(rules: Iterable[Rule]) -> list[RuleChoice]:
    """Rules for a drop-down."""
    return [{**sides(rule), "label": words.arrow(rule)} for rule in dict.fromkeys(rules)]


def baskets_named(view: View) -> BasketsNamed:
    """The name travels with the figures, so the page can't put one over another's."""
    which = f"seed {view['seed']}" if view["data"] == "shop" else view.dataset.name
    return {
        "size": counted(len(view.baskets), "basket"),
        "about": " · ".join(filter(None, [view.baskets.period, which])),
        "floors": view.dataset.floors,
    }
