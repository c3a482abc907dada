"""The kinds of rule that students are sent to find.

Each function gives the reason that a rule is not of its kind, or "" when it is.
"""

from lab.lesson.words import NEAR_ONE
from lab.mining import Rule

DECENT_CONFIDENCE = 0.35
STRONG_CONFIDENCE = 0.6
MODEST_LIFT = (NEAR_ONE[1], 1.85)
MODEST_COUNT = 25
THIN_COUNT = 5
ENOUGH_EXPECTED = 15
HIGH_LIFT = 2
AVOIDING_LIFT = 0.7


def expected_count(rule: Rule) -> float:
    """How many baskets would hold both sides if the two were unrelated."""
    return rule.antecedent_count * rule.base_rate


def not_modest(rule: Rule) -> str:
    if rule.lift > MODEST_LIFT[1]:
        return "high_lift"
    if rule.lift < MODEST_LIFT[0]:
        return "low_lift"
    if rule.confidence < DECENT_CONFIDENCE:
        return "low_confidence"
    return "few_baskets" if rule.count < MODEST_COUNT else ""


def not_trap(rule: Rule) -> str:
    if rule.confidence < STRONG_CONFIDENCE:
        return "low_confidence"
    return "" if NEAR_ONE[0] <= rule.lift <= NEAR_ONE[1] else "far_from_one"


def not_thin(rule: Rule) -> str:
    if rule.count > THIN_COUNT:
        return "many_baskets"
    return "low_lift" if rule.lift < HIGH_LIFT else ""


def not_avoiding(rule: Rule) -> str:
    if rule.lift > AVOIDING_LIFT:
        return "high_lift"
    # Two rare products seldom meet anyway. Avoidance needs meetings that should have happened.
    return "too_rare" if expected_count(rule) < ENOUGH_EXPECTED else ""
