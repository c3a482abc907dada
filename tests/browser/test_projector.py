"""The presenter's slides: what each press shows, and what it keeps back."""

import re

from playwright.sync_api import expect

from lab.page.view import View
from lab.page.views import lesson
from tests.browser.course import BENCH, STEPS, covering_routes
from tests.browser.lab_page import LAPTOP, PROJECTOR

OVERFLOWING = """() => [...document.querySelectorAll("html, .panel-body, .stage")]
  .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map(box => `${box.className} by ${box.scrollHeight - box.clientHeight}px`)"""
# innerText leaves out whatever is hidden. An axis is only a scale, and other rows other rules.
SLIDE = """rule => {
  const stage = document.querySelector(".stage");
  const texts = selector => [...stage.querySelectorAll(selector)].map(part => part.innerText);
  const row = stage.querySelector(`#rules tr:has([aria-label="${rule}"])`);
  const cards = texts(":scope > :not(.rules-card, .controls, .sample-bar), figcaption > span");
  const main = document.querySelector("main");
  return {
    place: [main.dataset.step, main.querySelector(".task")?.dataset.task],
    whole: main.innerText,
    figures: [row?.innerText, ...cards].join(" "),
    marked: document.querySelectorAll(".feedback, .option.right").length,
    chosen: stage.querySelectorAll("tr.chosen, .cell.chosen").length,
  };
}"""
PRESS = """key => new Promise(moved => {
  const before = navigation.currentEntry;
  const look = () => (navigation.currentEntry.key === before.key ? setTimeout(look, 5) : moved());
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  look();
})"""
# What a stage says once it has made up its mind.
VERDICTS = re.compile(
    r"Worth testing|Do nothing with it|TEST IT|Breaking even|break-even:|never breaks even"
    r"|It responds|No effect worth|Too small a test|Appears|Vanishes|as often as|The other way"
    r"|The clearest"
)
HIDE_EVIDENCE = {"apriori", "mystery", "periods", "wiring"}


def slides_of(step):
    for task in step["task"]:
        shows = "evidence" in task or (task.get("predict") and step["stage"] in HIDE_EVIDENCE)
        yield from ((task, slide) for slide in ["question", *["evidence"] * bool(shows), "answer"])
    if not step["task"]:
        yield None, "question"


def runs_of_slides():
    """The keys pass over a timed route's self-study steps, so each of those is a run of its own."""
    for route, steps in covering_routes():
        timed = any(step.get("minutes") for step in steps)
        alone = [step for step in steps if timed and step["task"] and not step.get("minutes")]
        yield route, [step for step in steps if step not in alone]
        yield from ((route, [step]) for step in alone)


def opening(step):
    return View(BENCH, []).with_settings(step.get("settings", {}))


def look(lab, step=None, task=None):
    rule = opening(step).facts().text(f"{task['rule']}.rule") if "rule" in (task or {}) else ""
    return lab.settled().page.evaluate(SLIDE, rule)


def leaks(step, task, shown):
    """Whatever on a slide tells the answer."""
    found = ["the answer is marked"] * shown["marked"]
    if task["input"] == "rule":
        found += ["the rule is chosen"] * shown["chosen"]
    # A mystery's verdicts are its clues.
    if task["input"] in {"choice", "number", "rule"} and "tag" not in task:
        found += VERDICTS.findall(shown["figures"])
    if task["input"] == "number" and "{hand." not in task["answer"]:
        answer = re.escape(lesson.solve(opening(step), task)[0])
        # Chart ticks and receipt numbers stand on lines of their own, or after "No.".
        figures = re.sub(
            r"No\. \d+|Receipts .*|(\n[\d−,]+)+\n(?=New buyers|Change)", "", shown["figures"]
        )
        found += re.findall(rf"(?<![\d.$]){answer}(?![\d.%])", figures)
    return found


def test_every_slide_fits_keeps_its_answer_until_reveal_and_is_undone_by_one_press(lab):
    faults, told = [], 0
    for route, steps in runs_of_slides():
        lab.open(f"route={route}&step={steps[0]['id']}&present=1")
        slides = [(step, *slide) for step in steps for slide in slides_of(step)]
        seen = []
        for step, task, slide in slides:
            if seen:
                lab.page.evaluate(PRESS, "PageDown")
            shown = look(lab, step, task)
            assert shown["place"] == [step["id"], task and task["id"]]
            found = lab.page.evaluate(OVERFLOWING)
            if slide == "answer":
                assert shown["marked"]
                told += len(leaks(step, task, shown)) > shown["marked"]
            elif task:
                found += leaks(step, task, shown)
            faults += [(*shown["place"], slide, fault) for fault in found]
            seen.append(shown["whole"])
        for step, task, slide in reversed(slides[:-1]):
            seen.pop()
            lab.page.evaluate(PRESS, "PageUp")
            assert look(lab)["whole"] == seen[-1], (step["id"], task and task["id"], slide)
    assert not faults
    assert told > 10, "The same search must find the answers once they are revealed"


def test_a_slide_is_its_link(visit):
    lab = visit(viewport=PROJECTOR).open("step=read&a=midi+dress&c=leather+belt")
    page = lab.page
    page.keyboard.press("p")
    assert "a" not in lab.link()
    text_size = lab.rows.first.locator(".lift").evaluate("cell => getComputedStyle(cell).fontSize")
    assert float(text_size.removesuffix("px")) >= 24
    read = STEPS["read"]
    question = look(lab, read, read["task"][0])
    assert not [leak for task in read["task"] for leak in leaks(read, task, question)]
    for key in ["ArrowRight", "PageDown", "ArrowRight"]:  # with no wait between them
        page.keyboard.press(key)
    expect(page.locator(f"[data-task={STEPS['read']['task'][1]['id']}] .feedback")).to_be_visible()
    answer = look(lab)
    assert not page.evaluate(OVERFLOWING)
    assert look(lab.reload()) == answer
    page.go_back()
    expect(lab.feedback).to_have_count(0)
    page.evaluate("history.go(-2)")
    expect(page.locator(".task")).to_have_attribute("data-task", question["place"][1])
    assert look(lab)["whole"] == question["whole"]

    # The room joins at the step's own settings, on the presenter's baskets.
    page.set_viewport_size(LAPTOP)
    lab.open("present=1&step=evidence&seed=99").page.keyboard.press("q")
    expect(page.locator(".qr")).to_be_visible()
    address, cells = page.locator(".address").inner_text(), lab.cells()
    lab.open("step=pictures")
    expect(page.locator(".chart")).to_be_visible()
    assert lab.open(address.partition("#")[2]).cells() == cells
    expect(page.locator("th.verdict")).to_be_visible()
    expect(page.locator("html")).not_to_have_class("projector")
