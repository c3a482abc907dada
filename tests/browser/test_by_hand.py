"""A small table that can be edited, the practice tables, and the table of itemsets."""

import re

from playwright.sync_api import expect

import lab as library
from lab.lesson.small.blanks import model_answer
from lab.lesson.small.exercise import exercise
from tests.browser.lab_page import PHONE

BOOK = "TID Items\n" + "\n".join(
    f"T{place}00 " + ", ".join(f"I{item}" for item in row)
    for place, row in enumerate(["125", "24", "23", "124", "13", "23", "13", "1235", "123"], 1)
)


def test_a_pasted_table_is_followed_live_carried_by_the_link_and_never_lost(lab):
    fetched = []
    lab.page.context.on("request", lambda request: fetched.append(request.url))
    page = lab.open().page
    assert not [url for url in fetched if "textbook" in url]
    caption, box = page.locator(".caption"), page.locator("#rows")
    lab.open("step=small-table").press("End").press("Edit")
    assert [url for url in fetched if "textbook" in url]
    box.fill(BOOK)
    expect(caption).to_contain_text("13 frequent itemsets")
    lab.set("min_share", 40)
    expect(caption).to_contain_text("40% of 9 is 3.6, so a set needs 4.")
    expect(page.locator("#min_count")).to_have_value("4")
    lab.set("min_count", 2).reload().press("C₃")
    for _ in range(9):
        lab.press("Step")
    expect(page.locator(".set-table .pruned")).to_have_count(4)
    lab.press("Step")
    expect(page.locator(".transactions .holds b")).to_have_text(["T800", "T900"])

    lab.press("Lattice").page.get_by_role("radio").first.focus()
    page.keyboard.press("ArrowDown")
    expect(caption).to_contain_text("Every superset of {I1} has a count under 6")
    expect(page.locator(".lattice .maximal")).to_have_count(3)
    lab.press("FP-growth").press("Work")
    expect(caption).to_contain_text("the same 13 itemsets")

    too_long = "<b>tea</b>, jam\n" * 400
    lab.press("Edit").page.locator("#rows").fill(too_long)
    expect(page.get_by_role("alert")).to_contain_text("more than 4,000 characters")
    expect(lab.reload().page.locator("#rows")).to_have_value(too_long)
    box.fill("")
    expect(page.get_by_role("alert")).to_contain_text("Type a transaction")
    box.fill("<b>tea</b> pot, jam\njam")
    lab.settled().press("Done")
    expect(page.locator(".transactions")).to_contain_text("<b>tea</b> pot")

    # A lesson's questions keep their own table.
    expect(lab.open("step=join").page.get_by_role("button", name="Edit")).to_have_count(0)
    lab.press("Try your own").press("Use my last table")
    expect(page.locator(".transactions li")).to_have_count(2)


def test_practice_on_a_phone_names_the_slip_and_keeps_each_table_s_work(visit):
    lab = visit(viewport=PHONE, has_touch=True).open("step=practice")
    page, number = lab.page, int(lab.link()["exercise"]) + 1
    lab.open(f"step=practice&exercise={number}")
    dealt, cells = exercise(number), lab.page.locator(".blank-cell")
    lab.press("Check").expect_feedback("wrong", "Fill in the table first")
    right = model_answer("pair_counts", dealt).split(",")
    on_floor = right.index(str(dealt.min_count)) + 1
    for place, cell in enumerate(right):
        if cell and place != on_floor:
            cells.nth(place).check() if cell == "y" else cells.nth(place).fill(cell)
    lab.press("Back").onward().reload().press("Check").expect_feedback(
        "wrong", "exactly on the minimum is frequent"
    )
    expect(cells.nth(on_floor)).to_have_attribute("aria-invalid", "true")
    cells.nth(on_floor).check()
    cells.first.press("Enter")
    lab.expect_feedback("right")

    lab.press("A fresh table")
    assert int(lab.link()["exercise"]) != number
    expect(cells.first).to_have_value("")
    lab.open(f"step=practice&exercise={number}&task=pairs").expect_feedback("right")
    for _ in range(3):
        lab.onward().press("Show answer")
    lab.press("Watch it worked").press("End")
    expect(page.locator(".caption")).to_contain_text(f"{len(dealt.frequent)} frequent itemsets")
    expect(lab.open("route=mining&step=hand-in").page.locator(".sheet")).to_contain_text(
        f"practice table {number}"
    )


def test_exercises_print_apart_from_their_solutions_and_itemsets_export(lab):
    page = lab.open("step=run-sheet&route=mining").set("exercises", 5).page
    expect(page.locator(".exercise")).to_have_count(5)
    expect(page.locator(".solution:has(.pruned)")).to_have_count(5)
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) >= 5

    lab.open("step=table&seed=5").press("Itemsets").press("Any length").press("Maximal")
    maximal = library.itemsets(library.simulate(seed=5), kind="maximal")
    expect(page.locator("#rule-count")).to_have_text(f"{len(maximal)} maximal itemsets")
    lab.press("Items")
    longest = max(len(one.items) for one in maximal)
    expect(page.locator("#itemsets td").nth(1)).to_have_text(str(longest))
    with page.expect_download() as saved:
        lab.press("Export as CSV")
    assert len(saved.value.path().read_text("utf-8").splitlines()) == 1 + len(maximal)
