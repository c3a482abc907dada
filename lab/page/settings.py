"""The one table of settings. It drives the controls, the link, and every check of an input."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from lab.lesson import toy
from lab.lesson.actions import OPENING_DISCOUNT
from lab.lesson.facts import MYSTERY_CASES
from lab.mining.arguments import KINDS
from lab.mining.measures import MEASURES
from lab.shop import Shop

Link = Sequence[Sequence[str]]  # the (name, text) pairs after the # of the address
Value = str | float | bool | list[str] | None
Changes = dict[str, Value]  # None puts a setting back to its default
Kind = Literal["whole", "number", "share", "choice", "text", "names", "switch", "record"]
GROUPS = ("both", "if-only", "then-only", "neither")
PARSERS: dict[str, Callable[[str], object]] = {
    "whole": int,
    "number": float,
    "share": float,
    "switch": {"0": False, "1": True}.get,
}


class Setting(NamedTuple):
    label: str
    kind: Kind
    default: Value = None
    low: float = 0
    high: float = 0
    stops: tuple[float, ...] = ()  # where its slider rests
    choices: tuple[tuple[str, str], ...] = ()  # (value, label)
    # "baskets" says which baskets are meant, "knob" which rules there are, "order" how listed.
    group: str = ""
    # It goes back to its default when one of these changes: a setting, a group, "step" or "task".
    resets: tuple[str, ...] = ()
    keyword: str = ""  # of `lab.mine`

    def accepts(self, value: Any) -> bool:
        match self.kind:
            case "whole" | "number" | "share":
                types = (int,) if self.kind == "whole" else (int, float)
                return type(value) in types and self.low <= value <= self.high
            case "choice":
                return any(value == choice for choice, _ in self.choices)
            case "names":
                return isinstance(value, list) and all(isinstance(one, str) for one in value)
            case "text" | "switch":
                return isinstance(value, str if self.kind == "text" else bool)
        return True  # a record's shape is checked with the page's types

    def objection(self, value: object) -> str:
        """For an author who gave a value that it does not accept."""
        numbers = f"a number from {self.low:g} to {self.high:,}"
        wanted = {
            "whole": f"{numbers}, with no decimals",
            "number": numbers,
            "share": numbers,
            "choice": "one of " + ", ".join(f'"{choice}"' for choice, _ in self.choices),
            "switch": "true or false",
        }.get(self.kind, "some text in quotes")
        return f"expected {wanted}, not {value!r}."

    def read(self, texts: list[str]) -> Any:
        """The value that a link spells, or ValueError."""
        value = texts if self.kind == "names" else PARSERS.get(self.kind, str)(texts[-1])
        if not self.accepts(value):
            raise ValueError(texts)
        return value


def same(*values: str) -> tuple[tuple[str, str], ...]:
    return tuple((value, value) for value in values)


def steps(low: int, high: int, per_unit: int) -> tuple[float, ...]:
    return tuple(step / per_unit for step in range(low, high + 1))


def setting_table(shop: Shop, data_sets: Iterable[str] = ()) -> dict[str, Setting]:
    supports = (0.0005, 0.001, *steps(1, 9, 500), *steps(2, 15, 100), *steps(4, 10, 20))
    lengths = (("2", "Pairs"), ("3", "Up to 3"), ("4", "Up to 4"), ("any", "Any"))
    rights = (*same("1", "2"), ("any", "Any"))
    plots = (("confidence", "Confidence plot"), ("support", "Support plot"), ("map", "Lift map"))
    periods, story = tuple(shop.periods.values()), shop.story.periods
    arms = tuple((str(size), f"{size:,}") for size in (100, 1000, 10_000, 100_000))
    source, question = ("data", "file"), ("step", "task")

    def each(settings: dict[str, Setting], **shared: Any) -> dict[str, Setting]:
        return {name: setting._replace(**shared) for name, setting in settings.items()}

    baskets = {
        "seed": Setting("Seed", "whole", shop.class_seed, 0, 2**32 - 1),
        "data": Setting("Baskets", "choice", "shop", choices=same("shop", "own", *data_sets)),
        "file": Setting("Reading of a file", "text", ""),
        "draw": Setting("Homework numbers", "whole", 0, 0, 2**32 - 1),
        "mystery": Setting("Mystery shop", "whole", 0, 0, 2**32 - 1),
        "exercise": Setting("Practice table", "whole", 0, 0, 2**32 - 1),
    }
    knobs = {
        "support": Setting("Min support", "share", shop.min_support, 1e-7, 1, supports),
        "confidence": Setting(
            "Min confidence", "share", shop.min_confidence, 0, 1, steps(0, 20, 20)
        ),
        "lift": Setting("Min lift", "number", 0, 0, 1e6, steps(0, 50, 10)),
    }
    knobs = {name: knob._replace(keyword=f"min_{name}") for name, knob in knobs.items()} | {
        "length": Setting("Rule length", "choice", "2", choices=lengths, keyword="max_len"),
        "right": Setting("Items in THEN", "choice", "1", choices=rights, keyword="max_consequent"),
        "if": Setting("IF", "text", ""),
        "then": Setting("THEN", "text", ""),
        "concise": Setting("Hide rules that add nothing to a shorter one", "switch", False),
    }
    order = {
        "sort": Setting(
            "Sort by", "choice", "lift", choices=same("antecedent", "consequent", *MEASURES)
        ),
        "order": Setting("Order", "choice", "down", choices=same("down", "up")),
    }
    tables = (("table", "Table"), ("itemsets", "Itemsets"))
    kinds = tuple((kind, kind.title()) for kind in KINDS)
    shown = {
        "view": Setting("View", "choice", "table", choices=(*tables, *plots)),
        "kind": Setting("Itemsets", "choice", "frequent", choices=kinds),
        "sets_by": Setting(
            "Sort itemsets by", "choice", "count", choices=same("items", "size", "count")
        ),
        "sets_order": Setting("Order of itemsets", "choice", "down", choices=same("down", "up")),
        "a": Setting("Chosen IF", "names", []),
        "c": Setting("Chosen THEN", "names", []),
    }
    prices = {  # one that is left out is the shop's own
        "if_price": Setting("IF price", "number", None, 0, 1e6),
        "if_cost": Setting("IF cost", "number", None, 0, 1e6),
        "then_price": Setting("THEN price", "number", None, 0, 1e6),
        "then_cost": Setting("THEN cost", "number", None, 0, 1e6),
    }
    luck = {
        "shuffled": Setting("Shuffled", "switch", False),
        "fresh": Setting("Checked on fresh baskets", "switch", False),
    }
    parts = {"apriori": "Apriori", "lattice": "Lattice", "rules": "Rules", "tree": "FP-growth"}
    by_hand = {
        "rows": Setting("Transactions", "text", ""),
        "min_count": Setting("Min count", "whole", 2, 1, 30, resets=("min_share", *question)),
        "min_share": Setting("Min support", "share", None, 0, 1, resets=("min_count", *question)),
        "strong": Setting("Min confidence", "share", 0.6, 0, 1, steps(0, 20, 20), resets=question),
        "part": Setting("Picture", "choice", "apriori", choices=(*parts.items(),), resets=question),
        "set": Setting("Itemset", "names", [], resets=question),
        "frame": Setting("Frame", "whole", 0, 0, 99_999, resets=("part", "set", *question)),
        "exercises": Setting("Exercises to print", "whole", 0, 0, 500),
    }
    of_a_rule = ("baskets", "a", "c", *question)
    return {
        **each(baskets, group="baskets"),
        **each(knobs, group="knob", resets=source),
        **each(order, group="order", resets=source),
        **each(shown, resets=source),
        **each(prices, group="price", resets=of_a_rule),
        **each(luck, resets=("baskets", "step")),
        "page": Setting(
            "Page", "whole", 1, 1, 10**9, resets=("baskets", "knob", "order", *question)
        ),
        "sets_page": Setting(
            "Page",
            "whole",
            1,
            1,
            10**9,
            resets=("baskets", "knob", "kind", "sets_by", "sets_order"),
        ),
        "measures": Setting("Show more measures, such as leverage and conviction", "switch", False),
        "evidence": Setting("Show the evidence: is it more than luck?", "switch", False),
        "total": Setting("All baskets", "whole", toy.OPENING["total"], 1, 200),
        "with_a": Setting(f"With {toy.A}", "whole", toy.OPENING["with_a"], 0, 200),
        "with_c": Setting(f"With {toy.C}", "whole", toy.OPENING["with_c"], 0, 200),
        "both": Setting("With both", "whole", toy.OPENING["both"], 0, 200),
        "flip": Setting("Flipped", "switch", False),
        **by_hand,
        "discount": Setting(
            "Bundle discount", "share", OPENING_DISCOUNT, 0, 1, steps(0, 30, 100), resets=question
        ),
        "before": Setting("First period", "choice", story["seasonal"], choices=periods),
        "after": Setting("Second period", "choice", story["after"], choices=periods),
        "arm": Setting("Baskets in each group", "choice", "10000", choices=arms),
        "run": Setting("Shelf test run", "whole", 0, 0, 10**6, resets=(*of_a_rule, "arm")),
        "clues": Setting("Clues opened", "names", [], resets=("mystery",)),
    }


# What a request can take beside the link.
ARGUMENTS = {
    "group": Setting("A group of baskets", "choice", choices=same("all", *GROUPS)),
    "side": Setting("A period", "choice", choices=same("before", "after")),
    "start": Setting("The first receipt", "whole", high=2**31),
    "place": Setting("A case", "whole", high=MYSTERY_CASES - 1),
    "size": Setting("A file's size", "whole", high=2**53),
    "guided": Setting("Guided", "switch"),
    "names": Setting("The placeholders", "names"),
    **{name: Setting(f"The {name}", "text") for name in ("opening", "address", "search")},
    **{
        name: Setting(f"The {name}", "record")
        for name in ("task", "steps", "answer", "picked", "source", "choices")
    },
}


def read_link(table: dict[str, Setting], link: Link) -> tuple[dict[str, Any], list[str]]:
    """The settings that a link gives, and the names in it that could not be read."""
    given, damaged = {}, []
    for name in dict.fromkeys(name for name, _ in link):
        try:
            given[name] = table[name].read([text for key, text in link if key == name])
        except (KeyError, ValueError):
            damaged.append(name)
    return given, damaged


def as_link(settings: Mapping[str, Value]) -> Link:
    return [
        (name, str(int(one) if isinstance(one, bool) else one))
        for name, value in settings.items()
        for one in (value if isinstance(value, list) else [value])
        if one is not None
    ]
