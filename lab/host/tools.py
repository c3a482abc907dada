"""Fetch and cache what a build needs: npm packages and the browser's Python wheels."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from lab.errors import LabError
from lab.host.streams import say

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the page's sources inside the package; a clone keeps them beside it.
SITE = PACKAGE / "host/site" if (PACKAGE / "host/site").is_dir() else PACKAGE.parent / "site"
BROWSER_WHEELS = PACKAGE / "host/build/browser-wheels.txt"
OLDEST_NODE = 20


def digest(parts: Iterable[bytes]) -> str:
    """A short name for some contents."""
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def cached(name: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for each state of the input files."""
    home = Path(os.environ.get("MANGO_LANE_CACHE") or Path.home() / ".cache/mango-lane-lab")
    folder = home.resolve() / f"{name}-{digest(path.read_bytes() for path in inputs)}"
    if not folder.exists():
        home.mkdir(parents=True, exist_ok=True)
        # Fill a scratch folder, so that an interrupted build leaves nothing half made.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            if not folder.exists():
                draft.rename(folder)
    return folder


def run(command: list[str | Path], failure: str, cwd: Path | None = None, stdin: str = "") -> str:
    # Node always writes UTF-8. pip would use Windows' code page, and so may what npm starts.
    env = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        command,
        cwd=cwd,
        env=env,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise LabError(f"{failure}\n{done.stderr.strip()[-2000:]}")
    return done.stdout


def find_node_program(name: str) -> str:
    """The path of `node` or `npm`, once Node is known to be new enough."""
    node, program = shutil.which("node"), shutil.which(name)
    advice = f"Building the lab needs Node.js {OLDEST_NODE} or newer (https://nodejs.org)."
    if not node or not program:
        raise LabError(f"{name if node else 'node'} was not found on the PATH. {advice}")
    version = run([node, "--version"], advice).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise LabError(f"This machine has Node.js {version}. {advice}")
    return program


def node_modules() -> Path:
    """The page's npm packages; npm checks each against the hash in the lock file."""
    manifests = [SITE / "package.json", SITE / "package-lock.json"]
    npm = find_node_program("npm")

    def install(folder: Path) -> None:
        say("Downloading Pyodide and the page's libraries ...")
        for manifest in manifests:
            shutil.copy(manifest, folder)
        command: list[str | Path] = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit"]
        run(command, "npm could not fetch the page's packages.", cwd=folder)

    return cached("npm", manifests, install) / "node_modules"


def browser_packages() -> Path:
    """The browser's Python wheels, hash-checked and unpacked side by side."""

    def download(folder: Path) -> None:
        say("Downloading numpy and friends for the browser ...")
        pip = "-m pip download --no-deps --only-binary=:all: --require-hashes"
        target = "--platform pyemscripten_2026_0_wasm32 --python-version 3.14"
        run(
            [sys.executable, *pip.split(), *target.split(), "-r", BROWSER_WHEELS, "-d", folder],
            "pip could not fetch the browser's wheels.",
        )
        for wheel in sorted(folder.glob("*.whl")):
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(folder / "packages")

    return cached("wheels", [BROWSER_WHEELS], download) / "packages"


def run_script(script: str, **arguments: object) -> Any:
    """Run one of site/build's scripts, with JSON in and JSON out."""
    request = json.dumps({"modules": node_modules(), **arguments}, default=str)
    command: list[str | Path] = [find_node_program("node"), SITE / "build" / script]
    return json.loads(run(command, f"{script} failed.", stdin=request))
