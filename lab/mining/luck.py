"""What luck alone can do: shuffle, mine again, and keep the extreme lifts at each basket count."""

import math
from typing import NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.errors import LabError
from lab.mining import arguments
from lab.mining.arrays import Array, Ints
from lab.mining.chance import FALSE_ALARMS
from lab.mining.miner import mine
from lab.mining.rule import Rule
from lab.mining.shuffling import shuffles
from lab.randomness import whole_number

THIN_COUNT, THIN_SUPPORT = 3, 0.001  # the funnel starts at the larger of these, unless told
FEWEST_SHUFFLES, MOST_SHUFFLES = 40, 2000
MAX_LINES = 2_000_000  # a line is one item in one basket
LINES_IN_ALL = 20_000_000  # large files get fewer shuffles, down to FEWEST_SHUFFLES
LINES_A_BATCH = 40_000
EVERY_COUNT_UP_TO = 25


class Reach(NamedTuple):
    """Luck's lifts among rules on `baskets` baskets or more. All are 1 where it made no rule."""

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
        self.max_len = whole_number(max_len, "The rule length for shuffles", 2, 10)
        self.seed = seed
        if min_support is None:
            min_support = min(1, max(THIN_COUNT / len(baskets), THIN_SUPPORT))
        self.min_support = min_support
        least = arguments.least_count(min_support, len(baskets))
        self._codes = np.flatnonzero(baskets.counts >= least)
        popularity = np.sort(baskets.counts[self._codes])
        lines = int(popularity.sum(dtype=np.int64))
        if lines > MAX_LINES:
            raise LabError(
                f"Shuffling handles up to {MAX_LINES:,} receipt lines, and these baskets have "
                f"{lines:,} above the support floor. Raise min support, or use fewer baskets."
            )
        work = max(lines, len(baskets))
        asked = whole_number(shuffles, "The number of shuffles", 1, MOST_SHUFFLES)
        self.planned = min(asked, max(FEWEST_SHUFFLES, LINES_IN_ALL // work))
        self._batch = max(1, min(LINES_A_BATCH // work, 20) // (self.max_len - 1) ** 2)
        # No rule is in more baskets than the runner-up among items.
        self.counts = count_steps(least, int(popularity[-2]) if len(popularity) > 1 else least)
        self._lows: list[Array] = []
        self._highs: list[Array] = []

    @property
    def done(self) -> int:
        return len(self._highs)

    @property
    def finished(self) -> bool:
        return self.done == self.planned

    def run(self) -> None:
        """Mine one more batch of shuffles."""
        copies = min(self._batch, self.planned - self.done)
        for shuffle in shuffles(self.baskets, self._codes, copies, self.seed, self.done):
            rules = mine(shuffle, self.min_support, 0, max_len=self.max_len, max_consequent=None)
            steps = self.counts.searchsorted(rules.column("count"), side="right") - 1
            lifts = rules.column("lift")
            for extreme, kept in ((np.minimum, self._lows), (np.maximum, self._highs)):
                at_step = np.ones(len(self.counts))
                extreme.at(at_step, steps, lifts)
                kept.append(extreme.accumulate(at_step[::-1])[::-1])

    def finish(self) -> "Luck":
        while not self.finished:
            self.run()
        return self

    def funnel(self) -> list[Reach]:
        """Luck's reach at each count, thinnest first."""
        if not self.done:
            return []
        lows, highs = np.sort(self._lows, axis=0), np.sort(self._highs, axis=0)
        rare = self._rare()
        edges = self.counts, lows[rare], highs[self.done // 2], highs[-1 - rare]
        return list(map(Reach, *(edge.tolist() for edge in edges)))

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
        if lift >= 1:
            matched = sum(bool(highs[step] >= lift) for highs in self._highs)
        else:
            matched = sum(bool(lows[step] <= lift) for lows in self._lows)
        return Standing(matched, self.done, matched > self._rare() or not self.done)

    def _rare(self) -> int:
        """How many shuffles may fall outside each edge of the funnel."""
        return int(self.done * FALSE_ALARMS)


def count_steps(least: int, most: int) -> Ints:
    """Every count while they are small; then steps of about 4%."""
    steps = [least]
    while steps[-1] < most:
        steps.append(min(most, steps[-1] + math.ceil(steps[-1] / EVERY_COUNT_UP_TO)))
    return np.array(steps)
