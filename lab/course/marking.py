"""One assignment, marked: each student's standing at each question, and what that scores."""

from binascii import crc32
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypedDict

from lab.course.pile import Aside, Pile
from lab.course.recheck import Finding, Judge, Rechecker
from lab.course.record import Attempt, Record
from lab.course.standing import Result, best, counts, seeds_of
from lab.course.students import Student, sharers, students_of
from lab.course.syllabus import Assignment, Question, questions_of
from lab.latest import Latest
from lab.mining.limits import Progress
from lab.wording import counted, shorten

RuleName = Literal["completion", "first-try"]
Marks = Mapping[str, Mapping[str, float]]  # by question, then by `mark_name`


class Scoring(NamedTuple):
    title: str
    statement: str
    earning: frozenset[Result]


RULES: dict[RuleName, Scoring] = {
    "completion": Scoring(
        "Completion",
        "A point for each question that the student saw through: right on any try, a prediction "
        "or verdict made, or writing saved. Show answer alone earns nothing.",
        frozenset(["first", "later", "seen", "predicted", "wrong", "written"]),
    ),
    "first-try": Scoring(
        "First try",
        "A point for each question that was right at the first try, with its answer unseen. "
        "A prediction made, or writing saved, earns its point too.",
        frozenset(["first", "predicted", "written"]),
    ),
}


class Work(NamedTuple):
    """One student's, on one question."""

    attempts: list[Attempt]  # those that count, oldest first, as checked again
    result: Result | None
    findings: set[Finding]
    strayed: bool  # it was answered only on baskets that were not set


class Script(NamedTuple):
    student: Student
    work: dict[str, Work]
    flags: list[str]


class ScoreRow(TypedDict):
    key: str
    name: str
    id: str
    id_clashes: bool
    score: float
    results: list[Result | None]
    disputed: list[int]  # the places of the questions whose stored verdict was not borne out
    unchecked: int
    flags: list[str]
    files: list[str]


class Marking:
    def __init__(
        self, pile: Pile, assignment: Assignment, judge: Judge, progress: Progress | None = None
    ) -> None:
        self.assignment = assignment
        self.questions = list(questions_of(pile.syllabus, assignment))
        self.rechecker = Rechecker(judge)
        self.asides = list(pile.asides)
        wanted = []
        for hand_in in pile.hand_ins:
            if why := self._elsewhere(hand_in.assignment, hand_in.record):
                self.asides.append({"file": hand_in.file, "kind": "elsewhere", "why": why})
            else:
                wanted.append(hand_in)
        students = students_of(wanted)
        shared = sharers(students)
        self.scripts = []
        for done, student in enumerate(students):
            if progress:
                progress("Checking the answers again", done / len(students))
            work = self._work(student.record)
            flags = self._flags(student, work, shared.get(student.key))
            self.scripts.append(Script(student, work, list(flags)))
            self.asides += joined(student)
        self.asides.sort(key=lambda aside: aside["file"])

    def _elsewhere(self, named: Assignment | None, record: Record) -> str:
        """Why a file has no place in this marking, or ""."""
        if named and self.assignment["id"] not in {named["id"], "everything"}:
            return f"This is for another assignment: {shorten(described(named), 120)}."
        begun = any(one.key in record.attempts or drafts(record, one) for one in self.questions)
        return "" if named or begun else "This holds no answer to this assignment."

    def _work(self, record: Record) -> dict[str, Work]:
        seeds = seeds_of(self.assignment, record)
        counting = {
            question.key: [a for a in record.attempts.get(question.key, []) if counts(a, seeds)]
            for question in self.questions
        }
        pairs = [(one, attempt) for one in self.questions for attempt in counting[one.key]]
        found = self.rechecker.student(pairs, record)
        work = {}
        for key, stored in counting.items():
            attempts = [found[attempt.id][0] for attempt in stored]
            findings = {found[attempt.id][1] for attempt in stored}
            strayed = not stored and key in record.attempts
            work[key] = Work(attempts, best(attempts), findings, strayed)
        return work

    def _flags(
        self, student: Student, work: dict[str, Work], sharer: Student | None
    ) -> Iterator[str]:
        if disputed := [key for key, one in work.items() if "disagrees" in one.findings]:
            yield f"A stored verdict disagrees with the check: {', '.join(disputed)}"
        if sharer:
            yield f"Holds the very same attempts as {sharer.name or sharer.files[0]}"
        if student.id_clashes:
            yield "Another student gave this id"
        if strayed := sum(one.strayed for one in work.values()):
            yield f"{counted(strayed, 'question')} answered on other baskets, and not counted"
        if not student.name:
            yield "No name"

    def points(self, script: Script, question: Question, rule: RuleName, marks: Marks) -> float:
        """A person's mark, from 0 to 1, takes the place of the rule's point."""
        earned = int(script.work[question.key].result in RULES[rule].earning)
        given = marks.get(question.key)
        return given.get(mark_name(script, question), earned) if given else earned

    def rows(self, rule: RuleName, marks: Marks) -> list[ScoreRow]:
        def row(script: Script) -> ScoreRow:
            student, work = script.student, script.work.values()
            return {
                "key": student.key,
                "name": student.name,
                "id": student.id,
                "id_clashes": student.id_clashes,
                "score": round(
                    sum(self.points(script, one, rule, marks) for one in self.questions), 2
                ),
                "results": [one.result for one in work],
                "disputed": [at for at, one in enumerate(work) if "disagrees" in one.findings],
                "unchecked": sum("unchecked" in one.findings for one in work),
                "flags": script.flags,
                "files": student.files,
            }

        return [*map(row, self.scripts)]


class Desk:
    """A pile, and its marking for the assignment that was last asked for."""

    def __init__(self, pile: Pile, judge: Judge, progress: Progress | None = None) -> None:
        self.pile, self._judge, self._progress = pile, judge, progress
        self._latest: Latest[Marking] = Latest()

    def marking(self, id: str) -> Marking:
        """An id that the pile does not offer means its likeliest assignment."""

        def mark() -> Marking:
            offered = self.pile.assignments()
            assignment = next((one for one in offered if one["id"] == id), offered[0])
            return Marking(self.pile, assignment, self._judge, self._progress)

        return self._latest.get(id, mark)


def described(assignment: Assignment) -> str:
    """Two assignments may share a title."""
    if "seed" not in assignment:
        return assignment["title"]
    baskets = "a sample each" if assignment["seed"] is None else f"seed {assignment['seed']}"
    return f"{assignment['title']} ({counted(len(assignment['steps']) - 1, 'step')}, {baskets})"


def drafts(record: Record, question: Question) -> list[str]:
    """What was last typed, saved or not. Two devices may each have a version."""
    subjects, bodies = (
        record.texts(f"draft/{question.key}/{part}") for part in ("subject", "body")
    )
    heading = "".join(f"Subject: {subject}\n" for subject in subjects)
    return [text for body in bodies or [""] if (text := (heading + body).strip())]


def writing(script: Script, question: Question) -> list[str]:
    saved = [one.words for one in script.work[question.key].attempts if one.verdict != "shown"]
    return drafts(script.student.record, question) or saved[-1:]


def mark_name(script: Script, question: Question) -> str:
    """A mark is for these very words, so it does not pass to an answer that is rewritten."""
    return f"{script.student.key} {crc32(repr(writing(script, question)).encode())}"


def joined(student: Student) -> list[Aside]:
    first, *others = student.files
    why = f"Also from {student.name or student.id}, so it was joined to {first}."
    return [{"file": file, "kind": "joined", "why": why} for file in others]
