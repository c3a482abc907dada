"""One rule: two sets of names and four counts."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lab.errors import LabError
from lab.mining import measures

if TYPE_CHECKING:
    from lab.baskets import Baskets


class _Fields(NamedTuple):
    antecedent: frozenset[str]
    consequent: frozenset[str]
    count: int  # type: ignore[assignment]  # hides tuple.count, which a rule has no use for
    antecedent_count: int
    consequent_count: int
    total: int


class Rule(_Fields):
    """IF `antecedent` THEN `consequent`, as seen in `count` baskets out of `total`."""

    __slots__ = ()

    def __new__(
        cls,
        antecedent: Iterable[str],
        consequent: Iterable[str],
        count: int,
        antecedent_count: int,
        consequent_count: int,
        total: int,
    ) -> "Rule":
        counts = map(int, (count, antecedent_count, consequent_count, total))
        return tuple.__new__(cls, (side(antecedent), side(consequent), *counts))

    @property
    def support(self) -> float:
        return float(measures.support(self.count, self.total))

    @property
    def confidence(self) -> float:
        return float(measures.confidence(self.count, self.antecedent_count))

    @property
    def base_rate(self) -> float:
        return float(measures.base_rate(self.consequent_count, self.total))

    @property
    def lift(self) -> float:
        return float(measures.lift(*self[2:]))

    @property
    def leverage(self) -> float:
        return float(measures.leverage(*self[2:]))

    @property
    def conviction(self) -> float:
        return float(measures.conviction(*self[2:]))

    def flipped(self) -> "Rule":
        """The same baskets with the arrow turned round."""
        antecedent, consequent, count, antecedent_count, consequent_count, total = self
        return Rule(consequent, antecedent, count, consequent_count, antecedent_count, total)

    def __repr__(self) -> str:
        sides = (", ".join(sorted(names)) for names in (self.antecedent, self.consequent))
        return "<Rule {{{}}} -> {{{}}}: ".format(*sides) + (
            f"{self.count} of {self.total} baskets, "
            f"confidence {self.confidence:.3g}, lift {self.lift:.3g}>"
        )


def side(names: Iterable[str]) -> frozenset[str]:
    """One side of a rule, as a set."""
    if isinstance(names, str):
        raise LabError(f"A side of a rule is a list of names. Write [{names!r}].")
    return frozenset(names)


def count_rule(baskets: "Baskets", antecedent: Iterable[str], consequent: Iterable[str]) -> Rule:
    """Count any one rule straight from the baskets, whatever the floors."""
    antecedent, consequent = side(antecedent), side(consequent)
    with_if, with_then = baskets.holding(antecedent), baskets.holding(consequent)
    both, ifs, thens = (int(np.count_nonzero(x)) for x in (with_if & with_then, with_if, with_then))
    return Rule(antecedent, consequent, both, ifs, thens, len(baskets))
