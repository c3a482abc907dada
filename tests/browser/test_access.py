"""WCAG 2.2 AA on every screen, as far as a program can check it."""

import pytest
from playwright.sync_api import expect

from lab.host import tools
from tests.browser.course import CHAPTERS, STEPS
from tests.browser.lab_page import LAPTOP

AXE = tools.SITE / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async (only) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: only ?? tags, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""
# The dark theme changes nothing but colours, so any other rule would only repeat itself.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
CHOSEN = "a=white+sneakers&c=crew+socks"
STATES = [
    *(f"step=table&view={view}&{CHOSEN}" for view in ("table", "confidence", "support", "map")),
    *(f"step=apriori&task=converse&frame={frame}" for frame in (1, 3, 5, 99)),
    "step=table&view=itemsets",
    *(f"step=small-table&part=tree&frame={frame}" for frame in (10, 24, 99)),
    "step=small-table&frame=24",
    "step=small-table&part=lattice&rows=ABCDEF%0AABC&set=A",
    "step=small-table&rows=%2C",
    "step=practice&task=tree",
    "step=run-sheet&route=mining&exercises=1",
    "step=table&evidence=1&measures=1&length=3&confidence=0",
    "step=table&support=0.9",
    "step=numbers&both=90",
    "step=trap&present=1",
    "step=read&present=1",
    "step=cause&task=causal&run=1",
    "embed=1",
]


def every_screen(lab):
    """Stop at each step, before and after an answer, then at each other state and dialog."""
    for step in (step for chapter in CHAPTERS for step in chapter["step"]):
        lab.open(f"step={step['id']}")
        yield step["id"]
        if step["task"] and step["stage"] != "table":
            lab.page.locator(".option, button:text-is('Show answer')").first.click()
            lab.settled()
            yield f"{step['id']}, answered"
    for link in STATES:
        lab.open(link)
        yield link
    for dialog in ["Contents", "Its receipts", "More options"]:
        lab.open(f"step=table&{CHOSEN}").press(dialog)
        yield dialog
        lab.page.keyboard.press("Escape")


def test_no_screen_has_a_violation_in_light_or_dark(lab):
    lab.open().page.evaluate(AXE.read_text("utf-8"))
    found = {}
    for screen in every_screen(lab):
        for scheme, only in {"light": None, "dark": COLOUR_RULES}.items():
            lab.page.emulate_media(color_scheme=scheme)
            for violation in lab.page.evaluate(VIOLATIONS, only):
                found.setdefault(violation, f"{screen}, {scheme}")
    assert not found


@pytest.mark.parametrize(
    "device",
    [
        {"viewport": {"width": 320, "height": 568}, "has_touch": True},
        {"viewport": {side: size // 2 for side, size in LAPTOP.items()}, "device_scale_factor": 2},
    ],
    ids=["320px", "200%-zoom"],
)
def test_no_screen_scrolls_sideways(visit, device):
    lab = visit(**device)
    too_wide = "document.documentElement.scrollWidth > innerWidth"
    assert not [screen for screen in every_screen(lab) if lab.page.evaluate(too_wide)]


def test_results_and_feedback_are_announced(lab):
    spoken = lab.open("step=quiz").page.locator("#announcer")
    lab.set("lift", 2.5)
    expect(spoken).to_contain_text("4 of ")
    lab.choose("midi dress", "leather belt")
    expect(spoken).to_contain_text("2.9 times as often")
    quiz = STEPS["quiz"]["task"][0]
    lab.option(next(one["id"] for one in quiz["option"] if one["id"] != quiz["answer"]))
    expect(spoken).to_contain_text("Not yet")


@pytest.mark.parametrize(("motion", "still"), [("reduce", True), ("no-preference", False)])
def test_marks_move_only_for_those_who_allow_it(visit, motion, still):
    lab = visit(reduced_motion=motion)
    lab.page.clock.install()
    caption = lab.open("step=numbers&task=independent").page.locator(".marks figcaption")
    unflipped = caption.text_content()
    with lab.time_stopped() as clock:
        places = lab.page.evaluate_handle("""() => {
          const mark = document.querySelector(".marks .then-only"), places = new Set();
          const look = () => places.add(mark.getAttribute("d")) && requestAnimationFrame(look);
          look();
          location.hash += "&flip=1";
          return places;
        }""")
        expect(caption).not_to_have_text(unflipped)
        clock.run_for(1500)
    seen = places.evaluate("places => places.size")
    assert seen == 2 if still else seen > 2
