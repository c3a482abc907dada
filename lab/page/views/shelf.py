"""The shelf test, and the shop's real wiring beside what mining found."""

from typing import TypedDict

from lab.lesson import words
from lab.lesson.cast import CAST
from lab.lesson.experiment import VERDICTS, WORTH_HAVING, ShelfTest, in_points, shelf_test
from lab.mining import Rule, count_rule
from lab.mining.evidence import judge
from lab.page.rows import (
    Row,
    RuleChoice,
    choices,
    one_way,
    row,
    weighed,
)
from lab.page.view import View
from lab.shop.shelf import ASSUMPTION
from lab.shop.wiring import true_link, wiring

__all__ = ["experiment", "reveal"]

SEEDS = 2**32
FIRST_CHOICES = ("causal", "shared", "trap", "headline", "thin")

FALSE_ALARM = (
    "A false alarm: we built this shop, so we know that the display does nothing here. "
    "Chance does this in 1 test of 20. Run it again."
)

WIRING_WORDS = {
    "pull": "A real pull",
    "reverse": "A pull the other way",
    "avoid": "One makes the other less likely",
    "chain": "Linked through {via}",
    "event": "Both moved by {via}",
    "dormant": "At other times: {via}",
    "popular": "Nothing: one is just popular",
    "none": "No link in the shop",
}


class ShelfResult(TypedDict):
    arms: list[tuple[str, float, str, str]]  # each one's name, rate, percent and counts
    size: str
    difference: float
    low: float
    high: float
    worth_having: float
    verdict: str
    words: str
    points: str
    interval: str
    note: str  # a word on a result that misleads, or ""


class ShelfRun(ShelfResult):
    rule: str
    run: int


class Experiment(TypedDict):
    rule: Row
    choices: list[RuleChoice]
    period: str
    assumption: str
    result: ShelfRun | None


class Wiring(TypedDict):
    period: str
    rows: list[tuple[Row, str, str]]  # what mining found, the kind of link, and the truth


def points(share: float) -> str:
    """A change in a share, in percentage points."""
    rounded = in_points(share)
    return f"{rounded:+.1f}".replace("-", "−") if rounded else "0.0"


def shelf_result(test: ShelfTest) -> ShelfResult:
    arms = [
        ("Usual shelves", test.control, test.control_rate),
        ("With the display", test.placed, test.placed_rate),
    ]
    return {
        "arms": [
            (
                name,
                rate,
                f"{rate:.1%}" if arm.with_if else "–",
                f"{arm.with_both:,} of {arm.with_if:,}",
            )
            for name, arm, rate in arms
        ],
        "size": f"{test.control.baskets:,}",
        "difference": test.difference,
        "low": test.low,
        "high": test.high,
        "worth_having": WORTH_HAVING,
        "verdict": test.verdict,
        "words": VERDICTS[test.verdict],
        "points": points(test.difference),
        "interval": f"{points(test.low)} to {points(test.high)}",
        "note": FALSE_ALARM
        if test.verdict in {"responds", "fell"} and not test.true_effect
        else "",
    }


def pair_of(rule: Rule) -> tuple[str, ...]:
    return *rule.antecedent, *rule.consequent


def experiment(view: View, opening: str) -> Experiment:
    """The chosen pair, or else the rule `opening`; and its test, once `run` is 1 or more."""
    known, chosen = view.sample, view.chosen
    rule = chosen if chosen and len(pair_of(chosen)) == 2 else view.facts().rule(opening)
    roles = [role for role in FIRST_CHOICES if role in CAST or role in known.pairs]
    result: ShelfRun | None = None
    if view["run"]:
        # Each run has its own shoppers.
        seed = (view["seed"] + view["run"] - 1) % SEEDS
        first, second = pair_of(rule)
        test = shelf_test(view.shop, first, second, int(view["arm"]), seed)
        result = {**shelf_result(test), "rule": words.arrow(rule), "run": view["run"]}
    return {
        "rule": row(rule),
        "choices": choices([*map(known.rule, roles), *known.opening, rule]),
        "period": known.baskets.period,
        "assumption": ASSUMPTION,
        "result": result,
    }


def reveal(view: View) -> Wiring:
    """Every pair that the shop joins, and two tempting rules that it does not."""
    known = view.sample
    wired = (count_rule(known.baskets, [link.first], [link.second]) for link in wiring(view.shop))
    rules = one_way([*wired, known.rule("trap"), known.rule("thin")])
    rules.sort(key=lambda rule: -rule.lift)
    rows: list[tuple[Row, str, str]] = []
    for rule, evidence in zip(rules, judge(rules, known.baskets), strict=True):
        link = true_link(view.shop, *pair_of(rule))
        truth = WIRING_WORDS[link.kind].format(via=" and ".join(link.via))
        rows.append((weighed(rule, evidence), link.kind, truth))
    return {"period": known.baskets.period, "rows": rows}
