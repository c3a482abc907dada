"""The scores as CSV: in full, or as Canvas or Moodle imports them. docs/homework.md gives why."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from lab.course.marking import Marking, ScoreRow
from lab.export import cell, csv_file

Format = Literal["csv", "canvas", "moodle"]
Lines = Iterator[list[str]]
CANVAS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
MOODLE = ["ID number", "Name"]
# Canvas drops a column whose title holds one of these, and takes such a student for the points row.
CANVAS_RESERVED = re.compile(r"(Current|Final|Override) (Score|Points|Grade)|Points Possible")


def column_for(marking: Marking, others: list[str]) -> str:
    title = " ".join(marking.assignment["title"].split())
    return f"{title} marks" if title.casefold() in map(str.casefold, ["", *others]) else title


def sure_id(row: ScoreRow) -> str:
    """An id that two students gave would put one's score on the other."""
    return "" if row["id_clashes"] else row["id"]


def in_full(marking: Marking, rows: list[ScoreRow]) -> Lines:
    keys = [question.key for question in marking.questions]
    yield ["name", "id", "score", "out_of", "flags", "unchecked", "files", *keys]
    for row in rows:
        yield [
            *(row["name"], row["id"], f"{row['score']:g}", str(len(keys))),
            *("; ".join(row["flags"]), str(row["unchecked"]), "; ".join(row["files"])),
            *(result or "" for result in row["results"]),
        ]


def for_canvas(marking: Marking, rows: list[ScoreRow]) -> Lines:
    """ID is Canvas's own number, which a student's could match by accident, so it stays empty."""

    def harmless(text: str) -> str:
        return CANVAS_RESERVED.sub(lambda found: found[0].capitalize(), text)

    yield [*CANVAS, harmless(column_for(marking, CANVAS))]
    yield ["Points Possible", "", "", "", "", str(len(marking.questions))]
    for row in rows:
        name = harmless(row["name"] or row["files"][0])
        yield [name, "", sure_id(row), sure_id(row), "", f"{row['score']:g}"]


def for_moodle(marking: Marking, rows: list[ScoreRow]) -> Lines:
    """Moodle can't match a name, and gives up on the whole file at a row that it can't match."""
    yield [*MOODLE, column_for(marking, MOODLE)]
    yield from ([row["id"], row["name"], f"{row['score']:g}"] for row in rows if sure_id(row))


FORMATS: dict[Format, Callable[[Marking, list[ScoreRow]], Lines]] = {
    "csv": in_full,
    "canvas": for_canvas,
    "moodle": for_moodle,
}


def left_out(rows: Iterable[ScoreRow], format: Format) -> str:
    """Who is missing from a gradebook, in words, or ""."""
    names = [row["name"] or row["files"][0] for row in rows if not sure_id(row)]
    if format != "moodle" or not names:
        return ""
    return f"Moodle needs an id that is one student's, so enter these by hand: {', '.join(names)}."


def gradebook(marking: Marking, rows: list[ScoreRow], format: Format) -> bytes:
    return csv_file(",".join(map(cell, line)) for line in FORMATS[format](marking, rows))
