"""A pile's files and zips, its limits, and that no file's bytes can stop the rest."""

import copy
import io
import json
import random
import zipfile
from pathlib import Path

import pytest

from lab import LabError
from lab.course import files
from lab.course.files import MB, File, gather
from lab.course.hand_in import OPENING, read_hand_in
from lab.course.pile import Pile

SYLLABUS = {"shop": "Mango Lane", "steps": [], "routes": [], "moved": {}, "version_1": []}
SAVED = Path(__file__).parents[1] / "progress"
NAME = {"kind": "text", "id": "a", "at": 1, "name": "name", "value": "Zoë", "replaces": {}}
GOOD = {"format": "mango-lane-progress", "version": 2, "shop": "Mango Lane", "entries": [NAME]}


def file(name, content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return File(name, len(content), lambda: content)


def unreadable(name, size):
    return File(name, size, lambda: pytest.fail(f"{name} was read"))


def zipped(contents, method=zipfile.ZIP_DEFLATED):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", method) as archive:
        for name, content in contents.items():
            archive.writestr(name, file(name, content).read())
    return written.getvalue()


def claiming(archive, size):
    """The zip of one file, with another size in its directory."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + size.to_bytes(4, "little") + archive[at + 4 :]


def sorted_out(*given):
    pile = Pile(gather(given), SYLLABUS)
    return [one.file for one in pile.hand_ins], {one["file"]: one["why"] for one in pile.asides}


def test_a_course_site_s_zip_opens_with_a_student_s_own_zip_inside():
    inner = zipped({"mine.json": GOOD | {"entries": []}, "deeper.zip": zipped({"x.json": GOOD})})
    contents = {"Zoë_1/": b"", "Zoë_1/é.json": GOOD, "__MACOSX/._é.json": b"x", "b/own.zip": inner}
    read, asides = sorted_out(file("all.zip", zipped(contents)), file(".DS_Store", b"x"))
    assert read == ["all.zip/Zoë_1/é.json", "all.zip/b/own.zip/mine.json"]
    assert [*asides] == ["all.zip/b/own.zip/deeper.zip"]


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("empty.html", b"", "empty"),
        ("page.html", b"<html><script>alert(1)</script>", "not a hand-in"),
        ("list.json", [1, 2], "not a hand-in"),
        ("picture.json", bytes(range(256)), "not a hand-in"),
        ("cut.json", json.dumps(GOOD).encode()[:-9], "cut short"),
        ("cut.html", f"<p>{OPENING}{json.dumps(GOOD)[:-9]}".encode(), "cut short"),
        ("cut-sheet.html", (SAVED / "hand-in-sheet-1.0.html").read_bytes()[:9000], "cut short"),
        ("bare.html", b"<title>Mango Lane Lab hand-in sheet</title>", "lost its record"),
        ("deep.json", b'{"mango-lane-progress":' + b"[" * 99_999 + b"]" * 99_999 + b"}", "damaged"),
        ("bakery.json", GOOD | {"shop": "The Bakery"}, "another shop's lab: The Bakery"),
        ("future.json", GOOD | {"version": 3}, "newer"),
        ("copy of good.json", GOOD, "duplicate of good.json"),
        ("cut.zip", zipped({"a.json": GOOD})[:-30], "cut short"),
        ("bomb.zip", zipped({f"{n}.txt": b"" for n in range(3001)}), "more than 3,000 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_listed_by_name_and_costs_only_itself(name, content, why):
    read, asides = sorted_out(file(name, content), file("good.json", GOOD))
    assert (read, [*asides]) == (["good.json"], [name])
    assert why in asides[name]


def test_brackets_and_quotes_in_an_answer_are_not_taken_for_depth():
    chance = random.Random(3)
    for _ in range(200):
        typed = "".join(chance.choices('[[{]"\\', k=60))
        content = json.dumps(GOOD | {"entries": [NAME | {"value": typed}]}).encode()
        assert read_hand_in("a", content, SYLLABUS).line("name") == typed


def test_what_is_too_big_or_foreign_is_never_read():
    read, asides = sorted_out(
        unreadable("film.mov", 900 * MB), unreadable("long.html", 21 * MB), file("a.json", GOOD)
    )
    assert (read, sorted(asides)) == (["a.json"], ["film.mov", "long.html"])
    with pytest.raises(LabError, match="more than 3,000 files"):
        gather([unreadable(f"{n}.zip", 1) for n in range(files.MOST_FILES + 1)])
    with pytest.raises(LabError, match="260 MB, and the limit is 250 MB"):
        gather([unreadable(f"{n}.html", 20 * MB) for n in range(13)])


def test_a_zip_bomb_is_not_unpacked_whatever_size_it_claims():
    zeros = zipped({"a.json": bytes(2 * MB)})
    _, asides = sorted_out(
        file("honest.zip", claiming(zeros, 2000 * MB)),
        file("lying.zip", claiming(zeros, 10)),
        file("nested.zip", zipped({"own.zip": zipped({f"{n}.txt": b"" for n in range(21)})})),
    )
    assert "too big" in asides["honest.zip/a.json"]
    assert "damaged" in asides["lying.zip/a.json"]
    assert "more than 20 files" in asides["nested.zip/own.zip"]
    with pytest.raises(LabError, match="the limit is 250 MB"):
        gather([file(f"{n}.zip", claiming(zeros, 19 * MB)) for n in range(14)])


def test_a_damaged_zip_gives_its_file_whole_or_says_why_not():
    archive, chance = zipped({"a.json": GOOD}), random.Random(1)
    for _ in range(300):
        damaged = bytearray(archive)
        damaged[chance.randrange(len(archive))] = chance.randrange(256)
        pile = Pile(gather([file("a.zip", bytes(damaged))]), SYLLABUS)
        assert all(hand_in.line("name") == "Zoë" for hand_in in pile.hand_ins)


def test_any_field_of_version_1_may_hold_anything():
    whole, chance = (
        json.loads((SAVED / "progress-v1-whole-class.json").read_bytes()),
        random.Random(2),
    )
    answers = [name for name in whole["entries"] if name.startswith("answer/")]
    refusals = 0
    for name in answers:
        entry = copy.deepcopy(whole["entries"][name])
        entry["value"][chance.choice([*entry["value"]])] = chance.choice([None, [], {}, 1e999, "x"])
        try:
            read_hand_in("a", json.dumps(whole | {"entries": {name: entry}}).encode(), SYLLABUS)
        except LabError:
            refusals += 1
    assert 0 < refusals < len(answers)
