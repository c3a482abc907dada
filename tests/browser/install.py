"""Find a Chromium for the browser tests, or install one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def system_chromium():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    # With no path, Playwright uses the build that it downloaded itself.
    return playwright.chromium.launch(executable_path=system_chromium(), args=QUIET)


def apt_install(*packages):
    """Install Debian packages where that needs no password. Returns whether it worked."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    print(f"Installing {', '.join(packages)} ...", flush=True)
    quiet = {
        "stdout": subprocess.DEVNULL,
        "env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
    }
    subprocess.call(["apt-get", "update"], **quiet)
    return subprocess.call(["apt-get", "install", "-y", *packages], **quiet) == 0


def ensure_chromium():
    with sync_playwright() as playwright:
        if system_chromium() or Path(playwright.chromium.executable_path).exists():
            return
    if apt_install("chromium") and system_chromium():
        return
    if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit(
            "No Chromium was found or could be installed. Install one, or set CHROMIUM to its path."
        )
