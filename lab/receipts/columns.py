"""A column as the reader sizes it up, from the first rows alone."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from lab.receipts.cells import PLACEHOLDERS, is_number, is_when
from lab.receipts.roles import role_of


@dataclass(eq=False)
class Column:
    place: int
    name: str  # never blank, and never the same as another's
    role: str
    cells: list[str] = field(repr=False)

    @cached_property
    def values(self) -> Counter[str]:
        counts = Counter(self.cells)
        for blank in counts.keys() & {"", *PLACEHOLDERS}:
            del counts[blank]
        return counts

    @cached_property
    def full(self) -> bool:
        return self.values.total() >= 0.9 * len(self.cells)

    @cached_property
    def unique(self) -> bool:
        return len(self.values) == self.values.total()

    @cached_property
    def numeric(self) -> bool:
        """Whether it holds numbers, dates or times."""
        return self.mostly(lambda value: is_number(value) or is_when(value))

    def share(self, test: Callable[[str], object]) -> float:
        passed = sum(count for value, count in self.values.items() if test(value))
        return passed / max(self.values.total(), 1)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return self.share(test) >= 0.9


def columns_of(names: list[str], rows: list[list[str]], width: int) -> list[Column]:
    columns, taken = [], set()
    for place in range(width):
        given = names[place] if place < len(names) else ""
        name = given or f"column {place + 1}"
        while name in taken:
            name += f" ({place + 1})"
        taken.add(name)
        cells = [row[place] if place < len(row) else "" for row in rows]
        columns.append(Column(place, name, role_of(given), cells))
    return columns
