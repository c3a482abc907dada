"""The one table of settings. It drives the controls, the link and their validation."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lab.lesson import toy
from lab.lesson.actions import OPENING_DISCOUNT
from lab.shop import Shop

Link = Sequence[Sequence[str]]  # the (name, text) pairs after the # of the address
Settings = dict[str, Any]


class Setting(NamedTuple):
    label: str
    kind: str  # whole, number, share, choice, text, names or switch
    default: Any = None
    low: float = 0
    high: float = 0
    stops: tuple[float, ...] = ()  # where its slider rests
    choices: tuple[tuple[str, str], ...] = ()  # (value, label)

    def read(self, texts: list[str]) -> Any:
        """The value that a link spells, or ValueError."""
        text = texts[-1]
        if self.kind in {"text", "names"}:
            return text if self.kind == "text" else texts
        if self.kind == "switch":
            return bool(["0", "1"].index(text))
        if self.kind == "choice":
            if text not in dict(self.choices):
                raise ValueError(text)
            return text
        number = int(text) if self.kind == "whole" else float(text)
        if not self.low <= number <= self.high:
            raise ValueError(text)
        return number


def same(*values: str) -> tuple[tuple[str, str], ...]:
    return tuple((value, value) for value in values)


def steps(low: int, high: int, per_unit: int) -> tuple[float, ...]:
    return tuple(step / per_unit for step in range(low, high + 1))


def setting_table(shop: Shop) -> dict[str, Setting]:
    support_stops = (0.0005, 0.001, *steps(1, 9, 500), *steps(2, 15, 100), *steps(4, 10, 20))
    sorts = "lift antecedent consequent support confidence base_rate leverage conviction"
    lengths = (("2", "Pairs"), ("3", "Up to 3"), ("4", "Up to 4"), ("any", "Any"))
    pictures = (
        ("table", "Table"),
        ("confidence", "Confidence plot"),
        ("support", "Support plot"),
        ("map", "Lift map"),
    )
    periods = tuple(shop.periods.values())
    arms = tuple((str(size), f"{size:,}") for size in (100, 1000, 10_000, 100_000))
    return {
        "seed": Setting("Seed", "whole", shop.class_seed, 0, 2**32 - 1),
        "data": Setting("Baskets", "choice", "shop", choices=same("shop", "own")),
        # The table
        "support": Setting("Min support", "share", shop.min_support, 1e-7, 1, support_stops),
        "confidence": Setting(
            "Min confidence", "share", shop.min_confidence, 0, 1, steps(0, 20, 20)
        ),
        "lift": Setting("Min lift", "number", 0, 0, 1e6, steps(0, 50, 10)),
        "length": Setting("Rule length", "choice", "2", choices=lengths),
        "right": Setting("Items in THEN", "choice", "1", choices=(*same("1", "2"), ("any", "Any"))),
        "if": Setting("IF", "text", ""),
        "then": Setting("THEN", "text", ""),
        "concise": Setting("Hide rules that add nothing to a shorter one", "switch", False),
        "measures": Setting("Show leverage and conviction", "switch", False),
        "evidence": Setting("Show the evidence: is it more than luck?", "switch", False),
        "sort": Setting("Sort by", "choice", "lift", choices=same(*sorts.split())),
        "order": Setting("Order", "choice", "down", choices=same("down", "up")),
        "page": Setting("Page", "whole", 1, 1, 10**9),
        "view": Setting("View", "choice", "table", choices=pictures),
        # The chosen rule
        "a": Setting("Chosen IF", "names", []),
        "c": Setting("Chosen THEN", "names", []),
        # The toy shop and the homework
        "total": Setting("All baskets", "whole", toy.OPENING["total"], 1, 200),
        "with_a": Setting(f"With {toy.A}", "whole", toy.OPENING["with_a"], 0, 200),
        "with_c": Setting(f"With {toy.C}", "whole", toy.OPENING["with_c"], 0, 200),
        "both": Setting("With both", "whole", toy.OPENING["both"], 0, 200),
        "flip": Setting("Flipped", "switch", False),
        "draw": Setting("Homework numbers", "whole", 0, 0, 2**32 - 1),
        # Apriori, step by step
        "frame": Setting("Apriori step", "whole", 0, 0, 99),
        # The bundle; a price left out is the shop's own
        "discount": Setting("Bundle discount", "share", OPENING_DISCOUNT, 0, 1, steps(0, 30, 100)),
        "if_price": Setting("IF price", "number", None, 0, 1e6),
        "then_price": Setting("THEN price", "number", None, 0, 1e6),
        "then_cost": Setting("THEN cost", "number", None, 0, 1e6),
        # Rules on trial
        "shuffled": Setting("Shuffled", "switch", False),
        "fresh": Setting("Checked on fresh baskets", "switch", False),
        "before": Setting(
            "First period", "choice", shop.story.periods["seasonal"], choices=periods
        ),
        "after": Setting("Second period", "choice", shop.story.periods["after"], choices=periods),
        "arm": Setting("Baskets in each group", "choice", "10000", choices=arms),
        "run": Setting("Shelf test run", "whole", 0, 0, 10**6),
        "mystery": Setting("Mystery shop", "whole", 0, 0, 2**32 - 1),
        "clues": Setting("Clues opened", "names", []),
    }


def read_link(table: dict[str, Setting], link: Link) -> tuple[Settings, list[str]]:
    """The settings that a link gives, and the names in it that could not be read."""
    given: Settings = {}
    damaged = []
    for name in dict.fromkeys(name for name, _ in link):
        try:
            given[name] = table[name].read([text for key, text in link if key == name])
        except (KeyError, ValueError):
            damaged.append(name)
    return given, damaged


def as_link(settings: Settings) -> Link:
    lists = {
        name: v if isinstance(v, list) else [v] for name, v in settings.items() if v is not None
    }
    return [
        (name, str(int(value) if isinstance(value, bool) else value))
        for name, values in lists.items()
        for value in values
    ]
