"""The figures that fill the lesson's placeholders, counted from the baskets on screen.

A placeholder is `{group.field}`. Most groups are rules, listed in CAST.
"""

import math
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from lab.baskets import Baskets
from lab.errors import LabError
from lab.lesson import kinds, toy, words
from lab.lesson.actions import OPENING_DISCOUNT, bundle, shop_prices
from lab.mining import Rule, count_rule, mine
from lab.shop import Shop

if TYPE_CHECKING:
    from lab.lesson.mystery import Mystery

THIN_FLOOR_COUNT = 3
MYSTERY_CASES = 6


class Facts:
    """One sample of the shop.

    `picked` is the student's own rule; `draw` numbers the homework, and `mystery` the mystery shop.
    """

    def __init__(self, shop: Shop, seed: int, baskets: Baskets) -> None:
        self.shop = shop
        self.seed = seed
        self.baskets = baskets
        self.picked: Rule | None = None
        self.draw = 0
        self.mystery = 0
        self._dealt: Mystery | None = None
        self._rules: dict[str, Rule] = {}
        self._groups: dict[tuple[str, int], dict[str, str]] = {}

    @cached_property
    def opening(self) -> list[Rule]:
        """The table as it opens."""
        return list(mine(self.baskets, self.shop.min_support, self.shop.min_confidence, max_len=2))

    @cached_property
    def fresh(self) -> Baskets:
        # Here and below, the trial's code is imported late: the first screen has no use for it.
        from lab.lesson.trial_facts import fresh_baskets

        return fresh_baskets(self.shop, self.seed)

    def mystery_shop(self) -> "Mystery":
        from lab.lesson.mystery import mystery

        if self._dealt is None or self._dealt.number != self.mystery:
            self._dealt = mystery(self.shop, self.mystery)
        return self._dealt

    def planted(self, role: str) -> Rule:
        antecedent, consequent = self.shop.story.pairs[role]
        return count_rule(self.baskets, [antecedent], [consequent])

    def rule(self, name: str) -> Rule:
        """A rule by its part in the lesson ("top"), or spelled out ("{top.then} -> {top.if}")."""
        antecedent, arrow, consequent = self.fill(name).partition(" -> ")
        if arrow:
            return count_rule(self.baskets, [antecedent], [consequent])
        if name == "picked" and self.picked is not None:
            return self.picked
        if name == "hand":
            return toy.by_hand_rule(self.draw)
        if name not in self._rules:
            if name not in CAST and name not in self.shop.story.pairs:
                raise LabError(f'no rule is called "{name}"')
            self._rules[name] = CAST[name](self) if name in CAST else self.planted(name)
        return self._rules[name]

    def __getitem__(self, placeholder: str) -> str:
        group, _, field = placeholder.partition(".")
        if group in GROUPS:
            key = group, self.mystery
            if key not in self._groups:
                self._groups[key] = GROUPS[group](self)
            fields = self._groups[key]
        elif group in {*CAST, *self.shop.story.pairs, "picked", "hand"}:
            fields = rule_facts(self.rule(group))
        else:
            raise LabError(f"unknown placeholder {{{placeholder}}}")
        if field not in fields:
            known = ", ".join(fields)
            raise LabError(f"unknown placeholder {{{placeholder}}}; {group} has {known}")
        return fields[field]

    def fill(self, text: str) -> str:
        """A model answer, with its placeholders filled."""
        head, *rest = text.split("{")
        parts = (part.partition("}") for part in rest)
        return head + "".join(self[name] + tail for name, _, tail in parts)


def rule_facts(rule: Rule) -> dict[str, str]:
    reverse = rule.flipped()
    return {
        "if": words.side(rule.antecedent),
        "then": words.side(rule.consequent),
        "rule": words.arrow(rule),
        "reversed": words.arrow(reverse),
        "sentence": words.sentence(rule),
        "total": f"{rule.total:,}",
        "count": f"{rule.count:,}",
        "if_count": f"{rule.antecedent_count:,}",
        "then_count": f"{rule.consequent_count:,}",
        "if_only": f"{rule.antecedent_count - rule.count:,}",
        "support": words.percent(rule.support),
        "confidence": words.percent(rule.confidence),
        "reverse_confidence": words.percent(reverse.confidence),
        "base_rate": words.percent(rule.base_rate),
        "if_share": words.percent(reverse.base_rate),
        "either": words.percent(rule.base_rate + reverse.base_rate - rule.support),
        "lift": words.times(rule.lift),
        "precise_lift": f"{rule.lift:.2f}",
        "lift_upside_down": f"{1 / rule.lift:.2f}" if rule.lift else "0",
        "lift_percent": words.percent(rule.lift),
        "ceiling": f"{1 / rule.base_rate:.2f}" if rule.base_rate else "0",
    }


def planted_or_like(facts: Facts, role: str, fault: Callable[[Rule], str]) -> Rule:
    """The planted pair; or, where this sample blurs it, a rule that shows the same thing."""
    planted = facts.planted(role)
    candidates = [planted, *facts.opening] if planted in facts.opening else facts.opening
    return next((rule for rule in candidates if not fault(rule)), planted)


def trap(facts: Facts) -> Rule:
    """A rule that only rides on the popular product, with lift as near 1 as there is."""
    popular = facts.shop.story.popular
    pairs = mine(facts.baskets, facts.shop.min_support, 0, max_len=2).having(consequent=[popular])
    return min(pairs, key=lambda rule: (bool(kinds.not_trap(rule)), abs(rule.lift - 1)))


def thin(facts: Facts) -> Rule:
    """The highest lift on a handful of baskets, in the opening table if it can be."""
    pairs = mine(facts.baskets, THIN_FLOOR_COUNT / len(facts.baskets), 0, max_len=2)
    few = pairs.where(pairs.column("count") <= kinds.THIN_COUNT)
    sure = few.where(few.column("confidence") >= facts.shop.min_confidence)
    for rules in (sure, few):
        if len(rules) and not kinds.not_thin(rules[0]):
            return rules[0]
    return (few or pairs)[0]


CAST: dict[str, Callable[[Facts], Rule]] = {
    "top": lambda facts: facts.opening[0] if facts.opening else facts.planted("headline"),
    "modest": lambda facts: planted_or_like(facts, "modest", kinds.not_modest),
    "picked": lambda facts: facts.rule("modest"),
    "trap": trap,
    "thin": thin,
    "toy": lambda _: toy.toy_rule(**toy.OPENING),
}


def shop_facts(shop: Shop) -> dict[str, str]:
    """What is true of every sample, so the build can write it into the page."""
    return {
        "name": shop.name,
        "baskets": f"{shop.class_size:,}",
        "products": str(len(shop.products)),
        "popular": shop.story.popular,
        "min_support": words.exact_percent(shop.min_support),
        "min_confidence": words.exact_percent(shop.min_confidence),
        "thin_support": words.exact_percent(THIN_FLOOR_COUNT / shop.class_size),
        "thin_count": str(kinds.THIN_COUNT),
    }


def sample_facts(facts: Facts) -> dict[str, str]:
    fourth = facts.opening[:4][-1] if facts.opening else facts.rule("top")
    return {
        "seed": str(facts.seed),
        "rules": str(len(facts.opening)),
        "shortlist_lift": str(math.floor(fourth.lift * 100) / 100),
    }


def bundle_facts(facts: Facts) -> dict[str, str]:
    rule = facts.rule("second")
    deal = bundle(rule, shop_prices(facts.shop, rule), OPENING_DISCOUNT)
    return {
        "discount": words.percent(OPENING_DISCOUNT),
        "saving": words.money(facts.shop.currency, deal.saving),
        "giveaway": words.money(facts.shop.currency, deal.giveaway),
        "gain": words.money(facts.shop.currency, deal.gain),
        "needed": "never" if deal.needed is None else str(deal.needed),
    }


def on_trial(function: str, *args: int) -> Callable[[Facts], dict[str, str]]:
    """A group that a function of trial_facts.py fills."""
    return lambda facts: getattr(import_module("lab.lesson.trial_facts"), function)(facts, *args)


GROUPS: dict[str, Callable[[Facts], dict[str, str]]] = {
    "shop": lambda facts: shop_facts(facts.shop),
    "sample": sample_facts,
    "bundle": bundle_facts,
    **{group: on_trial(group) for group in ("fresh", "evidence", "periods", "mystery")},
    **{f"case{number}": on_trial("case", number) for number in range(1, MYSTERY_CASES + 1)},
}
