"""The marking page. It keeps the files and numbers each pile; Python holds the last one read."""

import re
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NotRequired, TypedDict

from lab.course import files, gradebook, review
from lab.course.marking import RULES, Desk, Marking, RuleName, ScoreRow, described
from lab.course.pile import Aside, Pile
from lab.course.syllabus import Syllabus
from lab.errors import LabError
from lab.page.judge import judge
from lab.page.rows import SavedFile
from lab.page.view import View

__all__ = ["admit", "export", "limits", "overview", "read", "scores", "written"]

Sizes = list[tuple[str, int]]  # each file's name and size


class Dropped(TypedDict):
    number: int
    listing: Sizes
    syllabus: Syllabus
    path: str  # where the files that `admit` asked for are, end to end


class Listing(TypedDict):
    listing: Sizes


class Wanted(TypedDict):
    pile: int
    assignment: str  # "" for the likeliest
    rule: NotRequired[RuleName]
    marks: NotRequired[dict[str, dict[str, float]]]
    question: NotRequired[str]
    format: NotRequired[gradebook.Format]


class Overview(TypedDict):
    id: str
    title: str
    assignments: list[tuple[str, str]]  # id and description
    rules: list[tuple[RuleName, str, str]]  # name, title and statement
    questions: list[str]
    written: list[str]
    students: int
    flagged: int
    asides: list[Aside]
    troubles: list[review.Trouble]


class Scores(TypedDict):
    rows: list[ScoreRow]
    median: float


class Exported(TypedDict):
    file: SavedFile
    left_out: str


def limits(view: View) -> str:
    return files.LIMITS


def admit(view: View, source: Listing) -> list[bool]:
    """Which files are worth sending. Too many are refused before any is read."""
    files.check_limits(source["listing"])
    return [not files.unfit(*file) for file in source["listing"]]


def read(view: View, source: Dropped) -> None:
    bench, listing = view.bench, source["listing"]
    sent = [0 if files.unfit(name, size) else size for name, size in listing]
    bench.piles.clear()  # first, since two piles may not fit in memory
    with Path(source["path"]).open("rb") as joined:

        def part(start: int, size: int) -> bytes:
            joined.seek(start)
            return joined.read(size)

        found = [
            files.File(name, size, partial(part, start, size))
            for (name, size), start in zip(listing, accumulate([0, *sent]), strict=False)
        ]
        pile = Pile(files.gather(found), source["syllabus"], bench.progress)
    bench.piles[source["number"]] = Desk(pile, partial(judge, bench), bench.progress)


def marked(view: View, choices: Wanted) -> Marking:
    if choices["pile"] not in view.bench.piles:
        raise LabError("Open the hand-ins again.", code="no-file")
    return view.bench.piles[choices["pile"]].marking(choices["assignment"])


def overview(view: View, choices: Wanted) -> Overview:
    marking = marked(view, choices)
    pile = view.bench.piles[choices["pile"]].pile
    return {
        "id": marking.assignment["id"],
        "title": marking.assignment["title"],
        "assignments": [(one["id"], described(one)) for one in pile.assignments()],
        "rules": [(name, rule.title, rule.statement) for name, rule in RULES.items()],
        "questions": [question.key for question in marking.questions],
        "written": [question.key for question in marking.questions if question.written],
        "students": len(marking.scripts),
        "flagged": sum(bool(script.flags) for script in marking.scripts),
        "asides": marking.asides,
        "troubles": review.teach_again(marking),
    }


def scores(view: View, choices: Wanted) -> Scores:
    rows = marked(view, choices).rows(choices["rule"], choices["marks"])
    ranked = sorted(row["score"] for row in rows) or [0]
    middle = len(ranked) // 2
    return {"rows": rows, "median": round((ranked[middle] + ranked[~middle]) / 2, 2)}


def written(view: View, choices: Wanted) -> review.Essays:
    marking = marked(view, choices)
    question = next(one for one in marking.questions if one.key == choices["question"])
    return review.written_answers(marking, question)


def export(view: View, choices: Wanted) -> Exported:
    marking, format = marked(view, choices), choices["format"]
    rows = marking.rows(choices["rule"], choices["marks"])
    words = [
        *re.findall(r"\w+", marking.assignment["title"]),
        "marks" if format == "csv" else format,
    ]
    text = gradebook.gradebook(marking, rows, format).decode()
    return {
        "file": {"name": f"{'-'.join(words)}.csv", "text": text},
        "left_out": gradebook.left_out(rows, format),
    }
