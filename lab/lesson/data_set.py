"""Real baskets that the site ships, as the subject of a lesson's step."""

import json
from typing import NamedTuple, Self

import numpy as np

from lab.baskets import Baskets
from lab.lesson import words
from lab.lesson.cast import Subject
from lab.shop.model import Pair

CODE = np.dtype("<i4")


class DataSet(NamedTuple):
    """A file as the build has read it. Only this is published, and not the file's other columns."""

    title: str
    floors: tuple[float, float]
    pairs: dict[str, Pair]  # the rules that the lesson names
    baskets: Baskets

    def to_bytes(self) -> bytes:
        """A line of JSON, then each basket's offset, then the item codes."""
        head = [self.title, self.floors, self.pairs, self.baskets.items, len(self.baskets)]
        numbers = np.concatenate([self.baskets.offsets, self.baskets.codes]).astype(CODE)
        return json.dumps(head).encode() + b"\n" + numbers.tobytes()

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        head, _, rest = content.partition(b"\n")
        title, floors, pairs, items, total = json.loads(head)
        numbers = np.frombuffer(rest, CODE).astype(np.int32)
        baskets = Baskets(tuple(items), numbers[: total + 1].astype(np.intp), numbers[total + 1 :])
        return cls(title, tuple(floors), {role: tuple(pairs[role]) for role in pairs}, baskets)


def as_subject(name: str, data: DataSet) -> Subject:
    baskets = data.baskets
    sizes = np.sort(np.diff(baskets.offsets), kind="stable")
    popular = baskets.items[int(baskets.counts.argmax())]
    subject = Subject(baskets, data.floors, popular, data.pairs, f"[rules] in data/{name}.toml")
    subject.groups["data"] = {
        "title": data.title,
        "baskets": f"{len(baskets):,}",
        "products": f"{len(baskets.items):,}",
        "popular": popular,
        "middle_size": f"{sizes[len(sizes) // 2]:,}",
        "largest_size": f"{sizes[-1]:,}",
        "min_support": words.exact_percent(data.floors[0]),
        "min_confidence": words.exact_percent(data.floors[1]),
    }
    return subject
