"""A file that someone is still deciding how to read."""

from lab.receipts.cells import folded
from lab.receipts.choices import Choices
from lab.receipts.reading import Reading, ReceiptFile
from lab.receipts.table import Progress


class Draft:
    """Remembers its latest reading, and the same with nothing left out."""

    def __init__(self, data: bytes, name: str) -> None:
        self.file = ReceiptFile(data, name)
        self.folded_items: list[str] = []  # the whole reading's items, as a search compares them
        self._whole: tuple[Choices, Reading] | None = None
        self._trimmed: tuple[list[str], Reading] | None = None

    def whole(self, choices: Choices, progress: Progress | None) -> Reading:
        """The reading with every item in, so that one that is left out can still be listed."""
        others = {name: value for name, value in choices.items() if name != "leave_out"}
        if self._whole is None or self._whole[0] != others:
            self._whole = self._trimmed = None  # a big file's readings may not fit side by side
            self._whole = others, self.file.read(others, progress)
            self.folded_items = list(map(folded, self._whole[1].baskets.items))
        return self._whole[1]

    def read(self, choices: Choices, progress: Progress | None) -> Reading:
        whole = self.whole(choices, progress)
        left_out = _still_there(choices.get("leave_out", []), whole.baskets.items)
        if not left_out:
            return whole
        if self._trimmed is None or self._trimmed[0] != left_out:
            self._trimmed = None
            self._trimmed = left_out, self.file.read({**choices, "leave_out": left_out}, progress)
        return self._trimmed[1]


def _still_there(names: list[str], items: tuple[str, ...]) -> list[str]:
    """The names that are items yet: another choice may have respelled or removed one."""
    if set(names) <= set(items):
        return names
    spelled = {folded(item): item for item in items} | {item: item for item in items}
    found = (spelled.get(name) or spelled.get(folded(name)) for name in names)
    return list(dict.fromkeys(filter(None, found)))
