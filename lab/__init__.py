"""Mine association rules from shopping baskets."""

from typing import TYPE_CHECKING

from lab.baskets import Baskets
from lab.errors import LabError
from lab.mining import Rule, Rules, mine
from lab.shop import simulate

if TYPE_CHECKING:
    from lab.receipts import read_baskets

__all__ = ["Baskets", "LabError", "Rule", "Rules", "mine", "read_baskets", "simulate"]


def __getattr__(name: str) -> object:
    # The browser downloads the file readers only when someone brings a file.
    if name == "read_baskets":
        from lab.receipts import read_baskets

        return read_baskets
    raise AttributeError(f"module 'lab' has no attribute {name!r}")
