"""Whose each file is. One student's files are joined, as Load progress would join them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from lab.course.hand_in import HandIn
from lab.course.record import Record


class Student(NamedTuple):
    key: str  # the same at each marking, so that a mark finds its student again
    name: str
    id: str
    files: list[str]
    record: Record
    id_clashes: bool


def attempt_ids(record: Record) -> set[str]:
    return {attempt.id for attempts in record.attempts.values() for attempt in attempts}


def name_of(hand_in: HandIn) -> str:
    return hand_in.line("name").casefold()


def with_one_id(hand_ins: list[HandIn]) -> list[list[HandIn]]:
    """An id may be mistyped, so its files are one student's only if they share a name or work."""
    groups: list[tuple[set[str], list[HandIn]]] = []
    for hand_in in hand_ins:
        signs, files = attempt_ids(hand_in.record) | {name_of(hand_in)}, [hand_in]
        for group in [group for group in groups if not signs.isdisjoint(group[0])]:
            groups.remove(group)
            signs, files = signs | group[0], group[1] + files
        groups.append((signs, files))
    return [files for _, files in groups]


def corrected_ids(hand_ins: list[HandIn]) -> dict[str, str]:
    """Each file's id. The same work under the same name is one student's, whose last id counts."""
    ids: dict[str, str] = {}
    last_given: dict[tuple[str, str], str] = {}  # by name and attempt
    for hand_in in sorted(hand_ins, key=last_worked_on, reverse=True):
        work = [(name_of(hand_in), id) for id in sorted(attempt_ids(hand_in.record))]
        later = (last_given[one] for one in work if one in last_given)
        id = ids[hand_in.fingerprint] = next(later, hand_in.line("student-id"))
        if id and name_of(hand_in):
            last_given |= dict.fromkeys(work, id)
    return ids


def last_worked_on(hand_in: HandIn) -> float:
    return max((entry.at for entry in hand_in.record.entries.values()), default=0)


def grouped(hand_ins: list[HandIn], ids: dict[str, str]) -> list[list[HandIn]]:
    by_id: dict[str, list[HandIn]] = {}
    for hand_in in hand_ins:
        by_id.setdefault(ids[hand_in.fingerprint].casefold(), []).append(hand_in)
    without_id = by_id.pop("", [])
    groups = [group for files in by_id.values() for group in with_one_id(files)]
    named: dict[str, list[list[HandIn]]] = {}
    for group in groups:
        for name in {*map(name_of, group)}:
            named.setdefault(name, []).append(group)
    # A file with no id goes by its name, if just one student has that name.
    rest: dict[str, list[HandIn]] = {}
    for hand_in in without_id:
        name = name_of(hand_in)
        if name and len(named.get(name, [])) == 1:
            named[name][0].append(hand_in)
        else:
            rest.setdefault(name or hand_in.fingerprint, []).append(hand_in)
    return [*groups, *rest.values()]


def students_of(hand_ins: list[HandIn]) -> list[Student]:
    meant = corrected_ids(hand_ins)
    groups = grouped(hand_ins, meant)
    ids = Counter(meant[group[0].fingerprint].casefold() for group in groups)
    students = []
    for group in groups:
        first = group[0]
        entries = (entry for one in group for entry in one.record.entries.values())
        record = Record(entries) if group[1:] else first.record
        name = next(filter(None, (one.line("name") for one in group)), "")
        id = meant[first.fingerprint]
        clashes = bool(id) and ids[id.casefold()] > 1
        key = id if id and not clashes else f"{id}/{name or first.fingerprint}"
        files = [one.file for one in group]
        students.append(Student(key.casefold(), name, id, files, record, clashes))
    return sorted(students, key=lambda student: (student.name.casefold(), student.key))


def sharers(students: Iterable[Student]) -> dict[str, Student]:
    """For each student whose record holds another's very attempts, one such other."""
    owners: dict[str, Student] = {}
    found = {}
    for student in students:
        for id in attempt_ids(student.record):
            if (owner := owners.setdefault(id, student)) is not student:
                found[student.key] = owner
                found.setdefault(owner.key, student)
    return found
