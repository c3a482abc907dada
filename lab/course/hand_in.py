"""One file, read as data: a hand-in or a progress file, of any release."""

import json
import zlib
from typing import Any, NamedTuple

from lab.course import version_1
from lab.course.files import FOREIGN
from lab.course.record import Record, assignment_of, entry_of
from lab.course.syllabus import Assignment, Syllabus
from lab.errors import LabError
from lab.wording import shorten

FORMAT, VERSION = "mango-lane-progress", 2
OPENING = '<script type="application/json" id="record">'
LONGEST_NAME, DEEPEST = 100, 20
NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')
DAMAGED = "This file is cut short or damaged. Ask for it again."
MISSHAPEN = (ValueError, TypeError, LookupError, AttributeError, OverflowError)


class HandIn(NamedTuple):
    file: str
    fingerprint: str  # of its bytes
    record: Record
    assignment: Assignment | None = None  # a progress file names none
    begun: tuple[Assignment, ...] = ()  # the set homework that a progress file has work for

    def line(self, name: str) -> str:
        """Something that the student typed about themselves, on one line."""
        typed = "".join(self.record.texts(name)[:1])[: 2 * LONGEST_NAME]
        shown = "".join(letter if letter >= " " else " " for letter in typed)
        return shorten(" ".join(shown.split()), LONGEST_NAME)


def shallow_json(text: str) -> Any:
    """JSON that is nested thousands deep would end the browser's Python, with no exception."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(bytes.maketrans(b"{}", b"[]"), NOT_STRUCTURE)
    brackets = b"".join(marks.split(b'"')[::2])
    for _ in range(DEEPEST):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise ValueError("too deep, or cut short")
    return json.loads(text)


def check_shop(shop: object, syllabus: Syllabus) -> None:
    if shop != syllabus["shop"]:
        raise LabError(f"This is from another shop's lab: {shorten(str(shop), 40)}.")


def parse(name: str, data: bytes, syllabus: Syllabus) -> HandIn:
    text = data.decode(errors="replace").removeprefix("\ufeff").lstrip()
    fingerprint = f"{len(data)}-{zlib.crc32(data):x}-{zlib.adler32(data):x}"
    if text.startswith("<") and OPENING in text:
        text = text.partition(OPENING)[2].partition("<")[0]
    elif text.startswith("<") and " Lab hand-in sheet</title>" in text:
        if not (sheet := text.partition(version_1.SHEET)[2]):
            raise LabError("This sheet has lost its record. Ask for the file as it was downloaded.")
        check_shop(version_1.sheet_shop(sheet), syllabus)
        lines = version_1.sheet_entries(sheet, syllabus["version_1"], fingerprint)
        return HandIn(name, fingerprint, Record(lines))
    elif not (text.startswith("{") and FORMAT in text):
        raise LabError(FOREIGN if text else "This file is empty.")
    file = shallow_json(text)
    if file.get("format") != FORMAT:
        raise LabError(FOREIGN)
    if file["version"] > VERSION:
        raise LabError("This is from a newer release of the lab.")
    check_shop(file["shop"], syllabus)
    if file["version"] == 1:
        old = version_1.progress_entries(file["entries"], syllabus["version_1"])
        return HandIn(name, fingerprint, Record(old))
    record = Record(map(entry_of, file["entries"]))
    notes = (value for note, value in record.notes.items() if note.startswith("assignment/"))
    begun = tuple(assignment_of(shallow_json(note)) for note in notes)
    named = assignment_of(file["route"]) if "route" in file else None
    return HandIn(name, fingerprint, record, named, begun)


def read_hand_in(name: str, data: bytes, syllabus: Syllabus) -> HandIn:
    """Raises LabError, and nothing else, for a file that can't be marked."""
    try:
        return parse(name, data, syllabus)
    except LabError:
        raise
    except MISSHAPEN:
        raise LabError(DAMAGED) from None
