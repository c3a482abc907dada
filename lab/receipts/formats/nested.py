"""A list of lists, as Python or JSON writes it. Each inner list is a row of one cell."""

import re
from collections.abc import Iterator

from lab.errors import LabError
from lab.receipts.formats.text import Text
from lab.receipts.table import Batch, Table, batch_of

_INNER_LIST = re.compile(r"""\[(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|[^\[\]'"])*+\]""")


def fits(text: Text) -> bool:
    return re.match(r"\s*+(\w+\s*=\s*)?\[\s*\[", text.head) is not None


def read(text: Text) -> Table:
    return text.gather(_rows(text.file.read()))


def _rows(source: str) -> Iterator[Batch]:
    if source.count("[") > source.count("]"):
        raise LabError("The list of baskets is cut off: a [ is never closed. Copy all of it.")
    line, place = 1, 0
    for found in _INNER_LIST.finditer(source):
        line += source.count("\n", place, found.start())
        place = found.start()
        yield batch_of([[found[0]]], [line])
