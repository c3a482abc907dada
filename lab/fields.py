"""Checked access to a project's files. Every complaint names the file and the field."""

import os
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from lab.errors import LabError

Types: TypeAlias = tuple[type, ...]

NUMBER = (int, float)
TEXT, LIST, FLAG, TABLE = (str,), (list,), (bool,), (dict,)
MOST_LISTED = 30
TYPE_NAMES = {
    str: "some text in quotes",
    int: "a number, without quotes",
    bool: "true or false",
    list: "a list in [brackets]",
    dict: "a table of settings",
}


def read_fields(path: "str | os.PathLike[str]", file: str, known: Collection[str]) -> "Fields":
    """The top table of a TOML file, which complaints will call `file`."""
    try:
        with open(path, "rb") as source:  # noqa: PTH123  # The browser has no pathlib.
            values = tomllib.loads(source.read().decode().removeprefix("\ufeff"))
    except OSError as error:
        raise LabError(f"{file}: can't read this file ({error.strerror}).") from error
    except UnicodeDecodeError as error:
        raise LabError(f"{file}: this is not UTF-8 text. Save it again as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise LabError(f"{file}: this is not valid TOML. {error}.") from error
    return Fields(f"{file}: ", values, known)


def not_among(word: object, choices: Collection[str]) -> str:
    """Of many choices, those that share the most words with it are listed."""
    words = set(str(word).casefold().split())
    if len(choices) <= MOST_LISTED:
        return f"{word!r} is not one of: {', '.join(choices) or '(there are none yet)'}."
    nearest = sorted(choices, key=lambda one: -len(words & set(one.casefold().split())))
    return f"{word!r} is not one of: {', '.join(nearest[:5])} and {len(choices) - 5:,} more."


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the file or field in front of any mistake found inside."""
    try:
        yield
    except LabError as error:
        raise LabError(f"{place}: {error}") from None


class Fields:
    """A table with the `known` keys and no others; with any keys if `known` is None."""

    def __init__(self, place: str, values: dict[str, Any], known: Collection[str] | None) -> None:
        self.place = place  # What goes before a key in a complaint.
        self.values = values
        for key in values:
            if known is not None and key not in known:
                raise self.error(key, not_among(key, known))

    def __iter__(self) -> Iterator[str]:
        return iter(self.values)

    def path(self, key: str) -> str:
        return self.place + (f'"{key}"' if " " in key or not key else key)

    def error(self, key: str, problem: str) -> LabError:
        return LabError(f"{self.path(key)}: {problem}")

    def get(self, key: str, *types: type) -> Any:
        """The value, which must be there and of one of these types."""
        if key not in self.values:
            raise self.error(key, "this field is missing. Add it.")
        if type(value := self.values[key]) not in types:
            wanted = " or ".join(TYPE_NAMES[kind] for kind in types if kind in TYPE_NAMES)
            raise self.error(key, f"expected {wanted}, not {value!r}.")
        return value

    def check(self, types: Mapping[str, Types]) -> None:
        """Check the type of each field that is there."""
        for key in self:
            self.get(key, *types[key])

    def table(self, key: str, known: Collection[str] | None = None) -> "Fields":
        return Fields(f"{self.path(key)}.", self.get(key, dict), known)

    def tables(self, key: str, known: Collection[str], named_by: str = "") -> list["Fields"]:
        """The [[key]] blocks. Each goes by its own `named_by`, or else by its number from 1."""
        blocks = self.get(key, list, dict)
        if isinstance(blocks, dict) or not all(isinstance(block, dict) for block in blocks):
            raise self.error(key, f"start each one with [[{key}]], in double brackets.")
        found: dict[str, Fields] = {}
        for number, block in enumerate(blocks, 1):
            name = f' "{block[named_by]}": ' if named_by and named_by in block else f"[{number}]."
            if (place := self.path(key) + name) in found:
                raise LabError(f"{place}this name is used twice. Rename one.")
            found[place] = Fields(place, block, known)
        return list(found.values())

    def text(self, key: str) -> str:
        value: str = self.get(key, str)
        if not value.strip():
            raise self.error(key, f"expected some text in quotes, not {value!r}.")
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.text(key)
        if value not in choices:
            raise self.error(key, not_among(value, choices))
        return value

    def choices(self, key: str, choices: Collection[str]) -> tuple[str, ...]:
        if not (values := self.get(key, list)):
            raise self.error(key, "expected a list of names, but this one is empty.")
        for value in values:
            if not isinstance(value, str) or value not in choices:
                raise self.error(key, not_among(value, choices))
        return tuple(values)

    def texts(self, key: str) -> list[str]:
        """A list of texts, which may be left out."""
        values = self.get(key, list) if key in self.values else []
        if not all(isinstance(value, str) for value in values):
            raise self.error(key, "expected a list of texts in quotes.")
        return values

    def pair(self, key: str, items: Collection[str]) -> tuple[str, str]:
        names = self.choices(key, items)
        if len(names) != 2 or names[0] == names[1]:
            raise self.error(key, 'expected two different products: ["IF item", "THEN item"].')
        return names[0], names[1]

    def number(self, key: str, low: float, high: float) -> float:
        value: float = self.get(key, *NUMBER)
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
