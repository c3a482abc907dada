"""The one door between the page and Python: JSON in, JSON out, errors as data.

A request's `ask` is "module.function", for a function that a module of lab.page lists in
`__all__`. It is called with the View of the request's `link`, and the request's `args`.
"""

import json
import re
from importlib import import_module

from lab.errors import LabError
from lab.page.view import Progress, View, Workbench
from lab.shop import Shop, load_shop

# The miner names its keywords for Python users. The page has knobs instead.
PYTHON_KEYWORD = re.compile(r" \(max_(len|consequent)\)")


class Door:
    def __init__(self, progress: Progress | None = None, shop: Shop | None = None) -> None:
        self.bench = Workbench(shop or load_shop(), progress)

    def __call__(self, request_json: str) -> str:
        request = json.loads(request_json)
        module_name, _, function = request["ask"].partition(".")
        module = import_module(f"lab.page.{module_name}")
        if function not in module.__all__:
            raise LookupError(f"The page may not ask for {request['ask']}")
        view = View(self.bench, request.get("link", []))
        try:
            reply = {"value": getattr(module, function)(view, **request.get("args", {}))}
        except LabError as error:
            reply = {"error": PYTHON_KEYWORD.sub("", str(error))}
        except MemoryError:
            reply = {"error": "The browser ran out of memory. Raise min support or shorten rules."}
        return json.dumps({**reply, "damaged": view.damaged}, allow_nan=False)
