"""Every route, as a student with only a keyboard."""

import re

import pytest
from playwright.sync_api import expect

from lab.page.view import View
from lab.page.views import lesson
from tests.browser.course import BENCH, CLASS, STEPS, covering_routes

FRAME_MS = 2600
# What a student can press or type in, less the masthead and the table's own card.
CONTROLS = """() => [...document.querySelectorAll("main :is(a, button, input, select, summary)")]
  .filter(control => control.checkVisibility() && !control.closest("#rules")).length"""


class Keyboard:
    """Reaches each control with Tab alone."""

    def __init__(self, lab):
        self.lab, self.keys = lab, lab.page.keyboard

    def reach(self, selector):
        target = self.lab.page.locator(selector).first.element_handle()
        place = """target => target === document.activeElement ? "" :
          target.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """
        for _ in range(80):
            if not (key := target.evaluate(place)):
                return
            self.keys.press(key)
        pytest.fail(f"Tab never reaches {selector}")

    def press(self, selector):
        self.reach(selector)
        self.keys.press("Enter")
        self.lab.settled()

    def type(self, selector, text):
        self.reach(selector)
        self.keys.press("ControlOrMeta+a")
        self.keys.insert_text(str(text))
        self.lab.settled()

    def apply(self, settings):
        """Put a model answer's settings on screen, each with its own control."""
        for name, value in settings.items():
            if name == "sort":
                self.press(f"#rules th.{value} button")
            elif name in {"a", "c"}:
                self.type("#if" if name == "a" else "#then", value[0])
            elif value is not None and self.lab.page.locator(f"input#{name}[type=number]").count():
                self.type(
                    f"#{name}", float(value) * (100 if BENCH.table[name].kind == "share" else 1)
                )

    def answer(self, task, answer, settings):
        if task["input"] == "choice":
            return self.press(f"[data-option='{answer}']")
        if task["input"] in {"rule", "screen"}:
            if self.lab.page.locator(".all-controls[aria-expanded=false]").count():
                self.press(".all-controls")
            self.apply(settings)
        if task["input"] == "rule":
            self.press(".tabs button")
            self.press("#rules tbody button[tabindex='0']")
        if task["input"] == "number":
            self.type(".figure-field input", answer)
        if task["input"] == "blanks":
            for place, cell in enumerate(answer.split(",")):
                if cell:
                    self.reach(f".blank-cell >> nth={place}")
                    self.keys.press("Space" if cell == "y" else cell)
        if task["input"] == "email":
            self.type(".field input", answer["subject"])
        if task["input"] in {"email", "text"}:
            self.type(".field textarea", answer["body"] if task["input"] == "email" else answer)
        if task["input"] == "deeds":
            self.press("button:text-is('Receipts')")
            self.keys.press("Escape")
            for button in ["Mine again", "New baskets", "Class baskets"]:
                self.press(f"button:text-is('{button}')")
            return None
        return self.press(".task .primary")


def take(keyboard, steps):
    """Answer a route's questions, up to its hand-in sheet. Returns how many there were."""
    lab = keyboard.lab
    for step in steps[:-1]:
        expect(lab.page.locator("h1")).to_contain_text(step["title"])
        link = {name: text for name, text in lab.link().items() if name in BENCH.table}
        for task in step["task"]:
            keyboard.answer(task, *lesson.solve(View(BENCH, list(link.items())), task))
            expect(lab.feedback, f"{step['id']}/{task['id']}").to_have_class(
                re.compile("right|saved")
            )
            expect(lab.page.locator(".pending")).to_have_count(0)
            keyboard.press(".onward .next")
        if not step["task"]:
            keyboard.press(".onward .next")
    questions = sum(len(step["task"]) for step in steps)
    expect(lab.page.locator(".sheet")).to_contain_text(f"{questions} of {questions}")
    return questions


def test_a_student_takes_every_route_by_keyboard_and_hands_in(lab, visit, tmp_path):
    keyboard = Keyboard(lab.open())
    assert lab.page.evaluate(CONTROLS) <= 10
    expect(lab.page.locator(".panel .objectives")).to_have_count(1)
    questions = take(keyboard, CLASS)
    keyboard.type(".sheet-tools input", "<b>A Student</b>")
    with lab.page.expect_download() as sheet:
        keyboard.press("button:text-is('Download')")
    reader = visit()
    sheet.value.save_as(tmp_path / "sheet.html")
    reader.page.goto((tmp_path / "sheet.html").as_uri())
    for text in [
        "<b>A Student</b>",
        f"{questions} of {questions} questions done",
        f"Seed {BENCH.shop.class_seed}",
        "Min support 3%",
        lesson.solve(View(BENCH, []), STEPS["email"]["task"][0])[0]["subject"],
    ]:
        expect(reader.page.locator("body")).to_contain_text(text)

    with lab.page.expect_download() as progress:
        keyboard.press("button:text-is('Save progress')")
    other_device = visit().open("step=hand-in")
    other_device.page.locator("[type=file]").set_input_files(progress.value.path())
    expect(other_device.page.locator(".sheet")).to_contain_text(f"{questions} of {questions}")

    other_device.press("Contents").press("Start over").press("Keep my answers")
    expect(other_device.page.locator(".sheet")).to_contain_text(f"{questions} of {questions}")
    other_device.press("Contents").press("Start over").press("Erase my answers")
    other_device.open("step=hand-in").reload()
    expect(other_device.page.locator(".sheet")).to_contain_text(f" 0 of {questions}")

    for route, steps in [*covering_routes()][1:]:
        lab.open(f"route={route}")
        take(keyboard, steps)

    # Marking bears out every answer that the page itself stored.
    with lab.page.expect_download() as progress:
        lab.press("Save progress")
    progress.value.save_as(tmp_path / "all.json")
    lab.open("step=mark").page.locator("[type=file]").first.set_input_files(tmp_path / "all.json")
    total = sum(len(step["task"]) for step in STEPS.values())
    row = lab.page.locator(".scores tbody tr")
    expect(row).to_have_text(f"<b>A Student</b> No id {total} / {total}")


def test_a_step_offers_its_own_controls_and_any_that_have_been_moved(lab):
    page = lab.open(f"step={CLASS[0]['id']}").page
    expect(page.locator(".knob, .filter")).to_have_count(0)
    assert lab.press("All controls").page.evaluate(CONTROLS) > 20
    lab.set("lift", 2).press("All controls")
    expect(page.locator(".knob")).to_have_attribute("data-knob", "lift")
    lab.open("step=read&if=dress&seed=7").page.locator("#if").fill("")
    expect(lab.settled().page.locator("#if")).to_be_focused()
    expect(lab.open("step=table").page.locator(".all-controls")).to_have_count(0)


def test_jumping_back_and_resuming(lab):
    lab.open("route=trial&step=luck").press("Contents").press("Turn the knobs").set(
        "lift", 2
    ).press("Live table")
    expect(lab.page.locator(".panel")).to_have_count(0)
    lab.page.go_back()
    expect(lab.page.locator("h1")).to_have_text("Turn the knobs")
    expect(lab.page.locator("#lift")).to_have_value("2")
    lab.settled().page.goto(lab.address)
    lab.settled().press("Resume")
    expect(lab.page.locator("h1")).to_have_text("Turn the knobs")


def test_a_held_back_write_of_the_address_never_undoes_a_move(lab):
    lab.page.clock.install()
    lab.open("step=table")
    with lab.time_stopped() as clock:
        # On a busy machine the held-back write can come before hashchange does.
        lab.page.evaluate("""() => {
          addEventListener("hashchange", event => event.stopImmediatePropagation(), true);
        }""")
        for lift in range(1, 16):
            lab.page.locator("#lift").fill(str(lift / 10))
        expect(lab.page.locator("html")).to_have_attribute("data-link", "pending")
        lab.page.goto(f"{lab.address}#step=quiz")
        clock.run_for(1000)
    assert lab.settled().link()["step"] == "quiz"


def test_the_toy_shop_apriori_and_the_bundle_follow_their_controls(lab):
    lab.page.clock.install()
    lift = lab.open("step=numbers&task=independent").page.locator(".fraction.lift > b")
    lab.page.get_by_label("With both slider").fill("15")
    expect(lift).to_have_text("3.0")
    assert lab.marks()["both"] == 15
    lab.set("both", 30)
    expect(lab.page.get_by_role("alert")).to_contain_text("only 20 hold apples")

    tally = lab.open("step=apriori&task=converse").page.locator(".running-tally b")
    with lab.time_stopped() as clock:
        lab.page.get_by_role("button", name="Play", exact=True).click()
        expect(tally).to_have_text(str(len(BENCH.shop.products)))
        clock.run_for(FRAME_MS)
        expect(lab.page.locator(".caption b")).to_contain_text("3/")
        lab.page.get_by_role("button", name="Pause", exact=True).click()
        clock.run_for(FRAME_MS)
    counted = int(lab.press("Step").page.inner_text(".running-tally b"))
    expect(lab.page.locator(".caption b")).to_contain_text("4/")
    expect(lab.page.locator(".fates")).to_contain_text("is rare")
    lab.set("support", 20)
    assert int(tally.inner_text()) < counted
    lab.press("Reset")
    expect(tally).to_have_text("0")
    with lab.time_stopped() as clock:
        lab.page.get_by_role("button", name="Play", exact=True).click()
        lab.page.locator("#support").fill("90")
        expect(lab.page.locator(".caption b")).to_contain_text("/3")
        clock.run_for(FRAME_MS)
        expect(lab.page.get_by_role("button", name="Play", exact=True)).to_be_visible()

    lab.open("step=bundle&task=break-even").set("discount", 50)
    expect(lab.page.locator(".bundle")).to_contain_text("never breaks even")


def test_homework_numbers_are_fresh_and_kept(lab):
    counts = lab.open("step=by-hand").page.locator(".tally")
    first = counts.inner_text()
    lab.open("step=quiz").open("step=by-hand")
    assert counts.inner_text() == first
    assert len({lab.press("Draw fresh numbers") and counts.inner_text() for _ in range(4)}) > 1


def test_the_run_sheet_s_key_follows_the_seed_and_prints(lab):
    sheet = lab.open("step=run-sheet").page.locator(".sheet")
    expect(sheet).to_contain_text("45 minutes")
    lab.set("seed", 5)
    confidence = lesson.facts(View(BENCH, [("seed", "5")]), ["top.confidence"])["top.confidence"]
    expect(sheet.locator("tr", has_text=STEPS["read"]["title"])).to_contain_text(confidence)
    assert len(re.findall(rb"/Type /Page\b", lab.page.pdf())) > 1
