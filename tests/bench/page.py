"""The page's benchmark: `python3 build.py bench [startup] [controls] [--runs N] [--on NAME]`."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from lab.host.build.assemble import build
from lab.host.project import Project
from tests.bench import controls, startup
from tests.browser.install import ensure_chromium


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["startup", "controls"])
    parser.add_argument("--runs", type=int, default=5, help="start-ups to take the median of")
    every = list(startup.CONDITIONS)
    parser.add_argument("--on", nargs="+", choices=every, default=every, help="where to start up")
    args = parser.parse_args()
    ensure_chromium("chromium")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "lab")
        build(site, Project())
        if "startup" in args.parts:
            startup.report(playwright, site, args.runs, args.on)
        if "controls" in args.parts:
            controls.report(playwright, site)


if __name__ == "__main__":
    main()
