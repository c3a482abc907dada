"""Give the service worker the list of files that make up this release, and when to save each."""

import base64
import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from lab.host.build.lesson_files import Table
from lab.host.build.runtime import Download
from lab.page.data_packs import PREFIX

# The part "class" is saved unasked. A file of any other part is saved when it is first used.
PART_OF_PACK = {
    **dict.fromkeys(["wasm", "glue", "core", "arrays", "lab", "shop", "class"], "class"),
    **dict.fromkeys(["numpy", "stdlib", "source"], "cell"),
    "readers": "readers",
}
CELL_SCRIPTS = ["js/stages/python.js", "js/cell/worker.js"]
PACK_OF_STAGE = {
    **dict.fromkeys(["textbook", "practice"], "textbook"),
    **dict.fromkeys(["luck", "mystery", "periods", "shelf", "wiring"], "trial"),
}


def integrity(content: bytes) -> str:
    """A hash as browsers check it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def parts_of(
    packs: Mapping[str, Download], scripts: Mapping[str, str], default_route: Iterable[Table]
) -> dict[str, str]:
    """The part that each large file is in, by its address. Any other file is in "class"."""
    parts = dict(PART_OF_PACK)
    for step in default_route:
        parts[PACK_OF_STAGE.get(step["stage"], "lab")] = "class"
        if data := step.get("settings", {}).get("data"):
            parts["real"] = parts[PREFIX + data] = "class"
    return {
        **{file["url"]: parts.get(name, "rest") for name, file in packs.items()},
        **{scripts[name]: "cell" for name in CELL_SCRIPTS},
    }


def write_service_worker(out: Path, script: Path, parts: Mapping[str, str]) -> None:
    """Move the bundled `script` to the site's root, the only place that it can serve all from."""
    code = script.read_text(encoding="utf-8")
    script.unlink()
    files = []
    for path in sorted(path for path in out.rglob("*") if path.is_file()):
        url, content = path.relative_to(out).as_posix(), path.read_bytes()
        hashed = integrity(content)
        # Files in folders are named for their contents, so the browser's own cache may supply them.
        revision = hashed if path.parent == out else None
        about = {"part": parts.get(url, "class"), "bytes": len(content)}
        files.append({"url": url, "revision": revision, "integrity": hashed, **about})
    (out / "service-worker.js").write_text(f"self.FILES={json.dumps(files)};\n{code}", "utf-8")
