"""Checked access to a TOML table. Every complaint names the file and the field."""

from collections.abc import Collection, Iterator
from typing import Any

from lab.errors import LabError


def not_among(word: object, choices: Collection[str]) -> str:
    return f"{word!r} is not one of: {', '.join(choices)}."


class Fields:
    """A table with the `known` keys and no others; with any keys if `known` is None."""

    def __init__(
        self, file: str, place: str, values: object, known: Collection[str] | None = None
    ) -> None:
        self.file = file
        self.place = place
        if not isinstance(values, dict):
            raise LabError(f"{file}: {place}: expected a table of settings, not {values!r}.")
        self.values: dict[str, Any] = values
        for key in self.values:
            if known is not None and key not in known:
                raise self.error(key, not_among(key, known))

    def __iter__(self) -> Iterator[str]:
        return iter(self.values)

    def path(self, key: str) -> str:
        key = f'"{key}"' if " " in key or not key else key
        return f"{self.place}.{key}" if self.place else key

    def error(self, key: str, problem: str) -> LabError:
        return LabError(f"{self.file}: {self.path(key)}: {problem}")

    def get(self, key: str) -> object:
        if key not in self.values:
            raise self.error(key, "this field is missing. Add it.")
        return self.values[key]

    def table(self, key: str, known: Collection[str] | None = None) -> "Fields":
        return Fields(self.file, self.path(key), self.get(key), known)

    def tables(self, key: str, known: Collection[str]) -> list["Fields"]:
        """The [[key]] blocks, numbered from 1 as a person would count them."""
        blocks = self.get(key)
        if not isinstance(blocks, list):
            raise self.error(key, f"start each one with [[{key}]], in double brackets.")
        return [
            Fields(self.file, f"{self.path(key)}[{number}]", block, known)
            for number, block in enumerate(blocks, 1)
        ]

    def text(self, key: str) -> str:
        value = self.get(key)
        if not isinstance(value, str) or not value.strip():
            raise self.error(key, f"expected some text in quotes, not {value!r}.")
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.text(key)
        if value not in choices:
            raise self.error(key, not_among(value, choices))
        return value

    def choices(self, key: str, choices: Collection[str]) -> tuple[str, ...]:
        values = self.get(key)
        if not isinstance(values, list) or not values:
            raise self.error(key, f"expected a list of names in [brackets], not {values!r}.")
        for value in values:
            if not isinstance(value, str) or value not in choices:
                raise self.error(key, not_among(value, choices))
        return tuple(values)

    def number(self, key: str, low: float, high: float) -> float:
        value = self.get(key)
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.error(key, f"expected a number, without quotes, not {value!r}.")
        if not low <= value <= high:
            problem = f"expected a number from {low:,} to {high:,}, not {value}."
            if high <= 1 < value < 100:
                problem += f" For {value:g}%, write {value / 100:g}."
            raise self.error(key, problem)
        return value

    def whole(self, key: str, low: int, high: int) -> int:
        value = self.number(key, low, high)
        if not isinstance(value, int):
            raise self.error(key, f"expected a whole number, not {value}.")
        return value

    def chance(self, key: str) -> float:
        """Never quite 0 or 1, so that a chance always has odds."""
        return self.number(key, 0.001, 0.999)
