"""The figures behind the pictures that are linked to the table."""

from typing import Literal, TypedDict

import numpy as np

from lab.lesson import kinds, words
from lab.mining import Rule
from lab.page.rows import (
    Row,
    RuleChoice,
    row,
    sides,
)
from lab.page.view import View
from lab.wording import counted

__all__ = ["lift_map", "scatter"]

MOST_DOTS = 500
LONGEST_LABEL = 36
MOST_MAPPED = 18


class PlottedRule(RuleChoice):
    x: float
    lift: float
    pull: words.Pull
    figures: str


class Scatter(TypedDict):
    summary: str
    across: Literal["support", "confidence"]
    choices: list[PlottedRule]
    labels: list[tuple[float, float, str]]  # across, lift and text


class LiftMap(TypedDict):
    summary: str
    choices: list[RuleChoice]
    names: list[str]
    cells: list[tuple[Row, bool]]  # each pair, and whether it has baskets enough to go by


def listed(rule: Rule) -> RuleChoice:
    return {**sides(rule), "label": f"{words.arrow(rule)}, lift {words.times(rule.lift)}"}


def plotted(rule: Rule, across: str) -> PlottedRule:
    figures = f"confidence {words.percent(rule.confidence)}, {counted(rule.count, 'basket')}"
    x, lift = getattr(rule, across), rule.lift
    return {**listed(rule), "x": x, "lift": lift, "pull": words.pull(lift), "figures": figures}


def scatter(view: View) -> Scatter:
    """Lift against support or confidence, for the rules in the table."""
    across: Literal["support", "confidence"] = (
        "support" if view["view"] == "support" else "confidence"
    )
    rules = view.rules
    dots = rules.spread(MOST_DOTS, extremes=["lift", across])
    if not dots:
        return {
            "across": across,
            "labels": [],
            "choices": [],
            "summary": "No rules to draw.",
        }
    best = rules[0]
    label = words.arrow(best) if len(words.arrow(best)) <= LONGEST_LABEL else "highest lift"
    labels = [(getattr(best, across), best.lift, label)]
    if across == "confidence":
        traps = [rule for rule in dots if not kinds.not_trap(rule)]
        if len(traps) > 2 and len({rule.consequent for rule in traps}) == 1:
            popular = f"anything → {words.side(traps[0].consequent)}"
            under = min(1, *(rule.lift for rule in traps))
            labels.append((traps[0].base_rate, under, popular))
        strong = words.percent(kinds.STRONG_CONFIDENCE)
        finding = f"{len(traps)} of them have confidence of {strong} or more, yet lift near 1."
        finding = finding if traps else ""
    else:
        thinnest = sorted(dots, key=lambda rule: rule.count)
        half = len(dots) // 2
        finding = " ".join(
            f"In the {name} half, lift runs from {words.times(min(r.lift for r in part))} "
            f"to {words.times(max(r.lift for r in part))}."
            for name, part in [("thinner", thinnest[:half]), ("thicker", thinnest[half:])]
            if part
        )
    drawn = counted(len(rules), "rule")
    if len(dots) < len(rules):
        drawn = f"An even spread of {len(dots)} of the {drawn}"
    if view.chosen and view.chosen.count and view.chosen not in dots:
        dots.append(view.chosen)
    return {
        "across": across,
        "labels": labels,
        "choices": [plotted(rule, across) for rule in dots],
        "summary": (
            f"{drawn}, a dot each. {finding} "
            f"The highest lift is {words.times(best.lift)}: {words.arrow(best)}."
        ),
    }


def lift_map(view: View) -> LiftMap:
    """The lift of every pair of the commonest products, whatever the floors."""
    baskets = view.baskets
    order = np.argsort(-baskets.counts, kind="stable")[:MOST_MAPPED].tolist()
    counts = {baskets.items[code]: int(baskets.counts[code]) for code in order}
    held = {name: np.packbits(baskets.holding([name])) for name in counts}
    names = list(counts)
    pairs = [
        Rule(
            frozenset([a]),
            frozenset([c]),
            int(np.bitwise_count(held[a] & held[c]).sum()),
            counts[a],
            counts[c],
            len(baskets),
        )
        for place, a in enumerate(names)
        for c in names[:place]
    ]
    summary = f"Every pair of the {len(names)} commonest products, whatever the knobs say."
    enough = kinds.ENOUGH_EXPECTED
    solid = [rule for rule in pairs if max(rule.count, kinds.expected_count(rule)) >= enough]
    for kind, pick in [("attraction", max), ("avoidance", min)] if solid else []:
        # By baskets gained or lost, because the most extreme lifts are often the thinnest.
        rule = pick(solid, key=lambda rule: rule.leverage)
        if words.pull(rule.lift) == ("attract" if pick is max else "avoid"):
            pair = words.side(rule.antecedent | rule.consequent)
            summary += f" The clearest {kind}: {pair}, lift {words.times(rule.lift)}."
    cells = [(row(rule), rule in solid) for rule in pairs]
    return {"names": names, "cells": cells, "choices": list(map(listed, pairs)), "summary": summary}
