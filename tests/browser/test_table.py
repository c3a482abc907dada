"""The live table, its evidence and its pictures."""

import pytest
from playwright.sync_api import expect

import lab as cpython
from lab.lesson import words
from tests.browser.lab_page import PHONE


def as_cells(rules):
    return [
        [
            words.side(rule.antecedent),
            words.side(rule.consequent),
            f"{words.percent(rule.support)} {rule.count}",
            words.percent(rule.confidence),
            words.percent(rule.base_rate),
            words.times(rule.lift),
        ]
        for rule in rules
    ]


def test_the_browser_s_table_equals_cpython_s(lab):
    lab.open()
    assert lab.cells() == as_cells(cpython.mine(cpython.simulate(), 0.03, 0.3, max_len=2))
    for seed in (0, 7, 2**32 - 1):
        lab.open(f"seed={seed}&support=0.01&confidence=0.5&length=any")
        assert lab.cells() == as_cells(cpython.mine(cpython.simulate(seed=seed), 0.01, 0.5)[:50])


def test_the_first_screen_fits_a_laptop_and_a_phone(lab):
    lab.open()
    for part in [".objectives", ".all-controls", ".onward .next", "#rules tbody tr:nth-child(8)"]:
        expect(lab.page.locator(part)).to_be_in_viewport(ratio=1)
    lab.page.set_viewport_size(PHONE)
    expect(lab.rows.first.locator(".lift")).to_be_in_viewport(ratio=1)
    assert lab.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_lesson_text_and_real_progress_come_before_python(lab):
    held = []
    lab.page.context.route("**/core-*.bin", lambda route: held.append(route))
    lab.page.goto(lab.address)
    expect(lab.page.locator(".prose").first).to_contain_text("made-up shop")
    expect(lab.page.locator("progress:not([value='0'])")).to_be_visible()
    expect(lab.rows).to_have_count(0)
    held[0].continue_()
    expect(lab.rows.first).to_be_visible()


def test_sorting_knobs_and_filters(lab):
    opening = lab.open().cells()
    for place, name in enumerate(["IF", "THEN", "Support", "Confidence", "Base rate", "Lift"]):
        header = lab.page.locator("#rules th").nth(place)
        for press in (header.click, lambda: lab.page.keyboard.press("Enter")):
            press()
            column = [row[place] for row in lab.settled().cells()]
            values = column if place < 2 else [float(cell.split("%")[0]) for cell in column]
            descending = header.get_attribute("aria-sort") == "descending"
            assert values == sorted(values, reverse=descending), name
        assert descending == (place < 2)
    assert lab.page.evaluate("performance.getEntriesByName('rules-shown').length") == 13

    lab.press("Reset").set("if", "sneak").set("then", "wrap")
    assert [row[:2] for row in lab.cells()] == [["white sneakers", "gift wrap"]]
    expect(lab.page.locator("#rule-count")).to_contain_text("1 of ")
    lab.set("confidence", 99)
    expect(lab.page.locator(".empty")).to_contain_text("min confidence 99%")
    lab.page.locator(".empty button").click()
    expect(lab.rows).to_have_count(1)
    assert lab.link()["then"] == "wrap"
    lab.reload()
    expect(lab.rows).to_have_count(1)
    assert lab.press("Reset").cells() == opening
    assert float(lab.press("Pairs that avoid each other").cells()[0][5]) < 0.6


def test_a_damaged_link_falls_back_and_says_so(lab):
    opening = lab.open().cells()
    lab.open("seed=12x&support=7&sort=%3Cb%3E&step=nowhere&a=ghost&c=gift+wrap")
    for part in ["seed", "support", "sort", "step", "chosen rule"]:
        expect(lab.page.locator(".notices")).to_contain_text(part)
    assert lab.settled().cells() == opening
    assert lab.link() == {}


def test_evidence_for_a_rule(lab):
    rule = cpython.mine(cpython.simulate(), max_len=2)[0]
    lab.open().choose("white sneakers", "crew socks")
    assert (sum(lab.marks().values()), lab.marks()["both"]) == (500, rule.count)
    expect(lab.page.locator(".rule-card .sentence")).to_have_text(words.sentence(rule))
    lab.press("Flip")
    expect(lab.page.locator(".fraction.confidence > b")).to_have_text(
        words.percent(rule.flipped().confidence)
    )
    expect(lab.page.locator("tr.chosen .antecedent")).to_have_text("crew socks")
    lab.press("Its receipts")
    receipts = lab.page.locator(".receipt").all_inner_texts()
    assert len(receipts) == 8
    assert all("crew socks" in text and "white sneakers" in text for text in receipts)


@pytest.mark.parametrize("view", ["confidence", "map"])
def test_choosing_in_a_picture_chooses_in_all(lab, view):
    lab.open(f"view={view}")
    if view == "map":
        target = lab.page.locator(".cell[data-rule*='white sneakers'][data-rule*='crew socks']")
    else:
        target = lab.page.locator(".chart [aria-label=dot] path").first
    box = target.bounding_box()
    lab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    lab.page.mouse.down()
    # A finger stays down for some frames, in which the picture may be drawn again.
    for _ in range(5):
        lab.page.evaluate("new Promise(requestAnimationFrame)")
    lab.page.mouse.up()
    expect(lab.page.locator(".rule-card h2")).to_contain_text("crew socks")
    for other in ["Support plot", "Lift map"]:
        lab.press(other)
        expect(lab.page.locator(".picture option:checked")).to_contain_text("crew socks")
    lab.press("Table")
    expect(lab.page.locator("tr.chosen")).to_contain_text("crew socks")


def test_the_table_embeds_in_another_page(lab):
    lab.page.goto(f"{lab.address}third-party-notices.txt")
    lab.page.set_content(f'<iframe src="{lab.address}#embed=1&lift=2.5" width=900 height=600>')
    frame = lab.page.frame_locator("iframe")
    expect(frame.locator("#rules tbody tr")).to_have_count(4)
    expect(frame.locator(".masthead, .panel")).to_have_count(0)
