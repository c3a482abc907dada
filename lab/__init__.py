"""Mine association rules from shopping baskets."""

from importlib import import_module
from typing import TYPE_CHECKING

from lab.baskets import Baskets
from lab.errors import LabError
from lab.mining import Rule, Rules, itemsets, mine
from lab.shop import simulate

if TYPE_CHECKING:
    from lab.mining.itemset import Itemset, Itemsets
    from lab.receipts import read_baskets

__all__ = [
    "Baskets",
    "Itemset",
    "Itemsets",
    "LabError",
    "Rule",
    "Rules",
    "itemsets",
    "mine",
    "read_baskets",
    "simulate",
]

# Imported on first use, so that the page's first table doesn't wait for them.
_LATE = {"Itemset": "mining.itemset", "Itemsets": "mining.itemset", "read_baskets": "receipts"}


def __getattr__(name: str) -> object:
    if name not in _LATE:
        raise AttributeError(f"module 'lab' has no attribute {name!r}")
    return getattr(import_module(f"lab.{_LATE[name]}"), name)
