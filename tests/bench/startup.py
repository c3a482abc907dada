"""Start-up: the lab's first table against stock Pyodide's `import numpy`, turn and turn about."""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from statistics import median

from lab.host import tools
from lab.host.serve import Handler
from tests.browser.hosting import hosted
from tests.browser.install import QUIET, system_chromium

STOCK_PAGE = """<!doctype html><script type="module">
new Worker("assets/worker.js", {type: "module"}).onmessage = () => performance.mark("rules-shown");
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("numpy-2.6.0-py3-none-any.whl", import.meta.url).href);
pyodide.runPython("import numpy");
postMessage("imported");"""
# Waiting inside the page costs it nothing, where polling from outside would.
WAIT_FOR_MARK = """() => new Promise(done => new PerformanceObserver(list => {
  const [mark] = list.getEntriesByName("rules-shown");
  if (mark) done(mark.startTime);
}).observe({type: "mark", buffered: true}))"""
# Each has a link's speed in Mbit/s, or 0 for no limit, and says whether the processor is slowed.
CONDITIONS = {"loopback": (0, False), "20-Mbit": (20, False), "2-Mbit": (2, False)}
if hasattr(os, "sched_setaffinity"):
    CONDITIONS["slow-cpu"] = (0, True)
READING_MS = 5000  # between the first visit and the reload, for both pages
TEXT_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


def write_stock(folder):
    """Pyodide as it comes, with numpy's wheel less its tests."""
    shutil.copytree(tools.node_modules() / "pyodide", folder / "assets")
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "assets/worker.js").write_text(STOCK_WORKER)
    packages = tools.browser_packages()
    wheel = folder / "assets/numpy-2.6.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(packages.glob("numpy*/**/*")):
            if path.is_file() and "tests" not in path.relative_to(packages).parts:
                archive.write(path, path.relative_to(packages))


@cache
def on_the_wire(path):
    content = path.read_bytes()
    already_packed = path.suffix in {".bin", ".zip", ".whl", ".woff2"}
    return (content, False) if already_packed else (gzip.compress(content, 6), True)


def host(megabits, sent):
    """A host that gzips, notes what it sends, and shares one link between its connections."""
    link = threading.Lock()

    class Host(Handler):
        def do_GET(self):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return self.send_error(404)
            content, zipped = on_the_wire(path)
            sent.append((time.time(), len(content)))
            time.sleep(0.02 if megabits else 0)
            self.send_response(200)
            kind = "text/javascript" if path.suffix == ".mjs" else self.guess_type(path)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            if zipped:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            size = 32_768 if megabits else len(content)
            for start in range(0, len(content), size):
                chunk = content[start : start + size]
                if megabits:
                    with link:
                        time.sleep(8 * len(chunk) / (megabits * 1e6))
                self.wfile.write(chunk)
            return None

    return Host


@contextmanager
def slowed_cpu():
    """One core, shared with a busy process. Chromium's own throttle does not reach workers."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    spinner = subprocess.Popen([sys.executable, "-c", "while True: pass"])
    try:
        yield
    finally:
        spinner.kill()
        os.sched_setaffinity(0, cores)


def visit_and_reload(playwright, folder, megabits, slowed, is_lab):
    """A first visit in a new browser profile, then three reloads."""
    sent = []
    with (
        tempfile.TemporaryDirectory() as profile,
        hosted(folder, host(megabits, sent)) as address,
        slowed_cpu() if slowed else nullcontext(),
        playwright.chromium.launch_persistent_context(
            profile, executable_path=system_chromium(), args=QUIET
        ) as context,
    ):
        page = context.pages[0]
        page.wait_for_timeout(3000 if slowed else 1000)  # the browser's own start-up
        page.goto(address, wait_until="commit")
        first = page.evaluate(WAIT_FOR_MARK)
        shown_at = (page.evaluate("performance.timeOrigin") + first) / 1000
        result = {
            "first visit": first,
            "text": page.evaluate(TEXT_PAINTED),
            "bytes": sum(size for at, size in sent if at <= shown_at),
        }
        page.wait_for_timeout(READING_MS)
        if is_lab:
            page.wait_for_selector("html[data-offline=class]", state="attached", timeout=120_000)
        result["unasked"] = sum(size for _, size in sent)
        reloads = []
        for _ in range(3):
            page.reload(wait_until="commit")
            reloads.append(page.evaluate(WAIT_FOR_MARK))
            page.wait_for_timeout(2500)
        return {**result, "first reload": reloads[0], "later reloads": median(reloads[1:])}


def report(playwright, site, runs, conditions):
    stock = site.parent / "stock"
    write_stock(stock)
    for path in [*stock.rglob("*"), *site.rglob("*")]:
        if path.is_file():
            on_the_wire(path)
    print(f"Start-up, medians of {runs}\n\n| | | lab | stock | sooner |\n|---|---|---|---|---|")
    for name in conditions:
        megabits, slowed = CONDITIONS[name]
        visits = [
            [visit_and_reload(playwright, f, megabits, slowed, f is site) for f in (site, stock)]
            for _ in range(runs)
        ]
        for figure in ["first visit", "first reload", "later reloads"]:
            ours, theirs = (median(pair[side][figure] for pair in visits) for side in (0, 1))
            print(f"| {name} | {figure} | {ours:.0f} ms | {theirs:.0f} ms | {theirs / ours:.1f}x |")
        print(f"| {name} | first paint | {median(pair[0]['text'] for pair in visits):.0f} ms | | |")
        sys.stdout.flush()
    for figure, words in {"bytes": "before the table", "unasked": "in all"}.items():
        ours, theirs = (visit[figure] / 1e6 for visit in visits[0])
        print(f"| | bytes {words} | {ours:.2f} MB | {theirs:.2f} MB | |")
