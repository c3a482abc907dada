"""The lab as a test drives it."""

from contextlib import contextmanager
from urllib.parse import parse_qs

from playwright.sync_api import expect

LAPTOP = {"width": 1280, "height": 720}
PROJECTOR = {"width": 1920, "height": 1080}
PHONE = {"width": 390, "height": 844}
HEAD_START_MS = 2500
SETTLED = """() => document.documentElement.dataset.python === "idle"
  && !document.querySelector("[aria-busy=true], [data-drawing]")"""


class LabPage:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.rows = page.locator("#rules tbody tr")
        self.feedback = page.locator(".task .feedback")

    def open(self, link=""):
        self.page.goto(f"{self.address}#{link}")
        return self.settled()

    def reload(self):
        self.link()
        self.page.reload()
        return self.settled()

    @contextmanager
    def time_stopped(self):
        """Hold the page's timers for the test to run. Install the clock before opening the page."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 3600)
        yield self.page.clock
        self.page.clock.resume()

    def saved_offline(self, what="class"):
        """Skip the head start, on an installed clock, and wait until the class is saved."""
        self.settled().page.clock.fast_forward(HEAD_START_MS)
        self.page.wait_for_selector(f"html[data-offline={what}]", state="attached", timeout=90_000)
        return self

    def settled(self):
        """Wait until Python has started and answered everything, and every part has arrived."""
        self.page.wait_for_function(SETTLED)
        return self

    def all_controls(self):
        """Unfold the controls that this step does not offer at once, if there are any."""
        for folded in self.page.locator(".all-controls[aria-expanded=false]:visible").all():
            folded.click()
        return self

    def press(self, name):
        """Press the visible button or link with this name."""
        either = self.page.get_by_role("button", name=name, exact=True).or_(
            self.page.get_by_role("link", name=name, exact=True)
        )
        if not either.count():
            self.all_controls()
        either.last.click()
        return self.settled()

    def set(self, setting, value):
        field = self.page.locator(f"#{setting}")
        if not field.count():
            self.all_controls()
        field.fill(str(value))
        return self.settled()

    def choose(self, antecedent, consequent):
        self.page.get_by_role("button", name=f"{antecedent} → {consequent}", exact=True).click()
        return self.settled()

    def option(self, name):
        self.page.locator(f"[data-option={name}]").click()
        return self.settled()

    def type_figure(self, figure):
        self.page.get_by_label("Your answer").fill(figure)
        return self.press("Check")

    def onward(self):
        self.page.locator(".onward .next").click()
        return self.settled()

    def expect_feedback(self, verdict, words=""):
        expect(self.page.locator(f".task .feedback.{verdict}")).to_contain_text(words)

    def cells(self):
        return self.rows.evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"
        )

    def marks(self):
        """How many marks the rule's picture has in each group."""
        paths = self.settled().page.locator(".marks > svg path").all()
        return {one.get_attribute("class"): one.get_attribute("d").count("M") for one in paths}

    def link(self):
        """The settings in the address, once the page has caught up with writing them."""
        self.page.wait_for_function("() => document.documentElement.dataset.link !== 'pending'")
        fragment = self.page.evaluate("location.hash.slice(1)")
        return {name: texts[0] for name, texts in parse_qs(fragment).items()}
