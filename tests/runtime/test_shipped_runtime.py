"""Run the unit tests on the very bytecode, trimmed numpy and 32-bit Python that the site ships."""

import gzip
import importlib.util
import io
import json
import re
import shutil
import subprocess
import zipfile
from collections import defaultdict
from pathlib import Path

import playwright
import pytest

from lab.host import tools
from lab.host.build.runtime import PACKS

TESTS = Path(__file__).resolve().parent.parent
# Playwright carries a recent Node, whose engine is nearer to a browser's, and quicker.
NODE = shutil.which("node", path=Path(playwright.__file__).with_name("driver"))
HOST_ONLY = ["bench", "browser", "calibration", "host", "peers", "progress", "runtime"]
# The Python cell has a runtime of its own, in which tests/browser/test_cell.py runs each starter.
NEEDS_WHOLE_NUMPY = "tests/page/test_cell.py::test_every_starter_runs_whatever_the_table_holds"
PYTEST_NEEDS = ["pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments"]


def unpack(path):
    stream = io.BytesIO(gzip.decompress(path.read_bytes()))
    return {name: stream.read(size) for name, size in json.loads(stream.readline())}


def module_name(path):
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


@pytest.fixture(scope="module")
def run_in_pyodide(site, tmp_path_factory):
    library, work = tmp_path_factory.mktemp("library"), tmp_path_factory.mktemp("work")
    packs_of = defaultdict(list)
    for pack in ["core", "arrays", "lab", "shop", *PACKS]:
        for name, content in unpack(next(site.glob(f"runtime/{pack}-*.bin"))).items():
            (library / name).parent.mkdir(parents=True, exist_ok=True)
            (library / name).write_bytes(content)
            packs_of[module_name(name)].append(pack)
    with zipfile.ZipFile(next(site.glob("runtime/stdlib-*.zip"))) as stdlib:
        stdlib.extractall(library, [n for n in stdlib.namelist() if module_name(n) not in packs_of])
    (work / "packs.json").write_text(json.dumps(packs_of))
    sources_only = shutil.ignore_patterns("__pycache__")
    shutil.copytree(TESTS, work / "tests", ignore=sources_only)
    for name in PYTEST_NEEDS:
        origin = Path(importlib.util.find_spec(name).origin)
        if origin.name == "__init__.py":
            shutil.copytree(origin.parent, work / name, ignore=sources_only)
        else:
            shutil.copy(origin, work)

    def run(*arguments):
        command = [NODE, TESTS / "runtime/run.mjs", tools.node_modules(), library, work]
        options = "-q --import-mode=importlib --capture=sys -p no:faulthandler -p no:cacheprovider"
        return subprocess.run(
            [*command, *options.split(), *arguments], capture_output=True, encoding="utf-8"
        )

    return run


def test_unit_tests_pass_inside_the_shipped_runtime(run_in_pyodide):
    ignored = [f"--ignore=tests/{folder}" for folder in HOST_ONLY]
    done = run_in_pyodide("tests", *ignored, f"--deselect={NEEDS_WHOLE_NUMPY}")
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-2000:]
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 100


def test_the_audit_catches_an_import_that_is_not_shipped(run_in_pyodide):
    done = run_in_pyodide("tests/runtime/late_import.py")
    assert "fractions is imported late" in done.stdout
