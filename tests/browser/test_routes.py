"""Routes, the glossary and the summary."""

import re

from playwright.sync_api import expect

from lab.host.build.course import read_routes
from lab.host.project import Project
from tests.browser.course import CHAPTERS, STEPS

COURSE = read_routes(Project().lesson_folder, CHAPTERS)
ROUTES = {route["id"]: route for route in COURSE["routes"]}


def expect_step(lab, name):
    expect(lab.page.locator("main")).to_have_attribute("data-step", name)


def test_the_trail_the_sheets_and_resume_follow_the_route(lab):
    steps = ROUTES["lab"]["steps"]
    lab.open("step=in-the-wild").page.locator("textarea").fill("Work on another route")
    lab.press("Contents").page.get_by_role("link", name=ROUTES["lab"]["title"]).click()
    expect_step(lab, steps[0])
    expect(lab.page.locator(".trail i")).to_have_count(len(steps))

    lab.press("Contents").press(STEPS[steps[-2]]["title"]).press("Live table").page.go_back()
    lab.settled().page.goto(lab.address)
    expect_step(lab.settled(), COURSE["routes"][0]["steps"][0])
    lab.press("Resume").page.locator(".questions a").last.click()
    expect_step(lab.onward(), "hand-in")
    sheet = lab.page.locator(".sheet")
    questions = sum(len(STEPS[name]["task"]) for name in steps)
    expect(sheet).to_contain_text(f"0 of {questions} questions done")
    expect(sheet).to_contain_text("Work on another route")
    expect(lab.page.locator(".what-next")).to_contain_text(ROUTES[ROUTES["lab"]["next"]]["title"])

    lab.press("Contents").press(STEPS["run-sheet"]["title"])
    expect(sheet.locator("tbody tr")).to_have_count(len(steps))
    lab.page.get_by_label("Route").select_option("trial")
    expect(sheet.locator("tbody tr")).to_have_count(len(ROUTES["trial"]["steps"]))

    expect_step(lab.open("route=homework"), ROUTES["homework"]["steps"][0])
    lab.open("route=lab&step=mystery")
    expect(lab.page.locator(".panel .eyebrow").first).to_contain_text(ROUTES["trial"]["title"])
    expect(lab.open("step=trap&task=by-lift").page.locator(".task")).to_be_visible()
    room = lab.open("route=trial&step=hand-in&present=1").page.locator(".stage")
    expect(room).to_contain_text(re.compile(f"To do alone.*{STEPS['mystery']['title']}"))
    expect(lab.open("route=nowhere").page.locator(".notices")).to_contain_text("(route)")


def test_a_term_opens_its_meaning_and_the_summary_prints_on_one_page(lab):
    page = lab.open("step=glossary").page
    page.get_by_role("link", name="frequent itemset").first.click()
    expect(page.locator("dialog dt")).to_have_text("Frequent itemset")
    page.locator("dialog").get_by_role("link", name="minimum support").click()
    expect(page.locator("dialog dt")).to_contain_text("Minimum support")
    lab.press("Close").open("step=summary")
    expect(page.locator("tr", has_text="68 ÷ 94").first).to_contain_text("72%")
    for paper in ("A4", "Letter"):
        margin = dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin))) == 1
