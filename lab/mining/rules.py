"""A table of rules. It stays columns of integers; only the rows shown become objects."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import repeat
from typing import Any

import numpy as np

from lab.errors import LabError
from lab.lists import item_names
from lab.mining import arguments
from lab.mining.arrays import Array, Ints, gather
from lab.mining.measures import MEASURES
from lab.mining.rule import COUNTS, Rule
from lab.mining.table.catalogue import SetCatalogue
from lab.mining.table.listing import Listing
from lab.mining.table.ordering import rank_of
from lab.mining.table.redundancy import redundant

SIDES = ("antecedent", "consequent")
FIGURES = (*COUNTS, *MEASURES)


class Rules(Listing[Rule]):
    """Rules, best lift first, then best confidence, then by names."""

    NOUN = "rule"
    SIDES = SIDES
    FIGURES = FIGURES
    SHOWN = (*SIDES, "count", "support", "confidence", "lift")
    ORDER = (("lift", True), ("confidence", True), ("antecedent", False), ("consequent", False))

    def __init__(self, catalogue: SetCatalogue, table: Ints, before_floors: int) -> None:
        super().__init__(catalogue, table)
        self._ifs, self._thens, self._wholes, self._places = table
        # How many rules the frequent sets could make with no floor on confidence or lift.
        self.before_floors = before_floors

    def to_pandas(self) -> Any:
        """A data frame with the columns of mlxtend's `association_rules`."""
        from lab.mining.table.notebook import data_frame, mlxtend_figures

        ordered = self.part(0, len(self))
        figures = {name: ordered.unordered(name) for name in FIGURES}
        sides = {f"{side}s": ordered._spelled(side, frozenset) for side in SIDES}
        return data_frame(sides | mlxtend_figures(figures, self.total))

    def having(
        self, antecedent: Iterable[str] | None = None, consequent: Iterable[str] | None = None
    ) -> "Rules":
        """The rules whose IF side holds any of `antecedent`, and THEN side any of `consequent`."""
        masks = [
            gather(self._catalogue.holding_any(item_names(names)), numbers)
            for names, numbers in ((antecedent, self._ifs), (consequent, self._thens))
            if names is not None
        ]
        return self._marked(masks[0] & masks[-1]) if masks else self

    def spread(self, most: int, extremes: Iterable[str] = ()) -> list[Rule]:
        """Up to `most` rules from all over the table, with the ends of the columns `extremes`."""
        if len(self) <= arguments.whole("most", most, 0):
            return list(self)
        columns = map(self.unordered, extremes)
        ends = [int(end(column)) for column in columns for end in (np.argmax, np.argmin)][:most]
        even = np.linspace(0, len(self) - 1, most - len(ends)).astype(np.intp).tolist()
        return self._listed(np.array(sorted({*even, *ends}), np.intp))

    def names(self) -> list[str]:
        """The items that are in some rule."""
        return self._catalogue.names_in(self._wholes)

    def without_redundant(self) -> "Rules":
        """Drop each rule that one with part of its IF side and the same THEN is as sure as."""
        return self._concise

    def position(self, rule: Rule, sort: str = "lift", descending: bool = True) -> int | None:
        """The row that `page` would show this rule in, or None if it isn't in the table."""
        if not isinstance(rule, Rule):
            raise LabError(f"This takes a Rule, such as rules[0], not {type(rule).__name__}.")
        keys, number = self._keys(sort, descending), self._catalogue.number
        same = (self._ifs == number(rule.antecedent)) & (self._thens == number(rule.consequent))
        return rank_of(int(same.argmax()), np.arange(len(self)), keys) if same.any() else None

    @cached_property
    def _concise(self) -> "Rules":
        return self._marked(~redundant(self._catalogue, self._wholes, self._places))

    def _objects(self, rows: Ints) -> Iterator[Rule]:
        numbers = self._table[:3].take(rows, axis=1)
        sides = self._catalogue.spelled(numbers[:2], frozenset).tolist()
        ifs, thens, both = gather(self._catalogue.counts, numbers).tolist()
        return map(tuple.__new__, repeat(Rule), zip(*sides, both, ifs, thens, repeat(self.total)))

    def _with(self, table: Ints) -> "Rules":
        return Rules(self._catalogue, table, self.before_floors)

    def _values(self, name: str, rows: "Ints | slice") -> Array:
        if name in MEASURES:
            measure = MEASURES[name]
            counts = (self.total if n == "total" else self._values(n, rows) for n in measure.counts)
            return np.asarray(measure.formula(*counts))
        numbers = (self._wholes, self._ifs, self._thens)[COUNTS.index(name)]
        return gather(self._catalogue.counts, numbers[rows])
