"""The class, question by question: what to teach again, and the written answers."""

from collections import Counter
from typing import TypedDict

from lab.course.marking import Marking, Script, mark_name, writing
from lab.course.recheck import pick_for
from lab.course.record import Attempt
from lab.course.syllabus import Question
from lab.wording import shorten

UNNAMED = {"", "other"}
LONGEST_ANSWER = 10_000


class Trouble(TypedDict):
    """It names no student, and holds none of their words."""

    key: str
    tried: int
    right: int  # at the very first try, with the answer unseen
    share: float
    percent: str
    mistake: str  # the commonest that the lesson has a name for, or ""
    made_by: int
    facts: dict[str, str]  # to word the question and that feedback with


class WrittenAnswer(TypedDict):
    student: str
    mark_name: str
    name: str
    id: str
    texts: list[str]
    saved: bool


class Essays(TypedDict):
    answers: list[WrittenAnswer]
    facts: dict[str, str]


def figures(marking: Marking, question: Question) -> dict[str, str]:
    """The question's figures on the assignment's seed, or else the class's."""
    seed = marking.assignment.get("seed")
    shown = Attempt("", 0, question.key, "shown", "", on=() if seed is None else (("seed", seed),))
    return marking.rechecker.judge(question, shown, None).facts


def trouble_with(marking: Marking, question: Question) -> Trouble | None:
    firsts = [
        (script, attempts[0])
        for script in marking.scripts
        if (attempts := script.work[question.key].attempts)
    ]
    if not firsts:
        return None
    right = sum(
        first.verdict == "right" and not first.seen and not first.unrecorded for _, first in firsts
    )
    named = question.task["feedback"].keys() - UNNAMED
    mistakes = Counter(first.mistake for _, first in firsts if first.mistake in named)
    mistake, made_by = max(sorted(mistakes.items()), key=lambda pair: pair[1], default=("", 0))

    def typical(pair: tuple[Script, Attempt]) -> tuple[bool, bool]:
        return pair[1].mistake == mistake, pair[1].print == question.task["print"]

    script, example = max(firsts, key=typical)
    picked = pick_for(question, example, script.student.record)
    # The figures are worked out afresh, since a file's own could say anything.
    facts = marking.rechecker.judge(question, example, picked).facts or figures(marking, question)
    return {
        "key": question.key,
        "tried": len(firsts),
        "right": right,
        "share": right / len(firsts),
        "percent": f"{right / len(firsts):.0%}",
        "mistake": mistake,
        "made_by": made_by,
        "facts": facts,
    }


def teach_again(marking: Marking) -> list[Trouble]:
    """The questions that someone tried, with the lowest first-try rate first."""
    found = (trouble_with(marking, one) for one in marking.questions if not one.written)
    return sorted(filter(None, found), key=lambda trouble: trouble["share"])


def written_answers(marking: Marking, question: Question) -> Essays:
    answers: list[WrittenAnswer] = []
    for script in marking.scripts:
        student, work, _ = script
        if texts := writing(script, question):
            answers.append(
                {
                    "student": student.key,
                    "mark_name": mark_name(script, question),
                    "id": student.id,
                    "name": student.name or student.files[0],
                    "texts": [shorten(text, LONGEST_ANSWER) for text in texts],
                    "saved": work[question.key].result == "written",
                }
            )
    return {"answers": answers, "facts": figures(marking, question)}
