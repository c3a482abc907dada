"""A class's files, read: those that can be marked, and the assignments that they are for."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypedDict

from lab.course.files import File
from lab.course.hand_in import HandIn, read_hand_in
from lab.course.syllabus import Assignment, Syllabus, whole_lesson
from lab.errors import LabError
from lab.mining.limits import Progress


class Aside(TypedDict):
    """A file that did not simply become a row."""

    file: str
    kind: Literal["unusable", "duplicate", "elsewhere", "joined"]
    why: str


class Pile:
    """Of files as `gather` gives them."""

    def __init__(
        self, files: Sequence[File], syllabus: Syllabus, progress: Progress | None = None
    ) -> None:
        self.syllabus = syllabus
        self.asides: list[Aside] = []
        firsts: dict[str, HandIn] = {}
        # Of two copies, keep "name.html" rather than "name (1).html".
        for done, file in enumerate(sorted(files, key=lambda file: len(file.name))):
            if progress:
                progress("Reading the hand-ins", done / len(files))
            try:
                hand_in = read_hand_in(file.name, file.read(), syllabus)
            except (LabError, OSError) as error:
                self.asides.append({"file": file.name, "kind": "unusable", "why": str(error)})
                continue
            if (first := firsts.setdefault(hand_in.fingerprint, hand_in)) is not hand_in:
                why = f"A duplicate of {first.file}."
                self.asides.append({"file": file.name, "kind": "duplicate", "why": why})
        self.hand_ins = sorted(firsts.values(), key=lambda hand_in: hand_in.file)

    def assignments(self) -> list[Assignment]:
        """What can be marked, likeliest first: what most hand-ins are for, then what most progress
        files have begun, then the whole lesson and the site's routes."""
        standing = [whole_lesson(self.syllabus), *self.syllabus["routes"]]
        named = [one.assignment for one in self.hand_ins if one.assignment]
        begun = [assignment for one in self.hand_ins for assignment in one.begun]
        # An id's steps are the site's own, or else what most files say, so one edit moves nothing.
        claims = Counter(map(repr, [*named, *begun]))
        by_claims = sorted([*named, *begun], key=lambda one: claims[repr(one)])
        known = {one["id"]: one for one in [*by_claims, *standing]}
        votes = [Counter(one["id"] for one in voters) for voters in (named, begun)]
        order = dict.fromkeys(one["id"] for one in [*standing, *named, *begun])
        return [known[id] for id in sorted(order, key=lambda id: [-vote[id] for vote in votes])]
