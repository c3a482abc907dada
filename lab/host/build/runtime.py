"""Pack the Python runtime that the browser downloads."""

import gzip
import json
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypedDict

from lab.host import tools
from lab.host.streams import say
from lab.page.data_packs import PREFIX
from lab.page.packs import pack_of
from lab.page.workbench import DataSets

# What the first table can do without. A pack is fetched when one of its modules is first imported.
PACKS = {
    "class": [
        *("lab.export", "lab.mining.itemset", "lab.cell"),
        *(f"lab.page.views.{name}" for name in ("actions", "apriori", "cell", "export")),
        *(f"lab.page.views.{name}" for name in ("itemsets", "pictures", "summary")),
    ],
    "trial": [
        *("lab.mining.luck", "lab.shop.shelf", "lab.shop.wiring", "lab.lesson.trial_facts"),
        *(f"lab.lesson.{name}" for name in ("experiment", "mystery", "mystery_shop", "periods")),
        *(f"lab.page.views.{name}" for name in ("luck", "mystery", "periods", "shelf")),
    ],
    "course": ["lab.course", "lab.page.judge", "lab.page.views.marking"],
    "textbook": [
        *("lab.textbook.fp_growth", "lab.textbook.rules", "lab.textbook.condensed"),
        *("lab.lesson.small", "lab.page.views.textbook"),
    ],
    "real": ["lab.lesson.data_set"],
    "qr": ["lab.page.views.share"],
    "readers": ["lab.receipts", "lab.page.own", "lab.page.views.upload"],
}
HOMES = {module: name for name, modules in PACKS.items() for module in modules}
# Packages that import their parts late, where tracing can't see it.
WHOLE = {"readers": ["chardet", "python_calamine", "encodings"]}
# chardet opens its models with importlib.resources, which imports these only then.
READERS_LATE = ["importlib.resources._adapters", "importlib.readers"]
IMPORTED_LATE = ["encodings.utf_8_sig", "tomllib"]


class Download(TypedDict):
    url: str
    bytes: int


def publish(out: Path, folder: str, name: str, content: bytes) -> Download:
    """Write a file named for its contents, so that a cached copy is never a stale one."""
    stem, _, extension = name.rpartition(".")
    url = f"{folder}/{stem}-{tools.digest([content])}.{extension}"
    (out / folder).mkdir(exist_ok=True)
    (out / url).write_bytes(content)
    return {"url": url, "bytes": len(content)}


def pack(files: dict[str, bytes]) -> bytes:
    """Gzip a line of JSON that lists names and sizes, then the files end to end.

    A browser unpacks this natively, while Python is still starting. A zip would wait for Python.
    """
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), mtime=0)


def contents(root: Path, paths: Iterable[Path]) -> dict[str, bytes]:
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def shipped_sources() -> list[Path]:
    return sorted(p for p in tools.PACKAGE.rglob("*.py") if tools.PACKAGE / "host" not in p.parents)


def import_groups() -> dict[str, list[str]]:
    """What to import to learn each pack's needs. Everything not on demand is in the core."""
    groups = {"core": list(IMPORTED_LATE)}
    for path in shipped_sources():
        parts = path.relative_to(tools.PACKAGE.parent).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        groups.setdefault(pack_of(name, HOMES) or "core", []).append(name)
    groups["readers"] += WHOLE["readers"] + READERS_LATE
    return groups


def trimmed_packs() -> Path:
    """A folder of the compiled packs."""
    trim = tools.PACKAGE / "host/build/trim.py"

    def make(folder: Path) -> None:
        packages = tools.browser_packages()
        say("Compiling Python for the browser ...")
        with tempfile.TemporaryDirectory() as scratch:
            tools.run_script(
                "trim.mjs",
                source=trim,
                mounts={"/packages": packages, "/project/lab": tools.PACKAGE, "/out": scratch},
                groups=import_groups(),
                whole=WHOLE,
            )
            for group in Path(scratch).iterdir():
                (folder / group.name).write_bytes(pack(contents(group, group.rglob("*"))))

    pins = [tools.BROWSER_WHEELS, tools.SITE / "package-lock.json", tools.SITE / "build/trim.mjs"]
    return tools.cached("packs", [*pins, trim, Path(__file__), *shipped_sources()], make)


def whole_numpy() -> Path:
    """numpy as its makers ship it, less its tests, for the Python cell."""

    def make(folder: Path) -> None:
        packages = tools.browser_packages()
        files = (p for p in (packages / "numpy").rglob("*") if p.suffix in {".py", ".so"})
        kept = (p for p in files if not {"tests", "f2py"} & set(p.relative_to(packages).parts))
        (folder / "numpy").write_bytes(pack(contents(packages, kept)))

    return tools.cached("numpy", [tools.BROWSER_WHEELS], make) / "numpy"


def write_runtime(out: Path, shop_file: Path, data_sets: DataSets) -> dict[str, Any]:
    """Write the runtime under `out`, and return the manifest that the workers load it by."""
    pyodide = tools.node_modules() / "pyodide"
    packs = {path.name: path.read_bytes() for path in trimmed_packs().iterdir()}
    packs["shop"] = pack({"lab/shop/shop.toml": shop_file.read_bytes()})
    for name, content in data_sets.items():
        packs[PREFIX + name] = pack({f"lab/{PREFIX}{name}": content()})
    packs["numpy"] = whole_numpy().read_bytes()
    packs["source"] = pack(contents(tools.PACKAGE.parent, shipped_sources()))
    files = {
        name: publish(out, "runtime", f"{name}.bin", content) for name, content in packs.items()
    }
    for name, published, source in [
        ("wasm", "pyodide.wasm", "pyodide.asm.wasm"),
        # Some hosts don't know .mjs, and a browser refuses a module sent with the wrong type.
        ("glue", "pyodide.js", "pyodide.asm.mjs"),
        ("stdlib", "stdlib.zip", "python_stdlib.zip"),
    ]:
        files[name] = publish(out, "runtime", published, (pyodide / source).read_bytes())
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {"files": files, "onDemand": HOMES, "lock": {"info": lock["info"], "packages": {}}}
