"""Run inside Pyodide at build time: keep only the modules the page imports, compiled.

Compiling is most of a stock start, so the browser is sent bytecode. Each pack is a folder
under /out, laid out as it will be under the browser's /lib/python3.14.
"""

import importlib
import sys

STDLIB = "/lib/python314.zip/"
PACKAGES = "/packages/"
PROJECT = "/project/"

# numpy and Pyodide import these as they start, and nothing in the lab calls them. Each ships as a
# stand-in that has the same names and refuses to be used. The Python cell has the real ones.
UNUSED = [
    "asyncio",
    "numpy.__config__",
    "numpy._core._add_newdocs",
    "numpy._core._add_newdocs_scalars",
    "numpy._core.einsumfunc",
    "numpy._core.memmap",
    "numpy._core.records",
    "numpy.lib._arraypad_impl",
    "numpy.lib._arrayterator_impl",
    "numpy.lib._format_impl",
    "numpy.lib._histograms_impl",
    "numpy.lib._nanfunctions_impl",
    "numpy.lib._npyio_impl",
    "numpy.lib._polynomial_impl",
    "numpy.lib._scimath_impl",
    "numpy.lib._utils_impl",
    "numpy.lib._version",
    "numpy.lib.mixins",
    "numpy.linalg",
    "pickle",
]
STAND_IN = """
def __getattr__(name):
    if name == "__all__":
        return {names!r}
    if name.startswith("__"):
        raise AttributeError(name)
    if name in ("packbits", "unpackbits"):  # these only pass through, from the core
        from numpy._core import multiarray
        return getattr(multiarray, name)
    return type(name, (BaseException,), dict(__new__=refuse))

def refuse(cls, *arguments, **keywords):
    raise ImportError(f"{{__name__}}.{{cls.__name__}} is not in the lab's trimmed runtime")
"""
SWITCHED_OFF = {
    # Pyodide's event loop and package installer bring in a third of the standard library.
    # These are the only names that its start-up reads.
    "pyodide.webloop": "def _initialize_event_loop(): pass",
    "pyodide._package_loader": (
        "from collections import UserString\n"
        "SITE_PACKAGES = UserString('/lib/python3.14/site-packages')\n"
        "DSO_DIR = UserString('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    # numpy does without ctypes when it is missing.
    "ctypes": "raise ImportError('ctypes is not in the trimmed runtime')",
    # Imports make no garbage worth collecting. The worker turns the collector back on.
    "sitecustomize": "import gc; gc.disable()",
}
# Slow to import, and needed only to word a traceback: the real module is loaded on first use.
DEFERRED = "_colorize"
DEFERRING = f"def __getattr__(name): return getattr(__import__('{DEFERRED}_real'), name)"


def stand_ins() -> dict[str, str]:
    """Each stand-in's source. This imports the real modules, so it needs its own interpreter."""
    sys.path.append(PACKAGES)
    names = {name: getattr(importlib.import_module(name), "__all__", []) for name in UNUSED}
    return {name: STAND_IN.format(names=list(names[name])) for name in UNUSED}


def slim_library(sources: dict[str, str]) -> bytes:
    """The standard library with its stand-ins, to start the tracing interpreter from."""
    import io
    import zipfile

    stock = zipfile.ZipFile(STDLIB.rstrip("/"))
    replaced = tuple(f"{name}/" for name in [*sources, *SWITCHED_OFF])
    files = {name: stock.read(name) for name in stock.namelist() if not name.startswith(replaced)}
    files[f"{DEFERRED}_real.py"] = files[f"{DEFERRED}.py"]
    for name, source in {**sources, **SWITCHED_OFF, DEFERRED: DEFERRING}.items():
        if not name.startswith("numpy"):
            files[name.replace(".", "/") + ".py"] = source.encode()
    slim = io.BytesIO()
    with zipfile.ZipFile(slim, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return slim.getvalue()


def trace(groups: dict[str, list[str]], sources: dict[str, str]) -> dict[str, set[str]]:
    """Import each group in turn, and list the files that it needs beyond the core's."""
    sys.path += [PROJECT, PACKAGES]
    for name, source in sources.items():
        sys.modules[name] = module = type(sys)(name)
        exec(source, module.__dict__)
    importlib.import_module(f"{DEFERRED}_real")
    needs: dict[str, set[str]] = {}
    for group, names in groups.items():
        for name in names:
            importlib.import_module(name)
        if group == "core":
            core = dict(sys.modules)
        added = {name: sys.modules[name] for name in sys.modules.keys() - core.keys()}
        # Each of the lab's own modules has one pack, whoever imports it.
        specs = (
            getattr(module, "__spec__", None)
            for name, module in (added or core).items()
            if name in names or not name.startswith("lab.")
        )
        # A frozen module is inside the interpreter, and its origin says so in place of a path.
        needs[group] = {spec.origin for spec in specs if spec and spec.origin}
        for name in added:
            del sys.modules[name]
    return needs


def write_packs(
    groups: dict[str, list[str]], whole: dict[str, list[str]], sources: dict[str, str]
) -> None:
    """Write a folder for each group; `whole` names packages that load their parts lazily."""
    needs = trace(groups, sources)

    # Imported only now, so that the trace does not count them.
    import marshal
    import zipfile
    from importlib.util import MAGIC_NUMBER
    from pathlib import Path

    stdlib = zipfile.ZipFile(STDLIB.rstrip("/"))
    everything = [STDLIB + name for name in stdlib.namelist() if not name.endswith("/")]
    everything += [str(path) for path in Path(PACKAGES).rglob("*") if path.is_file()]

    def write(pack: str, name: str, content: bytes) -> None:
        if name.endswith(".py"):
            # optimize=2 drops docstrings, which are most of numpy's size.
            code = compile(content, name, "exec", dont_inherit=True, optimize=2)
            name, content = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        target = Path("/out", pack, name)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)

    for group, paths in needs.items():
        for package in whole.get(group, []):
            folders = (f"{STDLIB}{package}/", f"{PACKAGES}{package}/")
            paths |= {path for path in everything if path.startswith(folders)}
        for path in sorted(paths):
            if path.startswith(STDLIB):
                write(group, path.removeprefix(STDLIB), stdlib.read(path.removeprefix(STDLIB)))
            elif path.startswith((PACKAGES, PROJECT)) and not path.endswith(".pyi"):
                # numpy downloads while Python starts, and editing the lab leaves the rest cached.
                pack = group if group != "core" else "lab" if path.startswith(PROJECT) else "arrays"
                write(pack, path.split("/", 2)[2], Path(path).read_bytes())
    for name, source in sources.items():
        pack = "arrays" if name.startswith("numpy") else "core"
        write(pack, name.replace(".", "/") + ".py", source.encode())
