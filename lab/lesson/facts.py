"""The figures that fill the lesson's placeholders, counted from the baskets on screen.

A placeholder is `{group.field}`. Most groups are rules, listed in cast.py.
A claim (claims.py) is a fact too: "yes" if it holds, and otherwise "".
"""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from lab.errors import LabError
from lab.lesson import kinds, toy, words
from lab.lesson.actions import OPENING_DISCOUNT, bundle, shop_prices
from lab.lesson.cast import CAST, THIN_FLOOR_COUNT, Sample, Subject, period_names
from lab.lesson.claims import holds
from lab.mining import Rule, count_rule
from lab.mining.evidence import judge
from lab.shop import ROLES, Shop

if TYPE_CHECKING:
    from lab.lesson.mystery import Mystery

PLACEHOLDER = re.compile(r"\{([A-Za-z]\w*\.\w+)\}")
EVIDENCE = ("evidence", "range", "size_lift")  # fields of a rule that take all its baskets to find
NO_SUCH_GROUP = (
    "; check its group's name. A data set's groups need settings = { data = \"NAME\" } in the step"
)
MYSTERY_CASES = 6
CASES = [f"case{number}" for number in range(1, MYSTERY_CASES + 1)]
TRIAL_GROUPS = ("fresh", "evidence", "luck", "periods", "shelf")


class Facts(NamedTuple):
    """What one request's placeholders are filled from.

    The sample, the exercises' numbers and the mystery shop are fetched only when needed, so an
    answer depends on no more of them than it must.
    """

    sample: Callable[[], Subject]
    picked: Rule | None  # the student's own rule
    draw: Callable[[], int]
    mystery: Callable[[], "Mystery"]
    verdicts: Callable[[], list[str]]  # the mystery's, which are known long before its baskets
    exercise: Callable[[], int]

    def rule(self, name: str) -> Rule:
        """A rule by its part in the lesson ("top"), or spelled out ("{top.then} -> {top.if}")."""
        antecedent, arrow, consequent = self.fill(name).partition(" -> ")
        if arrow:
            return count_rule(self.sample().baskets, [antecedent], [consequent])
        if name == "picked" and self.picked is not None:
            return self.picked
        if name in {"toy", "hand"}:
            return toy.toy_rule(**toy.OPENING) if name == "toy" else toy.by_hand_rule(self.draw())
        return self.sample().rule(name)

    def text(self, placeholder: str) -> str:
        if " " in placeholder:
            return "yes" if holds(placeholder, self.text) else ""
        group, _, field = placeholder.partition(".")
        if group in CASES and field == "verdict":
            return self.verdicts()[CASES.index(group)]
        fields = self._group(group)
        if field in EVIDENCE and (group in CAST or group in self.sample().pairs):
            fields = evidence_facts(self.rule(group), self.sample())
        if field not in fields:
            known = f"; {group} has {', '.join(fields)}" if fields else NO_SUCH_GROUP
            raise LabError(f"unknown placeholder {{{placeholder}}}{known}")
        return fields[field]

    def _group(self, name: str) -> dict[str, str]:
        if name == "slip":  # a check fills this in, once there is an answer
            return {"why": ""}
        if name in {"small", "practice"}:
            from lab.lesson.small.facts import practice, small

            return small() if name == "small" else practice(self.exercise())
        if name == "mystery" or name in CASES:
            # Here and below, the trial's code is imported late: the first screen has no use for it.
            from lab.lesson.trial_facts import case, mystery

            dealt = self.mystery()
            return mystery(dealt) if name == "mystery" else case(dealt, CASES.index(name) + 1)
        if name in {*CAST, *ROLES, "toy", "hand"} or name in self.sample().pairs:
            return rule_facts(self.rule(name))
        sample = self.sample()
        if not isinstance(sample, Sample):  # the other groups need the shop's model
            return sample.groups.get(name, {})
        if name in GROUPS and name not in sample.groups:
            sample.groups[name] = GROUPS[name](sample)
        elif name in TRIAL_GROUPS and name not in sample.groups:
            from lab.lesson import trial_facts

            sample.groups[name] = getattr(trial_facts, name)(sample)
        return sample.groups.get(name, {})

    def fill(self, text: str) -> str:
        """A model answer, with its placeholders filled."""
        return PLACEHOLDER.sub(lambda found: self.text(found[1]), text)

    def filled(self, value: Any) -> Any:
        """The same, for each text inside a table or a list."""
        if isinstance(value, dict):
            return {name: self.filled(part) for name, part in value.items()}
        if isinstance(value, list):
            return [*map(self.filled, value)]
        return self.fill(value) if isinstance(value, str) else value


def is_built_in(group: str) -> bool:
    others = ("toy", "hand", "mystery", "data", "slip", "small", "practice")
    return group in {*CAST, *ROLES, *CASES, *GROUPS, *TRIAL_GROUPS, *others}


def name_facts(first: str, second: str) -> dict[str, str]:
    rule, reverse = f"{first} → {second}", f"{second} → {first}"
    return {"if": first, "then": second, "rule": rule, "reversed": reverse}


@lru_cache(maxsize=32)
def rule_facts(rule: Rule) -> dict[str, str]:
    reverse = rule.flipped()
    return {
        **name_facts(words.side(rule.antecedent), words.side(rule.consequent)),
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


def evidence_facts(rule: Rule, subject: Subject) -> dict[str, str]:
    """As the table's Evidence column shows them."""
    (found,) = judge([rule], subject.baskets)
    figures = found.label, words.lift_range(found), words.evidence_figures(found)[2]
    return dict(zip(EVIDENCE, figures, strict=True))


def data_facts(subject: Subject) -> dict[str, str]:
    """What the build can write into a step about a data set."""
    groups = dict(subject.groups)
    for role in [*subject.pairs, *(["top"] if subject.opening else [])]:
        groups[role] = rule_facts(subject.rule(role)) | evidence_facts(subject.rule(role), subject)
    return {f"{name}.{field}": text for name in groups for field, text in groups[name].items()}


def shop_facts(shop: Shop) -> dict[str, str]:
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


def fixed_facts(shop: Shop) -> dict[str, str]:
    """What is true of every sample, so the build can write it into the page."""
    groups = {
        **{role: name_facts(*pair) for role, pair in shop.story.pairs.items() if role not in CAST},
        "shop": shop_facts(shop),
        "periods": period_names(shop),
        "bundle": {"discount": words.percent(OPENING_DISCOUNT)},
        "toy": rule_facts(toy.toy_rule(**toy.OPENING)),
    }
    return {f"{name}.{field}": text for name in groups for field, text in groups[name].items()}


def sample_facts(sample: Sample) -> dict[str, str]:
    fourth = sample.opening[:4][-1] if sample.opening else sample.rule("top")
    surest = sorted(sample.opening, key=lambda rule: -rule.confidence)[:10]
    return {
        "popular_in_ten": str(sum(sample.shop.story.popular in rule.consequent for rule in surest)),
        "most_support": words.percent(max((rule.support for rule in sample.opening), default=0)),
        "thin_lift": f"{min(kinds.HIGH_LIFT, words.shown_lift(sample.rule('thin').lift)):g}",
        "seed": str(sample.seed),
        "rules": str(len(sample.opening)),
        "shortlist_lift": str(math.floor(fourth.lift * 100) / 100),
    }


def bundle_facts(sample: Sample) -> dict[str, str]:
    rule = sample.rule("second")
    deal = bundle(rule, shop_prices(sample.shop, rule), OPENING_DISCOUNT)
    return {
        "discount": words.percent(OPENING_DISCOUNT),
        "saving": words.money(sample.shop.currency, deal.saving),
        "giveaway": words.money(sample.shop.currency, deal.giveaway),
        "gain": words.money(sample.shop.currency, deal.gain),
        "audience": f"{deal.audience:,}",
        "needed": "never" if deal.needed is None else str(deal.needed),
    }


GROUPS: dict[str, Callable[[Sample], dict[str, str]]] = {
    "shop": lambda sample: shop_facts(sample.shop),
    "sample": sample_facts,
    "bundle": bundle_facts,
}
