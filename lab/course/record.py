"""As much of a student's record as marking needs. docs/progress.md gives the format."""

import math
from collections.abc import Iterable
from types import NoneType
from typing import Any, Literal, NamedTuple, get_args

from lab.course.syllabus import Assignment

Verdict = Literal["right", "wrong", "saved", "shown"]
NUMBER = (int, float)


class Attempt(NamedTuple):
    id: str
    at: float
    name: str
    verdict: Verdict
    variant: str
    print: str = ""  # of the question as it was asked. With none, it can't be checked again
    answer: Any = None
    words: str = ""
    mistake: str = ""
    picked: str = ""
    stakes: str = ""
    seen: bool = False
    unrecorded: float = 0
    choices: int = 0
    on: tuple[tuple[str, int], ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    screen: tuple[tuple[str, str], ...] | None = None  # the link, where that is the answer


class Text(NamedTuple):
    id: str
    at: float
    name: str
    value: str
    replaces: tuple[tuple[str, float], ...] = ()


class Note(NamedTuple):
    id: str
    at: float
    name: str
    value: str


Entry = Attempt | Text | Note


class Record:
    """A union of entries by id, so the order of files makes no difference."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        ordered = sorted(entries, key=lambda entry: (entry.at, entry.id))
        self.entries = {entry.id: entry for entry in ordered}
        self.attempts: dict[str, list[Attempt]] = {}
        self.notes: dict[str, str] = {}
        self._texts: dict[str, list[Text]] = {}
        for entry in self.entries.values():
            if isinstance(entry, Attempt):
                self.attempts.setdefault(entry.name, []).append(entry)
            elif isinstance(entry, Text):
                self._texts.setdefault(entry.name, []).append(entry)
            else:
                self.notes[entry.name] = entry.value

    def texts(self, name: str) -> list[str]:
        """The versions of a text that nobody has written over, longest first."""
        versions = self._texts.get(name, [])
        replaced = dict(sorted(pair for version in versions for pair in version.replaces))
        heads = {one.value for one in versions if replaced.get(one.id, -math.inf) < one.at}
        return sorted(filter(None, heads), key=lambda text: (-len(text), text))


def checked(value: Any, *kinds: type) -> Any:
    """The value, if it is of one of these types. A file may hold anything."""
    if type(value) not in kinds or (type(value) is float and not math.isfinite(value)):
        raise TypeError(value)
    return value


def pairs(given: Any, *kinds: type) -> tuple[tuple[str, Any], ...]:
    if not {*map(type, checked(given, dict).values())} <= {*kinds}:
        raise TypeError(given)
    return tuple(given.items())


def verdict_of(value: Any) -> Verdict:
    verdicts: tuple[Verdict, ...] = get_args(Verdict)
    return verdicts[verdicts.index(value)]


def entry_of(given: dict[str, Any]) -> Entry:
    stamp = checked(given["id"], str), checked(given["at"], *NUMBER), checked(given["name"], str)
    if given["kind"] == "note":
        return Note(*stamp, checked(given["value"], str))
    if given["kind"] == "text":
        return Text(*stamp, checked(given["value"], str), pairs(given["replaces"], *NUMBER))
    worded = ("variant", "print", "words", "mistake", "picked", "stakes")
    screen = given.get("screen")
    return Attempt(
        *stamp,
        verdict_of(given["verdict"]),
        **{field: checked(given[field], str) for field in worded},
        answer=given.get("answer"),
        seen=bool(given.get("seen")),
        unrecorded=checked(given["unrecorded"], *NUMBER),
        choices=len(checked(given["options"], dict)),
        on=pairs(given["on"], int),
        facts=pairs(given["facts"], str),
        screen=None if screen is None else tuple((str(name), str(text)) for name, text in screen),
    )


def assignment_of(given: dict[str, Any]) -> Assignment:
    assignment: Assignment = {
        "id": checked(given["id"], str),
        "title": checked(given["title"], str),
        "steps": [checked(step, str) for step in checked(given["steps"], list)],
    }
    if "seed" in given:
        assignment["seed"] = checked(given["seed"], int, NoneType)
    return assignment
