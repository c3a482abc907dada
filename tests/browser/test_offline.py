"""One visit is enough, and a new release never mixes with an old one."""

import gzip
import shutil
import threading

from playwright.sync_api import expect

from lab.host.build.assemble import build
from lab.host.project import copy_project, find_project
from lab.host.serve import Handler
from tests.browser.course import CHAPTERS, CLASS
from tests.browser.hosting import hosted
from tests.browser.lab_page import HEAD_START_MS

NOTE_ROWS_AT_SAVING = """if (navigator.serviceWorker) {
  const { register } = navigator.serviceWorker;
  navigator.serviceWorker.register = function (...given) {
    window.rowsAtSaving ??= document.querySelectorAll("#rules tbody tr").length;
    return register.apply(this, given);
  };
}"""


def recording_host():
    class Host(Handler):
        asked = set()  # noqa: RUF012 (shared by every request)
        down = False
        python_may_come = threading.Event()

        def do_GET(self):
            if "/core-" in self.path:
                Host.python_may_come.wait()
            if Host.down:
                self.close_connection = True
            else:
                Host.asked.add(self.path)
                super().do_GET()

    Host.python_may_come.set()
    return Host


def forget_http_cache(lab):
    lab.page.context.new_cdp_session(lab.page).send("Network.clearBrowserCache")


def open_each(lab, steps):
    for step in steps:
        lab.open(f"step={step['id']}")
        expect(lab.page.locator(".stage > :not(.waiting)").first).to_be_visible()
        expect(lab.page.locator(".waiting[role=alert], .pending")).to_have_count(0)


def test_one_visit_saves_the_class_and_one_button_the_rest(visit, site):
    host = recording_host()
    with hosted(site, host) as address:
        lab = visit(address, service_workers="allow")
        lab.page.add_init_script(NOTE_ROWS_AT_SAVING)
        lab.page.clock.install()
        # However slow Python is to start, saving waits for the first table.
        host.python_may_come.clear()
        lab.page.goto(address)
        expect(lab.page.locator(".prose").first).to_be_visible()
        lab.page.clock.fast_forward(2 * HEAD_START_MS)
        host.python_may_come.set()
        assert lab.saved_offline().page.evaluate("rowsAtSaving") > 0
        expect(lab.page.locator(".masthead")).to_contain_text("Class ready offline")
        unasked = [site / path.removeprefix("/lab/") for path in host.asked]
        sent = sum(len(gzip.compress(path.read_bytes(), 6)) for path in unasked if path.is_file())
        assert 5e6 < sent < 6.5e6
        # A neighbouring site empties the cache while the host can't be reached.
        host.down = True
        forget_http_cache(lab)
        lab.page.evaluate("caches.keys().then(all => all.forEach(one => caches.delete(one)))")
        lab.page.clock.fast_forward(3 * HEAD_START_MS)
        expect(lab.page.locator(".masthead")).not_to_contain_text("ready offline")
        host.down = False
        lab.page.evaluate("dispatchEvent(new Event('online'))")
        lab.saved_offline()
        host.down = True
        forget_http_cache(lab)
        lab.reload()
        expect(lab.rows.first).to_be_visible()
        open_each(lab, CLASS)
        for view in ("itemsets", "confidence", "map"):
            expect(lab.open(f"step=table&view={view}").page.get_by_role("alert")).to_have_count(0)
        lab.saved_offline().press("Contents").press("Save everything for offline")
        expect(lab.page.get_by_role("alert")).to_contain_text("did not finish")
        host.down = False
        lab.press("Save everything for offline").saved_offline("all").press("Close")
        expect(lab.page.locator(".masthead")).to_contain_text("All ready offline")
        host.down = True
        forget_http_cache(lab)
        open_each(lab.reload(), [step for chapter in CHAPTERS for step in chapter["step"]])
        lab.open("present=1").page.keyboard.press("q")
        expect(lab.page.locator(".qr")).to_be_visible()


def test_a_lesson_edit_reaches_new_tabs_and_spares_old_ones(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "host/lab")
    copy_project(tmp_path / "mine")
    ideas = tmp_path / "mine/lesson/2-ideas.toml"
    step = next(step for one in CHAPTERS for step in one["step"] if step["id"] == "baskets")
    ideas.write_text(ideas.read_text("utf-8").replace(step["title"], "A till slip"), "utf-8")
    host = recording_host()
    with hosted(folder, host) as address:
        old = visit(address, service_workers="allow")
        old.page.clock.install()
        old.open("step=quiz").option("both")
        old.saved_offline()

        build(folder, find_project(tmp_path / "mine"))
        forget_http_cache(old)
        host.asked.clear()
        new = type(old)(old.page.context.new_page(), address).open("step=quiz&task=support")
        new.expect_feedback("right")
        expect(new.open("step=baskets").page.locator("h1")).to_have_text("A till slip")
        new.page.wait_for_function("navigator.serviceWorker.ready.then(found => found.update())")
        new.saved_offline()
        assert not [path for path in host.asked if "/runtime/" in path]
        # The host no longer has the chapter that this tab is about to ask for.
        expect(old.open("step=baskets").page.locator("h1")).to_have_text(step["title"])
        expect(old.page.locator(".task")).to_be_visible()

        old.page.close()
        new.reload().saved_offline()
        host.down = True
        forget_http_cache(new)
        new.reload()
        expect(new.page.locator("h1")).to_have_text("A till slip")
        new.open("step=quiz&task=support").expect_feedback("right")
