"""Gather the licence notices of everything that the site hands to a browser."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from lab.host import tools
from lab.host.data_files import DataFile

LICENCE_FILE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)


def section(title: str, files: Iterable[Path], *lines: str) -> str:
    texts = (path.read_text(encoding="utf-8") for path in sorted(files) if path.is_file())
    return "\n".join(["=" * 78, title, "=" * 78, "", *lines, *texts, ""])


def rust_crates(wheel: Path) -> list[str]:
    """What a wheel has compiled into it, from its own bill of materials."""
    bills = (json.loads(path.read_bytes()) for path in wheel.glob("sboms/*.cyclonedx.json"))
    return [
        f"{crate['name']} {crate['version']} "
        f"({' AND '.join(one['expression'] for one in crate['licenses'])})"
        + (f", by {crate['author']}" if "author" in crate else "")
        for bill in bills
        for crate in bill["components"]
        if crate.get("scope") != "excluded"  # used only to build it
    ]


def third_party_notices(npm_packages: Iterable[str], data: Iterable[DataFile]) -> str:
    sections = [
        section(f"Data: {file.data.title}", [], file.about.values["credit"])
        for file in data
        if "credit" in file.about.values
    ]
    sections.append(section("The Python runtime", [tools.SITE / "runtime-notices.txt"]))
    for wheel in sorted(tools.browser_packages().glob("*.dist-info")):
        files = (p for p in wheel.rglob("*") if LICENCE_FILE.search(str(p.relative_to(wheel))))
        sections.append(section(wheel.stem, files))
        if crates := rust_crates(wheel):
            terms = "The terms of these licences are under Rust crates, above."
            sections.append(section(f"Rust crates in {wheel.stem}", [], terms, "", *crates))
    for name in sorted(npm_packages):
        folder = tools.node_modules() / name
        about = json.loads((folder / "package.json").read_bytes())
        files = (path for path in folder.iterdir() if LICENCE_FILE.match(path.name))
        sections.append(section(f"{name} {about['version']} ({about['license']})", files))
    return "\n".join(sections)
