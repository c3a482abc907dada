"""Each data set that the site ships is a pack of its own, fetched when it is first opened."""

import os
from collections.abc import Callable, Iterable
from functools import partial

import lab
from lab.page.packs import NotYetHere

PREFIX = "data-"  # of the pack's name, which is also that of its one file


def read_pack(pack: str) -> bytes:
    try:
        # The browser has no pathlib.
        with open(os.path.join(lab.__path__[0], pack), "rb") as file:  # noqa: PTH118, PTH123
            return file.read()
    except FileNotFoundError:
        raise NotYetHere(pack) from None


def data_sets_among(packs: Iterable[str]) -> dict[str, Callable[[], bytes]]:
    found = (pack for pack in packs if pack.startswith(PREFIX))
    return {pack.removeprefix(PREFIX): partial(read_pack, pack) for pack in found}
