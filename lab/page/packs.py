"""Most of the lab's code reaches the browser only when it is first imported.

Python can't wait for a download in the middle of an import. So the request stops, and the worker
fetches the pack and makes the request again.
"""

import sys
from collections.abc import Callable, Mapping


class NotYetHere(BaseException):
    """Not an Exception, so that it passes any code that forgives errors."""


def pack_of(module: str, homes: Mapping[str, str]) -> str | None:
    """`homes` gives the pack of some modules. A package's pack holds all that is inside it."""
    return homes.get(module) or (pack_of(module.rpartition(".")[0], homes) if module else None)


class LastResort:
    """Python asks this for a module once every real finder has failed."""

    def __init__(self, homes: Mapping[str, str]) -> None:
        self.homes = homes

    def find_spec(self, module: str, *_: object) -> None:
        if pack := pack_of(module, self.homes):
            raise NotYetHere(pack)


def asking_for_packs(door: Callable[[str], str], homes: Mapping[str, str]) -> Callable[[str], str]:
    """The door, but its reply is the name of a pack where it needs one."""
    sys.meta_path.append(LastResort(homes))

    def answer(request: str) -> str:
        try:
            return door(request)
        except NotYetHere as pack:
            return str(pack)

    return answer
