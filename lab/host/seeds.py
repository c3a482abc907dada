"""Find a class seed: a sample in which every part of the shop's story can be seen."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from lab.errors import LabError
from lab.host.shop_faults import OPENING_ROLES, obstacles
from lab.mining import Rule, arguments, mine
from lab.mining.luck import Luck
from lab.randomness import whole_number
from lab.shop import Shop, simulate
from lab.shop.network import Network
from lab.shop.reading import MAX_CLASS_SEED, ShopOrFile, as_shop

# role -> measure -> the figure it should round to, such as {"headline": {"lift": 3.0}}
Figures = Mapping[str, Mapping[str, float]]

DECIMALS = {"support": 2, "confidence": 2, "lift": 1}
LINK_TOLERANCE = 0.2  # a pair may stray from its true lift by this share of its distance from 1
DORMANT_TOLERANCE = 0.35  # for a pair that nothing links in the class period
POPULAR_TOLERANCE = 0.015
THIN_COUNTS = (3, 4)
THIN_MATCHED = 0.1  # of shuffles, so that the lucky pair is plainly inside the funnel
PROGRESS_SECONDS = 2
LONG_SHOTS = 5000  # the seeds to try for a shop that only a fluke could suit


class Audition:
    """Says what is wrong with a seed. Cheap tests come first, as most seeds fail those."""

    def __init__(self, shop: Shop, figures: Figures) -> None:
        if not isinstance(figures, Mapping) or not all(
            isinstance(wanted, Mapping) for wanted in figures.values()
        ):
            raise LabError('Give figures by role and measure, as in {"headline": {"lift": 3.0}}.')
        for role, wanted in figures.items():
            for measure, figure in wanted.items():
                arguments.number(measure, figure, 0.5)
            if role not in shop.story.pairs or not set(wanted) <= set(DECIMALS):
                raise LabError(
                    f"Can't ask for {', '.join(wanted)} of {role!r}. The roles are "
                    f"{', '.join(shop.story.pairs)}; the measures are {', '.join(DECIMALS)}."
                )
        self.shop = shop
        self.figures = figures
        self.network = Network(shop)
        pairs = shop.story.pairs
        self.true_lifts = {role: self.network.lift(*pair) for role, pair in pairs.items()}
        self.true_supports = {role: self.network.share(*pair) for role, pair in pairs.items()}
        # In a big class no product is rare enough for a pair on 4 baskets to be a confident one.
        rarest = min(map(self.network.share, shop.products)) * shop.class_size
        within_reach = shop.min_confidence * rarest <= THIN_COUNTS[-1]
        self.thin_confidence = shop.min_confidence if within_reach else 0

    def fault(self, seed: int) -> str:
        return next(self.count_faults(seed), "") or next(self.table_faults(seed), "")

    def count_faults(self, seed: int) -> Iterator[str]:
        shop, row = self.shop, self.network.row
        bought = self.network.draw(seed, shop.class_size)
        for role, (first, second) in shop.story.pairs.items():
            left, right = bought[row[first]], bought[row[second]]
            both, ifs, thens = (int(np.count_nonzero(x)) for x in (left & right, left, right))
            yield from self.pair_faults(
                role, Rule([first], [second], both, ifs, thens, shop.class_size)
            )
        popular = shop.products[shop.story.popular]
        if abs(bought[row[popular.name]].mean() - popular.rate) > POPULAR_TOLERANCE:
            yield f"{popular.name} is far from its rate"

    def pair_faults(self, role: str, rule: Rule) -> Iterator[str]:
        for measure, figure in self.figures.get(role, {}).items():
            if abs(getattr(rule, measure) - figure) >= 0.499 / 10 ** DECIMALS[measure]:
                yield f"the {role} pair's {measure} does not round to {figure}"
        true_lift = self.true_lifts[role]
        dormant = (
            self.shop.story.periods.get(role, self.shop.class_period) != self.shop.class_period
        )
        tolerance = DORMANT_TOLERANCE if dormant else LINK_TOLERANCE * abs(true_lift - 1)
        if abs(rule.lift - true_lift) > tolerance:
            yield f"the {role} pair is far from its true lift"
        if (
            role == "avoid"
            and rule.support < self.shop.min_support <= self.true_supports[role] * 1.25
        ):
            yield "the avoiding pair is under the support floor"

    def table_faults(self, seed: int) -> Iterator[str]:
        shop, pairs = self.shop, self.shop.story.pairs
        baskets = simulate(seed, shop.class_size, shop=shop)
        opening = list(mine(baskets, shop.min_support, shop.min_confidence, max_len=2))
        rows = [sides(rule) for rule in opening]
        for role in OPENING_ROLES:
            if role in pairs and pairs[role] not in rows:
                yield f"the {role} pair is not in the opening table"
        others = [row for row in rows if set(row) != set(pairs["headline"])]
        if rows[:1] != [pairs["headline"]]:
            yield "the headline pair does not lead the table"
        if "second" in pairs and others[:1] != [pairs["second"]]:
            yield "the second pair is not next in the table"
        if not any(is_trap(rule, shop) for rule in opening):
            yield f"no rule for {shop.story.popular} has a lift near 1"
        floor = THIN_COUNTS[0] / shop.class_size
        top = mine(baskets, min(floor, shop.min_support), self.thin_confidence, max_len=2)[0]
        if top.count not in THIN_COUNTS:
            yield "no lucky pair on 3 or 4 baskets tops the table at a low support floor"
        following = simulate(seed + 1, shop.class_size, shop=shop)
        if following.holding(sides(top)).sum() > 1:
            yield "the lucky pair is still there in the next sample"
        luck = Luck(baskets, floor).finish()
        if luck.standing(top).matched < THIN_MATCHED * luck.done:
            yield "the lucky pair is too lucky: shuffles seldom match it"
        if luck.standing(opening[0]).inside:
            yield "the headline pair is no stronger than luck"


def sides(rule: Rule) -> tuple[str, ...]:
    return (*rule.antecedent, *rule.consequent)


def is_trap(rule: Rule, shop: Shop) -> bool:
    return rule.consequent == {shop.story.popular} and abs(rule.lift - 1) <= 0.05


def find_class_seed(
    shop: ShopOrFile,
    figures: Figures | None = None,
    start: int = 0,
    tries: int = 200_000,
    progress: Callable[[int], None] | None = None,
    seconds: float | None = None,
) -> int:
    """The first seed from `start` whose sample shows the story, and rounds to any `figures`.

    `progress` is told, now and then, how many seeds have been tried. The search gives up after
    `tries` seeds, or after `seconds`.
    """
    audition = Audition(as_shop(shop), {} if figures is None else figures)
    start = whole_number(start, "The first seed", 0, MAX_CLASS_SEED)
    tries = arguments.whole("tries", tries, 1)
    progress = arguments.callback("progress", progress)
    limit = float("inf") if seconds is None else arguments.number("seconds", seconds, 60)
    if obstacle := next(obstacles(audition.shop), ""):
        tries = min(tries, LONG_SHOTS)
    faults: Counter[str] = Counter()
    began = told = time.monotonic()
    for tried, seed in enumerate(range(start, min(start + tries, MAX_CLASS_SEED)), 1):
        fault = audition.fault(seed)
        if not fault:
            return seed
        faults[fault] += 1
        if (now := time.monotonic()) - began >= limit:
            break
        if progress and now - told >= PROGRESS_SECONDS:
            progress(tried)
            told = now
    if obstacle:
        raise LabError(f"None of {faults.total():,} seeds suits the shop file. {obstacle}")
    reasons = "".join(f"\n  {count:,} times, {fault}" for fault, count in faults.most_common())
    raise LabError(
        f"None of {faults.total():,} seeds shows the whole story. Make the pairs below "
        f"stronger or more common, or go on from seed {start + faults.total()}.{reasons}"
    )
