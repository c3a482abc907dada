"""Homework from end to end: set in the page, done and handed in, then marked."""

import csv
import io
import json
import zipfile

from playwright.sync_api import expect

from lab.lesson.cast import Sample
from lab.lesson.words import percent
from tests.browser.lab_page import PHONE
from tests.browser.test_access import AXE, COLOUR_RULES, VIOLATIONS
from tests.browser.test_record import WHOLE_CLASS
from tests.course.classes import BENCH, STEPS, assignment, whole_class

NAME, ESSAY = "<img src=x> Zoë", "=1+1 </script><b>may be luck, season or no cause at all"


def downloaded(lab, button):
    with lab.page.expect_download() as download:
        lab.press(button)
    return download.value


def choose(lab, files):
    payloads = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files]
    lab.page.locator("[type=file]").first.set_input_files(payloads)


def drop(lab, *paths):
    """As the operating system drops them, folders and all."""
    session = lab.page.context.new_cdp_session(lab.page)
    data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
    for type in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": type, "x": 99, "y": 300, "data": data})


def test_homework_is_set_done_handed_in_and_marked(visit):
    teacher, student = visit().open("step=set"), visit(viewport=PHONE)
    for step in ("numbers", "read", "three-reasons"):
        teacher.page.locator(f"[value={step}][type=checkbox]").check()
    expect(teacher.page.locator(".way-back")).to_contain_text("Give it a title")
    teacher.page.get_by_label("Title").fill("Week 3.1 & more")
    link = teacher.page.input_value("#homework-link").partition("#")[2]

    # The address that a classmate copied holds their seed.
    seed = int(student.open(f"{link}&seed=0").link()["seed"])
    assert seed != 0
    student.press("Check").expect_feedback("wrong")
    student.press("Contents")
    expect(student.page.locator(".contents .steps").first.locator("li")).to_have_count(4)
    expect(student.page.locator(".contents")).not_to_contain_text("run sheet")
    student.press(STEPS["read"]["title"]).page.get_by_role("button", name="Hint").click()
    student.type_figure(percent(Sample(BENCH.shop, seed).rule("top").support))
    student.expect_feedback("right")
    student.onward().press("New baskets")
    expect(student.page.locator(".banners")).to_contain_text("not your homework's baskets")
    student.press("Show answer").press("Contents").press(STEPS["three-reasons"]["title"])
    assert student.link()["seed"] == str(seed)
    student.page.locator("textarea").fill(ESSAY)
    student.press("Save and compare").onward().page.get_by_label("Your name").fill(NAME)
    expect(student.page.locator(".sheet")).to_contain_text("2 of 5 questions done")
    expect(student.page.locator(".sheet")).to_contain_text("1 hint opened")
    expect(student.press("Download").page.get_by_label("Student id")).to_be_focused()
    student.page.get_by_label("Student id").fill("0042")
    hand_in = downloaded(student, "Download")
    assert hand_in.suggested_filename == "img-src-x-Zoë-0042-Week-3-1-more.html"
    files = [
        ("zoë.html", hand_in.path().read_bytes()),
        ("progress.json", downloaded(student, "Save progress").path().read_bytes()),
        ("notes.txt", b"Hello"),
    ]

    choose(teacher.open("step=mark"), files)
    row = teacher.page.locator(".scores tbody tr")
    expect(row).to_have_text(
        [f"{NAME} 0042 1 question answered on other baskets, and not counted 2 files, joined 2 / 5"]
    )
    teacher.press("Written answers").page.get_by_label("Mark for").fill("0.5")
    expect(teacher.page.locator(".given")).to_have_text(ESSAY)
    choose(teacher.reload(), files[:1])
    expect(row).to_contain_text("1.5 / 5")
    gradebook = downloaded(teacher, "For Canvas").path().read_text("utf-8-sig")
    assert [*csv.reader(io.StringIO(gradebook))][2] == [NAME, "", "0042", "0042", "", "1.5"]

    # The hand-in carries the work, and the student's sample, to another device.
    choose(teacher.open(f"{link}&step=hand-in"), files[:1])
    expect(teacher.page.locator(".sheet")).to_contain_text("2 of 5 questions done")
    assert teacher.link()["seed"] == str(seed)
    assert "(route)" in teacher.open(link[:-2]).page.inner_text(".notices")


def test_a_dropped_folder_and_a_zip_are_marked_and_the_room_sees_no_name(lab, tmp_path):
    files = [*whole_class(120, assignment(["quiz", "three-reasons"])).items()]
    (tmp_path / "class/late").mkdir(parents=True)
    for name, content in files[:110]:
        (tmp_path / "class/late" / name).write_bytes(content)
    (tmp_path / "class/deep.json").write_text('{"mango-lane-progress":' + "[" * 10**6)
    with zipfile.ZipFile(tmp_path / "rest.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files[109:]:
            archive.writestr(name, content)
    page, rows = lab.open("step=mark").page, lab.page.locator(".scores tbody tr")
    drop(lab, tmp_path / "class", tmp_path / "rest.zip")
    expect(rows).to_have_count(120)
    completed = rows.all_inner_texts()
    lab.press("First try")
    assert rows.all_inner_texts() != completed

    choose(lab, [(f"{number}.html", b"") for number in range(2900)])
    expect(page.get_by_role("alert")).to_contain_text("more than 3,000 files")
    page.workers[0].evaluate("setTimeout(close)")
    expect(lab.press("Completion").page.locator("[aria-pressed=true]").last).to_have_text(
        "Completion"
    )
    expect(rows).to_have_text(completed, use_inner_text=True)

    page.evaluate(AXE.read_text("utf-8"))
    page.set_viewport_size({"width": 320, "height": 568})
    choose(lab.press("Close these files"), [*files[:3], ("a.pdf", b"")])
    for part in ("scores", "written", "asides", "teach"):
        page.locator(f"[data-part={part}]").click()
        for scheme, only in {"light": None, "dark": COLOUR_RULES}.items():
            lab.settled().page.emulate_media(color_scheme=scheme)
            assert page.evaluate(VIOLATIONS, only) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect(lab.press("Project the lowest 3").page.locator(".troubles > li")).to_have_count(3)
    assert "Student 0" not in page.content()


def test_version_1_holds_up_no_drawing_and_is_brought_in_once(lab):
    old, page, held = json.loads(WHOLE_CLASS.read_bytes())["entries"], lab.page, []
    page.goto(f"{lab.address}icon.svg")
    store = """entries => Object.entries(entries).forEach(([name, entry]) =>
      localStorage.setItem(`mango-lane/Mango Lane/${name}`, JSON.stringify(entry)))"""
    page.evaluate(store, old)
    page.route("**/lesson/version-1-*", lambda route: held.append(route))
    page.goto(f"{lab.address}#step=by-hand&task=lift")
    expect(page.get_by_label("Your answer")).to_be_visible()
    held.pop().continue_()
    lab.expect_feedback("right")
    assert lab.link()["draw"] == old["draw"]["value"]
    lab.reload().expect_feedback("right")
    assert not held
