"""The luck test: real rules, on the funnel of lifts that shuffled baskets reach."""

from typing import TypedDict

from lab.baskets import Baskets
from lab.errors import LabError
from lab.lesson import words
from lab.lesson.cast import FRESH_SIZE, THIN_FLOOR_COUNT
from lab.mining import Rule, count_rule
from lab.mining.evidence import Evidence, judge
from lab.mining.luck import Luck
from lab.mining.luck.funnel import LONGEST_RULE
from lab.page.rows import (
    BasketsNamed,
    RuleChoice,
    Sides,
    baskets_named,
    choices,
    one_way,
    sides,
)
from lab.page.view import View, limit
from lab.wording import counted

__all__ = ["show"]

MOST_DOTS = 800  # before each rule and its reverse become one
MOST_LISTED = 40

PLACES = {
    "": ("", ""),
    "inside": ("Inside.", "Luck did as well in {} of {} shuffles."),
    "outside": ("Outside.", "Luck did as well in {} of {} shuffles."),
    "flat": ("Near 1.", "Luck or not, there is little to act on."),
    "untested": ("Not tested.", "It is thinner or longer than the shuffles' rules."),
}


class Dot(Sides):
    count: int
    lift: float
    place: str  # a key of PLACES
    rule: str
    figures: str


class NamedDot(Dot):
    size_alone: str
    verdict: str
    why: str
    fresh: tuple[float, str] | None  # its lift in fresh baskets, and that in words


class Edges(TypedDict):
    baskets: int
    low: float
    high: float


class LuckTest(TypedDict):
    named: BasketsNamed
    fresh_size: int | None
    dots: list[Dot]
    cards: list[NamedDot]
    choices: list[RuleChoice]
    funnel: list[Edges]
    summary: str


def show(view: View, guided: bool) -> LuckTest:
    """The lesson (`guided`) draws every pair and names two; the tool draws the table's rules."""
    in_shop = view["data"] == "shop"
    guided &= in_shop  # a real file has too many thin pairs to draw them all
    # One floor for all of the shop's knobs, so that turning them needs no new shuffles.
    floor = THIN_FLOOR_COUNT / len(view.baskets) if in_shop else view["support"]
    if guided:
        view = view.with_settings({"length": None})
        rules = view.dataset.miner.rules(floor, 0, 0, 2, 1)
        named = [view.sample.rule(role) for role in ("thin", "headline")]
    else:
        floor, rules = min(floor, view["support"]), view.rules
        named = rules[:1]
    named = one_way([*named, view.chosen] if view.chosen else named)
    listed = one_way([*named, *rules[:MOST_LISTED]])
    dots = [rule for rule in one_way([*listed, *rules.spread(MOST_DOTS)]) if rule.count]

    luck = None
    if view["shuffled"] and dots:
        luck = shuffled(view, floor, limit(view["length"]) or max(map(size, dots)))
    # Kept, so that choosing a rule judges only that one.
    known = view.dataset.dots.get(luck, dict)
    new = [rule for rule in dots if rule not in known]
    for rule, evidence in zip(new, judge(new, view.baskets), strict=True):
        known[rule] = dot(rule, evidence, luck)
    drawn = [known[rule] for rule in dots]
    fresh = view.sample.fresh if view["fresh"] and in_shop else None
    return {
        "named": baskets_named(view) if guided else with_filters(view),
        "fresh_size": FRESH_SIZE if in_shop else None,
        "dots": drawn,
        "cards": [card(rule, view.baskets, luck, fresh) for rule in named],
        "choices": choices([*filter(None, [view.chosen]), *listed]),
        "funnel": band(luck) if luck else [],
        "summary": summary(drawn, luck),
    }


def with_filters(view: View) -> BasketsNamed:
    """The table's filters have no control here, so they are named with the baskets."""
    named = baskets_named(view)
    filters = (f"{side.upper()} “{view[side]}”" for side in ("if", "then") if view[side].strip())
    return {**named, "about": " · ".join([named["about"], *filters])}


def size(rule: Rule) -> int:
    return len(rule.antecedent) + len(rule.consequent)


def shuffled(view: View, floor: float, longest: int) -> Luck:
    if longest > LONGEST_RULE:
        raise LabError(
            f"These rules run to {longest} items, and shuffles take up to {LONGEST_RULE}. "
            "Choose a shorter rule length, or raise min support.",
            code="too-many",
            field="length",
        )
    # Kept, so that choosing a rule does not shuffle again.
    luck = view.dataset.luck.get((floor, longest), lambda: Luck(view.baskets, floor, longest))
    while not luck.finished:
        if view.bench.progress:
            view.bench.progress(
                f"Shuffle {luck.done + 1} of {luck.planned}", luck.done / luck.planned
            )
        luck.run()
    return luck


def band(luck: Luck) -> list[Edges]:
    """The funnel, as far as any shuffle had a rule."""
    return [
        Edges(baskets=n, low=low, high=high) for n, low, _, high in luck.funnel() if luck.reached(n)
    ]


def place(rule: Rule, evidence: Evidence, luck: Luck | None) -> str:
    """A key of PLACES."""
    if luck is None:
        return ""
    if rule.count < luck.counts[0] or size(rule) > luck.max_len:
        return "untested"
    # On many baskets the funnel is so narrow that a trifle can fall outside it.
    if words.pull(rule.lift) == "neutral" and evidence.label != "real":
        return "flat"
    return "inside" if luck.standing(rule).inside else "outside"


def dot(rule: Rule, evidence: Evidence, luck: Luck | None) -> Dot:
    return {
        **sides(rule),
        "count": rule.count,
        "lift": rule.lift,
        "place": place(rule, evidence, luck),
        "rule": words.arrow(rule),
        "figures": f"lift {words.times(rule.lift)} on {counted(rule.count, 'basket')}",
    }


def card(rule: Rule, baskets: Baskets, luck: Luck | None, fresh: Baskets | None) -> NamedDot:
    (evidence,) = judge([rule], baskets)
    shown = dot(rule, evidence, luck)
    verdict, why = PLACES[shown["place"]]
    if luck and shown["place"] in {"inside", "outside"}:
        matched, shuffles, _ = luck.standing(rule)
        why = why.format(matched or "none", shuffles)
        if shown["place"] == "outside" and evidence.label == "luck":
            why += " It may still be a false alarm: about 1 sample in 20 has one."
    again = count_rule(fresh, rule.antecedent, rule.consequent) if fresh else None
    return {
        **shown,
        "size_alone": words.size_alone(evidence),
        "verdict": verdict,
        "why": why,
        "fresh": (again.lift, words.times(again.lift)) if again else None,
    }


def summary(dots: list[Dot], luck: Luck | None) -> str:
    if not dots:
        return (
            "No rule to test. Lower min support or the other knobs, or clear the table's filters."
        )
    if luck is None:
        return "Each dot is a rule and its reverse. Which of them could luck have made?"
    outside = sum(shown["place"] == "outside" for shown in dots)
    return (
        f"{reach(luck)} Diamonds mark the rules that stand clear, "
        f"{outside} of the {len(dots)} drawn."
    )


def reach(luck: Luck) -> str:
    """What luck does with the thinnest rules, if it makes any."""
    thinnest = luck.funnel()[0]
    baskets = counted(thinnest.baskets, "basket")
    if thinnest.high > 1:
        lift = words.times(thinnest.high, 2 if thinnest.high < 1.1 else 1)
        return f"From {luck.done} shuffles: on {baskets} or more, luck can reach lift {lift}."
    if reached := luck.reached(thinnest.baskets):
        return f"In {reached} of {luck.done} shuffles a pair was in {baskets}, seldom above lift 1."
    return f"In {luck.done} shuffles, luck never put a pair in {baskets}."
