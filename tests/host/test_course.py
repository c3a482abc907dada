"""Routes and the glossary are an instructor's to edit, so a mistake in them is named."""

import shutil

import pytest

from lab import LabError
from lab.host.build.assemble import lesson_reader
from lab.host.build.course import read_glossary, read_routes
from lab.host.project import Project

BENCH = Project().workbench()
CHAPTER = """title = "One"
step = [
  { id = "first", title = "1", stage = "table", minutes = 2, text = "See [lift](term:lift)." },
  { id = "table", title = "2", stage = "table", minutes = 3 },
]"""
ROUTES = """[[route]]
id = "all"
title = "All of it"
steps = ["first", "table"]
next = "all"
[moved]
gone = "first"
"""
GLOSSARY = """[[term]]
id = "lift"
name = "Lift"
means = "A ratio."
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "course").mkdir()
    for name, text in [("1", CHAPTER), ("course/routes", ROUTES), ("course/glossary", GLOSSARY)]:
        (tmp_path / f"{name}.toml").write_text(text, "utf-8")
    return tmp_path


def read(folder):
    reader = lesson_reader(Project(lesson_folder=folder), BENCH)
    chapters = reader.lesson()
    return read_routes(folder, chapters), read_glossary(folder, chapters, reader)


def test_a_route_lasts_as_long_as_its_steps(folder):
    course, [term] = read(folder)
    assert (course["routes"][0]["minutes"], course["moved"]) == (5, {"gone": "first"})
    assert term["means"].strip() == "<p>A ratio.</p>"


def test_a_lesson_with_no_course_folder_is_one_route(folder):
    shutil.rmtree(folder / "course")
    (folder / "1.toml").write_text(CHAPTER.replace("term:", "#"), "utf-8")
    course, terms = read(folder)
    assert ([route["steps"] for route in course["routes"]], terms) == ([["first", "table"]], [])


@pytest.mark.parametrize(
    ("file", "before", "after", "message"),
    [
        (
            "routes",
            '"first", ',
            '"frist", ',
            r'route "all": steps: no chapter has .frist.. Correct',
        ),
        ("routes", '"first", ', "", r'route: the step "first" is on no route'),
        ("routes", '"table"]', '"table", "table"]', "steps: a step is listed twice"),
        ("routes", 'next = "all"', 'next = "none"', "next: .none. is not one of"),
        ("routes", 'gone = "first"', 'gone = "too"', "moved.gone: .too. is not one of"),
        ("routes", 'title = "All of it"', "", "title: this field is missing"),
        ("glossary", "A ratio", "{top.lift}", r'term "lift": means: only'),
        ("glossary", "A ratio", "[A](term:ratio)", r'term "lift": the term "ratio" is not in'),
        ("glossary", 'id = "lift"', 'id = "up"', r'1.toml: step "first": the term "lift" is not'),
    ],
)
def test_a_mistake_is_named(folder, file, before, after, message):
    path = folder / f"course/{file}.toml"
    path.write_text(path.read_text("utf-8").replace(before, after), "utf-8")
    with pytest.raises(LabError, match=message) as refusal:
        read(folder)
    assert f"course/{file}.toml" in str(refusal.value)


def test_a_route_with_questions_ends_on_the_hand_in_sheet(tmp_path):
    steps = [
        {"id": "ask", "stage": "table", "task": [{}]},
        {"id": "read", "stage": "table", "task": []},
        {"id": "sheet", "stage": "hand-in", "task": []},
    ]
    routes = [
        f'[[route]]\nid = "{one["id"]}"\ntitle = "A"\nsteps = ["{one["id"]}"]' for one in steps
    ]
    (tmp_path / "course").mkdir()
    (tmp_path / "course/routes.toml").write_text("\n".join(routes[:2]), "utf-8")
    found = read_routes(tmp_path, [{"step": steps}])["routes"]
    assert [route["steps"] for route in found] == [["ask", "sheet"], ["read"]]
