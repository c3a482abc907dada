"""The luck funnel: the extreme lifts that shuffled baskets reach, at each basket count."""

import math
from itertools import islice
from typing import NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.errors import LabError
from lab.mining import arguments
from lab.mining.arrays import Array, Ints
from lab.mining.evidence.chance import FALSE_ALARMS
from lab.mining.luck import shuffling
from lab.mining.miner import mine
from lab.mining.rule import Rule
from lab.mining.rules import Rules
from lab.randomness import whole_number

THIN_COUNT, THIN_SUPPORT = 3, 0.001  # the funnel starts at the larger of these, unless told
FEWEST_SHUFFLES, MOST_SHUFFLES = 40, 2000
LONGEST_RULE = 10
LINES_IN_ALL = 20_000_000  # large files get fewer shuffles, down to FEWEST_SHUFFLES
LINES_A_BATCH = 40_000
EVERY_COUNT_UP_TO = 25


class Reach(NamedTuple):
    """Luck's lifts among rules on `baskets` baskets or more. The range always takes in 1."""

    baskets: int
    low: float  # the lowest lift of a shuffle fell below this 1 time in 20
    typical: float  # the highest lift of the median shuffle
    high: float  # the highest lift of a shuffle passed this 1 time in 20


class Standing(NamedTuple):
    """In `matched` of `shuffles`, some rule went as far from 1 on as many baskets."""

    matched: int
    shuffles: int
    inside: bool  # the funnel


class Luck:
    """Call `run` until `finished`. The funnel can be drawn after any batch.

    Luck does far more with three items than with two, so each `max_len` has its own funnel.
    """

    def __init__(
        self,
        baskets: Baskets,
        min_support: float | None = None,
        max_len: int = 2,
        shuffles: int = 200,
        seed: int = 0,
    ) -> None:
        self.baskets = arguments.some_baskets(baskets)
        self.max_len = whole_number(max_len, "The rule length for shuffles", 2, LONGEST_RULE)
        self.seed = seed
        if min_support is None:
            min_support = min(1, max(THIN_COUNT / len(baskets), THIN_SUPPORT))
        self.min_support = min_support
        least = arguments.least_count(min_support, len(baskets))
        work = max(len(baskets.codes), len(baskets))
        if work > shuffling.MAX_LINES:
            raise LabError(
                f"Shuffling handles up to {shuffling.MAX_LINES:,} receipt lines, and these baskets "
                f"have {work:,}. Use fewer baskets."
            )
        asked = whole_number(shuffles, "The number of shuffles", 1, MOST_SHUFFLES)
        self.planned = min(asked, max(FEWEST_SHUFFLES, LINES_IN_ALL // work))
        self._batch = max(1, min(LINES_A_BATCH // work, 20) // (self.max_len - 1) ** 2)
        # No rule is in more baskets than the runner-up among items.
        popularity = np.sort(baskets.counts)
        self.counts = count_steps(least, int(popularity[-2]) if len(popularity) > 1 else least)
        self._shuffles = shuffling.shuffles(baskets, seed)
        self.done = 0
        # A row for each shuffle.
        self._thickest = np.zeros(self.planned, np.intp)
        self._lows, self._highs = np.ones((2, self.planned, len(self.counts)))

    @property
    def finished(self) -> bool:
        return self.done == self.planned

    def run(self) -> None:
        """Mine one more batch of shuffles."""
        for shuffle in islice(self._shuffles, min(self._batch, self.planned - self.done)):
            rules = mine(shuffle, self.min_support, 0, max_len=self.max_len, max_consequent=None)
            self._lows[self.done], self._highs[self.done] = extreme_lifts(rules, self.counts)
            self._thickest[self.done] = rules.unordered("count").max(initial=0)
            self.done += 1

    def finish(self) -> "Luck":
        while not self.finished:
            self.run()
        return self

    def funnel(self) -> list[Reach]:
        """Luck's reach at each count, thinnest first."""
        if not self.done:
            return []
        lows, highs = (np.sort(edge[: self.done], axis=0) for edge in (self._lows, self._highs))
        rare = self._rare()
        edges = self.counts, lows[rare], highs[self.done // 2], highs[-1 - rare]
        return list(map(Reach, *(edge.tolist() for edge in edges)))

    def reached(self, count: int) -> int:
        """How many shuffles had any rule on this many baskets or more."""
        return int(np.count_nonzero(self._thickest[: self.done] >= count))

    def standing(self, rule: Rule) -> Standing:
        """How often luck did as well as this rule."""
        size = len(rule.antecedent) + len(rule.consequent)
        if size > self.max_len:
            raise LabError(f"This rule has {size} items. Shuffle again with max_len={size}.")
        if rule.count < self.counts[0]:
            raise LabError(
                f"The shuffles left out rules on fewer than {self.counts[0]:,} baskets, such as "
                "this one. Shuffle again with a lower min support."
            )
        step, lift = self.counts.searchsorted(rule.count, side="right") - 1, rule.lift
        as_far = self._highs[:, step] >= lift if lift >= 1 else self._lows[:, step] <= lift
        matched = int(np.count_nonzero(as_far[: self.done]))
        return Standing(matched, self.done, matched > self._rare() or not self.done)

    def _rare(self) -> int:
        """How many shuffles may fall outside each edge of the funnel."""
        return int(self.done * FALSE_ALARMS)


def extreme_lifts(rules: Rules, counts: Ints) -> tuple[Array, Array]:
    """The lowest and highest lift, or else 1, among the rules that reach each of `counts`."""
    steps, lifts = (
        counts.searchsorted(rules.unordered("count"), "right") - 1,
        rules.unordered("lift"),
    )
    sides = rules.unordered("antecedent_count") * 1.0 * rules.unordered("consequent_count")
    lows, highs, most_popular = np.ones(len(counts)), np.ones(len(counts)), np.ones(len(counts) + 1)
    np.minimum.at(lows, steps, lifts)
    np.maximum.at(highs, steps, lifts)
    np.maximum.at(most_popular, steps + 1, sides)
    # Sides that avoid each other more than a rule's do meet in fewer baskets, not in more. So
    # thinner rules bear on the low edge too, with the lift that they would have at this count.
    thinner = counts * 1.0 * rules.total / np.maximum.accumulate(most_popular[:-1])
    lows = np.minimum(np.minimum.accumulate(lows[::-1])[::-1], thinner)
    return lows, np.maximum.accumulate(highs[::-1])[::-1]


def count_steps(least: int, most: int) -> Ints:
    """Every count while they are small; then steps of about 4%."""
    steps = [least]
    while steps[-1] < most:
        steps.append(min(most, steps[-1] + math.ceil(steps[-1] / EVERY_COUNT_UP_TO)))
    return np.array(steps)
