"""A mistake in an instructor's files stops the build, and names the file and the field."""

import shutil
from pathlib import Path

import pytest

from lab import LabError
from lab.host.build.assemble import read_lesson
from lab.host.build.course import read_routes
from lab.host.build.rehearsal import attempt
from lab.host.project import Project, copy_project, find_project
from lab.page.view import View
from lab.shop import load_shop


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ("{top.if_only} shop", "{top.if_onyl} shop", r'step "email": text: unknown .*top.if_onyl'),
        (
            "Support: {top.count}",
            "Support: {tip.count}",
            r'"support": explain: unknown .*tip.count',
        ),
        ("Enjoying your {top.if}? Our", "Hello! Our", r'task "write": answer: .* unfinished|no_if'),
        ('answer = "999"', 'answer = "{top.support}"', r'wrong "other": answer: .* is accepted'),
        (
            'answer = "anyway"',
            'answer = "anywya"',
            r'task "reason": answer: .anywya. is not one of',
        ),
        (
            'answer = "second"',
            'answer = "third"',
            r'task "pick": answer: no rule is called "third"',
        ),
        ('check = "email"', 'check = "letter"', r'task "write": check: .letter. is not one of'),
        ('stage = "table"', 'stage = "tabel"', r'step "live": stage: .tabel. is not one of'),
        ("hints =", "hnits =", r'task "try": hnits: .* is not one of'),
        ("minutes = 2", 'minutes = "two"', r'step "live": minutes: expected a number'),
        ("minutes = 2", "settings = { support = 3 }", r'step "live": settings: support'),
        ("minutes = 2", "minutes = true", r'step "live": minutes: expected a number'),
        ('id = "read"', "", r"step\[\d\]\.id: this field is missing"),
        ('id = "read"', 'id = "live"', r'step "live": this name is used twice'),
        ('id = "read"', 'id = "welcome"', r'step "welcome" is also in 1-start.toml'),
        ('id = "read"', 'id = "read', r"not valid TOML.*line \d+"),
        ('"mine", "baskets"]', '"mien"]', r'step "live": controls: .mien. is not one of'),
        ("hints =", 'controls = ["all"]\nhints =', r'task "try": controls: .all. is not one of'),
        ('{ sort = "confidence" }', '{ sort = "size" }', r'task "pick": evidence: sort: expected'),
        ('if = "{second.if}"', 'if = "{top.if}"', r'task "pick": evidence: {top.if} can.t stand'),
        ("second.lift >= 2", "second.lift >= 20", r'task "pick": claims: .* is false on seed'),
        ("second.lift >= 2", "second.lift is big", r'task "pick": claims: .* not a comparison'),
        ("picked.lift < 0.9", "picked.lfit < 0.9", r"when: unknown placeholder .picked.lfit"),
        ("{top.confidence} / ", "{top.if} / {top.if}, 1, ", r'task "lift": worked: expected one'),
        ('mistake = "no_then"', 'mistake = "no_than"', r'the mistake "no_then" has no feedback'),
    ],
)
def test_a_mistake_is_reported_by_file_and_field(tmp_path, before, after, message):
    copy_project(tmp_path)
    chapter = tmp_path / "lesson/3-table.toml"
    text = chapter.read_text("utf-8")
    assert before in text
    text = text.replace(before, after, 1)
    if "Hello!" in after:
        text = text.replace("One thing to go with your {top.if}", "For you")
    chapter.write_text(text, "utf-8")
    with pytest.raises(LabError, match=rf"^3-table\.toml: .*({message})"):
        read_lesson(find_project(tmp_path), load_shop())


def test_each_expected_wrong_answer_gets_its_own_feedback():
    view = View(Project().workbench(), [])
    examples = [
        (step, task, wrong)
        for chapter in read_lesson(Project(), view.shop)
        for step in chapter["step"]
        for task in step["task"]
        for wrong in task["wrong"]
        if "answer" in wrong
    ]
    assert len(examples) > 40
    for step, task, wrong in examples:
        opening = view.with_settings(step.get("settings", {}))
        assert attempt(opening, task, wrong["answer"]) == wrong["mistake"], (step["id"], task["id"])


def test_html_in_a_lesson_file_stays_text(tmp_path):
    copy_project(tmp_path)
    chapter = tmp_path / "lesson/1-start.toml"
    chapter.write_text(chapter.read_text("utf-8").replace("made-up", "<script>"), "utf-8")
    assert (
        "&lt;script&gt;" in read_lesson(find_project(tmp_path), load_shop())[0]["step"][0]["text"]
    )


def test_a_lesson_with_only_the_fields_of_1_0_builds(tmp_path):
    copy_project(tmp_path)
    shutil.rmtree(tmp_path / "lesson")
    shutil.copytree(Path(__file__).with_name("lesson-1.0"), tmp_path / "lesson")
    chapters = read_lesson(find_project(tmp_path), load_shop())
    (route,) = read_routes(tmp_path / "lesson", chapters)["routes"]
    assert (route["steps"], route["minutes"]) == (["toy", "middle"], 5)
