"""Check what the miner is given, and say how to mend it."""

import math
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np

from lab.baskets import Baskets
from lab.errors import LabError
from lab.lists import is_frame, is_list, item_names
from lab.mining import measures

T = TypeVar("T")

KINDS = ("frequent", "closed", "maximal")


def any_baskets(baskets: object) -> Baskets:
    if not isinstance(baskets, Baskets):
        raise LabError(
            f"This takes Baskets, not {type(baskets).__name__}. "
            "Make them with Baskets.from_lists(lists) or read_baskets(path)."
        )
    return baskets


def some_baskets(given: object) -> Baskets:
    if not len(baskets := any_baskets(given)):
        raise LabError("There are no baskets to mine. Give at least one.")
    return baskets


def as_baskets(given: Any) -> Baskets:
    """Baskets from whatever holds them: lists, or a data frame."""
    if isinstance(given, Baskets):
        return given
    if is_frame(given):
        return Baskets.from_frame(given)
    if not is_list(given):
        raise LabError(
            f"This takes Baskets, a list of lists or a data frame, not {type(given).__name__}. "
            "For a file, use read_baskets(path)."
        )
    return Baskets.from_lists(given)


def bought(name: str, items: Any, baskets: Baskets) -> frozenset[str] | None:
    """Some items to look for. A slip in a name would otherwise look like a lack of rules."""
    if items is None:
        return None
    names = item_names(items)
    for missing in sorted(names.difference(baskets.items)):
        near = [repr(item) for item in baskets.items if missing.casefold() in item.casefold()]
        advice = f"Did you mean {' or '.join(near[:3])}?" if near else "Check its spelling."
        raise LabError(f"No basket holds the {name} {missing!r}. {advice}")
    return names


def callback(name: str, value: T) -> T:
    if value is not None and not callable(value):
        raise LabError(f"{name} must be a function or None, not {value!r}.")
    return value


def number(name: str, value: object, example: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= float(value) < math.inf:
        raise LabError(f"{name} must be a number from 0 up, such as {example}, not {value!r}.")
    # Through its digits, so that numpy's float32 0.07 means 0.07 and not 0.0700000003.
    return float(str(value) if isinstance(value, np.floating) else value)


def share(name: str, value: object, example: float) -> float:
    floor = number(name, value, example)
    if floor > 1:
        offer = f" For {floor:g}%, use {floor / 100:g}." if floor <= 100 else ""
        raise LabError(f"{name} is a share from 0 to 1, not {floor:g}.{offer}")
    return floor


def whole(name: str, value: object, least: int, otherwise: str = "") -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise LabError(f"{name} must be a whole number from {least} up{otherwise}, not {value!r}.")
    return int(value)


def length(name: str, value: object, least: int) -> int | None:
    return None if value is None else whole(name, value, least, ", or None for no limit")


def least_count(min_support: object, total: int) -> int:
    """The fewest baskets that clear the support floor. A set that nobody bought never does."""
    floor = share("min_support", min_support, 0.03)
    near = math.floor(floor * total)
    return next(n for n in range(max(1, near - 1), near + 3) if measures.support(n, total) >= floor)


def least_of_either(min_support: object, min_count: object, total: int) -> int:
    """The fewest baskets that clear a floor given as a share or as a count."""
    if min_count is None:
        return least_count(0.03 if min_support is None else min_support, total)
    if min_support is not None:
        raise LabError("Give min_support or min_count, not both: they are the same floor.")
    return whole("min_count", min_count, 1)


def itemset_kind(kind: object) -> str:
    if not isinstance(kind, str) or kind not in KINDS:
        raise LabError(f"kind must be one of {', '.join(KINDS)}, not {kind!r}.")
    return kind
