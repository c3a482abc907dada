"""The placeholders of "Rules on trial". facts.py loads this only when one is asked for."""

from lab.baskets import Baskets
from lab.lesson import words
from lab.lesson.cast import FRESH_SIZE, THIN_FLOOR_COUNT, Sample, period_names
from lab.lesson.experiment import shelf_test
from lab.lesson.mystery import VERDICTS, Mystery
from lab.lesson.periods import PERIOD_SIZE
from lab.mining import count_rule
from lab.mining.evidence import judge
from lab.mining.luck import Luck
from lab.shop import simulate
from lab.shop.wiring import true_link


def lift_in(baskets: Baskets, sample: Sample, role: str) -> str:
    rule = sample.rule(role)
    return words.times(count_rule(baskets, rule.antecedent, rule.consequent).lift)


def fresh(sample: Sample) -> dict[str, str]:
    lifts = {role: lift_in(sample.fresh, sample, role) for role in ("thin", "headline")}
    return {"baskets": f"{FRESH_SIZE:,}", **lifts}


def evidence(sample: Sample) -> dict[str, str]:
    roles = ("thin", "headline")
    fields = {}
    for role, found in zip(roles, judge(map(sample.rule, roles), sample.baskets), strict=True):
        fields[role] = words.lift_range(found)
    return fields


def luck(sample: Sample) -> dict[str, str]:
    """Where two rules stand in the funnel. It takes 200 shuffles, so use it in claims only."""
    funnel = Luck(sample.baskets, THIN_FLOOR_COUNT / len(sample.baskets), 2).finish()
    return {
        role: "inside" if funnel.standing(sample.rule(role)).inside else "outside"
        for role in ("thin", "headline")
    }


def periods(sample: Sample) -> dict[str, str]:
    shop = sample.shop
    keys = shop.story.periods
    lots = {part: simulate(sample.seed, PERIOD_SIZE, key, shop) for part, key in keys.items()}
    fields = period_names(shop)
    for role in sample.pairs.keys() & {"seasonal", "promoted"}:
        fields[f"{role}_lift"] = lift_in(lots[role], sample, role)
        fields[f"{role}_lift_after"] = lift_in(lots["after"], sample, role)
        link = true_link(shop, *shop.story.pairs[role], keys[role])
        fields[f"{role}_cause"] = " and ".join(link.via)
    return fields


def shelf(sample: Sample) -> dict[str, str]:
    """The verdict on the first run of each of the lesson's shelf tests."""

    def verdict(role: str, size: int = 10_000) -> str:
        (first,), (second,) = sample.rule(role)[:2]
        return shelf_test(sample.shop, first, second, size, sample.seed).verdict

    roles = [role for role in ("causal", "shared") if role in sample.pairs]
    small = {"causal_small": verdict("causal", 100)} if "causal" in roles else {}
    return {**{role: verdict(role) for role in (*roles, "trap")}, **small}


def mystery(dealt: Mystery) -> dict[str, str]:
    return {"number": str(dealt.number), "now": dealt.baskets.period, "later": dealt.later.period}


def case(dealt: Mystery, number: int) -> dict[str, str]:
    found = dealt.cases[number - 1]
    return {
        "rule": words.arrow(found.rule),
        "truth": VERDICTS[found.verdict],
        "reason": found.reason,
        **{f"why_not_{verdict}": text for verdict, text in objections(dealt, number).items()},
    }


def objections(dealt: Mystery, number: int) -> dict[str, str]:
    """For each wrong verdict, the clue that it would have needed, and the clue that there is."""
    rule, truth, _ = dealt.cases[number - 1]
    later = dealt.later.period
    instead = {
        "test": "lasts, and a display moves it",
        "shared": "lasts, but a display does not move it",
        "seasonal": f"is gone by {later}",
    }.get(truth, "shows no clear link in either period")
    return {
        "test": f"That needs a lasting link that a display moves. This one {instead}.",
        "shared": f"That needs a lasting link that a display can't move. This one {instead}.",
        "seasonal": f"That needs a real link that is gone by {later}. This one {instead}.",
        "thin": f"That needs a handful of baskets. This rule has {rule.count:,}.",
        "popular": (
            f"That needs a THEN that most baskets hold. Only {words.percent(rule.base_rate)} "
            f"hold {words.side(rule.consequent)}."
        ),
    }
