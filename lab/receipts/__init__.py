"""Files of receipts to baskets.

A format turns the bytes into a table of cells (formats/). The frame finds the table's header
and body (frame/). Each layout says how well the table fits it and why (layouts/), and columns
named for a basket and an item outrank any shape. If the best fits all give the same baskets,
those are the answer. If not, the person is asked, and shown a few baskets of each (reading.py).
Whatever is dropped, skipped or renamed on the way goes in the account (account.py).
"""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import IO, Any

from lab.baskets import Baskets
from lab.errors import LabError
from lab.receipts import limits
from lab.receipts.account import Reading
from lab.receipts.choices import CHOICES, LAYOUTS, Ambiguous
from lab.receipts.reading import ReceiptFile, ReceiptFrame

__all__ = [
    "CHOICES",
    "LAYOUTS",
    "Ambiguous",
    "Reading",
    "ReceiptFile",
    "read",
    "read_baskets",
    "read_frame",
]

Source = str | PathLike[str] | bytes | IO[bytes] | IO[str]


def read(source: Source, choices: Mapping[str, Any]) -> Reading:
    """Read once, with the account. To try several choices on one file, keep a `ReceiptFile`."""
    if isinstance(source, bytes | bytearray | memoryview):
        return ReceiptFile(bytes(source)).read(choices)
    if hasattr(source, "read"):
        if isinstance(source.read(0), str):  # someone has decoded it already
            choices = {**choices, "encoding": "utf-8"}
        name = Path(str(getattr(source, "name", ""))).name
        return ReceiptFile(limits.read_whole(source), name).read(choices)
    if not isinstance(source, str | PathLike) or "\n" in str(source) or "\0" in str(source):
        wanted = f"Give a file's path, its bytes or an open file, not this {type(source).__name__}."
        raise LabError(f"{wanted} For text, use io.StringIO. For lists, use Baskets.from_lists.")
    try:
        limits.check(Path(source).stat().st_size, "bytes")
        with Path(source).open("rb") as file:
            return read(file, choices)
    except OSError as error:
        raise LabError(f"Can't open {source}: {error.strerror}.") from None


def read_baskets(path: Source, **choices: Any) -> Baskets:
    """The baskets in a path, bytes or an open file. The keywords are named in `CHOICES`."""
    return read(path, choices).baskets


def read_frame(frame: object, choices: Mapping[str, Any]) -> Reading:
    """As `read`, for a pandas or Polars frame. Its columns' names are its header."""
    try:
        return ReceiptFrame(frame).read({"header": 1, **choices})
    except Ambiguous as asked:
        asked.add_note("Add one to lab.Baskets.from_frame(frame, ...), and mine those baskets.")
        raise
