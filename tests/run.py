"""Everything that must pass: linters, type checkers, then the tests. Arguments go to pytest."""

import subprocess
import sys
from pathlib import Path

from lab.errors import LabError
from lab.host.tools import find_node_program
from tests.browser.install import ensure_chromium

ROOT = Path(__file__).resolve().parent.parent


def main():
    npm, node = find_node_program("npm"), find_node_program("node")
    print("Installing the JavaScript checkers ...", flush=True)
    subprocess.run([npm, "ci", "--ignore-scripts", "--no-audit"], cwd=ROOT / "site", check=True)
    ensure_chromium()
    python, modules = [sys.executable, "-m"], "site/node_modules"
    checks = {
        "ruff check": [*python, "ruff", "check"],
        "ruff format": [*python, "ruff", "format", "--check"],
        "mypy": [*python, "mypy"],
        "biome": [node, f"{modules}/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "tsc": [node, f"{modules}/typescript/bin/tsc", "-p", "site"],
        "pytest": [*python, "pytest", "-q", *sys.argv[1:]],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except LabError as error:
        sys.exit(str(error))
