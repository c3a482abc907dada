"""Read what joins the chapters into a course: its routes and its glossary."""

import json
import re
from pathlib import Path

from lab.errors import LabError
from lab.fields import LIST, NUMBER, TEXT, Fields, Types, read_fields
from lab.host.build.lesson_files import MOST_MINUTES, Reader, Table

ROUTE: dict[str, Types] = {
    **dict.fromkeys(["id", "title", "about", "next"], TEXT),
    **{"objectives": LIST, "steps": LIST, "minutes": NUMBER},
}
TERM = ("id", "name", "also", "means")


def read_route(route: Fields, steps: dict[str, Table], routes: list[str]) -> Table:
    route.check(ROUTE)
    if gone := [name for name in route.texts("steps") if name not in steps]:
        cure = "Correct that, take it out of steps, or remove the whole route."
        raise route.error("steps", f"no chapter has {', '.join(map(repr, gone))}. {cure}")
    names = list(route.choices("steps", steps))
    if len(set(names)) < len(names):
        raise route.error("steps", "a step is listed twice. Remove one.")
    if "next" in route.values:
        route.choice("next", routes)
    route.text("title")
    route.texts("objectives")
    if "minutes" in route.values:
        route.number("minutes", 0, MOST_MINUTES)
    sheets = [name for name, step in steps.items() if step["stage"] == "hand-in"]
    if any(steps[name]["task"] for name in names) and not {*names} & {*sheets}:
        names += sheets[:1]  # or else its answers could not be handed in
    minutes = sum(steps[name].get("minutes", 0) for name in names)
    return {"about": "", "objectives": [], "minutes": minutes, **route.values, "steps": names}


def read_routes(folder: Path, chapters: list[Table]) -> Table:
    """The `routes`, and where links to steps that have gone are `moved`."""
    taught = [chapter for chapter in chapters if not chapter.get("tools")]
    steps = {step["id"]: step for chapter in taught for step in chapter["step"]}
    path = folder / "course/routes.toml"
    whole_lesson = {"id": "class", "title": "The class", "steps": [*steps]}
    file = (
        read_fields(path, "course/routes.toml", ("route", "moved"))
        if path.exists()
        else Fields(f"{folder}: ", {"route": [whole_lesson]}, None)
    )
    if not (blocks := file.tables("route", ROUTE, "id")):
        raise file.error("route", "add a [[route]], or remove this file.")
    routes = [read_route(block, steps, [one.text("id") for one in blocks]) for block in blocks]
    for name in steps:
        if not any(name in route["steps"] for route in routes):
            raise file.error("route", f'the step "{name}" is on no route. Add it to one\'s steps.')
    file.values.setdefault("moved", {})
    moved = file.table("moved")
    return {"routes": routes, "moved": {old: moved.choice(old, steps) for old in moved}}


def read_glossary(folder: Path, chapters: list[Table], reader: Reader) -> list[Table]:
    """The terms, in alphabetical order. Every link to one must find it."""
    path, file = folder / "course/glossary.toml", "course/glossary.toml"
    terms = read_fields(path, file, ["term"]).tables("term", TERM, "id") if path.exists() else []
    for term in terms:
        term.check(dict.fromkeys(TERM, TEXT))
        term.text("name")
        live: list[str] = []
        term.values["means"] = reader.prose(term.text("means"), term.path("means"), live)
        if live:
            raise term.error("means", "only {shop.…} placeholders can stand in a definition.")
    known = {term.text("id") for term in terms}
    texts = [(term.place, term.values) for term in terms] + [
        (f'{chapter["file"]}: step "{step["id"]}": ', step)
        for chapter in chapters
        for step in chapter["step"]
    ]
    for place, values in texts:
        for name in re.findall(r'data-term=\\"([^\\]*)', json.dumps(values)):
            if name not in known:
                raise LabError(f'{place}the term "{name}" is not in {file}. Add it there.')
    return sorted((term.values for term in terms), key=lambda term: term["name"].casefold())
