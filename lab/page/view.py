"""What a request looks at: the baskets and rules that its settings select."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from lab.baskets import Baskets
from lab.errors import LabError
from lab.lesson.facts import Facts
from lab.mining import Miner, Rule, Rules, count_rule
from lab.page.settings import Link, Settings, as_link, read_link, setting_table
from lab.shop import Shop, simulate

Progress = Callable[[str, float | None], None]
Json = dict[str, Any]


class Dataset:
    """Some baskets, with their miner and the floors that their table opens at."""

    def __init__(self, baskets: Baskets, name: str, floors: tuple[float, float]) -> None:
        self.baskets = baskets
        self.name = name
        self.floors = {"support": floors[0], "confidence": floors[1]}
        self.miner = Miner(baskets)


class Workbench:
    """What lasts from one request to the next."""

    def __init__(self, shop: Shop, progress: Progress | None) -> None:
        self.shop = shop
        self.progress = progress
        self.table = setting_table(shop)
        self.own: Dataset | None = None
        self._sample: tuple[Facts, Dataset] | None = None

    def sample(self, seed: int) -> tuple[Facts, Dataset]:
        if self._sample is None or self._sample[0].seed != seed:
            shop = self.shop
            baskets = simulate(seed, shop.class_size, shop=shop)
            floors = (shop.min_support, shop.min_confidence)
            self._sample = Facts(shop, seed, baskets), Dataset(baskets, shop.name, floors)
        return self._sample


def limit(choice: str) -> int | None:
    return None if choice == "any" else int(choice)


class View:
    def __init__(self, bench: Workbench, link: Link) -> None:
        self.bench = bench
        self.shop = bench.shop
        self.given, self.damaged = read_link(bench.table, link)

    def __getitem__(self, name: str) -> Any:
        """A setting: the link's, or else its default."""
        if name in self.given:
            return self.given[name]
        if name in {"support", "confidence"}:
            return self.dataset.floors[name]
        return self.bench.table[name].default

    def with_settings(self, **changes: Any) -> "View":
        """The same view with some settings changed; None puts one back to its default."""
        return View(self.bench, as_link({**self.given, **changes}))

    @property
    def settings(self) -> Settings:
        return {name: self[name] for name in self.bench.table}

    @property
    def dataset(self) -> Dataset:
        if self["data"] == "shop":
            return self.bench.sample(self["seed"])[1]
        if self.bench.own is None:
            raise LabError("No file is open. A link never carries your receipts: open them again.")
        return self.bench.own

    @property
    def baskets(self) -> Baskets:
        return self.dataset.baskets

    @cached_property
    def mined(self) -> Rules:
        """The rules that clear the floors."""
        return self.dataset.miner.rules(
            self["support"],
            self["confidence"],
            self["lift"],
            limit(self["length"]),
            limit(self["right"]),
            progress=self.bench.progress,
        )

    @cached_property
    def rules(self) -> Rules:
        """The rules that clear the filters too."""
        rules = self.mined.without_redundant() if self["concise"] else self.mined
        return rules.having(self.matching("if"), self.matching("then"))

    def matching(self, side: str) -> list[str] | None:
        """The items that a filter means: the one that it spells out, or all that contain it."""
        text = self[side].strip().casefold()
        if not text:
            return None
        found = [name for name in self.baskets.items if text in name.casefold()]
        return [name for name in found if name.casefold() == text] or found

    @cached_property
    def chosen(self) -> Rule | None:
        """The rule that the link selects, counted whatever the floors are."""
        antecedent, consequent = set(self["a"]), set(self["c"])
        if not antecedent and not consequent:
            return None
        known = self.baskets.items if self["data"] == "own" else self.shop.products
        overlap, unknown = antecedent & consequent, (antecedent | consequent).difference(known)
        if not antecedent or not consequent or overlap or unknown:
            self.damaged += ["a", "c"]
            return None
        return count_rule(self.baskets, antecedent, consequent)
