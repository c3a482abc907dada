"""Marking against the shipped lesson, through the command and through the page's door."""

import copy
import csv
import io
import json
import random
import re
from pathlib import Path

import pytest

from lab.host import mark as command
from lab.host.cli import main
from tests.course.classes import STEPS, SYLLABUS, Student, assignment, take, whole_class
from tests.page.asking import Page

SAVED = Path(__file__).parents[1] / "progress"
QUIZ = assignment(["read", "quiz", "three-reasons"])
ESSAY = "three-reasons/reasons"


@pytest.fixture
def mark(tmp_path, capsys, monkeypatch):
    """Run the command on a folder of these files, for its rows and its remarks."""
    monkeypatch.setattr(command, "syllabus_of", lambda *_: SYLLABUS)
    folders = iter(range(99))

    def run(files, *flags):
        folder = tmp_path / str(next(folders))
        folder.mkdir()
        named = (
            files
            if isinstance(files, dict)
            else {f"{n}.html": one.hand_in() for n, one in enumerate(files)}
        )
        for name, content in named.items():
            (folder / name).write_bytes(content)
        main(["mark", str(folder), *flags])
        out, remarks = capsys.readouterr()
        rows = csv.DictReader(io.StringIO(out.removeprefix("\ufeff"), newline=""))
        return list(rows), remarks.replace(f"{folder.as_posix()}/", "")

    return run


@pytest.fixture
def page(tmp_path):
    """Open these students' files behind the door, for a way to ask about them."""

    def opened(contents):
        door, path = Page(), tmp_path / "pile"
        path.write_bytes(b"".join(contents))
        listing = [[f"{n}.html", len(content)] for n, content in enumerate(contents)]
        source = {"number": 1, "listing": listing, "syllabus": SYLLABUS, "path": str(path)}
        door.ask("marking.read", source=source)
        wanted = {"pile": 1, "assignment": "", "rule": "completion", "marks": {}}
        return lambda name, **more: door.ask(f"marking.{name}", choices=wanted | more)

    return opened


def test_each_rule_scores_as_it_is_stated(mark):
    student = Student("One", "007", QUIZ).answer("read/support").answer(ESSAY)
    student.answer("read/confidence", "reversed").answer("read/confidence")
    student.answer("read/lift", verdict="shown").answer("read/lift")
    student.answer("quiz/support", verdict="shown").answer("quiz/lift", "sales")
    for rule, score in {"completion": "4", "first-try": "2"}.items():
        (row,), _ = mark([student], "--rule", rule)
        assert [*row.values()][:6] == ["One", "007", score, "7", "", "0"]
        assert [*row.values()][7:] == ["first", "later", "seen", "shown", "", "open", "written"]


def test_every_kind_of_question_is_checked_again_and_a_false_verdict_is_caught(mark):
    route = assignment([name for name in STEPS if name != "hand-in"], None)
    honest = take(Student("Honest", "1", route, seed=3), random.Random(3))
    forger = Student("Forger", "2", route, seed=3)
    wrong = [entry for entry in honest.entries if entry.get("verdict") == "wrong"]
    for entry in wrong:
        forger.add(entry | {"verdict": "right", "mistake": ""})
    forger.answer("numbers/independent", screen=[])
    (forged, true), remarks = mark([honest, forger], "--rule", "first-try")
    assert (true["flags"], true["unchecked"]) == ("", "0")
    disputed = set(forged["flags"].partition(": ")[2].split(", "))
    assert disputed == {entry["name"] for entry in wrong} | {"numbers/independent"}
    assert len(disputed) > 8
    assert "first" not in forged.values()
    assert "1.html: A stored verdict disagrees" in remarks


def test_an_answer_to_a_question_or_shop_that_has_changed_is_taken_as_stored(mark):
    student = Student("One", "1", QUIZ).answer("quiz/lift", "sales", verdict="right", print="old")
    student.answer("read/lift", answer="9", facts={"top.support": "99%"})
    (row,), _ = mark([student])
    assert (row["score"], row["unchecked"], row["flags"]) == ("2", "2", "")


def test_only_the_assignment_s_own_baskets_count(mark):
    for route in (QUIZ, assignment(["read"], None)):
        student = Student("One", "1", route).answer("read/lift")
        student.numbers["seed"] = 8
        (row,), _ = mark([student.answer("read/support")])
        assert (row["score"], row["read/support"]) == ("1", "")
        assert "1 question answered on other baskets" in row["flags"]


def test_files_are_joined_or_told_apart_by_whose_they_are(mark):
    early = Student("Zoë One", "S1", QUIZ).answer("quiz/lift")
    phone = Student("zoë  one", "s1 ", QUIZ).answer("quiz/support")
    no_id = Student("Zoë One").answer("read/lift")
    copier = copy.deepcopy(early)
    copier.entries[:2] = Student("Copier", "S2").entries
    files = {
        "early.html": early.hand_in(),
        "early (1).html": early.hand_in(),
        "phone.html": phone.hand_in(),
        "progress.json": no_id.progress(),
        "copier.html": copier.hand_in(),
        "namesake.html": Student("Copier", "S3", QUIZ).hand_in(),
        "mistyped.html": Student("Mistyped", "S3", QUIZ).hand_in(),
        "last-week.html": Student("Late", "S4", assignment(["quiz"], title="Week 2")).hand_in(),
        "idle.json": Student("Idle").answer("find/pick").progress(),
    }
    rows, remarks = mark(files)
    assert [(row["id"], row["score"], row["flags"]) for row in rows] == [
        ("S2", "1", "Holds the very same attempts as Zoë One"),
        ("S3", "0", "Another student gave this id"),
        ("S3", "0", "Another student gave this id"),
        ("S1", "3", "Holds the very same attempts as Copier"),
    ]
    for line in [
        "early (1).html: A duplicate of early.html",
        "phone.html: Also from",
        "progress.json: Also from",
        "last-week.html: This is for another assignment: Week 2",
        "idle.json: This holds no answer",
    ]:
        assert line in remarks
    assert [row["name"] for row in mark(files, "--assignment", "Week 2")[0]] == ["Late"]
    assert "Choose from: Week 3 (3 steps, seed 7); Week 2" in mark(files, "--assignment", "x")[1]


def test_one_edited_file_cannot_change_the_assignment(mark):
    shorter = QUIZ | {"steps": ["quiz"]}
    rows, _ = mark([Student(name, name, shorter if name in "AE" else QUIZ) for name in "ABCDE"])
    assert {row["out_of"] for row in rows} == {"7"}


def test_release_1_0_s_sheet_and_progress_file_come_to_the_same(mark):
    """That release wrote the sheet from the whole class's file, with these changes made to it."""
    old = json.loads((SAVED / "progress-v1-whole-class.json").read_bytes())
    for name, changes in {
        "read/support": {"tries": 3},
        "read/lift": {"peeked": True},
        "quiz/lift": {"verdict": "wrong", "answer": "sales"},
        "quiz/support": {"verdict": "shown", "tries": 0},
    }.items():
        old["entries"][f"answer/{name}"]["value"].update(changes)
    del old["entries"][f"answer/{ESSAY}"]
    (progress,), _ = mark({"a.json": json.dumps(old).encode()})
    (sheet,), _ = mark({"a.html": (SAVED / "hand-in-sheet-1.0.html").read_bytes()})
    assert int(sheet.pop("unchecked")) > int(progress.pop("unchecked"))
    assert sheet | {"files": ""} == progress | {"files": ""}
    results = [sheet[key] for key in ("name", "flags", "read/support", "read/lift", "by-hand/lift")]
    assert results == ["<b>A Student</b>", "", "later", "seen", "first"]

    old["entries"]["answer/by-hand/support"]["value"]["answer"] = "77%"
    (row,), _ = mark({"a.json": json.dumps(old).encode()}, "--assignment", "homework")
    assert (row["out_of"], row["by-hand/support"]) == ("6", "open")


def test_any_field_of_an_attempt_may_hold_anything(page):
    route = assignment(["numbers", "live", "modest", "email", "quiz"])
    whole, chance, contents = take(Student("A", "1", route), random.Random(1)), random.Random(4), []
    junk = [None, [], [[]], {}, {"a": 1}, {"seed": -1}, -1, 1e999, 10**400, "", "\ud800", True]
    for number in range(400):
        student = Student(f"Student {number}", str(number), route)
        for entry in chance.sample(whole.entries[2:], 3):
            student.add(entry)
        entry = chance.choice(student.entries)
        entry[chance.choice(["answer", "answer", "on", "screen", *entry])] = chance.choice(junk)
        contents.append(student.hand_in())
    ask = page(contents)
    overview = ask("overview")
    assert 100 < overview["students"] == 400 - len(overview["asides"]) < 400
    assert ask("export", format="csv")["file"]["text"].count("\r\n") == overview["students"] + 1
    assert ask("written", question="email/write")["answers"]


def test_teach_again_agrees_with_a_count_by_hand_and_names_nobody(page):
    route = assignment(["direction", "read", "modest", "quiz"], None)
    files = whole_class(12, route).values()
    records = [json.loads(re.search(rb'id="record">(.*)</script>', one)[1]) for one in files]
    troubles = page([*files])("overview")["troubles"]
    assert len(troubles) == 10
    assert [one["share"] for one in troubles] == sorted(one["share"] for one in troubles)
    for trouble in troubles:
        tries = [[e for e in one["entries"] if e["name"] == trouble["key"]] for one in records]
        firsts = [attempts[0] for attempts in tries if attempts]
        assert trouble["tried"] == len(firsts)
        assert trouble["right"] == sum(first["verdict"] == "right" for first in firsts)
        named = [first["mistake"] for first in firsts if first["mistake"] not in {"", "other"}]
        assert trouble["made_by"] == max(map(named.count, named), default=0)
        assert trouble["made_by"] == named.count(trouble["mistake"])

    vandal = Student("Vandal", "1", QUIZ).answer("read/lift", facts={"top.if": "Vandal"})
    (trouble,) = page([vandal.hand_in()])("overview")["troubles"]
    assert trouble["facts"]["top.if"]
    assert "Vandal" not in json.dumps(trouble)


def test_a_written_answer_shows_as_last_typed_and_its_mark_replaces_its_point(page):
    saved = Student("A", "S1", QUIZ).answer(ESSAY).write(f"draft/{ESSAY}/body", "Second thoughts")
    draft = Student("B", "S2", QUIZ).write(f"draft/{ESSAY}/body", "<i>Unsaved")
    peeked = Student("C", "S3", QUIZ).answer(ESSAY, verdict="shown")
    ask = page([one.hand_in() for one in (saved, draft, peeked)])
    answers = ask("written", question=ESSAY)["answers"]
    assert [(one["texts"], one["saved"]) for one in answers] == [
        (["Second thoughts"], True),
        (["<i>Unsaved"], False),
    ]
    assert [row["score"] for row in ask("scores")["rows"]] == [1, 0, 0]
    scores = ask("scores", marks={ESSAY: {one["mark_name"]: 0.5 for one in answers}})
    assert ([row["score"] for row in scores["rows"]], scores["median"]) == ([0.5, 0.5, 0], 0.5)


AWKWARD = {
    "=cmd|' /C calc'!A0": "@1",
    'O"Neil, Zoë;\nJr': "0042",
    "Points Possible": "3",
    "No Id": "",
}


def awkward_class(title):
    route = assignment(["quiz"], title=title)
    return [Student(name, id, route).answer("quiz/lift") for name, id in AWKWARD.items()]


@pytest.mark.parametrize("title", ["Week 3", "=1+1", "Section", "My Final Score"])
def test_canvas_s_import_rules_are_met(mark, title):
    """The rules are those of lib/gradebook_importer.rb in instructure/canvas-lms."""
    (points, *rows), _ = mark(awkward_class(title), "--format", "canvas")
    *header, column = points
    assert header == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert not re.search(r"^=|(Current|Final|Override) (Score|Points|Grade)", column)
    assert (points["Student"], points[column]) == ("Points Possible", "3")
    assert not any("Points Possible" in row["Student"] or row["ID"] for row in rows)
    assert [(row["Student"], row["SIS User ID"], row[column]) for row in rows] == [
        ("'=cmd|' /C calc'!A0", "'@1", "1"),
        ("No Id", "", "1"),
        ('O"Neil, Zoë; Jr', "0042", "1"),
        ("Points possible", "3", "1"),
    ]


def test_moodle_gets_only_rows_that_it_can_match_and_the_rest_are_named(mark):
    rows, remarks = mark(awkward_class("Name"), "--format", "moodle")
    assert [*rows[0]] == ["ID number", "Name", "Name marks"]
    assert [(row["ID number"], row["Name marks"]) for row in rows] == [
        ("'@1", "1"),
        ("0042", "1"),
        ("3", "1"),
    ]
    assert "enter these by hand: No Id." in remarks


def test_with_nothing_to_mark_the_command_fails_and_says_why(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("Hello")
    assert main(["mark", str(tmp_path), str(tmp_path / "gone\x1b.html")]) == 1
    out, remarks = capsys.readouterr()
    assert not out
    assert "notes.txt: This is not a hand-in" in remarks
    assert "gone?.html: There is no such file" in remarks


def test_a_student_who_corrects_their_id_is_one_student(mark):
    slip = Student("One", "0O4", QUIZ).answer("quiz/lift")
    mended = copy.deepcopy(slip).answer("quiz/support")
    mended.entries[1]["value"] = "004"
    for order in ([slip, mended], [mended, slip]):
        (row,), _ = mark(order)
        assert (row["id"], row["score"], row["flags"]) == ("004", "2", "")


def test_a_mark_does_not_pass_to_an_answer_that_is_rewritten(page):
    student = Student("One", "1", QUIZ).answer(ESSAY)
    ask = page([student.hand_in()])
    marks = {ESSAY: {ask("written", question=ESSAY)["answers"][0]["mark_name"]: 0.25}}
    assert ask("scores", marks=marks)["rows"][0]["score"] == 0.25
    ask = page([student.write(f"draft/{ESSAY}/body", "Much better reasons").hand_in()])
    assert ask("scores", marks=marks)["rows"][0]["score"] == 1
