"""The frames and hosts that docs/publishing.md names, on two local origins."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lab.host.serve import Handler
from tests.browser.hosting import hosted

DOC = (Path(__file__).parents[2] / "docs/publishing.md").read_text("utf-8")
ADVISED = re.search(r'sandbox="([^"]*)"', DOC)[1]


@pytest.fixture
def page(browser):
    """Unlike the usual visitor, this one is meant to meet other origins."""
    context = browser.new_context(reduced_motion="reduce")
    yield context.new_page()
    context.close()


@pytest.fixture
def framed(page, address, tmp_path):
    def frame(sandbox, link):
        source = (
            f'<iframe src="{address}#{link}" sandbox="{sandbox}" width=1200 height=680></iframe>'
        )
        (tmp_path / "index.html").write_text(source)
        page.goto(course)
        return page.frame_locator("iframe")

    with hosted(tmp_path) as course:
        yield frame


def test_a_sandbox_without_the_site_s_origin_is_named(framed):
    expect(framed("allow-scripts", "").locator("#splash")).to_contain_text("allow-same-origin")


def test_answers_are_checked_and_the_sheet_is_saved_in_the_advised_sandbox(framed, page):
    assert "allow-forms" not in ADVISED
    lab = framed(ADVISED, "step=read")
    expect(lab.locator("#rules tbody tr").first).to_be_visible(timeout=60_000)
    lab.get_by_label("Your answer").fill("72")
    lab.get_by_role("button", name="Check").click()
    expect(lab.locator(".feedback")).to_contain_text("That is the confidence")
    lab.get_by_label("Your answer").fill("14")
    lab.get_by_label("Your answer").press("Enter")
    expect(lab.locator(".feedback")).to_contain_text("That's right")
    lab.get_by_role("button", name="Contents").click()
    with page.expect_download():
        lab.get_by_role("button", name="Save progress").click()


@pytest.mark.parametrize("sent_away", [r"\.(js|css|bin|wasm)$", r"\.(bin|wasm)$"])
def test_a_host_that_redirects_files_elsewhere_is_named(page, site, address, sent_away):
    class Redirecting(Handler):
        def send_head(self):
            if not re.search(sent_away, self.path):
                return super().send_head()
            self.send_response(302)
            self.send_header("Location", address + self.path.split("/", 2)[2])
            self.send_header("Content-Length", "0")
            return self.end_headers()

    with hosted(site, Redirecting) as redirecting:
        page.goto(redirecting)
        expect(page.locator("body")).to_contain_text("This host redirects the lab's files")
