import json
import re
from pathlib import Path

from playwright.sync_api import expect

import lab as package
from lab.host import tools
from lab.host.serve import Handler
from tests.browser.hosting import hosted
from tests.browser.lab_page import LAPTOP, PHONE, LabPage


class Cell:
    def __init__(self, lab):
        self.lab = lab
        self.page = lab.page
        self.editor = lab.page.get_by_role("textbox", name="Python code")
        self.output = lab.page.locator(".cell-result")

    def write(self, code):
        self.editor.press("Control+a")
        self.page.keyboard.insert_text(code)

    def start(self, code=None):
        if code is not None:
            self.write(code)
        self.editor.press("Control+Enter")

    def run(self, code=None):
        self.start(code)
        self.page.wait_for_selector("[data-running=false] .cell-result", timeout=60_000)
        return self.output.inner_text().strip()


def accessibility_faults(page):
    page.evaluate((tools.SITE / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run('.cell', {rules: {'target-size': {enabled: true}}})")
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in found["violations"]]


def test_a_beginner_takes_the_step_on_a_phone(visit):
    lab = visit(viewport=PHONE, has_touch=True, is_mobile=True).open("step=first-python")
    page, cell = lab.page, Cell(lab)
    page.locator("[data-option=same]").click()
    lab.expect_feedback("right")

    def answer_with_printed_lift():
        page.get_by_label("Your answer").fill(cell.run().split("Lift:")[1].strip())
        lab.press("Check")

    lab.onward()
    answer_with_printed_lift()
    lab.expect_feedback("right")
    lab.onward()
    answer_with_printed_lift()
    lab.expect_feedback("wrong", "first pair")
    for line, side in ((1, "if"), (2, "then")):
        page.locator(".cm-line").nth(line).click()
        page.keyboard.press("End")
        page.keyboard.press("Shift+Home")
        name = page.locator(f".ask .{side}").inner_text()
        page.keyboard.type(f'{" AC"[line]} = "{name}"')
    answer_with_printed_lift()
    lab.expect_feedback("right")

    page.set_viewport_size({"width": 320, "height": 640})
    for part in ("Read the miner", "Use mlxtend", "Run code"):
        lab.press(part)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert not accessibility_faults(page)


def test_running_failing_and_stopping(lab):
    page, cell = lab.open("step=python&support=0.05").page, Cell(lab)
    for starter in page.locator(".cell-starters button").all():
        starter.click()
        assert cell.run()
        expect(page.locator(".cell-fault")).to_have_count(0)

    assert cell.run("settings['min_support'], len(baskets)") == "(0.05, 500)"
    whole = "import statistics, decimal\nint(np.linalg.det(np.eye(2))), statistics.mode('abb')"
    assert cell.run(whole) == "(1, 'b')"
    assert cell.run("print('<b>bold</b>')") == "<b>bold</b>"
    assert "can't wait for typing" in cell.run("input()")
    assert "chose to exit" in cell.run("exit()")
    assert "RecursionError" in cell.run("def f(): f()\nf()")
    assert "Did you mean: 'baskets'" in cell.run("x = 1\nlen(basket)\nx")
    assert not accessibility_faults(page)
    lab.press("Line 2")
    expect(cell.editor).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#run-code")).to_be_focused()

    cell.start("while True: print('again')")
    expect(cell.output).to_contain_text("cut off")
    assert len(cell.output.inner_text()) < 21_000
    lab.press("Live table").set("support", 10)
    expect(lab.rows.first).to_be_visible()
    expect(page.locator(".notice")).to_contain_text("left some Python code running")
    page.go_back()
    lab.press("Stop")
    expect(cell.output).to_contain_text("Stopped")
    assert cell.run("6 * 7") == "42"
    assert "fresh Python" in cell.run("import os; os._exit(1)")
    assert cell.run("6 * 9") == "54"


def test_code_is_kept_but_never_runs_by_itself(visit, tmp_path):
    lab = visit().open("step=python")
    cell = Cell(lab)
    starter = cell.editor.inner_text()
    cell.write("print('mine')")
    lab.press("Best sellers").press("Lift by hand")
    expect(cell.editor).to_have_text("print('mine')")
    lab.reload()
    expect(cell.editor).to_have_text("print('mine')")
    lab.press("Restore the starter")
    assert cell.editor.inner_text() == starter
    lab.press("My code")
    expect(cell.editor).to_contain_text("print('mine')")
    with lab.page.expect_download() as saved:
        lab.press("Contents").press("Save progress")
    saved.value.save_as(tmp_path / "progress.json")

    other = visit().open("step=python&code=print('linked')&run=1")
    other.press("Contents").page.get_by_label("Load progress").set_input_files(
        tmp_path / "progress.json"
    )
    expect(Cell(other).editor).to_contain_text("print('mine')")
    expect(Cell(other).editor).not_to_contain_text("linked")
    for visitor in (lab, other):
        expect(Cell(visitor.settled()).output).to_have_count(0)
        assert len(visitor.page.workers) == 1


def test_the_source_and_the_script_need_no_second_python(lab):
    page = lab.open("step=python&lift=1.5").press("Read the miner").page
    folder = Path(package.__file__).parent
    listing = page.locator(".cell-listing")
    assert listing.text_content() == (folder / "textbook/apriori.py").read_text(encoding="utf-8")
    files = [*folder.glob("mining/**/*.py"), *folder.glob("textbook/[a-z]*.py")]
    assert page.locator(".cell option").count() == len(files)
    page.get_by_label("File").select_option("lab/mining/measures.py")
    expect(listing).to_contain_text("def lift(")

    lab.press("Use mlxtend")
    expect(listing).to_contain_text("MIN_LIFT = 1.5")
    files = []
    for button in ("Download the script", "Download the baskets"):
        with page.expect_download() as saved:
            lab.press(button)
        files.append(saved.value.path().read_text(encoding="utf-8"))
    assert files[0] == listing.text_content()
    assert [set(names) for names in json.loads(files[1])] == list(package.simulate())
    assert len(page.workers) == 1


def test_the_cell_and_the_readers_work_offline_after_their_first_use(visit, tmp_path):
    file = tmp_path / "cafe.csv"
    lines = [f"{n},{item}" for n in range(40) for item in (["thé", "jam"] if n < 10 else ["rice"])]
    file.write_text("\n".join(["receipt,item", *lines]), encoding="utf-8")
    lab = visit(service_workers="allow")
    lab.page.clock.install()
    # The readers are used before the service worker starts, and the cell after.
    lab.open("step=your-data").page.locator(".stage input[type=file]").set_input_files(file)
    lab.press("Show the rules").saved_offline().press("Contents")
    parts = lab.page.locator(".offline-parts")
    expect(parts).to_contain_text(re.compile(r"Python cell:\s+[\d.]+ MB to save"))
    Cell(lab.press("Python cell")).run()
    lab.saved_offline().press("Contents")
    expect(parts).to_contain_text(
        re.compile(r"cell:\s+ready offline.*files:\s+ready offline", re.S)
    )
    lab.page.context.new_cdp_session(lab.page).send("Network.clearBrowserCache")
    lab.page.context.set_offline(True)
    lab.open("step=your-data").reload()
    lab.page.locator(".stage input[type=file]").set_input_files(file)
    lab.press("Show the rules").press("Contents").press("Python cell")
    assert Cell(lab).run() == "jam → thé\nBaskets with both: 10\nLift: 4.0"


def test_a_failed_download_is_retried_and_another_origin_is_out_of_reach(browser, site):
    asked = []

    class Flaky(Handler):
        def do_GET(self):
            asked.append(self.path)
            if "/stdlib-" in self.path and asked.count(self.path) == 1:
                self.send_error(503)
            else:
                super().do_GET()

    with (
        hosted(site, Flaky) as address,
        hosted(site, Flaky) as elsewhere,
        browser.new_context(viewport=LAPTOP, service_workers="block") as context,
    ):
        lab = LabPage(context.new_page(), address).open("step=python")
        cell = Cell(lab)
        cell.start("len(baskets)")
        expect(cell.output).to_contain_text("error 503")
        lab.press("Try again")
        expect(cell.output).to_have_text("500", timeout=60_000)

        request = "import js\nr = js.XMLHttpRequest.new()\nr.open('GET', '{}', False)\nr.send()"
        cell.run(request.format(f"{address}icon.svg?home"))
        assert "Error" in cell.run(request.format(f"{elsewhere}icon.svg?away"))
        assert [path.split("?")[1] for path in asked if "icon.svg?" in path] == ["home"]
