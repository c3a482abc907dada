"""Read a project's data folder. docs/data-sets.md gives the format."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lab import receipts
from lab.baskets import Baskets
from lab.errors import LabError
from lab.fields import FLAG, LIST, NUMBER, TABLE, TEXT, Fields, at, read_fields
from lab.lesson.data_set import DataSet
from lab.lesson.facts import is_built_in
from lab.mining import opening_floors
from lab.receipts.choices import checked
from lab.shop.model import Pair

FIELDS = {
    **dict.fromkeys(["title", "about", "credit"], TEXT),
    **dict.fromkeys(["min_support", "min_confidence"], NUMBER),
    **dict.fromkeys(["reading", "rules"], TABLE),
}
NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
TAKEN = ("shop", "own")  # what else `#data=` can say
NOT_RECEIPTS = re.compile(r"\.|~\$|(readme|licen[cs]e|thumbs|desktop)(\.|$)", re.IGNORECASE)


class DataFile(NamedTuple):
    data: DataSet
    about: Fields
    account: list[str]  # what was dropped or changed on the way to baskets


def files_in(folder: Path) -> list[Path]:
    if folder.is_file():
        raise LabError(f"{folder}: this is a file. Make it a folder, and put the receipts in it.")
    return sorted(path for path in folder.glob("*") if not NOT_RECEIPTS.match(path.name))


def read_data_folder(folder: Path) -> dict[str, DataFile]:
    """Each file of receipts, under the part of its name before the first dot."""
    paths: dict[str, Path] = {}
    for path in sorted(files_in(folder), key=lambda path: path.suffix == ".toml"):
        name = path.name.partition(".")[0]
        with at(f"data/{path.name}"):
            if path.suffix == ".toml":
                if path.stem not in paths:
                    cure = f"Add one, such as {name}.csv, or remove this file."
                    raise LabError(f"no file of receipts beside it has this name. {cure}")
            elif path.is_dir():
                raise LabError("only files can be shipped. Move this folder out of data/.")
            elif not NAME.fullmatch(name) or name in TAKEN:
                rule = "English letters, digits, - and _, other than shop or own"
                raise LabError(f'"{name}" can\'t stand in a link. Rename the file with {rule}.')
            elif paths.setdefault(name, path) != path:
                raise LabError(f"{paths[name].name} has this name too. Rename one of them.")
    return {name: read_data_file(name, path) for name, path in paths.items()}


def read_data_file(name: str, path: Path) -> DataFile:
    beside, file = path.with_name(f"{name}.toml"), f"data/{name}.toml"
    about = read_fields(beside, file, FIELDS) if beside.exists() else Fields(f"{file}: ", {}, None)
    about.check(FIELDS)
    about.values = {"title": path.name, "reading": {}, "rules": {}, **about.values}
    reading = read_receipts(path, about.table("reading", receipts.CHOICES))
    baskets = reading.baskets
    if np.diff(baskets.offsets).max(initial=0) < 2:
        cure = f"Say how to read it, under [reading] in {file}."
        raise LabError(f"data/{path.name}: no basket holds two items. {cure}")
    support, confidence = opening_floors(baskets)
    about.values = {"min_support": support, "min_confidence": confidence, **about.values}
    floors = about.number("min_support", 0, 1), about.number("min_confidence", 0, 1)
    rules = about.table("rules")
    pairs = {role: read_pair(rules, role, baskets) for role in rules}
    data = DataSet(
        about.text("title"), (max(floors[0], 1 / len(baskets)), floors[1]), pairs, baskets
    )
    dropped = [f"Dropped {len(one.lines):,} of its lines: {one.reason}." for one in reading.dropped]
    return DataFile(data, about, [*dropped, *reading.notes])


def as_toml(choices: dict[str, Any]) -> str:
    return " and ".join(f"{name} = {json.dumps(value)}" for name, value in choices.items())


def read_receipts(path: Path, choices: Fields) -> receipts.Reading:
    for name in choices:
        value = choices.get(name, *TEXT, *NUMBER, *FLAG, *LIST * receipts.CHOICES[name].many)
        with at(choices.path(name)):
            checked({name: value})
    try:
        return receipts.read(path, choices.values)
    except receipts.Ambiguous as question:
        place = choices.place.removesuffix(".")
        raise LabError(
            f"{place}: {path.name} needs a choice. {question.spelled(as_toml)}"
        ) from None
    except LabError as error:
        raise LabError(f"{blamed(path, choices)}: {error}") from None


def blamed(path: Path, choices: Fields) -> str:
    """The first choice that the file can't be read with, or else the file itself."""
    made: dict[str, Any] = {}
    for place, choice in [
        (f"data/{path.name}", {}),
        *((choices.path(name), {name: choices.values[name]}) for name in choices),
    ]:
        made |= choice
        try:
            receipts.read(path, made)
        except receipts.Ambiguous:
            continue
        except LabError:
            return place
    return f"data/{path.name}"


def read_pair(rules: Fields, role: str, baskets: Baskets) -> Pair:
    if not re.fullmatch(r"[a-z]\w*", role, re.ASCII) or is_built_in(role):
        raise rules.error(role, "name it with one lower-case word that no placeholder has yet.")
    return rules.pair(role, baskets.items)
