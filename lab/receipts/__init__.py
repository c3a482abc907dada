"""Files of receipts to baskets: bytes -> table -> frame -> plan -> purchases -> Baskets."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from lab.baskets import Baskets
from lab.errors import LabError
from lab.receipts import limits
from lab.receipts.choices import CHOICES, LAYOUTS, Ambiguous, Choice, Option
from lab.receipts.examples import Example, example_files
from lab.receipts.limits import LIMITS
from lab.receipts.reading import Dropped, Reading, ReceiptFile, Row
from lab.receipts.remarks import Suspect
from lab.receipts.table import Progress

__all__ = [
    "CHOICES",
    "LAYOUTS",
    "LIMITS",
    "Ambiguous",
    "Choice",
    "Dropped",
    "Example",
    "Option",
    "Reading",
    "ReceiptFile",
    "Row",
    "Suspect",
    "example_files",
    "read",
    "read_baskets",
    "read_path",
]


def read(
    data: bytes,
    name: str = "",
    choices: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
) -> Reading:
    """Read a file's bytes once. To try several choices on one file, keep a `ReceiptFile`."""
    return ReceiptFile(data, name).read(choices, progress)


def read_path(path: str | PathLike[str], choices: Mapping[str, Any]) -> Reading:
    file = Path(path)
    try:
        limits.check(file.stat().st_size, "bytes")
        data = file.read_bytes()
    except OSError as error:
        raise LabError(f"Can't open {file}: {error.strerror}.") from None
    return read(data, file.name, choices)


def read_baskets(path: str | PathLike[str], **choices: Any) -> Baskets:
    """The baskets in a file. The keywords, named in `CHOICES`, overrule the reader's guesses."""
    return read_path(path, choices).baskets
