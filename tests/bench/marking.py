"""Time marking a class, in the page and on the command line: `python -m tests.bench.marking`."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from lab.host.build.assemble import build
from lab.host.project import Project
from tests.browser.hosting import hosted
from tests.browser.install import launch_chromium
from tests.browser.lab_page import LabPage
from tests.course.classes import SYLLABUS, assignment, whole_class

FIRST_CLASS = SYLLABUS["routes"][0]["steps"][:-1]
CASES = {
    "one-seed": assignment(FIRST_CLASS, 7),
    "sample-each": assignment(FIRST_CLASS, None),
    "mystery-each": assignment(["mystery"], None),
}


def on_the_command_line(archive, size):
    start = sum(os.times()[2:4])
    command = [sys.executable, "-m", "lab.host.cli", "mark", archive]
    done = subprocess.run(command, capture_output=True, check=True)
    assert done.stdout.count(b"\n") == size + 1
    assert b"disagrees" not in done.stdout
    return sum(os.times()[2:4]) - start


def processor_time(browser):
    """Of every thread of the browser, which a busy machine stretches less than the clock."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return sum(process["cpuTime"] for process in found["processInfo"])


def in_the_page(browser, address, archive, size):
    """From choosing the zip until every row is drawn, and Python's memory by then."""
    with browser.new_context(service_workers="block") as context:
        page = LabPage(context.new_page(), address).open("step=mark").page
        used, start = processor_time(browser), time.perf_counter()
        page.locator("[type=file]").first.set_input_files(archive)
        drawn = "size => document.querySelector('.scores tbody')?.rows.length === size"
        page.wait_for_function(drawn, arg=size, timeout=0)
        clock, used = time.perf_counter() - start, processor_time(browser) - used
        memory = page.workers[0].evaluate("pythonMemory()")
        return f"{clock:.1f} s | {used:.1f} s | {memory / 1e6:.0f} MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=[*CASES][:2], help=", ".join(CASES))
    parser.add_argument("--sizes", type=int, nargs="+", default=[150, 1500])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, archive = Path(scratch, "lab"), Path(scratch, "class.zip")
        build(site, Project())
        browser = launch_chromium(playwright)
        print("| Case | Hand-ins | Page | Page, CPU | Python's memory | Command, CPU |")
        with hosted(site) as address:
            for case, size in ((case, size) for case in args.cases for size in args.sizes):
                with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
                    for name, content in whole_class(size, CASES[case]).items():
                        zipped.writestr(name, content)
                page = in_the_page(browser, address, archive, size)
                command = on_the_command_line(archive, size)
                print(f"| {case} | {size:,} | {page} | {command:.1f} s |", flush=True)


if __name__ == "__main__":
    main()
