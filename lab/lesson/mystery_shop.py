"""Deal a shop's products new habits, and plant one pair for each case of a mystery."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from lab.errors import LabError
from lab.randomness import SPAN, random_bits, shuffled
from lab.shop import Event, Pull, Shop, Story
from lab.shop.model import Pair

MYSTERY_SIZE = 500
SHELF_BOOST = 2.2
MOST_RARE_EXTRAS = 4
EXTRAS_IN_A_BASKET = 1.5  # from the products with no part, so that few visitors leave with nothing


class Plant(NamedTuple):
    verdict: str
    pair: Pair


class Dealer:
    """Hands out products and rates, in an order fixed by the mystery's number."""

    def __init__(self, shop: Shop, number: int) -> None:
        self.shop = shop
        self.number = number
        self.deck = shuffled(number, "mystery/products", sorted(shop.products))
        # Dealt last, so that the class's example of "no link" is not given one.
        self.deck.sort(key=lambda name: name != shop.story.popular)
        self.rates: dict[str, float] = {}
        self.pulls: list[Pull] = []
        self.events: list[Event] = []
        self._draws: Iterator[int] = count()

    def between(self, low: float, high: float) -> float:
        bits = random_bits(self.number, ["mystery/rates"], 1, start=next(self._draws))
        return round(low + (high - low) * int(bits[0, 0]) / SPAN, 3)

    def product(self, low: float, high: float) -> str:
        name = self.deck.pop()
        self.rates[name] = self.between(low, high)
        return name

    def pair(self, low: float, high: float) -> Pair:
        return self.product(low, high), self.product(low, high)

    def pulled_pair(self) -> Pair:
        pair = self.product(0.2, 0.27), self.product(0.13, 0.17)
        self.pulls.append(Pull(*pair, self.between(0.48, 0.62)))
        return pair

    def moved_pair(self, label: str, kind: str, periods: tuple[str, ...]) -> Pair:
        """Rates that give much the same figures as a pulled pair, so lift alone tells nothing."""
        seasonal = kind == "season"
        pair = self.pair(0.12, 0.14) if seasonal else self.pair(0.09, 0.12)
        low, high = (0.85, 0.95) if seasonal else (0.68, 0.82)
        chances = {name: self.between(low, high) for name in pair}
        key = f"{kind}{len(self.events)}"
        self.events.append(Event(key, label, kind, self.between(0.17, 0.22), periods, chances))
        return pair

    def deal_extras(self) -> None:
        for _ in range(min(MOST_RARE_EXTRAS, len(self.deck) // 3)):
            self.product(0.015, 0.035)
        rate = min(0.45, EXTRAS_IN_A_BASKET / max(1, len(self.deck)))
        while self.deck:
            self.product(0.8 * rate, 1.2 * rate)


def deal_shop(shop: Shop, number: int) -> tuple[Shop, list[Plant]]:
    """One case of each verdict and a second of some verdict, so the last is never a gift."""
    dealer = Dealer(shop, number)
    season, after = shop.story.periods["seasonal"], shop.story.periods["after"]
    both = (season, after)
    if season == after:
        cure = "Add one to [periods] in the shop file, or change story.periods.after."
        raise LabError(f"A mystery shop needs two periods. {cure}")
    popular = dealer.product(0.66, 0.78)
    plants = [
        Plant("thin", dealer.pair(0.03, 0.04)),
        Plant("popular", (dealer.product(0.25, 0.35), popular)),
    ]
    repeated = shuffled(number, "mystery/repeat", ["test", "seasonal", "shared", "popular"])[0]
    sales = iter(["a weekend sale", "a late-night discount"])
    for verdict in ("test", "seasonal", "shared", repeated):
        if verdict == "test":
            pair = dealer.pulled_pair()
        elif verdict == "seasonal":
            pair = dealer.moved_pair(f"a rush in {shop.period(season).label}", "season", (season,))
        elif verdict == "shared":
            pair = dealer.moved_pair(next(sales), "sale", both)
        else:
            pair = dealer.product(0.25, 0.35), popular
        plants.append(Plant(verdict, pair))
    dealer.deal_extras()
    dealt = shop._replace(
        name=f"Mystery shop {number}",
        products={
            name: was._replace(rate=dealer.rates[name]) for name, was in shop.products.items()
        },
        pulls=tuple(dealer.pulls),
        events=tuple(dealer.events),
        periods={key: shop.periods[key] for key in both},
        story=Story(popular, {}, {"seasonal": season, "after": after}),
        shelf_boost=SHELF_BOOST,
        class_size=MYSTERY_SIZE,
        class_period=season,
    )
    return dealt, shuffled(number, "mystery/cases", plants)
