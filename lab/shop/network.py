"""A shop in one period, as a network of yes-or-no chances. Both drawing and exact sums use it.

A visitor meets each event or not, then considers each product in turn, those that pull before
those that are pulled. A visitor who takes nothing, or only the popular item, leaves no receipt.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lab.randomness import random_bits, threshold
from lab.shop.model import Pull, Shop

if TYPE_CHECKING:
    from numpy.typing import NDArray

VISITORS_AT_ONCE = 4096  # keeps the working arrays in the processor's cache


class Node(NamedTuple):
    """An event or product. Bit `i` of an index into `chances` says whether parent `i` happened."""

    stream: str
    parents: list[int]
    chances: list[float]


def odds(chance: float) -> float:
    return chance / (1 - chance)


def with_odds_times(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + 1 - chance)


def chance_table(rate: float, chances: Iterable[float]) -> list[float]:
    """A product's chance under every mix of its causes. Causes that meet multiply their odds."""
    table = [rate]
    for chance in chances:
        table += [with_odds_times(without, odds(chance) / odds(rate)) for without in table]
    return table


def chance_index(node: Node, happened: "NDArray[np.bool_]") -> "NDArray[np.intp]":
    index = np.zeros(happened.shape[1], dtype=np.intp)
    for parent in reversed(node.parents):
        index = 2 * index + happened[parent]
    return index


class Network:
    """`purpose` names a separate set of random streams, such as one arm of an experiment."""

    def __init__(self, shop: Shop, period: str | None = None, purpose: str = "baskets") -> None:
        self.period = shop.period(period)
        prefix = f"{purpose}/{self.period.key}"
        events = [event for event in shop.events if self.period.key in event.periods]
        pulled = {pull.target for pull in shop.pulls}
        self.products = sorted(
            shop.products, key=lambda name: len(shop.upstream(name)) if name in pulled else 0
        )
        self.row = {name: row for row, name in enumerate(self.products, len(events))}
        self.nodes = [Node(f"{prefix}/event/{event.key}", [], [event.share]) for event in events]
        for name in self.products:
            causes = {}
            for cause in shop.causes(name):
                if isinstance(cause, Pull):
                    causes[self.row[cause.source]] = cause.chance
                elif cause in events:
                    causes[events.index(cause)] = cause.chances[name]
            table = chance_table(shop.products[name].rate, causes.values())
            self.nodes.append(Node(f"{prefix}/product/{name}", list(causes), table))
        self.merchandise = [row for name, row in self.row.items() if name != shop.story.popular]
        self.thresholds = [[threshold(chance) for chance in node.chances] for node in self.nodes]

    def draw(self, seed: int, n: int) -> "NDArray[np.bool_]":
        """The first `n` receipts, a column each. `row` says which row is which product."""
        streams = [node.stream for node in self.nodes]
        undisturbed = np.array([table[0] for table in self.thresholds], dtype=np.uint64)[:, None]
        batches, visitors, missing = [], 0, n
        while missing > 0:
            size = min(missing + missing // 8 + 8, VISITORS_AT_ONCE)
            bits = random_bits(seed, streams, size, start=visitors)
            happened = bits < undisturbed
            for row, node in enumerate(self.nodes):
                if node.parents:
                    table = np.array(self.thresholds[row], dtype=np.uint64)
                    happened[row] = bits[row] < table[chance_index(node, happened)]
            buyers = np.flatnonzero(happened[self.merchandise].any(axis=0))[:missing]
            batches.append(happened.take(buyers, axis=1))
            visitors += size
            missing -= len(buyers)
        return np.concatenate(batches, axis=1)

    def share(self, *products: str) -> float:
        """The exact share of receipts that hold all of `products`, in the long run."""
        rows = {self.row[name] for name in products}
        chance = self.chance_of(dict.fromkeys(rows, True))
        # The popular item is tied to nothing, so leaving out empty visits does not move it.
        return chance / (1 - self.empty_chance) if rows & set(self.merchandise) else chance

    def lift(self, first: str, second: str) -> float:
        return self.share(first, second) / (self.share(first) * self.share(second))

    @cached_property
    def empty_chance(self) -> float:
        return self.chance_of(dict.fromkeys(self.merchandise, False))

    def chance_of(self, outcomes: dict[int, bool]) -> float:
        """The chance of these outcomes for one visitor, summed over every way to reach them."""
        involved = set(outcomes)
        for row in reversed(range(len(self.nodes))):
            if row in involved:
                involved.update(self.nodes[row].parents)
        unknown = sorted(involved - set(outcomes))
        ways = np.arange(2 ** len(unknown))
        happened = np.zeros((len(self.nodes), len(ways)), dtype=bool)
        for bit, row in enumerate(unknown):
            happened[row] = ways >> bit & 1
        for row, outcome in outcomes.items():
            happened[row] = outcome
        weights = np.ones(len(ways))
        for row in sorted(involved):
            chances = np.array(self.nodes[row].chances)[chance_index(self.nodes[row], happened)]
            weights *= np.where(happened[row], chances, 1 - chances)
        return float(weights.sum())
