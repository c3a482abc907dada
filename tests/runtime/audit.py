"""Run inside Pyodide: pytest, with any import that the browser could not make turned into an error.

pytest needs far more of the standard library than the site ships, so all of it is present here.
The audit stands in for its absence.
"""

import builtins
import json
import sys
from pathlib import Path

PACKS_OF = json.loads(Path("/project/packs.json").read_text())  # module name -> packs that ship it
ALWAYS = {"core", "arrays", "lab"}
real_import = builtins.__import__


def packs_in_use():
    """The packs behind the code that is importing, or None if the lab did not call that code."""
    packs, frame = set(ALWAYS), sys._getframe(2)
    from_lab = False
    while frame:
        name = frame.f_globals.get("__name__", "")
        if name in PACKS_OF:
            packs.update(PACKS_OF[name])
            from_lab |= name.partition(".")[0] == "lab"
        elif name != __name__ and not frame.f_code.co_filename.startswith("<frozen"):
            break
        frame = frame.f_back
    return packs if from_lab else None


def audited_import(name, globals=None, locals=None, fromlist=(), level=0):
    module = real_import(name, globals, locals, fromlist, level)
    if packs := packs_in_use():
        parts = [sys.modules.get(f"{module.__name__}.{part}") for part in fromlist or ()]
        for found in filter(None, [module if fromlist or level else sys.modules[name], *parts]):
            spec = getattr(found, "__spec__", None)
            on_disk = spec and spec.has_location and not spec.name.startswith("lab.")
            if on_disk and not packs.intersection(PACKS_OF.get(spec.name, [])):
                raise ImportError(f"{spec.name} is imported late, and is not sent to the browser")
    return module


def run(arguments):
    import pytest

    builtins.__import__ = audited_import
    return int(pytest.main(list(arguments)))
