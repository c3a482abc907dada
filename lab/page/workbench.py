"""What lasts from one request to the next. Nothing else behind the door keeps anything."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from lab.baskets import Baskets
from lab.latest import Latest
from lab.lesson.cast import Sample, Subject
from lab.mining import Miner, Rule
from lab.mining.limits import Progress
from lab.page.settings import setting_table
from lab.shop import Shop

if TYPE_CHECKING:  # the first table has no use for these
    from lab.course.marking import Desk
    from lab.lesson.mystery import Mystery
    from lab.mining.luck import Luck
    from lab.page.own.draft import Draft

DataSets = Mapping[str, Callable[[], bytes]]  # for each that the site ships, how to get it


class Dataset:
    """Some baskets, with their miner, their shuffles and the floors that their table opens at."""

    def __init__(self, baskets: Baskets, name: str, floors: tuple[float, float]) -> None:
        self.baskets = baskets
        self.name = name
        self.floors = {"support": floors[0], "confidence": floors[1]}
        self.miner = Miner(baskets)
        self.luck: Latest[Luck] = Latest()
        self.dots: Latest[dict[Rule, Any]] = Latest()  # of the luck test's picture


class Workbench:
    def __init__(
        self, shop: Shop, progress: Progress | None, data_sets: DataSets | None = None
    ) -> None:
        self.shop = shop
        self.progress = progress
        self.data_sets = data_sets or {}
        self.table = setting_table(shop, self.data_sets)
        # The page names each of its files, and each reading of one. Python holds one of each.
        self.drafts: dict[int, Draft] = {}
        self.piles: dict[int, Desk] = {}
        self.own: dict[str, Dataset] = {}
        self._drawn: Latest[tuple[Sample, Dataset]] = Latest()
        self._shipped: Latest[tuple[Subject, Dataset]] = Latest()
        self._mystery: Latest[Mystery] = Latest()
        self._verdicts: Latest[list[str]] = Latest()

    def drawn(self, seed: int) -> tuple[Sample, Dataset]:
        def draw() -> tuple[Sample, Dataset]:
            shop, sample = self.shop, Sample(self.shop, seed)
            floors = shop.min_support, shop.min_confidence
            return sample, Dataset(sample.baskets, shop.name, floors)

        return self._drawn.get(seed, draw)

    def shipped(self, name: str) -> tuple[Subject, Dataset]:
        def unpack() -> tuple[Subject, Dataset]:
            from lab.lesson.data_set import DataSet, as_subject

            data = DataSet.from_bytes(self.data_sets[name]())
            return as_subject(name, data), Dataset(data.baskets, data.title, data.floors)

        return self._shipped.get(name, unpack)

    def mystery(self, number: int) -> "Mystery":
        from lab.lesson.mystery import mystery

        return self._mystery.get(number, lambda: mystery(self.shop, number))

    def verdicts(self, number: int) -> list[str]:
        """A mystery's answers. Marking a class needs no more, and finding its baskets is slow."""
        from lab.lesson.mystery_shop import deal_shop

        return self._verdicts.get(
            number, lambda: [plant.verdict for plant in deal_shop(self.shop, number)[1]]
        )
