"""The one door between the page and Python: JSON in, JSON out, errors as data.

A request's `ask` is "module.function", for a function that a module of lab.page.views lists in
`__all__`. It is called with the View of the request's `link`, and the request's `args`.
"""

import json
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, TypedDict

from lab.errors import Code, LabError
from lab.mining.limits import Progress
from lab.page.data_packs import data_sets_among
from lab.page.settings import ARGUMENTS
from lab.page.view import View
from lab.page.workbench import Workbench
from lab.shop import Shop, load_shop


class Refusal(TypedDict):
    code: Code
    field: str  # the setting or argument to change, or ""
    message: str


def request_named(ask: str) -> Callable[..., Any]:
    module_name, _, function = ask.partition(".")
    module = import_module(f"lab.page.views.{module_name}")
    if function not in module.__all__:
        raise LookupError(f"The page may not ask for {ask}")
    found: Callable[..., Any] = getattr(module, function)
    return found


class Door:
    def __init__(
        self, progress: Progress | None = None, shop: Shop | None = None, packs: Iterable[str] = ()
    ) -> None:
        self.bench = Workbench(shop or load_shop(), progress, data_sets_among(packs))

    def __call__(self, request_json: str) -> str:
        """A `value` or an `error`; the settings that it `uses`; and any that were `damaged`."""
        request = json.loads(request_json)
        view, arguments = View(self.bench, request.get("link", [])), request.get("args", {})
        try:
            for name, value in arguments.items():
                if not ARGUMENTS[name].accepts(value):
                    raise LabError(f"{ARGUMENTS[name].label} can't be {value!r}.", field=name)
            reply = {"value": request_named(request["ask"])(view, **arguments)}
        except LabError as error:
            reply = {"error": self._refusal(error)}
        except MemoryError:
            message = "The browser ran out of memory. Raise min support or shorten rules."
            reply = {"error": Refusal(code="too-many", field="support", message=message)}
        notes = {"uses": sorted(view.uses), "damaged": view.damaged}
        return json.dumps(reply | notes, allow_nan=False)

    def _refusal(self, error: LabError) -> Refusal:
        knobs = {one.keyword: name for name, one in self.bench.table.items() if one.keyword}
        field = knobs.get(error.field, error.field)
        return {"code": error.code, "field": field, "message": error.message}
