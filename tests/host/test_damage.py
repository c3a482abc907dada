"""Damage each field of each project file in turn. The build names the file and the field."""

import copy
import datetime
import json
import math
import random
import shutil
import tomllib

import pytest

from lab import LabError
from lab.host.build.assemble import lesson_reader
from lab.host.build.course import read_glossary, read_routes
from lab.host.build.data_sets import described
from lab.host.build.prose import Writer
from lab.host.build.rehearsal import rehearse_step
from lab.host.data_files import read_data_folder
from lab.host.project import Project
from lab.page.view import View
from lab.shop import load_shop

OURS = Project()
BENCH = OURS.workbench()
GONE, MISSPELT = object(), object()
# No field takes one of these.
NEVER = [datetime.date(2020, 1, 1), [[1]], [{"odd": 1}], {"odd": {"odd": 1}}]
# Some field takes each of these, so the build may succeed.
ODD = ["", "odd", "{odd.odd}", "a -> a", -1, 0, 1.5, 10**12, math.nan, True, [], ["odd"], [1], {}]
TABLE = {"id": "table", "title": "Table", "stage": "table"}


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)


def write(path, document):
    path.write_text("".join(f"{key} = {toml(one)}\n" for key, one in document.items()), "utf-8")


def fields(value, path=()):
    """The path to every field, at any depth."""
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        if isinstance(key, str):
            yield (*path, key)
        if isinstance(part, dict | list):
            yield from fields(part, (*path, key))


def damaged(document, path, damage):
    table = document = copy.deepcopy(document)
    for key in path[:-1]:
        table = table[key]
    was = table.pop(path[-1])
    if damage is MISSPELT:
        table[path[-1] + "x"] = was
    elif damage is not GONE:
        table[path[-1]] = damage
    return document


def faults(file, document, build, met, kind=""):
    """What goes wrong when each field is damaged, of those whose like has not been `met`."""
    write(file, document)
    build()
    for path in fields(document):
        like = (kind, *(key for key in path if isinstance(key, str)))
        if like in met:
            continue
        met.add(like)
        draw = random.Random(str(like))
        for damage in [*NEVER, GONE, MISSPELT, *draw.sample(ODD, 4)]:
            write(file, damaged(document, path, damage))
            never = any(damage is one for one in NEVER)
            try:
                build()
            except LabError as error:
                if never and not (file.name in str(error) and path[-1] in str(error)):
                    yield path, damage, f"does not name the field: {error}"
                elif file.name not in str(error) and str(file.parent) not in str(error):
                    yield path, damage, f"does not name the file: {error}"
            except Exception as error:
                yield path, damage, repr(error)
            else:
                if never:
                    yield path, damage, "is accepted"


def read(path):
    return tomllib.loads(path.read_text("utf-8"))


def test_the_shop(tmp_path):
    file, shop = tmp_path / "shop.toml", read(OURS.shop_file)
    alike = [("", "products", name) for name in list(shop["products"])[2:]]
    met = {(*one, *field) for one in alike for field in [(), ("rate",), ("price",), ("cost",)]}
    assert [*faults(file, shop, lambda: load_shop(file), met)] == []


def test_every_kind_of_step_and_task(tmp_path):
    write(tmp_path / "2.toml", {"title": "Tools", "step": [TABLE]})

    def build():
        reader = lesson_reader(Project(lesson_folder=tmp_path), BENCH)
        chapter = reader.lesson()[0]
        json.dumps(chapter, allow_nan=False)
        for step in chapter["step"]:
            rehearse_step(View(BENCH, []), chapter["file"], step, reader.uses[step["id"]])

    met, found = set(), []
    for path in sorted(OURS.lesson_folder.glob("*.toml")):
        chapter = read(path)
        for step in (step for step in chapter["step"] if step["id"] != "table"):
            alone = {name: value for name, value in step.items() if name != "task"}
            found += faults(tmp_path / "1.toml", {**chapter, "step": [alone]}, build, met)
            bare = {
                name: step[name] for name in ("id", "title", "stage", "settings") if name in step
            }
            for task in step.get("task", []):
                pick = [one for one in step["task"] if one["id"] == task.get("follows")]
                document = {"title": "One", "step": [{**bare, "task": [*pick, task]}]}
                met |= {(task["check"], *like[1:]) for like in met if not like[0]}
                found += faults(tmp_path / "1.toml", document, build, met, task["check"])
    assert found == [], "\n".join(map(str, found))
    assert len(met) > 200


@pytest.mark.parametrize("name", ["routes", "glossary"])
def test_the_course(tmp_path, name):
    shutil.copytree(OURS.lesson_folder / "course", tmp_path / "course")
    file, reader = tmp_path / f"course/{name}.toml", lesson_reader(OURS, BENCH)
    chapters, document = reader.lesson(), read(file)
    if name == "routes":
        document["moved"] = {"gone": "read"}

    def build():
        routes = name == "routes"
        built = (
            read_routes(tmp_path, chapters) if routes else read_glossary(tmp_path, chapters, reader)
        )
        json.dumps(built, allow_nan=False)

    assert [*faults(file, document, build, set())] == []


def test_a_data_set(tmp_path):
    (tmp_path / "till.csv").write_text("order,item,n\n1,tea,1\n1,jam,2\n2,tea,1\n2,bag,1\n")
    document = read(OURS.data_folder / "giftware.toml") | {
        "reading": {"basket_columns": ["order"], "item_column": "item", "leave_out": ["bag"]}
        | {"layout": "lines", "header": 1, "delimiter": ",", "encoding": "utf-8"},
        "rules": {"sweet": ["tea", "jam"]},
    }

    def build():
        described("till", read_data_folder(tmp_path)["till"], Writer({}, tmp_path))

    assert [*faults(tmp_path / "till.toml", document, build, set())] == []
