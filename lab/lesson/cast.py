"""The baskets that the lesson is about, and the rules that play its parts in them."""

from collections.abc import Callable
from functools import cached_property
from itertools import permutations

from lab.baskets import Baskets
from lab.errors import LabError
from lab.lesson import kinds
from lab.mining import Rule, count_rule, mine
from lab.shop import Shop, simulate
from lab.shop.model import Pair

THIN_FLOOR_COUNT = 3
HANDFUL = 8  # receipts: the first page of them
FRESH_SIZE = 20_000  # enough for even two rare products to meet a few times


class Subject:
    """The baskets that a step is about. They never change, so each thing is worked out once."""

    def __init__(
        self,
        baskets: Baskets,
        floors: tuple[float, float],
        popular: str,
        pairs: dict[str, Pair],
        pairs_home: str,
    ) -> None:
        self.baskets = baskets
        self.min_support, self.min_confidence = floors
        self.popular = popular
        self.pairs = pairs
        self.pairs_home = pairs_home  # where an author adds one
        self.groups: dict[str, dict[str, str]] = {}  # of placeholders; facts.py fills it
        self._rules: dict[str, Rule] = {}

    @cached_property
    def opening(self) -> list[Rule]:
        """The table as it opens."""
        return list(mine(self.baskets, self.min_support, self.min_confidence, max_len=2))

    def planted(self, role: str) -> Rule:
        if role not in self.pairs:
            names = ", ".join(dict.fromkeys([*self.pairs, *CAST]))
            cure = f"Add it to {self.pairs_home}, or use one of: {names}."
            raise LabError(f'no rule is called "{role}". {cure}')
        antecedent, consequent = self.pairs[role]
        return count_rule(self.baskets, [antecedent], [consequent])

    def rule(self, role: str) -> Rule:
        if role not in self._rules:
            self._rules[role] = CAST[role](self) if role in CAST else self.planted(role)
        return self._rules[role]


class Sample(Subject):
    """One draw from the shop."""

    def __init__(self, shop: Shop, seed: int) -> None:
        baskets = simulate(seed, shop.class_size, shop=shop)
        floors, story = (shop.min_support, shop.min_confidence), shop.story
        super().__init__(baskets, floors, story.popular, story.pairs, "[story.pairs] in shop.toml")
        self.shop = shop
        self.seed = seed

    @cached_property
    def fresh(self) -> Baskets:
        """Other shoppers of the same period, who had no part in choosing any rule."""
        return simulate(self.seed ^ 1, FRESH_SIZE, shop=self.shop)


def period_names(shop: Shop) -> dict[str, str]:
    """Each part is named for story.periods: `seasonal` is a label, and `seasonal_key` its key."""
    fields = {"now": shop.period().label}
    for part, key in shop.story.periods.items():
        fields |= {part: shop.period(key).label, f"{part}_key": key}
    return fields


def planted_or_like(sample: Subject, role: str, fault: Callable[[Rule], str]) -> Rule:
    """The planted pair; or, where this sample blurs it, a rule that shows the same thing."""
    planted = sample.planted(role)
    candidates = [planted, *sample.opening] if planted in sample.opening else sample.opening
    return next((rule for rule in candidates if not fault(rule)), planted)


def top(sample: Subject) -> Rule:
    if not sample.opening and "headline" not in sample.pairs:
        raise LabError("the opening table is empty. Lower min_support or min_confidence.")
    return sample.opening[0] if sample.opening else sample.planted("headline")


def trap(sample: Subject) -> Rule:
    """A rule that only rides on the popular product, with lift as near 1 as there is."""
    pairs = mine(sample.baskets, sample.min_support, 0, max_len=2)
    pairs = pairs.having(consequent=[sample.popular])
    if not pairs:
        raise LabError(f"no rule for {sample.popular} reaches min_support. Lower that floor.")
    return min(pairs, key=lambda rule: (bool(kinds.not_trap(rule)), abs(rule.lift - 1)))


def thin(sample: Subject) -> Rule:
    """The highest lift on a handful of baskets, in the opening table if it can be."""
    pairs = mine(sample.baskets, THIN_FLOOR_COUNT / len(sample.baskets), 0, max_len=2)
    few = pairs.where(pairs.column("count") <= kinds.THIN_COUNT)
    sure = few.where(few.column("confidence") >= sample.min_confidence)
    for rules in (sure, few):
        if len(rules) and not kinds.not_thin(rules[0]):
            return rules[0]
    return (few or pairs or [top(sample)])[0]


def handful(sample: Subject) -> Rule:
    """A rule to count by eye, in the first few receipts alone."""
    few = [set(sample.baskets[number]) for number in range(min(HANDFUL, len(sample.baskets)))]
    places = {
        name: {number for number, basket in enumerate(few) if name in basket}
        for name in sorted(set().union(*few))
    }

    def counts(pair: tuple[str, str]) -> tuple[int, int, int]:
        with_a, with_c = places[pair[0]], places[pair[1]]
        return len(with_a & with_c), len(with_a), len(with_c)

    def worth_counting(pair: tuple[str, str]) -> tuple[int, ...]:
        """Dividing by the wrong count must give a wrong answer, and a half can be guessed."""
        both, with_a, with_c = counts(pair)
        slips = both / len(few), both / with_c, with_c / len(few), 0.5
        return both / with_a not in slips, 0 < both < with_a, both, -with_a

    pair = max(permutations(places, 2), key=worth_counting, default=None)
    if pair is None:
        return top(sample)
    return Rule(frozenset(pair[:1]), frozenset(pair[1:]), *counts(pair), len(few))


CAST: dict[str, Callable[[Subject], Rule]] = {
    "top": top,
    "modest": lambda sample: planted_or_like(sample, "modest", kinds.not_modest),
    "picked": lambda sample: sample.rule("modest" if "modest" in sample.pairs else "top"),
    "trap": trap,
    "thin": thin,
    "handful": handful,
}
